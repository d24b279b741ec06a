"""Names as people type them: any case, accent, apostrophe or spacing."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

COMMA = ","
ARROW = "->"
_UNSEEN = dict.fromkeys(map(ord, "'`´‘’‚‛ʼ′\ufeff\u200b\u200c\u200d\u2060\u00ad"))
_SPELLED = str.maketrans({"&": " and ", "+": COMMA, "→": ARROW, "−": "-"})
# A minus sign and a decimal point stay, so that -5 and 2.5 are never read as 5.
_WORD = re.compile(r"->|,|(?<!\w)-\d+|\d+\.\d+|[^\W_]+")
QUOTE_CHARACTERS = 40
CACHED_CHARACTERS = 100
LONGEST_NAME_WORDS = 10


def words(text: str) -> list[str]:
    """The words and commas of a text, in the case that they were typed in."""
    plain = unicodedata.normalize("NFKD", text.translate(_UNSEEN)).translate(_SPELLED)
    if not plain.isascii():
        plain = "".join(char for char in plain if not unicodedata.combining(char))
    return _WORD.findall(plain)


def _fold(name: str) -> tuple[tuple[str, ...], str]:
    parts = tuple(word.casefold() for word in words(name))
    return parts, "".join(parts)


# Only short texts are remembered, so that long input cannot fill the memory.
_fold_short = lru_cache(maxsize=16384)(_fold)


def folded_words(name: str) -> tuple[str, ...]:
    return (_fold_short if len(name) < CACHED_CHARACTERS else _fold)(name)[0]


def fold(name: str) -> str:
    """Two spellings of one name fold to the same key."""
    return (_fold_short if len(name) < CACHED_CHARACTERS else _fold)(name)[1]


def find(text: str, names: Iterable[str]) -> str | None:
    """The name that the text spells in full."""
    key = fold(text)
    return next((name for name in names if fold(name) == key), None)


def abbreviates(typed: Sequence[str], name: str) -> bool:
    """Whether folded words begin the name, or each of its words: `superi`, or `sup fight`."""
    parts = folded_words(name)
    by_word = len(typed) <= len(parts) and all(map(str.startswith, parts, typed))
    return by_word or fold(name).startswith("".join(typed))


def meant(text: str, legal: Iterable[str], aliases: Mapping[str, Sequence[str]]) -> list[str]:
    """The legal names that the text could be: one that it spells, or else all that it abbreviates.

    `aliases` may also have names that are not legal. Spelling one of those abbreviates nothing.
    """
    legal, typed = list(legal), folded_words(text)
    if (own := find(text, legal)) is not None:
        return [own]
    if spelt := [name for name, others in aliases.items() if find(text, (name, *others)) is not None]:
        return [name for name in spelt if name in legal][:1]
    # The beginning of a hex's number, or of a code, is a slip and no abbreviation.
    return [
        name
        for name in legal
        if typed
        and any(abbreviates(typed, each) for each in (name, *aliases.get(name, ())) if not is_digits(each))
    ]


def closest(text: str, names: Iterable[str], cutoff: float = 0.55) -> str | None:
    """The name that the text most likely means."""
    key = fold(text[:80])
    by_key = {fold(name): name for name in names}
    if len(key) > 2 and (holders := [other for other in by_key if key in other]):
        return by_key[min(holders, key=len)]
    close = difflib.get_close_matches(key, by_key, 1, cutoff)
    return by_key[close[0]] if close else None


def unknown(kind: str, text: str, names: Iterable[str]) -> str:
    """Say that there is no such thing, and what there is."""
    known = list(names)
    if guess := closest(text, known):
        return f"There is no {kind} {quote(text)}. Did you mean {quote(guess)}?"
    choices = f" Choose from {listing(known, 'or')}." if known else ""
    return f"There is no {kind} {quote(text)}.{choices}"


def quote(text: str) -> str:
    shown = "".join(char if char.isprintable() else " " for char in text[:QUOTE_CHARACTERS])
    return f"“{shown}{'…' * (len(text) > QUOTE_CHARACTERS)}”"


def listing(items: Sequence[str], joint: str = "and", most: int = 12) -> str:
    """`A, B and C`, with a count in place of those past `most`."""
    if len(items) > most:
        items = [*items[: most - 1], f"{len(items) - most + 1} more"]
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if len(items) > 1 else "".join(items)


def counted(count: int, thing: str, things: str | None = None) -> str:
    return f"{count} {thing if count == 1 else things or thing + 's'}"


def a(thing: str, capital: bool = False) -> str:
    """`an air base`."""
    return f"{'A' if capital else 'a'}{'n' * thing.casefold().startswith(tuple('aeiou'))} {thing}"


def untypeable(name: str) -> str | None:
    """Why a name from a pack could not be used in an order or a path, if it could not."""
    if not 0 < len(words(name)) <= LONGEST_NAME_WORDS:
        return f"{quote(name)} cannot be typed: a name needs from 1 to {LONGEST_NAME_WORDS} words."
    if {COMMA, ARROW} & set(words(name)) or set(name) & set(";.") or not name.isprintable():
        return (
            f"{quote(name)} cannot be typed: a name has no comma, plus, semicolon, full stop or line break."
        )
    return None


def is_digits(text: str) -> bool:
    """Only 0 to 9: `str.isdigit` also takes characters such as ², which `int` refuses."""
    return text.isascii() and text.isdigit()
