"""Reminders and deadlines. A seat's clock runs only while somebody waits for it, and it has been told."""

import math
from collections.abc import Mapping

from whitecell.referee.absence import is_away, is_quiet, quiet_until
from whitecell.referee.change import Change, automatic_seats
from whitecell.referee.desk import Desk
from whitecell.referee.errors import report_bug
from whitecell.store import people, tables
from whitecell.store.errors import StoreError
from whitecell.store.records import Letter, Moment, Pace, Preferences, Table, Text, Wait

HOUR = 3600
LIVE_NUDGE_SECONDS = 600
RECHECK_SECONDS = 900
MOST_REMINDERS = 7
"""For one question. A person who has not answered seven will not answer the eighth."""
WARNING_SHARE = 0.75
MISSED_WHEN_GONE = 2
"""Somebody who has missed so many deadlines in a row is not waiting for anybody."""

Present = Mapping[int, Preferences]
"""A table's players who are not away."""


def pace_label(pace: Pace, minutes: int | None) -> str:
    name = "Live" if pace == "live" else "By post"
    if not minutes:
        return f"{name}, no deadline"
    size, unit = next(each for each in ((1440, "day"), (60, "hour"), (1, "minute")) if minutes % each[0] == 0)
    return f"{name}, {minutes // size} {unit}{'s' * (minutes != size)} a move"


async def tick(desk: Desk) -> None:
    await desk.uptime.tick(desk.db)
    for table_id in await tables.due(desk.db, desk.uptime.now()):
        try:
            async with desk.change(table_id, cause="clock") as change:
                await _look(desk, change)
        except StoreError:
            raise
        except Exception as error:
            report_bug(error, table_id)


async def runs_out(desk: Desk, table: Table) -> float | None:
    """The Unix time at which the first clock will run out, as things stand."""
    if not table.deadline_minutes:
        return None
    now, uptime, present = desk.uptime.wall(), desk.uptime.now(), await _present(desk, table)
    times = []
    for seat, wait in table.waits.items():
        holders = [user for user in table.people_in(seat) if user in present]
        if holders and _is_waited_for(table, seat, present) and not wait.stand_in:
            hushed = wait.hushed if wait.looked_at else _quiet(table, holders, present, now)
            left = (
                wait.since + 60 * table.deadline_minutes - (uptime if wait.stopped is None else wait.stopped)
            )
            times.append(min(hushed.get(user, now) for user in holders) + left)
    return min(times, default=None)


async def _present(desk: Desk, table: Table) -> Present:
    chosen = {user: await people.preferences(desk.db, user) for user in table.players}
    return {user: each for user, each in chosen.items() if not is_away(each, desk.uptime.wall())}


def _is_waited_for(table: Table, seat: str, present: Present) -> bool:
    others = [user for user in present if user not in table.seats[seat]]
    return not table.trouble and any(table.missed.get(user, 0) < MISSED_WHEN_GONE for user in others)


def _quiet(table: Table, holders: list[int], present: Present, at: float) -> dict[int, float]:
    """Those who would get no ping at that time, and until when."""
    asleep = [user for user in holders if table.pace == "post" and is_quiet(present[user], at)]
    return {user: quiet_until(present[user], at) for user in asleep}


async def _look(desk: Desk, change: Change) -> None:
    table, present, due = change.table, await _present(desk, change.table), math.inf
    for seat, wait in table.waits.items():
        if table.status == "playing" and table.people_in(seat) and not wait.stand_in:
            due = min(due, _look_at_seat(change, seat, wait, present))
    table.due = change.uptime if automatic_seats(table) else due if due < math.inf else None


def _look_at_seat(change: Change, seat: str, wait: Wait, present: Present) -> float:
    """Returns when to look again."""
    table, now = change.table, change.uptime
    holders = [user for user in table.people_in(seat) if user in present]
    if wait.away and holders:
        wait.restart(now)
        wait.looked_at = False
        for user in holders:
            change.send(Letter("recap", ["Welcome back. It is your move."], seat=seat), user)
    wait.away, fresh = not holders, not wait.looked_at
    if fresh:
        # The ping went out, or was held, at some moment between then and now.
        began = change.at - (now - wait.since)
        wait.hushed = _quiet(table, holders, present, began) | _quiet(table, holders, present, change.at)
        wait.looked_at = True
    if set(holders) <= set(wait.hushed) or not _is_waited_for(table, seat, present):
        wait.stop(wait.since if fresh else now)
    due = _send_held_pings(change, seat, wait, holders)
    if not set(holders) <= set(wait.hushed) and _is_waited_for(table, seat, present):
        wait.run(now)
        due = min(due, _deadline(change, seat, wait, holders, present))
    elif wait.away or len(present) < len(table.players):
        due = min(due, now + RECHECK_SECONDS)
    awake = [user for user in holders if user not in wait.hushed and not table.trouble]
    return min([due, *(_reminder(change, seat, wait, user, present[user]) for user in awake)])


def _send_held_pings(change: Change, seat: str, wait: Wait, holders: list[int]) -> float:
    woken = [user for user, until in wait.hushed.items() if until <= change.at or change.table.pace == "live"]
    for user in woken:
        del wait.hushed[user]
        wait.reminded[user] = change.uptime
    # A warning that was held is the ping.
    if (ping := [user for user in woken if user in holders]) and (wait.warned or not wait.warning_held):
        change.send(Letter("notice", [f"It is {change.seat_name(seat)}'s move."], ping=ping, owed=True))
    return change.uptime + min(wait.hushed.values(), default=math.inf) - change.at


def _deadline(change: Change, seat: str, wait: Wait, holders: list[int], present: Present) -> float:
    """Warn or expire, and return when to look again."""
    table = change.table
    if not table.deadline_minutes:
        return math.inf
    expires = wait.since + 60 * table.deadline_minutes
    warn_at = wait.since + WARNING_SHARE * (expires - wait.since)
    if change.uptime >= expires:
        wait.stand_in = True
        table.missed |= {user: table.missed.get(user, 0) + 1 for user in holders}
        change.announce([f"{change.seat_name(seat)} is out of time, so the bot answers for it."])
    elif change.uptime >= warn_at and not wait.warned:
        asleep = _quiet(table, holders, present, change.at)
        if len(asleep) == len(holders) and not wait.warning_held:
            wait.hushed, wait.warning_held = asleep, True
            wait.stop(change.uptime)
            return change.uptime + min(asleep.values()) - change.at
        wait.warned = True
        text: Text = [
            f"The bot will answer for {change.seat_name(seat)} ",
            Moment(change.at + expires - change.uptime),
            ".",
        ]
        change.send(Letter("notice", text, ping=holders, owed=wait.warning_held))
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
        return change.uptime + quiet_until(chosen, change.at) - change.at
    wait.reminders[user], wait.reminded[user] = count + 1, change.uptime
    change.send(Letter("recap", ["Reminder: it is your move."], seat=seat), user)
    return change.uptime + chosen.remind_hours * HOUR
