"""The bot does what was asked and agreed, in the game that was meant, and no more."""

import pytest

HOUR = 3600


async def two_games(club):
    solo = club.server.create_text_channel("solo")
    await club.start(None, club.first, where=solo)
    await club.first.order("pass", where=solo)
    await club.start(club.second, club.first)
    await club.first.order("pass")
    return solo


@pytest.mark.parametrize(
    ("command", "options"),
    [
        *((name, {}) for name in ("undo", "draw", "resign", "leave", "order")),
        ("order", {"text": "Undo"}),
        ("order", {"text": "standing quick"}),
        ("standing", {"setting": "quick"}),
    ],
)
async def test_a_command_in_a_dm_that_could_be_for_either_game_asks(club, command, options):
    solo = await two_games(club)
    before = [(await club.match(where)).dumps() for where in (solo, None)]
    asked = await club.first.slash(command, where="dm", **options)
    assert sorted(asked.options) == ["WW III in #general", "WW III in #solo"]
    assert [(await club.match(where)).dumps() for where in (solo, None)] == before


async def test_the_answer_gives_the_command_in_the_game_chosen(club):
    solo = await two_games(club)
    await club.first.choose(await club.first.slash("draw", where="dm"), "WW III in #general")
    assert "in a draw" in club.last.text and "in a draw" not in club.messages(solo)[-1].text
    await club.first.order("pass", where="dm")
    assert (await club.match()).waiting() == ("nato",)


async def test_a_request_to_undo_lists_all_that_it_takes_back_as_each_may_see_it(club):
    await club.to_war()
    await club.first.order("pass")
    await club.second.order("pass")
    await club.second.order("standing nukes never")
    await club.first.slash("undo")
    request, panel = club.last, club.second.dm
    assert "This is taken back" in request.text and "Intelligence" in request.text
    assert "Standing order" not in request.text + (await club.first.slash("hand")).text
    assert "Standing order" in panel.text.partition("This is taken back")[2]
    await club.second.press(panel, "Agree to the undo")
    assert any("your secret orders: standing nukes never" in dm.text for dm in club.second.dms)
    assert not any("nukes never" in dm.text for dm in club.first.dms)


async def test_undo_takes_back_the_last_order_and_no_earlier_move(club):
    await club.start()
    await club.moves(2)
    await club.first.order("standing quick")
    await club.moves(1)
    await club.first.slash("undo")
    await club.second.agree("undo")
    assert (await club.match()).waiting() == ("pact",)


async def test_the_undo_button_stays_and_shows_what_it_would_ask_for(club):
    await club.start()
    await club.moves(2)
    question = await club.second.press(club.second.dm, "Undo")
    assert "NATO plays" in question.text and not (await club.table()).votes
    await club.second.press(question, "Confirm")
    assert club.last.pings == [club.first.id]


@pytest.mark.parametrize("command", ["undo", "draw"])
async def test_whoever_asks_hears_a_no_and_a_lapse(club, command):
    await club.start()
    await club.second.order("pass")
    await club.second.slash(command)
    await club.first.press(club.first.dm, "No")
    assert "says no" in club.second.dm.text and club.last.pings == [club.second.id]
    await club.second.slash(command)
    request = club.last
    await club.first.order("pass")
    assert any("has lapsed" in dm.text for dm in club.second.dms)
    assert "settled" in (await club.first.press(request, f"Agree to the {command}")).text


async def test_a_secret_order_lapses_no_request_and_so_tells_nothing(club):
    await club.start()
    await club.first.slash("draw")
    await club.second.order("standing quick")
    assert (await club.table()).votes


async def test_an_undo_says_that_it_reverses_an_adjustment(club):
    await club.start(None, club.second)
    await club.second.order("pass")
    await club.moderator.confirmed("mod adjust", path="tokens.pact.air", value="3")
    question = await club.second.slash("undo")
    assert "tokens.pact.air" in question.text
    await club.second.press(question, "Confirm")
    assert "That reverses 1 adjustment: The referee sets tokens.pact.air" in club.said


async def test_a_confirmation_does_not_take_back_what_was_played_since_the_question(club):
    await club.start()
    question = await club.moderator.slash("mod rewind", point="1")
    await club.moves(1)
    assert "changed since" in (await club.moderator.press(question, "Confirm")).text


@pytest.mark.parametrize("command", ["mod reset", "mod end"])
async def test_a_take_back_leaves_a_replace_and_a_pause_standing(club, command):
    await club.start()
    await club.moderator.slash("mod pause")
    await club.moderator.confirmed(command)
    act = club.latest("Take this back")
    await club.replace("pact", club.onlooker)
    await club.moderator.press(await club.moderator.press(act, "Take this back"), "Confirm")
    table = await club.table()
    assert (table.seats["pact"], table.status) == ([club.onlooker.id], "paused")


async def state(club):
    table = await club.table()
    return table, table and table.match_id and (await club.match()).dumps(), len(club.messages())


async def twice(club, person, message, label):
    answer = await person.press(message, label)
    after = await state(club)
    again = await person.press_again(message, label)
    assert await state(club) == after and "bug" not in again.text and "Nothing was changed" not in again.text
    return answer


async def test_a_second_tap_on_any_button_is_harmless(club):
    first, second, moderator = club.first, club.second, club.moderator
    await first.slash("new")
    for label in ("Play NATO", "Leave my seat", "Play NATO", "Hints: on", "Hints: off"):
        await twice(club, first, club.last, label)
    assert not [label for label in club.last.buttons if "NATO" in label]
    await twice(club, second, club.last, "Play Pact")
    await twice(club, first, club.last, "Start")
    await twice(club, second, await second.slash("hint"), "Do that")
    await twice(club, first, first.dm, "Pass")
    await twice(club, first, await twice(club, first, await first.slash("hand"), "Undo"), "Confirm")
    await twice(club, second, second.dm, "Agree to the undo")
    await first.slash("share", person=club.onlooker)
    await twice(club, club.onlooker, club.last, "Accept the seat")
    await first.slash("draw")
    await twice(club, second, club.last, "No")
    await twice(club, moderator, await moderator.slash("mod adjust", path="tension", value="+5"), "Confirm")
    await twice(club, moderator, await moderator.slash("mod reset"), "Confirm")
    await twice(
        club,
        moderator,
        await twice(club, moderator, club.latest("Take this back"), "Take this back"),
        "Confirm",
    )
    await twice(club, club.onlooker, await club.onlooker.slash("forget"), "Forget me")
    await twice(club, first, await first.slash("resign"), "Resign")
    await twice(club, first, club.latest("Rematch"), "Rematch")
    await twice(club, first, club.last, "Close")


async def test_confirm_after_cancel_does_nothing_and_cancel_after_confirm_does_not_lie(club):
    await club.start()
    for first, second, tension in [("Cancel", "Confirm", 0), ("Confirm", "Cancel", 5)]:
        question = await club.moderator.slash("mod adjust", path="tension", value="+5")
        await club.moderator.press(question, first)
        assert "answered already" in (await club.moderator.press_again(question, second)).text
        assert (await club.match()).view(None)["board"]["tension"] == tension


async def test_no_clock_runs_until_another_person_waits(slow_ticks, club):
    await club.start(None, club.second)
    await club.moderator.slash("mod pace", pace="live", hours=1)
    assert "Time runs out" not in (await club.second.slash("status")).text
    await club.env.advance_time(5 * HOUR)
    await club.replace("nato", club.first)
    await club.env.advance_time(0.8 * HOUR)
    assert "out of time" not in club.said
    await club.env.advance_time(0.8 * HOUR)
    assert "out of time" in club.said


async def test_a_game_does_not_play_itself_out_while_everybody_sleeps(slow_ticks, club):
    await club.start()
    await club.moderator.slash("mod pace", pace="live", minutes=30)
    await club.env.advance_time(9 * HOUR)
    assert club.said.count("out of time") == 3


async def test_a_ping_that_quiet_hours_held_is_sent_when_they_end_and_the_deadline_runs_from_then(
    slow_ticks, club
):
    await club.first.slash("reminders", quiet="22-8", hours=0, notify="ping")
    await club.start(pace="post")
    await club.moderator.slash("mod pace", pace="post", hours=2)
    midnight = club.env.now().timestamp()
    await club.second.order("pass")
    assert club.last.pings == [] and f"<t:{int(midnight + 10 * HOUR) // 100}" in club.board().text
    await club.env.advance_time(7.9 * HOUR)
    assert club.last.pings == []
    await club.first.slash("reminders", quiet="22-12")
    await club.env.advance_time(0.4 * HOUR)
    assert club.last.pings == [club.first.id]
    await club.first.slash("reminders", quiet="22-8")
    await club.env.advance_time(1.6 * HOUR)
    assert "out of time" not in club.said
    await club.env.advance_time(0.7 * HOUR)
    assert "out of time" in club.said


async def test_a_warning_in_quiet_hours_waits_and_so_does_the_rest_of_the_deadline(slow_ticks, club):
    await club.second.slash("reminders", quiet="2-9", hours=0, notify="ping")
    await club.start(pace="post")
    await club.moderator.slash("mod pace", pace="post", hours=4)
    await club.env.advance_time(9.4 * HOUR)
    assert "will answer for Pact" in club.last.text and club.last.pings == [club.second.id]
    await club.env.advance_time(HOUR)
    assert "out of time" in club.said


async def test_going_away_and_coming_back_does_not_refill_a_clock(slow_ticks, club):
    await club.start(pace="post")
    await club.moderator.slash("mod pace", pace="post", hours=4)
    for _ in range(2):
        await club.env.advance_time(2.5 * HOUR)
        await club.second.slash("away", days=1)
        await club.env.advance_time(0.3 * HOUR)
        await club.second.slash("away", days=0)
    assert "out of time" in club.said
