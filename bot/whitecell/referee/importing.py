"""Bringing a finished game's export into a channel."""

from whitecell.engine import names
from whitecell.engine.packs.manual import about
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.referee.audit import log_act
from whitecell.referee.change import Caller, Change, new_id
from whitecell.referee.desk import Desk
from whitecell.referee.lobbies import free_channel
from whitecell.referee.results import verdict
from whitecell.referee.seats import MOST_HOLDERS
from whitecell.referee.snapshot import Snapshot
from whitecell.referee.workers import files
from whitecell.store import forgotten, matches
from whitecell.store.letters import Letter
from whitecell.store.records import COMPUTER, Table


async def import_game(desk: Desk, caller: Caller, content: bytes, file: str, why: str) -> None:
    """Restore a finished game in the caller's channel. It never counts in the server's results."""
    await desk.require_moderator(caller)
    assert caller.server_id
    read = await desk.workers.records.call(caller.server_id, files.read_import, content, file)
    snapshot = Snapshot(new_id(), Ruleset.decode(read.ruleset), read.record)
    assert snapshot.result
    table = Table(
        snapshot.table_id, caller.server_id, caller.channel_id, snapshot.game.id, "over", caller.user_id
    )
    table.scenario = names.find(snapshot.ruleset.scenario.partition(",")[0], about(snapshot.game).scenarios)
    table.seats = await _seats(desk, read, snapshot.ruleset)
    async with matches.staging(desk.db, read.journal) as journal, desk.seating:
        change = await desk.start(table, caller)
        change.match, table.match_id, table.headline = (
            snapshot,
            new_id(),
            verdict(snapshot.result, snapshot.ruleset),
        )
        _store_match(change, journal, read.ended_at)
        table.ended_at = change.at
        log_act(change, caller.user_id, ["imported a game"], why)
        change.send(Letter("ending", [table.headline]))
        await free_channel(desk, table.channel_id)
        await desk.commit(change, None)


async def _seats(desk: Desk, read: files.Imported, ruleset: Ruleset) -> dict[str, list[int]]:
    """Without those who have asked to be forgotten since the game ended."""
    asked, ended_at = await forgotten.everybody(desk.db), read.ended_at or 0
    seats = {}
    for seat in ruleset.seats:
        named = dict.fromkeys(int(user) for user in read.players[seat][:MOST_HOLDERS] if int(user))
        seats[seat] = [user for user in named if asked.get(forgotten.mark_of(user), -1) < ended_at] or [
            COMPUTER
        ]
    return seats


def _store_match(change: Change, journal: matches.Staged, ended_at: float | None) -> None:
    table, snapshot = change.table, change.snapshot
    assert table.match_id
    matches.create(change.batch, table.match_id, snapshot.ruleset)
    matches.save(change.batch, table.match_id, snapshot.record)
    journal.attach(change.batch, table.match_id, ended_at)
    change.begin_roster()
    # The file holds every secret, so play goes on only if all agree. That also accepts their seats.
    table.roster.published = table.roster.imported = True
