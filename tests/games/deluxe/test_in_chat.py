"""The game through discord.py. The club's stand-in fails a test in which any request is over a limit."""

import pytest

from tests.games.deluxe.positions import at, board, owner
from tests.games.nato_warsaw.test_in_chat import ALL, tap

MINUTE = 60


@pytest.mark.long
async def test_a_full_round_with_eleven_people(club):
    people = [club.first, club.second, *(club.add_person(f"general{number}") for number in range(9))]
    await club.start(*people, game="deluxe")
    seats = dict(zip((await club.match()).seats, people, strict=True))
    germany, japan = seats["germany"], seats["japan"]
    assert "Your factories can build 18 more" in (await tap(germany, "infantry", "2")).everything
    await tap(japan, "End buying", "Confirm")
    await tap(germany, ALL, "Western Germany", "End buying", "Confirm")
    assert "No defender" in (await tap(japan, "Jehol", "2 infantry", "Chahar")).text
    match = await club.match()
    assert board(match)["assigned"] == {"Western Germany": {"infantry": 2}} and at(match, "Chahar", "japan")
    while board(match)["round"] == 1:
        seat = match.waiting()[0]
        whole_turn = seat != "germany" and board(match, seat)["phase"] == "buy"
        text = (
            "buy 2 infantry\n" * (seat != "france") + "done\n" * (3 + (seat != "france"))
            if whole_turn
            else match.advise(seat)
        )
        answer = await seats[seat].order(text)
        if "Confirm" in answer.buttons:
            answer = await seats[seat].press(answer, "Confirm")
        before, match = match, await club.match()
        assert match.dumps() != before.dumps(), answer
    assert owner(match, "Chahar") and "special missions" in club.said and all(person.dms for person in people)
    assert "Takes 2 hits" in (await germany.slash("rules", query="heavy tank")).text
    assert "wins 57%" in (await germany.slash("odds", attack="1 tank", defend="1 infantry")).text


async def test_a_live_block_has_fifteen_minutes_with_a_warning(club):
    await club.start(club.first, club.second, club.onlooker, club.moderator, game="deluxe")
    await club.env.advance_time(6 * MINUTE)
    await club.first.press(await club.first.order("buy 2 infantry\ndone"), "Confirm")
    await club.env.advance_time(6 * MINUTE)
    assert "will answer for Germany" in club.said and "will answer for Japan" in club.said
    assert (await club.match()).waiting() == ("germany", "japan")
    await club.env.advance_time(4 * MINUTE)
    match = await club.match()
    assert match.waiting() == ("ussr", "usa") and at(match, "Germany", "germany")["infantry"] == 24


async def test_there_is_no_clock_by_post_or_with_the_option_off(club):
    await club.first.slash("new", game="deluxe")
    lobby = await club.first.press(club.last, "Play Germany")
    assert "Live, no deadline" not in lobby.options
    lobby = await club.first.choose(lobby, "advantages")
    assert "Live, no deadline" in lobby.options
    lobby = await club.first.choose(lobby, "advantages", "clock")
    lobby = await club.first.choose(lobby, "By post, no deadline")
    await club.first.press(lobby, "Start")
    assert (await club.table()).deadline_minutes is None
