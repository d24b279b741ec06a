"""The calculator's order of loss, and whose values it uses."""

from itertools import permutations

import pytest

from whitecell import Match, odds
from whitecell.calculator import games_with_odds, odds_and_account, standard_ruleset
from whitecell.engine.packs.rulesets import build_ruleset
from whitecell.engine.registry import find_game


@pytest.mark.parametrize(
    ("game", "army"),
    [
        ("nato-warsaw", ("6 infantry", "2 tanks", "1 bomber")),
        ("deluxe", ("2 infantry", "1 artillery", "1 elite infantry", "1 tank")),
    ],
)
def test_a_named_army_has_the_same_odds_in_any_order(game, army):
    typed = [", ".join(each) for each in permutations(army)]
    assert len({odds(each, "4 infantry", game) for each in typed}) == 1
    assert len({odds("5 tanks", each, game) for each in typed}) == 1


def test_the_cheapest_go_first_unless_then_gives_an_order():
    cheapest = odds("1 bomber, 2 tanks, 6 infantry", "7 infantry", "nato-warsaw")
    given = odds("1 bomber then 6 infantry, 2 tanks", "7 infantry", "nato-warsaw")
    assert cheapest.attacker == pytest.approx(odds("6@1, 2@3, 1@4", "7@2").attacker)
    assert given.attacker == pytest.approx(odds("1@4, 6@1, 2@3", "7@2").attacker)
    assert given.attacker < cheapest.attacker
    assert (cheapest.attacker_order, given.attacker_order, given.defender_order) == (
        "cheapest",
        "given",
        "cheapest",
    )


def test_every_account_says_which_order_was_used():
    _, named = odds_and_account("1 tank, 2 inf", "1 fighter then 1 inf", standard_ruleset("nato-warsaw"))
    assert named[-1] == (
        "Order of loss: the attacker's cheapest first (infantry then tank); "
        "the defender's as given (fighter then infantry)."
    )
    assert odds_and_account("2@3, 3@1", "4@2", None)[1][-1] == "Order of loss: as written, from the left."


@pytest.mark.parametrize("game", games_with_odds())
@pytest.mark.parametrize("battle", [("2 inf, 1 tank", "2 inf"), ("1 battleship", "1 cruiser")])
def test_a_scenario_that_changes_no_unit_has_the_same_odds(game, battle):
    for scenario in Match.scenarios(game):
        found = odds_and_account(*battle, build_ruleset(find_game(game), scenario))[0]
        assert found.attacker == pytest.approx(odds(*battle, game).attacker)


async def test_odds_in_a_games_channel_use_its_pack(club):
    pack = b"game: nato_warsaw\nname: Heavy\nunits:\n  tank: {attack: 5}\n"
    await club.moderator.slash("mod pack", file=("heavy.yaml", pack))

    async def asked(**more):
        return (await club.first.slash("odds", attack="3 tanks", defend="4 infantry", **more)).text

    assert "standard ones" in await asked()
    await club.first.slash("new", game="nato-warsaw", pack="Heavy")
    assert "wins 69%" in await asked()
    await club.first.press(club.last, next(label for label in club.last.buttons if "Close" in label))
    await club.start(club.first, club.second, pack="Heavy", scenario="central-front")
    for answer in (await asked(), await asked(game="nato_warsaw"), await asked(where="dm")):
        assert "wins 69%" in answer and "with Heavy" in answer
    assert "standard ones" in await asked(game="deluxe")
