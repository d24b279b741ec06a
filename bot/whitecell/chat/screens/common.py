"""Pieces that several screens share."""

import asyncio
from collections.abc import Callable

from whitecell.chat import markup
from whitecell.engine.game import Picture
from whitecell.engine.packs.manual import about
from whitecell.engine.registry import find_game
from whitecell.engine.umpire import Umpire
from whitecell.referee.errors import report_bug
from whitecell.store.records import Table


def title(table: Table) -> str:
    return about(find_game(table.game)).title


def where(table: Table) -> str:
    """Says which game a private message is for."""
    return f"{markup.plain(title(table))} in <#{table.channel_id}>"


def holders(table: Table, seat: str) -> str:
    return ", ".join(map(markup.person, table.seats[seat])) or "*open*"


def state_of_play(table: Table, umpire: Umpire) -> str:
    if umpire.result:
        return f"**{markup.plain(umpire.result.reason)}**"
    if table.status == "paused":
        return "**Paused by a moderator.**"
    waited = [
        f"**{markup.plain(umpire.ruleset.seats[seat])}** ({holders(table, seat)})" for seat in table.waits
    ]
    return f"Waiting for {' and '.join(waited)}."


async def drawn(table: Table, draw: Callable[[], Picture | None]) -> Picture | None:
    """Off the event loop. A bug in a picture must not hold up the game, so it costs only the picture."""
    try:
        return await asyncio.to_thread(draw)
    except Exception as error:
        report_bug(error, table.id)
        return None
