"""A table's terms of time, and who is there to keep them. Times are in uptime."""

from whitecell.store.records import COMPUTER, Pace, Table, Wait

MISSED_WHEN_GONE = 2
"""Deadlines in a row."""
DAY = 86400
MOST_AWAY_DAYS = 14
"""In one game with a deadline. Where that is under a day, so many deadlines."""


def duration(minutes: float) -> str:
    whole = round(minutes)
    size, unit = next(each for each in ((1440, "day"), (60, "hour"), (1, "minute")) if whole % each[0] == 0)
    return f"{whole // size} {unit}{'s' * (whole != size)}"


def pace_label(pace: Pace, minutes: int | None, reserve: int = 0, per_question: bool = False) -> str:
    name = "Live" if pace == "live" else "By post"
    if not minutes:
        return f"{name}, no deadline"
    spare = f", and {duration(reserve)} in reserve" * bool(reserve)
    return f"{name}, {duration(minutes)} a {'move' if per_question else 'turn'}{spare}"


def terms(table: Table) -> str:
    return pace_label(table.pace, table.deadline_minutes, table.reserve_minutes, table.per_question)


def turn_left(table: Table, seat: str) -> float:
    """Seconds, at the beginning of the seat's present wait."""
    whole = 60 * (table.deadline_minutes or 0) + table.turn.extra.get(seat, 0)
    return max(0, whole - table.turn.spent.get(seat, 0))


def reserve_left(table: Table, seat: str) -> float:
    return max(0, 60 * table.reserve_minutes - table.drawn.get(seat, 0))


def expiry(table: Table, seat: str, wait: Wait) -> float:
    return wait.since + turn_left(table, seat) + reserve_left(table, seat)


def charge(table: Table, seat: str, wait: Wait, now: float) -> None:
    """A wait has ended."""
    if table.deadline_minutes and table.people_in(seat) and not table.per_question:
        used = max(0, (now if wait.stopped is None else wait.stopped) - wait.since)
        if over := min(max(0, used - turn_left(table, seat)), reserve_left(table, seat)):
            table.drawn[seat] = table.drawn.get(seat, 0) + over
        table.turn.spent[seat] = table.turn.spent.get(seat, 0) + used - over


def away_left(table: Table, user_id: int) -> float | None:
    """Seconds for which they may still stop their clock. None where there is no deadline."""
    if not table.deadline_minutes:
        return None
    allowed = MOST_AWAY_DAYS * min(DAY, 60 * table.deadline_minutes)
    return max(0, allowed - table.away_seconds.get(user_id, 0))


def is_gone(table: Table, user_id: int) -> bool:
    return table.missed.get(user_id, 0) >= MISSED_WHEN_GONE


def attending(table: Table) -> list[int]:
    return [user for user in table.players if user not in table.absences and not is_gone(table, user)]


def is_vacant(table: Table, seat: str) -> bool:
    """All who hold it are gone, so anybody may take it."""
    people = table.people_in(seat)
    return bool(people) and table.open and all(is_gone(table, user) for user in people)


def is_left_to_the_bot(table: Table, seat: str) -> bool:
    def has_left_it(user: int) -> bool:
        return is_gone(table, user) or (user in table.absences and table.absences[user].deputy is not None)

    return all(map(has_left_it, table.people_in(seat)))


def automatic_seats(table: Table) -> list[str]:
    """The waited-for seats that the bot answers for. It plays no person's seat for an empty room."""
    if table.status != "playing":
        return []
    return [
        seat
        for seat, wait in table.waits.items()
        if table.seats[seat] == [COMPUTER]
        or wait.stand_in
        or (is_left_to_the_bot(table, seat) and attending(table))
    ]
