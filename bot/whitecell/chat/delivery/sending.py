"""Sending one letter, and what to do at each way in which Discord can refuse it."""

from collections.abc import Awaitable, Sequence

import discord

from whitecell.chat import limits
from whitecell.chat.delivery.letters import Parcel, compose
from whitecell.chat.painter import Painter
from whitecell.chat.screen import Screen
from whitecell.chat.screens.reference import TROUBLES
from whitecell.chat.uploads import with_or_without_files
from whitecell.referee.desk import Desk
from whitecell.referee.errors import report_bug
from whitecell.store import people
from whitecell.store.errors import StoreError
from whitecell.store.outbox import Lane, Posted
from whitecell.store.records import CHANNEL, Letter, Person, Table, Trouble

PICTURE_SECONDS = 2
CLOSED_DM_RETRY_SECONDS = 3600


class ParkedError(Exception):
    """The channel cannot be written to until somebody mends it. The letter stays."""


class Sender:
    def __init__(self, client: discord.Client, desk: Desk, painter: Painter) -> None:
        self._client = client
        self._painter = painter
        self._desk = desk

    async def send(self, lane: Lane, posted: Posted, later: Sequence[Letter]) -> None:
        """Returns when the letter is done with. Any error but `ParkedError` is worth another try."""
        table = await self._desk.table(lane.table_id)
        if lane.user_id == CHANNEL:
            await self._to_channel(table, posted, later)
        elif await self._desk.may_see(table, lane.user_id):
            await self._to_person(table, lane.user_id, posted, later)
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

    async def _to_channel(self, table: Table, posted: Posted, later: Sequence[Letter]) -> None:
        if self._client.is_ready() and self._client.get_guild(table.server_id) is None:
            await self._set_trouble(table, "removed")
            raise ParkedError
        try:
            sent = await self._post(table, CHANNEL, table.channel_id, posted, later)
        except discord.HTTPException as error:
            if (trouble := _trouble(error)) is None:
                raise
            if error.code == limits.MISSING_ACCESS and self._is_closed_thread(table):
                trouble = "uninvited"
            await self._set_trouble(table, trouble)
            raise ParkedError from None
        if sent:
            await self._set_trouble(table, None)

    async def _to_person(self, table: Table, user_id: int, posted: Posted, later: Sequence[Letter]) -> None:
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
            if await self._post(table, user_id, direct.id, posted, later) and direct.closed_at:
                await people.save_direct_channel(db, user_id, people.DirectChannel(direct.id))
        except discord.HTTPException as error:
            if error.code == limits.UNKNOWN_CHANNEL and known.id:
                await people.save_direct_channel(db, user_id, people.DirectChannel())
                raise
            if _is_passing(error):
                raise
            await self._fall_back(table, user_id, posted.letter, first=not direct.closed_at)
            await people.save_direct_channel(db, user_id, direct._replace(closed_at=now))
        return None

    async def _post(
        self, table: Table, user_id: int, channel_id: int, posted: Posted, later: Sequence[Letter]
    ) -> bool:
        """A letter that cannot be made, or that Discord finds malformed, must not block its lane for ever."""
        try:
            if (parcel := await compose(self._desk, table, user_id, posted.letter, later)) is None:
                return False
        except StoreError:
            raise
        except Exception as error:
            parcel = _apology(report_bug(error, table.id))
        try:
            await self._create_message(channel_id, parcel, posted.nonce)
        except discord.HTTPException as error:
            if _is_passing(error) or _trouble(error) or error.code in limits.DMS_CLOSED:
                raise
            await self._create_message(channel_id, _apology(report_bug(error, table.id)), posted.nonce)
        return True

    async def _create_message(self, channel_id: int, parcel: Parcel, nonce: str) -> None:
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(user_id) for user_id in parcel.ping]
        channel = self._client.get_partial_messageable(channel_id)

        def create(screen: Screen) -> Awaitable[discord.Message]:
            view, files = screen.view(), screen.files()
            return channel.send(
                view=view, files=files, allowed_mentions=mentions, silent=parcel.silent, nonce=nonce
            )

        await self._painter.paint(parcel.screen, PICTURE_SECONDS)
        message = channel.get_partial_message((await with_or_without_files(parcel.screen, create)).id)

        def edit(screen: Screen) -> Awaitable[discord.Message]:
            return message.edit(view=screen.view(), attachments=screen.files())

        self._painter.follow_up(parcel.screen, message.id, lambda screen: with_or_without_files(screen, edit))

    def _is_closed_thread(self, table: Table) -> bool:
        """The gateway names every channel, seen or not, but only the threads that the bot can get into."""
        known = self._client.get_channel(table.channel_id)
        return known is None or (isinstance(known, discord.Thread) and known.is_private())

    async def _fall_back(self, table: Table, user_id: int, letter: Letter, first: bool) -> None:
        """Point the player to the button that answers privately. The secret itself is never posted."""
        if (
            letter.seat not in table.seats_of(user_id)
            or not (first or letter.kind == "recap")
            or not table.open
        ):
            return
        advice = "I cannot send you DMs, so play by the button below or /hand. Only you will see it."
        async with self._desk.change(table.id) as change:
            change.send(Letter("notice", [*letter.text, " " * bool(letter.text), advice], ping=[user_id]))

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
            for wait in change.table.waits.values():
                wait.since = change.table.paused_at or change.uptime
            change.wind_clocks()


def _apology(reference: str) -> Parcel:
    return Parcel(
        Screen(f"A message was lost to a bug (reference {reference}). /log and /hand have what it said.")
    )


def _is_passing(error: discord.HTTPException) -> bool:
    return error.status in (401, 408, 429) or error.status >= 500 or error.code == limits.OPENING_DMS_TOO_FAST


def _trouble(error: discord.HTTPException) -> Trouble | None:
    if error.code in limits.THREAD_SHUT:
        return "locked"
    if error.code == limits.UNKNOWN_CHANNEL:
        return "gone"
    return "forbidden" if error.status == 403 else None
