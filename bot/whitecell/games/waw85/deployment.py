"""W85-17.7 and 18: changing the ready set-up: units, HQs, leaders, weapons, mines and positions."""

from collections.abc import Callable

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.locations import Cell
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option, Pick
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.waw85.cards.impulse import transfer
from whitecell.games.waw85.concepts.counters import ENEMY, TITLES, Side
from whitecell.games.waw85.field import Fault, Field, refuse
from whitecell.games.waw85.fire.weapons import equip, equip_fault
from whitecell.games.waw85.movement.passengers import ride_fault
from whitecell.games.waw85.prompts import Ready, prompt
from whitecell.games.waw85.series_rules.mines import hiding_fault, lay, lift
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
    mines: tuple[Hex, ...] = ()
    """The minefields that it has laid in the open."""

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


def _own_mines(source: SeatView | Play) -> list[Hex]:
    step = source.current(SetUp)
    return [*source.state.secrets[step.side].mines, *step.mines]


def _mine_fault(view: SeatView, marker: Hex, hex_: Hex, visible: bool) -> Fault | None:
    field = Field(view)
    if hex_ != marker and hex_ in _own_mines(view):
        return f"{hex_} has a minefield of yours already.", "W85-16.2.1"
    if not visible:
        return hiding_fault(field, hex_)
    return (f"{hex_} is open water.", "W85-16.2") if field.ground(hex_).water else None


def _check_mine(view: SeatView, args: Args) -> None:
    if args["marker"] not in _own_mines(view):
        raise OrderError(f"You have no minefield to move in {args['marker']}.", "W85-16.2.1")
    refuse(
        _zone_fault(Field(view), view.current(SetUp).side, args["hex"])
        or _mine_fault(view, args["marker"], args["hex"], bool(args["visible"]))
    )


def _move_mine(play: Play, seat: str, args: Args) -> None:
    step, start, hex_ = play.current(SetUp), args["marker"], args["hex"]
    hidden = play.state.secrets[step.side].mines
    if start in step.mines:
        step.mines = tuple(each for each in step.mines if each != start)
        lift(play, start, step.side)
        play.say(f"{TITLES[step.side]} takes up its minefield in {start}.", "W85-16.2")
    else:
        hidden.remove(start)
    if args["visible"]:
        step.mines += (hex_,)
        lay(play, hex_, step.side)
        play.say(f"{TITLES[step.side]} lays a minefield in {hex_}.", "W85-16.2")
    else:
        hidden.append(hex_)
        play.tell(seat, f"Your minefield from {start} is now hidden in {hex_}.", "W85-16.2.1")
    play.state.hidden_mines[step.side] = len(hidden)


def _dig_fault(view: SeatView, hex_: Hex) -> Fault | None:
    if hex_ in view.state.secrets[view.seat].mines or hex_ in view.state.positions:
        return f"{hex_} has a hidden minefield or an improved position already.", "W85-16.2.1"
    return (f"{hex_} is open water.", "W85-16.1") if Field(view).ground(hex_).water else None


def _check_dig(view: SeatView, args: Args) -> None:
    step = view.current(SetUp)
    if args["marker"] not in step.positions:
        raise OrderError(f"You have no improved position in {args['marker']}.", "W85-16.1")
    refuse(_zone_fault(Field(view), step.side, args["hex"]) or _dig_fault(view, args["hex"]))


def _dig(play: Play, seat: str, args: Args) -> None:
    for markers in (play.current(SetUp).positions, play.state.positions):
        markers[markers.index(args["marker"])] = args["hex"]
    play.tell(seat, f"Your improved position moves from {args['marker']} to {args['hex']}.", "W85-16.1")


def _marker_slots(
    what: str, markers: Callable[[SeatView], list[Hex]], fault: Callable[[SeatView, Args, Hex], Fault | None]
) -> tuple[Cell[SeatView], Cell[SeatView]]:
    def sites(view: SeatView, args: Args) -> list[Option]:
        field = Field(view)
        allowed = zone(field, view.current(SetUp).side)
        return hex_options(field, [hex_ for hex_ in allowed if not fault(view, args, hex_)])

    return (
        hex_slot("marker", f"Which {what}?", lambda view, args: hex_options(Field(view), markers(view))),
        hex_slot("hex", "To which hex?", sites, word="to"),
    )


def _mine_order(visible: bool) -> Order:
    return Order(
        verb="lay" if visible else "mine",
        label="Lay a minefield openly" if visible else "Hide a minefield",
        help="The enemy sees it, and it may be in a town or an improved position."
        if visible
        else "Put one of your minefields in secret elsewhere in your zone.",
        rule="W85-16.2" if visible else "W85-16.2.1",
        step=SetUp,
        slots=_marker_slots(
            "minefield", _own_mines, lambda view, args, hex_: _mine_fault(view, args["marker"], hex_, visible)
        ),
        resolve=lambda view, args: {**args, "visible": visible},
        check=_check_mine,
        apply=_move_mine,
        weight=0.5,
    )


def _hq_fault(field: Field, args: Args, name: str) -> Fault | None:
    formation = field.units[name].formation
    return None if field.state.formations[formation].hq else (f"{formation} has no HQ.", "W85-7.2.2")


def _place_hq(play: Play, seat: str, args: Args) -> None:
    formation = play.state.units[args["unit"]].formation
    hq = play.state.formations[formation].hq
    assert hq
    hq.unit, hq.status = args["unit"], "ready"
    play.say(f"The HQ of {formation} is with {hq.unit}.", "W85-7.2.2")


def _leaders(view: SeatView, args: Args) -> list[Option]:
    return [
        Option(name, name, f"With {leader.unit}")
        for name, leader in view.state.leaders.items()
        if view.state.units[leader.unit].side == view.seat
    ]


def _leader_fault(field: Field, args: Args, name: str) -> Fault | None:
    """A bought leader may be of any nation. A scenario's belongs to his formation."""
    unit, host = field.units[name], field.units[field.state.leaders[args["leader"]].unit]
    if field.leader_with(name):
        return f"{name} has a leader.", "W85-7.2.1"
    if field.state.formations[unit.formation].reserve:
        return f"{name} is in a bonus formation, which takes no leader.", "W85-17.4"
    if not field.data.generated and (unit.formation, unit.nation) != (host.formation, host.nation):
        return f"{args['leader']} starts with a unit of his nation in {host.formation}.", "W85-7.2.1"
    return None


def _weapons(view: SeatView, boxed: bool) -> list[Option]:
    return [
        Option(name, name, view.data.kinds[weapon.kind].title)
        for name, weapon in view.state.weapons.items()
        if Field(view).side_of(weapon.formation) == view.seat and boxed == (not weapon.unit)
    ]


def _stowable(view: SeatView, args: Args) -> list[Option]:
    hqs = [
        Option(name, f"The HQ of {name}")
        for name, force in view.state.formations.items()
        if force.card.side == view.seat and force.hq and force.hq.unit and name not in view.state.weapons
    ]
    return hqs + _weapons(view, boxed=False)


def _stow(play: Play, seat: str, args: Args) -> None:
    state, name = play.state, args["item"]
    item = state.weapons.get(name) or state.formations[name].hq
    assert item
    item.unit = None
    play.say(f"{name if name in state.weapons else f'The HQ of {name}'} starts in the box.", RULE, "minor")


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
    _mine_order(visible=False),
    _mine_order(visible=True),
    Order(
        verb="dig",
        label="Move an improved position",
        help="Put one improved position elsewhere in your zone.",
        rule="W85-16.1",
        step=SetUp,
        slots=_marker_slots(
            "improved position",
            lambda view: view.current(SetUp).positions,
            lambda view, args, hex_: _dig_fault(view, hex_),
        ),
        check=_check_dig,
        apply=_dig,
    ),
    Order(
        verb="hq",
        label="Place an HQ",
        help="It helps its unit from the start. Otherwise it waits in the box for its first impulse.",
        rule="W85-7.2.2",
        step=SetUp,
        slots=(unit_slot("unit", "Its formation's HQ joins which unit?", _hq_fault),),
        apply=_place_hq,
        weight=0.3,
    ),
    Order(
        verb="equip",
        label="Deploy a weapon",
        help="Give a support weapon from the box to a unit.",
        rule="W85-10.5",
        step=SetUp,
        slots=(
            Pick(
                name="weapon",
                ask="Deploy which support weapon?",
                options=lambda view, args: _weapons(view, True),
            ),
            unit_slot(
                "unit",
                "To which unit?",
                lambda field, args, name: equip_fault(field, args["weapon"], name),
                word="to",
            ),
        ),
        apply=lambda play, seat, args: equip(play, args["weapon"], args["unit"]),
        weight=0.3,
    ),
    Order(
        verb="leader",
        label="Assign a leader",
        help="Choose the unit that he starts with.",
        rule="W85-7.2.1",
        step=SetUp,
        slots=(
            Pick(name="leader", ask="Which leader?", options=_leaders),
            unit_slot("unit", "To which unit?", _leader_fault, word="to"),
        ),
        apply=transfer,
        weight=0.3,
    ),
    Order(
        verb="stow",
        label="Put back in the box",
        help="An HQ or a support weapon starts off the map.",
        rule=RULE,
        step=SetUp,
        slots=(Pick(name="item", ask="Put back which HQ or weapon?", options=_stowable),),
        apply=_stow,
        weight=0.2,
    ),
)
