"""What has changed between two positions, and what a draft's moves would make possible."""

from collections.abc import Iterator, Sequence

from whitecell.engine import names
from whitecell.engine.rules.log import Loss
from whitecell.games.east_west import victory
from whitecell.games.east_west.combat.attacks import open_attacks
from whitecell.games.east_west.combat.battle import full_totals
from whitecell.games.east_west.combat.odds import column_for
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import ENEMY, SEATS, Side
from whitecell.games.east_west.prompts import where
from whitecell.games.east_west.state import SeatView
from whitecell.games.east_west.threats import Threats
from whitecell.games.east_west.turn.stages import Operations
from whitecell.games.east_west.view import scores

MOST_NAMED = 6
DANGEROUS_ODDS = 3


def changes(before: SeatView, now: SeatView, losses: Sequence[Loss]) -> list[str]:
    side, old, new = SEATS[now.seat], Field(before), Field(now)
    rows = {
        "You scored": _scored(old, new, side),
        "The enemy scored": _scored(old, new, ENEMY[side]),
        "You lost": _lost(old, new, side),
        "The enemy lost": _lost(old, new, ENEMY[side]),
        "Driven back": [
            name for name in new.on_map(side) if old.units[name].hex not in (None, new.hex(name))
        ],
        "The enemy brought in": [name for name in new.on_map(ENEMY[side]) if not old.units[name].hex],
        "Broken codes": list(_broken(before, now)),
        "The enemy is about to score": [
            new.atlas.names[hex_]
            for hex_ in new.atlas.towns
            if hex_ in new.manned(ENEMY[side]) and victory.is_prize(new, ENEMY[side], hex_)
        ],
        f"Open to {DANGEROUS_ODDS}:1 or worse": _endangered(new, side),
    }
    lines = [f"{title}: {names.listing(found, most=MOST_NAMED)}." for title, found in rows.items() if found]
    for map_, score in scores(now).items():
        lines.append(
            f"Points{where(now.data, [map_])}: you {score[side]:g}, the enemy {score[ENEMY[side]]:g}."
        )
    return lines


def _scored(old: Field, new: Field, side: Side) -> list[str]:
    gained = (
        hex_ for hex_, holder in new.state.markers.items() if holder == side != old.state.markers.get(hex_)
    )
    return [new.atlas.names[hex_] for hex_ in gained]


def _lost(old: Field, new: Field, side: Side) -> list[str]:
    """Whole units first."""
    own = [(name, old.units[name], unit) for name, unit in new.units.items() if new.sides[name] == side]
    gone = [name for name, was, unit in own if unit.status == "lost" != was.status]
    worn = [name for name, was, unit in own if unit.reduced and not was.reduced and name not in gone]
    return gone + [f"a step of {name}" for name in worn]


def _broken(before: SeatView, now: SeatView) -> Iterator[str]:
    for side, codes in now.state.codes.items():
        for kind, code in codes.items():
            if code.broken and code.broken != before.state.codes[side][kind].broken:
                yield f"{'your' if side == now.seat else 'the enemy’s'} {kind} code"


def _endangered(field: Field, side: Side) -> list[str]:
    """The strongest stacks first."""
    threats, found = Threats(field, ENEMY[side]), []
    for hex_ in sorted(field.manned(side)):
        assault = threats.assault(hex_)
        if assault and assault.attack >= DANGEROUS_ODDS * assault.defence:
            found.append((assault.defence, f"{'/'.join(field.troops(hex_))} at {hex_}"))
    return [stack for _, stack in sorted(found, key=lambda each: -each[0])]


def outlook(view: SeatView) -> list[str]:
    if not isinstance(view.step, Operations) or view.step.side != view.seat:
        return []
    field, attacks = Field(view), []
    for hex_, units in open_attacks(field, view.step).items():
        attack, defence = full_totals(field, units, hex_)
        if (column := column_for(view.data, attack, defence)) and any(
            field.units[name].moved for name in units
        ):
            attacks.append((attack / max(1, defence), f"{field.atlas.label(hex_)} at {column.name}"))
    best = [text for _, text in sorted(attacks, reverse=True)]
    return [f"These moves could attack {names.listing(best)}."] if best else []
