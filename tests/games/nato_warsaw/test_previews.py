"""What a player is told before an order, and why one is refused."""

import pytest

from tests.games.nato_warsaw.positions import menu, preview, prompt, skip_to, start
from tests.rigging import refusal, rolling

WARNINGS = {
    "war": "This means war with NATO and USA.",
    "afghan": "Taking it means war with the West.",
    "guard": "call up the National Guard",
    "finns": "Each Finnish hit kills 3.",
    "iraq": "Iraq will not resist",
    "japan": "Japan and its forces join the USA",
    "africa": "holds out, it joins your enemies",
    "india": "India or Pakistan joins NATO",
}


@pytest.mark.rule("NW-14")
@pytest.mark.parametrize(
    ("power", "round", "origin", "target", "holder", "warnings"),
    [
        ("warsaw", 1, "Karelia", "Finland", "nato", {"war", "finns"}),
        ("warsaw", 2, "Karelia", "Finland", "nato", {"war"}),
        ("warsaw", 1, "Poland", "Germany", "nato", {"war"}),
        ("warsaw", 2, "Uzbek", "Afghanistan", None, {"afghan"}),
        ("warsaw", 2, "Uzbek", "Afghanistan", "nato", {"war"}),
        ("china", 2, "Sinkiang", "Afghanistan", None, set()),
        ("warsaw", 2, "Alaska", "Western Canada", "usa", {"war", "guard"}),
        ("warsaw", 2, "Persia", "Iraq", None, {"iraq"}),
        ("china", 2, "Persia", "Iraq", None, set()),
        ("warsaw", 2, "Egypt", "Libya", None, {"africa"}),
        ("warsaw", 2, "Egypt", "Libya", "nato", {"war"}),
        ("china", 2, "Sinkiang", "India", None, {"india"}),
        ("usa", 2, "Sinkiang", "India", None, set()),
    ],
)
def test_an_attack_is_warned_of_what_it_brings_about(power, round, origin, target, holder, warnings):
    owners = {origin: power} | ({target: holder} if holder else {})
    match = start(power, {origin: f"{power}: 1 tank"}, round=round, wars=(), owners=owners)
    text = preview(match, power, f"move 1 tank from {origin} to {target}")
    assert {name for name, words in WARNINGS.items() if words in text} == warnings


@pytest.mark.rule("NW-B12")
def test_buying_a_neutral_shows_its_price_its_army_and_its_sequel():
    match = start(units={"Iraq": "neutral: 2 tank", "Chile": "usa: 1 tank", "West Indies": "neutral: 1 aa"})
    assert preview(match, "warsaw", "court Iraq") == (
        "This costs 2 IPC. On 1 to 3 you gain Iraq, worth 2, with 2 tanks. NATO then receives Saudi Arabia."
    )
    assert preview(match, "warsaw", "court Chile").endswith("with no army.")
    assert "with 3 infantry, 1 tank, 1 fighter" in preview(match, "warsaw", "court Cuba")
    assert preview(match, "warsaw", "research 2") == "This costs 10 IPC. The chance of a discovery is 31%."


@pytest.mark.rule("NW-39")
@pytest.mark.parametrize(
    ("power", "target", "works", "ending"),
    [
        ("warsaw", "France", 5, "against 6 IPC of your land."),
        ("warsaw", "India", 5, "On 5 or more, the USA may answer in kind."),
        ("usa", "Poland", 5, "Warsaw may answer, free."),
        ("china", "Thailand", 4, "It means war with USA."),
    ],
)
def test_a_launch_shows_its_chance_and_the_answer(power, target, works, ending):
    text = preview(start(power), power, f"launch at {target}")
    assert text.startswith(f"On 1 to {works} this destroys no unit in sight") and text.endswith(ending)


@pytest.mark.rule("NW-B8")
def test_a_bombing_run_needs_bombers_and_an_enemys_factory_and_shows_its_average():
    units = {"Poland": "warsaw: 1 bomber, 1 fighter, 1 factory", "Germany": "nato: 1 factory, 1 aa"}
    match = start(units=units | {"Italy": "nato: 1 factory", "Switzerland": "neutral: 1 factory"})
    assert preview(match, "warsaw", "raid 1 bomber from Poland to Germany").endswith(
        "3.5 IPC on average. The AA fires at each first."
    )
    assert preview(match, "warsaw", "raid 1 bomber from Poland to Italy").endswith("on average.")
    assert (
        "Only bombers" in refusal(match, "warsaw", "raid 1 bomber, 1 fighter from Poland to Germany").reason
    )
    for area in ("France", "Switzerland"):
        reason = refusal(match, "warsaw", f"raid 1 bomber from Poland to {area}").reason
        assert "no enemy factory" in reason and "Switzerland" not in reason.partition("They can reach")[2]


@pytest.mark.rule("NW-20")
def test_a_declaration_of_war_names_whom_it_brings_in_or_why_it_is_barred():
    assert "NATO and USA" in preview(start(wars=()), "warsaw", "declare war on nato")
    assert refusal(start(wars=()), "warsaw", "declare war on china").rule == "NW-13"
    assert "cannot declare war on NATO" in refusal(start("usa", wars=()), "usa", "declare war on nato").reason
    assert "until Warsaw attacks" in refusal(start("usa", wars=()), "usa", "declare war on warsaw").reason


@pytest.mark.rule("NW-B3")
def test_the_end_of_the_combat_moves_shows_every_battle_with_the_sea_fight_before_a_landing():
    units = {
        "Poland": "warsaw: 1 infantry, 2 tank",
        "Baltic Sea": "warsaw: 1 transport, 1 cruiser; nato: 1 transport",
    }
    match = start(units=units | {"Finland": "nato: 1 infantry"})
    assert "On the way you take Germany." in preview(match, "warsaw", "move 1 tank from Poland to France")
    match.order("warsaw", "move 1 infantry from Poland to Finland\nmove 1 tank from Poland to Germany")
    lines = dict(line.split(": ", 1) for line in preview(match, "warsaw", "done").splitlines())
    assert lines["Germany"] == "No defender is to be seen." and lines["Baltic Sea"].startswith(
        "The attacker wins"
    )
    assert (
        lines["Finland"].startswith("Baltic Sea must be won first.")
        and "Then, on land: The attacker wins 25%" in lines["Finland"]
    )
    assert "no battle to fight in Italy" in refusal(match, "warsaw", "fight Italy").reason


@pytest.mark.rule("NW-B3")
def test_a_defender_must_name_as_many_losses_as_there_are_hits_and_only_what_could_be_hit():
    match = start(
        units={
            "Baltic Sea": "warsaw: 2 submarine",
            "North Sea": "nato: 1 carrier, 1 cruiser, 1 transport, 1 fighter",
        }
    )
    match.order("nato", "standing losses ask")
    with rolling(1, 1):
        match.order("warsaw", "move 2 submarine from Baltic Sea to North Sea\nfight North Sea")
    assert (
        prompt(match, "nato")
        == "In North Sea you must lose 2 of: 1 fighter, 1 transport, 1 cruiser, 1 carrier."
    )
    assert "must lose 2, not 1" in refusal(match, "nato", "lose 1 cruiser").reason
    assert refusal(match, "nato", "lose 1 cruiser, 1 fighter").rule == "NW-B7"


@pytest.mark.rule("NW-11")
def test_a_beaten_power_is_reminded_and_one_without_its_capital_told_why_it_cannot_buy():
    assert "or you surrender" not in prompt(start("china"), "china")
    text = prompt(start("china", owners={"Hopeh": "usa"}), "china")
    assert "or you surrender" in text and text.startswith("Without your capital")


@pytest.mark.rule("NW-15")
def test_warsaw_is_reminded_of_its_opening_only_until_the_battles():
    match = start(units={"Poland": "warsaw: 1 tank"}, round=1, wars=())
    assert "You must attack" in prompt(match, "warsaw") and "still deploy" in prompt(match, "warsaw")
    match.order("warsaw", "move 1 tank from Poland to Germany")
    assert "You must attack" not in prompt(match, "warsaw") and "still deploy" in prompt(match, "warsaw")
    skip_to(match, "warsaw", "other moves")
    assert prompt(match, "warsaw") == "Move the units that have not fought."


@pytest.mark.rule("NW-B9")
def test_a_missing_list_of_units_is_told_in_the_plural():
    match = start(money=0)
    assert (
        "is no units" not in (reason := refusal(match, "warsaw", "buy").reason) and "units is" not in reason
    )


def test_the_move_menu_leaves_out_an_island_that_no_ship_can_call_at():
    match = start("usa", {"Hawaii": "usa: 2 infantry", "Alaska": "usa: 1 infantry"})
    match.order("usa", "done")
    assert list(menu(match, "usa", "Move")) == ["Alaska"]
    assert "No transport" in refusal(match, "usa", "move from Hawaii with 1 infantry to Midway").reason
    match.adjust("areas.Hawaiian Waters.units.usa.transport", 1)
    assert "Hawaii" in menu(match, "usa", "Move")
