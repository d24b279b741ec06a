"""One lane's messages in Discord: making, editing, pinning and deleting them."""

from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import discord

from whitecell.chat import limits
from whitecell.chat.delivery.letters import Parcel
from whitecell.chat.painter import Painter
from whitecell.chat.screen import Screen
from whitecell.chat.uploads import with_or_without_files
from whitecell.store import posts
from whitecell.store.database import Database
from whitecell.store.outbox import Lane
from whitecell.store.posts import Post, Posts

PICTURE_SECONDS = 2
NONCE_CHARACTERS = 25


def is_passing(error: discord.HTTPException) -> bool:
    return error.status in (401, 408, 429) or error.status >= 500 or error.code == limits.OPENING_DMS_TOO_FAST


@contextmanager
def optional() -> Iterator[None]:
    """For a request that is not worth holding a lane up for, if Discord refuses it for good."""
    try:
        yield
    except discord.HTTPException as error:
        if is_passing(error):
            raise


@dataclass
class Poster:
    """Each step is saved as it is done, and can be done again after a crash with no second message."""

    client: discord.Client
    painter: Painter
    db: Database
    lane: Lane
    channel_id: int
    nonce: str
    posts: Posts
    reached: bool = False
    """Whether Discord has taken a new message. It takes edits even where it would refuse those."""

    async def save(self) -> None:
        if self.posts != await posts.of(self.db, self.lane):
            await posts.save(self.db, self.lane, self.posts)

    async def create(self, parcel: Parcel, name: str = "") -> Post:
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(user_id) for user_id in parcel.ping]
        channel = self.client.get_partial_messageable(self.channel_id)
        nonce = f"{name[-4:]}{self.nonce}"[:NONCE_CHARACTERS]

        def send(view: discord.ui.LayoutView, files: list[discord.File]) -> Awaitable[discord.Message]:
            return channel.send(
                view=view, files=files, allowed_mentions=mentions, silent=parcel.silent, nonce=nonce
            )

        await self.painter.paint(parcel.screen, PICTURE_SECONDS, self.lane.user_id)
        post = Post(self.channel_id, (await with_or_without_files(parcel.screen, send)).id)
        self.reached, self.posts.latest = True, post.message_id
        self._follow_up(post, parcel.screen)
        return post

    async def keep(self, name: str, parcel: Parcel, anew: bool = False) -> Post:
        """Show it in the message of that name. Where that cannot be edited, a new one takes its place."""
        post = self.posts.kept.get(name)
        if post and not anew and post.channel_id == self.channel_id and await self._edit(post, parcel.screen):
            return post
        if post:
            self.posts.discard(name)
            await self.save()
        self.posts.kept[name] = post = await self.create(parcel, name)
        await self.save()
        return post

    async def pin(self, post: Post | None) -> None:
        """None takes the pin out, as a channel has room for only so many."""
        old = self.posts.pinned
        if post == old:
            return
        if post:
            with optional():
                await self._message(post).pin()
        elif old:
            with optional():
                await self._message(old).unpin()
        self.posts.pinned = post
        await self.save()

    async def tidy(self, stub: str | None) -> None:
        while self.posts.litter:
            post = self.posts.litter[-1]
            await self.painter.withdraw(post.message_id)
            with optional():
                if not (stub and await self._edit(post, Screen(stub))):
                    await self._message(post).delete()
            self.posts.litter.pop()
            await self.save()

    async def _edit(self, post: Post, screen: Screen) -> bool:
        await self.painter.paint(screen, PICTURE_SECONDS, self.lane.user_id)
        await self.painter.withdraw(post.message_id)
        try:
            await _show(self._message(post), screen)
        except discord.HTTPException as error:
            if error.code in limits.NOT_EDITABLE:
                return False
            raise
        self._follow_up(post, screen)
        return True

    def _follow_up(self, post: Post, screen: Screen) -> None:
        message = self._message(post)
        self.painter.follow_up(screen, post.message_id, lambda screen: _show(message, screen))

    def _message(self, post: Post) -> discord.PartialMessage:
        return self.client.get_partial_messageable(post.channel_id).get_partial_message(post.message_id)


async def _show(message: discord.PartialMessage, screen: Screen) -> None:
    await with_or_without_files(screen, lambda view, files: message.edit(view=view, attachments=files))
