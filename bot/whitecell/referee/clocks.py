"""Reminders and deadlines. A seat's clock runs only while somebody waits for it, and it has been told."""

import math
from collections.abc import Mapping

from whitecell.referee import absence, pace, uptime, votes
from whitecell.referee.change import FIRST_LOOK_SECONDS, Change
from whitecell.referee.desk import Desk
from whitecell.referee.errors import report_bug
from whitecell.referee.preferences import is_quiet, quiet_until
from whitecell.store import people, tables
from whitecell.store.errors import StoreError
from whitecell.store.letters import Letter
from whitecell.store.records import Moment, Preferences, Table, Text, Wait

HOUR = 3600
LIVE_NUDGE_SECONDS = 600
RECHECK_SECONDS = 900
MOST_REMINDERS = 7
"""For one question. A person who has not answered seven will not answer the eighth."""
WARNING_SHARE = 0.75

Present = Mapping[int, Preferences]
"""A table's players who are neither away nor gone."""


async def tick(desk: Desk) -> None:
    await desk.uptime.tick(desk.db)
    for table_id in await tables.due(desk.db, desk.uptime.now()):
        try:
            async with desk.change(table_id, cause="clock") as change:
                await look(desk, change)
        except StoreError:
            raise
        except Exception as error:
            report_bug(error, table_id)


async def runs_out(desk: Desk, table: Table) -> dict[str, float]:
    """The Unix time at which each running clock will run out, as things stand."""
    now, elapsed, present = desk.uptime.wall(), desk.uptime.now(), await _present(desk, table)
    times = {}
    for seat, wait in table.waits.items() if table.deadline_minutes else ():
        holders = [user for user in table.people_in(seat) if user in present]
        if holders and _is_waited_for(table, seat, present) and not wait.stand_in:
            hushed = wait.hushed if wait.looked_at else _quiet(table, holders, present, now)
            left = pace.expiry(table, seat, wait) - (elapsed if wait.stopped is None else wait.stopped)
            times[seat] = min(hushed.get(user, now) for user in holders) + left
    return times


async def look(desk: Desk, change: Change) -> None:
    table = change.table
    if table.status == "paused" and table.paused_until and table.paused_until <= change.at:
        change.announce(["The pause is over."])
        change.resume()
    for user_id in [user for user, away in table.absences.items() if away.until <= change.at]:
        absence.come_back(change, user_id)
    present, due = await _present(desk, table), math.inf
    for seat, wait in table.waits.items():
        if table.status == "playing" and table.people_in(seat) and not wait.stand_in:
            due = min(due, _look_at_seat(change, seat, wait, present))
    if table.status == "playing":
        due = min(due, _look_for_anybody(change))
    if set(present) != set(pace.attending(table)):
        await votes.count_again(desk, change)
    # These are by the calendar, which runs on while the bot is away.
    dates = [*(away.until for away in table.absences.values()), *filter(None, [table.paused_until])]
    dates += _tell_sleepers(change, present)
    due = min([due, *(change.uptime + min(RECHECK_SECONDS, date - change.at) for date in dates)])
    table.due = change.uptime if pace.automatic_seats(table) else due if due < math.inf else None


async def _present(desk: Desk, table: Table) -> Present:
    return {user: await people.preferences(desk.db, user) for user in pace.attending(table)}


def _is_waited_for(table: Table, seat: str, present: Present) -> bool:
    return not table.trouble and any(user not in table.seats[seat] for user in present)


def _quiet(table: Table, holders: list[int], present: Present, at: float) -> dict[int, float]:
    """Those who would get no ping at that time, and until when."""
    asleep = [user for user in holders if table.pace == "post" and is_quiet(present[user], at)]
    return {user: quiet_until(present[user], at) for user in asleep}


def _look_for_anybody(change: Change) -> float:
    """Whoever is left when the others are gone has no clock, but the game does not wait for ever."""
    table = change.table
    if (
        table.absences
        or not table.deadline_minutes
        or not any(pace.is_gone(table, user) for user in table.players)
    ):
        return math.inf
    left = pace.attending(table)
    patience = table.moved_at + pace.MISSED_WHEN_GONE * 60 * table.deadline_minutes
    if not left or (len(left) == 1 and change.uptime >= patience):
        absence.pause_for_all(change)
    return patience if table.status == "playing" and len(left) == 1 else math.inf


def _tell_sleepers(change: Change, present: Present) -> list[float]:
    """Of a game's end that fell in their quiet hours. Returns when the others wake."""
    table = change.table
    held = _quiet(table, [user for user in table.untold if user in present], present, table.ended_at or 0)
    table.untold = [user for user, until in held.items() if until > change.at]
    if woken := [user for user in held if user not in table.untold]:
        change.send(Letter("notice", ["Your game has ended."], ping=woken, owed=True))
        for user_id in woken:
            change.send(Letter("panel", ping=[user_id], owed=True), user_id)
    return [held[user] for user in table.untold]


def _look_at_seat(change: Change, seat: str, wait: Wait, present: Present) -> float:
    """Returns when to look again."""
    table, now = change.table, change.uptime
    holders = [user for user in table.people_in(seat) if user in present]
    # A wait that has only just begun is stopped from its beginning.
    begun = (
        wait.since
        if not wait.looked_at and now - wait.since <= FIRST_LOOK_SECONDS + 2 * uptime.TICK_SECONDS
        else now
    )
    if not wait.looked_at:
        # The ping went out, or was held, at some moment between then and now.
        began = change.at - (now - begun)
        wait.hushed = _quiet(table, holders, present, began) | _quiet(table, holders, present, change.at)
        wait.looked_at = True
    if set(holders) <= set(wait.hushed) or not _is_waited_for(table, seat, present):
        wait.stop(begun)
    due = _send_held_pings(change, wait, holders)
    if not set(holders) <= set(wait.hushed) and _is_waited_for(table, seat, present):
        wait.run(now)
        due = min(due, _deadline(change, seat, wait, holders, present))
    awake = [user for user in holders if user not in wait.hushed and not table.trouble]
    return min([due, *(_reminder(change, wait, user, present[user]) for user in awake)])


def _send_held_pings(change: Change, wait: Wait, holders: list[int]) -> float:
    woken = [user for user, until in wait.hushed.items() if until <= change.at or change.table.pace == "live"]
    for user in woken:
        del wait.hushed[user]
        wait.reminded[user] = change.uptime
    # A warning that was held is the ping.
    if wait.warned or not wait.warning_held:
        change.call([user for user in woken if user in holders], owed=True)
    return change.uptime + min(wait.hushed.values(), default=math.inf) - change.at


def _deadline(change: Change, seat: str, wait: Wait, holders: list[int], present: Present) -> float:
    """Warn or expire, and return when to look again."""
    table = change.table
    if not table.deadline_minutes:
        return math.inf
    expires = pace.expiry(table, seat, wait)
    warn_at = expires - (1 - WARNING_SHARE) * 60 * table.deadline_minutes
    # One who is called with little time left has been warned by that.
    wait.warned |= warn_at <= wait.since
    if change.uptime >= expires:
        wait.stand_in = True
        if seat not in table.turn.late:
            absence.miss_deadline(change, seat, holders)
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
        change.call(holders, text, owed=wait.warning_held)
    return expires if wait.warned else warn_at


def _reminder(change: Change, wait: Wait, user: int, chosen: Preferences) -> float:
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
    change.call([user], ["Reminder: it is your move."])
    return change.uptime + chosen.remind_hours * HOUR
