"""W85-17.1: who attacks, and where the objectives lie."""

from string import ascii_uppercase

from whitecell.engine import names
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.waw85.concepts.atlas import OPPOSITE
from whitecell.games.waw85.concepts.counters import ENEMY, SIDES, TITLES, Side
from whitecell.games.waw85.data import Objective
from whitecell.games.waw85.field import Fault, Field, refuse
from whitecell.games.waw85.prompts import Offer, prompt
from whitecell.games.waw85.slots import hex_slot
from whitecell.games.waw85.state import Play, SeatView
from whitecell.kits.hexes.grid import Hex
from whitecell.kits.hexes.paths import spread

RULE = "W85-17.1"
OBJECTIVES, DEFENDERS_SHARE, DEFENDERS_DEPTH = 5, 3, 20


class Generate(Step, tag="Generate"):
    def run(self, play: Play) -> None:
        state, data = play.state, play.data
        battle = data.options.battle
        if battle == "meeting":
            state.attacker = SIDES[play.dice.roll(None, "who attacks") > 3]
        else:
            state.attacker = "pact" if battle == "offensive" else "nato"
        state.points = dict(data.size.points[battle])
        play.say(
            f"A {data.options.size} battle of {data.length} turns. "
            f"{TITLES[state.attacker]} attacks from the {data.home(state.attacker)}. "
            f"NATO has {state.points['nato']} points, and the Pact {state.points['pact']}.",
            RULE,
        )
        count = data.options.objectives if data.scoring == "values" else OBJECTIVES
        first = -(-count * DEFENDERS_SHARE // OBJECTIVES)
        shares = [
            PlaceObjectives(side, left)
            for side, left in ((ENEMY[state.attacker], first), (state.attacker, count - first))
            if left
        ]
        if data.options.ready_setup:
            for share in shares:
                share.decline(play)
        else:
            play.push(*shares)


def _site_fault(field: Field, side: Side, hex_: Hex) -> Fault | None:
    atlas, home = field.atlas, field.data.home(ENEMY[field.state.attacker])
    if field.ground(hex_).water or any(hex_ in each.hexes for each in field.state.objectives.values()):
        return f"{hex_} is water, or an objective already.", RULE
    if side == field.state.attacker and atlas.depth(hex_, home) > atlas.depth(hex_, OPPOSITE[home]):
        return f"{hex_} is not in the defender's half of the map.", RULE
    if side != field.state.attacker and atlas.depth(hex_, home) > DEFENDERS_DEPTH:
        return f"{hex_} is more than {DEFENDERS_DEPTH} hexes from your home edge.", RULE
    return None


def _sites(field: Field, side: Side) -> list[Hex]:
    """The likeliest first: named places, and of those the nearest to the side's own edge."""
    atlas, taken = field.atlas, [each.hexes[0] for each in field.state.objectives.values()]

    def merit(hex_: Hex) -> tuple[bool, int, int]:
        apart = 0 if hex_ in atlas.names else min((field.distance(hex_, other) for other in taken), default=0)
        return (
            hex_ not in atlas.names,
            -min(apart, 5) - atlas.levels[hex_],
            atlas.depth(hex_, field.data.home(side)),
        )

    return sorted((hex_ for hex_ in atlas.grid if not _site_fault(field, side, hex_)), key=merit)


def _mark(play: Play, side: Side, hex_: Hex) -> None:
    """An objective in a town takes in all of the town."""
    field, state = Field(play), play.state
    built = [each for each in field.atlas.grid if field.ground(each).built]
    streets = {here: [there for there in field.atlas.neighbours[here] if there in built] for here in built}
    hexes = tuple(spread([hex_], streets)) if hex_ in built else (hex_,)
    name, holder = ascii_uppercase[len(state.objectives)], ENEMY[state.attacker]
    state.objectives[name] = Objective(hexes)
    if play.data.options.battle != "meeting":
        state.objectives[name].holder = holder
        state.control |= dict.fromkeys(hexes, holder)
    play.say(f"{TITLES[side]} puts objective {name} at {field.atlas.label(hex_)}.", RULE)


class PlaceObjectives(Offer, tag="PlaceObjectives"):
    left: int

    def prompt(self, view: SeatView) -> Prompt:
        return prompt(
            view, "objectives", f"Place {names.counted(self.left, 'objective')}. Pass lets the bot choose."
        )

    def decline(self, play: Play) -> None:
        for _ in range(self.left):
            for hex_ in _sites(Field(play), self.side)[:1]:
                _mark(play, self.side, hex_)


def _options(view: SeatView, args: Args) -> list[Option]:
    field = Field(view)
    return [
        Option(hex_, field.atlas.label(hex_), field.describe(hex_))
        for hex_ in _sites(field, view.current(PlaceObjectives).side)
    ]


def _place(play: Play, seat: str, args: Args) -> None:
    step = play.current(PlaceObjectives)
    _mark(play, step.side, args["hex"])
    step.left -= 1
    if not step.left:
        play.end_step()


ORDERS = (
    Order(
        verb="objective",
        label="Place an objective",
        help="The defender's lie within 20 hexes of home, and the attacker's in the defender's half.",
        rule=RULE,
        step=PlaceObjectives,
        slots=(hex_slot("hex", "Place an objective where?", _options),),
        check=lambda view, args: refuse(
            _site_fault(Field(view), view.current(PlaceObjectives).side, args["hex"])
        ),
        apply=_place,
    ),
)
