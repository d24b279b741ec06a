"""W85-16.3: breaching mines, clearing rubble, and laying and lifting bridges. Each takes a whole move."""

from whitecell.engine.errors import OrderError, passes
from whitecell.engine.orders.order import Args
from whitecell.engine.rules.play import Step
from whitecell.games.waw85.assault.retreat import return_to
from whitecell.games.waw85.cards.impulse import absent, action, begin, finish, unready
from whitecell.games.waw85.concepts import morale
from whitecell.games.waw85.field import Fault, Field, refuse
from whitecell.games.waw85.fire.weapons import equip, weapons_for
from whitecell.games.waw85.movement.execution import SetOut
from whitecell.games.waw85.movement.paths import Mover, immobile
from whitecell.games.waw85.series_rules.mines import enter, facing, lift
from whitecell.games.waw85.slots import hex_slot, hexes_of, unit_slot
from whitecell.games.waw85.state import Play
from whitecell.kits.hexes.grid import Hex, hexside

RULE = "W85-16.3"
CLEARING_PENALTY = 3


def _worker_fault(field: Field, name: str, able: bool, work: str) -> Fault | None:
    if not able:
        return f"{name} cannot {work}.", RULE
    return unready(field, name) or absent(field, name)


def _plow(field: Field, name: str) -> str | None:
    carried = field.state.weapons
    return next(
        (each for each in weapons_for(field, name) if field.data.kinds[carried[each].kind].has("plow")), None
    )


def breacher_fault(field: Field, args: Args, name: str) -> Fault | None:
    able = bool(field.kind(name).abilities & {"engineer", "plow"} or _plow(field, name))
    if able and field.units[name].disrupted:
        return f"{name} is disrupted, and cannot breach mines.", RULE
    return _worker_fault(field, name, able, "breach mines") or immobile(field, name)


def _plan_breach(field: Field, args: Args) -> tuple[str, Hex]:
    here, there = field.hex(args["unit"]), args["hex"]
    if there not in field.state.mines or there not in field.atlas.neighbours[here]:
        raise OrderError(f"{there} is not a known minefield next to {args['unit']}.", RULE)
    if not isinstance(step := Mover(field, args["unit"]).step(here, there), int):
        refuse(step)
    return args["unit"], there


def breaches(field: Field, args: Args) -> list[Hex]:
    near = [hex_ for hex_ in field.atlas.neighbours[field.hex(args["unit"])] if hex_ in field.state.mines]
    return [hex_ for hex_ in near if passes(_plan_breach, field, {**args, "hex": hex_})]


def _breach(play: Play, plan: tuple[str, Hex]) -> None:
    field, (name, hex_) = Field(play), plan
    begin(play, [name])
    if not field.kind(name).has("engineer") and (plow := _plow(field, name)):
        equip(play, plow, name)
    play.say(f"{name} goes into the minefield in {hex_} to breach it.", RULE)
    play.push(SetOut((name,)), Breach(name, field.hex(name)))
    field.relocate(name, hex_)


class Breach(Step, tag="Breach"):
    unit: str
    origin: Hex

    def run(self, play: Play) -> None:
        field, state = Field(play), play.state
        working, state.moving = self.unit in state.moving, []
        finish(field, self.unit)
        unit = field.units[self.unit]
        if not (hex_ := unit.hex) or hex_ not in state.mines:
            return
        if working:
            if not morale.check(play, self.unit, "breaching", RULE):
                return_to(play, self.unit, self.origin, RULE)
                return
            lift(play, hex_, facing(field, hex_, unit.side))
            play.say(f"The minefield in {hex_} is gone.", RULE)
        if not enter(play, self.unit, hex_):
            return_to(play, self.unit, self.origin, "W85-16.2")


def clearer_fault(field: Field, args: Args, name: str) -> Fault | None:
    if fault := _worker_fault(field, name, field.kind(name).has("engineer"), "clear rubble"):
        return fault
    if field.terrain(hex_ := field.hex(name)) != "rubble":
        return f"{name} must begin in the rubble.", RULE
    return (f"The mines in {hex_} must go first.", RULE) if hex_ in field.state.mines else None


def _clear(play: Play, name: str) -> None:
    field = Field(play)
    begin(play, [name])
    finish(field, name)
    if morale.check(play, name, "clearing rubble", RULE, CLEARING_PENALTY):
        play.state.ground[field.hex(name)] = "cleared"
        play.say(f"{field.hex(name)} is cleared.", RULE)


def layer_fault(field: Field, args: Args, name: str) -> Fault | None:
    if field.data.scenario_rules.no_bridging:
        return "No bridge can be laid in this scenario.", "W85-18.5"
    able = field.kind(name).has("bridge") and not field.units[name].bridge
    return _worker_fault(field, name, able, "lay a bridge")


def far_banks(field: Field, args: Args) -> list[Hex]:
    here = field.hex(args["unit"])
    across = [hex_ for hex_ in field.atlas.neighbours[here] if hexside(here, hex_) in field.atlas.rivers]
    return [hex_ for hex_ in across if not field.bridged(here, hex_)]


def _plan_bridge(field: Field, args: Args) -> tuple[str, Hex]:
    if args["hex"] not in far_banks(field, args):
        raise OrderError(f"No unbridged river runs between {args['unit']} and {args['hex']}.", RULE)
    return args["unit"], args["hex"]


def _lay(play: Play, plan: tuple[str, Hex]) -> None:
    field, (name, bank) = Field(play), plan
    begin(play, [name])
    finish(field, name)
    field.units[name].bridge = side = hexside(field.hex(name), bank)
    play.state.laid_bridges.append(side)
    play.say(f"{name} lays a bridge at {'-'.join(side)}.", RULE)


def _lift(play: Play, name: str) -> None:
    field = Field(play)
    begin(play, [name])
    finish(field, name)
    unit = field.units[name]
    play.state.laid_bridges = [side for side in play.state.laid_bridges if side != unit.bridge]
    unit.bridge = None
    play.say(f"{name} lifts its bridge.", RULE)


ORDERS = (
    action(
        _plan_breach,
        _breach,
        verb="breach",
        label="Breach mines",
        help="Engineers, or a tank with a plow, enter the next hex and remove its mines by passing a check.",
        rule=RULE,
        slots=(
            unit_slot(
                "unit",
                "Breach with which unit?",
                breacher_fault,
                lambda field, name: breaches(field, {"unit": name}),
            ),
            hex_slot("hex", "Which minefield?", hexes_of(breaches)),
        ),
        weight=6,
    ),
    action(
        lambda field, args: args["unit"],
        _clear,
        verb="clear",
        label="Clear rubble",
        help="Engineers reopen the roads in their hex by passing a check at morale −3.",
        rule=RULE,
        slots=(unit_slot("unit", "Clear with which unit?", clearer_fault),),
        weight=6,
    ),
    action(
        _plan_bridge,
        _lay,
        verb="bridge",
        label="Lay a bridge",
        help="A bridge layer spans the river beside it, and stays there.",
        rule=RULE,
        slots=(
            unit_slot(
                "unit",
                "Lay with which unit?",
                layer_fault,
                lambda field, name: far_banks(field, {"unit": name}),
            ),
            hex_slot("hex", "Across to which hex?", hexes_of(far_banks)),
        ),
        weight=6,
    ),
    action(
        lambda field, args: args["unit"],
        _lift,
        verb="lift",
        label="Lift a bridge",
        help="A bridge layer takes its bridge back, and can move again.",
        rule=RULE,
        slots=(
            unit_slot(
                "unit",
                "Lift with which unit?",
                lambda field, args, name: _worker_fault(
                    field, name, bool(field.units[name].bridge), "lift a bridge"
                ),
            ),
        ),
    ),
)
