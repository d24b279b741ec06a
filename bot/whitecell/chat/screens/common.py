"""Pieces that several screens share."""

from whitecell.chat import markup
from whitecell.chat.screen import Button, Style, component_id
from whitecell.engine.packs.manual import about
from whitecell.engine.registry import find_game
from whitecell.referee.snapshot import Snapshot
from whitecell.store.records import Table

PAUSED = {
    "moderator": "Paused by a moderator",
    "players": "Paused by agreement",
    "absence": "Paused, as nobody is playing",
}


def title(table: Table) -> str:
    return about(find_game(table.game)).title


def where(table: Table) -> str:
    """Says which game a private message is for."""
    return f"{markup.plain(title(table))} in <#{table.channel_id}>"


def holders(table: Table, seat: str) -> str:
    return ", ".join(map(markup.person, table.seats[seat])) or "*open*"


def state_of_play(table: Table, snapshot: Snapshot) -> str:
    if snapshot.result:
        return f"**{markup.plain(table.headline)}**"
    if table.status == "paused":
        until = f" It goes on {markup.moment(table.paused_until)}." if table.paused_until else ""
        return f"**{PAUSED[table.paused_by]}.**{until}"
    waited = [
        f"**{markup.plain(snapshot.ruleset.seats[seat])}** ({holders(table, seat)})" for seat in table.waits
    ]
    return f"Waiting for {' and '.join(waited)}."


def hand_button(table: Table) -> Button:
    return Button("My hand and orders", component_id("hand", table.id), Style.primary)


def back_button(table: Table) -> Button:
    return Button("I am back", component_id("back", table.id), Style.success)


def take_button(table: Table, seat: str) -> Button:
    return Button(
        f"Take over {table.seat_names.get(seat, seat)}", component_id("take", table.id, seat), Style.success
    )


def map_button(link: str | None, label: str = "Open map") -> list[Button]:
    return [Button(label, link, Style.link)] if link else []
