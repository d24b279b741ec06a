"""The air phase: both sides place their missions, interceptors meet, and the bombers that are left strike."""

from collections.abc import Sequence
from functools import partial

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option, Pick, Slot
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import ENEMY, SEATS, SIDES, Side
from whitecell.games.east_west.prompts import Asked, prompt, where
from whitecell.games.east_west.slots import contents, hex_options, hex_slot
from whitecell.games.east_west.state import Duty, Mission, Play, SeatView, State
from whitecell.games.east_west.strikes import effects
from whitecell.games.east_west.strikes.air_groups import (
    AirGroup,
    air_groups,
    at_base,
    idle_groups,
    radius,
    range_of,
)
from whitecell.games.east_west.strikes.flak import Flak, flak_on
from whitecell.kits.hexes.grid import Hex


class FlyMissions(Asked, tag="FlyMissions"):
    maps: list[str]

    def idle(self, field: Field, duty: Duty) -> list[AirGroup]:
        return idle_groups(field, self.side, duty, self.maps)

    def prompt(self, view: SeatView) -> Prompt:
        field = Field(view)
        bombers, interceptors = len(self.idle(field, "bomber")), len(self.idle(field, "interceptor"))
        raids = [hex_ for hex_ in raided(field, ENEMY[self.side]) if field.atlas.map_of[hex_] in self.maps]
        maps = where(view.data, self.maps)
        text = f"Air missions{maps}: {bombers} can bomb and {interceptors} can intercept."
        warning = f" Enemy bombers are over {names.listing([field.atlas.label(hex_) for hex_ in raids])}."
        return prompt(view, "air", text + warning * bool(raids))


def over(state: State, side: Side, duty: Duty, hex_: Hex) -> list[Mission]:
    return [
        each
        for each in state.missions
        if (each.side, each.duty, each.target) == (side, duty, hex_) and not each.spent
    ]


def raided(field: Field, side: Side) -> list[Hex]:
    missions = field.state.missions
    return list(
        dict.fromkeys(each.target for each in missions if each.side == side and each.duty == "bomber")
    )


def patrolling(field: Field, side: Side, hex_: Hex) -> int:
    """The interceptors in a hex: those sent there, and one that has not left its base."""
    return len(over(field.state, side, "interceptor", hex_)) + len(at_base(field, side, "interceptor", hex_))


class AirBattle(Step, tag="AirBattle"):
    def run(self, play: Play) -> None:
        play.push(*(Flak(side) for side in SIDES if play.data.options.flak), Bombing())


class Bombing(Step, tag="Bombing"):
    def run(self, play: Play) -> None:
        field, state = Field(play), play.state
        for hex_ in dict.fromkeys(each.target for each in state.missions if each.duty != "missile"):
            for side in SIDES:
                _intercept(play, field, side, hex_)
        effects.resolve(play, [each for each in state.missions if each.duty == "bomber" and not each.spent])


def _intercept(play: Play, field: Field, side: Side, hex_: Hex) -> None:
    """EW-17: interceptors pair off, and each one left over stops a bomber: NBC carriers first, and last
    those that stayed at their base."""
    raiders = sorted(over(play.state, side, "bomber", hex_), key=lambda mission: not mission.nbc)
    home = [Mission(side, group.name, "bomber", hex_) for group in at_base(field, side, "bomber", hex_)]
    escorts, defenders = (patrolling(field, each, hex_) for each in (side, ENEMY[side]))
    if not (defenders and (raiders or home)):
        return
    spare = max(0, defenders - escorts)
    turned, pinned = raiders[:spare], home[: max(0, spare - len(raiders))]
    for mission in (*turned, *pinned):
        mission.spent = True
    play.state.missions += pinned
    fates = [
        f"bombers from {names.listing([each.source for each in stopped])} {fate}"
        for stopped, fate in ((turned, "turn back"), (pinned, "can give no support this turn"))
        if stopped
    ]
    fate = "; ".join(fates) or ("all get through" if raiders else "the base is kept open")
    meeting = f"{names.counted(defenders, 'interceptor')} against {names.counted(escorts, 'escort')}"
    play.say(f"Over {field.atlas.label(hex_)}, {meeting}: {fate}.", "EW-17")


def _reaching(view: SeatView, duty: Duty, hex_: Hex) -> list[AirGroup]:
    field, step = Field(view), view.current(FlyMissions)
    if field.atlas.map_of[hex_] not in step.maps:
        return []
    return [group for group in step.idle(field, duty) if hex_ in radius(field, group)]


def _targets(duty: Duty, view: SeatView, args: Args) -> list[Option]:
    """Interceptors are offered the raids first, and then whatever could be raided."""
    field, step = Field(view), view.current(FlyMissions)
    reach = [radius(field, group) for group in step.idle(field, duty)]

    def reachable(hexes: Sequence[Hex]) -> list[Hex]:
        return [
            hex_
            for hex_ in hexes
            if field.atlas.map_of[hex_] in step.maps and any(hex_ in each for each in reach)
        ]

    if duty == "bomber":
        return hex_options(field, reachable(effects.all_targets(field, step.side)))
    raids = {
        hex_: f"{side.title()} bombers here" for side in SIDES for hex_ in reachable(raided(field, side))
    }
    bases = (gate.hex for gate in field.atlas.gates.values() if gate.air and gate.side != step.side)
    quiet = {*effects.all_targets(field, "west"), *effects.all_targets(field, "east"), *bases} - set(raids)
    noted = hex_options(field, raids, lambda hex_: f"{raids[hex_]}; {contents(field, hex_)}")
    return noted + hex_options(field, reachable(list(quiet)))


def _sources(duty: Duty, view: SeatView, args: Args) -> list[Option]:
    return [
        Option(group.name, group.name, f"from {group.base}" if group.base else "VSTOL", location=group.base)
        for group in _reaching(view, duty, args["target"])
    ]


def _all_sources(view: SeatView) -> list[Option]:
    flying = (name for name in view.state.units if view.data.kinds[name].role in ("airfield", "vstol"))
    return [
        Option(name)
        for name in (*flying, *(name for name, gate in view.data.atlas.gates.items() if gate.air))
    ]


def _why_not(duty: Duty, view: SeatView, args: Args, name: str) -> OrderError:
    field, step, target = Field(view), view.current(FlyMissions), args["target"]
    place = field.atlas.label(target)
    if name not in [group.name for group in air_groups(field, step.side, duty)]:
        return OrderError(f"You have no {duty}s at {name}.", "EW-42")
    group = next((each for each in step.idle(field, duty) if each.name == name), None)
    if not group or field.atlas.map_of[target] not in step.maps:
        return OrderError(
            f"The {duty}s of {name} have flown this turn, or are not to be placed now.", "EW-16"
        )
    if not group.base:
        depth = field.data.air.vstol_depth
        return OrderError(
            f"{name} has no clear route to {place} within {depth} hexes of the border.", "EW-20"
        )
    far, most = field.atlas.distance(group.base, target), range_of(field, group)
    if far > most:
        return OrderError(f"{place} is {far} hexes from {name}, and the {duty}s' range is {most}.", "EW-16")
    return OrderError(
        f"Every route of {most} hexes from {name} to {place} crosses an enemy ground unit.", "EW-16"
    )


def _mission(duty: Duty, view: SeatView, args: Args) -> Mission:
    return Mission(SEATS[view.seat], args["base"], duty, args["target"], bool(args.get("nbc")))


def still_to_come(view: SeatView, field: Field, side: Side, hex_: Hex) -> int:
    """The interceptors that a side has yet to place, and that could reach a hex."""
    turns = (step for step in view.stack if isinstance(step, FlyMissions) and step.side == side)
    step = next((step for step in turns if field.atlas.map_of[hex_] in step.maps), None)
    idle, home = step.idle(field, "interceptor") if step else [], at_base(field, side, "interceptor", hex_)
    return sum(hex_ in radius(field, group) for group in idle if group not in home)


def _bombing_forecast(view: SeatView, field: Field, mission: Mission, launchers: int) -> list[str]:
    """EW-17, EW-O3: against every interceptor and launcher that the enemy could bring to bear."""
    state, enemy, hex_ = view.state, ENEMY[mission.side], mission.target
    coming = still_to_come(view, field, enemy, hex_)
    defenders = patrolling(field, enemy, hex_) + coming
    escorts = patrolling(field, mission.side, hex_)
    stopped_first = sum(each.nbc or not mission.nbc for each in over(state, mission.side, "bomber", hex_))
    lacking = defenders - escorts - stopped_first
    flak_misses = (view.data.air.flak_hits_on[effects.band_for(field, mission)] - 1) / 6
    lines = [effects.preview(field, mission, 0 if lacking > 0 else flak_misses**launchers)]
    if coming:
        lines.append(
            f"Counting {names.counted(coming, 'interceptor')} that {enemy.title()} could still send."
        )
    if lacking > 0:
        lines.append(f"It takes {names.counted(lacking, 'more escort')} to be sure of getting past (EW-17).")
    return lines


def _preview(view: SeatView, mission: Mission) -> str:
    field, hex_ = Field(view), mission.target
    launchers = flak_on(field, mission) if view.data.options.flak else []
    lines = _bombing_forecast(view, field, mission, len(launchers)) if mission.duty == "bomber" else []
    for side in (mission.side, ENEMY[mission.side]):
        bombers = (*over(view.state, side, "bomber", hex_), *at_base(field, side, "bomber", hex_))
        there = [
            names.counted(patrolling(field, side, hex_), "interceptor"),
            names.counted(len(bombers), "bomber"),
        ]
        lines.append(f"{side.title()} has {names.listing(there)} there so far.")
    if launchers:
        lines.append(f"The route passes {names.listing(launchers)} (EW-O3).")
    return "\n".join(lines)


def _fly(play: Play, seat: str, mission: Mission) -> None:
    text = f"{mission.duty.title()}s from {mission.source} fly to {play.data.atlas.label(mission.target)}"
    effects.declare(play, Field(play), mission, text, "EW-16")


def _unused(view: SeatView, args: Args) -> str | None:
    field, step = Field(view), view.current(FlyMissions)
    bombers, interceptors = step.idle(field, "bomber"), step.idle(field, "interceptor")
    lists = {
        "Staying for ground support (EW-19)": [group.name for group in bombers if group.base],
        "Interceptors not flown": [group.name for group in interceptors if not group.vstol],
        "VSTOL not flown": [group.name for group in bombers if not group.base],
    }
    return "\n".join(f"{title}: {names.listing(found)}." for title, found in lists.items() if found) or None


def _finish(play: Play, seat: str, args: Args) -> None:
    play.say(f"{seat.title()} has placed its aircraft.", "EW-16", "minor")
    play.end_step()


def _slots(duty: Duty) -> tuple[Slot[SeatView], ...]:
    return (
        hex_slot("target", f"Send {duty}s to which hex?", partial(_targets, duty)),
        Pick(
            name="base",
            word="from",
            ask="From where?",
            kind="unit",
            options=partial(_sources, duty),
            known=_all_sources,
            why_not=partial(_why_not, duty),
            implied_if_only=True,
        ),
    )


ORDERS = (
    Order(
        verb="bomb",
        label="Bomb",
        help="Send fighter-bombers or a VSTOL against a hex.",
        rule="EW-18",
        step=FlyMissions,
        slots=(*_slots("bomber"), effects.NBC),
        resolve=partial(_mission, "bomber"),
        check=lambda view, mission: effects.check_target(Field(view), mission),
        preview=_preview,
        confirm=True,
        apply=_fly,
        weight=1.5,
    ),
    Order(
        verb="intercept",
        aliases=("escort", "patrol"),
        label="Intercept or escort",
        help="Send interceptors or a VSTOL to a hex, to stop enemy bombers there or to cover your own.",
        rule="EW-17",
        step=FlyMissions,
        slots=_slots("interceptor"),
        resolve=partial(_mission, "interceptor"),
        preview=_preview,
        apply=_fly,
    ),
    Order(
        verb="done",
        label="Finish air missions",
        help="End your part of the air phase. Fighter-bombers left at home give ground support.",
        rule="EW-16",
        step=FlyMissions,
        preview=_unused,
        confirm=True,
        apply=_finish,
    ),
)
