"""Offers of a seat. Nobody is seated, or sent a secret, until they and all whom it concerns have agreed."""

from whitecell.referee import consent
from whitecell.referee.errors import RefusedError
from whitecell.referee.motions.motion import Case, Motion, Ruling
from whitecell.referee.seats import MOST_HOLDERS, lapse_unanswerable, require_open
from whitecell.store.records import COMPUTER, Letter, Person, Text, mentions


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
        text = f"A moderator has given your seat, {case.change.seat_name(self.seat)}, to another player."
        for user in self._unseated():
            case.change.send(Letter("notice", [text]), user)
        case.log(["gave ", *self._terms(case)])
        _seat(case, self.seat, self._staying(case), self.user_id)

    def _staying(self, case: Case) -> list[int]:
        return [user for user in case.table.people_in(self.seat) if user not in self.leaving]

    def _unseated(self) -> list[int]:
        return [user for user in self.leaving if user not in (self.user_id, COMPUTER)]

    def _terms(self, case: Case) -> Text:
        terms: Text = [f"{case.change.seat_name(self.seat)} to ", Person(self.user_id)]
        return [*terms, ", in place of ", *mentions(self._unseated())] if self._unseated() else terms
