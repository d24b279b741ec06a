"""What has changed between two positions."""

from collections.abc import Sequence

from whitecell.engine import names
from whitecell.engine.rules.log import Loss
from whitecell.games.waw85 import threats, victory
from whitecell.games.waw85.concepts.counters import SIDES
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.state import SeatView
from whitecell.games.waw85.view import conditions

MOST_NAMED = 6
SERIOUS_HARM = 0.25


def changes(before: SeatView, now: SeatView, losses: Sequence[Loss]) -> list[str]:
    old, new = Field(before), Field(now)
    own, enemy = sorted(SIDES, key=lambda side: side != now.seat)
    rows = {
        "You took": _taken(old, new, own),
        "The enemy took": _taken(old, new, enemy),
        "Your losses": _hurt(old, new, own),
        "The enemy's losses": _hurt(old, new, enemy),
        "Enemy moves": [
            f"{name} to {new.hex(name)}"
            for name in new.on_map(enemy)
            if name not in old.units or old.units[name].hex != new.hex(name)
        ],
        "New smoke": [hex_ for hex_ in now.state.smoke if hex_ not in before.state.smoke],
        "New fires": [hex_ for hex_ in now.state.fires if hex_ not in before.state.fires],
        "New minefields": [hex_ for hex_ in now.state.mines if hex_ not in before.state.mines],
        "Under the enemy's guns": _exposed(threats.rested(now), own),
    }
    lines = [f"End Operations came, and it is turn {now.state.turn}."] * (now.state.turn > before.state.turn)
    if conditions(old) != conditions(new):
        lines.append(f"Conditions: {', '.join(conditions(new)) or 'clear'}.")
    return lines + [
        f"{title}: {names.listing(found, most=MOST_NAMED)}." for title, found in rows.items() if found
    ]


def _taken(old: Field, new: Field, side: str) -> list[str]:
    return [name for name in victory.held(new, side) if name not in victory.held(old, side)]


def _hurt(old: Field, new: Field, side: str) -> list[str]:
    """The worst first."""
    found: dict[str, str] = {}
    for fate in ("eliminated", "reduced", "disrupted"):
        for name, unit in new.units.items():
            if unit.side == side and getattr(unit, fate) and not getattr(old.units.get(name), fate, False):
                found.setdefault(name, fate)
    return [f"{name} {fate}" for name, fate in found.items()]


def _exposed(field: Field, side: str) -> list[str]:
    """Those at which an enemy has a good shot without moving."""
    worst = (
        shots[0].shot for name in field.on_map(side) if (shots := threats.shots_on(field, name, moving=False))
    )
    serious = sorted((shot for shot in worst if shot.harm >= SERIOUS_HARM), key=lambda shot: -shot.harm)
    return [f"{shot.mark.name} from {shot.firer}" for shot in serious]
