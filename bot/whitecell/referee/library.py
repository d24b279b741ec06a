"""What moderators bring to a server: its settings and its packs."""

import asyncio

from whitecell.engine import names
from whitecell.engine.packs.manual import about
from whitecell.engine.packs.nodes import key_of
from whitecell.engine.packs.rulesets import read_pack
from whitecell.referee.audit import announcement, new_audit
from whitecell.referee.change import Caller
from whitecell.referee.desk import Desk
from whitecell.referee.errors import RefusedError
from whitecell.store import servers
from whitecell.store.database import Batch
from whitecell.store.records import ServerSettings, Text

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
