"""Whole games through discord.py. The club checks every request against Discord's limits."""

from random import Random

import pytest


def on_day(day):
    return lambda match: match.view(None)["board"]["day"] >= day


@pytest.mark.long
async def test_a_whole_game_by_components_alone_with_a_restart(club):
    await club.start()
    people = {"nato": club.first, "pact": club.second}
    await club.tap(people, until=on_day(2))
    await club.restart()
    match = await club.tap(people, seed=1)
    assert match.result.reason in club.last.text
    assert "Rematch" in club.last.buttons and "board.png" in club.last.files
    assert all(match.result.reason in person.dm.text for person in people.values())


@pytest.mark.long
async def test_a_whole_game_by_typed_orders_with_a_restart(club):
    await club.start()
    await club.play(until=on_day(2), rng=Random(0))
    await club.restart()
    match = await club.play(rng=Random(1))
    assert match.result.reason in club.last.text
    for message in club.messages():
        assert "You draw" not in message.text and "hand.png" not in message.files


@pytest.mark.parametrize("seat", ["nato", "pact"])
async def test_a_whole_game_against_the_computer(club, seat):
    await club.start(*((club.first, None) if seat == "nato" else (None, club.first)))
    await club.moderator.confirmed("mod adjust", path="tension", value="90")
    match = await club.tap({seat: club.first})
    assert match.result.reason in club.last.text
