"""How many messages a game makes, and whom they notify."""

import discord
import pytest
from simcord.backend.models import Overwrite

from whitecell.chat import markup
from whitecell.engine.rules.log import readable
from whitecell.store import matches

PIN = discord.Permissions(pin_messages=True, manage_messages=True).value


async def public_lines(club):
    journal = await matches.journal(club.env.bot.app.desk.db, (await club.table()).match_id)
    return [line.text for entry, _ in journal for line in readable(entry.lines, None)]


async def play_turns(club, count):
    for _ in range(count):
        turn = (await club.table()).turn.name
        while (await club.table()).turn.name == turn:
            await club.moves(1)


async def opened(club, person, message):
    """The text of every page of its full account."""
    if "The full account" not in message.buttons:
        return message.text
    pages = [await person.press(message, "The full account")]
    while "Later" in pages[-1].buttons:
        pages.append(await person.press(pages[-1], "Later"))
    return "\n".join(page.text for page in pages)


async def test_by_post_a_turn_is_one_message_and_the_full_account_drops_nothing(club):
    await club.start(game="nato-warsaw", scenario="central-front", pace="post")
    await play_turns(club, 1)
    before, earlier = len(club.messages()), len(await public_lines(club))
    await play_turns(club, 2)
    turns = club.messages()[before:]
    assert len(turns) == 2 and all(each.files and each.silent for each in turns)
    assert all(" buys " in each.text and " collects " in each.text and "≤" not in each.text for each in turns)
    assert any(" lost " in each.text for each in turns)
    full = " ".join([await opened(club, club.onlooker, each) for each in turns])
    assert all(
        " ".join(text.split()) in " ".join(full.split()) for text in (await public_lines(club))[earlier:-1]
    )


async def test_turns_in_a_row_by_one_seat_share_a_message(club):
    await club.start(game="waw85", scenario="tank-meeting", pace="post")
    await club.first.order("standing opfire never")
    await club.second.order("standing opfire never")
    while not (first := (await club.table()).turn.opened_as):
        await play_turns(club, 1)
    while (turn := (await club.table()).turn).opened_as:
        await play_turns(club, 1)
        last = turn.name
    titles = [message.text.splitlines()[0] for message in club.messages()]
    assert [title for title in titles if title.startswith(f"**{first}") or last in title] == [
        f"**{first} to {last}**"
    ]


async def test_a_summary_leaves_out_what_was_taken_back(club):
    await club.start(game="nato-warsaw", scenario="central-front", pace="post")
    await play_turns(club, 2)
    (seat,) = (await club.match()).waiting()
    mover = await club.holder(seat)
    await mover.order("buy 1 bomber")
    await mover.slash("undo")
    await play_turns(club, 1)
    turn = club.latest("The full account")
    assert "buys 1 bomber for" not in turn.text and "buys 1 bomber for" in await opened(club, mover, turn)


async def test_live_a_turns_message_grows_in_place_and_holds_every_line_once(club):
    await club.start(game="nato-warsaw", scenario="central-front")
    await play_turns(club, 1)
    before = len(club.messages())
    await club.moves(2)
    assert len(club.messages()) == before
    await play_turns(club, 2)
    await club.env.advance_time(30)
    rows = [row.partition(" *(")[0].strip("*").removeprefix("-# ") for row in club.said.splitlines()]
    lines = [row for text in await public_lines(club) for row in text.splitlines()]
    assert [row for row in rows if row in lines] == lines


@pytest.mark.parametrize(
    ("pace", "notify"), [("post", "auto"), ("post", "ping"), ("live", "auto"), ("live", "dm")]
)
@pytest.mark.long
@pytest.mark.parametrize(("game", "scenario"), [("ww3", "balanced"), ("waw85", "tank-meeting")])
async def test_a_hand_off_notifies_whoever_must_act_once_and_nobody_else(club, game, scenario, pace, notify):
    for person in (club.first, club.second):
        await person.slash("reminders", notify=notify)
    await club.start(game=game, scenario=scenario, pace=pace)
    hand_offs = 0
    while hand_offs < 4:
        waited, before = (await club.match()).waiting(), len(club.env.http_requests)
        await club.moves(1)
        newly = [
            (await club.holder(seat)).id for seat in (await club.match()).waiting() if seat not in waited
        ]
        assert club.notifications(before) == newly
        posted = [body for channel, body in club.created(before) if channel == club.channel.id]
        by_ping = notify == "ping" or (notify, pace) == ("auto", "live")
        assert sum(bool(body["allowed_mentions"]["users"]) for body in posted) == len(newly) * by_ping
        hand_offs += bool(newly)
    if pace == "post":
        assert club.said.count("Your move") == by_ping


async def test_with_closed_dms_a_hand_off_by_post_pings_once(club):
    club.env.inject_error(
        "POST", f"/channels/{club.first.user.dm_channel.id}/messages", status=403, code=50007, times=None
    )
    await club.start(pace="post")
    before = len(club.env.http_requests)
    await club.second.order("pass")
    assert club.notifications(before) == [club.first.id] == club.last.pings


async def test_a_person_has_one_current_panel_wherever_they_play(club):
    await club.start(pace="post")
    await club.second.order("pass")
    assert "Your move" not in club.second.panel().text and "Your move" in club.first.panel().text
    await club.first.slash("hand", where="dm")
    assert club.first.panel().id == club.first.dm.id
    await club.first.order("pass", where="dm")
    assert "Waiting for **Pact" in club.first.panel().text and "Your move" in club.second.panel().text


async def test_two_games_in_one_dm_each_keep_their_own_panel(club):
    other = club.server.create_text_channel("other")
    await club.start(pace="post")
    await club.start(where=other, pace="post")
    await club.second.order("pass", where=other)
    assert "Your move" in club.second.panel().text and "Your move" not in club.second.panel(other).text


async def test_no_update_wipes_out_a_half_built_order(club):
    await club.to_war()
    form = await club.first.choose(club.first.panel(), "Plan ahead")
    await club.moderator.slash("mod pace", pace="live")
    await club.second.order("pass")
    await club.env.advance_time(30)
    assert club.first.panel().text == form.text


async def test_the_board_is_pinned_kept_current_and_let_go_at_the_end(club):
    await club.start(pace="post")
    await club.moderator.slash("mod pace", pace="post", hours=4)
    board = club.board()
    assert board.pinned and "Waiting for **Pact" in board.text and "Time runs out" in board.text
    await club.second.order("pass")
    assert club.board().id == board.id and "Waiting for **NATO" in club.board().text
    await club.first.resign()
    assert not club.board().pinned and "Game over" in club.board().text


@pytest.mark.parametrize("fate", ["deleted", "old"])
async def test_the_board_outlives_its_message(club, fate):
    await club.start(pace="post")
    old = club.board()
    if fate == "deleted":
        club.env.backend.delete_message(club.channel.id, old.id)
    else:
        club.env.inject_error("PATCH", f"/channels/*/messages/{old.id}", status=400, code=30046, times=None)
    await club.second.order("pass")
    assert club.board().id != old.id and club.board().pinned and "Waiting for **NATO" in club.board().text


async def test_where_the_bot_may_not_pin_it_does_not_try(club):
    club.env.backend.set_overwrite(club.channel.id, Overwrite(club.env.bot.user.id, 1, 0, PIN))
    await club.env.settle()
    await club.start()
    assert not club.board().pinned and not [each for each in club.env.http_requests if "/pins/" in each.path]


async def test_the_board_moves_with_its_game(club):
    await club.start()
    other = club.server.create_text_channel("other")
    await club.moderator.slash("mod move", channel=other)
    assert club.board(other).pinned and not [
        each for each in club.messages() if "The story so far" in each.buttons
    ]


async def test_a_follower_gets_one_message_a_turn(club):
    await club.start(game="nato-warsaw", scenario="central-front")
    await play_turns(club, 1)
    assert "The story so far" in (await club.onlooker.slash("follow")).text
    await play_turns(club, 2)
    assert len(club.onlooker.dms) == 2 and all(
        dm.silent and " collects " in dm.text for dm in club.onlooker.dms
    )
    assert "Battle of" in await opened(club, club.onlooker, club.onlooker.dm)


@pytest.mark.parametrize("pace", ["live", "post"])
async def test_a_games_end_notifies_the_players_and_names_the_winner_once(club, pace):
    await club.start(pace=pace)
    before = len(club.env.http_requests)
    await club.first.resign()
    assert club.notifications(before) == [club.second.id]
    assert club.said.count("Pact wins") == club.said.count("NATO resigns") == 1
    assert club.second.panel().text.count("Pact wins") == club.second.panel().text.count("resigns") == 1


async def test_an_end_in_quiet_hours_is_told_when_they_are_over(slow_ticks, club):
    await club.second.slash("reminders", quiet="22-3")
    await club.start(pace="post")
    await club.first.resign()
    await club.env.advance_time(2.5 * 3600)
    assert not club.notifications()
    await club.env.advance_time(2 * 3600)
    assert club.notifications() == [club.second.id]


def test_a_row_that_is_longer_than_a_page_is_not_cut():
    row = " ".join(map(str, range(2000)))
    pages = markup.pages([row], 1000)
    assert " ".join(pages).split() == row.split() and max(map(markup.size, pages)) <= 1000
