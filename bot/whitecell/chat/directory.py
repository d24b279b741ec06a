"""`/games`: the caller's own games, and those of the server whose channels they can see."""

from whitecell.chat import markup
from whitecell.chat.call import Call
from whitecell.chat.locating import is_my_move, visible
from whitecell.chat.screen import Button, Screen, component_id
from whitecell.chat.screens.common import take_button, where
from whitecell.engine import names
from whitecell.referee import pace
from whitecell.store import tables
from whitecell.store.records import Table

PAGE_CHARACTERS = 3000
MOST_OFFERS = 5


async def games_screen(call: Call, page: int) -> Screen:
    db, desk, server_id = call.desk.db, call.desk, call.caller.server_id
    playing = await tables.played_by(db, call.user_id)
    mine = [table for table in playing if await desk.is_open_to(table, call.caller)]
    followed = [
        each
        for each in await tables.followed_by(db, call.user_id)
        if await desk.is_open_to(each, call.caller)
    ]
    running = await visible(call, await tables.open_in_server(db, server_id)) if server_id else []
    ended = await (
        tables.finished_in_server(db, server_id) if server_id else tables.finished_by(db, call.user_id)
    )
    offering = [table for table in running if _open_seats(table)]
    listed = {table.id for table in (*mine, *followed, *offering)}
    sections = {
        "Yours": [_own(call, table) for table in sorted(mine, key=lambda table: not is_my_move(call, table))],
        "Open seats": [_offer(table) for table in offering],
        "You follow": [_row(table) for table in followed],
        "Running": [_row(table) for table in running if table.id not in listed and table.match_id],
        "Finished": [
            f"{_row(each)} {markup.moment(each.ended_at or 0)}" for each in await visible(call, ended)
        ],
    }
    rows = [row for title, found in sections.items() if found for row in (f"### {title}", *found)]
    if hidden := len(playing) - len(mine):
        rows.append(f"-# You have a seat in {names.counted(hidden, 'game')} whose channel you cannot see.")
    pages = markup.pages(["You are in no game. /new starts one."] * (not playing) + rows, PAGE_CHARACTERS)
    page %= len(pages)
    offers = [take_button(table, seat) for table in offering if table.match_id for seat in _open_seats(table)]
    more = [Button("Next page", component_id("games", 0, page + 1))] * (len(pages) > 1)
    return Screen(pages[page]).buttons(*offers[:MOST_OFFERS], *more)


def _open_seats(table: Table) -> list[str]:
    return [seat for seat, holders in table.seats.items() if not holders or pace.is_vacant(table, seat)]


def _row(table: Table) -> str:
    stage = {"lobby": "in the lobby", "paused": "paused"}.get(table.status, table.headline)
    return f"{where(table)} · {markup.plain(stage)}"


def _own(call: Call, table: Table) -> str:
    return f"{'**Your move**: ' * is_my_move(call, table)}{_row(table)}"


def _offer(table: Table) -> str:
    seats = names.listing([table.seat_names.get(seat, seat) for seat in _open_seats(table)], most=4)
    return f"**{markup.plain(seats)}**: {_row(table)} · {pace.terms(table)}"
