"""Setting up positions and dice for tests. The orders themselves go through `Match.order`."""

from contextlib import contextmanager
from unittest import mock

import pytest

from whitecell import OrderError
from whitecell.engine.matches.record import encode
from whitecell.engine.rules.dice import Dice, Roll


@contextmanager
def editing(match):
    """Yields the match's position, to be changed directly."""
    umpire = match._umpire
    yield umpire.position
    umpire.record.position = encode(umpire.position)
    umpire.record.checkpoint, umpire.record.trail = b"", []


@contextmanager
def rolling(*values):
    """The next dice show these values, and all must be used. Card draws are not affected."""
    left = list(values)

    def roll(dice, seat, purpose, sides=6):
        assert left, f"an unexpected die was rolled for {purpose}"
        dice.rolls.append(Roll(sides, left[0], seat, purpose))
        return left.pop(0)

    with mock.patch.object(Dice, "roll", roll):
        yield
    assert not left, f"{left} were never rolled"


def refusal(match, seat, text):
    """The error that an order gets. It must change nothing."""
    before = match.dumps()
    with pytest.raises(OrderError) as caught:
        match.order(seat, text)
    assert match.dumps() == before
    return caught.value


def log_text(match, seat=None):
    return "\n".join(line["text"] for line in match.view(seat)["log"])


def check_refusals(match, seat, causes):
    """Each order is refused, with these words or this rule in the reason."""
    for text, cause in causes.items():
        reason = str(refusal(match, seat, text))
        assert cause in reason, f"{text}: {reason}"
