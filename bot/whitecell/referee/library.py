"""What moderators bring to a server: its settings, its packs and imported games."""

import asyncio

from whitecell.engine import names
from whitecell.engine.exports import FullExport, read_export
from whitecell.engine.packs.manual import about
from whitecell.engine.packs.nodes import key_of
from whitecell.engine.packs.rulesets import read_pack
from whitecell.referee.audit import announcement, log_act, new_audit
from whitecell.referee.change import Caller, Change, new_id
from whitecell.referee.desk import Desk
from whitecell.referee.errors import RefusedError
from whitecell.referee.lobbies import free_channel
from whitecell.store import matches, servers
from whitecell.store.database import Batch
from whitecell.store.records import COMPUTER, Letter, ServerSettings, Table, Text

MOST_PACKS = 20


async def _commit_act(desk: Desk, caller: Caller, batch: Batch, what: str, why: str) -> Text:
    """For an act that belongs to no table. Returns its announcement."""
    entry = new_audit(caller, desk.uptime.wall(), [what], why)
    servers.save_audit(batch, entry)
    await desk.db.commit(batch)
    return announcement(caller, entry.what, entry.why)


async def set_moderator_role(desk: Desk, caller: Caller, role: tuple[int, str] | None) -> Text:
    """`role` is an id and a name."""
    if not caller.manages_server or caller.server_id is None:
        raise RefusedError("Only someone with Manage Server can say who the moderators are.")
    if role and role[0] == caller.server_id:
        raise RefusedError("That role is everybody, so everybody could look at hands. Choose another.")
    batch = Batch()
    servers.save_settings(batch, caller.server_id, ServerSettings(role[0] if role else None))
    what = f"made {names.quote(role[1])} the moderator role" if role else "removed the moderator role"
    return await _commit_act(desk, caller, batch, what, "")


async def add_pack(desk: Desk, caller: Caller, content: bytes, file: str, why: str) -> Text:
    await desk.require_moderator(caller)
    assert caller.server_id
    pack = await asyncio.to_thread(read_pack, content, file)
    stored = await servers.packs(desk.db, caller.server_id)
    replacing = any(key_of(old.name) == key_of(pack.name) for old in stored)
    if not replacing and len(stored) >= MOST_PACKS:
        raise RefusedError(f"A server can have {MOST_PACKS} packs. Remove one first.")
    batch = Batch()
    listing = servers.PackListing(pack.name, pack.game.id, pack.about, pack.base)
    servers.save_pack(batch, caller.server_id, listing, content)
    what = (
        f"{'replaced' if replacing else 'added'} the {about(pack.game).title} pack {names.quote(pack.name)}"
    )
    return await _commit_act(desk, caller, batch, what, why)


async def remove_pack(desk: Desk, caller: Caller, name: str, why: str) -> Text:
    await desk.require_moderator(caller)
    assert caller.server_id
    known = [pack.name for pack in await servers.packs(desk.db, caller.server_id)]
    found = next((each for each in known if key_of(each) == key_of(name)), None)
    if found is None:
        raise RefusedError(names.unknown("pack on this server called", name, known))
    batch = Batch()
    servers.remove_pack(batch, caller.server_id, found)
    return await _commit_act(desk, caller, batch, f"removed the pack {names.quote(found)}", why)


async def import_game(desk: Desk, caller: Caller, content: bytes, file: str, why: str) -> None:
    """Restore a finished game in the caller's channel. It never counts in the server's results."""
    await desk.require_moderator(caller)
    assert caller.server_id
    full = await asyncio.to_thread(read_export, content, file)
    umpire = full.umpire
    assert umpire.result
    table = Table(
        new_id(), caller.server_id, caller.channel_id, umpire.game.id, "over", caller.user_id, rated=False
    )
    table.scenario = names.find(umpire.ruleset.scenario.partition(",")[0], about(umpire.game).scenarios)
    table.seats = {
        seat: [*map(int, full.export.players[seat][:6])] or [COMPUTER] for seat in umpire.ruleset.seats
    }
    async with desk.seating:
        change = await desk.start(table, caller)
        change.match, table.match_id, table.headline = umpire, new_id(), umpire.result.reason
        await asyncio.to_thread(_store_match, change, full)
        log_act(change, caller, ["imported a game"], why)
        change.send(Letter("board"))
        await free_channel(desk, table.channel_id)
        await desk.commit(change, None)


def _store_match(change: Change, full: FullExport) -> None:
    table, umpire = change.table, full.umpire
    assert table.match_id
    # A file that fits the schema can still hold nonsense: find out before it is stored.
    umpire.game.summary(umpire.sight(None))
    matches.create(change.batch, table.match_id, umpire.ruleset)
    matches.save(change.batch, table.match_id, umpire.record)
    for outcome, position in zip(full.export.journal, full.positions, strict=True):
        matches.append(change.batch, table.match_id, matches.Journalled(outcome, None), change.at, position)
    for seat in table.seats:
        change.admit(seat)
