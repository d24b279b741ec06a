"""W85-7: a formation's impulse, and what all of its actions have in common."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Generic, Unpack

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import A, Args, Declared, Order
from whitecell.engine.orders.slots import Option, Pick
from whitecell.engine.orders.units import Unit
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.waw85.cards import command
from whitecell.games.waw85.concepts.counters import TITLES
from whitecell.games.waw85.data import Data
from whitecell.games.waw85.field import Fault, Field
from whitecell.games.waw85.fire.damage import withdraw
from whitecell.games.waw85.prompts import Asked, prompt
from whitecell.games.waw85.slots import unit_slot
from whitecell.games.waw85.state import Play, SeatView, Sequel, State

_SEQUELS: dict[Sequel, str] = {
    "go on": "move on",
    "move": "move",
    "unload": "unload",
    "own shot": "fire",
    "weapon shot": "fire a support weapon",
    "advance": "advance",
    "lift off": "lift off",
    "reload": "reload",
}


class Activate(Step, tag="Activate"):
    formation: str

    def run(self, play: Play) -> None:
        field, state = Field(play), play.state
        force = state.formations[self.formation]
        force.acted = True
        if force.reserve and not _reserve_is_real(play, self.formation):
            return
        if not (members := field.members(self.formation)):
            return
        side, title = force.card.side, f", {force.card.title}" * bool(force.card.title)
        play.say(f"{TITLES[side]} impulse: {self.formation}{title}", "W85-7.0", "heading")
        state.active, state.stage, state.strikes_called = self.formation, "command", 0
        state.traces = [trace for trace in state.traces if trace.side != side]
        for name in members:
            command.refresh(field.units[name])
        hq = command.ready_hq(field, self.formation)
        state.hq_from_box = bool(hq and not hq.unit)
        if hq and not hq.unit:
            hq.unit = max(members, key=lambda name: command.in_range(field, self.formation, name))
        if not hq and not _leader_moves(field):
            command.take_command(play)
        play.push(Impulse(side))


def _reserve_is_real(play: Play, formation: str) -> bool:
    """W85-17.4: a bonus formation's card is drawn whether or not the defender chose to have it."""
    field, force = Field(play), play.state.formations[formation]
    least, force.reserve = 10 * force.reserve, 0
    real = (play.state.secrets[force.card.side].term or 0) >= least
    play.state.bonuses = tuple(bonus for bonus in play.state.bonuses if (bonus >= least) == real)
    play.reveal()
    if not real:
        play.say(
            f"{formation} was a bluff. Out of the game: {', '.join(field.members(formation))}.", "W85-17.4"
        )
        for name in field.members(formation):
            withdraw(play, name, "W85-17.4")
    return real


class Impulse(Asked, tag="Impulse"):
    def prompt(self, view: SeatView) -> Prompt:
        field, state = Field(view), view.state
        if state.stage == "command" and (due := command.rolls_due(field)):
            text = f"{state.active}: place the HQ, and the checks of {names.listing(due)} are rolled."
            return prompt(view, "command", f"{text} Any action leaves the HQ where it is.")
        members = field.members(state.active)
        fresh = [name for name in members if not unready(field, name)]
        lines = [
            f"{state.active}: {names.listing(fresh)} can act."
            if fresh
            else f"{state.active}: end the impulse."
        ]
        for name in members:
            if more := [_SEQUELS[each] for each in field.units[name].sequels if each in _SEQUELS]:
                lines.append(f"{name} may still {names.listing(more, 'or')}.")
        return prompt(view, "action", " ".join(lines))


def inactive(field: Field, name: str) -> Fault | None:
    """Outside its side's impulse a unit is not refused, so that it can be previewed and can react."""
    unit, state = field.units[name], field.state
    if not state.active or field.side_of(state.active) != unit.side:
        return None
    if unit.formation != state.active:
        return f"{name} is not in {state.active}, whose impulse this is.", "W85-7.0"
    hopeless = state.stage == "command" and state.formations[unit.formation].card.morale < 2
    if unit.out_of_command or (hopeless and command.must_check(field, name)):
        return f"{name} is out of command.", "W85-7.2.4"
    return None


def unready(field: Field, name: str, *sequels: Sequel, riding: bool = False) -> Fault | None:
    """Why a unit cannot begin an action, or go on with one in any of these ways."""
    unit = field.units[name]
    if fault := inactive(field, name):
        return fault
    if unit.carrier and not riding:
        return f"{name} is riding in {unit.carrier}, and must unload first.", "W85-9.8.2"
    if unit.done and not any(each in unit.sequels for each in sequels):
        return f"{name} is done, and has no action left.", "W85-7.6"
    return None


def absent(field: Field, name: str) -> Fault | None:
    return None if field.units[name].hex else (f"{name} is not on the map.", "W85-18.0")


def begin(play: Play, actors: Collection[str], joining: bool = False) -> None:
    """W85-7.6: units act one at a time, so a new action ends the strikes and what others left unfinished.

    A stack's units go on with one action in turn. So do transports that are `joining` one in their hex.
    """
    state = play.state
    state.stage = "actions"
    hexes = {state.units[name].hex for name in actors}
    going_on = all(set(state.units[name].sequels) - {"meet", "reload"} for name in actors)
    for name, unit in state.units.items():
        if not unit.sequels:
            continue
        kept: set[Sequel] = {"meet"}
        if name in actors:
            kept = set(unit.sequels) - {"reload"}
        elif unit.hex in hexes and (going_on or joining):
            kept |= {"lift off"} if unit.spent else {"lift off", "move"}
            if going_on and "fired" not in unit.sequels:
                kept |= {"own shot", "weapon shot", "unload", "advance"}
        unit.sequels = tuple(each for each in unit.sequels if each in kept)


def finish(field: Field, name: str, *sequels: Sequel) -> None:
    """A unit is done, but for these ways of going on with its action."""
    unit = field.units[name]
    if not unit.eliminated:
        unit.done, unit.mode_chosen, unit.sequels = True, True, sequels


@dataclass(frozen=True)
class Action(Generic[A]):
    plan: A
    replan: Callable[[Play], A]
    """For when the command checks have changed the position."""
    named: list[str]
    """The units that the order names."""


def forgone(field: Field, named: Collection[str] = ()) -> str | None:
    """W85-7.6: what transports have left undone, and lose once a unit in another hex acts."""
    busy = {field.units[name].hex for name in named}
    lost = []
    for name in field.members(field.state.active):
        unit, rider = field.units[name], field.rider(name)
        if unit.sequels and unit.hex not in busy:
            lost += [f"{name} can no longer unload {rider}"] * bool(rider and "unload" in unit.sequels)
            lost += [f"{name} loses its move"] * ("move" in unit.sequels and not unit.spent)
    return f"After this, {names.listing(lost)}." if lost else None


def action(
    plan: Callable[[Field, Args], A],
    do: Callable[[Play, A], None],
    preview: Callable[[Field, A], str | None] | None = None,
    warning: Callable[[Field, A], str | None] | None = None,
    **declared: Unpack[Declared[State, Data]],
) -> Order[State, Data, Action[A]]:
    """An order of the action step. Given earlier, it leaves the HQ in place and rolls the checks first."""

    def resolve(view: SeatView, args: Args) -> Action[A]:
        named = [
            (slot, name)
            for slot in declared["slots"]
            if isinstance(slot, Unit) and (value := args[slot.name])
            for name in (value if isinstance(value, list) else [value])
        ]

        def replan(play: Play) -> A:
            now = replace(view, state=play.state)
            for slot, name in named:
                if fault := slot.fault(now, args, name):
                    raise fault
            return plan(Field(now), args)

        return Action(plan(Field(view), args), replan, [name for _, name in named])

    def warn(view: SeatView, action: Action[A]) -> str | None:
        field = Field(view)
        return (
            " ".join(filter(None, [warning and warning(field, action.plan), forgone(field, action.named)]))
            or None
        )

    def apply(play: Play, seat: str, action: Action[A]) -> None:
        planned = action.plan
        if play.state.stage == "command":
            command.take_command(play)
            try:
                planned = action.replan(play)
            except OrderError as error:
                play.tell(seat, f"The order was not played. {error}")
                play.halt("A check failed.")
                return
        do(play, planned)

    return Order(
        warning=warn,
        step=Impulse,
        resolve=resolve,
        preview=(lambda view, action: preview(Field(view), action.plan)) if preview else None,
        apply=apply,
        **declared,
    )


def _commanding(view: SeatView) -> bool:
    return view.state.stage == "command"


def _checks_due(view: SeatView) -> bool:
    return _commanding(view) and bool(command.rolls_due(Field(view)))


def _place_hq(play: Play, seat: str, args: Args) -> None:
    hq = command.ready_hq(Field(play), play.state.active)
    assert hq
    hq.unit = args["unit"]
    play.say(f"The HQ of {play.state.active} is with {hq.unit}.", "W85-7.2.2")
    command.take_command(play)


def _withhold_hq(play: Play, seat: str, args: Args) -> None:
    hq = command.ready_hq(Field(play), play.state.active)
    assert hq
    hq.unit = None
    play.say(f"The HQ of {play.state.active} stays off the map.", "W85-7.2.2")
    command.take_command(play)


def transfer_fault(field: Field, leader: str, name: str) -> Fault | None:
    state = field.state.leaders[leader]
    host, unit = field.units[state.unit], field.units[name]
    if host is unit or not host.hex or host.hex != unit.hex or (state.nation or host.nation) != unit.nation:
        return f"{leader} can only join another unit of his nation in his hex.", "W85-7.2.1"
    if field.state.active not in (host.formation, unit.formation) or field.leader_with(name):
        return f"{leader} can join a unit without a leader, in its impulse or his own.", "W85-7.2.1"
    return None


def _leader_moves(field: Field) -> list[str]:
    side = field.side_of(field.state.active or "")
    own = [name for name, unit in field.units.items() if unit.side == side]
    return [
        leader
        for leader in field.state.leaders
        if any(not transfer_fault(field, leader, name) for name in own)
    ]


def transfer(play: Play, seat: str, args: Args) -> None:
    play.state.leaders[args["leader"]].unit = args["unit"]
    play.say(f"{args['leader']} joins {args['unit']}.", "W85-7.2.1")


def _end(play: Play, seat: str, args: Args) -> None:
    state = play.state
    if state.stage == "command":
        command.take_command(play)
    for name in Field(play).members(state.active):
        state.units[name].sequels, state.units[name].spent = (), 0
    play.say(f"{state.active} ends its impulse.", "W85-7.6", "minor")
    state.active, state.stage = None, "actions"
    play.end_step()


def _idle(view: SeatView, args: Args) -> str | None:
    field = Field(view)
    idle = [name for name in field.members(view.state.active) if not unready(field, name)]
    return f"Not used, and so free for opportunity fire: {names.listing(idle)}." if idle else None


_ROLL = Order(
    verb="pass",
    label="Roll the checks",
    help="Leave the HQ where it is, and roll for command, reloading and rallying.",
    rule="W85-7.0",
    step=Impulse,
    when=_checks_due,
    apply=lambda play, seat, args: command.take_command(play),
)
COMMAND_ORDERS = (
    Order(
        verb="hq",
        label="Place the HQ",
        help="The HQ helps the unit that it joins, and commands those near it. Checks are then rolled.",
        rule="W85-7.2.2",
        step=Impulse,
        when=_commanding,
        slots=(
            unit_slot(
                "unit", "The HQ joins which unit?", lambda field, args, name: command.hq_fault(field, name)
            ),
        ),
        apply=_place_hq,
    ),
    _ROLL,
    replace(_ROLL, when=_commanding, listed=False, weight=0),
    Order(
        verb="leader",
        label="Transfer a leader",
        help="Move a leader to the other unit in his hex.",
        rule="W85-7.2.1",
        step=Impulse,
        when=_commanding,
        slots=(
            Pick(
                name="leader",
                ask="Which leader?",
                options=lambda view, args: list(map(Option, _leader_moves(Field(view)))),
            ),
            unit_slot(
                "unit",
                "To which unit?",
                lambda field, args, name: transfer_fault(field, args["leader"], name),
                word="to",
            ),
        ),
        apply=transfer,
    ),
)


def _reload(play: Play, seat: str, args: Args) -> None:
    play.state.units[args["unit"]].sequels = ()
    command.reload(play, args["unit"])


def _reload_fault(field: Field, args: Args, name: str) -> Fault | None:
    return (
        None if "reload" in field.units[name].sequels else (f"{name} has no reloading to try now.", "W85-7.3")
    )


RARE_ORDERS = (
    Order(
        verb="reload",
        label="Reload",
        help="Roll to reload, before any strike or action. A bad roll costs missiles.",
        rule="W85-7.3",
        step=Impulse,
        slots=(unit_slot("unit", "Reload which unit?", _reload_fault),),
        apply=_reload,
    ),
    Order(
        verb="stow",
        label="Keep the HQ off the map",
        help="It stays out of harm's way, and commands nobody. Checks are then rolled.",
        rule="W85-7.2.2",
        step=Impulse,
        when=lambda view: _commanding(view) and view.state.hq_from_box,
        apply=_withhold_hq,
        weight=0.1,
    ),
)
END = Order(
    verb="end",
    aliases=("done",),
    label="End the impulse",
    help="Units that have not acted stay ready for opportunity fire.",
    rule="W85-7.6",
    step=Impulse,
    preview=_idle,
    warning=lambda view, args: forgone(Field(view)),
    apply=_end,
    weight=0.6,
)
PASS = replace(END, verb="pass", aliases=(), when=lambda view: not _commanding(view), listed=False, weight=0)
