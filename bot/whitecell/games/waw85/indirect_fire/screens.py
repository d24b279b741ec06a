"""W85-14.8 and 14.10: placing the further markers of smoke or mines once the fall of the first is known."""

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.rules.play import Prompt
from whitecell.games.waw85.concepts.tables import Munition
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.indirect_fire import munitions
from whitecell.games.waw85.prompts import Interruption, prompt
from whitecell.games.waw85.slots import hex_options, hex_slot
from whitecell.games.waw85.state import Play, SeatView
from whitecell.kits.hexes.grid import Hex

RULE = "W85-14.8"
SCREEN = 3


class Spread(Interruption, tag="Spread"):
    munition: Munition
    placed: list[Hex]

    def prompt(self, view: SeatView) -> Prompt:
        what, left = "smoke" if self.munition == "smoke" else "mines", SCREEN - len(self.placed)
        more = names.counted(left, "more hex", "more hexes")
        return prompt(view, "spread", f"You may put {what} in {more}, next to {' or '.join(self.placed)}.")

    def beside(self, field: Field) -> list[Hex]:
        near = dict.fromkeys(each for hex_ in self.placed for each in field.atlas.neighbours[hex_])
        return [hex_ for hex_ in near if hex_ not in self.placed]


def _check(view: SeatView, args: Args) -> None:
    step = view.current(Spread)
    if args["hex"] not in step.beside(Field(view)):
        raise OrderError(f"Name another hex, next to {' or '.join(step.placed)}.", RULE)


def _spread(play: Play, seat: str, args: Args) -> None:
    step = play.current(Spread)
    step.placed.append(args["hex"])
    if len(step.placed) == SCREEN:
        play.end_step()
    munitions.screen(play, step.munition, [args["hex"]])


ORDERS = (
    Order(
        verb="spread",
        label="Add a hex",
        help="Put smoke or mines next to those that have fallen. Pass adds no more.",
        rule=RULE,
        step=Spread,
        slots=(
            hex_slot(
                "hex",
                "Which hex?",
                lambda view, args: hex_options(field := Field(view), view.current(Spread).beside(field)),
            ),
        ),
        check=_check,
        apply=_spread,
    ),
)
