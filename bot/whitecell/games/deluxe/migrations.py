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


MIGRATIONS = (Migration(position=_list_the_steps),)
