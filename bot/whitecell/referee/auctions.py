"""A lobby's auction: players bid down for the weaker side, and the lowest bidder takes it with that bid."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import cycle

from whitecell.engine import names
from whitecell.engine.packs import bids
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.referee.change import Caller, Change
from whitecell.referee.desk import Desk
from whitecell.referee.errors import RefusedError, StaleError
from whitecell.referee.lobbies import arranging, ruleset_of
from whitecell.store.records import Auction, Table, mentions


def teams(table: Table, ruleset: Ruleset) -> dict[str, list[int]]:
    """The people of each side that has any."""
    found: dict[str, dict[int, None]] = {}
    for seat, side in ruleset.sides.items():
        for user_id in table.people_in(seat):
            found.setdefault(side, {})[user_id] = None
    return {side: list(people) for side, people in found.items()}


async def open_auction(desk: Desk, caller: Caller, table_id: int) -> None:
    async with arranging(desk, caller, table_id) as change:
        table = change.table
        ruleset = await ruleset_of(desk, table)
        people = [user_id for team in teams(table, ruleset).values() for user_id in team]
        if table.fork or not ruleset.game.bidding(ruleset.data):
            raise RefusedError("This game has no bids.")
        if len(teams(table, ruleset)) < 2 or len(set(people)) < len(people):
            raise RefusedError(
                "An auction needs people on two sides, and nobody on both. Take any seats first."
            )
        if table.invited:
            raise RefusedError(*mentions(table.invited), " must accept a seat first.")
        table.auction = Auction()


async def call_off(desk: Desk, caller: Caller, table_id: int) -> None:
    async with arranging(desk, caller, table_id, bidding=True) as change:
        change.table.auction = None


@asynccontextmanager
async def _bidding(desk: Desk, caller: Caller, table_id: int) -> AsyncIterator[tuple[Auction, Ruleset, str]]:
    """With the caller's team. The auction closes once no other team can go lower."""
    async with arranging(desk, caller, table_id, to_arrange=False, bidding=True) as change:
        ruleset, auction = await ruleset_of(desk, change.table), change.table.auction
        bidders = teams(change.table, ruleset)
        if auction is None:
            raise RefusedError("The auction is over.")
        if (team := next((side for side in bidders if caller.user_id in bidders[side]), None)) is None:
            raise RefusedError("Only those who have a seat can bid.")
        if team == auction.leader or team in auction.passed:
            raise RefusedError(
                "Your side has passed." if team in auction.passed else "Yours is the lowest bid."
            )
        yield auction, ruleset, team
        if not auction.amount or bidders.keys() <= {auction.leader, *auction.passed}:
            _close(change, ruleset, auction)


async def bid(desk: Desk, caller: Caller, table_id: int, side: str, typed: str) -> None:
    async with _bidding(desk, caller, table_id) as (auction, ruleset, team):
        if side not in ruleset.sides.values() or auction.side not in ("", side):
            raise StaleError
        try:
            amount = bids.read_amount(ruleset.game, ruleset.data, typed)
        except ValueError as error:
            raise RefusedError(str(error)) from None
        if auction.leader and amount >= auction.amount:
            raise RefusedError(f"The bid stands at {auction.amount}. Bid less, or pass.")
        auction.side, auction.amount, auction.leader = side, amount, team


async def pass_on(desk: Desk, caller: Caller, table_id: int, amount: int) -> None:
    """`amount` is the bid that the caller has seen."""
    async with _bidding(desk, caller, table_id) as (auction, _, team):
        if not auction.leader or amount != auction.amount:
            raise StaleError
        auction.passed.append(team)


def _close(change: Change, ruleset: Ruleset, auction: Auction) -> None:
    table, winners = change.table, teams(change.table, ruleset).get(auction.leader, [])
    if auction.leader != auction.side:
        before = teams(table, ruleset)
        _seat(table, ruleset, auction.side, winners)
        _seat(table, ruleset, auction.leader, before.get(auction.side, []))
    kept = {name: value for name, value in table.options.items() if names.fold(name) != bids.KEY}
    table.options, table.auction = kept | {bids.KEY: f"{auction.side} {auction.amount}"}, None
    terms = bids.worded(ruleset.game, ruleset.data, bids.Bid(auction.side, auction.amount))
    change.announce(["The auction is won by ", *mentions(winners), f". {terms}"])


def _seat(table: Table, ruleset: Ruleset, side: str, people: list[int]) -> None:
    """Everybody gets a seat, and every seat somebody."""
    seats = [seat for seat, own in ruleset.sides.items() if own == side]
    table.seats |= {seat: [] for seat in seats}
    for _, seat, user_id in zip(range(max(len(seats), len(people))), cycle(seats), cycle(people)):
        table.seats[seat].append(user_id)
