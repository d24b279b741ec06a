"""Retreats from an assault (W85-13.2) or a fire (W85-10.9)."""

from collections.abc import Iterable, Sequence

from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.waw85 import standing
from whitecell.games.waw85.cards.impulse import finish
from whitecell.games.waw85.concepts.control import take_control
from whitecell.games.waw85.concepts.counters import ENEMY
from whitecell.games.waw85.field import Field, refuse
from whitecell.games.waw85.fire.damage import eliminate
from whitecell.games.waw85.movement.costs import move_costs_of
from whitecell.games.waw85.prompts import Interruption, prompt
from whitecell.games.waw85.series_rules.mines import enter
from whitecell.games.waw85.slots import hex_options, hex_slot, unit_option, unit_slot
from whitecell.games.waw85.state import Play, SeatView
from whitecell.kits.hexes.grid import Hex


def open_hexes(field: Field, name: str, among: Iterable[Hex]) -> list[Hex]:
    """The neighbours that a unit could step into for nothing: passable, with room, and free of the enemy."""
    unit, move_costs = field.units[name], move_costs_of(field, name)
    if not unit.hex or unit.bridge or field.kind(name).has("towed"):
        return []
    passable = dict(move_costs.links(unit.hex))
    return [
        hex_
        for hex_ in among
        if hex_ in passable and field.room(hex_, unit.side) > 0 and not field.holders(hex_, ENEMY[unit.side])
    ]


def safest(field: Field, name: str, hexes: Iterable[Hex]) -> Hex:
    foes, vehicle = [field.hex(foe) for foe in field.enemies(name)], field.kind(name).vehicle

    def safety(hex_: Hex) -> tuple[bool, int, int]:
        nearest = min((field.distance(hex_, foe) for foe in foes), default=0)
        return not field.mined(hex_, field.units[name].side), field.cover(hex_, vehicle), nearest

    return max(hexes, key=safety)


def return_to(play: Play, name: str, hex_: Hex | None, rule: str) -> None:
    """Send a unit back where it came from. A rider may find its transport's hex full (W85-9.8.3)."""
    field, unit = Field(play), play.state.units[name]
    if unit.eliminated:
        return
    if hex_ and (field.room(hex_, unit.side, (name,)) < 1 or hex_ in play.state.fires):
        eliminate(play, name, f"finds no room in {hex_}, and is eliminated", "W85-9.2")
        return
    if unit.hex != hex_:
        field.relocate(name, hex_)
        play.say(f"{name} is thrown back {f'to {hex_}' if hex_ else 'off the map'}.", rule)
    take_control(play, name)


def fall_back(field: Field, units: Iterable[str], among: tuple[Hex, ...], rule: str) -> list["FallBack"]:
    """Room may be short, so the unit with the fewest ways out goes first, and of two alike the dearer."""
    order = sorted(units, key=lambda name: (len(_ways_out(field, name, among)), -field.kind(name).cost))
    return [FallBack(name, among, rule) for name in order]


def _ways_out(field: Field, name: str, among: Iterable[Hex]) -> list[Hex]:
    return [] if field.units[name].mode == "landed" else open_hexes(field, name, among)


def _rivals(field: Field, stack: Sequence[Step], name: str, hex_: Hex) -> list[str]:
    """The others that have yet to retreat from a unit's hex, and could take the last place in this one."""
    unit = field.units[name]
    waiting = [step.unit for step in stack if isinstance(step, FallBack)]
    return [
        other
        for other in field.at(field.hex(name), unit.side)
        if other in waiting and field.room(hex_, unit.side) == 1 and _ways_out(field, other, [hex_])
    ]


class FallBack(Step, tag="FallBack"):
    unit: str
    among: tuple[Hex, ...]
    rule: str

    def run(self, play: Play) -> None:
        field, unit = Field(play), play.state.units[self.unit]
        if not unit.hex:
            return
        if not (hexes := _ways_out(field, self.unit, self.among)):
            eliminate(play, self.unit, "cannot retreat, and is eliminated", self.rule)
            return
        choice = hexes[1:] or _rivals(field, play.stack, self.unit, hexes[0])
        if (
            choice
            and standing.setting(play.standing(unit.side), standing.RETREATS, self.unit) == standing.ASK
        ):
            play.push(Retreat(unit.side, self.unit, tuple(hexes), self.rule))
        else:
            _go(play, self.unit, safest(field, self.unit, hexes), self.rule)


class Retreat(Interruption, tag="Retreat"):
    unit: str
    among: tuple[Hex, ...]
    rule: str

    def prompt(self, view: SeatView) -> Prompt:
        text = f"{self.unit} must retreat one hex. Pass to take the safest."
        for hex_ in self.among:
            for rival in _rivals(Field(view), view.stack, self.unit, hex_):
                text += f" {hex_} has room for one, and {rival} may take it instead."
        return prompt(view, "retreat", text)

    def decline(self, play: Play) -> None:
        _go(play, self.unit, safest(Field(play), self.unit, self.among), self.rule)


def _go(play: Play, name: str, hex_: Hex, rule: str) -> None:
    play.say(f"{name} retreats to {hex_}.", rule)
    if not enter(play, name, hex_):
        finish(Field(play), name)
        take_control(play, name)


def _check(view: SeatView, args: Args) -> None:
    step = view.current(Retreat)
    if args["hex"] not in step.among:
        refuse((f"{step.unit} can retreat to {' or '.join(step.among)}.", step.rule))
    if args["unit"] and args["unit"] not in _rivals(Field(view), view.stack, step.unit, args["hex"]):
        refuse((f"{args['unit']} cannot go to {args['hex']} in place of {step.unit}.", step.rule))


def _rival_options(view: SeatView, args: Args) -> list[Option]:
    field = Field(view)
    return [
        unit_option(field, name)
        for name in _rivals(field, view.stack, view.current(Retreat).unit, args["hex"])
    ]


def _retreat(play: Play, seat: str, args: Args) -> None:
    step = play.current(Retreat)
    play.end_step()
    if rival := args["unit"]:
        play.drop(lambda each: isinstance(each, FallBack) and each.unit == rival)
        play.push(FallBack(step.unit, step.among, step.rule))
    _go(play, rival or step.unit, args["hex"], step.rule)


ORDERS = (
    Order(
        verb="retreat",
        label="Retreat",
        help="Choose where the unit falls back.",
        rule="W85-13.2",
        step=Retreat,
        slots=(
            hex_slot(
                "hex",
                "Retreat to which hex?",
                lambda view, args: hex_options(Field(view), view.current(Retreat).among),
            ),
            unit_slot(
                "unit",
                "The other unit goes there",
                lambda field, args, name: None,
                word="with",
                extra=True,
                options=_rival_options,
            ),
        ),
        check=_check,
        apply=_retreat,
    ),
)
