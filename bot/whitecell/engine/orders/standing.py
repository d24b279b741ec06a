"""Standing orders: a seat's answers to questions that would otherwise wake its player."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option, Pick, Slot
from whitecell.engine.rules.play import Play, SeatView

VERB = "standing"


@dataclass(frozen=True)
class Standing:
    name: str
    about: str
    choices: Mapping[str, str]
    """Each setting and what it does. The first is the default."""
    local: bool = False
    """It can be set apart for a place."""

    def at(self, place: str) -> str:
        return f"{self.name} in {place}"

    def of(self, settings: Mapping[str, str], place: str = "") -> str:
        """The setting in force, given `view.standing` or `play.standing(seat)`."""
        return settings.get(self.at(place)) or settings.get(self.name) or next(iter(self.choices))


def _apart(standing: Standing, settings: Mapping[str, str]) -> str:
    prefix = standing.at("")
    own = (
        f"; {key.removeprefix(prefix)}: {value}" for key, value in settings.items() if key.startswith(prefix)
    )
    return "".join(own)


def standing_order(
    standings: Sequence[Standing], rule: str | None = None, place: Slot | None = None
) -> Order:
    """`standing NAME SETTING`. All are offered whatever the seat holds, so their use betrays nothing.

    `place` is the slot that follows for the local ones.
    """
    by_name = {standing.name: standing for standing in standings}

    def topics(view: SeatView[Any, Any], args: Args) -> list[Option]:
        return [
            Option(
                each.name,
                each.about,
                f"Now: {each.choices[each.of(view.standing)]}{_apart(each, view.standing)}",
            )
            for each in standings
        ]

    def settings(view: SeatView[Any, Any], args: Args) -> list[Option]:
        return [Option(value, meaning) for value, meaning in by_name[args["topic"]].choices.items()]

    def apply(play: Play[Any, Any], seat: str, args: Args) -> None:
        standing = by_name[args["topic"]]
        settings, where = play.standing(seat), args.get(place.name) if place else None
        if where and args["setting"] == standing.of(settings) and standing.at(where) in settings:
            del settings[standing.at(where)]
        else:
            settings[standing.at(where) if where else standing.name] = args["setting"]
        about = f"{standing.about} in {where}" if where else standing.about
        play.tell(seat, f"Standing order. {about}: {standing.choices[args['setting']]}.", rule)

    def is_local(view: SeatView[Any, Any], args: Args) -> bool:
        return by_name[args["topic"]].local

    return Order(
        verb=VERB,
        label="Standing orders",
        help="Let the bot answer a kind of question for you.",
        rule=rule,
        slots=(
            Pick(name="topic", ask="Which standing order?", options=topics),
            Pick(name="setting", ask="What should the bot do?", options=settings),
            *([replace(place, optional=True, without="Everywhere", needed=is_local)] if place else []),
        ),
        apply=apply,
        weight=0,
    )
