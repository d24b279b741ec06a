"""Where two features meet: offers and changing seats, rulings and `/forget`, one restore after another."""

import pytest

from tests.chat.test_keeping_data import WW3, restore
from whitecell.referee import uptime
from whitecell.store import files


async def test_an_offer_of_an_empty_seat_lapses_once_somebody_else_has_taken_it(club):
    await club.first.slash("new")
    lobby = await club.first.press(club.last, "Play NATO")
    await club.moderator.slash("mod replace", seat="pact", person=club.onlooker)
    await club.first.press(await club.second.press(lobby, "Play Pact"), "Start")
    assert "lapsed" in (await club.onlooker.accept()).text
    assert (await club.table()).seats["pact"] == [club.second.id]


async def test_no_seat_is_taken_in_a_closed_lobby(club):
    await club.first.slash("new")
    lobby = club.last
    await club.moderator.slash("mod replace", seat="pact", person=club.onlooker)
    await club.first.press(lobby, "Close")
    assert "lapsed" in (await club.onlooker.accept()).text and " gave " not in club.said


async def test_an_offer_that_is_made_again_after_it_went_stale_is_asked_afresh(club):
    await club.start()
    await club.second.slash("share", person=club.onlooker)
    await club.first.slash("share", person=club.onlooker)
    await club.onlooker.accept()
    assert "It waits for" in (await club.second.confirmed("share", person=club.onlooker)).text
    assert set(club.last.pings) == {club.onlooker.id, club.first.id}


async def test_an_offer_does_not_wait_for_a_player_who_has_been_replaced(club):
    await club.start()
    await club.moderator.slash("mod peek", seat="nato")
    await club.second.confirmed("share", person=club.moderator)
    await club.replace("nato", club.onlooker)
    assert not (await club.table()).votes and "has left their seat" in club.second.dm.text


@pytest.mark.parametrize(
    ("command", "options"), [("end", {}), ("end", {"winner": "nato"}), ("rewind", {"point": "1"})]
)
async def test_a_moderator_cannot_wipe_their_loss_once_the_winner_is_forgotten(club, command, options):
    await club.start(club.moderator, club.second)
    await club.moderator.resign()
    await club.second.forget()
    assert "another moderator" in (await club.moderator.slash(f"mod {command}", **options)).text
    await club.moderator.confirmed("mod reset")
    assert await club.ratings() == {club.moderator.id: (984, 0, 0, 1)}


async def test_a_request_to_end_that_was_withdrawn_was_not_asked_in_vain(club, monkeypatch):
    monkeypatch.setattr(uptime, "TICK_SECONDS", 900)
    await club.start(club.moderator, club.second)
    await club.moderator.confirmed("mod end")
    await club.moderator.press(club.last, "No")
    await club.env.advance_time(3700)
    await club.moderator.confirmed("mod end")
    assert (await club.match()).result is None


@pytest.mark.parametrize("starts_between", [False, True])
async def test_what_was_seen_is_remembered_through_two_restores(club, database, tmp_path, starts_between):
    files.back_up(database, too_old := tmp_path / "old.db")
    await club.start()
    await club.moderator.confirmed("mod end")
    ended = club.latest("Take this back")
    files.back_up(database, copy := tmp_path / "copy.db")
    await club.first.slash("export")
    await club.env.bot.close()
    files.restore(too_old if starts_between else copy, database)
    if starts_between:
        await club.restart()
    await restore(club, copy, database)
    await club.moderator.press(await club.moderator.press(ended, "Take this back"), "Confirm")
    assert (await club.match()).result and set(club.last.pings) == {club.first.id, club.second.id}


async def test_rules_in_a_dm_with_two_games_never_fall_back_on_the_default_data(club):
    await club.moderator.slash("mod pack", file=WW3)
    one, two, three = (club.server.create_text_channel(name) for name in ("one", "two", "three"))

    async def rule(**options):
        return (await club.first.slash("rules", where="dm", query="WW3-4", **options)).text

    await club.start(pack="house")
    await club.start(where=one, pack="house")
    assert "hand_limit: 17" in await rule()
    await club.start(where=two, game="nato-warsaw", scenario="short")
    assert "hand_limit: 17" in await rule(game="ww3")
    await club.start(where=three)
    assert "game's channel" in await rule(game="ww3")


async def test_a_request_to_undo_names_the_seat_and_fits_ten_voters_in_a_panel(club):
    people = [club.add_person(f"power{number}") for number in range(11)]
    await club.start(*people, game="deluxe")
    for _ in range(3):
        answer = await people[0].order((await club.match()).advise("germany"))
        if "Confirm" in answer.buttons:
            await people[0].press(answer, "Confirm")
    assert "6 more, or for a moderator" in (await people[0].slash("undo")).text
    assert "take back Germany's last order" in club.last.text and len(club.last.pings) == 10


async def test_a_correction_from_a_dm_is_not_taken_for_the_rematchs_lobby(club):
    await club.start(club.moderator, club.second)
    await club.moderator.resign()
    await club.moderator.press(club.last, "Rematch")
    assert "lobby" not in (await club.moderator.slash("mod end", where="dm", winner="nato")).text
    assert "not started" not in (await club.moderator.slash("mod rewind", where="dm", point="1")).text


async def test_mod_end_in_a_dm_asks_between_a_running_game_and_a_finished_one(club):
    await club.start(club.moderator, club.second)
    await club.moderator.resign()
    await club.start(club.moderator, club.first, where=club.server.create_text_channel("other"))
    assert "Which do you mean" in (await club.moderator.slash("mod end", where="dm", winner="nato")).text


async def test_withdrawing_is_not_called_saying_no(club):
    await club.start()
    await club.first.slash("draw")
    assert "said no" not in (await club.first.press(await club.first.slash("hand"), "Withdraw the draw")).text


async def test_an_offer_in_a_lobby_names_the_seat_as_the_lobby_does(club):
    await club.first.slash("new")
    await club.moderator.slash("mod replace", seat="nato", person=club.onlooker)
    assert "give NATO to" in club.last.text
