"""The arithmetic of the electronic codes: replies, and what they leave possible."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations

from whitecell.games.east_west.state import Guess

CODES = tuple("".join(digits) for digits in permutations("123456789", 3))
BROKEN = "+++"


def reply(code: str, guess: str, positional: bool) -> str:
    """EW-5: `+` for a digit in its place, `-` for one elsewhere, `0` for one that is absent."""
    marks = [
        "+" if digit == own else "-" if digit in code else "0" for digit, own in zip(guess, code, strict=True)
    ]
    return "".join(marks if positional else sorted(marks))


def fitting(guesses: Sequence[Guess], positional: bool) -> tuple[str, ...]:
    """The codes that would have given every one of these replies."""
    return _fitting(tuple(guesses), positional)


@lru_cache(maxsize=2048)
def _fitting(guesses: tuple[Guess, ...], positional: bool) -> tuple[str, ...]:
    if not guesses:
        return CODES
    last = guesses[-1]
    return tuple(
        code
        for code in _fitting(guesses[:-1], positional)
        if reply(code, last.guess, positional) == last.reply
    )
