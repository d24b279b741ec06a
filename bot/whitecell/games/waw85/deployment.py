"""W85-17.7 and 18: changing the ready set-up, and hiding mines."""

from collections.abc import Sequence

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.waw85.concepts.counters import ENEMY, TITLES, Side
from whitecell.games.waw85.field import Fault, Field, refuse
from whitecell.games.waw85.movement.passengers import ride_fault
from whitecell.games.waw85.prompts import Ready, prompt
from whitecell.games.waw85.series_rules.mines import hiding_fault
from whitecell.games.waw85.slots import hex_options, hex_slot, hexes_of, unit_slot
from whitecell.games.waw85.state import Play, SeatView
from whitecell.kits.hexes.grid import Hex

RULE = "W85-17.7"
DEFENDER_DEPTH, ATTACKER_DEPTH, OBJECTIVE_RADIUS = 12, 6, 3


def zone(field: Field, side: Side) -> list[Hex]:
    data, atlas = field.data, field.atlas
    if not data.generated:
        return atlas.near_edge(data.home(side), data.setup[side].depth if side in data.setup else 99)
    if side == field.state.attacker:
        return atlas.near_edge(data.home(side), ATTACKER_DEPTH)
    goals = [hex_ for objective in field.state.objectives.values() for hex_ in objective.hexes]
    around = [near for hex_ in goals for near in atlas.grid.within(hex_, OBJECTIVE_RADIUS)]
    return list(dict.fromkeys([*atlas.near_edge(data.home(side), DEFENDER_DEPTH), *around]))


def mine_sites(field: Field, side: Side) -> list[Hex]:
    """Where a ready set-up may hide its mines: the scenario's sites, or open ground before the objectives."""
    plan, atlas, home = field.data.setup.get(side), field.atlas, field.data.home(side)
    goals = [each.hexes[0] for each in field.state.objectives.values()]
    near = [
        hex_
        for goal in goals
        for hex_ in atlas.grid.within(goal, 3)
        if atlas.depth(hex_, home) > atlas.depth(goal, home)
    ]
    allowed = set(zone(field, side))
    sites = dict.fromkeys(
        (plan and plan.mine_sites) or [hex_ for hex_ in near if hex_ in allowed] or sorted(allowed)
    )
    return [hex_ for hex_ in sites if not hiding_fault(field, hex_) and hex_ not in field.state.mines]


def hide_mines(play: Play, side: Side, count: int) -> None:
    mines = play.state.secrets[side].mines
    sites = [hex_ for hex_ in mine_sites(Field(play), side) if hex_ not in mines]
    mines += [play.dice.draw(sites, side, "a hidden minefield") for _ in range(min(count, len(sites)))]
    play.state.hidden_mines[side] = len(mines)


class Deploy(Step, tag="Deploy"):
    side: Side

    def run(self, play: Play) -> None:
        hide_mines(play, self.side, play.data.setup[self.side].mines)
        if not play.data.options.ready_setup:
            own = set(zone(Field(play), self.side))
            play.push(SetUp(self.side, [hex_ for hex_ in play.state.positions if hex_ in own]))


class SetUp(Ready, tag="SetUp"):
    positions: list[Hex]
    """The improved positions that are this side's to move."""

    def prompt(self, view: SeatView) -> Prompt:
        return prompt(view, "setup", "Your forces stand in a ready set-up. Accept it, or change it first.")

    def decline(self, play: Play) -> None:
        play.say(f"{TITLES[self.side]} has set up.", RULE)


def stand_fault(field: Field, name: str, hex_: Hex) -> Fault | None:
    unit = field.units[name]
    if field.at(hex_, ENEMY[unit.side]) or hex_ in field.state.fires or field.ground(hex_).water:
        return f"{hex_} is water, on fire or the enemy's.", RULE
    if unit.mode == "landed" and not field.ground(hex_).landing:
        return f"{name} cannot land in {field.terrain(hex_)}.", "W85-9.7.4"
    return (
        (f"{hex_} has no room for {name}.", "W85-9.2") if field.room(hex_, unit.side, (name,)) < 1 else None
    )


def _zone_fault(field: Field, side: Side, hex_: Hex) -> Fault | None:
    return None if hex_ in zone(field, side) else (f"{hex_} is outside your set-up zone.", RULE)


def _on_map_fault(field: Field, args: Args, name: str) -> Fault | None:
    return None if field.units[name].hex else (f"{name} starts off the map.", RULE)


def _stands(field: Field, args: Args) -> list[Hex]:
    name = args["unit"]
    return [hex_ for hex_ in zone(field, field.units[name].side) if not stand_fault(field, name, hex_)]


def _check_place(view: SeatView, args: Args) -> None:
    field = Field(view)
    refuse(
        _zone_fault(field, view.current(SetUp).side, args["hex"])
        or stand_fault(field, args["unit"], args["hex"])
    )


def _place(play: Play, seat: str, args: Args) -> None:
    play.state.units[args["unit"]].carrier = None
    Field(play).relocate(args["unit"], args["hex"])
    play.say(f"{args['unit']} sets up in {args['hex']}.", RULE, "minor")


def _mount_fault(field: Field, args: Args, name: str) -> Fault | None:
    if field.units[name].formation != field.units[args["unit"]].formation:
        return f"{name} is in another formation.", RULE
    return ride_fault(field, args["unit"], name)


def _can_mount(field: Field, name: str) -> bool:
    return any(
        not _mount_fault(field, {"unit": name}, other) for other in field.members(field.units[name].formation)
    )


def _mount(play: Play, seat: str, args: Args) -> None:
    unit = play.state.units[args["unit"]]
    unit.carrier, unit.hex = args["transport"], play.state.units[args["transport"]].hex
    play.say(f"{args['unit']} starts in {unit.carrier}.", RULE, "minor")


def _markers(source: SeatView | Play, verb: str) -> list[Hex]:
    step = source.current(SetUp)
    return source.state.secrets[step.side].mines if verb == "mine" else step.positions


def _marker_fault(view: SeatView, verb: str, hex_: Hex) -> Fault | None:
    field = Field(view)
    if hex_ in _markers(view, "mine") or hex_ in field.state.positions:
        return f"{hex_} has a hidden minefield or an improved position already.", "W85-16.2.1"
    if verb == "mine":
        return hiding_fault(field, hex_)
    return (f"{hex_} is open water.", "W85-16.1") if field.ground(hex_).water else None


def _shift_order(verb: str, what: str, rule: str) -> Order:
    def hexes(view: SeatView, args: Args) -> Sequence[Hex]:
        return [
            hex_
            for hex_ in zone(Field(view), view.current(SetUp).side)
            if not _marker_fault(view, verb, hex_)
        ]

    def check(view: SeatView, args: Args) -> None:
        if args["marker"] not in _markers(view, verb):
            raise OrderError(f"You have no {what} in {args['marker']}.", rule)
        refuse(
            _zone_fault(Field(view), view.current(SetUp).side, args["hex"])
            or _marker_fault(view, verb, args["hex"])
        )

    def apply(play: Play, seat: str, args: Args) -> None:
        for markers in (_markers(play, verb), *([play.state.positions] if verb == "dig" else [])):
            markers[markers.index(args["marker"])] = args["hex"]
        play.tell(seat, f"Your {what} moves from {args['marker']} to {args['hex']}.", rule)

    return Order(
        verb=verb,
        label=f"Move {'a' if verb == 'mine' else 'an'} {what}",
        help=f"Put one {what} elsewhere in your zone.",
        rule=rule,
        step=SetUp,
        slots=(
            hex_slot(
                "marker",
                f"Which {what}?",
                lambda view, args: hex_options(Field(view), _markers(view, verb)),
            ),
            hex_slot(
                "hex",
                "To which hex?",
                word="to",
                options=lambda view, args: hex_options(Field(view), hexes(view, args)),
            ),
        ),
        check=check,
        apply=apply,
    )


ORDERS = (
    Order(
        verb="place",
        label="Place a unit",
        help="Set a unit up elsewhere in your zone. A rider gets out.",
        rule=RULE,
        step=SetUp,
        slots=(
            unit_slot("unit", "Place which unit?", _on_map_fault),
            hex_slot("hex", "In which hex?", hexes_of(_stands)),
        ),
        check=_check_place,
        apply=_place,
    ),
    Order(
        verb="mount",
        label="Start a unit loaded",
        help="Put troops or a towed gun in a transport of their formation.",
        rule=RULE,
        step=SetUp,
        slots=(
            unit_slot("unit", "Which unit rides?", lambda field, args, name: None, _can_mount),
            unit_slot("transport", "On which transport?", _mount_fault, word="on"),
        ),
        apply=_mount,
        weight=0.5,
    ),
    _shift_order("mine", "hidden minefield", "W85-16.2.1"),
    _shift_order("dig", "improved position", "W85-16.1"),
)
