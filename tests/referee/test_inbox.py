"""An order that is acknowledged outlives the process, though the rules have not seen it yet."""

import asyncio
import time
from contextlib import asynccontextmanager

import pytest

from whitecell import Match
from whitecell.engine.rules.adjustments import Setting
from whitecell.referee import forgetting, playing, recording
from whitecell.referee.change import Caller, Change
from whitecell.referee.desk import Desk
from whitecell.referee.errors import RepeatedError
from whitecell.referee.limits import Limits
from whitecell.referee.uptime import Uptime
from whitecell.referee.workers import rulings
from whitecell.referee.workers.staff import Workers
from whitecell.store import inbox, matches, outbox, tables
from whitecell.store.database import Batch, open_database
from whitecell.store.records import Table

TABLE, PLAYER, OTHER = 1, 10**17, 2 * 10**17
CALLER = Caller(PLAYER, 5, 6, "the interaction")


@asynccontextmanager
async def desk_at(database):
    async with open_database(database) as db:
        yield Desk(db, Uptime(time.time, 0), Limits(), Workers())


@pytest.fixture
async def attack(database):
    """A match in which the East is about to attack, and that order."""
    match = Match.new("east-west", "fulda", seed=1)
    while not (text := match.advise(seat := match.waiting()[0])).startswith("attack"):
        match.order(seat, text)
    table = Table(TABLE, 5, 6, "east-west", "playing", PLAYER, match_id=TABLE)
    table.seats = {"west": [OTHER], "east": [PLAYER]}
    Change(table, match._umpire, "", 0, 0).begin_roster()
    tables.save(batch := Batch(), table, None)
    matches.create(batch, TABLE, match._umpire.ruleset)
    matches.save(batch, TABLE, match._umpire.record)
    async with desk_at(database) as desk:
        await desk.db.commit(batch)
    return match._umpire, text


async def die_once_acknowledged(database, text, confirmed=True):
    async with desk_at(database) as desk:
        giving = asyncio.create_task(
            playing.give_order(desk, CALLER, TABLE, "east", text, None, confirmed, lambda: giving.cancel())
        )
        with pytest.raises(asyncio.CancelledError):
            await giving
        assert not await matches.journal(desk.db, TABLE)


async def letters_to(desk, user_id):
    return [row.letter for row in await outbox.waiting(desk.db, outbox.Lane(TABLE, user_id))]


async def test_it_is_applied_once_at_the_next_start_with_the_dice_it_would_have_had(database, attack):
    umpire, text = attack
    await die_once_acknowledged(database, text)
    async with desk_at(database) as desk:
        await playing.resume_orders(desk)
        await playing.resume_orders(desk)
        with pytest.raises(RepeatedError):
            await playing.give_order(desk, CALLER, TABLE, "east", text, None)
        ((outcome, user_id),) = await matches.journal(desk.db, TABLE)
        assert outcome.rolls and (outcome, user_id) == (
            umpire.order("east", text, CALLER.interaction_id),
            PLAYER,
        )
        assert not await inbox.waiting(desk.db)


async def test_its_refusal_is_sent_to_its_player_alone(database, attack):
    await die_once_acknowledged(database, "attack Dresden")
    async with desk_at(database) as desk:
        await playing.resume_orders(desk)
        (notice,) = await letters_to(desk, PLAYER)
        assert notice.text[0].startswith(playing.RESTARTED) and "Dresden" in notice.text[0]
        assert await outbox.backlog(desk.db) == 1 and not await inbox.waiting(desk.db)


async def test_one_that_needed_confirming_is_not_rolled_unseen(database, attack):
    await die_once_acknowledged(database, attack[1], confirmed=False)
    async with desk_at(database) as desk:
        await playing.resume_orders(desk)
        assert not await matches.journal(desk.db, TABLE)
        assert "confirm" in (await letters_to(desk, PLAYER))[0].text[0]


async def test_it_lapses_if_the_game_has_moved_on(database, attack):
    await die_once_acknowledged(database, attack[1])
    async with desk_at(database) as desk:
        async with desk.change(TABLE) as change:
            point = [Setting("points.west", "1")]
            recording.record(change, await desk.consult(rulings.adjust, change.snapshot, point, ""))
        await playing.resume_orders(desk)
        assert [outcome.kind for outcome, _ in await matches.journal(desk.db, TABLE)] == ["adjust"]
        assert not await inbox.waiting(desk.db)


async def test_a_refused_order_and_a_forgotten_players_leave_nothing_behind(database, attack):
    async with desk_at(database) as desk:
        with pytest.raises(ValueError, match="Dresden"):
            await playing.give_order(desk, CALLER, TABLE, "east", "attack Dresden", None)
        assert not await inbox.waiting(desk.db)
    await die_once_acknowledged(database, attack[1])
    async with desk_at(database) as desk:
        await forgetting.forget(desk, PLAYER)
        assert not await inbox.waiting(desk.db)
