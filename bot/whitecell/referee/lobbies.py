"""Opening a table, choosing what is played at it, and taking seats."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace

from whitecell.engine import names
from whitecell.engine.packs import bids
from whitecell.engine.packs.manual import about
from whitecell.engine.packs.nodes import key_of
from whitecell.engine.packs.rulesets import Ruleset, find_scenario
from whitecell.engine.players.levels import Level
from whitecell.engine.registry import find_game
from whitecell.referee.change import Caller, Change, new_id
from whitecell.referee.desk import Desk
from whitecell.referee.errors import RefusedError, StaleError
from whitecell.referee.workers import files
from whitecell.store import matches, servers, tables
from whitecell.store.letters import Letter
from whitecell.store.records import COMPUTER, Channel, Fork, Pace, Person, Table, mentions


async def ruleset_of(desk: Desk, table: Table) -> Ruleset:
    """What a match would begin with now. Raises `RefusedError` at a bad game, scenario, pack or option."""
    if table.fork:
        return await _forked(desk, table.fork)
    file = await servers.pack_file(desk.db, table.server_id, table.pack) if table.pack else None
    if table.pack and file is None:
        known = [pack.name for pack in await servers.packs(desk.db, table.server_id)]
        raise RefusedError(names.unknown("pack on this server called", table.pack, known))
    return await _built(desk, table, table.options, file)


async def _forked(desk: Desk, fork: Fork) -> Ruleset:
    if (position := await matches.position(desk.db, fork.match_id, fork.seq)) is None:
        raise RefusedError("The game that this was forked from is no longer stored.")
    source = await matches.ruleset(desk.db, (await matches.snapshot(desk.db, fork.match_id))[0])
    return replace(source, position={}, bid=None, fork=position)


async def shown_ruleset(desk: Desk, table: Table) -> Ruleset:
    """For drawing a lobby, also one whose pack has since been removed."""
    try:
        return await ruleset_of(desk, table)
    except RefusedError:
        return await _built(desk, table, {}, None)


async def _built(
    desk: Desk, table: Table, options: Mapping[str, str], pack: servers.PackFile | None
) -> Ruleset:
    key = (table.game, table.scenario, *options.items(), pack and pack.digest)
    if (ruleset := desk.rulesets.get(key)) is None:
        parts = (table.game, table.scenario, options, pack)
        encoded = await desk.workers.packs.call(table.server_id, files.ruleset, *parts)
        desk.rulesets[key] = ruleset = Ruleset.decode(encoded)
    return ruleset


async def draft_table(
    desk: Desk,
    caller: Caller,
    game: str,
    scenario: str | None,
    pack: str | None,
    options: Mapping[str, str],
    fork: Fork | None = None,
) -> Table:
    """A lobby that has been checked, and is not yet stored."""
    assert caller.server_id
    table = Table(new_id(), caller.server_id, caller.channel_id, game, "lobby", caller.user_id, pack=pack)
    table.scenario, table.options, table.fork = scenario, dict(options), fork
    await _refit(desk, table)
    await check_server_room(desk, table)
    await desk.check_room(caller.user_id, table)
    return table


async def check_server_room(desk: Desk, table: Table) -> None:
    if len(await tables.open_in_server(desk.db, table.server_id)) >= desk.limits.tables_per_server:
        raise RefusedError(
            f"A server can have {names.counted(desk.limits.tables_per_server, 'game')} at once, and no more."
        )


async def free_channel(desk: Desk, channel_id: int) -> None:
    """One game a channel. A finished one gives way. Hold `desk.seating`."""
    if old := await tables.in_channel(desk.db, channel_id):
        async with desk.change(old.id) as change:
            if change.table.open:
                what = "a lobby open" if old.status == "lobby" else "a game"
                advice = "/status shows it. For another, use another channel or “/new thread: True”."
                raise RefusedError(Channel(channel_id), f" already has {what}. {advice}")
            change.table.current = False


async def check_return(desk: Desk, table: Table) -> str:
    """Refuse if the game cannot have its channel again. Otherwise say what would give way, if anything."""
    occupant = None if table.current else await tables.in_channel(desk.db, table.channel_id)
    if not table.open:
        await check_server_room(desk, table)
    if occupant and occupant.open and occupant.status != "lobby":
        advice = (
            " has another game now. Use “/mod move game:” in a free channel to fetch this one there first."
        )
        raise RefusedError(Channel(table.channel_id), advice)
    return "The lobby that is open in its channel is closed." if occupant and occupant.open else ""


async def bring_back(desk: Desk, table: Table) -> None:
    """Give a game that is over its channel again. Hold `desk.seating`."""
    await check_return(desk, table)
    if not table.current and (occupant := await tables.in_channel(desk.db, table.channel_id)):
        async with desk.change(occupant.id) as change:
            if change.table.open and change.match:
                raise StaleError
            if change.table.open:
                change.announce(["The lobby is closed, as the last game here goes on."])
            change.table.current = False
    table.current = True


async def open_lobby(desk: Desk, caller: Caller, table: Table, note: str = "") -> None:
    async with desk.seating:
        change = await desk.start(table, caller)
        await check_server_room(desk, table)
        await free_channel(desk, table.channel_id)
        if note:
            change.announce([note])
        change.send(Letter("lobby"))
        await desk.commit(change, None)


async def begin_lesson(desk: Desk, caller: Caller, table: Table) -> None:
    """With no lobby and no deadline. The computer has the other seats."""
    ruleset = await ruleset_of(desk, table)
    assert ruleset.lesson
    table.seats = {
        seat: [caller.user_id if seat == ruleset.lesson.seat else COMPUTER] for seat in table.seats
    }
    async with desk.seating:
        change = await desk.start(table, caller)
        await check_server_room(desk, table)
        await free_channel(desk, table.channel_id)
        change.present = caller.user_id
        await desk.begin_match(change, ruleset)
        await desk.commit(change, None)


async def rematch(desk: Desk, caller: Caller, table_id: int) -> None:
    """A lobby for the same game, with every seat's players moved one seat along once they accept."""
    old = await desk.table(table_id, caller)
    if not old.seats_of(caller.user_id):
        raise RefusedError("Only those who played can ask for a rematch.")
    if old.status != "over":
        raise StaleError
    if old.roster.lesson:
        raise RefusedError("/learn has the next lesson, and /new a game.")
    note = await _drop_lost_pack(desk, old)
    here = replace(caller, server_id=old.server_id)
    table = await draft_table(desk, here, old.game, old.scenario, old.pack, old.options, old.fork)
    holders = list(old.seats.values())
    table.seats |= {
        seat: users
        for seat, users in zip(old.seats, holders[1:] + holders[:1], strict=True)
        if seat in table.seats
    }
    table.channel_id, table.pace, table.deadline_minutes = old.channel_id, old.pace, old.deadline_minutes
    table.level, table.hints, table.reserve_minutes = old.level, old.hints, old.reserve_minutes
    table.invited = [user for user in table.players if user != caller.user_id]
    for user_id in table.players:
        await desk.check_room(user_id, table)
    await open_lobby(desk, caller, table, note)


async def _drop_lost_pack(desk: Desk, table: Table) -> str:
    """Returns what to tell the table, if its pack has been removed or is now another game's."""
    packs = await servers.packs(desk.db, table.server_id) if table.pack else []
    if not table.pack or (key_of(table.pack), table.game) in [
        (key_of(each.name), each.game) for each in packs
    ]:
        return ""
    lost, table.pack = table.pack, None
    return f"The pack {names.quote(lost)} is no longer on this server, so the lobby is without it."


@asynccontextmanager
async def arranging(
    desk: Desk, caller: Caller, table_id: int, to_arrange: bool = True, bidding: bool = False
) -> AsyncIterator[Change]:
    async with desk.change(table_id, caller) as change:
        table = change.table
        if table.status != "lobby":
            raise RefusedError("This game has started already. /status shows it.")
        if not table.current:
            raise RefusedError("This lobby is closed. /status shows what is being played here.")
        involved = caller.user_id in (table.host, *table.players)
        if not involved and caller.channel_id != table.channel_id:
            raise RefusedError("That lobby is in another channel.")
        if to_arrange and not involved and not await desk.is_moderator(caller):
            raise RefusedError("Take a seat first. Only the host, the players and moderators arrange a game.")
        if table.auction and not bidding:
            raise RefusedError("The sides are being auctioned. Finish that, or call it off.")
        if note := await _drop_lost_pack(desk, table):
            change.announce([note])
        yield change
        table.touched = None
        table.invited = [user for user in table.invited if user in table.players]


async def _refit(desk: Desk, table: Table) -> None:
    """Make the seats those of the chosen game and scenario. People keep a seat where they can."""
    ruleset = await ruleset_of(desk, table)
    table.game, table.seat_names = ruleset.game.id, dict(ruleset.seats)
    table.scenario = find_scenario(ruleset.game, table.scenario)
    displaced = [users for seat, users in table.seats.items() if seat not in ruleset.seats and users]
    kept = {seat: table.seats.get(seat, []) for seat in ruleset.seats}
    table.seats = {seat: users or (displaced.pop(0) if displaced else []) for seat, users in kept.items()}


def _check_unforked(table: Table) -> None:
    if table.fork:
        raise RefusedError("A fork has the game, the scenario and the rules of the one that it comes from.")


async def choose(desk: Desk, caller: Caller, table_id: int, what: str, value: str) -> None:
    """`what` is `game`, `scenario` or `pack`. An empty value clears the pack. A bid lapses."""
    async with arranging(desk, caller, table_id) as change:
        table = change.table
        _check_unforked(table)
        table.options = {name: value for name, value in table.options.items() if names.fold(name) != bids.KEY}
        if what == "game":
            table.game, table.scenario, table.pack, table.options = value, None, None, {}
        elif what == "scenario":
            table.scenario = value
        else:
            table.pack = value or None
        await _refit(desk, table)


async def set_options(desk: Desk, caller: Caller, table_id: int, options: Mapping[str, str]) -> None:
    async with arranging(desk, caller, table_id) as change:
        _check_unforked(change.table)
        chosen = {names.fold(name) for name in options}
        kept = {name: value for name, value in change.table.options.items() if names.fold(name) not in chosen}
        change.table.options = kept | dict(options)
        await _refit(desk, change.table)


async def set_pace(
    desk: Desk, caller: Caller, table_id: int, pace: Pace, deadline_minutes: int | None, reserve: int
) -> None:
    async with arranging(desk, caller, table_id) as change:
        change.table.pace, change.table.deadline_minutes = pace, deadline_minutes
        change.table.reserve_minutes, change.table.per_question = reserve, False


def deadline_under(ruleset: Ruleset, pace: Pace, minutes: int | None) -> int | None:
    """A live table that has chosen no deadline gets the game's own, if its rules have one."""
    return minutes or (ruleset.game.live_minutes(ruleset.data) if pace == "live" else None)


async def set_level(desk: Desk, caller: Caller, table_id: int, level: Level) -> None:
    async with arranging(desk, caller, table_id) as change:
        change.table.level = level


async def allow_hints(desk: Desk, caller: Caller, table_id: int, allowed: bool) -> None:
    async with arranging(desk, caller, table_id) as change:
        change.table.hints = allowed


async def take_seat(desk: Desk, caller: Caller, table_id: int, seat: str) -> None:
    """Taking one's own seat again accepts it, and is otherwise harmless."""
    async with arranging(desk, caller, table_id, to_arrange=False) as change:
        table, user_id = change.table, caller.user_id
        if seat not in table.seats:
            raise StaleError
        if (people := table.people_in(seat)) and user_id not in people:
            raise RefusedError(Person(people[0]), " has that seat. They can let you in with /share.")
        await desk.check_room(user_id, table)
        table.seats[seat] = people or [user_id]
        table.invited = [user for user in table.invited if user != user_id]


async def leave_seats(desk: Desk, caller: Caller, table_id: int) -> None:
    async with arranging(desk, caller, table_id, to_arrange=False, bidding=True) as change:
        if not (held := change.table.seats_of(caller.user_id)):
            raise RefusedError("You have no seat in this lobby.")
        change.table.auction = None
        for seat in held:
            change.table.seats[seat] = [user for user in change.table.seats[seat] if user != caller.user_id]


async def give_to_computer(desk: Desk, caller: Caller, table_id: int, seat: str) -> None:
    """The host or a moderator can also take a seat from a person."""
    async with arranging(desk, caller, table_id) as change:
        table = change.table
        if seat not in table.seats:
            raise StaleError
        others = [user for user in table.people_in(seat) if user != caller.user_id]
        if others and caller.user_id != table.host and not await desk.is_moderator(caller):
            raise RefusedError(Person(others[0]), " has that seat.")
        table.seats[seat] = [COMPUTER]


async def start(desk: Desk, caller: Caller, table_id: int) -> None:
    """It stays a lobby if its pack has just been dropped, or somebody has yet to accept a rematch."""
    pack = (await desk.table(table_id, caller)).pack
    async with arranging(desk, caller, table_id) as change:
        table = change.table
        await _refit(desk, table)
        accepting, table.invited = table.invited, [user for user in table.invited if user != caller.user_id]
        if table.pack != pack or (table.invited and caller.user_id in accepting):
            return
        if table.invited:
            advice = " must accept first. The host can give their seat to the computer."
            raise RefusedError(*mentions(table.invited), advice)
        if not table.players:
            raise RefusedError(f"Take a seat first: {about(find_game(table.game)).title} needs one person.")
        table.seats = {seat: users or [COMPUTER] for seat, users in table.seats.items()}
        ruleset = await ruleset_of(desk, table)
        _check_shared_seats(table, ruleset)
        table.deadline_minutes = deadline_under(ruleset, table.pace, table.deadline_minutes)
        await desk.begin_match(change, ruleset)


def _check_shared_seats(table: Table, ruleset: Ruleset) -> None:
    """Whoever shares a seat has not agreed to show it to somebody who has since taken an opposing one."""
    for user_id in table.players:
        held = table.seats_of(user_id)
        if len({ruleset.sides[seat] for seat in held}) > 1 and any(
            len(table.seats[seat]) > 1 for seat in held
        ):
            advice = (
                " shares a seat and holds an opposing one. Leave one, and /share it once the game has begun."
            )
            raise RefusedError(Person(user_id), advice)


async def close(desk: Desk, caller: Caller, table_id: int) -> None:
    async with arranging(desk, caller, table_id, bidding=True) as change:
        if caller.user_id != change.table.host and not await desk.is_moderator(caller):
            raise RefusedError("Only the host or a moderator can close the lobby.")
        change.table.current = False
