"""Who a result counts for, and reaching a game once it is over."""

import pytest

WON, LOST = (1016, 1, 0, 0), (984, 0, 0, 1)


async def test_the_loss_goes_to_whoever_left_the_seat_and_not_to_the_substitute(club):
    await club.start()
    await club.moves(4)
    await club.replace("pact", club.onlooker)
    await club.onlooker.resign()
    assert await club.ratings() == {club.first.id: WON, club.second.id: LOST}


@pytest.mark.parametrize(("before", "after", "winner"), [(6, 0, "second"), (2, 6, "onlooker")])
async def test_a_win_in_a_seat_that_changed_hands_goes_to_whoever_played_most_of_it(
    club, before, after, winner
):
    await club.start()
    await club.moves(before)
    await club.replace("pact", club.onlooker)
    await club.moves(after)
    await club.first.resign()
    assert await club.ratings() == {getattr(club, winner).id: WON, club.first.id: LOST}


async def test_sharing_with_the_opponent_and_leaving_escapes_no_loss(club):
    await club.start()
    await club.first.confirmed("share", person=club.second)
    await club.second.accept()
    await club.first.slash("share", person=club.onlooker)
    await club.onlooker.accept()
    await club.first.slash("leave")
    await club.onlooker.resign()
    assert await club.ratings() == {club.second.id: WON, club.first.id: LOST}


async def test_being_forgotten_changes_nobody_elses_rating_also_in_a_running_game(club):
    await club.start()
    await club.first.resign()
    await club.start()
    await club.first.forget()
    assert await club.ratings() == {club.second.id: WON}
    await club.moderator.confirmed("mod end", winner="pact")
    # Against 984, and not against a newcomer's 1000.
    assert await club.ratings() == {club.second.id: (1031, 2, 0, 0)}


@pytest.mark.parametrize(("moves", "counts"), [(0, False), (1, False), (2, True)])
async def test_a_draw_counts_once_each_side_has_moved(club, moves, counts):
    await club.start()
    await club.moves(moves)
    await club.first.slash("draw")
    await club.second.slash("draw")
    assert (await club.match()).result and bool(await club.ratings()) == counts


@pytest.mark.parametrize("undoes", [False, True])
async def test_a_win_against_the_computer_counts_unless_an_undo_has_drawn_afresh(club, undoes):
    await club.start(None, club.second)
    await club.second.order("pass")
    if undoes:
        question = await club.second.slash("undo")
        assert "would no longer count" in question.text
        await club.second.press(question, "Confirm")
    await club.moderator.confirmed("mod end", winner="pact")
    assert await club.ratings() == ({} if undoes else {club.second.id: (1000, 1, 0, 0)})


async def test_a_moderator_cannot_give_themselves_a_win_against_the_computer(club):
    await club.start(club.moderator, None)
    await club.moderator.confirmed("mod adjust", path="tokens.nato.ground", value="30")
    assert (await club.match()).result.winners == ("nato",) and await club.ratings() == {}


async def test_a_game_that_a_take_back_sets_aside_does_not_count(club):
    await club.start()
    await club.moderator.confirmed("mod reset")
    reset = club.latest("Take this back")
    await club.first.resign()
    assert await club.ratings()
    await club.moderator.press(await club.moderator.press(reset, "Take this back"), "Confirm")
    assert await club.ratings() == {}


async def test_allies_win_a_ruling_together(club):
    await club.start(club.first, club.second, None, club.onlooker, game="nato-warsaw", scenario="short")
    await club.moderator.confirmed("mod end", winner="nato")
    assert await club.ratings() == {club.second.id: WON, club.onlooker.id: WON, club.first.id: LOST}


async def test_a_finished_game_is_read_from_a_dm_and_beside_a_rematch(club):
    await club.start()
    await club.first.resign()
    assert "NATO resigns" in (await club.first.slash("log", where="dm")).text
    await club.first.slash("replay", where="dm")
    assert "replay.gif" in club.first.dm.files
    await club.first.press(club.latest("Rematch"), "Rematch")
    assert "NATO resigns" in (await club.onlooker.slash("log")).text
    await club.second.press(club.last, "Start")
    (old,) = await club.onlooker.complete("export", "game", "resigns")
    assert "NATO resigns" in (await club.onlooker.slash("log", game=old)).text
    assert (await club.first.slash("export", where="dm", game="resigns")).files


async def test_a_result_is_corrected_while_the_rematch_runs_and_the_correction_taken_back(club):
    await club.start()
    await club.first.resign()
    await club.start()
    running = (await club.match()).dumps()
    await club.moderator.confirmed("mod end", winner="nato", game="resigns")
    assert await club.ratings() == {club.first.id: WON, club.second.id: LOST}
    await club.moderator.press(
        await club.moderator.press(club.latest("Take this back"), "Take this back"), "Confirm"
    )
    assert await club.ratings() == {club.second.id: WON, club.first.id: LOST}
    assert "another game now" in (await club.moderator.slash("mod rewind", point="1", game="resigns")).text
    assert (await club.match()).dumps() == running


async def test_a_moderator_corrects_their_own_game_from_a_dm_with_consent(club):
    await club.start(club.moderator, club.second)
    await club.moderator.resign()
    assert "Only a moderator" in (await club.second.slash("mod end", where="dm")).text
    await club.moderator.confirmed("mod end", where="dm")
    await club.second.press(club.second.panel(), "Agree to the ending")
    assert await club.ratings() == {}


async def test_an_end_is_taken_back_past_a_lobby_which_is_closed_in_the_open(club):
    await club.start()
    await club.moderator.confirmed("mod end", winner="nato")
    ended = club.latest("Take this back")
    await club.onlooker.slash("new")
    question = await club.moderator.press(ended, "Take this back")
    assert "lobby that is open in its channel is closed" in question.text
    await club.moderator.press(question, "Confirm")
    await club.second.order("pass")
    assert (await club.match()).waiting() == ("nato",) and await club.ratings() == {}
