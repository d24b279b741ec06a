"""The report of a finished game."""

from whitecell.chat.markup import cut, plain
from whitecell.chat.screen import Screen
from whitecell.chat.screens.common import holders, where
from whitecell.engine.names import counted
from whitecell.referee.workers.reviews import Review
from whitecell.store.records import Table


def report_screen(table: Table, review: Review) -> Screen:
    seats = " · ".join(f"{plain(name)}: {holders(table, seat)}" for seat, name in table.seat_names.items())
    screen = Screen().text(f"### {plain(table.headline)}\n-# {where(table)} · {seats}", 700)
    screen.picture(review.chart, "chart.png").text(_luck(review), 400)
    battles = [
        f"**{plain(turn)}.** {plain(cut(' '.join(odds.split()), 190))}\n→ {plain(cut(result, 130))}"
        for turn, (odds, result) in review.battles
    ]
    screen.text("\n".join(["### The largest battles", *battles]) * bool(battles), 1800)
    screen.text("### Where it swung" * bool(review.swings))
    for number, (turn, side, gain, news, picture) in enumerate(review.swings, 1):
        screen.text(f"**{plain(turn)}**: {gain:.0f} to {plain(side)}. {plain(' '.join(news))}", 330)
        screen.picture(picture, f"turn-{number}.png")
    return screen


def _luck(review: Review) -> str:
    if not review.luck:
        return "**Luck.** No die decided anything."
    side = max(review.luck, key=review.luck.__getitem__)
    orders = (
        counted(review.rolled, "order")
        if review.weighed == review.rolled
        else f"{review.weighed} of {review.rolled} orders"
    )
    basis = f"\n-# From {orders} with dice, each played again with other dice."
    if review.luck[side] < 0.5:
        return f"**Luck.** The dice favoured nobody.{basis}"
    share = f", or {review.luck[side] / review.forces:.0%} of what a side began with" if review.forces else ""
    return f"**Luck.** The dice gave {plain(side)} about {review.luck[side]:.0f} in forces{share}.{basis}"
