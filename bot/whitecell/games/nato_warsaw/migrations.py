"""Bringing stored games into today's shape."""

from whitecell.engine.rules.migrations import Migration
from whitecell.kits.areas.migrations import Stored, add_steps


def _list_the_steps(position: Stored) -> None:
    """Format 1 did within one step what is now several."""
    state = position["state"]
    ending: list[str | Stored] = ["Outcome"]
    if state["battle"] and state["battle"]["area"] not in state["owners"]:
        ending.append({"step": "NeutralsChoose", "area": state["battle"]["area"]})
    add_steps(
        position,
        {
            "DeclareAttacks": ["OpenFire", "BombingRuns", "Walkovers"],
            "Round": ending,
            "Decision": ["Round", *ending],
            "Press": ["Round", *ending],
            "Battles": ["DivertAircraft", "EndOpening", "RecoverSeal"],
            "EndTurn": ["Surrender"],
        },
    )


def _ask_each_interceptor(position: Stored) -> None:
    """Format 2 named one defender for all the fighters under a flight."""
    for step in position["stack"]:
        if step["step"] == "Overflight":
            del step["defender"]


MIGRATIONS = (
    Migration(position=_list_the_steps),
    Migration(position=_ask_each_interceptor),
    Migration(),
    Migration(),  # `PlaceBid` is new.
)
