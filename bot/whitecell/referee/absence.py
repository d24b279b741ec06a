"""Players who say that they are away, players who are simply gone, and their coming back."""

from whitecell.referee import pace
from whitecell.referee.change import Change
from whitecell.referee.errors import RefusedError
from whitecell.store.letters import Letter
from whitecell.store.records import COMPUTER, Absence, Moment, Person, Text

LEAST_AWAY_SECONDS = 60


def go_away(change: Change, user_id: int, days: int, computer: bool) -> float:
    """Returns when it ends here, which is sooner where the days that stop a clock run out."""
    table = change.table
    if user_id in table.absences:
        _end(change, user_id)
    left = None if computer else pace.away_left(table, user_id)
    if left is not None and left < LEAST_AWAY_SECONDS:
        raise RefusedError("Your time away is used up, so your clock runs unless somebody plays for you.")
    until = change.at + min(days * pace.DAY, left or days * pace.DAY)
    table.absences[user_id] = Absence(change.at, until, COMPUTER if computer else None)
    meanwhile = " The computer plays meanwhile." * computer
    change.announce([Person(user_id), " is away, and will be back ", Moment(until), f".{meanwhile}"])
    _look_again(change)
    return until


def take_deputy(change: Change, user_id: int, deputy: int, until: float, seats: list[str]) -> None:
    """From now their clock runs again, so their days away are no longer counted."""
    if user_id in change.table.absences:
        _end(change, user_id)
    change.table.absences[user_id] = Absence(change.at, until, deputy, seats)
    _look_again(change)


def come_back(change: Change, user_id: int) -> None:
    """Their clock goes on from where it stopped, or leaving and coming back would refill it."""
    table = change.table
    if user_id in table.absences:
        _end(change, user_id)
    if pace.is_gone(table, user_id):
        table.missed[user_id] = pace.MISSED_WHEN_GONE - 1
    change.lapse("its player is back", lambda vote: vote.motion.get("absent") == user_id)
    change.announce([Person(user_id), " is back."])
    if table.status == "paused" and table.paused_by == "absence":
        change.resume()
    text: Text = ["Welcome back."]
    for seat in set(table.seats_of(user_id)) & set(table.waits):
        table.waits[seat].reminded[user_id] = change.uptime
    if user_id != change.present and set(table.seats_of(user_id)) & set(table.waits):
        change.call([user_id], text)
    else:
        change.send(Letter("recap", text), user_id)
    table.moved_at = change.uptime
    _look_again(change)


def miss_deadline(change: Change, seat: str, holders: list[int]) -> None:
    table, name = change.table, change.seat_name(seat)
    table.turn.late += [seat] * (not table.per_question)
    gone_before = {user for user in holders if pace.is_gone(table, user)}
    table.missed |= {user: table.missed.get(user, 0) + 1 for user in holders}
    change.announce([f"{name} is out of time, so the bot answers for it."])
    for user_id in holders:
        if pace.is_gone(table, user_id) and user_id not in gone_before:
            text = (
                f"You have missed {pace.MISSED_WHEN_GONE} deadlines in a row, so the game no longer "
                "waits for you. You can come back until somebody else takes your seat."
            )
            change.send(Letter("notice", [text], seat=seat, ping=[user_id], button="back"), user_id)
    for vacant in dict.fromkeys(each for user in holders for each in table.seats_of(user)):
        if pace.is_vacant(table, vacant):
            text = f"{change.seat_name(vacant)}'s player is gone. The bot plays until somebody takes over."
            change.send(Letter("notice", [text], seat=vacant, button="take"))


def pause_for_all(change: Change) -> None:
    for wait in change.table.waits.values():
        wait.restart(change.uptime)
        wait.stand_in = False
    change.table.turn.late, change.table.turn.spent = [], {}
    change.send(
        Letter("notice", ["Nobody is playing, so the game is paused until somebody is back."], button="back")
    )
    change.pause("absence")


def _end(change: Change, user_id: int) -> None:
    table = change.table
    away = table.absences.pop(user_id)
    if away.deputy is None and table.deadline_minutes:
        lasted = max(0, min(change.at, away.until) - away.since)
        table.away_seconds[user_id] = table.away_seconds.get(user_id, 0) + lasted
    for seat in away.lent:
        if {user_id, away.deputy} <= set(table.people_in(seat)):
            change.seat(seat, [user for user in table.people_in(seat) if user != away.deputy])


def _look_again(change: Change) -> None:
    change.wind_clocks()
    if change.table.due is not None:
        change.table.due = change.uptime
