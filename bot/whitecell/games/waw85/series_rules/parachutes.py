"""W85-16.7: parachute drops."""

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args
from whitecell.engine.rules.play import Step
from whitecell.games.waw85.cards.air_defence import Flak
from whitecell.games.waw85.cards.impulse import action, begin, finish
from whitecell.games.waw85.concepts import morale
from whitecell.games.waw85.concepts.counters import ENEMY
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire.damage import eliminate, take_hits
from whitecell.games.waw85.fire.weapons import equip, weapons_for
from whitecell.games.waw85.indirect_fire.missions import stray
from whitecell.games.waw85.series_rules.mines import enter
from whitecell.games.waw85.slots import hexes_of, path_slot
from whitecell.games.waw85.state import Play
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
    return (
        field.ground(hex_).landing and hex_ not in field.state.fires and not field.holders(hex_, ENEMY[side])
    )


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
    field = Field(play)
    side, landed = field.units[next(iter(plan))].side, {}
    begin(play, plan)
    for name, hex_ in plan.items():
        for weapon in weapons_for(field, name)[:1]:
            equip(play, weapon, name)
        fall = _drift(play, side, hex_)
        if fall and safe_ground(field, fall, side) and field.room(fall, side) > 0:
            field.relocate(name, fall)
            finish(field, name)
            landed[name] = fall
            play.say(f"{name} jumps over {hex_}{f', and drifts to {fall}' * (fall != hex_)}.", RULE)
        else:
            eliminate(play, name, f"comes down {f'in {fall}' if fall else 'off the map'}, and is lost", RULE)
    stacks = {hex_: name for name, hex_ in reversed(landed.items())}
    play.push(*(Flak(side, name, hex_) for hex_, name in stacks.items()), Touchdown(tuple(landed)))


class Touchdown(Step, tag="Touchdown"):
    units: tuple[str, ...]

    def run(self, play: Play) -> None:
        for name in self.units:
            unit = play.state.units[name]
            if unit.hex and not morale.check(play, name, "landing", RULE):
                take_hits(play, name, 1)
            if unit.hex:
                enter(play, name, unit.hex)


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
)
