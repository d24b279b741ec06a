"""`/rules` tells the values of the game that is played."""

from functools import reduce

import msgspec
import pytest

from whitecell.engine.packs import manual
from whitecell.engine.packs.rulesets import build_ruleset, read_pack
from whitecell.engine.registry import installed_games


def looked_up(pack, query):
    rules = build_ruleset((pack := read_pack(pack.encode(), "pack.yaml")).game, pack=pack)
    return manual.search(manual.entries(rules.game, rules.data), query)[0].text


@pytest.mark.parametrize(
    ("pack", "query", "told"),
    [
        ("ww3\ncrisis: {war_at: 80}", "WW3-7", "crisis.war_at: 80 (was 100)"),
        ("ww3\nwar_cards: {nato: {Ambush: {score: 2}}}", "Ambush", "Ground · 2"),
        ("nato-warsaw\nunits: {tank: {attack: 5}}", "tank", "Attack 5"),
        ("nato-warsaw\nunits: {tank: {attack: 5}}", "NW-B2", "units.tank.attack: 5 (was 3)"),
        ("nato-warsaw\ntechnology: {heavy_bomber_dice: 2}", "heavy bombers", "dice: 2 (was 3)"),
        ("deluxe\nworks: {scramble: 1}", "air base", "works.scramble: 1 (was 3)"),
        ("deluxe\nunits: {tank: {cost: 9}}", "tank", "9"),
        ("east-west\nair: {bomber_range: 12}", "EW-16", "air.bomber_range: 12 (was 20)"),
        ("east-west\ntheatres: {europe: {moral: 20}}", "EW-49", "theatres.europe.moral: 20 (was 25)"),
        ("east-west\nunits: {3Arm: {strength: 6}}", "3Arm", "strength 6"),
        ("waw85\ntables: {fire_height: 3}", "W85-H2", "tables.fire_height: 3 (was 2)"),
        ("waw85\ntypes: {m1: {cost: 77}}", "M1 Abrams", "Cost 77"),
    ],
)
def test_an_entry_has_the_packs_value(pack, query, told):
    assert told in looked_up(f"game: {pack}", query)


def test_a_rule_that_the_pack_leaves_alone_has_no_note():
    assert looked_up("game: ww3\ncrisis: {war_at: 80}", "WW3-8").startswith("Each day begins")


def under(values, key):
    found = [msgspec.structs.asdict(each) if isinstance(each, msgspec.Struct) else each for each in values]
    return [part for each in found for name, part in each.items() if key in (name, "*")]


@pytest.mark.parametrize("game", installed_games(), ids=lambda game: game.id)
def test_every_value_that_an_entry_states_is_in_the_data(game):
    data = build_ruleset(game).data
    paths = [path for entry in manual.entries(game, data) for path in entry.values]
    assert [path for path in paths if not reduce(under, path.split("."), [data])] == []
