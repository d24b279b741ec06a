"""The table's board: the position as a spectator sees it, whose move it is, and by when."""

from whitecell.chat import markup
from whitecell.chat.screen import Button, Screen, Sketch, component_id
from whitecell.chat.screens.common import hand_button, map_button, state_of_play, take_button
from whitecell.referee import links, pace
from whitecell.referee.clocks import runs_out
from whitecell.referee.desk import Desk
from whitecell.referee.snapshot import Snapshot
from whitecell.referee.workers import jobs
from whitecell.store import people
from whitecell.store.records import Table


async def board_screen(desk: Desk, table: Table, snapshot: Snapshot) -> Screen:
    screen = Screen(f"### {'Game over' if snapshot.result else markup.plain(table.headline)}")
    screen.frame(Sketch(jobs.board, snapshot, None))
    if not snapshot.result:
        screen.text(await waiting_text(desk, table, snapshot))
    watch = map_button(await links.for_spectators(desk, table), "Watch on the map")
    return screen.buttons(*table_buttons(table), *watch)


def table_buttons(table: Table) -> list[Button]:
    vacant = [take_button(table, seat) for seat in table.seats if pace.is_vacant(table, seat)]
    return [hand_button(table), Button("The story so far", component_id("story", table.id)), *vacant[:3]]


async def waiting_text(desk: Desk, table: Table, snapshot: Snapshot) -> str:
    rows = [state_of_play(table, snapshot)]
    if table.status == "playing":
        rows[0] += await deadline_text(desk, table)
    for user_id in table.players if table.open else ():
        if note := await _whereabouts(desk, table, user_id):
            rows.append(f"-# {markup.person(user_id)} {note}")
    return "\n".join(rows)


async def deadline_text(desk: Desk, table: Table, seats: list[str] | None = None) -> str:
    times = {seat: at for seat, at in (await runs_out(desk, table)).items() if seat in (seats or table.seats)}
    if not times:
        return ""
    seat = min(times, key=times.__getitem__)
    reserve = pace.reserve_left(table, seat) // 60
    spare = f", with the last {pace.duration(reserve // 60 * 60 or reserve)} from the reserve" * bool(reserve)
    return f" Time runs out {markup.moment(times[seat])}{spare}."


async def _whereabouts(desk: Desk, table: Table, user_id: int) -> str:
    if away := table.absences.get(user_id):
        deputy = "Their clock is stopped." * bool(table.deadline_minutes)
        if away.deputy is not None:
            deputy = f"Meanwhile {markup.person(away.deputy)} plays."
        return f"is away, and will be back {markup.moment(away.until)}. {deputy}".rstrip()
    if pace.is_gone(table, user_id):
        return f"has missed {pace.MISSED_WHEN_GONE} deadlines in a row, and is not waited for."
    waited = set(table.seats_of(user_id)) & set(table.waits)
    closed = waited and (await people.direct_channel(desk.db, user_id)).closed_at
    return "gets no DMs, and plays by the button below or /hand." if closed else ""
