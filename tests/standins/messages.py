"""Messages and interactions, as a test reads them."""

import asyncio
import time
from copy import deepcopy

from simcord.backend import serializers

from tests.standins.limits import BUTTON, STRING_SELECT, TEXT_DISPLAY, walk

PATIENCE_SECONDS = 30
POLL_SECONDS = 0.01
LOADING = 1 << 7


async def wait_for(condition, what="the condition", within=PATIENCE_SECONDS):
    """The condition's first true value."""
    deadline = time.monotonic() + within
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        await asyncio.sleep(POLL_SECONDS)
    return value


class Message:
    """A message as it stood when it was read. Its buttons can be pressed later, as on a stale screen."""

    def __init__(self, backend, stored):
        self.id = stored.id
        self.channel_id = stored.channel_id
        self.private = stored.is_ephemeral
        self.pings = list(stored.ping_user_ids)
        self.payload = deepcopy(serializers.message_payload(backend, stored))
        self.files = {file["filename"]: backend.cdn.get(file["url"]) for file in stored.attachments}
        parts = list(walk(self.payload["components"]))
        self.buttons = [part for part in parts if part["type"] == BUTTON]
        self.selects = [part for part in parts if part["type"] == STRING_SELECT]
        texts = [stored.content, *(part["content"] for part in parts if part["type"] == TEXT_DISPLAY)]
        self.text = "\n".join(filter(None, texts))

    def __repr__(self):
        return f"<Message {self.text!r} {[button.get('label') for button in self.buttons]}>"


class Interaction:
    """Something that a user has just done. Nothing is waited for until a test asks."""

    def __init__(self, backend, record):
        self.id = record.id
        self.record = record
        self._backend = backend
        self._sent_at = backend.now_iso()

    @property
    def is_acknowledged(self):
        return self.record.responded

    @property
    def replies(self):
        """The response (or the message that it updated) and the follow-ups, as they stand now."""
        record = self.record
        stored = self._backend.messages.get(record.channel_id, {})
        ids = [record.message_id, *record.followup_ids]
        found = [stored[message_id] for message_id in ids if message_id in stored]
        # A deferred update has said nothing until it edits its message.
        if record.deferred and found and (found[0].edited_timestamp or "") < self._sent_at:
            found = [message for message in found if message.id != record.source_message_id]
        return [Message(self._backend, message) for message in found if not message.flags & LOADING]

    async def acknowledged(self):
        await wait_for(lambda: self.is_acknowledged, "the acknowledgement")

    async def reply(self, containing=""):
        """The first reply with this in its text."""
        found = await wait_for(
            lambda: [reply for reply in self.replies if containing in reply.text],
            f"a reply with {containing!r}",
        )
        return found[0]

    async def choices(self):
        await self.acknowledged()
        return self.record.autocomplete_choices

    async def modal(self):
        await self.acknowledged()
        return self.record.modal
