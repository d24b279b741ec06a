"""Nobody gets a seat, a secret or a ruling of their own without the agreement of those whom it concerns."""

import pytest

from whitecell.referee import uptime

HOUR = 3600


async def pacts_hand(club):
    return (await club.match()).view("pact")["board"]["threat_hand"]


async def was_sent_pacts_hand(club, person):
    return any("you are Pact" in dm.text for dm in person.dms) or any(
        card in dm.everything for card in await pacts_hand(club) for dm in person.dms
    )


async def seats(club):
    return (await club.table()).seats


async def test_a_seat_is_taken_only_by_accepting(club):
    await club.start()
    await club.second.slash("share", person=club.onlooker)
    assert club.last.pings == [club.onlooker.id] and not await was_sent_pacts_hand(club, club.onlooker)
    assert "no seat" in (await club.moderator.press(club.last, "Accept the seat")).text
    await club.onlooker.press(club.onlooker.dm, "No")
    assert (await seats(club))["pact"] == [club.second.id] and "says no" in club.second.dm.text
    await club.second.slash("share", person=club.onlooker)
    await club.onlooker.press(club.onlooker.dm, "Accept the seat")
    assert await was_sent_pacts_hand(club, club.onlooker)


async def test_the_opponent_gets_a_seat_only_with_its_sides_consent(club):
    await club.start()
    await club.moderator.slash("mod replace", seat="pact", person=club.first)
    await club.first.accept()
    assert "agreed already" in (await club.moderator.agree("change of seat")).text
    assert not await was_sent_pacts_hand(club, club.first)
    await club.second.agree("change of seat")
    assert await seats(club) == {"nato": [club.first.id], "pact": [club.first.id]}
    await club.first.order("pass", seat="pact")
    await club.first.resign(seat="pact")
    assert "one person played both sides" in club.said and await club.ratings() == {}


async def test_sharing_with_the_opponent_is_shown_to_the_sharer_first(club):
    await club.start()
    question = await club.second.slash("share", person=club.first)
    assert "another side's secrets" in question.text and "Accept the seat" not in club.last.buttons
    await club.second.press(question, "Confirm")
    await club.first.accept()
    assert await was_sent_pacts_hand(club, club.first)


async def test_what_somebody_has_seen_outlasts_leaving_and_being_forgotten(club):
    await club.start()
    await club.first.slash("share", person=club.onlooker)
    await club.onlooker.accept()
    await club.onlooker.forget()
    await club.second.confirmed("share", person=club.onlooker)
    await club.onlooker.accept()
    assert not await was_sent_pacts_hand(club, club.onlooker)
    await club.first.agree("seat")
    assert await was_sent_pacts_hand(club, club.onlooker)


async def test_an_offer_lapses_if_its_candidate_has_since_joined_the_other_side(club):
    await club.start()
    await club.second.slash("share", person=club.onlooker)
    offer = club.last
    await club.first.slash("share", person=club.onlooker)
    await club.onlooker.accept()
    await club.onlooker.press(offer, "Accept the seat")
    assert "lapsed" in club.last.text and not await was_sent_pacts_hand(club, club.onlooker)


async def test_an_ally_needs_no_enemys_consent(club):
    await club.start(club.first, club.second, None, club.onlooker, game="nato-warsaw", scenario="short")
    await club.onlooker.slash("share", person=club.second)
    await club.second.accept()
    assert (await seats(club))["usa"] == [club.onlooker.id, club.second.id]


async def test_a_lobby_does_not_start_with_an_opponent_in_a_shared_seat(club):
    await club.first.slash("new")
    await club.first.press(club.last, "Play NATO")
    await club.first.slash("share", person=club.second)
    await club.second.accept()
    lobby = await club.second.press(club.last, "Play Pact")
    assert "holds an opposing one" in (await club.second.press(lobby, "Start")).text


async def test_a_rematch_starts_only_when_everybody_has_accepted(club):
    await club.start()
    await club.first.resign()
    await club.first.press(club.last, "Rematch")
    assert "must accept first" in (await club.first.press(club.last, "Start")).text
    await club.first.press(await club.second.press(club.last, "Accept NATO"), "Start")
    assert (await club.table()).status == "playing"


RULINGS = [
    ("end", {"winner": "nato"}, "ending"),
    ("end", {}, "ending"),
    ("reset", {}, "reset"),
    ("rewind", {"point": "1"}, "rewind"),
    ("adjust", {"path": "tension", "value": "+5"}, "adjustment"),
    ("skip", {}, "skip"),
    ("pace", {"pace": "live", "minutes": 5}, "change of pace"),
    ("replace", {"seat": "pact"}, "change of seat"),
    ("computer", {"hints": False}, "change to the computer"),
]


@pytest.mark.parametrize(("command", "options", "noun"), RULINGS)
async def test_a_ruling_in_ones_own_game_needs_the_other_side_or_another_moderator(
    club, command, options, noun
):
    other = club.add_person("other", roles=[club.server.roles["Admins"]])
    await club.start(club.moderator, club.second)

    async def acts():
        return (await other.slash("mod audit")).text.count(f"<@{club.moderator.id}>")

    for done, judge in enumerate([club.second, other][: 1 if command in ("end", "replace", "pace") else 2]):
        answer = await club.moderator.slash(f"mod {command}", **options)
        if "Confirm" in answer.buttons:
            assert "It waits for" in answer.text
            await club.moderator.press(answer, "Confirm")
        assert "agreed already" in (await club.moderator.agree(noun)).text
        assert "no seat" in (await club.onlooker.agree(noun)).text and await acts() == done
        await judge.agree(noun)
        assert await acts() == done + 1
        if command == "skip":
            await club.moderator.order("pass")


async def test_a_longer_deadline_needs_nobodys_consent(club):
    await club.start(club.moderator, club.second)
    await club.moderator.slash("mod pace", pace="live", hours=1)
    await club.second.agree("change of pace")
    await club.moderator.slash("mod pace", pace="post", hours=24)
    assert (await club.table()).deadline_minutes == 24 * 60


async def test_a_moderator_who_has_left_or_been_forgotten_is_still_no_outsider(club):
    await club.start(club.moderator, club.second)
    await club.moderator.forget()
    assert "another moderator" in (await club.moderator.slash("mod peek", seat="pact")).text
    await club.moderator.confirmed("mod end", winner="nato")
    assert (await club.match()).result is None


async def test_a_moderator_who_asks_in_vain_can_close_their_game_and_then_not_play_on_alone(
    club, monkeypatch
):
    monkeypatch.setattr(uptime, "TICK_SECONDS", 900)
    await club.start(club.moderator, club.second)
    assert "/mod end closes the game" in (await club.moderator.confirmed("mod end")).text
    await club.env.advance_time(0.9 * HOUR)
    await club.moderator.confirmed("mod end")
    assert (await club.match()).result is None
    await club.env.advance_time(0.2 * HOUR)
    await club.moderator.confirmed("mod end")
    assert (await club.match()).result and await club.ratings() == {}
    await club.moderator.slash("export")
    await club.moderator.press(
        await club.moderator.press(club.latest("Take this back"), "Take this back"), "Confirm"
    )
    other = club.add_person("other", roles=[club.server.roles["Admins"]])
    assert "It waits for" in (await other.agree("take-back")).text and (await club.match()).result
    await club.second.agree("take-back")
    assert (await club.match()).result is None


async def test_a_moderator_whose_opponent_has_gone_closes_the_game_at_once(club):
    await club.start(club.moderator, club.second)
    club.server.remove_member(club.second.member)
    await club.env.advance_time(61)
    await club.moderator.confirmed("mod end")
    assert (await club.match()).result


async def test_a_game_that_has_published_its_secret_goes_on_only_if_all_agree(club):
    await club.start()
    await club.first.resign()
    await club.moderator.confirmed("mod rewind", point="1")
    await club.first.agree("rewind")
    assert (await club.match()).result
    await club.second.agree("rewind")
    assert (await club.match()).result is None and await club.ratings() == {}


async def test_taking_back_a_reset_seats_nobody_opposite_what_they_saw(club):
    await club.start()
    await club.moderator.confirmed("mod reset", lobby=True)
    reset, lobby = club.latest("Take this back"), club.last
    for person in (club.first, club.second):
        lobby = await person.press(lobby, "Leave my seat")
    await club.second.press(await club.first.press(lobby, "Play Pact"), "Play NATO")
    await club.moderator.press(await club.moderator.press(reset, "Take this back"), "Confirm")
    assert (await club.table()).status == "lobby" and not any(
        "you are Pact" in dm.text for dm in club.first.dms
    )
    for person in (club.first, club.second):
        await person.agree("take-back")
    assert await seats(club) == {"nato": [club.second.id], "pact": [club.first.id]}
    assert (await club.table()).status == "playing"
