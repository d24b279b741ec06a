"""What a bid gives, in each game."""

import pytest

from tests.packs import now, started
from whitecell import Match, OrderError


def bidden(game, scenario, bid):
    return Match.new(game, scenario, {"bid": bid}, seed=1)


@pytest.mark.rule("DX-B9")
def test_a_bid_is_placed_as_units_and_money_before_play():
    match, plain = bidden("deluxe", "europe", "Allies +12 IPC"), Match.new("deluxe", "europe")
    (placer,) = match.waiting()
    match.order(placer, "bid 1 tank in Egypt\nbank 2 for france")
    for refused, cause in [
        ("bid infantry in Egypt", "one unit in an area"),
        ("bid infantry in Poland", "no land or ship"),
        ("bid battleship in France", "costs"),
        ("bank 1 for germany", "germany"),
        ("bank 9 for france", "to 5"),
    ]:
        with pytest.raises(OrderError, match=f"(?i){cause}"):
            match.order(placer, refused)
    match.order(placer, "done")
    paths = ("areas.Egypt.units.uk-europe.tank", "money.france", f"money.{placer}")
    assert [now(match, path) - now(plain, path) for path in paths] == [
        1,
        2,
        12 - 2 - match._umpire.ruleset.data.units["tank"].cost,
    ]
    assert match.waiting() == plain.waiting()


@pytest.mark.rule("NW-B16")
def test_the_computer_places_a_bid_and_the_game_then_opens_as_ever():
    match = bidden("nato-warsaw", "central-front", "nato 5")
    before = now(match, "areas.Germany.units.nato.infantry")
    while match.waiting() == ("nato",):
        match.order("nato", match.advise("nato", "hard"))
    assert now(match, "areas.Germany.units.nato.infantry") == before + 1
    assert match.view("warsaw")["prompt"]["kind"] == "buy"


@pytest.mark.parametrize(
    ("game", "scenario", "bid", "path", "more"),
    [
        ("ww3", "standard", "nato 4", "tokens.nato.air", 2),
        ("ww3", "standard", "nato 4", "tokens.nato.ground", 0),
        ("east-west", "fulda", "west: 3", "points.west", 3),
        ("waw85", "generator", "pact 50", "handicap.pact", 50),
        ("waw85", "breakthrough", "nato 2", "strikes.nato.he", 2),
    ],
)
def test_elsewhere_a_bid_is_a_handicap(game, scenario, bid, path, more):
    assert now(bidden(game, scenario, bid), path) == now(Match.new(game, scenario), path) + more


def test_a_handicap_in_points_decides_a_level_game():
    match = started("game: waw85\nbase: tank-meeting\nvictory: {by: points, need: 0}\nbid: pact 600")
    match.adjust("turn", 6)
    while not match.result:
        match.order(
            seat := match.waiting()[0],
            "end" if match.view(seat)["prompt"]["kind"] == "action" else match.advise(seat),
        )
    assert match.result.winners == ("pact",)
    assert any("600 for its bid" in line["text"] for line in match.view(None)["log"])


@pytest.mark.parametrize(
    ("bid", "cause"),
    [("alies 3", "“allies”"), ("axis 100", "0 to 99"), ("axis -1", "0 to 99"), ("12", "a side")],
)
def test_a_bad_bid_is_refused(bid, cause):
    with pytest.raises(ValueError, match=cause):
        bidden("deluxe", "tutorial", bid)
