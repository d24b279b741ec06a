"""The event card (W85-6), electronic warfare (W85-5), the weather (W85-16.5) and free impulses."""

from collections.abc import Callable, Sequence

from whitecell.engine import names
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option, Pick
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.waw85 import standing
from whitecell.games.waw85.cards.command import ready_hq
from whitecell.games.waw85.cards.impulse import Activate
from whitecell.games.waw85.concepts import morale
from whitecell.games.waw85.concepts.counters import ENEMY, TITLES, Side
from whitecell.games.waw85.concepts.tables import Effect, Event
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire.damage import disrupt, withdraw
from whitecell.games.waw85.fire.weapons import arms_of, in_box, magazine
from whitecell.games.waw85.prompts import Offer, prompt
from whitecell.games.waw85.slots import unit_option
from whitecell.games.waw85.state import Play, SeatView, Unit, WeaponState

RULE = "W85-6.0"
FRICTION = 7
JAMMED = 2


def in_play(field: Field, side: str | None = None) -> list[str]:
    """The formations whose cards are in this turn's deck."""
    state, manned = field.state, {unit.formation for unit in field.units.values() if not unit.eliminated}
    return [
        name
        for name, force in state.formations.items()
        if name in manned and force.card.turn <= state.turn and side in (None, force.card.side)
    ]


def free_impulse(play: Play, side: Side, among: Sequence[str], each: bool = False) -> None:
    """One of these formations acts, or `each` of them in the order that their player likes."""
    if len(set(among)) > 1:
        play.push(ChooseFormation(side, tuple(among), each))
    else:
        play.push(*map(Activate, among))


class ChooseFormation(Offer, tag="ChooseFormation"):
    among: tuple[str, ...]
    each: bool

    def prompt(self, view: SeatView) -> Prompt:
        choices = names.listing(list(dict.fromkeys(self.among)), "or")
        return prompt(view, "formation", f"Give an impulse to {choices}. Pass takes the first.")

    def decline(self, play: Play) -> None:
        self.choose(play, self.among[0])

    def choose(self, play: Play, formation: str) -> None:
        if self.each:
            rest = list(self.among)
            rest.remove(formation)
            play.push(Initiative(self.side, tuple(rest)))
        play.push(Activate(formation))


class Initiative(Step, tag="Initiative"):
    side: Side
    formations: tuple[str, ...]

    def run(self, play: Play) -> None:
        free_impulse(play, self.side, self.formations, each=True)


def _side_by_die(play: Play, purpose: str, most_for_nato: int = 3) -> Side:
    return "nato" if play.dice.roll(None, purpose) <= most_for_nato else "pact"


def _jammable(field: Field, side: str) -> list[str]:
    """W85-5.1: on the map or in the box, and so neither suppressed nor on an End Operations card."""
    forces = field.state.formations
    return [
        name
        for name in in_play(field, side)
        if ready_hq(field, name) and (forces[name].acted or name not in field.state.missed)
    ]


def electronic_warfare(play: Play) -> None:
    shift = {"nato": -1, "pact": 1, None: 0}[play.state.ew_advantage]
    side = _side_by_die(play, "electronic warfare", play.data.scenario_rules.ew_nato - shift)
    play.say(f"Electronic warfare: {TITLES[side]} may jam an HQ.", "W85-5.1")
    among = _jammable(Field(play), ENEMY[side])
    if len(among) == 1 and standing.JAMMING.of(play.standing(side)) == standing.AUTO:
        _jam(play, among[0])
    elif among:
        play.push(ChooseJam(side, tuple(among)))


def _jam(play: Play, formation: str) -> None:
    if hq := play.state.formations[formation].hq:
        hq.jam = JAMMED
        play.say(f"The HQ of {formation} is jammed.", "W85-5.2")


class ChooseJam(Offer, tag="ChooseJam"):
    among: tuple[str, ...]

    def prompt(self, view: SeatView) -> Prompt:
        text = f"Jam {names.listing(self.among, 'or')}: it loses its command range and its indirect fire."
        return prompt(view, "jam", text)


def feel_weather(play: Play) -> None:
    """Mud and the loss of aircraft outlast the weather that brought them."""
    field, state = Field(play), play.state
    if field.weather.mud and not state.mud:
        state.mud = True
        play.say("The ground turns to mud.", "W85-16.5")
    if field.weather.no_aircraft:
        empty = [
            name
            for name, unit in field.units.items()
            if unit.mode and not (unit.eliminated or field.rider(name))
        ]
        if grounded := [*state.air, *empty]:
            play.say(f"The weather sends {names.listing(grounded)} home for good.", "W85-16.5")
        state.air = {}
        for name in empty:
            withdraw(play, name, "W85-16.5")


def event_card(play: Play) -> None:
    state, tables = play.state, play.data.tables
    total, table, kind = sum(morale.roll(play, None, "event", 2)), tables.events, "Event"
    if total == FRICTION:
        total, table, kind = sum(morale.roll(play, None, "friction", 2)), tables.friction, "Friction"
    event = table.get(total, Event("nothing", "Nothing happens"))
    if event.effect not in ("nothing", "weather", "squall"):
        side = _side_by_die(play, "whose event")
        play.say(f"{kind} {total} for {TITLES[side]}: {event.title}.", RULE, news="turn")
        _befall(play, side, event.effect)
        return
    play.say(f"{kind} {total}: {event.title}.", RULE, news="turn")
    state.squall |= event.effect == "squall"
    if event.effect == "weather":
        change = tables.weather_change.get(play.dice.roll(None, "weather"), 0)
        state.weather = max(0, min(len(tables.weather) - 1, state.weather + change))
        play.say(f"The weather is now: {tables.weather[state.weather].title}.", "W85-16.5")
    feel_weather(play)


def _magazines(field: Field, name: str) -> list[Unit | WeaponState]:
    return [
        magazine(field, name, arm)
        for arm in arms_of(field, name)
        if arm.weapon.missile and not in_box(field, arm)
    ]


_OPEN_TO: dict[Effect, Callable[[Field, str], bool]] = {
    "step": lambda field, name: field.units[name].reduced,
    "missiles": lambda field, name: any(store.ammo != "ready" for store in _magazines(field, name)),
    "rally": lambda field, name: field.units[name].disrupted,
    "disrupt": lambda field, name: not field.units[name].disrupted,
    "halt": lambda field, name: not field.units[name].done,
    "low ammo": lambda field, name: any(store.ammo == "ready" for store in _magazines(field, name)),
}
_BOONS: dict[Effect, str] = {"step": "regains a step", "missiles": "gets fresh missiles", "rally": "rallies"}
_MISHAPS: dict[Effect, str] = {"disrupt": "is disrupted", "halt": "is done", "low ammo": "is low on missiles"}


def _befall(play: Play, side: Side, effect: Effect) -> None:
    """A side chooses who gains by an event, and a die who suffers."""
    field = Field(play)
    if effect == "impulse":
        free_impulse(play, side, in_play(field, side))
        return
    among = (
        _jammable(field, side)
        if effect == "jam"
        else [name for name in field.on_map(side) if _OPEN_TO[effect](field, name)]
    )
    if not among:
        play.say("No unit is affected.", RULE, "minor")
    elif effect in _BOONS and among[1:]:
        play.push(ChooseUnit(side, tuple(among), effect))
    else:
        _apply(play, among[play.dice.roll(side, "who", len(among)) - 1] if among[1:] else among[0], effect)


def _apply(play: Play, name: str, effect: Effect) -> None:
    if effect == "jam":
        _jam(play, name)
        return
    field, unit = Field(play), play.state.units[name]
    play.say(f"{name} {(_BOONS | _MISHAPS)[effect]}.", RULE)
    unit.reduced &= effect != "step"
    unit.done |= effect == "halt"
    if effect == "disrupt":
        disrupt(field, name)
    for each in filter(None, (name, field.rider(name))):
        field.units[each].disrupted &= effect != "rally"
    for store in _magazines(field, name):
        if effect == "missiles" or (effect == "low ammo" and store.ammo == "ready"):
            store.ammo = "ready" if effect == "missiles" else "low_ammo"


class ChooseUnit(Offer, tag="ChooseUnit"):
    among: tuple[str, ...]
    effect: Effect

    def prompt(self, view: SeatView) -> Prompt:
        return prompt(
            view,
            "event",
            f"One of {names.listing(self.among)} {_BOONS[self.effect]}. Pass takes the dearest.",
        )

    def decline(self, play: Play) -> None:
        _apply(play, max(self.among, key=lambda name: Field(play).kind(name).cost), self.effect)


def _formations(view: SeatView, args: Args) -> list[Option]:
    step, field = view.step, Field(view)
    assert isinstance(step, ChooseFormation | ChooseJam)
    return [Option(name, name, ", ".join(field.members(name))) for name in dict.fromkeys(step.among)]


def _choose(play: Play, seat: str, args: Args) -> None:
    step = play.current(Offer)
    play.end_step()
    if isinstance(step, ChooseFormation):
        step.choose(play, args["formation"])
    elif isinstance(step, ChooseUnit):
        _apply(play, args["unit"], step.effect)
    else:
        _jam(play, args["formation"])


ORDERS = (
    Order(
        verb="activate",
        label="Activate",
        help="The formation takes an impulse now, whether or not its own card comes.",
        rule="W85-15.0",
        step=ChooseFormation,
        slots=(Pick(name="formation", ask="Activate which formation?", options=_formations),),
        apply=_choose,
    ),
    Order(
        verb="jam",
        label="Jam",
        help="Until the jamming wears off, its units must roll for command.",
        rule="W85-5.1",
        step=ChooseJam,
        slots=(Pick(name="formation", ask="Jam which formation's HQ?", options=_formations),),
        apply=_choose,
    ),
    Order(
        verb="choose",
        label="Choose",
        help="Say which unit gains by the event.",
        rule=RULE,
        step=ChooseUnit,
        slots=(
            Pick(
                name="unit",
                ask="Choose which unit?",
                options=lambda view, args: [
                    unit_option(Field(view), name) for name in view.current(ChooseUnit).among
                ],
            ),
        ),
        apply=_choose,
    ),
)
