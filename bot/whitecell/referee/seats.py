"""Who may act for a seat, and players coming and going by their own choice."""

from whitecell.engine import names
from whitecell.referee.change import Caller, Change
from whitecell.referee.desk import Desk
from whitecell.referee.errors import RefusedError
from whitecell.referee.snapshot import Snapshot
from whitecell.store.records import Person, Table

MOST_HOLDERS = 6
MOST_FOLLOWERS = 25
PAUSES = {
    "moderator": "A moderator has paused this game.",
    "players": "The players have paused this game. /resume asks to go on.",
    "absence": "This game is paused, as nobody was playing. /resume goes on.",
}


def named_seat(table: Table, name: str) -> str:
    if (seat := names.find(name, table.seats)) is None:
        raise RefusedError(names.unknown("seat", name, table.seats))
    return seat


def held_seats(table: Table, user_id: int, name: str | None = None) -> list[str]:
    """The user's seats, or the one named. Those that must act come first."""
    held = table.seats_of(user_id)
    if not held:
        raise RefusedError("You have no seat in this game. You can watch it with /board, /log and /follow.")
    if name is None:
        return sorted(held, key=lambda seat: seat not in table.waits)
    if named_seat(table, name) not in held:
        raise RefusedError("That seat is not yours.")
    return [named_seat(table, name)]


def only_seat(table: Table, user_id: int, name: str | None) -> str:
    """For what must not be guessed at."""
    first, *others = held_seats(table, user_id, name)
    if others:
        raise RefusedError(f"You hold {names.listing([first, *others])}. Say which with the “seat” option.")
    return first


def prompt_token(table: Table, snapshot: Snapshot, seat: str) -> str:
    """Buttons carry this, and work only while it is unchanged."""
    return f"{(table.match_id or 0) % 16**5:x}.{snapshot.record.prompts[seat]}"


def require_open(table: Table) -> None:
    if not table.open:
        raise RefusedError("This game is over. /new starts another.")


def require_running(table: Table) -> None:
    if table.status == "paused":
        raise RefusedError(PAUSES[table.paused_by])


def lapse_unanswerable(change: Change) -> None:
    """An offer outlasts a change of seats, unless it waits for a player who has gone."""
    players = change.table.players
    change.lapse(
        "somebody whom it waited for has left their seat",
        lambda vote: any(user != vote.candidate and user not in players for user in vote.waiting),
    )


async def leave(desk: Desk, caller: Caller, table_id: int, seat_name: str | None) -> None:
    async with desk.change(table_id, caller) as change:
        table = change.table
        require_open(table)
        seat = only_seat(table, caller.user_id, seat_name)
        if change.match and len(table.seats[seat]) == 1:
            raise RefusedError(
                "Nobody else holds your seat. /handover gives it to another player or the computer."
            )
        change.present = caller.user_id
        change.announce([Person(caller.user_id), f" leaves {change.seat_name(seat)}."])
        staying = [user for user in table.seats[seat] if user != caller.user_id]
        if change.match:
            change.seat(seat, staying)
            lapse_unanswerable(change)
        else:
            table.seats[seat] = staying


async def follow(desk: Desk, caller: Caller, table_id: int) -> None:
    async with desk.change(table_id, caller) as change:
        table = change.table
        require_open(table)
        if len(table.followers) >= MOST_FOLLOWERS:
            raise RefusedError(f"A game can have {MOST_FOLLOWERS} followers. You can still watch it here.")
        table.followers = list(dict.fromkeys([*table.followers, caller.user_id]))


async def unfollow(desk: Desk, user_id: int, table_id: int) -> None:
    """It needs no sight of the game."""
    async with desk.change(table_id) as change:
        change.table.followers = [user for user in change.table.followers if user != user_id]
