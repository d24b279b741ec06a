"""Requests that wait for an answer, and questions that are asked before an act."""

from whitecell.chat import markup
from whitecell.chat.screen import WARNING, Button, Screen, Style, component_id
from whitecell.referee import going_back
from whitecell.referee.desk import Desk
from whitecell.referee.proposals import Question
from whitecell.store.records import Table, Vote

PAGE_CHARACTERS = 2400
TAKES_BACK = "**This is taken back:**"


def vote_buttons(table: Table, vote: Vote, viewer: int | None = None) -> list[Button]:
    """Without a viewer, for everybody."""
    if viewer is not None and viewer == vote.mover:
        return [Button(f"Withdraw the {vote.noun}", component_id("vote", table.id, vote.id, 0))]
    accepts = vote.candidate in vote.waiting and viewer in (None, vote.candidate)
    agrees = not accepts or (viewer is None and len(vote.waiting) > 1)
    return [
        *[Button("Accept the seat", component_id("vote", table.id, vote.id, 1, "a"), Style.success)]
        * accepts,
        *[Button(f"Agree to the {vote.noun}", component_id("vote", table.id, vote.id, 1), Style.success)]
        * agrees,
        Button("No", component_id("vote", table.id, vote.id, 0), Style.danger),
    ]


async def add_vote(
    screen: Screen, desk: Desk, table: Table, vote: Vote, viewer: int | None, most: int = PAGE_CHARACTERS
) -> Screen:
    """With as much of what it would take back as fits, and a button for all of it."""
    pages = await _pages(desk, table, vote, viewer, most)
    screen.text("\n".join([markup.render(vote.text), *[TAKES_BACK, *pages[:1]] * bool(pages)]))
    buttons = vote_buttons(table, vote, viewer)
    if len(pages) > 1:
        screen.text("-# And more.")
        buttons.append(Button("All that it takes back", component_id("taken", table.id, vote.id, 0)))
    return screen.buttons(*buttons)


async def taken_back_screen(desk: Desk, table: Table, vote: Vote, viewer: int, page: int) -> Screen:
    pages = await _pages(desk, table, vote, viewer, PAGE_CHARACTERS) or [""]
    page %= len(pages)
    screen = Screen(f"{markup.render(vote.text)}\n{TAKES_BACK} (page {page + 1} of {len(pages)})").text(
        pages[page]
    )
    more = [Button("Next page", component_id("taken", table.id, vote.id, page + 1))] * (len(pages) > 1)
    return screen.buttons(*vote_buttons(table, vote, viewer), *more)


def question_screen(table_id: int, question: Question) -> Screen:
    screen = Screen(markup.render(question.text), WARNING)
    if question.taken_back:
        screen.text(f"{TAKES_BACK}\n{markup.account(question.taken_back, PAGE_CHARACTERS)}")
    return screen.buttons(
        Button("Confirm", component_id("confirm", table_id, question.key), Style.danger),
        Button("Cancel", component_id("cancel", table_id, question.key)),
    )


async def _pages(desk: Desk, table: Table, vote: Vote, viewer: int | None, most: int) -> list[str]:
    if vote.target is None:
        return []
    latest = (await desk.snapshot(table)).record.seq
    entries = await going_back.entries_after(desk, table.roster.match_id, latest, vote.target)
    lines = going_back.account(entries, table.seats_of(viewer) if viewer else [])
    return markup.pages([markup.line(line, cite=False) for line in lines], most) if lines else []
