"""A lobby while its sides are auctioned."""

from whitecell.chat.markup import person, plain
from whitecell.chat.screen import Button, Screen, Style, component_id
from whitecell.engine.packs.bids import side_names
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.referee.auctions import teams
from whitecell.store.records import Auction, Table


def add_auction(screen: Screen, table: Table, ruleset: Ruleset, auction: Auction) -> Screen:
    sides, bidding = side_names(ruleset.game, ruleset.data), ruleset.game.bidding(ruleset.data)
    assert bidding
    if auction.leader:
        leaders = ", ".join(map(person, teams(table, ruleset).get(auction.leader, [])))
        offer = f"**{plain(sides[auction.side])}** for **{bidding.amount(auction.amount)}**"
        text = (
            f"{leaders} would play {offer}. Bid less to take that side yourself, or pass and play against it."
        )
        buttons = [
            Button("Bid less", component_id("bid", table.id, list(sides).index(auction.side)), Style.primary),
            Button("Pass", component_id("pass", table.id, auction.amount), Style.primary),
        ]
    else:
        text = (
            f"Choose the side that you think weaker, and say for how many {bidding.units} you would play it."
        )
        buttons = [
            Button(f"Bid for {name}", component_id("bid", table.id, index), Style.primary)
            for index, name in enumerate(sides.values())
        ]
    screen.text(f"**Auction.** {text}\n-# {plain(bidding.terms)}")
    return screen.buttons(*buttons, Button("Call it off", component_id("auction", table.id, 0)))
