"""What players can agree about time, with no moderator: a pause, its end, and a longer deadline."""

from whitecell.referee import consent, pace
from whitecell.referee.errors import RefusedError
from whitecell.referee.motions.motion import Case, Motion
from whitecell.store.records import Moment, Text


class Agreement(Motion):
    async def needs(self, case: Case) -> consent.Needs:
        return consent.Needs(players=frozenset(case.table.seats))


class Pause(Agreement):
    noun = "pause"
    lasting = True
    days: int

    async def wording(self, case: Case) -> Text:
        if case.table.status != "playing":
            raise RefusedError("Only a game that is running can be paused.")
        return [f"pause the game for {pace.duration(1440 * self.days)}"]

    async def carry(self, case: Case) -> None:
        case.table.paused_until = until = case.change.at + self.days * pace.DAY
        case.change.announce(["By agreement, the game is paused. It goes on ", Moment(until), "."])
        case.change.pause("players")


class Resume(Agreement):
    noun = "restart"

    async def wording(self, case: Case) -> Text:
        if case.table.status != "paused":
            raise RefusedError("This game is not paused.")
        if case.table.paused_by == "moderator":
            raise RefusedError("A moderator has paused this game, and can end that with /mod resume.")
        return ["end the pause now"]

    async def carry(self, case: Case) -> None:
        case.change.announce(["By agreement, the game goes on."])
        case.change.resume()


class Extend(Agreement):
    noun = "extension"
    lasting = True
    seat: str
    minutes: int
    turn: str

    async def wording(self, case: Case) -> Text:
        table = case.table
        if not (table.open and table.deadline_minutes):
            raise RefusedError("This game has no deadline.")
        if table.turn.name != self.turn or not table.people_in(self.seat):
            raise RefusedError("That turn is over.")
        return [f"give {case.change.seat_name(self.seat)} {pace.duration(self.minutes)} more for this turn"]

    async def needs(self, case: Case) -> consent.Needs:
        """Nobody need agree to be given time."""
        return consent.Needs(players=frozenset(case.table.seats) - {self.seat})

    async def carry(self, case: Case) -> None:
        table, turn = case.table, case.table.turn
        turn.extra[self.seat] = turn.extra.get(self.seat, 0) + 60 * self.minutes
        turn.late = [seat for seat in turn.late if seat != self.seat]
        if wait := table.waits.get(self.seat):
            wait.warned = wait.warning_held = wait.stand_in = False
        name = case.change.seat_name(self.seat)
        case.change.announce([f"By agreement, {name} has {pace.duration(self.minutes)} more for this turn."])
        case.change.wind_clocks()
