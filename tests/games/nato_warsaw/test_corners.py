"""Corners of battles that are easy to get wrong, resigning, and the referee's changes."""

import pytest

from tests.games.nato_warsaw.positions import at, board, buttons, money, owner, preview, start
from tests.rigging import log_text, refusal, rolling
from whitecell import Match, OrderError
from whitecell.engine.orders.forms import forms


@pytest.mark.rule("NW-B3")
def test_a_fleet_retreats_only_to_a_zone_that_one_of_its_ships_came_from():
    match = start(units={"Barents Sea": "warsaw: 1 cruiser", "North Sea": "nato: 1 cruiser"})
    match.order("warsaw", "move 1 cruiser from Barents Sea to North Sea")
    with rolling(6, 6):
        match.order("warsaw", "fight North Sea")
    for zone in ("Baltic Sea", "Barents Sea"):
        refusal(match, "warsaw", f"retreat {zone}")
    match.order("warsaw", "retreat Norwegian Sea")


@pytest.mark.rule("NW-B3")
def test_a_fleet_never_retreats_through_a_shut_canal():
    units = {"Black Sea": "warsaw: 1 cruiser", "Eastern Mediterranean": "nato: 1 cruiser"}
    match = start(units=units, owners={"Turkey": "warsaw"})
    match.order("warsaw", "move 1 cruiser from Black Sea to Eastern Mediterranean")
    with rolling(6, 6):
        match.order("warsaw", "fight Eastern Mediterranean")
    assert "Retreat" in buttons(match, "warsaw")
    match.adjust("areas.Turkey.owner", "nato")
    refusal(match, "warsaw", "retreat Black Sea")


@pytest.mark.rule("NW-B6")
def test_troops_stay_aboard_when_the_sea_battle_is_not_won():
    units = {
        "Poland": "warsaw: 2 infantry",
        "Baltic Sea": "warsaw: 1 transport",
        "North Sea": "nato: 1 cruiser",
    }
    match = start(units=units)
    assert "North Sea must be won first" in preview(match, "warsaw", "move 2 infantry from Poland to Norway")
    match.order("warsaw", "move 2 infantry from Poland to Norway")
    with rolling(6):
        match.order("warsaw", "fight Norway")
    match.order("warsaw", "retreat")
    assert (
        at(match, "Baltic Sea", "warsaw") == {"transport": 1, "infantry": 2}
        and owner(match, "Norway") == "nato"
    )


@pytest.mark.rule("NW-B6")
def test_a_landing_that_starts_the_war_is_warned_of_the_fleet_in_its_way():
    units = {"Poland": "warsaw: 2 infantry", "Baltic Sea": "warsaw: 1 transport; nato: 1 cruiser"}
    told = preview(start(units=units, wars=()), "warsaw", "move 2 infantry from Poland to Finland")
    assert "war with NATO and USA" in told and "Baltic Sea must be won first" in told


@pytest.mark.rule("NW-B3")
def test_no_retreat_is_offered_when_the_defender_cannot_hit_back():
    match = start(units={"Poland": "warsaw: 1 fighter", "Baltic Sea": "nato: 1 submarine"})
    match.order("nato", "standing submarines stay")
    match.order("warsaw", "move 1 fighter from Poland to Baltic Sea")
    with rolling(4, 6, 6, 1):
        match.order("warsaw", "fight Baltic Sea")
    assert board(match)["phase"] == "other moves"


@pytest.mark.rule("NW-B3")
def test_no_retreat_is_offered_when_only_an_aa_gun_is_left():
    match = start(units={"Poland": "warsaw: 1 tank", "Germany": "nato: 1 infantry, 1 aa"})
    match.order("warsaw", "move 1 tank from Poland to Germany")
    with rolling(1, 6):
        match.order("warsaw", "fight Germany")
    assert owner(match, "Germany") == "warsaw"


@pytest.mark.rule("NW-B3")
def test_a_battle_in_which_neither_side_can_hit_ends():
    match = start(units={"Poland": "warsaw: 1 fighter", "Baltic Sea": "nato: 1 submarine"})
    match.order("warsaw", "move 1 fighter from Poland to Baltic Sea")
    with rolling(1):
        match.order("warsaw", "fight Baltic Sea to the end")
    assert "Neither side can hit" in log_text(match) and board(match)["battle"] is None


@pytest.mark.rule("NW-B3")
def test_an_attack_shows_its_odds_before_it_is_made():
    match = start(units={"Poland": "warsaw: 1 tank", "Germany": "nato: 1 infantry"})
    told = preview(match, "warsaw", "move 1 tank from Poland to Germany")
    assert "wins 50% and takes the land 50%" in told and "attacker 2.5 IPC" in told and "█" in told


@pytest.mark.rule("NW-11")
def test_an_ally_takes_over_from_a_seat_that_resigns_and_the_last_side_wins():
    match = Match.new("nato-warsaw", seed=1)
    match.order("nato", "resign")
    assert at(match, "France") == {"usa": {"infantry": 3, "fighter": 1}} and money(match, "usa") == 90
    match.order("warsaw", "resign")
    assert match.waiting() == ("china",) and not match.result
    match.order("china", "resign")
    assert match.result.winners == ("usa",)


@pytest.mark.rule("NW-11")
def test_allies_win_together_when_their_last_rival_resigns():
    match = Match.new("nato-warsaw", seed=1)
    match.order("china", "resign")
    match.order("warsaw", "resign")
    assert match.result.winners == ("nato", "usa")


def test_the_referee_reaches_money_owners_units_and_technologies():
    match = Match.new("nato-warsaw", seed=1)
    match.adjust("money.nato", 7)
    match.adjust("areas.Poland.owner", "china")
    match.adjust("areas.Poland.units.warsaw.infantry", 1)
    match.adjust("areas.North Sea.units.nato.infantry", 4)
    match.adjust("technologies.usa.stealth", True)
    assert (money(match, "nato"), owner(match, "Poland")) == (7, "china")
    assert at(match, "Poland", "warsaw")["infantry"] == 1 and board(match)["technologies"]["usa"] == [
        "stealth"
    ]
    for path, value in (("areas.North Sea.units.nato.infantry", 5), ("areas.Poland.units.nato.cruiser", 1)):
        with pytest.raises(OrderError):
            match.adjust(path, value)


def test_the_tutorial_has_two_seats_and_hints():
    match = Match.new("nato-warsaw", "tutorial", seed=1)
    assert match.seats == ("warsaw", "nato") and "Hint:" in match.view("warsaw")["prompt"]["text"]
    assert "India" not in board(match)["areas"]


@pytest.mark.rule("NW-B2")
def test_all_of_them_leaves_the_aa_gun_out_of_an_attack():
    match = Match.new("nato-warsaw", seed=1)
    match.order("warsaw", "done")
    umpire = match._umpire
    move = next(
        form for form in forms(umpire.game.orders, umpire.view("warsaw")) if form.order.label == "Move"
    )
    form = move.choose(["Poland"]).take_all().choose(["Germany"])
    assert form.args["units"] == {"infantry": 4, "tank": 1, "fighter": 1}
    match.order("warsaw", form.text)
    assert match.view(None)["board"]["areas"]["Poland"]["units"]["warsaw"] == {"aa": 1}


@pytest.mark.rule("NW-B4")
def test_a_forum_line_may_shorten_its_origin():
    match = start(units={"Northern Balkans": "warsaw: 2 infantry, 1 tank"})
    match.order("warsaw", "2 inf, 1 arm Northern Bal -> Pola")
    assert at(match, "Poland", "warsaw") == {"infantry": 2, "tank": 1}
