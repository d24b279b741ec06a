"""A moderator's changes to a game itself: reset, end, rewind and adjust."""

from whitecell.engine.errors import OrderError
from whitecell.engine.matches.record import decode_result
from whitecell.engine.names import listing
from whitecell.engine.rules.adjustments import Adjustment, Setting, secret_branches
from whitecell.referee import consent, going_back, lobbies, recording
from whitecell.referee.audit import seal
from whitecell.referee.errors import AnnouncedRefusalError, RefusedError
from whitecell.referee.motions.motion import Case, Ruling
from whitecell.referee.seats import named_seat, require_open
from whitecell.referee.workers import rulings
from whitecell.store.letters import Letter
from whitecell.store.records import Text

WORDING_CHARACTERS = 2200
PATIENCE_SECONDS = {"live": 3600, "post": 86400}
"""How long a moderator who plays must ask in vain before they can close the game with no result."""


class Reset(Ruling):
    noun = "reset"
    helps = False
    to_lobby: bool

    async def wording(self, case: Case) -> Text:
        if case.change.match is None:
            raise RefusedError("This game has not started, so there is nothing to reset.")
        return [
            "drop this game and go back to the lobby" if self.to_lobby else "start afresh with the same seats"
        ]

    async def consequence(self, case: Case) -> str:
        notes = {"over": "Its result stays in /stats.", "paused": "" if self.to_lobby else "It stays paused."}
        return (
            f"{notes.get(case.table.status, '')} {await lobbies.check_return(case.desk, case.table)}".strip()
        )

    async def carry(self, case: Case) -> None:
        change, table = case.change, case.table
        ruleset, paused = change.snapshot.ruleset, table.status == "paused"
        await lobbies.bring_back(case.desk, table)
        change.lapse("the game is reset")
        entry = case.log(["reset the game" + " to its lobby" * self.to_lobby], reversible=True)
        if self.to_lobby:
            table.clear_match()
            change.send(Letter("lobby"))
        else:
            await case.desk.begin_match(change, ruleset)
            if paused:
                change.pause()
        seal(change.batch, entry, table)


class End(Ruling):
    """Of a game that is over, it corrects the result."""

    noun = "ending"
    winner: str | None

    async def wording(self, case: Case) -> Text:
        if case.change.match is None:
            require_open(case.table)
            return ["close this lobby"]
        verdict = f"a win for {self._names(case)}" if self.winner else "no result"
        return [
            f"change this game's ending to {verdict}"
            if case.table.status == "over"
            else f"end this game with {verdict}"
        ]

    async def needs(self, case: Case) -> consent.Needs:
        needs, table = await super().needs(case), case.table
        if self.winner or table.status == "over":
            return needs
        others = consent.undecided(case.change, needs.seats_or_moderator, needs, [case.mover])
        present = [user for user in others if await case.desk.may_see(table, user)]
        return needs if present and case.change.at < self.closable_at(case) else consent.Needs()

    def closable_at(self, case: Case) -> float:
        return case.table.asked_to_close.get(case.mover, case.change.at) + PATIENCE_SECONDS[case.table.pace]

    async def consequence(self, case: Case) -> str:
        return "It will not count in /stats." if case.change.match and not self.winner else ""

    async def carry(self, case: Case) -> None:
        change, table = case.change, case.table
        if change.match is None:
            case.log(["closed the lobby"])
            table.current = False
            return
        entry = case.log(
            ["corrected the result" if table.status == "over" else "ended the game"], reversible=True
        )
        winners = self._winners(case)
        verdict = f"{self._names(case)} win{'s' * (len(winners) == 1)}" if winners else "There is no result"
        table.roster.set_aside = not winners
        await case.end(winners, f"{verdict}, by a moderator's ruling.", ruled=True)
        seal(change.batch, entry, table)

    def _winners(self, case: Case) -> list[str]:
        """A seat wins with its allies."""
        sides = case.change.sides
        return [
            seat
            for seat in sides
            if self.winner and sides[seat] == sides[named_seat(case.table, self.winner)]
        ]

    def _names(self, case: Case) -> str:
        return listing([case.change.seat_name(seat) for seat in self._winners(case)])


class Rewind(Ruling):
    noun = "rewind"
    seq: int

    async def wording(self, case: Case) -> Text:
        if decode_result(
            case.change.snapshot.game, await going_back.position(case.desk, case.change, self.seq)
        ):
            raise RefusedError(f"The game was over at #{self.seq}. Pick a point before that.")
        return [f"go back to just after #{self.seq}"]

    async def needs(self, case: Case) -> consent.Needs:
        return await super().needs(case) | consent.for_playing_on(case.change)

    async def goes_back_to(self, case: Case) -> int:
        return self.seq

    async def consequence(self, case: Case) -> str:
        return f"Later dice and draws will be made afresh. {await on_playing_on(case)}".strip()

    async def carry(self, case: Case) -> None:
        await lobbies.bring_back(case.desk, case.table)
        entry = case.log([f"rewound the game to just after #{self.seq}"], reversible=True)
        await going_back.go_back(case.desk, case.change, self.seq, "The game")
        seal(case.change.batch, entry, case.table)


async def on_playing_on(case: Case) -> str:
    known = "Its secrets have been given out, so hands may be known." * bool(
        consent.for_playing_on(case.change).seats
    )
    return f"{known} {await lobbies.check_return(case.desk, case.table)}".strip()


class Adjust(Ruling):
    noun = "adjustment"
    settings: list[Setting]

    async def wording(self, case: Case) -> Text:
        require_open(case.table)
        made = (await self._preview(case)).adjustments
        if secret_branches(made):
            consent.require_outsider(case.table, case.mover, "change what is secret")
        hidden = [f"{each.path} to {each.value}" for each in made if each.secret]
        deeds = [f"change {_changes(made)}"] * (len(hidden) < len(made)) + [f"set {_listed(hidden)}"] * bool(
            hidden
        )
        if len(wording := ", and ".join(deeds)) > WORDING_CHARACTERS:
            raise RefusedError("That is more than one message can show. Make it in two parts.")
        return [wording]

    async def consequence(self, case: Case) -> str:
        made, ending = await self._preview(case)
        if secret_branches(made):
            return "The players are told that a secret was changed, and not which."
        return ending and f"Then: {ending}"

    async def carry(self, case: Case) -> None:
        change, made = case.change, (await self._preview(case)).adjustments
        secret, public = secret_branches(made), _changes(made)
        for seat in case.table.seats if secret else ():
            case.table.roster.show(case.mover, seat)
        try:
            adjusted = await case.desk.consult(rulings.adjust, change.snapshot, self.settings, change.cause)
        except OrderError as error:
            if not secret:
                raise
            case.log(["tried a secret change, which was refused"])
            raise AnnouncedRefusalError(str(error)) from None
        deeds = [f"changed {public}"] * bool(public) + [f"made a secret change to {secret}"] * bool(secret)
        case.log([", and ".join(deeds)])
        recording.record(change, adjusted, ruled=True)

    async def _preview(self, case: Case) -> rulings.Preview:
        return await case.desk.consult(rulings.preview_adjustments, case.change.snapshot, self.settings)


def _listed(items: list[str]) -> str:
    return listing(items, most=len(items))


def _changes(made: list[Adjustment]) -> str:
    return _listed([f"{each.path} from {each.was} to {each.value}" for each in made if not each.secret])
