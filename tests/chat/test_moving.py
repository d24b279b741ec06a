"""Deadlines for whole turns, absence, players who are gone, and what players agree among themselves."""

import pytest

from tests.chat.test_quiet import play_turns

HOUR = 3600
pytestmark = pytest.mark.usefixtures("slow_ticks")


async def by_post(club, hours, reserve=0, **options):
    await club.start(pace="post", **options)
    await club.moderator.slash("mod pace", pace="post", hours=hours, reserve=reserve)


async def hours_pass(club, hours):
    await club.env.advance_time(hours * HOUR)


async def waiting(club):
    return (await club.match()).waiting()


async def lose_the_pact(club):
    """NATO answers at once, and the Pact misses two deadlines."""
    for _ in range(2):
        await hours_pass(club, 2.6)
        assert await waiting(club) == ("nato",)
        await club.first.order("pass")


async def test_a_deadline_covers_every_phase_of_a_turn(club):
    await by_post(club, 4, game="nato-warsaw", scenario="central-front")
    await play_turns(club, 1)
    turn = (await club.table()).turn.name
    for _ in range(2):
        await hours_pass(club, 1.5)
        await club.moves(1)
    assert "out of time" not in club.said and (await club.table()).turn.name == turn
    await hours_pass(club, 1.6)
    assert club.said.count("out of time") == 1 and (await club.table()).turn.name != turn


async def test_the_reserve_is_drawn_on_and_never_refilled(club):
    await by_post(club, 2, 3)
    assert "2 hours a turn, and 3 hours in reserve" in (await club.first.slash("status")).text
    await hours_pass(club, 4)
    await club.second.order("pass")
    await club.first.order("pass")
    assert "from the reserve" in club.board().text
    await hours_pass(club, 2.6)
    assert "out of time" not in club.said
    await hours_pass(club, 0.9)
    assert "Pact is out of time" in club.said


async def test_passing_and_taking_it_back_refills_no_clock(club):
    await by_post(club, 4, game="waw85", scenario="tank-meeting")
    await play_turns(club, 1)
    mover = await club.holder((await waiting(club))[0])
    for _ in range(3):
        await hours_pass(club, 1.5)
        await mover.order("standing opfire never")
        await mover.slash("undo")
    assert "out of time" in club.said


async def test_ending_a_turn_and_undoing_that_refills_no_clock(club):
    await by_post(club, 4, game="nato-warsaw", scenario="central-front")
    await play_turns(club, 1)
    mover, turn = await club.holder((await waiting(club))[0]), (await club.table()).turn.name
    await club.play(until=lambda match: "place" in match._umpire.headline())
    for _ in range(2):
        await hours_pass(club, 1.5)
        await club.moves(1)
        assert (await club.table()).turn.name != turn
        await mover.slash("undo")
        assert (await club.table()).turn.name == turn and "out of time" not in club.said
    await hours_pass(club, 1.6)
    assert "out of time" in club.said


async def test_the_bots_move_for_a_late_player_is_not_theirs_to_take_back(club):
    await by_post(club, 2)
    await hours_pass(club, 2.6)
    before = (await club.match()).dumps()
    for answer in (await club.second.slash("undo"), await club.second.order("undo")):
        assert "The bot gave that order" in answer.text
    assert (await club.match()).dumps() == before and not (await club.table()).votes


async def test_an_absence_shows_in_place_of_a_deadline_and_its_days_are_limited(club):
    await by_post(club, 1)
    assert "runs out" in (await club.second.slash("away", days=30)).text
    for shown in (club.board(), await club.first.slash("status")):
        assert "is away" in shown.text and "Time runs out" not in shown.text
    await hours_pass(club, 13.5)
    assert await waiting(club) == ("pact",)
    await hours_pass(club, 1)
    assert "used up" in (await club.second.slash("away", days=1)).text
    await hours_pass(club, 1.2)
    assert "Pact is out of time" in club.said


async def test_the_computer_plays_for_somebody_who_is_away_and_notifies_them_of_nothing(club):
    await by_post(club, 2)
    await club.second.slash("away", days=1, computer=True)
    before = len(club.env.http_requests)
    await club.first.order("pass")
    assert await waiting(club) == ("nato",) and club.second.id not in club.notifications(before)
    await club.second.slash("away", days=0)
    await club.first.order("pass")
    assert await waiting(club) == ("pact",) and "out of time" not in club.said


async def test_two_who_leave_it_to_the_computer_do_not_have_it_play_the_game_out(club):
    await by_post(club, 2)
    await club.first.slash("away", days=1, computer=True)
    await club.second.slash("away", days=1, computer=True)
    await hours_pass(club, 5)
    assert await waiting(club) == ("pact",) and (await club.match())._umpire.record.seq == 1


async def test_a_deputy_accepts_plays_and_leaves_at_the_return_with_no_loss(club):
    await by_post(club, 40)
    await club.second.slash("away", days=1, person=club.onlooker)
    assert "no seat" in (await club.onlooker.slash("hand")).text
    await club.onlooker.accept()
    assert f"Meanwhile <@{club.onlooker.id}> plays" in club.board().text
    await club.onlooker.order("pass")
    await club.first.order("pass")
    await hours_pass(club, 24.6)
    assert (await club.table()).seats["pact"] == [
        club.second.id
    ] and "Welcome back" in club.second.panel().text
    assert "no seat" in (await club.onlooker.slash("hand")).text
    await club.second.resign()
    assert set(await club.ratings()) == {club.first.id, club.second.id}


async def test_an_offer_to_a_deputy_lapses_at_the_return_and_an_opponent_needs_consent(club):
    await by_post(club, 40)
    await club.second.slash("away", days=1, person=club.onlooker)
    offer = club.latest("Accept the seat")
    await club.second.slash("away", days=0)
    assert "settled" in (await club.onlooker.press(offer, "Accept the seat")).text
    await club.moderator.slash("mod peek", seat="nato")
    await club.second.slash("away", days=1, person=club.moderator)
    await club.moderator.accept()
    assert (await club.table()).seats["pact"] == [club.second.id]


async def test_after_two_missed_deadlines_a_seat_is_not_waited_for_and_anybody_can_take_it(club):
    await by_post(club, 2)
    await lose_the_pact(club)
    assert await waiting(club) == ("nato",) and any("I am back" in dm.buttons for dm in club.second.dms)
    assert "**Pact**" in (await club.onlooker.slash("games")).text.partition("Open seats")[2]
    offer = club.latest("I am back")
    await club.onlooker.press(await club.onlooker.press(offer, "Take over Pact"), "Confirm")
    assert (await club.table()).seats["pact"] == [
        club.onlooker.id
    ] and "The story so far" in club.onlooker.dms[0].text
    assert "no seat" in (await club.second.press(offer, "I am back")).text
    assert "no longer open" in (await club.moderator.press(offer, "Take over Pact")).text
    await club.first.order("pass")
    assert await waiting(club) == ("pact",)


async def test_the_holder_can_come_back_until_the_seat_is_taken(club):
    await by_post(club, 2)
    await lose_the_pact(club)
    offer = club.latest("I am back")
    question = await club.onlooker.press(offer, "Take over Pact")
    await club.second.press(offer, "I am back")
    assert "no longer open" in (await club.onlooker.press(question, "Confirm")).text
    await club.first.order("pass")
    assert await waiting(club) == ("pact",)


async def test_one_who_is_gone_blocks_no_vote(club):
    await by_post(club, 2)
    await hours_pass(club, 2.6)
    await club.first.order("pass")
    await club.first.slash("pause", days=2)
    assert (await club.table()).status == "playing"
    await hours_pass(club, 2.6)
    assert (await club.table()).status == "paused"


async def test_if_everybody_is_gone_the_game_pauses_until_somebody_is_back(club):
    await by_post(club, 1)
    await hours_pass(club, 12)
    seq = (await club.match())._umpire.record.seq
    assert "Paused, as nobody is playing" in club.board().text and seq < 12
    await hours_pass(club, 12)
    assert (await club.match())._umpire.record.seq == seq
    await club.first.slash("resume")
    await club.first.order("pass")
    assert (await club.table()).status == "playing" and (await club.match())._umpire.record.seq > seq


async def test_players_agree_a_pause_which_ends_by_itself_or_by_agreement(club):
    await by_post(club, 2)
    await hours_pass(club, 1)
    await club.second.slash("pause", days=1)
    await club.first.agree("pause")
    assert "/resume" in (await club.second.order("pass")).text
    await club.first.slash("resume")
    assert (await club.table()).status == "paused"
    await hours_pass(club, 24.3)
    assert (await club.table()).status == "playing" and "out of time" not in club.said
    await hours_pass(club, 1.2)
    assert "Pact is out of time" in club.said
    await club.moderator.slash("mod pause")
    assert "A moderator has paused" in (await club.first.slash("resume")).text


async def test_more_time_needs_the_others_and_can_be_given_unasked(club):
    await by_post(club, 2)
    await club.second.slash("extend", hours=2)
    await club.first.agree("extension")
    await club.first.slash("extend", hours=1)
    await hours_pass(club, 4.6)
    assert "out of time" not in club.said
    await hours_pass(club, 0.8)
    assert "Pact is out of time" in club.said


async def test_players_hand_a_seat_on_with_no_moderator(club):
    await club.start()
    await club.second.confirmed("handover", person=club.onlooker)
    await club.onlooker.accept()
    assert (await club.table()).seats["pact"] == [club.onlooker.id]
    await club.first.confirmed("handover", seat="pact")
    assert (await club.table()).seats["pact"] == [club.onlooker.id]
    await club.onlooker.agree("hand-over")
    assert (await club.table()).seats["pact"] == [0]
    assert "no seat" in (await club.moderator.slash("handover", seat="nato")).text


async def test_a_moderator_who_plays_does_not_end_an_agreed_pause_alone(club):
    await club.start(club.moderator, club.second)
    await club.second.slash("pause")
    await club.moderator.agree("pause")
    assert "/resume asks" in (await club.moderator.slash("mod resume")).text
    await club.moderator.slash("resume")
    await club.second.agree("restart")
    assert (await club.table()).status == "playing" and club.notifications()[-1] == club.second.id


async def test_a_deputy_keeps_the_seat_of_somebody_who_is_forgotten(club):
    await by_post(club, 40)
    await club.second.slash("away", days=1, person=club.onlooker)
    await club.onlooker.accept()
    await club.second.forget()
    await hours_pass(club, 25)
    table = await club.table()
    assert (
        table.seats["pact"] == [club.onlooker.id]
        and not table.absences
        and "is away" not in club.board().text
    )


async def test_a_substitute_gets_a_whole_turn_and_is_not_taken_for_gone(club):
    await by_post(club, 2)
    await hours_pass(club, 1.7)
    await club.replace("pact", club.onlooker)
    await hours_pass(club, 1.2)
    assert "out of time" not in club.said and "Your move" in club.onlooker.panel().text
    assert not [dm for dm in club.second.dms if dm.buttons]
