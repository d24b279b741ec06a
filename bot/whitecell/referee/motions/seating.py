"""Offers of a seat. Nobody is seated, or sent a secret, until they and all whom it concerns have agreed."""

from dataclasses import replace
from functools import reduce
from operator import or_

from whitecell.engine.names import listing
from whitecell.referee import absence, consent, pace
from whitecell.referee.errors import RefusedError
from whitecell.referee.motions.motion import Case, Motion, Ruling
from whitecell.referee.seats import MOST_HOLDERS, lapse_unanswerable, require_open
from whitecell.store.letters import Letter
from whitecell.store.records import COMPUTER, Moment, Person, Text, mentions


async def _check_candidate(case: Case, user_id: int) -> None:
    await case.desk.check_room(user_id, case.table)
    if not await case.desk.may_see(case.table, user_id):
        raise RefusedError(Person(user_id), " cannot see this game's channel, so cannot play in it.")


def _offer(case: Case, seat: str, user_id: int) -> consent.Needs:
    return consent.Needs(candidate=user_id) | consent.for_seat(case.change, seat, user_id)


def _warning(case: Case, seat: str, user_id: int) -> str:
    if not consent.for_seat(case.change, seat, user_id).seats:
        return ""
    return (
        f"They may know another side's secrets, and would get {case.change.seat_name(seat)}'s too. "
        "A game in which one person plays both sides does not count in /stats."
    )


def _seat(case: Case, seat: str, staying: list[int], user_id: int) -> None:
    change = case.change
    if change.match and user_id != COMPUTER:
        known = [*case.table.roster.seats_seen(user_id), seat]
        if seat in consent.opposing(change, known):
            for each in known:
                consent.note_help(change, [each], user_id)
    change.seat(seat, [*staying, user_id] if user_id != COMPUTER else [])
    lapse_unanswerable(change)
    if change.match is None:
        case.table.invited = [
            user for user in case.table.invited if user in case.table.players and user != user_id
        ]
        change.send(Letter("lobby"))


class Share(Motion):
    noun = "offer"
    lasting = True
    seat: str
    user_id: int

    async def wording(self, case: Case) -> Text:
        require_open(case.table)
        holders = case.table.people_in(self.seat)
        if case.mover not in holders:
            raise RefusedError("Whoever offered that seat no longer holds it.")
        if self.user_id in holders:
            raise RefusedError(Person(self.user_id), " is in that seat already.")
        if len(holders) >= MOST_HOLDERS:
            raise RefusedError(f"A seat can be shared by {MOST_HOLDERS} people at most.")
        await _check_candidate(case, self.user_id)
        return [f"share {case.change.seat_name(self.seat)} with ", Person(self.user_id)]

    async def needs(self, case: Case) -> consent.Needs:
        return _offer(case, self.seat, self.user_id)

    async def consequence(self, case: Case) -> str:
        return _warning(case, self.seat, self.user_id)

    async def carry(self, case: Case) -> None:
        name = case.change.seat_name(self.seat)
        case.change.announce([Person(case.mover), f" now shares {name} with ", Person(self.user_id), "."])
        _seat(case, self.seat, case.table.people_in(self.seat), self.user_id)


class Replace(Ruling):
    """A person, or the computer, in place of some or all of a seat's holders."""

    noun = "change of seat"
    lasting = True
    helps = False
    seat: str
    user_id: int
    leaving: list[int]
    """Named when it is asked for, so that it never unseats somebody who has come since."""

    async def wording(self, case: Case) -> Text:
        if case.change.match is None:
            require_open(case.table)
        holders = case.table.seats.get(self.seat)
        taken = not self.leaving and case.table.people_in(self.seat)
        if holders is None or taken or not set(self.leaving) <= set(holders):
            raise RefusedError("That seat has changed hands since.")
        if self.user_id in self._staying(case) or holders == [self.user_id]:
            raise RefusedError("They hold that seat already.")
        if self.user_id == COMPUTER and self._staying(case):
            raise RefusedError("The computer cannot share a seat with people. Replace the whole seat.")
        if self.user_id != COMPUTER:
            await _check_candidate(case, self.user_id)
        return ["give ", *self._terms(case)]

    async def needs(self, case: Case) -> consent.Needs:
        needs = consent.Needs() if self.user_id == COMPUTER else _offer(case, self.seat, self.user_id)
        if self.leaving == [case.mover] or not consent.has_played(case.table, case.mover):
            return needs
        return needs | await super().needs(case)

    async def consequence(self, case: Case) -> str:
        return "" if self.user_id == COMPUTER else _warning(case, self.seat, self.user_id)

    async def carry(self, case: Case) -> None:
        self._tell_unseated(case, "A moderator has")
        case.log(["gave ", *self._terms(case)])
        _seat(case, self.seat, self._staying(case), self.user_id)

    def _tell_unseated(self, case: Case, who_has: str) -> None:
        text = f"{who_has} given your seat, {case.change.seat_name(self.seat)}, to another player."
        for user in self._unseated():
            case.change.send(Letter("notice", [text], silent=user == case.mover), user)

    def _staying(self, case: Case) -> list[int]:
        return [user for user in case.table.people_in(self.seat) if user not in self.leaving]

    def _unseated(self) -> list[int]:
        return [user for user in self.leaving if user not in (self.user_id, COMPUTER)]

    def _terms(self, case: Case) -> Text:
        terms: Text = [f"{case.change.seat_name(self.seat)} to ", Person(self.user_id)]
        return [*terms, ", in place of ", *mentions(self._unseated())] if self._unseated() else terms


class HandOn(Replace):
    """The same by the players themselves. One's own place is one's own to give; another's needs everybody."""

    noun = "hand-over"
    by_moderator = False

    async def wording(self, case: Case) -> Text:
        require_open(case.table)
        return await super().wording(case)

    async def needs(self, case: Case) -> consent.Needs:
        needs = consent.Needs() if self.user_id == COMPUTER else _offer(case, self.seat, self.user_id)
        own = self.leaving == [case.mover]
        return needs if own else needs | consent.Needs(players=frozenset(case.table.seats))

    async def carry(self, case: Case) -> None:
        self._tell_unseated(case, "The players have")
        case.change.announce(["The players give ", *self._terms(case), "."])
        _seat(case, self.seat, self._staying(case), self.user_id)


class TakeOver(Motion):
    """Its mover takes a seat whose holders are gone."""

    noun = "take-over"
    lasting = True
    seat: str
    absent: int

    async def wording(self, case: Case) -> Text:
        if not pace.is_vacant(case.table, self.seat) or self.absent not in case.table.seats[self.seat]:
            raise RefusedError("That seat is no longer open.")
        await _check_candidate(case, case.mover)
        return [f"take over {case.change.seat_name(self.seat)}"]

    async def needs(self, case: Case) -> consent.Needs:
        """Those who leave the seat with its secrets have no say."""
        needs = consent.for_seat(case.change, self.seat, case.mover)
        return replace(needs, seats=needs.seats - {self.seat})

    async def consequence(self, case: Case) -> str:
        return _warning(case, self.seat, case.mover)

    async def carry(self, case: Case) -> None:
        text: Text = [Person(case.mover), f" takes over {case.change.seat_name(self.seat)}."]
        case.change.announce(text)
        for user in case.table.people_in(self.seat):
            case.change.send(Letter("notice", text, silent=True), user)
        _seat(case, self.seat, [], case.mover)


class Deputize(Motion):
    """Somebody shares an absent player's seats until their return."""

    noun = "offer"
    lasting = True
    absent: int
    user_id: int
    until: float

    async def wording(self, case: Case) -> Text:
        require_open(case.table)
        if not case.table.seats_of(self.absent) or case.change.at >= self.until:
            raise RefusedError("Nobody is needed any more.")
        if any(len(case.table.people_in(seat)) >= MOST_HOLDERS for seat in self._seats(case)):
            raise RefusedError(f"A seat can be shared by {MOST_HOLDERS} people at most.")
        await _check_candidate(case, self.user_id)
        seats = listing([case.change.seat_name(seat) for seat in case.table.seats_of(self.absent)])
        return ["have ", Person(self.user_id), f" play {seats} until they are back ", Moment(self.until)]

    async def needs(self, case: Case) -> consent.Needs:
        offers = (_offer(case, seat, self.user_id) for seat in self._seats(case))
        return reduce(or_, offers, consent.Needs(candidate=self.user_id))

    async def consequence(self, case: Case) -> str:
        return max((_warning(case, seat, self.user_id) for seat in self._seats(case)), default="")

    async def carry(self, case: Case) -> None:
        lent = self._seats(case)
        case.change.announce(
            [Person(self.user_id), " plays for ", Person(self.absent), " until they are back."]
        )
        absence.take_deputy(case.change, self.absent, self.user_id, self.until, lent)
        for seat in lent:
            _seat(case, seat, case.table.people_in(seat), self.user_id)

    def _seats(self, case: Case) -> list[str]:
        return [
            seat for seat in case.table.seats_of(self.absent) if self.user_id not in case.table.seats[seat]
        ]
