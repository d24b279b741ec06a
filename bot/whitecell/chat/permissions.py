"""The least that the bot must be allowed to do."""

from collections.abc import Iterable

import discord

from whitecell.engine import names
from whitecell.referee.errors import RefusedError

LABELS = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "attach_files": "Attach Files",
    "send_messages_in_threads": "Send Messages in Threads",
    "create_public_threads": "Create Public Threads",
}
FOR_A_CHANNEL = ("view_channel", "attach_files", "send_messages")
FOR_A_THREAD = ("view_channel", "attach_files", "send_messages_in_threads")


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(
        application_id, permissions=discord.Permissions(**dict.fromkeys(LABELS, True))
    )


def missing(allowed: discord.Permissions, needed: Iterable[str] = LABELS) -> list[str]:
    return [LABELS[flag] for flag in needed if not (allowed.administrator or getattr(allowed, flag))]


def check_permissions(allowed: discord.Permissions, in_thread: bool, new_thread: bool = False) -> None:
    needed = [*(FOR_A_THREAD if in_thread else FOR_A_CHANNEL), *["create_public_threads"] * new_thread]
    if lacking := missing(allowed, needed):
        raise RefusedError(
            f"The bot lacks {names.listing(lacking)} in that channel. A server admin can grant it."
        )
