"""A draft: its orders and what each would do, on a picture of the position that they lead to."""

from whitecell.chat import limits, markup
from whitecell.chat.markup import plain
from whitecell.chat.screen import NEUTRAL, Button, Choice, Screen, Style, room_for
from whitecell.chat.screens.board import deadline_text
from whitecell.chat.screens.controls import add_orders
from whitecell.chat.screens.forms import (
    change_button,
    warned,
)
from whitecell.chat.screens.panel import Panel
from whitecell.engine.matches.drafts import Tried
from whitecell.panel import menus
from whitecell.referee.drafting import Drafted

ORDERS_CHARACTERS = 1900
NOTE_CHARACTERS = 220
BASIS_CHARACTERS = 12
EVERYTHING = "all"


async def draft_screen(panel: Panel, notice: str = "", given: menus.Menu | None = None) -> Screen:
    """`given` is the order that was just added."""
    assert panel.drafted
    trial = panel.drafted.trial
    home = await panel.desk.workers.rules.run(menus.home, panel.snapshot, panel.seat, True)
    screen = panel.heading(NEUTRAL, headline=home.headline).frame(panel.sketch(None))
    faults = [
        f"**Line {n}:** {plain(str(line.refusal))}" for n, line in enumerate(trial.lines, 1) if line.refusal
    ]
    screen.text(_listed(trial.lines)).text("\n".join(map(plain, trial.outlook)), 600)
    screen.text("\n".join([*faults[:2], warned([line.warning for line in trial.lines if line.warning])]), 700)
    deadline = await deadline_text(panel.desk, panel.table, [panel.seat]) if _can_send(panel) else ""
    screen.text(f"{notice}\n{_state(panel, bool(home.prompt))}{deadline}".strip())
    tools = _tools(panel, panel.drafted) + (await change_button(panel, given) if given else [])
    add_orders(screen, panel, [each for each in home.offers if each[0].of_step], room_for(len(tools)) + 2)
    latest = list(enumerate(trial.lines, 1))[1 - limits.SELECT_OPTIONS :]
    lines = [Choice(str(number), f"{number}. {line.text}") for number, line in latest]
    choices = lines + [Choice(EVERYTHING, "All of them")] * (len(lines) > 1)
    return screen.select(panel.id("strike"), "Remove from the draft…", choices, most=len(choices)).buttons(
        *tools
    )


def _listed(lines: list[Tried]) -> str:
    """If all will not fit, only the last line has its note, and then the first lines go."""

    def rows(noted_from: int) -> list[str]:
        return [
            f"`{number}` {plain(line.text)}{' ✗' * bool(line.refusal)}"
            + f"\n-# {plain(markup.cut(' '.join(line.note.split()), NOTE_CHARACTERS))}"
            * bool(line.note and number >= noted_from)
            for number, line in enumerate(lines, 1)
        ]

    if len(pages := markup.pages(rows(1), ORDERS_CHARACTERS)) > 1:
        pages = markup.pages(rows(len(lines))[::-1], ORDERS_CHARACTERS - 50)
        shown = rows(len(lines))[-sum(row.startswith("`") for row in pages[0].splitlines()) :]
        return "\n".join(["-# Edit shows the earlier orders."] * (len(pages) > 1) + shown)
    return pages[0]


def _can_send(panel: Panel) -> bool:
    return bool(panel.drafted and not panel.drafted.trial.ahead and panel.seat in panel.table.waits)


def _state(panel: Panel, asked: bool) -> str:
    assert panel.drafted
    draft, trial = panel.drafted
    if draft.basis:
        return "**It goes when your turn comes**, unless something that it touches has changed by then."
    if trial.ahead:
        return (
            "This supposes that your turn came now. Only you see it, and nothing is given until it is sent."
        )
    if not asked:
        return "What you will be asked next is not known yet. You can type orders, to be checked when it is."
    return "Orders gather here. Only you see them, and nothing is given until you send them."


def _tools(panel: Panel, drafted: Drafted) -> list[Button]:
    draft, trial = drafted
    tools = []
    if draft.basis:
        tools.append(Button("Hold it back", panel.id("disarm")))
    elif draft.lines and trial.sound and trial.ahead:
        tools.append(
            Button("Send when my turn comes", panel.id("arm", trial.basis[:BASIS_CHARACTERS]), Style.success)
        )
    elif draft.lines and trial.sound and _can_send(panel):
        tools.append(Button("Send", panel.id("send"), Style.success))
    tools.append(Button("Type", panel.id("type")))
    tools += [Button("Edit", panel.id("edit"))] * bool(draft.lines)
    return [*tools, Button("Ask", panel.id("ask")), Button("Close", panel.live_id("home"))]
