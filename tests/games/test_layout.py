from pathlib import Path

import pytest

from whitecell import games

FIXED = ("game.py", "data.py", "state.py", "setup.py", "view.py", "adjust.py", "computer/player.py")
FOLDERS = sorted(file.parent for file in Path(games.__file__).parent.glob("*/__init__.py"))


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_every_game_has_the_fixed_files(folder):
    assert [name for name in FIXED if not (folder / name).exists()] == []
