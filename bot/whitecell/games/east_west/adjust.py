"""What a moderator can set, and how the match carries on afterwards."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from types import SimpleNamespace

from msgspec import structs

from whitecell.engine.errors import OrderError
from whitecell.engine.game import Bidding
from whitecell.engine.rules.adjustables import (
    Adjustable,
    Adjustables,
    Aliases,
    Branch,
    attribute,
    switch,
    yes_no,
)
from whitecell.games.east_west import victory
from whitecell.games.east_west.combat.damage import KeepAirGroup, eliminate
from whitecell.games.east_west.combat.retreat import Retreat
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import ENEMY, SEATS, SIDES, Side
from whitecell.games.east_west.movement.paths import check_ground, check_room
from whitecell.games.east_west.preparation.ciphers import CODES
from whitecell.games.east_west.preparation.codes import CODE_ALIASES
from whitecell.games.east_west.preparation.transport import (
    TakeLosses,
    allocations,
    convoy,
    is_contested,
    shown,
)
from whitecell.games.east_west.state import CODE_KINDS, Code, CodeKind, Duty, Play, Status
from whitecell.games.east_west.turn import restarts
from whitecell.kits.hexes.grid import Hex

POINTS = range(-99, 200)
STATUSES: tuple[Status, ...] = ("map", "reserve", "lost")
NOBODY = "none"
BIDDING = Bidding("political point", "political points", 20, "It has them from the start, on each map.")


def adjustables(play: Play) -> Adjustables:
    state, data = play.state, play.data
    points: dict[str, Adjustables] = {
        map_: {side: _points_adjustable(play, map_, side) for side in SIDES} for map_ in data.theatres
    }
    aliases = cache(partial(_hex_aliases, play))
    tree: dict[str, Adjustable | Adjustables | Callable[[], Adjustables]] = {
        "turn": replace(attribute(state, "turn", range(1, data.turns + 1)), for_names="mover"),
        "units": {name: partial(_unit_adjustables, play, name, aliases) for name in state.units},
        "places": lambda: Branch(
            {name: partial(_town_adjustables, play, hex_) for hex_, name in data.atlas.names.items()},
            {
                data.atlas.names[hex_]: (hex_, *others)
                for hex_, others in aliases().items()
                if hex_ in data.atlas.names
            },
        ),
        "codes": {
            side: Branch(
                {
                    kind: Adjustable(
                        state.codes[side][kind].digits,
                        CODES,
                        partial(_set_code, play, side, kind),
                        secret=True,
                    )
                    for kind in CODE_KINDS
                },
                CODE_ALIASES,
            )
            for side in SIDES
        },
        "contaminated": lambda: Branch(
            {hex_: switch(state.contaminated, hex_) for hex_ in data.atlas.terrain}, aliases()
        ),
        "points": points if len(points) > 1 else next(iter(points.values())),
    }
    if is_contested(data):
        tree["transport"] = lambda: {side: _transport(play, side) for side in SIDES}
    return Branch(tree | dict(restarts.adjustables(play)), {"turn": ("round",)})


def _transport(play: Play, side: Side) -> Adjustable:
    control, fresh = (
        play.state.control,
        SimpleNamespace(data=play.data, state=structs.replace(play.state, control={})),
    )
    shares = {shown(play.data, each): each for each in allocations(fresh, side)}
    return Adjustable(
        shown(play.data, control[side]) if side in control else NOBODY,
        list(shares),
        lambda text: control.update({side: shares[text]}),
    )


def _hex_aliases(play: Play) -> Aliases:
    """As in orders: a hex's number without its leading zero, its place's name, or a unit in it."""
    atlas = play.data.atlas
    aliases = {hex_: [hex_.lstrip("0")] for hex_ in atlas.terrain if hex_.startswith("0")}
    units = {name: unit.hex for name, unit in play.state.units.items() if unit.hex}
    for name, hex_ in {**atlas.hexes, **units}.items():
        aliases.setdefault(hex_, []).append(name)
    return aliases


def _points_adjustable(play: Play, map_: str, side: Side) -> Adjustable:
    now = victory.points(play, side, map_)

    def set_points(value: int) -> None:
        play.state.penalties[map_][side] += now - value

    return Adjustable(now, POINTS, set_points)


def _set_code(play: Play, side: Side, kind: CodeKind, digits: str) -> None:
    """The old replies would be false of the new code, so its search starts again."""
    play.state.codes[side][kind] = Code(digits, guessable=play.state.codes[side][kind].guessable)
    play.tell(side, f"Your {kind} code is now {digits}.", "EW-4")


def _unit_adjustables(play: Play, name: str, aliases: Callable[[], Aliases]) -> Adjustables:
    unit, turn = play.state.units[name], play.state.turn

    def set_reduced(reduced: bool) -> None:
        unit.reduced, unit.reduced_on, unit.grounded = reduced, 0, unit.grounded if reduced else None
        if unit.reduced and play.data.kinds[name].role == "airfield":
            play.push(KeepAirGroup(play.data.sides[name], name))

    def set_arrived(lately: bool) -> None:
        unit.since = turn if lately else 0

    found = {
        "hex": Adjustable(
            unit.hex or unit.status,
            list(play.data.atlas.terrain),
            partial(_put, play, name),
            aliases=aliases(),
            vacate=lambda: Field(play).lift(name, "reserve"),
        ),
        "status": Adjustable(unit.status, STATUSES, partial(_set_status, play, name)),
        "reduced": yes_no(unit.reduced, set_reduced),
        "moved": attribute(unit, "moved"),
        "attacked": attribute(unit, "attacked"),
        "weakened": attribute(unit, "weakened"),
        "retreated": attribute(unit, "retreated"),
        "reduced_in": attribute(unit, "reduced_on", range(play.data.turns + 1)),
        "arrived": yes_no(unit.since == turn, set_arrived),
    }
    if unit.reduced and play.data.kinds[name].role == "airfield":
        found["grounded"] = Adjustable(
            unit.grounded or NOBODY, ("bomber", "interceptor"), partial(_ground, play, name)
        )
    if play.data.routes and play.data.kinds[name].move:
        found["sailing"] = _sailing(play, name)
    return found


def _ground(play: Play, name: str, duty: Duty) -> None:
    play.state.units[name].grounded = duty
    play.drop(lambda step: step == KeepAirGroup(play.data.sides[name], name))


def _sailing(play: Play, name: str) -> Adjustable:
    unit, routes = play.state.units[name], play.data.routes
    legs = {
        f"{route}, {sector}": (route, leg)
        for route, each in routes.items()
        for leg, sector in enumerate(each.sectors)
    }

    def sail(leg: str) -> None:
        _call_off_battle(play, name, unit.hex)
        Field(play).lift(name, "transit")
        unit.route, unit.leg = legs[leg]

    now = next((text for text, leg in legs.items() if leg == (unit.route, unit.leg)), NOBODY)
    return Adjustable(now, list(legs), sail)


def _put(play: Play, name: str, hex_: Hex) -> None:
    """Also brings back a unit that was lost, or is still on its way."""
    field = Field(play)
    kind = field.kinds[name]
    if kind.role == "vstol":
        raise OrderError(f"{name} is kept off the map. Set its status to reserve or lost.", "EW-20")
    afloat = field.atlas.terrain[hex_] == "sea" and field.holder(hex_) != ENEMY[field.sides[name]]
    if kind.role == "carrier" and not afloat:
        raise OrderError(f"{name} needs a sea hex with no enemy in it.", "EW-O2")
    if not (afloat and (kind.marine or kind.role == "carrier")):
        check_ground(field, name, hex_)
    elif kind.marine and field.units[name].hex != hex_:
        check_room(field, hex_, 1)
    since = field.units[name].since
    field.put(name, hex_)
    # A correction is no move: the unit has been there all along.
    field.units[name].since = since
    _call_off_battle(play, name, hex_)


def _set_status(play: Play, name: str, status: Status) -> None:
    field, start = Field(play), play.data.units[name].at
    if status == "lost":
        _call_off_battle(play, name, field.units[name].hex)
        eliminate(field, name)
    elif status == "reserve":
        _call_off_battle(play, name, field.units[name].hex)
        field.lift(name, "reserve")
    elif not field.units[name].hex:
        if not start:
            raise OrderError(f"{name} has no set-up hex to go back to. Set units.{name}.hex instead.")
        _put(play, name, start)


def _call_off_battle(play: Play, name: str, hex_: Hex | None) -> None:
    """An attack that is waiting for air support cannot go on once its units have been changed."""
    battle, field = play.state.battle, Field(play)
    if battle and (name in battle.attackers or hex_ == battle.target or not field.at(battle.target)):
        for attacker in battle.attackers:
            field.units[attacker].attacked = False
        play.state.battle = None
        play.say("The attack is called off, and may be ordered again.")


def _town_adjustables(play: Play, hex_: Hex) -> Adjustables:
    state = play.state

    def set_marker(value: str) -> None:
        state.markers.pop(hex_, None)
        if value in SEATS:
            state.markers[hex_] = SEATS[value]

    return {
        "marker": Adjustable(state.markers.get(hex_, NOBODY), (*SIDES, NOBODY), set_marker),
        "hits": Adjustable(
            state.hits.get(hex_, 0),
            range(play.data.strikes.place_hits + 1),
            partial(state.hits.__setitem__, hex_),
        ),
    }


def review(play: Play) -> None:
    """Questions that were put about the old position are put afresh, or dropped."""
    field = Field(play)
    for step in play.stack:
        if isinstance(step, Retreat):
            step.asking = False
    play.drop(lambda step: isinstance(step, TakeLosses) and not convoy(play, step.side, step.sector))
    play.drop(lambda step: isinstance(step, Retreat) and not _near(field, step))
    gone = {
        name
        for name, unit in field.units.items()
        if unit.status == "lost" or not (unit.hex or field.kinds[name].role == "vstol")
    }
    play.state.missions = [each for each in play.state.missions if each.spent or each.source not in gone]


def _near(field: Field, step: Retreat) -> bool:
    hex_ = field.units[step.unit].hex
    return any(hex_ in field.atlas.neighbours[foe] for foe in step.foes)


def grant_bid(play: Play, side: str, amount: int) -> None:
    for penalties in play.state.penalties.values():
        penalties[SEATS[side]] -= amount
