"""Taking back a reset, an ending or a rewind. Seats and a pause stay as they are now."""

from dataclasses import replace

from whitecell.referee import consent, going_back, lobbies
from whitecell.referee.audit import seal
from whitecell.referee.change import Change
from whitecell.referee.errors import RefusedError
from whitecell.referee.motions.motion import Case, Ruling
from whitecell.referee.motions.rulings import on_playing_on
from whitecell.referee.workers import jobs
from whitecell.store import servers
from whitecell.store.records import COMPUTER, Audit, Table, Text, Wait, mentions

_MATCH_FIELDS = ("game", "scenario", "pack", "options", "match_id", "roster", "headline", "ended_at", "drawn")


class TakeBack(Ruling):
    noun = "take-back"
    act: int

    async def wording(self, case: Case) -> Text:
        old, before = await self._act(case)
        text: Text = ["take back an act (", *old.what, ")"]
        for seat, holders in _seats(case.table, before).items():
            if holders != before.seats[seat]:
                text += [f", with {seat} played by ", *mentions(holders)]
        return text

    async def goes_back_to(self, case: Case) -> int | None:
        old, before = await self._act(case)
        return old.before_seq if before.match_id == case.table.match_id else None

    async def needs(self, case: Case) -> consent.Needs:
        _, before = await self._act(case)
        if before.match_id == case.table.match_id:
            playing_on = consent.for_playing_on(case.change) if before.status != "over" else consent.Needs()
            return await super().needs(case) | playing_on
        earlier = await _earlier(case, before)
        needs = await super().needs(earlier)
        for seat in earlier.table.seats:
            for user in set(earlier.table.people_in(seat)) - set(before.people_in(seat)):
                needs |= consent.for_seat(earlier.change, seat, user)
        # Those who speak for the old match's seats are asked in the seats that they hold now.
        table = case.table

        def now(seats: frozenset[str]) -> frozenset[str]:
            people = {user for seat in seats for user in earlier.table.people_in(seat)}
            return frozenset(seat for user in people for seat in table.seats_of(user))

        then = replace(needs, seats=now(needs.seats), seats_or_moderator=now(needs.seats_or_moderator))
        return await super().needs(case) | then

    async def consequence(self, case: Case) -> str:
        _, before = await self._act(case)
        if before.match_id != case.table.match_id:
            aside = "Whatever has been played since is set aside, and does not count in /stats."
            return f"{aside} {await lobbies.check_return(case.desk, case.table)}".strip()
        return "" if before.status == "over" else await on_playing_on(case)

    async def carry(self, case: Case) -> None:
        change, table = case.change, case.table
        old, before = await self._act(case)
        paused = table.status == "paused" or (table.status != "playing" and before.status == "paused")
        if before.status != "over" or table.open:
            await lobbies.bring_back(case.desk, table)
        old.before = None
        servers.save_audit(change.batch, old)
        entry = case.log(["took back an act (", *old.what, ")"], reversible=change.match is not None)
        if before.match_id == table.match_id:
            table.roster.set_aside = before.roster.set_aside
            await going_back.go_back(case.desk, change, old.before_seq, "The game")
        else:
            await _return_to(case, before, old.at)
        if paused and table.status == "playing":
            change.pause()
            change.announce(["The game stays paused until /mod resume."])
        seal(change.batch, entry, table)

    async def _act(self, case: Case) -> tuple[Audit, Table]:
        entry = await servers.audit(case.desk.db, self.act)
        if not (entry and entry.before and entry.table_id == case.table.id):
            raise RefusedError("That has been taken back already, or cannot be.")
        if entry.after_match != case.table.match_id:
            raise RefusedError("The game has been reset or started since. Take that back first.")
        return entry, entry.before


def _seats(table: Table, before: Table) -> dict[str, list[int]]:
    """Nobody is seated who has left the table, or been taken from it, since."""
    if before.match_id == table.match_id:
        return before.seats
    if table.game == before.game and table.seats.keys() == before.seats.keys():
        return {seat: list(table.seats[seat]) or [COMPUTER] for seat in before.seats}
    return {
        seat: [user for user in before.people_in(seat) if user in table.players] or [COMPUTER]
        for seat in before.seats
    }


async def _earlier(case: Case, before: Table) -> Case:
    """The old match as it would be seated now. Nothing of it is saved."""
    table = before.copy()
    table.seats = _seats(case.table, before)
    return replace(case, change=Change(table, await case.desk.snapshot(table), "", case.change.at, 0))


async def _return_to(case: Case, before: Table, since: float) -> None:
    change, table = case.change, case.table
    seats = _seats(table, before)
    change.lapse("the game is put back")
    if table.match_id and (table.ended_at or 0) >= since:
        servers.save_scores(change.batch, table.server_id, table.match_id, 0, [])
    table.clear_match()
    for field in _MATCH_FIELDS:
        setattr(table, field, getattr(before, field))
    change.match = await case.desk.snapshot(table)
    table.status, table.seats, table.invited = "over" if change.match.result else "playing", seats, []
    for seat in seats:
        change.seat(seat, table.people_in(seat))
    waiting = await case.desk.workers.rules.run(jobs.waiting, change.match)
    table.waits = {seat: Wait(change.uptime) for seat in waiting}
    if change.match.result:
        change.score()
    else:
        change.announce([change.match.record.keys[-1].pledge])
    change.wind_clocks()
    change.show_table()
