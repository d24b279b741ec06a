"""Bringing stored games into today's shape."""

from whitecell.engine.rules.migrations import Migration
from whitecell.kits.areas.migrations import Stored, add_steps


def _list_the_steps(position: Stored) -> None:
    """Format 1 did within one step what is now several."""
    add_steps(
        position,
        {
            "DeclareAttacks": ["Alerts", "OpenFire", "Walkovers"],
            "OpenFire": ["Walkovers"],
            "Round": ["Outcome"],
            "Decision": ["Round", "Outcome"],
            "Press": ["Round", "Outcome"],
            "Battles": ["ReturnToBase", "DivertAircraft"],
            "Refit": ["LandAircraft"],
        },
    )


def _alert_each_power(position: Stored) -> None:
    """Format 2 asked one power for all the aircraft at a base."""
    units, stack = position["state"]["units"], []
    for step in position["stack"]:
        if step["step"] == "Alert":
            powers = dict.fromkeys(unit["power"] for unit in units[step["base"]])
            stack += [step | {"power": power} for power in reversed(powers)]
        else:
            stack.append(step)
    position["stack"] = stack


MIGRATIONS = (
    Migration(position=_list_the_steps),
    Migration(position=_alert_each_power),
    Migration(),
    Migration(),  # `PlaceBid` is new.
)
