"""Reminders and deadlines."""

import math

from whitecell.referee.absence import is_away, is_quiet
from whitecell.referee.change import Change, automatic_seats
from whitecell.referee.desk import Desk
from whitecell.referee.errors import report_bug
from whitecell.store import people, tables
from whitecell.store.errors import StoreError
from whitecell.store.records import Letter, Moment, Preferences, Wait

HOUR = 3600
LIVE_NUDGE_SECONDS = 600
RECHECK_SECONDS = 900
MOST_REMINDERS = 7
"""For one question. A person who has not answered seven will not answer the eighth."""
WARNING_SHARE = 0.75


async def tick(desk: Desk) -> None:
    await desk.uptime.tick(desk.db)
    await look_at_due_tables(desk)


async def look_at_due_tables(desk: Desk) -> None:
    for table_id in await tables.due(desk.db, desk.uptime.now()):
        try:
            async with desk.change(table_id, cause="clock") as change:
                await _look(desk, change)
        except StoreError:
            raise
        except Exception as error:
            report_bug(error, table_id)


async def _look(desk: Desk, change: Change) -> None:
    table, due = change.table, math.inf
    for seat, wait in table.waits.items():
        holders = {user: await people.preferences(desk.db, user) for user in table.people_in(seat)}
        if table.status != "playing" or not holders or wait.stand_in:
            continue
        present = {user: chosen for user, chosen in holders.items() if not is_away(chosen, change.at)}
        if not present or table.trouble:
            # The clock begins afresh when they can play again.
            wait.since, wait.warned = change.uptime + RECHECK_SECONDS, False
            wait.away = not present
            due = min(due, wait.since)
            continue
        if wait.away:
            wait.away = False
            for user in present:
                change.send(Letter("recap", ["Welcome back. It is your move."], seat=seat), user)
        due = min(due, _deadline(change, seat, wait, list(present)))
        for user, chosen in present.items():
            due = min(due, _reminder(change, seat, wait, user, chosen))
    table.due = change.uptime if automatic_seats(table) else due if due < math.inf else None


def deadline_of(minutes: int | None, wait: Wait) -> float:
    return wait.since + 60 * minutes if minutes else math.inf


def _deadline(change: Change, seat: str, wait: Wait, users: list[int]) -> float:
    """Warn or expire, and return when to look again."""
    expires = deadline_of(change.table.deadline_minutes, wait)
    warn_at = wait.since + WARNING_SHARE * (expires - wait.since)
    if change.uptime >= expires:
        wait.stand_in = True
        change.announce([f"{change.seat_name(seat)} is out of time, so the bot answers for it."])
    elif change.uptime >= warn_at and not wait.warned:
        wait.warned = True
        when = Moment(change.at + expires - change.uptime)
        change.send(
            Letter("notice", [f"The bot will answer for {change.seat_name(seat)} ", when, "."], ping=users)
        )
    return expires if wait.warned else warn_at


def _reminder(change: Change, seat: str, wait: Wait, user: int, chosen: Preferences) -> float:
    """Remind if it is time, and return when to look again."""
    count = wait.reminders.get(user, 0)
    if not chosen.remind_hours or count >= MOST_REMINDERS or wait.stand_in:
        return math.inf
    interval = LIVE_NUDGE_SECONDS if change.table.pace == "live" and not count else chosen.remind_hours * HOUR
    due = max(wait.since, wait.reminded.get(user, 0)) + interval
    if change.uptime < due:
        return due
    if is_quiet(chosen, change.at):
        return change.uptime + RECHECK_SECONDS - change.at % RECHECK_SECONDS
    wait.reminders[user], wait.reminded[user] = count + 1, change.uptime
    change.send(Letter("recap", ["Reminder: it is your move."], seat=seat), user)
    return change.uptime + chosen.remind_hours * HOUR
