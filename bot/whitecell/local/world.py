"""The simulated Discord: one server and four players, with the same ids at every start."""

from typing import Any

import discord
from simcord.backend import Backend
from simcord.backend.models import Message

PLAYER_COUNT = 4
CHANNEL_NAMES = ("war-room", "second-front", "officers-mess")
MESSAGES_KEPT_PER_CHANNEL = 100
FILE_BYTES_KEPT = 24 * 1024 * 1024
INTERACTIONS_KEPT = 500

FIRST_ID = 1_000_000_000_000_000_000
# discord.py hashes an id without its low 22 bits.
FIXED_ID_STEP = 1 << 22


class World(Backend):
    """simcord's backend, furnished, with ids that only rise and a memory that is bounded."""

    def __init__(self) -> None:
        self.last_id = FIRST_ID
        self.revision = 0
        self.read_marks: dict[int, dict[int, int]] = {}
        self._furnished = False
        super().__init__()
        self._furnish()
        self._furnished = True
        self.clock.advance((discord.utils.utcnow() - self.clock.now()).total_seconds())

    def _furnish(self) -> None:
        """Ids follow the order of these lines and saved games hold them: add only at the end."""
        self.bot_user.name = "Whitecell"
        self.guild = self.create_guild("Local server")
        self.players = [
            self.make_user(f"player{number}", global_name=f"Player {number}")
            for number in range(1, PLAYER_COUNT + 1)
        ]
        for player in self.players:
            self.add_member(self.guild.id, player.id)
            self.get_dm_channel(player.id)
        for name in CHANNEL_NAMES:
            self.create_channel(self.guild.id, name)
        admin = self.create_role(self.guild.id, "Admin", permissions=discord.Permissions.manage_guild.flag)
        umpire = self.create_role(self.guild.id, "Umpire")
        self.guild.members[self.players[0].id].role_ids.append(admin.id)
        self.guild.members[self.players[1].id].role_ids.append(umpire.id)

    def snowflake(self) -> int:
        """The next id: from the clock, but above the last one even if the clock was set back."""
        if self._furnished:
            self.last_id = max(self.last_id + 1, discord.utils.time_snowflake(self.clock.now()))
        else:
            self.last_id += FIXED_ID_STEP
        return self.last_id

    # Private replies raise no gateway event, so the changes to messages are counted here too.

    def emit(self, event: str, payload: Any) -> None:
        if event != "INTERACTION_CREATE":
            self.revision += 1
        super().emit(event, payload)

    def commit_message(self, message: Message, *, broadcast: bool = True) -> Message:
        self.revision += 1
        return super().commit_message(message, broadcast=broadcast)

    def edit_message(self, *args: Any, **kwargs: Any) -> Message:
        self.revision += 1
        return super().edit_message(*args, **kwargs)

    def delete_message(self, channel_id: int, message_id: int) -> None:
        self.revision += 1
        super().delete_message(channel_id, message_id)

    @property
    def files(self) -> dict[str, bytes]:
        """The content of each attachment, by its URL."""
        return self.cdn._blobs

    def attachments(self) -> list[dict[str, Any]]:
        """The attachments of all messages, newest first."""
        found = [
            attachment
            for messages in self.messages.values()
            for message in messages.values()
            for attachment in message.attachments
        ]
        return sorted(found, key=lambda attachment: int(attachment["id"]), reverse=True)

    def forget_the_old(self) -> None:
        """Drop what simcord would otherwise keep for ever."""
        self.http_requests.clear()
        self.transcript.clear()
        for interaction_id in list(self.interactions)[:-INTERACTIONS_KEPT]:
            del self.interaction_tokens[self.interactions.pop(interaction_id).token]
        for messages in self.messages.values():
            for message_id in list(messages)[:-MESSAGES_KEPT_PER_CHANNEL]:
                del messages[message_id]
        kept, room = set(), FILE_BYTES_KEPT
        for attachment in self.attachments():
            room -= attachment["size"]
            if room < 0:
                break
            kept.add(attachment["url"])
        for url in self.files.keys() - kept:
            del self.files[url]
