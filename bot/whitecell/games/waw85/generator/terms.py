"""The sealed choices of a generated battle: length and bonus (W85-17.4), and the EW bid (W85-17.5)."""

from collections.abc import Sequence

from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Count, Option, Pick
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.waw85.concepts.counters import SEATS, SIDES, TITLES
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.prompts import Simultaneous, prompt
from whitecell.games.waw85.state import Play, SeatView
from whitecell.games.waw85.victory import lengths

MOST_BID = 0.25
"""Of a side's points, so that it can still buy a force."""
COMPUTERS_BIDS = (0, 10, 20, 30)


def terms_open(field: Field, side: str) -> Sequence[int]:
    """What the side's secret term may still be."""
    if side == field.state.attacker:
        return [turn for turn in lengths(field) if turn >= field.state.turn]
    return field.state.bonuses


class Seal(Step, tag="Seal"):
    def run(self, play: Play) -> None:
        steps: list[Step] = [Open(), Terms()] * (play.data.scoring == "length")
        play.push(*steps, *[Open(), Bids()] * play.data.options.ew)


class Open(Step, tag="Open"):
    """Asks both sides the next step's question."""

    def run(self, play: Play) -> None:
        play.state.deciding = list(SIDES)
        for side in SIDES if play.data.options.ready_setup else ():
            if isinstance(step := play.stack[-1], Sealed):
                step.leave_to_bot(play, side)


class Sealed(Simultaneous):
    def leave_to_bot(self, play: Play, side: str) -> None:
        raise NotImplementedError


def release(play: Play) -> None:
    """After a rewind, a side whose bid or purchase has been shown is asked again. Its basket is kept."""
    state, step = play.state, play.stack[-1]
    # The terms stay secret after their question, until the game ends.
    if isinstance(step, Sealed) and not isinstance(step, Terms):
        for side in SIDES:
            if side not in state.deciding:
                state.secrets[side].bid = None
                play.say(f"The sealed choice of {TITLES[side]} has been seen, so it chooses afresh.")
        state.deciding = list(SIDES)


class Terms(Sealed, tag="Terms"):
    def prompt(self, view: SeatView) -> Prompt:
        needed, turns = view.data.generator.needed, lengths(Field(view))
        table = " ".join(f"Bonus {bonus}%: {', '.join(map(str, row))}." for bonus, row in needed.items())
        what = "the game's length" if view.seat == view.state.attacker else "your bonus"
        text = f"Choose {what} in secret. "
        text += f"Objectives that the attacker needs in {turns[0]} to {turns[-1]} turns. {table}"
        return prompt(view, "terms", text)

    def leave_to_bot(self, play: Play, side: str) -> None:
        choices = list(map(str, terms_open(Field(play), side)))
        _set_term(play, side, {"term": play.dice.draw(choices, side, "a secret term")})


def _set_term(play: Play, seat: str, args: Args) -> None:
    play.state.secrets[seat].term = term = int(args["term"])
    play.state.deciding.remove(SEATS[seat])
    what = f"The game will last {term} turns." if seat == play.state.attacker else f"Your bonus is {term}%."
    play.tell(seat, what, "W85-17.4")


def _term_order(verb: str, attacking: bool, label: str, ask: str) -> Order:
    return Order(
        verb=verb,
        label=label,
        help="The enemy learns it when the game ends.",
        rule="W85-17.4",
        step=Terms,
        when=lambda view: (view.seat == view.state.attacker) == attacking,
        slots=(
            Pick(
                name="term",
                ask=ask,
                whole=True,
                options=lambda view, args: [Option(str(each)) for each in terms_open(Field(view), view.seat)],
            ),
        ),
        apply=_set_term,
    )


class Bids(Sealed, tag="Bids"):
    def prompt(self, view: SeatView) -> Prompt:
        return prompt(view, "bid", "Bid points in secret for the EW advantage. Only the higher bid is paid.")

    def leave_to_bot(self, play: Play, side: str) -> None:
        _bid(play, side, {"bid": int(play.dice.draw(list(map(str, COMPUTERS_BIDS)), side, "a sealed bid"))})

    def run(self, play: Play) -> None:
        state = play.state
        (low, _), (high, winner) = sorted((state.secrets[side].bid or 0, side) for side in SIDES)
        play.reveal()
        if high > low:
            state.ew_advantage = winner
            state.points[winner] -= high
        outcome = (
            f"{TITLES[winner]} pays for the EW advantage" if high > low else "Nobody has the EW advantage"
        )
        play.say(f"The bids are {high} and {low}. {outcome}.", "W85-17.5")
        for secrets in state.secrets.values():
            secrets.bid = None


def _bid(play: Play, seat: str, args: Args) -> None:
    play.state.secrets[seat].bid = args["bid"]
    play.state.deciding.remove(SEATS[seat])
    play.tell(seat, f"You bid {args['bid']}.", "W85-17.5")


ORDERS = (
    _term_order("length", True, "Choose the length", "A length of how many turns?"),
    _term_order("bonus", False, "Choose the bonus", "A bonus of how many per cent?"),
    Order(
        verb="bid",
        label="Bid",
        help="The advantage shifts each electronic warfare roll by 1 your way.",
        rule="W85-17.5",
        step=Bids,
        slots=(
            Count(
                name="bid",
                ask="Bid how many points?",
                bounds=lambda view, args: (0, int(view.state.points[view.seat] * MOST_BID)),
            ),
        ),
        apply=_bid,
    ),
    Order(
        verb="pass",
        label="Let the bot choose",
        help="It draws a choice in secret, and tells only you.",
        step=(Terms, Bids),
        apply=lambda play, seat, args: play.current(Sealed).leave_to_bot(play, seat),
    ),
)
