"""One interaction: who is asking, answering in time and in private, and what happens when it goes wrong."""

import asyncio
import functools
import json
import logging
import math
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Any, Concatenate, ParamSpec

import discord
from discord import app_commands

from whitecell.chat import limits, markup
from whitecell.chat.app import App
from whitecell.chat.lateness import LATE_SECONDS
from whitecell.chat.replies import Replies
from whitecell.chat.screen import WARNING, Choice, Screen, component_id
from whitecell.engine.errors import FileError, OrderError
from whitecell.referee.change import Caller
from whitecell.referee.desk import Desk
from whitecell.referee.errors import RefusedError, report_bug
from whitecell.store import inbox, ledger
from whitecell.store.errors import StoreError
from whitecell.store.records import Table, Text

logger = logging.getLogger(__name__)
P = ParamSpec("P")
Commands = tuple[app_commands.Command[Any, ..., Any] | app_commands.Group, ...]

DEFER_AFTER_SECONDS = limits.FIRST_RESPONSE_SECONDS / 2
HEAVY_COST = 10


class WhichGameError(RefusedError):
    def __init__(self, games: list[tuple[str, str]]) -> None:
        """`games` are values for the command's `game` option, with their labels."""
        super().__init__(f"That could be any of {len(games)} games. Which do you mean?")
        self.games = games


class Call:
    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self.interaction = interaction
        self.app: App = interaction.client.app
        self.desk: Desk = self.app.desk
        self.app.access.notice(interaction)
        self.user_id = interaction.user.id
        self.in_dm = interaction.guild_id is None
        self.caller = Caller(
            self.user_id,
            interaction.guild_id,
            interaction.channel_id or 0,
            str(interaction.id),
            not self.in_dm
            and (interaction.permissions.manage_guild or interaction.permissions.administrator),
            frozenset(role.id for role in getattr(interaction.user, "roles", ())),
        )
        self.table_id: int | None = None
        self._replies = Replies(interaction, self.app)
        self._acknowledging: asyncio.Task[bool] | None = None

    @property
    def is_click(self) -> bool:
        return self.interaction.type is discord.InteractionType.component

    @property
    def on_private_message(self) -> bool:
        message = self.interaction.message
        return message is not None and (self.in_dm or message.flags.ephemeral)

    def acknowledge(self) -> "asyncio.Task[bool]":
        """It goes out whether or not it is awaited. False if Discord has given the interaction up."""
        self._acknowledging = self._acknowledging or asyncio.create_task(self._replies.acknowledge())
        return self._acknowledging

    async def show(self, screen: Screen) -> bool:
        """Answer privately, in place of the message that was clicked if that is private too."""
        return await self._replies.send(screen, self.on_private_message)

    async def show_drawn(self, screen: Screen) -> bool:
        """The same, when the picture is the answer and must be waited for."""
        return await self._replies.send(screen, self.on_private_message, patience=None)

    async def show_apart(self, screen: Screen) -> bool:
        """Answer privately, leaving the message that was clicked."""
        return await self._replies.send(screen, False)

    async def keep_in_view(self, table: Table, screen: Screen) -> None:
        """If the table's messages have come below the private one that was clicked, show that anew."""
        clicked = self.interaction.message
        here = clicked and clicked.flags.ephemeral and self.caller.channel_id == table.channel_id
        if here and clicked and await self.app.courier.latest_in_channel(table.id) > clicked.id:
            await self._replies.send_below(screen)

    async def update(self, screen: Screen) -> bool:
        """Replace the message that was clicked, for everybody who can see it."""
        return await self._replies.send(screen, True)

    async def say(self, text: str) -> None:
        await self.show(Screen(markup.plain(text)))

    async def announce(self, text: Text, privately: Screen | None = None) -> None:
        """Answer in front of the whole channel."""
        await self.show(privately or Screen("Done."))
        await self._replies.announce(Screen(markup.render(text)))

    def check_may_post(self, table: Table | None = None) -> None:
        """Before anything is made for `post`."""
        allowed = self.interaction.permissions
        in_thread = isinstance(self.interaction.channel, discord.Thread)
        if self.in_dm or (table and table.channel_id != self.caller.channel_id):
            raise RefusedError(
                f"That can be posted only in {'the game’s own' if table else 'a server’s'} channel."
            )
        if not (allowed.send_messages_in_threads if in_thread else allowed.send_messages):
            raise RefusedError("You may not send messages in this channel, so the bot does not post for you.")

    async def post(self, screen: Screen) -> None:
        """Answer in the channel, with what a spectator may see."""
        await self.show_apart(Screen("It is posted."))
        await self._replies.announce(screen.text(f"-# Posted by {markup.person(self.user_id)}"))

    async def ask(self, modal: discord.ui.Modal) -> None:
        if not await self._replies.open(modal):
            raise RefusedError("The bot was too busy to open the text box. Try again.")

    def spend(self, cost: int = 1) -> None:
        if wait := self.app.actions.wait(self.user_id, self.desk.uptime.wall(), cost):
            raise RefusedError(f"You are going too fast. Try again in {math.ceil(wait)} s.")

    @asynccontextmanager
    async def heavy(self) -> AsyncIterator[None]:
        self.spend(HEAVY_COST)
        await self.acknowledge()
        async with self.app.heavy_turns[self.caller.server_id or self.user_id], self.app.heavy_work:
            yield


async def handle(interaction: discord.Interaction[Any], work: Callable[[Call], Awaitable[None]]) -> None:
    call = Call(interaction)
    age = call.desk.uptime.wall() - interaction.created_at.timestamp()
    if (late := call.app.lateness.of(age)) > LATE_SECONDS:
        # If Discord has shown its user a failure, it must not act.
        if not await call.acknowledge():
            return
        call.app.lateness.was_in_time(age)
    watchdog = asyncio.get_running_loop().call_later(DEFER_AFTER_SECONDS - late, call.acknowledge)
    try:
        try:
            call.spend()
            await work(call)
        except Exception as error:
            await call.show_apart(Screen(await _explain(error, call), WARNING))
    finally:
        watchdog.cancel()


async def _explain(error: Exception, call: Call) -> str:
    if isinstance(error, RefusedError):
        return markup.render(error.text)
    if isinstance(error, OrderError | FileError):
        return markup.plain(str(error))
    fate = "Nothing was changed, and your game is safe."
    with suppress(StoreError):
        if await ledger.was_applied(call.desk.db, call.caller.interaction_id):
            fate = "What you asked for was done, but could not be shown."
        elif any(
            order.interaction_id == call.caller.interaction_id for order in await inbox.waiting(call.desk.db)
        ):
            fate = "Your order will be played when the bot restarts, unless the game has moved on by then."
    if isinstance(error, StoreError):
        logger.error("%s", error)
        return f"The bot cannot use its database. {fate} Tell whoever hosts the bot: its disk may be full."
    reference = report_bug(error, call.table_id)
    return f"Whitecell has hit a bug. {fate} If you report it, quote reference **{reference}**."


def guarded(
    command: Callable[Concatenate[Call, P], Awaitable[None]],
) -> Callable[Concatenate[discord.Interaction[Any], P], Coroutine[Any, Any, None]]:
    """Makes a slash command's callback of a function that takes a `Call`."""

    @functools.wraps(command)
    async def callback(interaction: discord.Interaction[Any], /, *args: P.args, **options: P.kwargs) -> None:
        assert interaction.command
        name = interaction.command.qualified_name
        await handle(interaction, lambda call: _or_ask(call, name, options, command(call, *args, **options)))

    return callback


async def _or_ask(call: Call, name: str, options: Mapping[str, object], work: Awaitable[None]) -> None:
    """The menu gives the same command again, for the game that is chosen."""
    try:
        await work
    except WhichGameError as error:
        if "game" not in options:
            raise RefusedError(
                f"That could be any of {len(error.games)} games. Use it in the game's channel."
            ) from None
        key = secrets.token_hex(8)
        await ledger.save_memo(
            call.desk.db, key, 0, call.user_id, call.desk.uptime.wall(), json.dumps([name, options]).encode()
        )
        games = [
            Choice(value, label.partition(" · ")[0], label.partition(" · ")[2])
            for value, label in error.games
        ]
        await call.show(
            Screen(markup.render(error.text)).select(component_id("which", 0, key), "Choose the game", games)
        )


def completer(
    suggest: Callable[[Call, str], Awaitable[Iterable[tuple[str, str]]]],
) -> Callable[[discord.Interaction[Any], str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]:
    """Makes an autocomplete callback of a function that gives labels and values. A refusal gives none."""

    async def callback(interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
        call = Call(interaction)
        try:
            if call.app.keystrokes.wait(call.user_id, call.desk.uptime.wall()):
                return []
            found = [
                pair for pair in await suggest(call, typed) if 0 < len(pair[1]) <= limits.CHOICE_CHARACTERS
            ]
        except Exception as error:
            await _explain(error, call)
            return []
        return [
            app_commands.Choice(name=markup.cut(label, limits.CHOICE_CHARACTERS), value=value)
            for label, value in found[: limits.CHOICES]
        ]

    return callback
