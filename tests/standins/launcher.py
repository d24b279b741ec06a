"""Points discord.py at a stand-in and calls an entry function: `launcher ADDRESS MODULE:FUNCTION [ARGS]`."""

import sys
from pkgutil import resolve_name


def point_at(address):
    # Each worker process imports this module too.
    import discord.gateway
    import discord.http
    from yarl import URL

    url = URL(address)
    if url.scheme != "http" or url.host not in ("127.0.0.1", "::1"):
        raise ValueError(f"The stand-in must be on loopback, not at {address}")
    discord.http.Route.BASE = str(url / "api/v10")
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = url.with_scheme("ws")


if __name__ == "__main__":
    _, address, entry, *arguments = sys.argv
    point_at(address)
    sys.argv = [entry, *arguments]
    sys.exit(resolve_name(entry)())
