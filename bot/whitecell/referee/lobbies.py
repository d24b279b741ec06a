"""Opening a table, choosing what is played at it, and taking seats."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import lru_cache

from whitecell.engine import names
from whitecell.engine.opponents import Level
from whitecell.engine.packs.manual import about
from whitecell.engine.packs.rulesets import Pack, Ruleset, build_ruleset, find_scenario, read_pack
from whitecell.engine.registry import find_game
from whitecell.referee.change import Caller, Change, new_id
from whitecell.referee.desk import Desk
from whitecell.referee.errors import RefusedError, StaleError
from whitecell.store import servers, tables
from whitecell.store.records import COMPUTER, Channel, Letter, Pace, Person, Table

_read_pack = lru_cache(maxsize=8)(read_pack)


async def ruleset_of(desk: Desk, table: Table) -> Ruleset:
    """What a match would begin with now. Raises `RefusedError` at a bad game, scenario, pack or option."""
    content = await servers.pack_content(desk.db, table.server_id, table.pack) if table.pack else None

    def build() -> Ruleset:
        pack: Pack | None = _read_pack(content, f"{table.pack}.yaml") if content else None
        return build_ruleset(find_game(table.game), table.scenario, table.options, pack)

    if table.pack and content is None:
        known = [pack.name for pack in await servers.packs(desk.db, table.server_id)]
        raise RefusedError(names.unknown("pack on this server called", table.pack, known))
    try:
        return await asyncio.to_thread(build)
    except ValueError as error:
        raise RefusedError(str(error)) from None


async def shown_ruleset(desk: Desk, table: Table) -> Ruleset:
    """For drawing a lobby, also one whose pack has since been removed."""
    try:
        return await ruleset_of(desk, table)
    except RefusedError:
        return await asyncio.to_thread(build_ruleset, find_game(table.game), table.scenario)


async def draft_table(
    desk: Desk, caller: Caller, game: str, scenario: str | None, pack: str | None, options: Mapping[str, str]
) -> Table:
    """A lobby that has been checked, and is not yet stored."""
    assert caller.server_id
    table = Table(new_id(), caller.server_id, caller.channel_id, game, "lobby", caller.user_id, pack=pack)
    table.scenario, table.options = scenario, dict(options)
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


async def open_lobby(desk: Desk, caller: Caller, table: Table) -> None:
    async with desk.seating:
        change = await desk.start(table, caller)
        await check_server_room(desk, table)
        await free_channel(desk, table.channel_id)
        change.send(Letter("lobby"))
        await desk.commit(change, None)


async def rematch(desk: Desk, caller: Caller, table_id: int) -> None:
    """A lobby for the same game, with every seat's players moved one seat along."""
    old = await desk.table(table_id, caller)
    if not old.seats_of(caller.user_id):
        raise RefusedError("Only those who played can ask for a rematch.")
    if old.status != "over" or not old.current:
        raise StaleError
    table = await draft_table(desk, caller, old.game, old.scenario, old.pack, old.options)
    holders = list(old.seats.values())
    table.seats |= {
        seat: users
        for seat, users in zip(old.seats, holders[1:] + holders[:1], strict=True)
        if seat in table.seats
    }
    table.channel_id, table.pace, table.deadline_minutes = old.channel_id, old.pace, old.deadline_minutes
    table.level, table.hints = old.level, old.hints
    for user_id in table.players:
        await desk.check_room(user_id, table)
    await open_lobby(desk, caller, table)


@asynccontextmanager
async def _lobby(desk: Desk, caller: Caller, table_id: int, to_arrange: bool = True) -> AsyncIterator[Change]:
    async with desk.change(table_id, caller) as change:
        table = change.table
        if not table.current or table.status != "lobby":
            raise RefusedError("This lobby is closed. /status shows what is being played here.")
        involved = caller.user_id in (table.host, *table.players)
        if not involved and caller.channel_id != table.channel_id:
            raise RefusedError("That lobby is in another channel.")
        if to_arrange and not involved and not await desk.is_moderator(caller):
            raise RefusedError("Take a seat first. Only the host, the players and moderators arrange a game.")
        yield change


async def _refit(desk: Desk, table: Table) -> None:
    """Make the seats those of the chosen game and scenario. People keep a seat where they can."""
    ruleset = await ruleset_of(desk, table)
    table.game = ruleset.game.id
    table.scenario = find_scenario(ruleset.game, table.scenario)
    displaced = [users for seat, users in table.seats.items() if seat not in ruleset.seats and users]
    kept = {seat: table.seats.get(seat, []) for seat in ruleset.seats}
    table.seats = {seat: users or (displaced.pop(0) if displaced else []) for seat, users in kept.items()}


async def choose(desk: Desk, caller: Caller, table_id: int, what: str, value: str) -> None:
    """`what` is `game`, `scenario` or `pack`. An empty value clears the pack."""
    async with _lobby(desk, caller, table_id) as change:
        table = change.table
        if what == "game":
            table.game, table.scenario, table.pack, table.options = value, None, None, {}
        elif what == "scenario":
            table.scenario = value
        else:
            table.pack = value or None
        await _refit(desk, table)


async def set_options(desk: Desk, caller: Caller, table_id: int, options: Mapping[str, str]) -> None:
    async with _lobby(desk, caller, table_id) as change:
        chosen = {names.fold(name) for name in options}
        kept = {name: value for name, value in change.table.options.items() if names.fold(name) not in chosen}
        change.table.options = kept | dict(options)
        await _refit(desk, change.table)


async def set_pace(
    desk: Desk, caller: Caller, table_id: int, pace: Pace, deadline_minutes: int | None
) -> None:
    async with _lobby(desk, caller, table_id) as change:
        change.table.pace, change.table.deadline_minutes = pace, deadline_minutes


def deadline_under(ruleset: Ruleset, pace: Pace, minutes: int | None) -> int | None:
    """A live table that has chosen no deadline gets the game's own, if its rules have one."""
    return minutes or (ruleset.game.live_minutes(ruleset.data) if pace == "live" else None)


async def set_level(desk: Desk, caller: Caller, table_id: int, level: Level) -> None:
    async with _lobby(desk, caller, table_id) as change:
        change.table.level = level


async def allow_hints(desk: Desk, caller: Caller, table_id: int, allowed: bool) -> None:
    async with _lobby(desk, caller, table_id) as change:
        change.table.hints = allowed


async def toggle_seat(desk: Desk, caller: Caller, table_id: int, seat: str) -> None:
    async with _lobby(desk, caller, table_id, to_arrange=False) as change:
        table = change.table
        if seat not in table.seats:
            raise StaleError
        if caller.user_id in table.seats[seat]:
            table.seats[seat].remove(caller.user_id)
        elif people := table.people_in(seat):
            raise RefusedError(Person(people[0]), " has that seat. They can let you in with /share.")
        else:
            await desk.check_room(caller.user_id, table)
            table.seats[seat] = [caller.user_id]


async def give_to_computer(desk: Desk, caller: Caller, table_id: int, seat: str) -> None:
    """The host or a moderator can also take a seat from a person."""
    async with _lobby(desk, caller, table_id) as change:
        table = change.table
        if seat not in table.seats:
            raise StaleError
        others = [user for user in table.people_in(seat) if user != caller.user_id]
        if others and caller.user_id != table.host and not await desk.is_moderator(caller):
            raise RefusedError(Person(others[0]), " has that seat.")
        table.seats[seat] = [COMPUTER]


async def start(desk: Desk, caller: Caller, table_id: int) -> None:
    async with _lobby(desk, caller, table_id) as change:
        table = change.table
        await _refit(desk, table)
        if not table.players:
            raise RefusedError(f"Take a seat first: {about(find_game(table.game)).title} needs one person.")
        table.seats = {seat: users or [COMPUTER] for seat, users in table.seats.items()}
        ruleset = await ruleset_of(desk, table)
        table.deadline_minutes = deadline_under(ruleset, table.pace, table.deadline_minutes)
        await asyncio.to_thread(change.begin_match, ruleset)


async def close(desk: Desk, caller: Caller, table_id: int) -> None:
    async with _lobby(desk, caller, table_id) as change:
        if caller.user_id != change.table.host and not await desk.is_moderator(caller):
            raise RefusedError("Only the host or a moderator can close the lobby.")
        change.table.current = False
