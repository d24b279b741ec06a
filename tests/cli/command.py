import pytest

from whitecell.cli import main


def failure(*arguments):
    with pytest.raises(SystemExit) as stop:
        main(list(arguments))
    return stop.value.code
