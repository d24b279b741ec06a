"""Whole games, the computer, the pictures, and the game through Discord."""

from io import BytesIO

import pytest
from PIL import Image

from tests.games.waw85.positions import FOOT, TANK, TRUCK, battle, blue, board, red, where
from whitecell import Match
from whitecell.engine.orders.forms import filled_in
from whitecell.engine.orders.parser import resolve
from whitecell.engine.players.selfplay import play_out
from whitecell.render.picture import paint

MILL = {"Mill": {"hexes": ["G10"], "holder": "nato"}}


def play_impulse(match):
    given = []
    while given[-1:] != ["end"]:
        given.append(match.advise("pact"))
        match.order("pact", given[-1])
    return given


def test_the_computer_takes_an_open_objective():
    match = battle({"t1": red(TANK, "G5"), "e1": blue(TRUCK, "N20", **{"class": "troops"})}, objectives=MILL)
    play_impulse(match)
    assert board(match)["objectives"] == {"Mill": "pact"}


def test_the_computer_takes_cover_from_fire_that_it_cannot_answer():
    match = battle(
        {"i1": red(FOOT, "G5"), "e1": blue(FOOT, "G16", he=[12, 7, 3], status=["done"])},
        {"G7": "town"},
        objectives=MILL,
        turns=30,
    )
    match.order("pact", match.advise("pact"))
    assert where(match, "i1") in ("G6", "G7")


def test_the_computer_puts_its_hq_where_it_commands_all():
    units = {
        "t1": red(TANK, "A1", hq=1),
        "t2": red(TANK, "A6"),
        "t3": red(TANK, "A11"),
        "e1": blue(TRUCK, "N20"),
    }
    assert battle(units).advise("pact") == "hq t2"


@pytest.mark.parametrize("seat", ["nato", "pact"])
def test_the_computer_beats_random_play(seat):
    ruleset = Match.new("waw85", "tank-meeting")._umpire.ruleset
    players = {"nato": "random", "pact": "random", seat: "normal"}
    assert all(play_out(ruleset, players, seed).result.winners == (seat,) for seed in range(2))


def test_with_the_default_standing_orders_no_impulse_waits_for_the_enemy():
    match = Match.new("waw85", "air-assault", seed=3)
    while not match.result:
        (seat,) = match.waiting()
        assert match.view(seat)["prompt"]["kind"] in ("action", "command", "air")
        match.order(seat, match.advise(seat))


def panel(match, text):
    umpire = match._umpire
    view = umpire.view("pact")
    order, args, _ = resolve(umpire.game.orders, view, text)
    png = paint(umpire.game.panel_scene(view, filled_in(order, view, args))).png
    return Image.open(BytesIO(png)).convert("RGB")


def share(image, colour):
    return sum(
        count
        for count, pixel in image.getcolors()
        if all(abs(a - b) < 20 for a, b in zip(pixel, colour, strict=True))
    )


def test_a_line_of_sight_is_drawn_green_when_clear_and_red_when_blocked():
    match = battle({"t1": red(TANK, "A1"), "e1": blue(TRUCK, "N20")}, {"F5": "woods"})
    green, red_ink = (23, 138, 60), (214, 31, 31)
    clear, blocked = panel(match, "los E3 E8"), panel(match, "los F3 F8")
    assert share(clear, green) > 1000 > share(clear, red_ink)
    assert share(blocked, red_ink) > 1000 > share(blocked, green)


async def test_the_tutorial_by_components_alone(club):
    await club.start(club.first, None, game="waw85", scenario="tutorial")
    assert "Hint: Whoever holds Kreuzdorf" in club.first.dm.text
    match = await club.tap({"nato": club.first}, typing=lambda modal: "C5")
    assert match.result.reason in club.last.text


async def test_a_typed_shot_is_shown_first_and_a_query_is_answered_privately(club):
    await club.start(game="waw85", scenario="tutorial")
    before = (await club.table()).roster.orders
    answer = await club.second.order("los tank1 leo2; survey leo1")
    assert answer.private and "blocked" in answer.text and "A full move reaches" in answer.text
    answer = await club.second.order("los tank1 leo2")
    assert "Confirm" not in answer.buttons and (await club.table()).roster.orders == before
    assert answer.private and "blocked" in answer.text and "blocked" not in club.said
    await club.moderator.confirmed("mod adjust", path="units.tank1.hex", value="A5")
    answer = await club.first.order("fire leo1 at tank1")
    assert "No effect" in answer.text and "HQ +1 (W85-10.6.2)" in answer.text
    await club.first.press(answer, "Confirm")
    assert "leo1 fires AP" in club.said
