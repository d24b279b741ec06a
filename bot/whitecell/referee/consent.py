"""Whose agreement an act needs. Every way into a seat or a secret asks here."""

from dataclasses import dataclass

from whitecell.referee import pace, results
from whitecell.referee.change import Change
from whitecell.referee.errors import RefusedError
from whitecell.store.records import Table


@dataclass(frozen=True)
class Needs:
    seats: frozenset[str] = frozenset()
    """Their secrets are at stake, so nobody can answer in their place."""
    seats_or_moderator: frozenset[str] = frozenset()
    candidate: int | None = None
    """Somebody who must accept a seat."""
    interested: frozenset[int] = frozenset()
    """People who gain by it. They answer only for a seat that nobody else holds."""
    players: frozenset[str] = frozenset()
    """No moderator answers for these, and nobody need answer for those who are gone."""

    def __or__(self, other: "Needs") -> "Needs":
        return Needs(
            self.seats | other.seats,
            self.seats_or_moderator | other.seats_or_moderator,
            self.candidate or other.candidate,
            self.interested | other.interested,
            self.players | other.players,
        )


def has_played(table: Table, user_id: int) -> bool:
    return bool(table.roster.seats_held(user_id))


def require_outsider(table: Table, user_id: int, doing: str) -> None:
    """A moderator's powers must not show them an opponent's secrets."""
    if has_played(table, user_id):
        raise RefusedError(
            f"You hold, or have held, a seat in this game. Only another moderator can {doing}."
        )


def opposing(change: Change, seats: list[str]) -> frozenset[str]:
    """For seats on two sides, that is every seat."""
    sides = change.sides if change.match else {seat: seat for seat in change.table.seats}
    return frozenset(other for other in sides for seat in seats if sides[other] != sides[seat])


def for_seat(change: Change, seat: str, user_id: int) -> Needs:
    """Each opposing side whose secrets the person has seen, and the seat's own if they play against it."""
    if change.match is None:
        return Needs()
    table, sides = change.table, change.sides
    seen = sides if table.roster.published else table.roster.seats_seen(user_id)
    at_stake = {sides[other] for other in seen} - {sides[seat]}
    if any(sides[other] != sides[seat] for other in table.seats_of(user_id)):
        at_stake.add(sides[seat])
    return Needs(
        frozenset(other for other in sides if sides[other] in at_stake), interested=frozenset([user_id])
    )


def for_playing_on(change: Change) -> Needs:
    """A game that has given out its secrets goes on only if all agree."""
    table = change.table
    return Needs(frozenset(table.seats)) if table.status == "over" and table.roster.published else Needs()


def for_ruling(change: Change, moderator: int) -> Needs:
    """Nobody rules alone in their own game."""
    if not (held := change.table.roster.seats_held(moderator)):
        return Needs()
    return Needs(seats_or_moderator=opposing(change, held), interested=frozenset([moderator]))


def require_opponent(change: Change, moderator: int) -> None:
    """The computer cannot give up a result on behalf of a person who has left."""
    table, roster = change.table, change.table.roster
    if table.status != "over" or not (result := change.snapshot.result):
        return
    against = opposing(change, roster.seats_held(moderator))
    if (
        any(tenure.seat in against and tenure.began_the_game for tenure in roster.tenures)
        and not any(map(table.people_in, against))
        and not results.why_uncounted(roster, change.sides, result.winners)
    ):
        raise RefusedError("Your opponent has left this game. Only another moderator can change its result.")


def attended(table: Table, seats: frozenset[str]) -> frozenset[str]:
    return frozenset(seat for seat in seats if not pace.is_vacant(table, seat))


def undecided(change: Change, seats: frozenset[str], needs: Needs, agreed: list[int]) -> list[int]:
    """Those who can still answer for these seats. One holder answers for all, and the computer agrees."""
    table, waiting = change.table, []
    for seat in (seat for seat in table.seats if seat in seats):
        holders = table.people_in(seat)
        loyal = [user for user in holders if seat not in opposing(change, table.seats_of(user))]
        impartial = [user for user in loyal if user not in needs.interested]
        if not set(impartial) & set(agreed):
            waiting += [user for user in impartial or holders if user not in agreed]
    return list(dict.fromkeys(waiting))


def note_help(change: Change, seats: list[str], user_id: int) -> None:
    """With no person against them to allow it, a win by these seats or their allies no longer counts."""
    table = change.table
    if is_unopposed(change, seats, user_id):
        helped = {change.sides[seat] for seat in seats}
        allies = [seat for seat, side in change.sides.items() if side in helped]
        table.roster.aided = sorted({*table.roster.aided, *allies})


def is_unopposed(change: Change, seats: list[str], user_id: int) -> bool:
    against = attended(change.table, opposing(change, seats))
    return all(user == user_id for seat in against for user in change.table.people_in(seat))
