"""What a page shows, sent as soon as it differs from what the page has."""

import asyncio
import hashlib
from contextlib import suppress
from typing import Annotated
from weakref import WeakValueDictionary

import msgspec
from cachetools import LRUCache
from msgspec import Meta

from whitecell.engine.packs.manual import about
from whitecell.engine.rules.log import Line, readable
from whitecell.referee import clocks, history, links, pace
from whitecell.referee.change import Change
from whitecell.referee.desk import Desk
from whitecell.referee.seats import PAUSES, prompt_token
from whitecell.web import jobs
from whitecell.web.jobs import Json, Stance
from whitecell.web.visits import Name, Request, Visit

WAIT_SECONDS = 25
"""Proxies give up on a request that is silent for much longer."""
GATHER_SECONDS = 0.4
"""Orders often come in a run, and a page needs only the last position."""
JOURNAL_COST = 10
"""In looks, for whatever may read the journal, which is done in the bot's own process."""
NEWS_LINES, LOG_LINES = 4, 80
Seq = Annotated[int, Meta(ge=0, lt=2**31)]


class Look(Request):
    map: Name = ""
    held: Annotated[list[Name], Meta(max_length=2000)] = msgspec.field(default_factory=list)
    """The parts that the page has."""
    version: Name = ""
    """If given, the answer waits until there is something else to show."""
    past: Seq | None = None
    """The journal entry after which the board is wanted."""


class LogPage(Request):
    before: Seq | None = None


class Watch:
    """A change that a seat cannot see gets no answer, so not even its timing is told."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._changes: WeakValueDictionary[int, asyncio.Event] = WeakValueDictionary()
        self._versions: LRUCache[bytes, str] = LRUCache(4096)
        """By a digest of all that went into each, which spares an idle page a worker's time."""
        desk.listeners.append(self._notice)

    def _notice(self, change: Change) -> None:
        if event := self._changes.pop(change.table.id, None):
            event.set()

    async def view(self, token: str, look: Look) -> bytes | None:
        loop = asyncio.get_running_loop()
        until = loop.time() + WAIT_SECONDS
        while True:
            bearer = await links.bearer_of(self._desk, token)
            changed = self._changes.setdefault(bearer.table_id, asyncio.Event())
            if body := await self._news(await Visit.of(self._desk, bearer, look, bool(look.version)), look):
                return body
            with suppress(TimeoutError):
                async with asyncio.timeout_at(until):
                    await changed.wait()
                    await asyncio.sleep(GATHER_SECONDS)
                    continue
            return None

    async def _news(self, visit: Visit, look: Look) -> bytes | None:
        snapshot, stance, facts = visit.snapshot, visit.stance, _facts(visit)
        if look.past is not None:
            snapshot, facts["news"] = await history.as_it_was(
                self._desk, visit.table, snapshot, visit.seat, look.past
            )
            stance, facts["news"] = Stance(visit.seat), [*map(_line, facts["news"])]
        inputs = msgspec.msgpack.encode(
            (snapshot.ruleset.digest, snapshot.record.position, stance, look.map, facts)
        )
        if look.version and self._versions.get(hashlib.blake2b(inputs).digest()) == look.version:
            return None
        times = await clocks.runs_out(self._desk, visit.table)
        asked = (stance, look.map, look.held, look.version, facts, times)
        self._versions[hashlib.blake2b(inputs).digest()], body = await self._desk.workers.pages.run(
            jobs.view, snapshot, *asked
        )
        return body


def _facts(visit: Visit) -> Json:
    table, snapshot, seat = visit.table, visit.snapshot, visit.seat
    own = table.seats_of(visit.caller.user_id) if seat else []
    seats = [
        {
            "id": each,
            "name": name,
            "mine": each in own,
            "waited": each in table.waits,
            "computer": not table.people_in(each),
        }
        for each, name in snapshot.ruleset.seats.items()
    ]
    halt = table.headline if snapshot.result else PAUSES[table.paused_by] * (table.status == "paused")
    return {
        "title": about(snapshot.game).title,
        "seat": seat,
        "seats": seats,
        "halt": halt,
        "token": prompt_token(table, snapshot, seat) if seat else "",
        "lines": visit.draft.lines,
        "armed": bool(visit.draft.basis),
        "hints": table.hints,
        "canUndo": bool(table.roster.orders.get(seat or "")) and table.status == "playing",
        "votes": sum(visit.caller.user_id in vote.waiting for vote in table.votes) if seat else 0,
        "news": [*map(_line, readable(snapshot.record.log, seat)[-NEWS_LINES:])],
        # So that a deadline that has been moved is sent.
        "terms": [pace.terms(table), {each: wait.stopped is None for each, wait in table.waits.items()}],
    }


def _line(line: Line) -> Json:
    return {"text": line.text, "rule": line.rule, "why": line.why, "heading": line.tone == "heading"}


async def log(visit: Visit, page: LogPage) -> list[Json]:
    """The newest first."""
    found: list[Json] = []
    async for seq, lines in history.points(visit.desk, visit.table, visit.seat, True, page.before):
        found.append({"seq": seq, "lines": [*map(_line, lines)]})
        if sum(len(each["lines"]) for each in found) >= LOG_LINES:
            break
    return found
