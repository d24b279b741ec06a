"""Three Hills: a whole Whitecell game in one file."""

from collections.abc import Mapping
from functools import cache, partial
from itertools import product, zip_longest
from pathlib import Path
from random import Random
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from whitecell.engine.game import Game
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.questions import Question
from whitecell.engine.orders.slots import Count
from whitecell.engine.rules.adjustables import Adjustable, Adjustables
from whitecell.engine.rules.log import Loss
from whitecell.engine.rules.play import Play, Prompt, SeatView, Step
from whitecell.engine.scenes.scene import Place, Scene, Sheet, Wash

SEATS = {"blue": "Blue", "red": "Red"}
COLOURS = {"blue": "#4a8fe0", "red": "#e0564a", "": "#8a9099"}


class Data(Struct, frozen=True):
    companies: Annotated[int, Meta(ge=1, le=20)]
    hills: Annotated[int, Meta(ge=1, le=5)]


class State(Struct):
    reserves: dict[str, int]
    sent: dict[str, int] = {}
    """The numbers are secret. Who has sent is not."""
    taken: list[str] = []


class Fight(Step, tag="Fight"):
    def waiting(self, state: State) -> list[str]:
        return [seat for seat in SEATS if seat not in state.sent]

    def prompt(self, view: SeatView[State, Data]) -> Prompt:
        return Prompt("send", f"Send up to {view.state.reserves[view.seat]} companies to this hill.")

    def run(self, play: Play[State, Data]) -> None:
        state, totals = play.state, {}
        for seat, name in SEATS.items():
            sent, die = state.sent.pop(seat), play.dice.roll(seat, "the fight")
            state.reserves[seat] -= sent
            totals[seat] = sent + die
            play.say(f"{name} sent {sent} and rolls {die}.", "H-2", news="turn")
            play.losses += [Loss(name, "company", "companies")] * sent
        state.taken.append(leader(totals))
        if len(state.taken) < play.data.hills:
            play.push(Fight())
        elif winner := leader({seat: state.taken.count(seat) for seat in SEATS}):
            play.finish([winner], f"{SEATS[winner]} wins with more hills.", "H-3")
        else:
            play.finish([], "Neither side has more hills.", "H-3")


def leader(scores: Mapping[str, int]) -> str:
    return max(scores, key=scores.__getitem__) if len(set(scores.values())) > 1 else ""


class Dispatch(NamedTuple):
    sent: int
    kept: int


def plan(view: SeatView[State, Data], args: Args) -> Dispatch:
    return Dispatch(args["companies"], view.state.reserves[view.seat] - args["companies"])


def send(play: Play[State, Data], seat: str, dispatch: Dispatch) -> None:
    play.state.sent[seat] = dispatch.sent
    play.tell(seat, f"You send {dispatch.sent}.", "H-1")


def chance(view: SeatView[State, Data], args: Args) -> str:
    wins = sum(args["lead"] + own > other for own, other in product(range(6), repeat=2))
    return f"A lead of {args['lead']} takes the hill {wins} times in 36."


SEND = Order(
    verb="send",
    label="Send companies",
    help="Commit companies to this hill, in secret.",
    rule="H-1",
    step=Fight,
    slots=(
        Count(name="companies", ask="How many?", bounds=lambda view, _: (0, view.state.reserves[view.seat])),
    ),
    resolve=plan,
    preview=lambda view, dispatch: f"That leaves you {dispatch.kept}.",
    apply=send,
)
CHANCE = Question(
    verb="chance",
    label="Chance of a hill",
    help="How often a lead in companies wins.",
    rule="H-2",
    slots=(Count(name="lead", ask="With a lead of how many?", bounds=lambda view, _: (0, 6)),),
    preview=chance,
)


@cache
def hills(count: int) -> Sheet:
    places = {
        f"Hill {number + 1}": Place((left + 150, 150), ((left + 20, 210, left + 150, 30, left + 280, 210),))
        for number, left in enumerate(range(0, 300 * count, 300))
    }
    return Sheet((300 * count, 240), "#1c222b", places=places)


class ThreeHills(Game[State, Data]):
    id = "hills"
    state_type, data_type = State, Data
    steps, orders = (Fight,), (SEND, CHANCE)

    @property
    def folder(self) -> Path:
        return Path(__file__).parent / "rules"

    def seats(self, data: Data) -> Mapping[str, str]:
        return SEATS

    def new_state(self, data: Data) -> State:
        return State(dict.fromkeys(SEATS, data.companies))

    def begin(self, play: Play[State, Data]) -> None:
        play.push(Fight())

    def conceal(self, data: Data, state: State, seat: str) -> State:
        return replace(state, sent={each: count * (each == seat) for each, count in state.sent.items()})

    def redeal(self, play: Play[State, Data], seat: str, rng: Random) -> None:
        for other in sorted(play.state.sent.keys() - {seat}):
            play.state.sent[other] = rng.randint(0, play.state.reserves[other])

    def adjustables(self, play: Play[State, Data]) -> Adjustables:
        reserves = play.state.reserves
        return {
            "reserves": {
                seat: Adjustable(reserves[seat], range(21), partial(reserves.__setitem__, seat))
                for seat in SEATS
                if seat not in play.state.sent
            }
        }

    def board(self, view: SeatView[State, Data]) -> dict[str, Any]:
        return {"reserves": view.state.reserves, "taken": view.state.taken}

    def headline(self, view: SeatView[State, Data]) -> str:
        return f"{len(view.state.taken)} of {view.data.hills} hills fought over"

    def summary(self, view: SeatView[State, Data]) -> list[str]:
        state = view.state
        return [
            f"{SEATS[seat]}: hills {state.taken.count(seat)}, companies {state.reserves[seat]}."
            for seat in SEATS
        ]

    def scene(self, view: SeatView[State, Data], place: str | None = None) -> Scene:
        holders = zip_longest(hills(view.data.hills).places, view.state.taken, fillvalue="")
        washes = {hill: Wash(COLOURS[holder]) for hill, holder in holders}
        return Scene(hills(view.data.hills), " ".join(self.summary(view)), self.headline(view), washes=washes)

    def advise(self, view: SeatView[State, Data]) -> str:
        return f"send {view.state.reserves[view.seat] // (view.data.hills - len(view.state.taken))}"
