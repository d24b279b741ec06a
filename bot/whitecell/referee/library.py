"""What moderators bring to a server: its settings and its packs."""

import secrets
from typing import NamedTuple

import msgspec

from whitecell.engine import names
from whitecell.engine.packs.manual import about
from whitecell.engine.packs.nodes import key_of
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.registry import find_game
from whitecell.referee.audit import announcement, new_audit
from whitecell.referee.change import Caller
from whitecell.referee.desk import Desk
from whitecell.referee.errors import AnsweredError, RefusedError
from whitecell.referee.snapshot import Snapshot
from whitecell.referee.workers import files
from whitecell.store import ledger, servers
from whitecell.store.database import Batch
from whitecell.store.records import ServerSettings, Text
from whitecell.store.servers import PackFile

MOST_PACKS = 20


async def _commit_act(desk: Desk, caller: Caller, batch: Batch, what: str, why: str) -> Text:
    """For an act that belongs to no table. Returns its announcement."""
    entry = new_audit(
        caller.user_id, caller.server_id or 0, caller.channel_id, desk.uptime.wall(), [what], why
    )
    servers.save_audit(batch, entry)
    await desk.db.commit(batch)
    return announcement(entry)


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


class Upload(NamedTuple):
    text: Text
    """An announcement, or a question."""
    changes: list[str]
    opening: Snapshot
    key: str | None = None
    """Confirms the question."""


class _Replacement(msgspec.Struct):
    file: PackFile
    why: str
    replaces: bytes
    """The digest of the pack that its uploader was asked about."""


async def upload_pack(desk: Desk, caller: Caller, file: PackFile, why: str) -> Upload:
    """A pack whose name is taken is stored only after `confirm_pack`."""
    await desk.require_moderator(caller)
    assert caller.server_id
    pack, changed, ruleset, record = await desk.workers.packs.call(caller.server_id, files.check_pack, file)
    stored, opening = (
        await servers.packs(desk.db, caller.server_id),
        Snapshot(0, Ruleset.decode(ruleset), record),
    )
    if old := next((each for each in stored if key_of(each.name) == key_of(pack.name)), None):
        key, replaces = secrets.token_hex(8), await _digest(desk, caller.server_id, old.name)
        body = msgspec.msgpack.encode(_Replacement(file, why, replaces))
        await ledger.save_memo(desk.db, key, 0, caller.user_id, desk.uptime.wall(), body)
        question = (
            f"This server has a {old.game} pack called {names.quote(old.name)}. Replace it with this "
            f"{pack.game} pack? The old one is then gone. To keep both, change this one's “name:” line."
        )
        return Upload([question], changed, opening, key)
    if len(stored) >= MOST_PACKS:
        raise RefusedError(f"A server can have {MOST_PACKS} packs. Remove one first.")
    return Upload(await _store(desk, caller, pack, file, "added", why), changed, opening)


async def confirm_pack(desk: Desk, caller: Caller, key: str) -> Text:
    await desk.require_moderator(caller)
    if (body := await ledger.take_memo(desk.db, key, 0, caller.user_id)) is None:
        raise AnsweredError
    asked = msgspec.msgpack.decode(body, type=_Replacement)
    pack = (await desk.workers.packs.call(caller.server_id or 0, files.check_pack, asked.file)).listing
    if asked.replaces != await _digest(desk, caller.server_id or 0, pack.name):
        raise RefusedError("That pack has been changed or removed since you were asked. Upload yours again.")
    return await _store(desk, caller, pack, asked.file, "replaced", asked.why)


async def _digest(desk: Desk, server_id: int, name: str) -> bytes:
    file = await servers.pack_file(desk.db, server_id, name)
    return file.digest if file else b""


async def _store(
    desk: Desk, caller: Caller, pack: servers.PackListing, file: PackFile, verb: str, why: str
) -> Text:
    servers.save_pack(batch := Batch(), caller.server_id or 0, pack, file)
    what = f"{verb} the {about(find_game(pack.game)).title} pack {names.quote(pack.name)}"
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
