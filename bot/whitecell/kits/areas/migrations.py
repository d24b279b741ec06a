"""For an area game's migrations."""

from collections.abc import Mapping, Sequence
from typing import Any

Stored = dict[str, Any]


def add_steps(position: Stored, sequels: Mapping[str, Sequence[str | Stored]]) -> None:
    """After each step whose tag is a key, put those steps. A bare tag stands for a step without fields."""
    stack = []
    for step in position["stack"]:
        stack += [
            {"step": each} if isinstance(each, str) else each
            for each in reversed(sequels.get(step["step"], ()))
        ]
        stack.append(step)
    position["stack"] = stack
