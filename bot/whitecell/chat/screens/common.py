"""Pieces that several screens share."""

from whitecell.chat import markup
from whitecell.engine.packs.manual import about
from whitecell.engine.registry import find_game
from whitecell.referee.snapshot import Snapshot
from whitecell.store.records import Table


def title(table: Table) -> str:
    return about(find_game(table.game)).title


def where(table: Table) -> str:
    """Says which game a private message is for."""
    return f"{markup.plain(title(table))} in <#{table.channel_id}>"


def holders(table: Table, seat: str) -> str:
    return ", ".join(map(markup.person, table.seats[seat])) or "*open*"


def state_of_play(table: Table, snapshot: Snapshot) -> str:
    if snapshot.result:
        return f"**{markup.plain(snapshot.result.reason)}**"
    if table.status == "paused":
        return "**Paused by a moderator.**"
    waited = [
        f"**{markup.plain(snapshot.ruleset.seats[seat])}** ({holders(table, seat)})" for seat in table.waits
    ]
    return f"Waiting for {' and '.join(waited)}."
