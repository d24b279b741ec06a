"""EW-6, EW-7: when to break a code.

A code stays broken for two turns, and a broken defence code and a broken attack code cancel. The favourable
line gains more than the unfavourable one loses. So it is best to use the enemy's defence code while one's own
attack code is safe, and to use its attack code while it knows one's own defence code.
"""

from collections.abc import Sequence
from functools import cache

from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import ENEMY, Side
from whitecell.games.east_west.preparation.ciphers import CODES, fitting
from whitecell.games.east_west.state import Code, CodeKind

FAVOURABLE, UNFAVOURABLE = 2.7, 0.2
"""About how often strikes hit on these lines, beside the even one."""
FADING = 0.86
"""What a turn's strikes are worth beside those of the turn before. Fitted to games."""
NARROWING = 5.5
"""About what a guess divides the codes that fit by."""
NEARLY_BROKEN = 4
"""With more codes that fit, a guess is too unlikely to be right to hold back."""


def outlook(field: Field, side: Side) -> float:
    """How often a side's strikes should hit next turn, beside the even line."""
    codes, turn = field.state.codes, field.state.turn + 1
    sees = _known(field, codes[ENEMY[side]]["defence"], turn)
    is_seen = _known(field, codes[side]["attack"], turn)
    return 1 + (FAVOURABLE - 1) * sees * (1 - is_seen) + (UNFAVOURABLE - 1) * is_seen * (1 - sees)


def is_too_soon(field: Field, side: Side, kind: CodeKind) -> bool:
    """Whether the enemy's code is nearly broken, and would be worth more in a later turn."""
    if len(candidates(field, field.state.codes[ENEMY[side]][kind])) > NEARLY_BROKEN:
        return False
    now, last, lasts = field.state.turn, field.data.turns, field.data.code_lasts
    rival = field.state.codes[side]["attack" if kind == "defence" else "defence"]
    clear, cancelling = FAVOURABLE - 1, 1 - UNFAVOURABLE
    alone, together = (clear, cancelling) if kind == "defence" else (cancelling, clear)

    @cache
    def worth(start: int) -> float:
        """With that of the code that replaces it."""
        if start > last:
            return 0
        turns = range(start, min(last + 1, start + lasts))
        gains = (FADING**turn * (alone + (together - alone) * _known(field, rival, turn)) for turn in turns)
        later = enumerate(_guesses_needed(len(CODES)), start + lasts)
        return sum(gains) + sum(chance * worth(turn) for turn, chance in later)

    return max(map(worth, range(now, last + 1))) > worth(now)


def candidates(field: Field, code: Code) -> Sequence[str]:
    """What the code could still be, by the replies that both sides have seen."""
    return fitting(code.guesses, field.data.options.positional_codes)


def _known(field: Field, code: Code, turn: int) -> float:
    """The chance that a code stands broken in that turn."""
    lasts = field.data.code_lasts
    if code.broken is None:
        left, first = len(candidates(field, code)), field.state.turn + (not code.guessable)
    elif turn < code.broken + lasts:
        return 1
    else:
        left, first = len(CODES), code.broken + lasts
    chances = enumerate(_guesses_needed(left), first)
    return sum(chance for broken, chance in chances if broken <= turn < broken + lasts)


@cache
def _guesses_needed(left: float) -> tuple[float, ...]:
    """The chance that the first guess is right, that the second is, and so on."""
    if left <= 1:
        return (1,)
    later = _guesses_needed(1 + (left - 2) / NARROWING)
    return 1 / left, *((1 - 1 / left) * chance for chance in later)
