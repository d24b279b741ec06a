"""W85-16.7: parachute drops."""

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Pick
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.waw85 import standing
from whitecell.games.waw85.cards.air_defence import Flak
from whitecell.games.waw85.cards.command import ready_hq
from whitecell.games.waw85.cards.impulse import action, begin, finish
from whitecell.games.waw85.concepts import morale
from whitecell.games.waw85.concepts.control import take_control
from whitecell.games.waw85.concepts.counters import ENEMY, Side
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire.damage import eliminate, take_hits
from whitecell.games.waw85.fire.weapons import equip, weapons_for
from whitecell.games.waw85.indirect_fire.missions import stray
from whitecell.games.waw85.prompts import Interruption, prompt
from whitecell.games.waw85.series_rules.mines import enter
from whitecell.games.waw85.slots import hexes_of, path_slot, unit_option
from whitecell.games.waw85.state import Play, SeatView
from whitecell.kits.hexes.grid import Hex

RULE = "W85-16.7"


def jumpers(field: Field) -> list[str]:
    state = field.state
    if not (state.active and state.formations[state.active].card.drop):
        return []
    waiting = [
        name
        for name in field.members(state.active)
        if not (field.units[name].hex or field.units[name].carrier)
    ]
    return [name for name in waiting if field.kind(name).has("parachute") and not field.units[name].done]


def safe_ground(field: Field, hex_: Hex, side: str) -> bool:
    return field.ground(hex_).landing and hex_ not in field.state.fires and not field.at(hex_, ENEMY[side])


def landing_hexes(field: Field) -> list[Hex]:
    card = field.state.formations[field.state.active or ""].card
    zone = dict.fromkeys(
        hex_ for centre in card.drop for hex_ in field.atlas.grid.within(centre, card.drop_radius)
    )
    return [hex_ for hex_ in zone if safe_ground(field, hex_, card.side)]


def _plan(field: Field, args: Args) -> dict[str, Hex]:
    """Units left without a hex take those nearest to the first."""
    units, named, allowed = jumpers(field), args["hexes"], landing_hexes(field)
    if len(named) > len(units) or len(set(named)) < len(named):
        raise OrderError(f"Name a different hex for each of {', '.join(units)}, or for the first few.", RULE)
    for hex_ in named:
        if hex_ not in allowed:
            raise OrderError(f"{hex_} is not open ground in the drop zone, free of the enemy.", RULE)
    spare = sorted(
        (hex_ for hex_ in allowed if hex_ not in named), key=lambda hex_: field.distance(hex_, named[0])
    )
    return dict(zip(units, [*named, *spare], strict=False))


def _drift(play: Play, side: str, hex_: Hex) -> Hex | None:
    if (die := play.dice.roll(side, "drift")) <= 3:
        return hex_
    if die == 6:
        return stray(play, side, hex_, wild=True)
    fall = stray(play, side, hex_)
    return stray(play, side, fall) if play.dice.roll(side, "more drift") >= 4 else fall


def _drop(play: Play, plan: dict[str, Hex]) -> None:
    field, first = Field(play), next(iter(plan))
    side, hq = field.units[first].side, ready_hq(field, play.state.active)
    begin(play, plan)
    if hq and hq.unit not in plan and not (hq.unit and field.units[hq.unit].hex):
        hq.unit = first
    for name, hex_ in plan.items():
        for weapon in weapons_for(field, name)[:1]:
            equip(play, weapon, name)
        fall = _drift(play, side, hex_)
        if fall and safe_ground(field, fall, side):
            field.relocate(name, fall)
            finish(field, name)
            play.state.falling.append(name)
            play.say(f"{name} jumps over {hex_}{f', and drifts to {fall}' * (fall != hex_)}.", RULE)
        else:
            eliminate(play, name, f"comes down {f'in {fall}' if fall else 'off the map'}, and is lost", RULE)
    play.push(Descent(side))


class Descent(Step, tag="Descent"):
    """Stacking counts once all have drifted. Then each stack faces the enemy's guns."""

    side: Side

    def run(self, play: Play) -> None:
        field = Field(play)
        falling = [name for name in play.state.falling if field.units[name].hex]
        if crowded := [name for name in falling if field.room(field.hex(name), self.side) < 0]:
            step = Overstacked(self.side, tuple(crowded))
            play.push(Descent(self.side))
            if crowded[1:] and standing.DROPS.of(play.standing(self.side)) == standing.ASK:
                play.push(step)
                play.halt("A hex has too many parachutists.")
            else:
                step.decline(play)
            return
        stacks = {field.hex(name): name for name in reversed(falling)}
        play.push(*(Flak(self.side, name, hex_) for hex_, name in stacks.items()), Touchdown(tuple(falling)))


class Overstacked(Interruption, tag="Overstacked"):
    among: tuple[str, ...]

    def prompt(self, view: SeatView) -> Prompt:
        text = f"There is no room for all of {names.listing(self.among)}. Pass loses the cheapest."
        return prompt(view, "overstacked", text)

    def decline(self, play: Play) -> None:
        field = Field(play)
        _crowd_out(play, min(reversed(self.among), key=lambda name: field.kind(name).cost))


def _crowd_out(play: Play, name: str) -> None:
    eliminate(play, name, f"finds no room in {play.state.units[name].hex}, and is lost", RULE)


def _lose(play: Play, seat: str, args: Args) -> None:
    play.end_step()
    _crowd_out(play, args["unit"])


class Touchdown(Step, tag="Touchdown"):
    units: tuple[str, ...]

    def run(self, play: Play) -> None:
        play.state.falling = []
        for name in self.units:
            unit = play.state.units[name]
            if unit.hex and not morale.check(play, name, "landing", RULE):
                take_hits(play, name, 1)
            if unit.hex and not enter(play, name, unit.hex):
                take_control(play, name)


ORDERS = (
    action(
        _plan,
        _drop,
        lambda field, plan: (
            ", ".join(f"{name} over {hex_}" for name, hex_ in plan.items())
            + ". Each drifts half the time, and is lost in anything but open ground."
        ),
        verb="drop",
        label="Parachute drop",
        help="Name a hex for each unit in turn. Those left over land near the first.",
        rule=RULE,
        when=lambda view: bool(jumpers(Field(view))),
        slots=(
            path_slot(
                "hexes",
                "Drop over which hex?",
                hexes_of(lambda field, args: landing_hexes(field)),
            ),
        ),
        weight=6,
    ),
    Order(
        verb="lose",
        label="Lose a unit",
        help="Say which of the parachutists finds no room.",
        rule=RULE,
        step=Overstacked,
        slots=(
            Pick(
                name="unit",
                ask="Lose which unit?",
                options=lambda view, args: [
                    unit_option(Field(view), name) for name in view.current(Overstacked).among
                ],
            ),
        ),
        apply=_lose,
    ),
)
