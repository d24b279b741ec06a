"""Standing orders: a seat's answers to questions that would otherwise wake its player."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option, Pick
from whitecell.engine.rules.play import Play, SeatView

VERB = "standing"


@dataclass(frozen=True)
class Standing:
    name: str
    about: str
    choices: Mapping[str, str]
    """Each setting and what it does. The first is the default."""

    def of(self, settings: Mapping[str, str]) -> str:
        """The setting in force, given `view.standing` or `play.standing(seat)`."""
        return settings.get(self.name) or next(iter(self.choices))


def standing_order(standings: Sequence[Standing], rule: str | None = None) -> Order:
    """`standing NAME SETTING`. All are offered whatever the seat holds, so their use betrays nothing."""
    by_name = {standing.name: standing for standing in standings}

    def topics(view: SeatView[Any, Any], args: Args) -> list[Option]:
        return [
            Option(each.name, each.about, f"Now: {each.choices[each.of(view.standing)]}")
            for each in standings
        ]

    def settings(view: SeatView[Any, Any], args: Args) -> list[Option]:
        return [Option(value, meaning) for value, meaning in by_name[args["topic"]].choices.items()]

    def apply(play: Play[Any, Any], seat: str, args: Args) -> None:
        standing = by_name[args["topic"]]
        play.standing(seat)[standing.name] = args["setting"]
        play.tell(seat, f"Standing order. {standing.about}: {standing.choices[args['setting']]}.", rule)

    return Order(
        verb=VERB,
        label="Standing orders",
        help="Let the bot answer a kind of question for you.",
        rule=rule,
        slots=(
            Pick(name="topic", ask="Which standing order?", options=topics),
            Pick(name="setting", ask="What should the bot do?", options=settings),
        ),
        apply=apply,
        weight=0,
    )
