"""What the referee must know of a server: who belongs to it, and who can see which channel."""

from typing import NamedTuple


class Powers(NamedTuple):
    manages_server: bool = False
    role_ids: frozenset[int] = frozenset()


class Access:
    """Knows of nobody. The chat layer's own asks Discord."""

    async def can_see(self, server_id: int, channel_id: int, user_id: int, asking: bool) -> bool | None:
        """None if that cannot be known, as the channel is gone or the bot is not in the server.

        `asking` is for somebody's own command or click, which is judged on newer facts than a delivery.
        """
        return False

    async def is_public(self, server_id: int, channel_id: int) -> bool:
        """Whether every member of the server can see the channel."""
        return False

    async def powers(self, server_id: int, user_id: int) -> Powers:
        return Powers()

    async def remove_from_thread(self, thread_id: int, user_id: int) -> None:
        """At once, for somebody whose id no letter may hold."""
