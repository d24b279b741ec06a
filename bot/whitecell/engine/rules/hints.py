"""The advice that a tutorial scenario adds to what a seat is asked."""

from collections.abc import Mapping


def hint_lines(hints: Mapping[str, str], *keys: str) -> list[str]:
    """The hint under the first key that has one, so put the most exact key first."""
    return [f"Hint: {hints[key]}" for key in keys if hints.get(key)][:1]


def hinted(text: str, hints: Mapping[str, str], *keys: str) -> str:
    return "\n".join([text, *hint_lines(hints, *keys)])
