"""Managing the hand: the day's last discard (WW3-24) and the strategic option (WW3-9)."""

from collections.abc import Sequence

from whitecell.engine.names import counted, listing
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Several
from whitecell.engine.orders.standing import Standing
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.ww3.computer.values import weakest
from whitecell.games.ww3.data import SIDES
from whitecell.games.ww3.hands import free_cards, from_hand, order_of
from whitecell.games.ww3.state import Play, SeatView, State, discard, draw, own, planned

DISCARDS = Standing(
    "discards",
    "Hand limits",
    {
        "excess": "Ask me when I hold too many cards",
        "ask": "Ask me at the end of every day",
        "auto": "Discard my weakest cards for me",
    },
)


class Operations(Step, tag="Operations"):
    done: list[str] = []  # noqa: RUF012 - msgspec copies the default

    def waiting(self, state: State) -> Sequence[str]:
        return [side for side in state.sides if side not in self.done]

    def prompt(self, view: SeatView) -> Prompt:
        war = view.data.war
        need = f"Discard at least {surplus(view)}." if surplus(view) else "You need not discard any."
        return Prompt(
            "discard",
            f"The day ends, and you may keep {war.hand_limit} cards at most. {need} Tomorrow you draw "
            f"{war.logistics_draw} more.",
        )

    def standing(self, view: SeatView) -> str | None:
        side, setting = own(view), DISCARDS.of(view.standing)
        keep = planned(side, "operations")
        if keep is not None and "operations" not in side.paused:
            return discard_all_but(view, keep)
        if setting == "auto" or (setting == "excess" and not surplus(view)):
            return order_of("discard", weakest(view, surplus(view)))
        return None


def surplus(view: SeatView) -> int:
    return max(0, len(own(view).hand) - view.data.war.hand_limit)


def discard_all_but(view: SeatView, keep: Sequence[str]) -> str:
    """Places that the named cards leave free go to the best of the rest."""
    others = [card for card in weakest(view, len(own(view).hand)) if card not in keep]
    return order_of("discard", others[: surplus(view)])


def _end_day(play: Play, side: str, args: Args) -> None:
    if cards := args.get("cards"):
        discard(play, side, cards, "WW3-24")
        play.say(f"{SIDES[side]} discards {counted(len(cards), 'card')}.", "WW3-24", "minor")
    play.current(Operations).done.append(side)


def _swap(play: Play, side: str, args: Args) -> None:
    discard(play, side, args["cards"], "WW3-9")
    drawn = draw(play, side, play.data.war.swap_draw, "WW3-9")
    play.say(f"{drawn} in exchange for {len(args['cards'])}.", "WW3-9", "minor")


def _swap_preview(view: SeatView, args: Args) -> str:
    return f"Give up {listing(args['cards'])} to draw {counted(view.data.war.swap_draw, 'card')}."


STEPS = (Operations,)
ORDERS = (
    Order(
        verb="discard",
        label="Discard",
        help="At the end of the day, discard down to the limit or further.",
        rule="WW3-24",
        step=Operations,
        slots=(
            Several(
                name="cards",
                ask="Choose what to discard",
                bounds=lambda view, args: (max(1, surplus(view)), len(own(view).hand)),
                **from_hand(),
            ),
        ),
        apply=_end_day,
    ),
    Order(
        verb="pass",
        label="Keep all",
        help="End the day without discarding.",
        rule="WW3-24",
        step=Operations,
        when=lambda view: not surplus(view),
        apply=_end_day,
    ),
    Order(
        verb="swap",
        label="Swap cards",
        help="At any time in the war, discard 2 cards to draw 1.",
        rule="WW3-9",
        when=lambda view: view.state.day > 0 and len(free_cards(view)) >= view.data.war.swap_discard,
        slots=(
            Several(
                name="cards",
                ask="Choose the cards to give up",
                bounds=lambda view, args: (view.data.war.swap_discard, view.data.war.swap_discard),
                **from_hand(),
            ),
        ),
        preview=_swap_preview,
        apply=_swap,
        weight=0.1,
    ),
)
