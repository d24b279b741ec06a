"""What has happened: a turn, the end of a game, and the story so far."""

from collections.abc import Sequence

from msgspec.structs import replace

from whitecell.chat import markup
from whitecell.chat.screen import Button, Screen, Sketch, component_id
from whitecell.chat.screens.common import holders, state_of_play, where
from whitecell.engine.rules.log import Line
from whitecell.referee import accounts, pace
from whitecell.referee.desk import Desk
from whitecell.referee.snapshot import Snapshot
from whitecell.referee.workers import jobs, lookups
from whitecell.store import matches
from whitecell.store.letters import Letter, Span
from whitecell.store.records import Table

PAGE_CHARACTERS = 3000


async def growing_turn(desk: Desk, table: Table, span: Span) -> list[Screen]:
    """Every line, on as many pages as it takes. A page that is full never changes again."""
    lines = accounts.in_full(await accounts.passages(desk.db, span))
    screens = [Screen(page) for page in markup.pages(markup.rows(lines), PAGE_CHARACTERS) if page]
    if screens:
        await _add_picture(screens[-1], desk, table, span, lines)
        screens[-1].buttons(*_why_button(table, span, lines))
    return screens


async def summed_turn(desk: Desk, table: Table, span: Span, followed: bool = False) -> list[Screen]:
    """One message, or none if there is nothing to tell."""
    turn = await accounts.passages(desk.db, span)
    lines, shown = accounts.in_full(turn), accounts.summary(turn)
    if not lines or (followed and all(line.tone == "minor" for line in lines)):
        return []
    screen = Screen(f"-# {where(table)}" * followed)
    if shown[0].tone != "heading":
        screen.text(f"**{markup.plain(span.name)}**")
    screen.text(markup.account(shown, PAGE_CHARACTERS, "the full account"))
    await _add_picture(screen, desk, table, span, lines)
    buttons = [Button("The full account", account_id(table, span, 0))] * (shown != lines)
    return [screen.buttons(*buttons, *_why_button(table, span, lines), *_stop_following(table) * followed)]


async def full_account(desk: Desk, table: Table, span: Span, page: int, why: bool = False) -> Screen:
    """Every line, or with `why` each result and how it came about."""
    lines = accounts.in_full(await accounts.passages(desk.db, span))
    pages = markup.pages(explained(lines) if why else markup.rows(lines), PAGE_CHARACTERS)
    screen, turns = page_of(table, pages, page)
    return screen.buttons(*(Button(label, f"{account_id(table, span, to, why)}:in") for label, to in turns))


def explained(lines: Sequence[Line]) -> list[str]:
    return [f"**{markup.plain(line.text)}**\n{markup.plain(line.why)}" for line in lines if line.why]


def page_of(table: Table, pages: Sequence[str], page: int) -> tuple[Screen, list[tuple[str, int]]]:
    """Also the pages before and after it, each with its button's label."""
    page = max(0, min(page, len(pages) - 1))
    screen = Screen(f"-# {where(table)} · page {page + 1} of {len(pages)}").text(pages[page])
    return screen, [("Earlier", page - 1)] * (page > 0) + [("Later", page + 1)] * (page + 1 < len(pages))


async def ending_screen(desk: Desk, table: Table, letter: Letter, followed: bool) -> Screen:
    verdict, *notes = map(str, letter.text)
    lines = accounts.in_full(await accounts.passages(desk.db, letter.span)) if letter.span else []
    lines = [line for line in lines if not verdict.startswith(line.text)]
    lines += [Line(verdict, tone="heading"), *(Line(note, tone="minor") for note in notes)]
    screen = Screen(f"-# {where(table)}" * followed).text(markup.account(lines, PAGE_CHARACTERS))
    if letter.span:
        await _add_picture(screen, desk, table, letter.span, lines)
    labels = () if followed else ("Report", "Replay", "Rematch", "Export")
    return screen.buttons(*(Button(label, component_id(label.lower(), table.id)) for label in labels))


async def story_screen(desk: Desk, table: Table, snapshot: Snapshot) -> Screen:
    """Public lines alone, so that it is the same for everybody."""
    story = await accounts.story(desk.db, table.match_id or 0)
    standing = await desk.workers.rules.run(lookups.summary, snapshot)
    seats = [f"{markup.plain(name)}: {holders(table, seat)}" for seat, name in snapshot.ruleset.seats.items()]
    terms = f"{markup.plain(snapshot.ruleset.scenario)} · {pace.terms(table)}"
    screen = Screen().text(f"### The story so far\n-# {where(table)} · {terms} · {' · '.join(seats)}", 800)
    for title, lines, most in (("Turning points", story.landmarks, 750), ("Lately", story.lately, 900)):
        bare = [Line(line.text) for line in lines]
        screen.text(f"**{title}**\n{markup.account(bare, most)}" * bool(lines))
    screen.text("\n".join([f"**{markup.plain(table.headline)}**", *map(markup.plain, standing)]), 900)
    screen.frame(Sketch(jobs.board, snapshot, None))
    return screen if snapshot.result else screen.text(state_of_play(table, snapshot), 300)


async def _add_picture(screen: Screen, desk: Desk, table: Table, span: Span, lines: list[Line]) -> None:
    """Of the position when the turn got so far: a message that is sent late must not show what came after."""
    if table.match_id != span.match_id or all(line.tone == "minor" for line in lines):
        return
    now = await desk.snapshot(table)
    position = now.record.position
    if now.record.seq != span.last:
        position = await matches.position(desk.db, span.match_id, span.last) or position
    then = Snapshot(table.id, now.ruleset, replace(now.record, position=position))
    screen.frame(Sketch(jobs.board, then, None))


def account_id(table: Table, span: Span, page: int, why: bool = False) -> str:
    kept = "" if span.kept is None else span.kept
    return component_id(
        "reasons" if why else "turn", table.id, span.match_id, span.first, span.skipped, span.last, kept, page
    )


def _why_button(table: Table, span: Span, lines: Sequence[Line]) -> list[Button]:
    return [Button("Why?", account_id(table, span, 0, why=True))] * any(line.why for line in lines)


def _stop_following(table: Table) -> list[Button]:
    return [Button("Stop following", component_id("unfollow", table.id))]
