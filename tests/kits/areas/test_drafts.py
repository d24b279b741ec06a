"""A draft that is begun while others move, through Discord."""

import pytest

from tests.games.nato_warsaw.positions import at

DRAFTS = {
    "deluxe": ("ussr", "Moscow", "Russia"),
    "nato-warsaw": ("nato", "France", "Spain"),
}


@pytest.mark.parametrize("changed", [False, True])
@pytest.mark.parametrize("game", DRAFTS)
async def test_it_goes_when_the_turn_comes_unless_what_it_touches_has_changed(club, game, changed):
    seat, origin, goal = DRAFTS[game]
    await club.start(club.first, club.second, club.onlooker, club.add_person("fourth"), game=game)
    person = await club.holder(seat)
    before = at(await club.match(), goal, seat).get("infantry", 0)
    draft = await person.slash("draft", text=f"Purchase: 2inf; 1 inf {origin} -> {goal}", seat=seat)
    assert "IPC left, with 2 infantry to place" in draft.text
    await person.press(draft, "Send when my turn comes")
    if changed:
        await club.moderator.confirmed("mod adjust", path=f"areas.{goal}.units.{seat}.tank", value="7")
    while not (match := await club.match())._umpire.in_turn(seat):
        waited = match.waiting()[0]
        opening = game == "nato-warsaw" and match.view(waited)["prompt"]["kind"] == "buy"
        mover = await club.holder(waited)
        answer = await mover.order("move 1 inf from Poland to Germany" if opening else "done", seat=waited)
        if "Confirm" in answer.buttons:
            await mover.press(answer, "Confirm")
    assert at(await club.match(), goal, seat).get("infantry", 0) == before + (not changed)
    assert any(("was not sent" if changed else "your draft was sent") in dm.text for dm in person.dms)
