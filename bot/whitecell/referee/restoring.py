"""Starting on a copy of the database. Players have seen what happened since, and the bot has not."""

import asyncio
import logging
import secrets

from whitecell.engine.matches.record import Record
from whitecell.engine.rules.dice import Key
from whitecell.referee.change import Change
from whitecell.referee.desk import Desk
from whitecell.referee.forgetting import unseat_forgotten
from whitecell.store import files, ledger, link_keys, matches, servers, tables
from whitecell.store.database import Batch
from whitecell.store.errors import StoreError
from whitecell.store.letters import Letter
from whitecell.store.records import Moment, Table, Text
from whitecell.store.roster import Roster

logger = logging.getLogger(__name__)

PROMPTS_SKIPPED = 10**6


async def after_restore(desk: Desk) -> None:
    """Before any order is applied. Done again if it is cut short."""
    if (copied_at := await ledger.get(desk.db, files.COPIED_AT)) is None:
        return
    later, known = await _later_rosters(desk)
    # Any of them may have been revoked since.
    await link_keys.remove_all(desk.db)
    for table in await tables.every(desk.db):
        forgotten = min([0, table.host or 0, *table.players, *table.followers]) < 0
        if table.open or forgotten or (table.match_id and not table.roster.published):
            async with desk.change(table.id, cause="restore") as change:
                unseat_forgotten(change)
                _catch_up(change.table, later, known)
                if change.table.open:
                    _tell(change, float(copied_at))
    batch = Batch()
    for entry in await servers.reversible_audits(desk.db):
        # A match that a reset has set aside can be brought back.
        if entry.before and entry.before.match_id not in (None, entry.after_match):
            _catch_up(entry.before, later, known)
            servers.save_audit(batch, entry)
            if entry.before.status != "over":
                _renew(batch, entry.before, (await desk.snapshot(entry.before)).record)
    await desk.db.commit(batch)
    for key in (files.REPLACED, files.COPIED_AT):
        await ledger.remove(desk.db, key)


async def _later_rosters(desk: Desk) -> tuple[dict[int, Roster], set[int]]:
    """From all the bot's own copies, since a restore may follow another.

    Also the matches in the file that was replaced, of which nothing later can have been missed.
    """
    replaced = await ledger.get(desk.db, files.REPLACED)
    rosters: dict[int, Roster] = {}
    known: set[int] = set()
    for copy in files.own_copies(desk.db.path, desk.db.backup_folder):
        try:
            found = await asyncio.to_thread(tables.every_in, copy)
        except StoreError as error:
            logger.info("Who has seen what since the backup may not be known. %s", error)
            continue
        for table in found:
            rosters.setdefault(table.roster.match_id, table.roster).learn(table.roster)
        if copy.name == replaced:
            known = {table.roster.match_id for table in found}
    return rosters, known


def _catch_up(table: Table, later: dict[int, Roster], known: set[int]) -> None:
    if table.match_id in later:
        table.roster.learn(later[table.roster.match_id])
    if table.match_id not in known:
        table.roster.published |= table.status == "over"


def _renew(batch: Batch, table: Table, record: Record) -> None:
    """The old secret may have been published since, and buttons made since may fit a question to come."""
    record.keys.append(Key.new(record.seq + 1))
    skipped = PROMPTS_SKIPPED + secrets.randbelow(PROMPTS_SKIPPED)
    record.prompts = {seat: number + skipped for seat, number in record.prompts.items()}
    matches.save(batch, table.roster.match_id, record)


def _tell(change: Change, copied_at: float) -> None:
    table = change.table
    text: Text = [
        "The bot has been restored from a backup made ",
        Moment(copied_at),
        ". Anything done since is undone.",
    ]
    change.lapse("the bot has been restored")
    if change.match is None:
        change.announce(text)
        change.send(Letter("lobby"))
        return
    _renew(change.batch, table, change.match.record)
    if table.roster.published:
        text.append(" This game's secrets have been given out, so hands may be known.")
    change.announce([*text, f" Dice and draws come from a new secret. {change.match.record.keys[-1].pledge}"])
    for user_id in table.players:
        change.send(Letter("notice", text), user_id)
    for talk in table.talks:
        # Who has been let in since the backup cannot be known.
        loose = "After a restore, this thread may hold people who have no seat. /talk opens a new one."
        change.send(Letter("talk", [loose], act=talk.thread_id))
    table.talks = []
    for wait in table.waits.values():
        wait.restart(table.paused_at or change.uptime)
        wait.looked_at = False
    change.wind_clocks()
    change.show_table()
    change.send(Letter("board"))
