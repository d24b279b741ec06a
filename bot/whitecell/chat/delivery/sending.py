"""Sending one letter, and what to do at each way in which Discord can refuse it."""

import discord
from cachetools import TTLCache

from whitecell.chat import limits
from whitecell.chat.delivery import keeping, threads
from whitecell.chat.delivery.letters import Parcel, compose, notified
from whitecell.chat.delivery.posting import Poster, is_passing
from whitecell.chat.painter import Painter
from whitecell.chat.screen import Screen
from whitecell.chat.screens.common import where
from whitecell.chat.screens.reference import TROUBLES
from whitecell.chat.uploads import UNDELIVERED
from whitecell.referee.desk import Desk
from whitecell.referee.errors import UnreachableError, report_bug
from whitecell.store import people, posts
from whitecell.store.errors import StoreError
from whitecell.store.letters import CHANNEL, PANELS, Letter
from whitecell.store.outbox import Lane, Posted
from whitecell.store.records import Person, Table, Trouble

CLOSED_DM_RETRY_SECONDS = 3600
BUILDING_SECONDS = 900


class ParkedError(Exception):
    """The channel cannot be written to until somebody mends it. The letter stays."""


class Sender:
    def __init__(self, client: discord.Client, desk: Desk, painter: Painter) -> None:
        self._client = client
        self._painter = painter
        self._desk = desk
        self.building: TTLCache[Lane, str | None] = TTLCache(10_000, BUILDING_SECONDS)
        """The prompt for which a person's panel shows a half-built order."""

    async def send(self, lane: Lane, posted: Posted) -> None:
        """Returns when the letter is done with. Any error but `ParkedError` is worth another try."""
        table = await self._desk.settled(lane.table_id)
        if posted.letter.kind == "talk":
            poster = await self._poster(lane, table.channel_id, posted)
            await threads.update(poster, self._desk, table, posted.letter)
        elif lane.user_id == CHANNEL:
            await self._to_channel(table, posted)
        elif await self._desk.may_see(table, lane.user_id):
            await self._to_person(table, lane.user_id, posted)
        else:
            await self._shut_out(table, lane.user_id)

    async def _shut_out(self, table: Table, user_id: int) -> None:
        """They get nothing more of the game. The table is told once, if it waits for them."""
        async with self._desk.change(table.id) as change:
            change.table.followers = [user for user in change.table.followers if user != user_id]
            for seat in change.table.seats_of(user_id):
                if (wait := change.table.waits.get(seat)) and user_id not in wait.shut_out:
                    wait.shut_out.append(user_id)
                    cause = f" cannot see this channel, so cannot play {change.seat_name(seat)}."
                    change.announce([Person(user_id), f"{cause} Let them in, or /mod replace the seat."])

    async def _to_channel(self, table: Table, posted: Posted) -> None:
        if self._client.is_ready() and self._client.get_guild(table.server_id) is None:
            await self._set_trouble(table, "removed")
            raise ParkedError
        try:
            sent = await self._post(table, CHANNEL, table.channel_id, posted)
        except discord.HTTPException as error:
            if (trouble := _trouble(error)) is None:
                raise
            if error.code == limits.MISSING_ACCESS and self._is_closed_thread(table):
                trouble = "uninvited"
            await self._set_trouble(table, trouble)
            raise ParkedError from None
        if sent:
            await self._set_trouble(table, None)

    async def _to_person(self, table: Table, user_id: int, posted: Posted) -> None:
        db, now = self._desk.db, self._desk.uptime.wall()
        known = direct = await people.direct_channel(db, user_id)
        # Each refusal counts towards a ban of the host, so closed DMs are not knocked on again soon.
        if direct.closed_at and now - direct.closed_at < CLOSED_DM_RETRY_SECONDS:
            return await self._fall_back(table, user_id, posted.letter, first=False)
        try:
            if direct.id is None:
                opened = await self._client.create_dm(discord.Object(user_id))
                await people.save_direct_channel(db, user_id, direct := direct._replace(id=opened.id))
            assert direct.id
            if await self._post(table, user_id, direct.id, posted) and direct.closed_at:
                await people.save_direct_channel(db, user_id, people.DirectChannel(direct.id))
        except discord.HTTPException as error:
            if error.code == limits.UNKNOWN_CHANNEL and known.id:
                await people.save_direct_channel(db, user_id, people.DirectChannel())
                raise
            if is_passing(error):
                raise
            await self._fall_back(table, user_id, posted.letter, first=not direct.closed_at)
            await people.save_direct_channel(db, user_id, direct._replace(closed_at=now))
        return None

    async def _poster(self, lane: Lane, channel_id: int, posted: Posted) -> Poster:
        db = self._desk.db
        return Poster(
            self._client, self._painter, db, lane, channel_id, posted.nonce, await posts.of(db, lane)
        )

    async def _post(self, table: Table, user_id: int, channel_id: int, posted: Posted) -> bool:
        """A letter that cannot be made, or that Discord finds malformed, must not block its lane for ever."""
        poster = await self._poster(Lane(table.id, user_id), channel_id, posted)
        try:
            await self._deliver(poster, table, posted.letter)
        except discord.HTTPException as error:
            if is_passing(error) or _trouble(error) or error.code in limits.DMS_CLOSED:
                raise
            await poster.create(_apology(report_bug(error, table.id)))
        except (StoreError, UnreachableError, *UNDELIVERED):
            raise
        except Exception as error:
            await poster.create(_apology(report_bug(error, table.id)))
        await poster.save()
        await poster.tidy(None if user_id == CHANNEL else f"-# An earlier panel of {where(table)}")
        return poster.reached

    async def _deliver(self, poster: Poster, table: Table, letter: Letter) -> None:
        desk, private = self._desk, poster.lane.user_id != CHANNEL
        if letter.kind in PANELS:
            await keeping.panel(poster, desk, table, letter, self.building.get(poster.lane))
        elif letter.kind == "board":
            await keeping.board(poster, desk, table)
        elif letter.kind == "ping":
            await keeping.ping(poster, desk, table, letter)
        elif letter.kind == "turn" and letter.span and not private:
            await keeping.turn(poster, desk, table, letter.span)
        elif parcel := await compose(desk, table, poster.lane.user_id, letter):
            await poster.create(parcel)
            if private and poster.posts.kept:
                poster.posts.buried = True

    def _is_closed_thread(self, table: Table) -> bool:
        """The gateway names every channel, seen or not, but only the threads that the bot can get into."""
        known = self._client.get_channel(table.channel_id)
        return known is None or (isinstance(known, discord.Thread) and known.is_private())

    async def _fall_back(self, table: Table, user_id: int, letter: Letter, first: bool) -> None:
        """Point the player to the button that answers privately. The secret itself is never posted."""
        ping = await notified(self._desk, table, user_id, letter)
        advised = first and table.open and bool(table.seats_of(user_id))
        if not (ping or advised):
            return
        async with self._desk.change(table.id) as change:
            if advised:
                advice = (
                    " gets no DMs from me, so plays by /hand or the board's button. Only they see the answer."
                )
                change.announce([Person(user_id), advice])
            if ping and letter.kind in PANELS and not letter.act and table.open:
                change.send(Letter("ping", letter.text, ping, owed=True, forced=True))
            elif ping:
                text = "There is news for you above."
                change.send(Letter("notice", [text], ping, owed=True, forced=True))

    async def _set_trouble(self, table: Table, trouble: Trouble | None) -> None:
        if table.trouble == trouble:
            return
        async with self._desk.change(table.id) as change:
            if change.table.channel_id != table.channel_id:
                return
            change.table.trouble = trouble
            if trouble and table.open:
                text = f"This game is safe, but its messages are held. {TROUBLES[trouble]}"
                for user_id in table.players or filter(None, [table.host]):
                    change.send(Letter("notice", [text]), user_id)
            change.wind_clocks()


def _apology(reference: str) -> Parcel:
    return Parcel(
        Screen(f"A message was lost to a bug (reference {reference}). /log and /hand have what it said.")
    )


def _trouble(error: discord.HTTPException) -> Trouble | None:
    if error.code in limits.THREAD_SHUT:
        return "locked"
    if error.code == limits.UNKNOWN_CHANNEL:
        return "gone"
    return "forbidden" if error.status == 403 else None
