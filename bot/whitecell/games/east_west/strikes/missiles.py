"""Missiles: the fixed bases' phase, and the launch order that mobile launchers share with it."""

from collections.abc import Sequence

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option, Pick
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import SEATS, Side
from whitecell.games.east_west.prompts import Asked, prompt, where
from whitecell.games.east_west.slots import contents, hex_options, hex_slot, unit_fields
from whitecell.games.east_west.state import Mission, Play, SeatView, State
from whitecell.games.east_west.strikes import effects
from whitecell.games.east_west.turn.stages import Operations
from whitecell.kits.hexes.grid import Hex


def has_flown(state: State, name: str) -> bool:
    return any(mission.source == name for mission in state.missions)


def in_range(field: Field, name: str, targets: Sequence[Hex]) -> list[Hex]:
    start, most = field.hex(name), field.kinds[name].range
    return [hex_ for hex_ in targets if field.atlas.distance(start, hex_) <= most]


def loaded_bases(field: Field, side: Side, maps: Sequence[str]) -> list[str]:
    bases = (name for name in field.on_map(side, maps) if field.kinds[name].role == "missile base")
    return [name for name in bases if not has_flown(field.state, name)]


def deck_aircraft(field: Field, side: Side, maps: Sequence[str]) -> list[str]:
    afloat = set(field.on_map(side, maps))
    aboard = (name for name in field.units if field.data.units[name].aboard in afloat)
    return [
        name for name in aboard if field.units[name].status != "lost" and not has_flown(field.state, name)
    ]


class AimMissiles(Asked, tag="AimMissiles"):
    maps: list[str]

    def prompt(self, view: SeatView) -> Prompt:
        bases = names.listing(loaded_bases(Field(view), self.side, self.maps)) or "none"
        line = effects.line_for(view.state, self.side)
        maps = where(view.data, self.maps)
        codes = "" if line == "even" else f" The broken codes make your chances {line}."
        text = f"Aim your missile bases{maps}.{codes} Still to aim: {bases}."
        return prompt(view, "missiles", text)


def aimed(state: State) -> list[Mission]:
    return [each for each in state.missions if each.duty == "missile" and not each.spent]


def land_missiles(play: Play) -> None:
    if missions := aimed(play.state):
        effects.resolve(play, missions)


def fire_launchers(play: Play) -> None:
    """No launcher on their maps can wait to see how these do."""
    play.current(Operations).stages |= dict.fromkeys(_aimed_on(play), "combat")
    land_missiles(play)


class MissilesLand(Step, tag="MissilesLand"):
    def run(self, play: Play) -> None:
        land_missiles(play)


def launch_fault(field: Field, view: SeatView, args: Args, name: str) -> tuple[str, str] | None:
    assert isinstance(view.step, AimMissiles | Operations)
    return _fault_in(field, view.step, name)


def _fault_in(field: Field, step: AimMissiles | Operations, name: str) -> tuple[str, str] | None:
    unit, mobile = field.units[name], isinstance(step, Operations)
    rule = "EW-35" if mobile else "EW-11"
    if field.kinds[name].role != ("launcher" if mobile else "missile base"):
        return f"is not a {'mobile launcher' if mobile else 'fixed missile base'}", rule
    if not unit.hex or field.atlas.map_of[unit.hex] not in step.maps:
        return "is not on a map that you are playing now", rule
    if has_flown(field.state, name):
        return "has fired this turn", rule
    if isinstance(step, Operations) and unit.moved:
        return "has moved this turn", rule
    if isinstance(step, Operations) and step.stage(field.atlas.map_of[unit.hex]) == "combat":
        return "cannot fire once the launches are rolled or the attacks have begun", rule
    return None


def _targets(view: SeatView, args: Args) -> list[Option]:
    field, side = Field(view), SEATS[view.seat]
    hexes = in_range(field, args["launcher"], effects.all_targets(field, side))
    return hex_options(field, hexes, lambda hex_: contents(field, hex_))


def _mission(view: SeatView, args: Args) -> Mission:
    field, name, target = Field(view), args["launcher"], args["target"]
    if not in_range(field, name, [target]):
        far = field.atlas.distance(field.hex(name), target)
        away = f"{far} hexes away" if target in field.atlas.grid(field.hex(name)) else "on another map"
        raise OrderError(
            f"{field.atlas.label(target)} is {away}, and {name}'s range is {field.kinds[name].range}."
        )
    mission = Mission(field.sides[name], name, "missile", target, bool(args["nbc"]))
    effects.check_target(field, mission)
    return mission


def _aim(play: Play, seat: str, mission: Mission) -> None:
    text = f"{mission.source} aims at {play.data.atlas.label(mission.target)}"
    effects.declare(play, Field(play), mission, text, "EW-11")


def _launch(play: Play, seat: str, mission: Mission) -> None:
    """EW-35: as with the bases, every target is named before any is rolled for."""
    field, step = Field(play), play.current(Operations)
    step.stages[field.atlas.map_of[mission.target]] = "launch"
    text = f"{mission.source} aims at {field.atlas.label(mission.target)}"
    effects.declare(play, field, mission, text, "EW-35")
    targets = effects.all_targets(field, step.side)
    loaded = (name for name in field.on_map(step.side, _aimed_on(play)) if not _fault_in(field, step, name))
    if not any(in_range(field, name, targets) for name in loaded):
        fire_launchers(play)


def _aimed_on(play: Play) -> list[str]:
    return [play.data.atlas.map_of[mission.target] for mission in aimed(play.state)]


def _launch_preview(view: SeatView, mission: Mission) -> str:
    return effects.preview(Field(view), mission) + "\nAiming ends your movement on this map."


def _guard_fault(field: Field, view: SeatView, args: Args, name: str) -> tuple[str, str] | None:
    step = view.current(AimMissiles)
    return (
        None
        if name in deck_aircraft(field, step.side, step.maps)
        else ("is not waiting on a carrier", "EW-O2")
    )


def _guard(play: Play, seat: str, args: Args) -> None:
    field, name = Field(play), args["aircraft"]
    carrier = play.data.units[name].aboard or ""
    mission = Mission(SEATS[seat], name, "interceptor", field.hex(carrier))
    effects.declare(play, field, mission, f"{name} patrols over {carrier}", "EW-O2")


def _unused(view: SeatView, args: Args) -> str | None:
    step = view.current(AimMissiles)
    bases = loaded_bases(Field(view), step.side, step.maps)
    return f"Not aimed: {names.listing(bases)}." if bases else None


def _finish(play: Play, seat: str, args: Args) -> None:
    play.say(f"{seat.title()} has aimed its missiles.", "EW-11", "minor")
    play.end_step()


SLOTS = (
    Pick(name="launcher", ask="Fire missiles from where?", **unit_fields(launch_fault)),
    hex_slot("target", "At what?", _targets, word="at"),
    effects.NBC,
)
ORDERS = (
    Order(
        verb="missile",
        aliases=("fire", "launch"),
        label="Aim a base",
        help="Give a fixed missile base its target. All are rolled when both sides have aimed.",
        rule="EW-11",
        step=AimMissiles,
        slots=SLOTS,
        resolve=_mission,
        preview=lambda view, mission: effects.preview(Field(view), mission),
        confirm=True,
        apply=_aim,
        weight=3,
    ),
    Order(
        verb="missile",
        aliases=("fire", "launch"),
        label="Aim a launcher",
        help="Aim a mobile launcher that has not moved. This ends movement on its map. All fire together.",
        rule="EW-35",
        step=Operations,
        slots=SLOTS,
        resolve=_mission,
        preview=_launch_preview,
        confirm=True,
        apply=_launch,
        weight=0.5,
    ),
    Order(
        verb="fire",
        label="Fire the launchers",
        help="Roll for the launchers that have aimed. The others on their map do not fire this turn.",
        rule="EW-35",
        step=Operations,
        when=lambda view: bool(aimed(view.state)),
        apply=lambda play, seat, args: fire_launchers(play),
    ),
    Order(
        verb="guard",
        label="Guard the carrier",
        help="Put one of the carrier's aircraft on patrol, where it stops one missile hit.",
        rule="EW-O2",
        step=AimMissiles,
        when=lambda view: view.data.options.carrier,
        slots=(Pick(name="aircraft", ask="Which aircraft guards the carrier?", **unit_fields(_guard_fault)),),
        apply=_guard,
    ),
    Order(
        verb="done",
        label="Finish aiming",
        help="End your part of the missile phase.",
        rule="EW-11",
        step=AimMissiles,
        warning=_unused,
        apply=_finish,
    ),
)
