"""What one player sees of the world, as JSON for the page. Ids are text: JavaScript would round them."""

from typing import Any

import discord
import msgspec
from simcord.backend.access import channel_accessible
from simcord.backend.errors import SetupError
from simcord.backend.models import Channel, Message
from simcord.interactions import command_leaves

from whitecell.local.world import World

Json = dict[str, Any]


class Look(msgspec.Struct):
    """Who is looking, at which channel, and which of their two panes are in sight."""

    user: int | None = None
    channel: int | None = None
    reading_channel: bool = False
    reading_dm: bool = False


def screen(world: World, look: Look) -> Json:
    """The player's screen. What is in sight counts as read."""
    user = look.user or world.players[0].id
    if all(player.id != user for player in world.players):
        raise SetupError("There is no such player.")
    channels = _channels(world, user)
    # A deleted thread leaves its reader in the first channel.
    channel = next((channel for channel in channels if channel.id == look.channel), channels[0])
    dm = world.get_dm_channel(user)
    for shown, in_sight in ((channel, look.reading_channel), (dm, look.reading_dm)):
        if in_sight:
            world.read_marks.setdefault(user, {})[shown.id] = max(world.messages[shown.id], default=0)
    return {
        "user": str(user),
        "bot": {"id": str(world.bot_user.id), "name": world.bot_user.name},
        "players": [_player(world, player.id) for player in world.players],
        "roles": [{"id": str(role.id), "name": role.name.lstrip("@")} for role in world.guild.roles.values()],
        "channels": [
            {
                "id": str(listed.id),
                "name": listed.name,
                "thread": listed.is_thread,
                "unread": _unread(world, user, listed),
            }
            for listed in channels
        ],
        "channel": _pane(world, user, channel),
        "dm": _pane(world, user, dm),
    }


def _channels(world: World, user: int) -> list[Channel]:
    """The server's channels that the user may see, each followed by its threads."""
    seen = [
        channel
        for channel in world.channels.values()
        if channel.guild_id and channel_accessible(world, channel.id, user)
    ]
    return sorted(seen, key=lambda channel: (channel.permission_channel_id(), channel.id))


def _player(world: World, user: int) -> Json:
    places = [*_channels(world, user), world.get_dm_channel(user)]
    return {
        "id": str(user),
        "name": world.users[user].global_name,
        "roles": [world.guild.roles[role].name for role in world.guild.members[user].role_ids],
        "unread": sum(_unread(world, user, channel) for channel in places),
    }


def _unread(world: World, user: int, channel: Channel) -> int:
    """How many messages would have notified the user: pings in a channel, and a DM that is not silent."""
    mark = world.read_marks.get(user, {}).get(channel.id, 0)
    return sum(
        message.id > mark
        and not message.is_ephemeral
        and not message.flags & discord.MessageFlags.suppress_notifications.flag
        and (channel.guild_id is None or _pings(world, message, user))
        for message in world.messages[channel.id].values()
    )


def _pings(world: World, message: Message, user: int) -> bool:
    roles = world.guild.members[user].role_ids
    return user in message.ping_user_ids or any(role in message.ping_role_ids for role in roles)


def _pane(world: World, user: int, channel: Channel) -> Json:
    return {
        "id": str(channel.id),
        "name": channel.name,
        "unread": _unread(world, user, channel),
        "messages": [
            _message(world, message, user)
            for message in world.messages[channel.id].values()
            if message.visible_to(user)
        ],
        "commands": [
            {"name": " ".join(path), "description": leaf["description"], "options": leaf.get("options") or []}
            for command in world.visible_commands(user_id=user, channel_id=channel.id)
            for path, leaf in command_leaves(command)
        ],
    }


def _message(world: World, message: Message, user: int) -> Json:
    content = message.content
    if message.type == discord.MessageType.thread_created.value and message.system_metadata:
        content = f"-# Started a thread: <#{message.system_metadata.channel_id}>"
    if message.type == discord.MessageType.pins_add.value:
        content = "-# Pinned a message."
    cause = message.interaction_metadata or {}
    return {
        "id": str(message.id),
        "time": message.timestamp,
        "content": content,
        "components": message.components,
        "attachments": message.attachments,
        "private": message.is_ephemeral,
        "thinking": bool(message.flags & discord.MessageFlags.loading.flag),
        "layout": bool(message.flags & discord.MessageFlags.components_v2.flag),
        "edited": message.edited_timestamp is not None,
        "pings": _pings(world, message, user),
        "command": {"name": cause["name"], "user": cause["user"]["id"]} if "name" in cause else None,
    }
