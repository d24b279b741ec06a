"""W85-9.7 and 9.9: choosing a helicopter's mode, and lifting off under fire."""

from whitecell.engine.orders.order import Args
from whitecell.engine.orders.slots import Option
from whitecell.engine.rules.play import Step
from whitecell.games.waw85.cards.impulse import action, begin, finish, unready
from whitecell.games.waw85.concepts import morale
from whitecell.games.waw85.concepts.counters import ENEMY
from whitecell.games.waw85.data import Mode
from whitecell.games.waw85.field import Fault, Field, refuse
from whitecell.games.waw85.movement.execution import SetOut
from whitecell.games.waw85.series_rules import mines
from whitecell.games.waw85.slots import unit_slot, word_slot
from whitecell.games.waw85.state import Play, SeatView

MODES: dict[Mode, str] = {
    "flying": "Any distance, and fires within 12 hexes. Seen from afar",
    "noe": "Nap of earth: 12 hexes, no fire, safe from missiles",
    "hovering": "Stays put, and fires with its hovering values",
    "landed": "Stays put, and can load or unload",
}


def _helicopter_fault(field: Field, args: Args, name: str) -> Fault | None:
    unit = field.units[name]
    if not unit.mode:
        return f"{name} is no helicopter.", "W85-9.7"
    if unit.mode_chosen and "lift off" not in unit.sequels:
        return f"{name} keeps its mode until its next impulse.", "W85-9.7"
    return unready(field, name, "lift off")


def mode_fault(field: Field, name: str, mode: str) -> Fault | None:
    unit = field.units[name]
    if mode == "landed" and "lift off" in unit.sequels:
        return f"{name} has landed already.", "W85-9.9"
    if not unit.hex:
        return None if mode in ("flying", "noe") else (f"{name} must fly to enter the map.", "W85-9.7")
    if mode in ("flying", "hovering"):
        return None
    ground = field.ground(unit.hex)
    if mode == "landed" and not ground.landing:
        return f"{name} cannot land in {field.terrain(unit.hex)}.", "W85-9.7.4"
    if field.holders(unit.hex, ENEMY[unit.side]) and (mode == "landed" or not ground.height):
        return f"{name} cannot come down among the enemy.", "W85-9.7"
    if field.room(unit.hex, unit.side, (name,)) < 1:
        return f"{unit.hex} has no room for {name} so low.", "W85-9.2"
    return None


def _modes(view: SeatView, args: Args) -> list[Option]:
    field = Field(view)
    return [
        Option(mode, mode, note) for mode, note in MODES.items() if not mode_fault(field, args["unit"], mode)
    ]


def _plan(field: Field, args: Args) -> tuple[str, Mode]:
    refuse(mode_fault(field, args["unit"], args["mode"]))
    return args["unit"], args["mode"]


def _change(play: Play, change: tuple[str, Mode]) -> None:
    field, (name, mode) = Field(play), change
    unit = field.units[name]
    begin(play, [name], joining=True)
    if "lift off" in unit.sequels:
        finish(field, name)
        if not morale.check(play, name, "lift-off", "W85-9.9"):
            play.halt(f"{name} stays on the ground.")
            return
        unit.sequels = ("move",) if mode in ("flying", "noe") else ()
    changed, unit.mode, unit.mode_chosen = mode != unit.mode, mode, True
    play.say(f"{name} is {'at nap of earth' if mode == 'noe' else mode}.", "W85-9.7")
    if not (changed and unit.hex):
        return
    if mode == "landed" and not mines.enter(play, name, unit.hex):
        finish(field, name)
        play.halt(f"{name} landed on mines.")
    else:
        play.push(SetOut((name,)), Settle(name))


class Settle(Step, tag="Settle"):
    """A change of mode is no action, so a helicopter that comes through it unhurt may still act."""

    unit: str

    def run(self, play: Play) -> None:
        if self.unit not in play.state.moving:
            finish(Field(play), self.unit)
        play.state.moving = []


ORDERS = (
    action(
        _plan,
        _change,
        verb="mode",
        label="Helicopter mode",
        help="Choose once, before the helicopter acts. After loading or unloading, a check allows a second.",
        rule="W85-9.7",
        slots=(
            unit_slot("unit", "Which helicopter changes mode?", _helicopter_fault),
            word_slot("mode", "Which mode?", _modes, MODES),
        ),
    ),
)
