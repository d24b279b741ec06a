"""A hint for a guess teaches how to read the replies, and leaves the code to the player."""

from collections.abc import Sequence

from whitecell.engine import names
from whitecell.games.east_west.maps.sheets import ENEMY, SEATS
from whitecell.games.east_west.preparation.ciphers import CODES, fitting
from whitecell.games.east_west.preparation.codes import to_guess
from whitecell.games.east_west.state import Guess, SeatView

DIGITS = "123456789"


def coach(view: SeatView, text: str) -> tuple[str, str] | None:
    if not text.startswith("guess") or view.data.options.solving_hints:
        return None
    side, positional = SEATS[view.seat], view.data.options.positional_codes
    kind = to_guess(view.state, side)[0]
    guesses = view.state.codes[ENEMY[side]][kind].guesses
    if not guesses:
        return (
            f"guess {kind} {CODES[0]}",
            "Any first guess is as good as another. Find the digits, then their order.",
        )
    left = fitting(guesses, positional)
    count = "Only one code fits" if len(left) == 1 else f"{len(left)} codes fit"
    probe, method = _probe(guesses, withheld=left if len(left) == 1 else ())
    return (
        f"guess {kind} {probe}",
        f"{_reading(max(guesses, key=_clarity), positional)} {count} every reply. {method}",
    )


def _found(guess: Guess) -> int:
    return len(guess.reply) - guess.reply.count("0")


def _clarity(guess: Guess) -> tuple[bool, int]:
    return _found(guess) == len(guess.reply), guess.reply.count("+") + _found(guess)


def _reading(guess: Guess, positional: bool) -> str:
    """What one reply says by itself."""
    digits, placed = names.listing(list(guess.guess)), guess.reply.count("+")
    if not _found(guess):
        meaning = f"none of {digits} is in the code"
    else:
        meaning = f"the code has {_found(guess)} of {digits}, with {placed or 'none'} in the right place"
    return (
        f"{guess.guess} got [{guess.reply}]: {meaning}."
        + " Each mark is for the digit above it." * positional
    )


def _probe(guesses: Sequence[Guess], withheld: Sequence[str]) -> tuple[str, str]:
    """By a beginner's method, which does not go by the codes that fit."""
    tried, closest = [each.guess for each in guesses], max(guesses, key=_clarity)
    fresh = [digit for digit in DIGITS if digit not in "".join(tried)]
    better = "You can do better: pick a code that would have got each reply so far."
    if _found(closest) < len(closest.reply) and len(fresh) >= len(closest.guess):
        return "".join(fresh[: len(closest.guess)]), f"This guess only tries new digits. {better}"
    absent = {digit for each in guesses if not _found(each) for digit in each.guess}

    def change(code: str) -> tuple[bool, int, int]:
        swapped = len(set(code) - set(closest.guess)) if _found(closest) == len(closest.reply) else 0
        return (
            not absent.isdisjoint(code),
            swapped,
            sum(a != b for a, b in zip(code, closest.guess, strict=True)),
        )

    probe = min((code for code in CODES if code not in (*tried, *withheld)), key=change)
    return probe, f"This guess only makes a small change to {closest.guess}, to see what that does. {better}"
