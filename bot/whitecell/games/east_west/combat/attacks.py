"""The orders that end a player turn: attack, advance and `done`."""

from collections.abc import Mapping, Sequence

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option, Several
from whitecell.games.east_west.combat import battle as battles
from whitecell.games.east_west.combat import odds as combat_odds
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import ENEMY, SEATS
from whitecell.games.east_west.movement.orders import leave_neutrals, marching_fault
from whitecell.games.east_west.movement.partisans import partisans_in_hand
from whitecell.games.east_west.movement.reserves import reserve_fault, ways_in
from whitecell.games.east_west.prompts import where
from whitecell.games.east_west.slots import contents, flag, hex_options, hex_slot, unit_fields
from whitecell.games.east_west.state import Battle, Play, SeatView
from whitecell.games.east_west.strikes.missiles import aimed, fire_launchers, land_missiles, launch_fault
from whitecell.games.east_west.turn.stages import Operations, is_moving
from whitecell.kits.hexes.grid import Hex


def open_attacks(field: Field, step: Operations) -> dict[Hex, list[str]]:
    """Each hex that can be attacked, and all the units that could join in."""
    found = {
        hex_: combat_odds.attackers_of(field, hex_)
        for hex_ in field.stacks
        if field.holder(hex_) == ENEMY[step.side] and field.atlas.map_of[hex_] in step.maps
    }
    return {
        hex_: units
        for hex_, units in found.items()
        if units and combat_odds.column_for(field.data, *battles.full_totals(field, units, hex_))
    }


def _targets(view: SeatView, args: Args) -> list[Option]:
    field = Field(view)
    attacks = open_attacks(field, view.current(Operations))

    def note(hex_: Hex) -> str:
        attack, defence = battles.full_totals(field, attacks[hex_], hex_)
        return f"up to {attack} to {defence}; {contents(field, hex_)}"

    return hex_options(field, attacks, note)


def _attacking_fault(field: Field, view: SeatView, args: Args, name: str) -> tuple[str, str] | None:
    unit = field.units[name]
    if not (unit.hex and field.kinds[name].move):
        return "is not a ground unit on the map", "EW-36"
    if unit.attacked:
        dropped = unit.weakened and field.kinds[name].airborne
        return (
            ("cannot attack in the turn of its drop", "EW-31")
            if dropped
            else ("has attacked this turn", "EW-36")
        )
    return combat_odds.attack_fault(field, name, unit.hex, args["target"])


def _battle(view: SeatView, args: Args) -> Battle:
    field, target = Field(view), args["target"]
    place = field.atlas.label(target)
    if field.holder(target) != ENEMY[SEATS[view.seat]]:
        raise OrderError(f"There is no enemy at {place}.")
    if field.atlas.map_of[target] not in view.current(Operations).maps:
        raise OrderError(f"{place} is not on a map that you are playing now.", "EW-3")
    attackers = args["units"] or combat_odds.attackers_of(field, target)
    battle = Battle(SEATS[view.seat], target, attackers, bool(args["advance"]), {})
    if not battle.attackers:
        beside = (name for hex_ in field.atlas.neighbours[target] for name in field.troops(hex_))
        for name in beside:
            if field.sides[name] == view.seat and (fault := _attacking_fault(field, view, args, name)):
                raise OrderError(f"{name} {fault[0]}.", fault[1])
        raise OrderError(f"You have no unit next to {place}.")
    attack, defence = battles.full_totals(field, attackers, target)
    if not combat_odds.column_for(view.data, attack, defence):
        least = view.data.combat.columns[0].name
        helped = " with air support" * any(battles.supported(field, battle).support.values())
        raise OrderError(
            f"The attack on {place} is {attack} to {defence}{helped}, and it takes {least} at least."
        )
    return battle


def _preview(view: SeatView, declared: Battle) -> str:
    field = Field(view)
    battle = battles.supported(field, declared)
    odds = battles.battle_odds(field, battle)
    attack, defence = odds.totals
    column = combat_odds.column_for(view.data, attack, defence) or view.data.combat.columns[0]
    lines = [
        f"Attack {attack}: {combat_odds.sums(odds.attack)}",
        f"Defence {defence}: {combat_odds.sums(odds.defence)}",
        f"Odds {column.name}: {combat_odds.chances(column)}.",
    ]
    if any(battle.support.values()):
        lines.append("This supposes that each side gives all its air support.")
    if view.current(Operations).stage(field.atlas.map_of[battle.target]) == "move":
        lines.append("Attacking ends your movement and launches on this map.")
    if aimed(view.state):
        lines.append("The launchers that have aimed fire first.")
    return "\n".join(lines)


def _attack(play: Play, seat: str, battle: Battle) -> None:
    play.current(Operations).stages[play.data.atlas.map_of[battle.target]] = "combat"
    fire_launchers(play)
    if Field(play).holder(battle.target):
        battles.begin(play, battle)
    else:
        play.say(f"Nothing is left to attack at {play.data.atlas.label(battle.target)}.", "EW-35")
        play.halt("The missiles have emptied the hex that was to be attacked.")


def _advancing_fault(field: Field, view: SeatView, args: Args, name: str) -> tuple[str, str] | None:
    won = view.state.won
    if won and name in battles.advancers(field, won):
        return None
    if won and name in won.attackers and field.units[name].hex and battles.crosses_river(field, won, name):
        return "cannot advance across a river", "EW-45"
    return "is not free to advance", "EW-45"


def _advance_bounds(view: SeatView, args: Args) -> tuple[int, int]:
    assert view.state.won
    return 1, battles.most_advancing(Field(view), view.state.won)


def _check_advance(view: SeatView, args: Args) -> None:
    field, won = Field(view), view.state.won
    if won and sum(battles.crosses_river(field, won, name) for name in args["units"]) > 1:
        raise OrderError("Only one unit may advance across a river.", "EW-O13")


def _advance(play: Play, seat: str, args: Args) -> None:
    assert play.state.won
    battles.advance(play, Field(play), play.state.won, args["units"])


def _halt(play: Play, seat: str, args: Args) -> None:
    step = play.current(Operations)
    step.stages |= dict.fromkeys(step.moving, "launch")
    play.say(f"{seat.title()} has finished moving{where(play.data, step.maps)}.", "EW-36", "minor")


def _forgone(view: SeatView, maps: Sequence[str]) -> str | None:
    """What can no longer come this turn once movement ends on these maps."""
    field, step = Field(view), view.current(Operations)
    if not (ending := [map_ for map_ in step.moving if map_ in maps]):
        return None
    own = [name for name in field.units if field.sides[name] == step.side]
    hideouts = any(view.data.theatres[map_].partisans for map_ in ending)
    arriving = [
        name for name in own if any(field.atlas.map_of[hex_] in ending for hex_ in ways_in(field, view, name))
    ]
    return _listed(
        {
            "Reserves that could come in now": arriving,
            "Partisans not placed": partisans_in_hand(field, step.side) if hideouts else [],
        }
    )


def _unused(view: SeatView, args: Args) -> str | None:
    field, step = Field(view), view.current(Operations)
    own = [name for name in field.units if field.sides[name] == step.side]
    return _listed(
        {
            "Not moved": [name for name in own if not marching_fault(field, view, {}, name)],
            "Still in reserve": [name for name in own if step.moving and not reserve_fault(field, name)],
            "Launchers not fired": [name for name in own if not launch_fault(field, view, {}, name)],
            "Could advance": battles.advancers(field, view.state.won) if view.state.won else [],
            "Could be attacked": [field.atlas.label(hex_) for hex_ in open_attacks(field, step)],
        }
    )


def _listed(lists: Mapping[str, Sequence[str]]) -> str | None:
    return "\n".join(f"{title}: {names.listing(found)}." for title, found in lists.items() if found) or None


def _finish(play: Play, seat: str, args: Args) -> None:
    step = play.current(Operations)
    play.end_step()
    leave_neutrals(play, step.side, step.maps)
    land_missiles(play)
    play.state.won = None
    for unit in play.state.units.values():
        unit.retreated = False
    play.say(f"{seat.title()} ends its turn{where(play.data, step.maps)}.", "EW-3")


ORDERS = (
    Order(
        verb="attack",
        label="Attack",
        help="Attack a hex with some or all of the units beside it. End with “advance” to follow up a win.",
        rule="EW-36",
        step=Operations,
        slots=(
            hex_slot("target", "Attack which hex?", _targets),
            Several(
                name="units",
                word="with",
                ask="With which units?",
                without="With all of them",
                optional=True,
                **unit_fields(_attacking_fault),
            ),
            flag("advance", "Follow up a win?", "Advance if it is emptied", "The strongest attackers go in"),
        ),
        resolve=_battle,
        preview=_preview,
        warning=lambda view, battle: _forgone(view, [view.data.atlas.map_of[battle.target]]),
        confirm=True,
        apply=_attack,
        weight=1.5,
    ),
    Order(
        verb="advance",
        label="Advance",
        help="Move attackers into the hex that they have just emptied.",
        rule="EW-45",
        step=Operations,
        when=lambda view: view.state.won is not None,
        slots=(
            Several(
                name="units",
                ask="Which units advance?",
                bounds=_advance_bounds,
                **unit_fields(_advancing_fault),
            ),
        ),
        check=_check_advance,
        apply=_advance,
        weight=5,
    ),
    Order(
        verb="halt",
        label="Finish moving",
        help="End movement, and go on to launches and attacks.",
        rule="EW-36",
        step=Operations,
        when=is_moving,
        warning=lambda view, args: _forgone(view, view.current(Operations).maps),
        apply=_halt,
        weight=0.2,
    ),
    Order(
        verb="done",
        label="End the turn",
        help="End your movement and attacks.",
        rule="EW-3",
        step=Operations,
        preview=_unused,
        warning=lambda view, args: _forgone(view, view.current(Operations).maps),
        confirm=True,
        apply=_finish,
    ),
)
