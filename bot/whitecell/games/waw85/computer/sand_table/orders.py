"""The sand table's best choice that the real rules allow, as an order."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from whitecell.engine.errors import OrderError, passes
from whitecell.games.waw85.assault import assaults
from whitecell.games.waw85.computer.doctrine import Doctrine
from whitecell.games.waw85.computer.goals import way_out
from whitecell.games.waw85.computer.gunnery import fire_order
from whitecell.games.waw85.computer.sand_table import fitted, harm, judgement, reckoning, ways
from whitecell.games.waw85.computer.sand_table.choices import Choice, choices
from whitecell.games.waw85.computer.sand_table.headquarters import Help, helps
from whitecell.games.waw85.computer.sand_table.layout import lay_out, objective_hexes
from whitecell.games.waw85.computer.sand_table.situation import outlooks, situation
from whitecell.games.waw85.computer.sand_table.table import NONE, Piece, Table
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire.direct import choose_shot
from whitecell.games.waw85.fire.shots import stance_of
from whitecell.games.waw85.movement import transport
from whitecell.games.waw85.movement.orders import plan as plan_move
from whitecell.games.waw85.movement.paths import Mover
from whitecell.kits.hexes.grid import Hex

MOST_OBJECTIVE_HEXES, MOST_MP = 30, 12
LIKELY = 0.45
MOST_PAIRS = 400
"""Of a formation's units and all those on the map. The HQ's place costs two choices for each of its units."""


class Verdict(NamedTuple):
    """With no text, the unit is to do nothing."""

    text: str
    choice: Choice


class Judge:
    """For one piece, as the table stands."""

    def __init__(self, table: Table, piece: Piece) -> None:
        self.table, self.piece = table, piece
        reckoning.reckon(table)
        reckoning.size_up(table, piece)
        now = situation(table, piece)
        self.weights = judgement.answer(fitted.TACTICS, now)
        self.aims = [judgement.answer(fitted.AIMS, outlook) for outlook in outlooks(table, piece, now)]

    def merit(self, choice: Choice) -> float:
        return judgement.merit(self.table, self.piece, choice, self.weights, self.aims)


def suits(field: Field) -> bool:
    """The weights know nothing of night, and a pack may be too large to weigh in time."""
    fastest = max((field.kind(name).mp for name in field.units), default=0)
    small = len(objective_hexes(field)) <= MOST_OBJECTIVE_HEXES and fastest <= MOST_MP
    return small and not field.data.options.night


def knows(field: Field, name: str) -> bool:
    """Nor do they know of helicopters, bridges or exits, or of entering the map."""
    unit, kind = field.units[name], field.kind(name)
    flown = kind.helicopter or (unit.carrier and field.units[unit.carrier].mode)
    return bool(unit.hex) and not (flown or kind.has("bridge") or way_out(field, name)) and suits(field)


def plays(field: Field, name: str, doctrine: Doctrine) -> bool:
    """It is slow, so `normal` keeps it for the light vehicles, which one wrong hex destroys."""
    kind = field.kind(name)
    return (doctrine.thorough or (kind.vehicle and kind.target != "heavy")) and knows(field, name)


def judge_of(field: Field, name: str) -> Judge:
    table = lay_out(field, field.units[name].side)
    return Judge(table, table.pieces[list(field.units).index(name)])


def order(field: Field, name: str) -> str:
    """Empty if the unit is best left as it is."""
    return decide(field, name, judge_of(field, name)).text


def decide(field: Field, name: str, judge: Judge) -> Verdict:
    found = ways.ways(judge.table, judge.piece)
    options, hexes = choices(judge.table, judge.piece, found), list(field.atlas.ordinals)
    for choice in sorted(options, key=judge.merit, reverse=True):
        if choice.going.idle:
            break
        steps = list(_steps(found, choice.way))[::-1]
        if _is_roundabout(steps) or _risks_hq(judge.table, judge.piece, choice):
            continue
        if text := _text(field, name, choice, [hexes[way.hex] for way in steps]):
            return Verdict(text, choice)
    return Verdict("", options[0])


def _is_roundabout(steps: Sequence[ways.Way]) -> bool:
    """Whether it comes back to a hex, and has taken nothing in between."""
    return len({(way.hex, way.passes) for way in steps}) < len(steps)


def _risks_hq(table: Table, piece: Piece, choice: Choice) -> bool:
    """The weights would now and then stake an HQ on one move. That is kept for the last turn."""
    if not (piece.hq and table.clock.turns) or choice.blow.assaults:
        return False
    peril = _peril(table, piece, choice.way.hex, choice.target)
    return peril > LIKELY and peril > _peril(table, piece, piece.hex)


def _peril(table: Table, piece: Piece, hex_: int, target: int = NONE) -> float:
    """The best chance that an enemy would have of two hits there, without moving."""
    ground, shelter, worst = table.ground, harm.shelter_in(table.ground, piece, hex_, False), 0.0
    for foe in table.pieces:
        if foe.present and foe.side != piece.side and not foe.disrupted and ground.sight[foe.hex][hex_]:
            span, unhurt = ground.spans[foe.hex][hex_], 1.0
            if foe.number == target:
                cover = harm.shelter_in(ground, foe, foe.hex, True)
                unhurt -= harm.shot(piece, foe, span, harm.HALF_MOVE, cover).hit
            for arm in (foe.ap, foe.he, foe.support):
                if harm.can_fire(arm, piece, span, harm.HALT):
                    hits = harm.chances(arm, foe, piece, span, harm.HALT, shelter)
                    worst = max(worst, unhurt * sum(hits[2:]))
    return worst


def _steps(found: Sequence[ways.Way], way: ways.Way) -> Iterator[ways.Way]:
    while way.previous != NONE:
        yield way
        way = found[way.previous]


def _text(field: Field, name: str, choice: Choice, path: list[Hex]) -> str | None:
    target = list(field.units)[choice.target] if choice.target != NONE else None
    if choice.blow.assaults and target:
        path.append(field.hex(target))
    if field.units[name].carrier:
        return f"unload {name} {path[0]}" if path[0] in transport.exits(field, {"unit": name}) else None
    if choice.blow.assaults:
        legal = passes(assaults.plan, field, {"units": [name], "path": path})
        return f"assault {name} {' '.join(path)}" if legal else None
    if not path:
        assert target
        legal = passes(choose_shot, field, stance_of(field, name), target, None)
        return fire_order(field, name, target) if legal else None
    with suppress(OrderError):
        if Mover(field, name).path(path[-1:]) == path:
            path = path[-1:]
    if not passes(plan_move, field, {"units": [name], "path": path, "target": target, "weapon": None}):
        return None
    return f"move {name} {' '.join(path)}" + f" fire {target}" * bool(target)


def hosts(field: Field) -> dict[str, Help]:
    """For the active HQ. Empty if the sand table cannot tell, or would take too long."""
    formation, names = field.state.active or "", list(field.units)
    members = [name for name in field.members(formation) if not field.units[name].carrier]
    if not all(field.units[name].hex and not field.units[name].mode for name in members):
        return {}
    if len(members) * len(field.on_map()) > MOST_PAIRS or not suits(field):
        return {}
    table = lay_out(field, field.side_of(formation))
    found = helps(table, list(field.state.formations).index(formation), fitted.TACTICS, fitted.AIMS)
    return {names[number]: each for number, each in found}
