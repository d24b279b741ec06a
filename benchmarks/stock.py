"""Matches under way, and a database full of tables that play them."""

from functools import cache
from random import Random
from typing import NamedTuple

from whitecell.engine.matches.drafts import warnings
from whitecell.engine.matches.record import JournalEntry
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.packs.rulesets import build_ruleset
from whitecell.engine.rules.dice import Key
from whitecell.referee.change import Change
from whitecell.referee.snapshot import Snapshot
from whitecell.referee.workers.rulings import form_to_confirm
from whitecell.store import matches, people, tables
from whitecell.store.database import Batch, open_database
from whitecell.store.records import COMPUTER, Table, Turn, Wait

POSITIONS = 40
ORDERS_APART = 3
TABLES_A_SERVER = 50
PEOPLE_A_SERVER = 10
AGAINST_THE_COMPUTER = 11
"""One table in this many."""
FAR_OFF = 10**9


class Position(NamedTuple):
    umpire: Umpire
    entry: JournalEntry
    seat: str
    order: str
    """One that is applied at once, with no preview to confirm."""


class Stocked(NamedTuple):
    channel: int
    player: object
    position: Position


@cache
def positions(game):
    """From random play of the full game."""
    rng, found, umpire = Random(0), [], None
    while len(found) < POSITIONS:
        if not umpire or umpire.result:
            umpire, entry = Umpire.start(build_ruleset(game), Key.new(0, len(found)))
        seat = umpire.waiting()[0]
        order = umpire.suggest(seat, rng)
        if umpire.record.seq % ORDERS_APART == 0 and not (
            form_to_confirm(umpire, seat, order) or warnings(umpire, seat, order)
        ):
            found.append(Position(umpire.copy(), entry, seat, order))
        entry = umpire.order(seat, order)
    return found


@cache
def _opening(game):
    return Umpire.start(build_ruleset(game), Key.new(0, 0))


async def stock(standin, database, games, count):
    """Fills the stand-in with channels and people, and the database with their tables."""
    stocked, batch = [], Batch()
    async with open_database(database) as db:
        for number in range(count):
            if number % TABLES_A_SERVER == 0:
                server = standin.add_server()
                users = [
                    standin.add_user(f"Player {number + each}", server) for each in range(PEOPLE_A_SERVER)
                ]
                for user in users:
                    await people.save_direct_channel(db, user.id, people.DirectChannel(user.dm))
            player, other = (users[(number + offset) % len(users)] for offset in (0, 1))
            position = positions(games[number % len(games)])[number // len(games) % POSITIONS]
            opponent = other.id if (number + 1) % AGAINST_THE_COMPUTER else COMPUTER
            channel = standin.add_channel(server, f"table-{number}")
            _add_table(
                batch, Table(number + 1, server, channel, "", "playing", player.id), position, opponent
            )
            stocked.append(Stocked(channel, player, position))
        await db.commit(batch)
    return stocked


def _add_table(batch, table, position, opponent):
    umpire = position.umpire
    table.game, table.match_id, table.due = umpire.game.id, table.id, FAR_OFF
    table.seats = {seat: [table.host if seat == position.seat else opponent] for seat in umpire.ruleset.seats}
    table.headline = umpire.headline()
    table.turn = Turn(umpire.game.turn(umpire.view(None)), umpire.record.seq)
    table.waits = {seat: Wait(0) for seat in umpire.waiting()}
    Change(table, Snapshot(table.id, umpire.ruleset, umpire.record), "", 0, 0).begin_roster()
    tables.save(batch, table, None)
    matches.create(batch, table.id, umpire.ruleset)
    opening, start = _opening(umpire.game)
    # A briefing goes back as far as the first entry.
    matches.append(batch, table.id, matches.Journalled(start, None), 0, opening.record.position)
    matches.append(batch, table.id, matches.Journalled(position.entry, None), 0, umpire.record.position)
    matches.save(batch, table.id, umpire.record)
