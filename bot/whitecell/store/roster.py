"""Who has played each seat of a match and when, and who has seen whose secrets."""

import hashlib

from msgspec import Struct


class Tenure(Struct, omit_defaults=True):
    """One person's time in one seat, in journal entries."""

    seat: str
    user: int
    """Below 0 for somebody who has been forgotten."""
    since: int
    until: int | None = None
    orders: int = 0

    @property
    def began_the_game(self) -> bool:
        return self.since == 0


class Roster(Struct, omit_defaults=True):
    match_id: int = 0
    tenures: list[Tenure] = []
    orders: dict[str, int] = {}
    """How many each seat has given, the computer's included."""
    moved: list[str] = []
    """The seats that have given an order which the others could see."""
    held: dict[str, list[str]] = {}
    seen: dict[str, list[str]] = {}
    """Seats, by a person's mark. A mark outlasts `/forget`, so nobody comes back as a stranger."""
    published: bool = False
    """The dice secret or the whole record has been given out, so anybody may know any secret."""
    imported: bool = False
    lesson: bool = False
    forked: bool = False
    set_aside: bool = False
    """A moderator has ended it with no result."""
    aided: list[str] = []
    """The seats that have had help which only the computer allowed."""

    def seats_held(self, user_id: int) -> list[str]:
        return self.held.get(self._mark(user_id), [])

    def seats_seen(self, user_id: int) -> list[str]:
        return self.seen.get(self._mark(user_id), [])

    def show(self, user_id: int, seat: str) -> None:
        self.seen[self._mark(user_id)] = sorted({*self.seats_seen(user_id), seat})

    def begin_tenure(self, user_id: int, seat: str, seq: int) -> None:
        self.tenures.append(Tenure(seat, user_id, seq))
        self.held[self._mark(user_id)] = sorted({*self.seats_held(user_id), seat})
        self.show(user_id, seat)

    def sitting(self, seat: str) -> list[Tenure]:
        return [tenure for tenure in self.tenures if tenure.seat == seat and tenure.until is None]

    def count_order(self, seat: str, user_id: int | None, public: bool) -> None:
        self.orders[seat] = self.orders.get(seat, 0) + 1
        if public and seat not in self.moved:
            self.moved.append(seat)
        for tenure in self.sitting(seat):
            tenure.orders += tenure.user == user_id

    def learn(self, later: "Roster") -> None:
        """What people have seen stays seen when a backup takes the match back in time."""
        for own, theirs in ((self.held, later.held), (self.seen, later.seen)):
            for mark, seats in theirs.items():
                own[mark] = sorted({*own.get(mark, ()), *seats})
        self.published |= later.published

    def _mark(self, user_id: int) -> str:
        return hashlib.sha256(f"{self.match_id}:{user_id}".encode()).hexdigest()[:16]
