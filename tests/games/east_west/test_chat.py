"""The game through Discord."""

from random import Random

import pytest

from whitecell.games.east_west.preparation.ciphers import CODES


async def tutorial(club, seat="west"):
    people = (club.first, None) if seat == "west" else (None, club.first)
    await club.start(*people, game="east-west", scenario="tutorial")


async def test_the_tutorial_by_components_alone(club):
    await tutorial(club)
    rng, player = Random(0), club.first

    def typing(modal):
        return rng.choice(CODES) if "digits" in str(modal) else "Erfurt"

    match = await club.tap({"west": player}, typing=typing)
    assert match.view(None)["board"]["turn"] == 3
    assert match.result.reason in club.last.text


async def test_a_code_typed_in_the_channel_is_answered_privately_and_never_echoed(club):
    await tutorial(club, "east")
    for text in ("code attack 958", "code defence 9577"):
        assert (await club.first.order(text)).private
    assert "958" in (await club.first.slash("hand")).text
    assert "958" not in club.said.replace((await club.match())._umpire.record.keys[0].commitment, "")


@pytest.mark.parametrize(
    ("text", "shown"), [("attack Suhl with 8Mech", "Odds 1:1"), ("done", "Not moved: 3Arm")]
)
async def test_a_typed_attack_or_done_is_shown_before_it_is_given(club, text, shown):
    await club.start(game="east-west", scenario="tutorial")
    for kind in ("code random", "done", "done", "done"):
        for person in (club.second, club.first):
            answer = await person.order(f"{kind}\nstanding flak bomber")
            if "Confirm" in answer.buttons:
                await person.press(answer, "Confirm")
    await club.second.order("halt\ndone")
    before = (await club.match()).dumps()
    answer = await club.first.order(text)
    assert shown in answer.text and (await club.match()).dumps() == before
    await club.first.press(answer, "Confirm")
    assert (await club.match()).dumps() != before
