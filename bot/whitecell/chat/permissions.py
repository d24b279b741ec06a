"""The least that the bot must be allowed to do."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import discord
from discord import app_commands

from whitecell.chat.uploads import UNDELIVERED
from whitecell.engine import names
from whitecell.referee.errors import RefusedError, UnreachableError

Destination: TypeAlias = app_commands.AppCommandChannel | app_commands.AppCommandThread

LABELS = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "attach_files": "Attach Files",
    "send_messages_in_threads": "Send Messages in Threads",
    "create_public_threads": "Create Public Threads",
    "create_private_threads": "Create Private Threads",
    "pin_messages": "Pin Messages",
}
FOR_A_CHANNEL = ("view_channel", "attach_files", "send_messages")
FOR_TALKS = ("view_channel", "create_private_threads", "send_messages_in_threads")
FOR_A_THREAD = ("view_channel", "attach_files", "send_messages_in_threads")


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(
        application_id, permissions=discord.Permissions(**dict.fromkeys(LABELS, True))
    )


def missing(allowed: discord.Permissions, needed: Iterable[str] = LABELS) -> list[str]:
    return [LABELS[flag] for flag in needed if not (allowed.administrator or getattr(allowed, flag))]


def check_allowed(allowed: discord.Permissions, needed: Iterable[str]) -> None:
    if lacking := missing(allowed, needed):
        raise RefusedError(
            f"The bot lacks {names.listing(lacking)} in that channel. A server admin can grant it."
        )


class DestinationOption(app_commands.Transformer[Any]):
    """A channel as Discord names it. discord.py's own option fails for an archived thread."""

    type = discord.AppCommandOptionType.channel
    channel_types = [  # noqa: RUF012 - discord.py reads a list
        discord.ChannelType[kind]
        for kind in ("text", "news", "news_thread", "public_thread", "private_thread")
    ]

    async def transform(self, interaction: discord.Interaction[Any], value: Destination, /) -> Destination:
        return value


async def check_channel(
    interaction: discord.Interaction[Any], named: Destination | None = None, new_thread: bool = False
) -> None:
    """Refuse a place where the bot could not post: the one named, or else the interaction's own."""
    channel, allowed = named or interaction.channel, interaction.app_permissions
    thread = channel if isinstance(channel, discord.Thread | app_commands.AppCommandThread) else None
    if named and (server := interaction.guild) and server.me:
        parent = server.get_channel(thread.parent_id if thread else named.id)
        allowed = parent.permissions_for(server.me) if parent else discord.Permissions.none()
    needed = [
        *(FOR_A_THREAD if thread or new_thread else FOR_A_CHANNEL),
        *["create_public_threads"] * new_thread,
    ]
    check_allowed(allowed, needed)
    if thread and thread.locked and not allowed.manage_threads:
        raise RefusedError("That thread is locked. A moderator can unlock it.")
    if thread and thread.type is discord.ChannelType.private_thread:
        try:
            await interaction.client.fetch_channel(thread.id)
        except discord.Forbidden:
            raise RefusedError(
                "The bot is not in that private thread. Mention it there, which adds it, and try again."
            ) from None
        except UNDELIVERED:
            raise UnreachableError from None
