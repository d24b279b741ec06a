"""Values with a reason, so that a result, its preview and its log line come from one list."""

from collections.abc import Sequence
from typing import NamedTuple


class Modifier(NamedTuple):
    amount: int
    reason: str
    rule: str | None = None


def total(modifiers: Sequence[Modifier]) -> int:
    return sum(modifier.amount for modifier in modifiers)


def arithmetic(modifiers: Sequence[Modifier]) -> str:
    """`American Tanks 10 + Ambush 7 = 17`."""
    if not modifiers:
        return "0"
    first, *rest = modifiers
    terms = "".join(f" {'−' if amount < 0 else '+'} {reason} {abs(amount)}" for amount, reason, _ in rest)
    return f"{first.reason} {first.amount}{terms}" + (f" = {total(modifiers)}" if rest else "")


def cited(modifiers: Sequence[Modifier]) -> str:
    """The same sum with each term's rule, for a result's `why`."""
    return arithmetic(
        [each._replace(reason=f"{each.reason} ({each.rule})") if each.rule else each for each in modifiers]
    )
