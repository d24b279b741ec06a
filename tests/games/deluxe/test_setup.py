"""The set-up and the unit cards."""

from collections import Counter
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from tests.games.deluxe.positions import at, board, damage, money, start
from whitecell import Match
from whitecell.engine.packs.manual import entries, search
from whitecell.engine.scenes.scene import WIDTH
from whitecell.render.icons import icon_mask
from whitecell.render.picture import paint

MATCH = Match.new("deluxe", seed=1)
AREAS, DATA = board(MATCH)["areas"], MATCH._umpire.ruleset.data
MONEY = dict(zip(MATCH.seats, (35, 34, 45, 65, 30, 23, 15, 12, 14, 13, 20), strict=True))
# Added up from the rulebook's own lists, and not from our data.
TOTALS = {
    "germany": "6 elite infantry, 6 mechanized infantry, 89 infantry, 8 artillery, 1 heavy artillery, "
    "4 aa, 11 tank, 1 air transport, 10 fighter, 10 tactical bomber, 3 strategic bomber, "
    "1 transport, 6 submarine, 2 destroyer, 1 battle cruiser, 2 battleship, "
    "2 industrial complex, 2 air base, 2 naval base, 1 rail station, 1 oil derrick",
    "japan": "3 elite infantry, 1 mechanized infantry, 45 infantry, 8 artillery, 3 aa, 8 tank, "
    "1 air transport, 10 fighter, 7 tactical bomber, 2 strategic bomber, 4 transport, "
    "5 submarine, 4 destroyer, 3 battle cruiser, 3 carrier, 3 battleship, "
    "1 industrial complex, 4 air base, 2 naval base, 1 rail station",
    "ussr": "1 elite infantry, 3 mechanized infantry, 92 infantry, 6 artillery, 1 heavy artillery, "
    "9 aa, 8 tank, 2 heavy tank, 13 war plane, 2 fighter, 1 tactical bomber, 1 transport, "
    "2 submarine, 1 dreadnought, 1 industrial complex, 2 major factory, 1 minor factory, "
    "2 air base, 1 naval base, 4 rail station, 2 oil derrick",
    "usa": "1 elite infantry, 4 mechanized infantry, 30 infantry, 2 artillery, 2 aa, 1 tank, "
    "1 air transport, 1 war plane, 10 fighter, 5 tactical bomber, 1 strategic bomber, "
    "3 transport, 3 submarine, 4 destroyer, 3 battle cruiser, 1 carrier, 1 battleship, "
    "3 major factory, 7 air base, 4 naval base, 2 rail station, 5 oil derrick",
    "uk-europe": "4 elite infantry, 1 mechanized infantry, 28 infantry, 4 artillery, 4 aa, 3 tank, "
    "4 war plane, 8 fighter, 3 tactical bomber, 1 strategic bomber, 3 transport, 3 submarine, "
    "7 destroyer, 7 cruiser, 3 battle cruiser, 2 carrier, 2 dreadnought, 3 battleship, "
    "1 industrial complex, 1 minor factory, 5 air base, 5 naval base, 2 rail station",
    "uk-pacific": "1 elite infantry, 1 mechanized infantry, 22 infantry, 1 artillery, 4 aa, 1 war plane, "
    "2 fighter, 1 transport, 3 submarine, 3 destroyer, 1 cruiser, 1 battle cruiser, "
    "2 dreadnought, 1 battleship, 2 major factory, 1 air base, 3 naval base, 2 rail station, "
    "1 oil derrick",
    "italy": "3 elite infantry, 1 mechanized infantry, 59 infantry, 5 artillery, 3 aa, 3 tank, "
    "4 war plane, 2 fighter, 1 strategic bomber, 3 transport, 6 submarine, 6 destroyer, "
    "2 battle cruiser, 1 battleship, 1 major factory, 1 minor factory, 1 air base, "
    "1 naval base, 1 rail station",
    "china": "20 infantry, 1 artillery, 2 fighter",
    "canada": "10 infantry, 1 artillery, 1 aa, 1 tank, 3 war plane, 1 fighter, 1 transport, "
    "1 destroyer, 1 major factory, 1 minor factory, 1 air base, 2 naval base, 1 rail station, "
    "1 oil derrick",
    "anzac": "2 elite infantry, 18 infantry, 1 artillery, 1 aa, 2 war plane, 2 fighter, 1 transport, "
    "2 destroyer, 1 battle cruiser, 1 major factory, 1 minor factory, 3 air base, "
    "3 naval base, 1 rail station",
    "france": "2 elite infantry, 45 infantry, 4 artillery, 3 aa, 3 tank, 5 war plane, 2 fighter, "
    "3 destroyer, 1 battle cruiser, 1 battleship, 1 major factory, 2 minor factory, "
    "1 air base, 2 naval base, 1 rail station, 1 bunker",
}
# Cost, move, block, attack and defence.
PROFILES = {
    "infantry": (3, 1, 1, 1, 2),
    "mechanized infantry": (4, 2, 1, 1, 2),
    "elite infantry": (4, 1, 2, 2, 2),
    "aa": (5, 1, 1, 0, 1),
    "artillery": (4, 1, 1, 2, 2),
    "heavy artillery": (5, 1, 2, 4, 4),
    "tank": (5, 2, 2, 3, 3),
    "heavy tank": (8, 2, 3, 4, 4),
    "air transport": (6, 4, 0, 0, 0),
    "war plane": ("obsolete", 3, 1, 1, 1),
    "fighter": (10, 4, 3, 4, 5),
    "tactical bomber": (9, 4, 3, 3, 3),
    "strategic bomber": (12, 6, 1, 5, 1),
    "transport": (6, 2, 0, 0, 0),
    "submarine": (8, 2, 1, 3, 2),
    "destroyer": (7, 2, 2, 2, 2),
    "cruiser": ("obsolete", 2, 2, 3, 3),
    "battle cruiser": (10, 2, 3, 5, 5),
    "carrier": (16, 2, 2, 1, 2),
    "dreadnought": ("obsolete", 2, 3, 4, 4),
    "battleship": (18, 2, 3, 6, 6),
}


def card(name):
    return search(entries(MATCH._umpire.game, DATA), name)[0].text


@pytest.mark.parametrize("power", MONEY)
def test_each_power_has_the_rulebooks_units_and_land_worth_its_money(power):
    forces = sum((Counter(area["units"].get(power, {})) for area in AREAS.values()), Counter())
    assert forces == {
        kind: int(count) for count, kind in (part.split(" ", 1) for part in TOTALS[power].split(", "))
    }
    assert sum(area["value"] for area in AREAS.values() if area["owner"] == power) == MONEY[power]
    assert money(MATCH, power) == MONEY[power]


@pytest.mark.rule("DX-1")
def test_the_starting_queue_is_half_paid_and_ready():
    match = Match.new("deluxe", seed=1)
    assert board(match)["queue"]["germany"] == {
        "bunker": 1,
        "elite infantry": 1,
        "strategic bomber": 1,
        "carrier": 1,
    }
    assert damage(match, "A-31") == {"battleship": 1}
    match.order("germany", "finish 1 carrier\ndone\ndone\ndone\ndone")
    assert at(match, "B-2", "germany")["carrier"] == 1 and money(match, "germany") == 35 - 8 + 35


@pytest.mark.parametrize("kind", PROFILES)
def test_a_card_has_the_rulebooks_profile(kind):
    cost, move, block, attack, defence = PROFILES[kind]
    assert card(kind).startswith(f"Cost {cost} · Move {move} · Block {block} ·")
    assert f"Attack {attack} · Defence {defence}" in card(kind)


def test_a_card_tells_what_the_unit_can_do():
    assert all(
        part in card("heavy tank") for part in ("Capacity 3", "Takes 2 hits", "fighter or tactical bomber")
    )
    assert "Dogfight 2 in attack, 3 in defence" in card("fighter") and "Escape 2" in card("strategic bomber")
    assert "Cost 30" in card("industrial complex") and "up to 20 damage" in card("industrial complex")


@pytest.mark.rule("DX-2")
def test_units_are_bought_at_their_cost_by_any_of_their_names():
    match = start(units={"Germany": "germany: 1 industrial complex"})
    match.order(
        "germany", "buy 1 regular infantry, 1 mech, 1 light tank, 1 ftr, 1 tac, 1 sea transport, 1 sub"
    )
    assert money(match, "germany") == 100 - (3 + 4 + 5 + 10 + 9 + 6 + 8)


def test_every_kind_has_a_silhouette_of_its_own():
    images = []
    for icon in ("no such icon", *(unit.icon for unit in DATA.units.values())):
        mask = icon_mask(f"unit/{icon}", 36)
        assert all(ImageChops.difference(mask, other).getbbox() for other in images), icon
        images.append(mask)


def test_a_picture_shows_damage():
    match = start(units={"Germany": "germany: 1 industrial complex"})
    game, before = match._umpire.game, match.picture(None)
    match.adjust("areas.Germany.damage.industrial complex", 7)
    assert match.picture(None) != before and Image.open(BytesIO(before)).width == WIDTH
    assert "7 damage to the industrial complex" in paint(game.scene(match._umpire.view(None), "Germany")).alt
