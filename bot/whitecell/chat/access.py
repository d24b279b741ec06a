"""Asks Discord who belongs to a server and who can see a channel. It needs no privileged intent.

No event tells such a bot that somebody has left or lost a role, so an answer is kept only briefly.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import discord
from cachetools import TTLCache

from whitecell.chat.uploads import UNDELIVERED
from whitecell.referee.access import Access, Powers
from whitecell.referee.errors import UnreachableError

T = TypeVar("T")

ASKING_SECONDS = 15
DELIVERY_SECONDS = 60
PATIENCE_SECONDS = 5
MOST_KEPT = 5000


class DiscordAccess(Access):
    def __init__(self, client: discord.Client, wall: Callable[[], float]) -> None:
        self._client = client
        self._for_asking: TTLCache[object, Any] = TTLCache(MOST_KEPT, ASKING_SECONDS, wall)
        self._for_delivery: TTLCache[object, Any] = TTLCache(MOST_KEPT, DELIVERY_SECONDS, wall)
        self._fetching: dict[object, asyncio.Task[bool]] = {}

    def notice(self, interaction: discord.Interaction[Any]) -> None:
        """An interaction in a server brings its member with it, which spares the deliveries a request."""
        if isinstance(member := interaction.user, discord.Member):
            key = ("member", member.guild.id, member.id)
            self._for_delivery[key] = member
            if key in self._for_asking:
                self._for_asking[key] = member

    async def can_see(self, server_id: int, channel_id: int, user_id: int, asking: bool) -> bool | None:
        if (server := await self._server(server_id)) is None:
            return None
        if (member := await self._member(server, user_id, asking)) is None:
            return False
        if (channel := await self._channel(server, channel_id)) is None:
            return None
        allowed = channel.permissions_for(member)
        if not (isinstance(channel, discord.Thread) and channel.is_private()) or allowed.manage_threads:
            return allowed.view_channel
        key = ("thread member", channel_id, user_id)
        return allowed.view_channel and bool(
            await self._fetched(key, asking, lambda: channel.fetch_member(user_id))
        )

    async def is_public(self, server_id: int, channel_id: int) -> bool:
        if not (server := await self._server(server_id)) or not (
            channel := await self._channel(server, channel_id)
        ):
            return False
        private = isinstance(channel, discord.Thread) and channel.is_private()
        return not private and channel.permissions_for(server.default_role).view_channel

    async def _channel(
        self, server: discord.Guild, channel_id: int
    ) -> discord.abc.GuildChannel | discord.Thread | None:
        # An archived thread is not among those that the gateway sends.
        channel = server.get_channel_or_thread(channel_id) or await self._fetched(
            ("channel", channel_id), False, lambda: server.fetch_channel(channel_id)
        )
        return None if isinstance(channel, discord.Thread) and channel.parent is None else channel

    async def powers(self, server_id: int, user_id: int) -> Powers:
        server = await self._server(server_id)
        if server is None or (member := await self._member(server, user_id, True)) is None:
            return Powers()
        return Powers(member.guild_permissions.manage_guild, frozenset(role.id for role in member.roles))

    async def remove_from_thread(self, thread_id: int, user_id: int) -> None:
        with suppress(*UNDELIVERED):
            # Nobody can be taken out of one that is archived.
            await self._client.http.edit_channel(thread_id, archived=False)
            await self._client.http.remove_user_from_thread(thread_id, user_id)

    async def _server(self, server_id: int) -> discord.Guild | None:
        server = self._client.get_guild(server_id)
        if not self._client.is_ready() and (server is None or server.unavailable):
            await self._client.wait_until_ready()
            server = self._client.get_guild(server_id)
        if server and server.unavailable:
            raise UnreachableError
        return server

    async def _member(self, server: discord.Guild, user_id: int, asking: bool) -> discord.Member | None:
        member = await self._fetched(
            ("member", server.id, user_id), asking, lambda: server.fetch_member(user_id)
        )
        if member:
            # After a new session, the member's own server is a copy that no event keeps up to date.
            member.guild = server
        return member

    async def _fetched(self, key: object, asking: bool, fetch: Callable[[], Awaitable[T]]) -> T | None:
        with suppress(KeyError):
            return cast("T | None", (self._for_asking if asking else self._for_delivery)[key])
        if key not in self._fetching:
            self._fetching[key] = asyncio.create_task(self._fetch(key, fetch))
        # Waited for and never cancelled, as that could leave discord.py's global gate shut.
        fetching = self._fetching[key]
        await asyncio.wait([fetching], timeout=PATIENCE_SECONDS if asking else None)
        if not fetching.done() or not fetching.result():
            raise UnreachableError
        found: T | None = self._for_delivery.get(key)
        if asking:
            self._for_asking[key] = found
        return found

    async def _fetch(self, key: object, fetch: Callable[[], Awaitable[object]]) -> bool:
        try:
            self._for_delivery[key] = await fetch()
        except (discord.NotFound, discord.Forbidden):
            self._for_delivery[key] = None
        except UNDELIVERED:
            return False
        finally:
            del self._fetching[key]
        return True
