"""Placing new units."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Order
from whitecell.engine.orders.reader import Args
from whitecell.engine.rules.play import Step
from whitecell.kits.areas.battles.muster import sandbox
from whitecell.kits.areas.movement.decks import doomed
from whitecell.kits.areas.phrasing import as_placing
from whitecell.kits.areas.sites import Placement, allot, put_down
from whitecell.kits.areas.situation import AreaOrder, AreaPlay, AreaView
from whitecell.kits.areas.slots import Pool, site_slot, units_slot
from whitecell.kits.areas.turn.done import check_landings
from whitecell.kits.areas.turn.ending import awaited_carrier
from whitecell.kits.areas.turn.phases import OtherMoves, Placing
from whitecell.kits.areas.world import World

_PLACING_WORDS = ("placement", "mobilize", "mobilise", "mobilization", "mobilisation")


def _as_placing(line: str) -> str | None:
    verb, _, rest = line.partition(" ")
    return as_placing(f"place {rest}") if verb.casefold() in ("place", *_PLACING_WORDS) else None


def bar_to_placing(world: World, seat: str, units: Mapping[str, int], area: str) -> OrderError | None:
    try:
        allot(world, seat, area, units)
    except OrderError as error:
        return error
    return None


def _own_shores(world: World, seat: str) -> list[str]:
    lands = sorted(world.lands(seat), key=lambda land: not world.has(land, "factory"))
    return [*lands, *dict.fromkeys(zone for land in lands for zone in world.data.coast(land))]


def _waiting(view: AreaView, args: Args) -> Pool:
    bought = view.state.nations[view.seat].bought
    return Pool({kind: count for kind, count in bought.items() if view.data.units[kind].domain != "stock"})


def _not_waiting(view: AreaView, args: Args, kind: str) -> OrderError:
    return OrderError(f"You have no {kind} to place.")


def place_units(play: AreaPlay, seat: str, placement: Placement) -> None:
    world, area, rule = World.of(play), placement.area, World.of(play).rules["place"]
    put_down(world, seat, placement)
    secret = {kind: count for kind, count in placement.units.items() if kind in world.data.secret_kinds}
    if public := {kind: count for kind, count in placement.units.items() if kind not in secret}:
        play.say(f"{world.name(seat)} places {world.describe(public)} in {area}.", rule)
    if secret:
        play.say(
            f"{world.name(seat)} places {world.describe(secret)} in secret.", world.rules["secret"], "minor"
        )
        play.tell(seat, f"Your {world.describe(secret)} is in {area}.", world.rules["secret"])


class FirstPlacement(Step, tag="FirstPlacement"):
    """A `place` that was typed during the moves, kept until the aircraft have landed."""

    area: str
    units: dict[str, int]

    def run(self, play: AreaPlay) -> None:
        power = play.state.mover
        place_units(play, power, allot(World.of(play), power, self.area, self.units))


def _placement(view: AreaView, args: Args) -> Placement:
    world, seat = World.of(view), view.seat
    placement = allot(world, seat, args["area"], args["units"])
    if awaited := awaited_carrier(world, seat):
        put_down(trial := sandbox(world), seat, placement)
        if len(doomed(trial, seat, sailing=False)) > len(doomed(world, seat, sailing=False)):
            reason = f"Aircraft are waiting for a deck in {awaited.area}."
            nearest = f"place {world.describe(awaited.units)} in {awaited.area}"
            raise OrderError(reason, world.rules["landing"], nearest)
    return placement


def _end_moves_and_place(play: AreaPlay, seat: str, placement: Placement) -> None:
    play.end_step()
    play.push_before(Placing, FirstPlacement(placement.area, dict(placement.units)))


def _unplaced(view: AreaView, args: Args) -> str:
    world = World.of(view)
    waiting = world.describe(world.nation(view.seat).bought)
    return f"You have not placed {waiting}. They wait until your next turn."


def _end_placing(play: AreaPlay, seat: str, args: Args) -> None:
    world = World.of(play)
    while awaited := awaited_carrier(world, seat):
        place_units(play, seat, awaited)
        world.forget()
    if waiting := world.describe(world.nation(seat).bought):
        told = f"{world.name(seat)} has not placed {waiting}. They wait until its next turn."
        play.say(told, world.rules["place"], "minor")
    play.end_step()


def place_orders(
    rules: dict[str, str],
    bar: Callable[[World, str, Mapping[str, int], str], OrderError | None] = bar_to_placing,
) -> tuple[AreaOrder, ...]:
    place = Order(
        verb="place",
        aliases=_PLACING_WORDS,
        phrasing=_as_placing,
        label="Place",
        help="Place new units. Ships named with a land area go to its home sea zone.",
        rule=rules["place"],
        step=Placing,
        slots=(
            replace(
                units_slot("Place which units?", _waiting, "{} to place", _not_waiting),
                in_all=lambda *_: True,
            ),
            replace(site_slot("Where?", bar, "in", _own_shores), trusted=True),
        ),
        resolve=_placement,
        apply=place_units,
        weight=12,
    )
    early = replace(
        place, step=OtherMoves, check=check_landings, apply=_end_moves_and_place, weight=0, listed=False
    )
    return place, early


def end_placing(rules: dict[str, str]) -> AreaOrder:
    return Order(
        verb="done",
        label="End the turn",
        help="End your turn, keeping the unplaced units for the next.",
        rule=rules["place"],
        step=Placing,
        warning=_unplaced,
        apply=_end_placing,
    )
