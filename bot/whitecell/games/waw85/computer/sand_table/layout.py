"""Sets the sand table out from what one seat can see."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from statistics import mean
from typing import TypeVar

from whitecell.games.waw85.cards.command import command_range, ready_hq
from whitecell.games.waw85.computer.goals import FAR, foot_of
from whitecell.games.waw85.computer.sand_table.table import (
    ALOFT,
    ATTACKER,
    DEFENDER,
    HEAVY,
    LIGHT,
    NONE,
    TANK,
    TROOPS,
    Arm,
    Clock,
    Formation,
    Ground,
    Objective,
    Piece,
    Stakes,
    Table,
)
from whitecell.games.waw85.computer.sand_table.terms import FARTHEST
from whitecell.games.waw85.computer.tempo import draw_chances, is_opening, turns_left, turns_to_come
from whitecell.games.waw85.concepts.atlas import Atlas
from whitecell.games.waw85.concepts.counters import ENEMY, Side
from whitecell.games.waw85.deployment import mine_sites
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire.line_of_sight import Sightlines
from whitecell.games.waw85.fire.shots import MISSILE_MINIMUM, SOFT_SAVE
from whitecell.games.waw85.fire.weapons import Armament, arms_of, magazine, printed_arms
from whitecell.games.waw85.movement.costs import POINT, MoveCosts, move_costs_of
from whitecell.games.waw85.movement.paths import NOE_POINTS, immobile
from whitecell.games.waw85.victory import OBJECTIVE_POINTS, lengths
from whitecell.kits.hexes.grid import Hex

T = TypeVar("T")


class _Rows(dict[int, Sequence[T]]):
    def __init__(self, row: Callable[[int], Sequence[T]]) -> None:
        self._row = row

    def __missing__(self, hex_: int) -> Sequence[T]:
        return self.setdefault(hex_, self._row(hex_))


def lay_out(field: Field, side: str, setting_up: bool = False) -> Table:
    """Pieces are numbered in the order of `field.units`, and hexes in that of the atlas."""
    state = field.state
    gaits = list(dict.fromkeys(move_costs_of(field, name) for name in field.units))
    objectives, stakes = _stakes(field, side)
    strikes = [
        sum(each.count for kind, each in state.strikes.get(who, {}).items() if kind != "smoke")
        for who in (state.attacker, ENEMY[state.attacker])
    ]
    return Table(
        [_piece(field, name, gaits) for name in field.units],
        [_formation(field, name) for name in state.formations],
        objectives,
        stakes,
        Clock(
            turns_to_come(field, side),
            *draw_chances(field),
            (strikes[0], strikes[1]),
            setting_up,
        ),
        _ground(field, gaits),
    )


def objective_hexes(field: Field) -> list[tuple[str, Hex]]:
    return [(title, hex_) for title, each in field.state.objectives.items() for hex_ in each.hexes]


def _side(field: Field, side: str | None) -> int:
    return ATTACKER if side == field.state.attacker else DEFENDER if side else NONE


def _arm(armament: Armament | None) -> Arm:
    if not armament:
        return Arm()
    weapon, he, most = armament.weapon, armament.firepower == "he", 2 * armament.weapon.range
    guided, ground = weapon.colour == "green", he or weapon.colour != "sam"
    heavy = weapon.range * armament.kind.has("high_rate") if he else most * ground
    aloft = most if weapon.anti_air else weapon.range * (not guided)
    return Arm(
        weapon.range,
        weapon.dice,
        weapon.hit,
        MISSILE_MINIMUM * (guided and armament.kind.has("min_range")),
        (most * (he and not guided), most * ground, heavy, aloft),
        weapon.colour == "orange",
        guided,
        weapon.anti_air,
    )


def _piece(field: Field, name: str, gaits: list[MoveCosts]) -> Piece:
    unit, kind, numbers = field.units[name], field.kind(name), list(field.units)
    arms = printed_arms(kind.back) if kind.helicopter else arms_of(field, name)
    loaded = {
        "support" if arm.support else arm.name: arm
        for arm in arms
        if not arm.weapon.missile or magazine(field, name, arm).ammo != "no_ammo"
    }
    target = HEAVY if kind.target == "heavy" else LIGHT if kind.vehicle else TROOPS
    rider = field.rider(name)
    return Piece(
        number=numbers.index(name),
        side=_side(field, unit.side),
        formation=list(field.state.formations).index(unit.formation),
        hex=0 if unit.eliminated else field.atlas.ordinals[foot_of(field, name)],
        alive=not unit.eliminated,
        present=bool(unit.hex and not unit.carrier),
        carrier=numbers.index(unit.carrier) if unit.carrier else NONE,
        rider=numbers.index(rider) if rider else NONE,
        steps=kind.steps,
        reduced=unit.reduced,
        disrupted=unit.disrupted,
        done=unit.done or unit.mode == "noe",
        cost=kind.cost,
        mp=NOE_POINTS if kind.helicopter else 0 if immobile(field, name) else kind.mp,
        gait=gaits.index(move_costs_of(field, name)),
        target=ALOFT if field.aloft(name) else target,
        armour=kind.armor.dice if kind.armor else 0,
        save=kind.armor.save if kind.armor else SOFT_SAVE,
        composite=kind.has("composite"),
        infantry=kind.infantry,
        recon=kind.has("recon"),
        indirect=kind.has("indirect"),
        holds_ground=kind.armed and not kind.helicopter,
        ap=_arm(loaded.get("ap")),
        he=_arm(loaded.get("he")),
        support=_arm(loaded.get("support")),
        assault_dice=kind.assault.dice if kind.assault else 0,
        assault_hit=kind.assault.hit if kind.assault else 6,
        unsteady=int(unit.side == "pact"),
        hq=field.hq_bonus(name),
        leader=field.leader_bonus(name),
    )


def _formation(field: Field, name: str) -> Formation:
    state, card, hq = field.state, field.state.formations[name].card, ready_hq(field, name)
    return Formation(
        side=_side(field, card.side),
        cards=card.cards,
        due=state.deck.count(name)
        + (is_opening(field) and not state.active and name in field.data.initiative),
        delay=max(0, card.turn - state.turn + is_opening(field) * (card.turn > 1)),
        morale=card.morale,
        hq=hq.bonus[hq.reduced] if hq else 0,
        range=command_range(field, name),
        host=list(field.units).index(hq.unit) if hq and hq.unit else NONE,
    )


def _stakes(field: Field, side: str) -> tuple[list[Objective], Stakes]:
    """A value that the seat may not see counts as the mean of the cards."""
    state, data = field.state, field.data
    attacker, defender = state.attacker, ENEMY[state.attacker]
    usual = mean(data.tables.objective_cards or [1])
    won, kept = (
        {title: state.secrets[each].values.get(title, usual) for title in state.objectives}
        for each in (attacker, defender)
    )
    need, kills = float(data.victory.need), float(data.scoring in ("points", "kills"))
    if data.scoring == "points":
        won = kept = dict.fromkeys(won, OBJECTIVE_POINTS)
    elif data.scoring != "values" and not kills:
        won = dict.fromkeys(won, 1)
    if data.scoring == "length":
        term = state.turn + turns_left(field, side) - 1 - lengths(field)[0]
        need = mean(row[min(term, len(row) - 1)] for row in data.generator.needed.values())
    if need := need * (not kills):
        kept = dict.fromkeys(kept, 0)
    unit = max(2 * TANK * kills, mean([won[title] + kept[title] for title in won] or [1])) or 1
    objectives = [
        Objective(
            field.atlas.ordinals[hex_],
            _side(field, state.control.get(hex_)),
            list(state.objectives).index(title),
            len(state.objectives[title].hexes),
            _side(field, state.objectives[title].holder),
            won[title] / unit,
            kept[title] / unit,
        )
        for title, hex_ in objective_hexes(field)
    ]
    lead = state.handicap.get(attacker, 0) - state.handicap.get(defender, 0) - max(0, need - 0.25)
    return objectives, Stakes(lead / unit, kills / unit)


def _ground(field: Field, gaits: list[MoveCosts]) -> Ground:
    atlas, state, hexes = field.atlas, field.state, list(field.atlas.ordinals)
    heights = {field.hex(name): field.height(name) for name in field.on_map() if field.aloft(name)}

    def seen_from(number: int) -> Sequence[bool]:
        hex_ = hexes[number]
        return _seen(field.sightlines, hex_, heights.get(hex_, atlas.levels[hex_]), field.visibility)

    return Ground(
        _neighbours(atlas),
        [_costs(gait) for gait in gaits],
        [[_marches(gait, hex_) for _, hex_ in objective_hexes(field)] for gait in gaits],
        [[field.cover(hex_, vehicle) for hex_ in hexes] for vehicle in (False, True)],
        [atlas.levels[hex_] for hex_ in hexes],
        [hex_ in state.positions for hex_ in hexes],
        [_mines(field, side) for side in (state.attacker, ENEMY[state.attacker])],
        _Rows(partial(_spans, atlas)),
        _Rows(seen_from),
    )


def _mines(field: Field, side: Side) -> list[float]:
    """Hidden ones are taken to lie where a ready set-up puts them."""
    hidden = field.state.hidden_mines.get(ENEMY[side], 0)
    sites = mine_sites(field, ENEMY[side]) if hidden else []
    chances = dict.fromkeys(sites, min(0.5, hidden / max(1, len(sites))))
    return [1.0 if field.mined(hex_, side) else chances.get(hex_, 0.0) for hex_ in field.atlas.ordinals]


@lru_cache(maxsize=4)
def _neighbours(atlas: Atlas) -> list[list[int]]:
    return [
        [*map(atlas.ordinals.__getitem__, near), *[NONE] * (6 - len(near))]
        for near in map(atlas.neighbours.__getitem__, atlas.ordinals)
    ]


@lru_cache(maxsize=8)
def _costs(gait: MoveCosts) -> list[list[int]]:
    found = []
    for hex_ in gait.atlas.ordinals:
        near, links = gait.atlas.neighbours[hex_], dict(gait.links(hex_))
        found.append([*(links.get(there, 0) for there in near), *[0] * (6 - len(near))])
    return found


@lru_cache(maxsize=32)
def _marches(gait: MoveCosts, goal: Hex) -> list[int]:
    distances = gait.distances(goal)
    return [distances.get(hex_, FAR * POINT) for hex_ in gait.atlas.ordinals]


@lru_cache(maxsize=256)
def _spans(atlas: Atlas, number: int) -> bytes:
    start = list(atlas.ordinals)[number]
    return bytes(min(255, atlas.distance(start, hex_)) for hex_ in atlas.ordinals)


@lru_cache(maxsize=128)
def _seen(sightlines: Sightlines, start: Hex, height: int, visibility: int) -> list[bool]:
    atlas = sightlines.atlas
    return [
        atlas.distance(start, hex_) <= min(FARTHEST, visibility)
        and sightlines.clear(start, height, hex_, atlas.levels[hex_])
        for hex_ in atlas.ordinals
    ]
