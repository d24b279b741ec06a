"""Help, rules, the log and the status."""

from collections.abc import Sequence
from typing import Any

from whitecell.chat import markup
from whitecell.chat.markup import plain
from whitecell.chat.screen import Button, Screen, component_id
from whitecell.chat.screens.board import table_buttons, waiting_text
from whitecell.chat.screens.common import holders, where
from whitecell.chat.screens.votes import vote_buttons
from whitecell.engine.game import Game, Reference
from whitecell.engine.packs.manual import about
from whitecell.referee import history
from whitecell.referee.desk import Desk
from whitecell.referee.pace import terms
from whitecell.referee.snapshot import Snapshot
from whitecell.referee.workers import lookups
from whitecell.store.records import Table

PAGE_CHARACTERS = 2500
TROUBLES = {
    "gone": "Its channel has been deleted. A moderator can bring the game to another with /mod move.",
    "forbidden": (
        "The bot may not post in its channel. Give the bot View Channel, Send Messages, Send Messages in "
        "Threads and Attach Files there, or have a moderator use /mod move."
    ),
    "uninvited": (
        "The bot cannot get into its thread. If that is private, mention the bot there, which adds it. "
        "If not, give the bot View Channel in the thread's channel."
    ),
    "locked": "Its thread is locked. A moderator can unlock it, or use /mod move.",
    "removed": "The bot is no longer in its server. Invite it again, and the game goes on.",
}
OVERVIEW = """## Whitecell
I referee wargames: I know the rules, roll the dice and keep the secrets. You need not have read a rulebook.
**Begin** with /new, take a seat and press Start. Your hand comes by DM, with buttons for what you may do.
**Play** /hand · /hint · /order · /draft · /standing · /undo · /draw · /resign · /talk
**Look** /board · /ask · /status · /story · /log · /rules · /games · /odds · /dice · /follow · /pictures
**Over weeks** /reminders · /away · /pause · /resume · /extend · /handover · /share · /leave
**Afterwards** /replay · /export · /stats · /forget
**Moderators** /mod"""


def primer(game: Game[Any, Any]) -> str:
    manual = about(game)
    return "\n\n".join([f"### How to play {plain(manual.title)}", *map(plain, manual.primer)])


async def help_screen(opening: str, desk: Desk, snapshot: Snapshot, seat: str | None) -> Screen:
    usages = await desk.workers.rules.run(lookups.usages, snapshot, seat)
    rows = [f"`{usage}` {plain(purpose)}" for usage, purpose in usages]
    screen = Screen(opening).text(primer(snapshot.game), 2000)
    return screen.text("\n".join(["### What you can type now", *rows]) if rows else "")


def rules_screen(found: Sequence[tuple[str, Reference]]) -> Screen:
    rows = [
        f"**{plain(entry.title)}**\n{plain(entry.text)}\n"
        f"-# {plain(' · '.join(filter(None, [game, entry.rule])))}"
        for game, entry in found
    ]
    first, *rest = markup.pages(rows, PAGE_CHARACTERS + 700)
    hidden = [
        plain(entry.title) for (_, entry), row in zip(found, rows, strict=True) if row[:200] not in first
    ]
    return Screen(first).text(f"-# Also: {', '.join(hidden)}" if rest else "", 600)


async def log_screen(desk: Desk, table: Table, seat: str | None, page: int | None) -> Screen:
    """Without a page, the latest. The numbers are the points that `/mod rewind` takes."""
    rows = [
        row
        for seq, lines in await history.log(desk, table, seat)
        for row in (*map(markup.line, lines[:-1]), f"{markup.line(lines[-1])} `#{seq}`")
    ]
    pages = markup.pages(rows, PAGE_CHARACTERS)
    page = len(pages) - 1 if page is None else max(0, min(page, len(pages) - 1))
    screen = Screen(f"-# {where(table)} · page {page + 1} of {len(pages)}").text(pages[page])
    turns = [("First", "f", 0), ("Earlier", "e", page - 1)] * (page > 0)
    turns += [("Later", "l", page + 1)] * (page + 1 < len(pages))
    index = "" if seat is None else list(table.seats).index(seat)
    return screen.buttons(
        *(Button(label, component_id("log", table.id, index, to, tag)) for label, tag, to in turns)
    )


async def status_screen(desk: Desk, table: Table, snapshot: Snapshot) -> Screen:
    summary = await desk.workers.rules.run(lookups.summary, snapshot)
    rows = [
        f"### {plain('Game over' if snapshot.result else table.headline)}",
        f"-# {where(table)} · {plain(snapshot.ruleset.scenario)} · {terms(table)}",
    ]
    rows += [f"**{plain(name)}**: {holders(table, seat)}" for seat, name in snapshot.ruleset.seats.items()]
    screen = Screen("\n".join(rows)).text("\n".join(map(plain, summary)), 1500)
    screen.text(await waiting_text(desk, table, snapshot)).text(TROUBLES.get(table.trouble or "", ""))
    screen.text(f"-# {plain(snapshot.record.keys[-1].pledge)}")
    screen.buttons(*table_buttons(table))
    for vote in table.votes:
        screen.text(markup.render(vote.text), 300).buttons(*vote_buttons(table, vote))
    return screen
