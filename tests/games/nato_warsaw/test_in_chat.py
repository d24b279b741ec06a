"""The game and `/odds` through discord.py."""

from tests.games.nato_warsaw.positions import POWERS, at, board

ALL = "That is all"


async def tap(person, *steps):
    """Each step is a button's label or a menu's option. A list with nothing left to add ends by itself."""
    panel = person.dm
    for step in steps:
        if step in panel.buttons:
            panel = await person.press(panel, step)
        elif step != ALL:
            panel = await person.choose(panel, step)
    return panel


async def test_a_full_round_with_four_people_by_components_alone(club):
    people = dict(zip(POWERS, (club.first, club.second, club.onlooker, club.moderator), strict=True))
    await club.start(*people.values(), game="nato-warsaw")
    warsaw = people["warsaw"]
    assert "So far 10 IPC, with 35 left" in (await tap(warsaw, "tank", "2")).everything
    await tap(warsaw, ALL, "End buying", "Confirm")
    assert "Expected loss" in (await tap(warsaw, "Poland", "1 × tank", "Germany")).text
    await tap(warsaw, "To the battles", "Confirm", "Fight all to the end", "End the moves")
    await tap(warsaw, "Place: All of them", "Russia")
    for power in POWERS[1:]:
        await tap(
            people[power], "infantry", "1", ALL, "End buying", "Confirm", "To the battles", "End the moves"
        )
        await tap(
            people[power], "Place: All of them", {"nato": "Italy", "china": "Hopeh", "usa": "Alaska"}[power]
        )
    match = await club.match()
    assert board(match)["round"] == 2 and "Battle of Germany" in club.said
    assert at(match, "Russia", "warsaw")["tank"] == 3 and at(match, "Alaska", "usa")["infantry"] == 3


async def test_odds_by_name_and_by_number(club):
    named = await club.first.slash("odds", attack="1 tank", defend="1 infantry", game="nato-warsaw")
    assert "wins 50% and takes the land 50%" in named.text
    assert "wins 50%" in (await club.first.slash("odds", attack="1@3", defend="1@2")).text
    assert "at most 500" in (await club.first.slash("odds", attack="501@1", defend="1@1")).text
