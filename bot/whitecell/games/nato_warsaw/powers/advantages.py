"""Each power's special units and advantages: NW-19, NW-21 to NW-24, NW-28, NW-30, NW-32, NW-34 and NW-35."""

from collections.abc import Sequence

from msgspec.structs import replace

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args
from whitecell.games.nato_warsaw.data import CHINA, HELICOPTERS, NATO, USA, WARSAW
from whitecell.games.nato_warsaw.powers.opening import is_opening
from whitecell.games.nato_warsaw.state import STEALTH, GameWorld, Order, Play, SeatView
from whitecell.kits.areas.battles.attacks import Battles
from whitecell.kits.areas.battles.combat import AIRBORNE, Combatant
from whitecell.kits.areas.battles.muster import attackers_in, landing_troops, pending_attacks
from whitecell.kits.areas.data import NEUTRAL
from whitecell.kits.areas.movement.move import Move
from whitecell.kits.areas.movement.routes import attacks_allowed
from whitecell.kits.areas.slots import anywhere, area_slot, named
from whitecell.kits.areas.state import Unit, start_of
from whitecell.kits.areas.turn.phases import Buying, CombatMoves, OtherMoves

RULES = {
    "assault": "NW-26",
    "heavy bombers": "NW-43",
    "airborne": "NW-19",
    "infra-red": "NW-43",
    "stealth": "NW-45",
    "home ground": "NW-24",
    "+1 satellites": "NW-30",
    "mountains": "NW-B14",
    "Finns": "NW-14",
    "on deck": "NW-34",
    "+1 phalanx": "NW-43",
    "+1 against submarines": "NW-21",
}
"""For each reason why a unit fights with other numbers than its own."""
_DESIGNATED = {USA: "chinook", WARSAW: "troop helicopter"}


def attacking(
    world: GameWorld, base: Combatant, unit: Unit, area: str, defenders: Sequence[Unit]
) -> Combatant:
    special, technology, kind, hit = world.data.special, world.data.technology, unit.kind, base.hit
    on_land = area in world.data.land
    if kind == "seal" and not on_land:
        submarines = [each for each in defenders if "submarine" in world.type(each).traits]
        safe = () if all(in_port(world, each.power, area) for each in submarines) else ("submarine", "deep")
        return replace(base, hit=special.seal_assault, why="assault", blind=(*AIRBORNE, *safe))
    if kind == "bomber" and world.knows(unit.power, "heavy bombers"):
        return replace(base, dice=technology.heavy_bomber_dice, why="heavy bombers")
    why = ""
    if kind == "seal" and unit.arrived_by:
        hit, why = special.seal_assault, "assault"
    elif kind == "spetsnaz" and unit.arrived_by == "air":
        hit, why = special.airborne_spetsnaz_attack, "airborne"
    elif kind == "tank" and world.knows(unit.power, "infra-red"):
        hit, why = technology.infra_red_attack, "infra-red"
    elif base.layer == "submarine" and STEALTH in unit.marks:
        hit, why = technology.stealth_submarine_attack, "stealth"
    elif (
        unit.power == CHINA
        and on_land
        and world.data.land[area].owner == CHINA
        and kind in ("infantry", "paratrooper")
    ):
        hit, why = special.sun_tzu_attack, "home ground"
    elif (
        unit.power == USA and area == world.state.satellites and kind in ("infantry", "paratrooper", "marine")
    ):
        hit, why = hit + 1, "+1 satellites"
    return replace(base, hit=hit, why=why)


def defending(
    world: GameWorld, base: Combatant, unit: Unit, area: str, attackers: Sequence[Unit]
) -> Combatant:
    if area in world.data.land:
        if (area, unit.power) == ("Afghanistan", NEUTRAL) and base.layer == "land":
            return replace(base, hit=max(base.hit, world.data.opening.afghan_defence), why="mountains")
        finnish = area == "Finland" and unit.power == NATO and is_opening(world)
        return replace(base, kills=world.data.opening.finnish_kills, why="Finns") if finnish else base
    hit = world.data.special.helicopter_deck_defence if unit.kind in HELICOPTERS else base.hit
    hunting = unit.power == NATO and any(
        "submarine" in world.type(each).traits and STEALTH not in each.marks for each in attackers
    )
    bonuses = ["+1 phalanx"] * (base.layer == "sea" and world.knows(unit.power, "phalanx"))
    bonuses += ["+1 against submarines"] * hunting
    why = ", ".join(["on deck"] * (hit != base.hit) + bonuses)
    return replace(base, hit=min(hit + len(bonuses), 6), why=why)


def in_port(world: GameWorld, power: str, zone: str) -> bool:
    return any(world.allied(power, world.owner(area)) for area in world.data.links[zone])


def _already_attacking(world: GameWorld, power: str, area: str) -> list[Unit]:
    return [*attackers_in(world, power, area), *landing_troops(world, area)]


def check_marines(world: GameWorld, move: Move) -> None:
    if coming := sum(unit.kind == "marine" for unit in move.units):
        there = (
            _already_attacking(world, move.power, move.destination)
            if move.attack
            else world.at(move.destination)
        )
        total = coming + sum(each.kind == "marine" for unit in there for each in (unit, *unit.cargo))
        if move.destination in world.data.land and total > (most := world.data.special.marines_in_area):
            raise OrderError(
                f"{move.destination} would have {total} marines, and {most} is the most.", "NW-28"
            )


def check_joint_attack(world: GameWorld, move: Move) -> None:
    """NW-32."""
    borrowed = [unit for unit in move.units if unit.power != move.power]
    if not borrowed or not attacks_allowed(world):
        return
    if not move.attack or move.raid:
        raise OrderError("NATO can move US units only into a joint attack.", "NW-32")
    there = _already_attacking(world, move.power, move.destination)
    starts = {unit: start_of(unit, move.destination) for unit in there}
    starts |= {unit: start_of(unit, move.origin) for unit in move.units}
    lent = [unit for unit in starts if unit.power != move.power]
    shared = [unit for unit in starts if unit not in lent and starts[unit] in map(starts.get, lent)]
    # Aircraft on the decks of a US fleet do not make it a joint one.
    if not any(world.domain(unit) != "air" or starts[unit] in world.data.land for unit in shared):
        raise OrderError(
            "A joint attack starts from an area that both share: name NATO units from there too. "
            "At sea, aircraft are not enough.",
            "NW-32",
        )
    if all(world.domain(unit) == "air" for unit in lent):
        raise OrderError("US aircraft join an attack only beside US troops or ships.", "NW-32")
    warships = (world.type(unit) for unit in shared if world.domain(unit) == "sea")
    if move.destination not in world.data.land and not any(
        kind.attack and "submarine" not in kind.traits for kind in warships
    ):
        raise OrderError(
            "A joint attack at sea needs a NATO battleship, cruiser or carrier in the US fleet.", "NW-32"
        )


def _bar_to_satellites(world: GameWorld, seat: str, area: str) -> OrderError | None:
    attacks = world.state.battles or world.remember(("attacks",), lambda: pending_attacks(world, seat))
    return None if area in attacks else OrderError(f"You have no attack on {area} to help.")


def _aim_satellites(play: Play, seat: str, area: str) -> None:
    play.state.satellites = area
    play.say(f"Satellites watch {area}: US infantry and marines attack it at +1.", "NW-30")


def _bar_to_designating(world: GameWorld, seat: str, area: str) -> OrderError | None:
    has_one = any((unit.power, unit.kind) == (seat, "helicopter") for unit in world.at(area))
    return None if has_one else OrderError(f"You have no helicopter in {area}.")


def _designate(play: Play, seat: str, area: str) -> None:
    world = GameWorld.of(play)
    helicopters = [unit for unit in world.at(area) if (unit.power, unit.kind) == (seat, "helicopter")]
    max(helicopters, key=world.range_left).kind = _DESIGNATED[seat]
    play.say(f"A helicopter of {world.name(seat)} in {area} becomes its {_DESIGNATED[seat]}.", "NW-35")


def _can_designate(view: SeatView) -> bool:
    world = GameWorld.of(view)
    return view.seat in _DESIGNATED and not world.count(view.seat, _DESIGNATED[view.seat])


def _lend(play: Play, seat: str, args: Args) -> None:
    play.state.lending = not play.state.lending
    told = f"NATO may {'now' if play.state.lending else 'no longer'} order US units into joint attacks."
    play.say(told, "NW-32", "minor")


ORDERS = (
    Order[str](
        verb="satellites",
        label="Satellites",
        help="Give US infantry and marines +1 in one attack this turn.",
        rule="NW-30",
        step=(CombatMoves, Battles),
        when=lambda view: view.seat == USA and not view.state.satellites,
        slots=(area_slot("Over which attack?", _bar_to_satellites, "on"),),
        resolve=named("area"),
        apply=_aim_satellites,
        weight=0.3,
    ),
    Order[str](
        verb="designate",
        label="Heavy helicopter",
        help="Make one helicopter the US Chinook, or Warsaw's troop carrier.",
        rule="NW-35",
        step=(Buying, CombatMoves, OtherMoves),
        when=_can_designate,
        slots=(area_slot("The helicopter where?", _bar_to_designating, "in", among=anywhere),),
        resolve=named("area"),
        apply=_designate,
        weight=0.1,
    ),
    Order[Args](
        verb="withhold",
        label="Forbid joint attacks",
        help="Stop NATO from ordering US units into its attacks.",
        rule="NW-32",
        when=lambda view: view.seat == USA and view.state.lending,
        apply=_lend,
        weight=0,
    ),
    Order[Args](
        verb="lend",
        label="Allow joint attacks",
        help="Let NATO order US units into its attacks.",
        rule="NW-32",
        when=lambda view: view.seat == USA and not view.state.lending,
        apply=_lend,
        weight=0,
    ),
)
