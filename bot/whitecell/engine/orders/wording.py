"""Other words for the same order: counts as people write them, a subject, and a verb's endings."""

import re
from collections.abc import Container, Sequence

from whitecell.engine import names

_NUMBERS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty"
)
_COUNTS = {word: str(count) for count, word in enumerate(_NUMBERS.split(), 1)}
_COUNTS |= {"an": "1", "everything": "all"}
COUNT = rf"(?:\d|(?:{'|'.join(_COUNTS)}|all|a(?= [^\W\d]))\b)"
"""A pattern for how a number of units begins."""
_RULES = [
    (re.compile(pattern, re.IGNORECASE), plain)
    for pattern, plain in (
        (r"\b(\d+) ?x(?= |$)", r"\1"),
        (r"\b(\d+)x?(?=[^\W\d]{2})", r"\1 "),
        (r"\ba(?= [^\W\d])", "1"),
        (r"(\d) of (?:my|the) ", r"\1 "),
        (r"\ball(?: of)?(?: my| the)?(?: units)?\b", "all"),
    )
]
_AFTER = re.compile(r"([^\W\d]+) x ?(\d+)\b", re.IGNORECASE)
_ENDINGS = ("s", "es", "d", "ed", "ing")


def plain_counts(line: str) -> str:
    """`3inf`, `3x inf`, `inf x3` and `three inf` are all `3 inf`. The line has a space between all words."""
    line = " ".join(_COUNTS.get(word.casefold(), word) for word in line.split())
    for pattern, plain in _RULES:
        line = pattern.sub(plain, line)
    return _AFTER.sub(r"\2 \1", line)


def without_subject(typed: Sequence[str], seat: str) -> Sequence[str]:
    """`I`, `we`, or the seat's own name. Another's is left, to be refused."""
    for length in (2, 1):
        if len(typed) > length and names.fold("".join(typed[:length])) in (
            "i",
            "ill",
            "we",
            names.fold(seat),
        ):
            return typed[length + (typed[length].casefold() in (names.COMMA, "will")) :]
    return typed


def plain_verb(typed: Sequence[str], verbs: Container[str]) -> Sequence[str]:
    """`buys` is `buy`, and `moved` is `move`."""
    word = typed[0].casefold() if typed else ""
    stems = (word.removesuffix(ending) + e for ending in _ENDINGS for e in ("", "e") if word.endswith(ending))
    stem = next((stem for stem in (word, *stems) if stem in verbs), None)
    return [stem, *typed[1:]] if stem else typed
