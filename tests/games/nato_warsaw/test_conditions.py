"""Rules with several conditions, each of which must hold."""

import pytest

from tests.games.deluxe.positions import loaded
from tests.games.nato_warsaw.positions import at, board, buttons, money, owner, preview, skip_to, start
from tests.rigging import editing, log_text, refusal, rolling
from whitecell import Match

COASTS = ("Eastern United States", "Western United States")


def dice_of(match, seat, orders):
    """The first round's report, with every die a 6."""
    with loaded():
        match.order(seat, orders)
    return next(line["text"] for line in match.view(None)["log"] if line["text"].startswith("Round 1."))


def owned_by(match, power):
    return {name for name, area in board(match)["areas"].items() if area["owner"] == power}


@pytest.mark.rule("NW-32")
def test_only_nato_borrows_only_from_the_usa_and_only_for_the_combat_moves():
    match = start("usa", {"Germany": "nato: 1 tank; usa: 1 tank"})
    assert "no nato tank" in refusal(match, "usa", "move 1 tank, 1 nato tank from Germany to Poland").reason
    match = start("nato", {"Germany": "usa: 1 tank", "Poland": "warsaw: 1 tank"})
    assert (
        "only into a joint attack" in refusal(match, "nato", "move 1 usa tank from Germany to France").reason
    )
    skip_to(match, "nato", "other moves")
    assert "Move" not in buttons(match, "nato")
    early = start("nato", {"Germany": "usa: 1 tank"}, round=1)
    early.order("nato", "done")
    assert "Move" not in buttons(early, "nato")


@pytest.mark.rule("NW-32")
def test_us_bombers_are_not_borrowed_for_a_run_and_a_joint_blitz_is_natos():
    match = start("nato", {"Germany": "nato: 1 bomber; usa: 1 bomber", "Poland": "warsaw: 1 factory"})
    assert (
        "only into a joint"
        in refusal(match, "nato", "raid 1 bomber, 1 usa bomber from Germany to Poland").reason
    )
    owners = dict.fromkeys(("Central America", "Mexico"), "warsaw")
    match = start("nato", {"Panama": "nato: 1 tank; usa: 1 tank"}, owners=owners)
    match.order("nato", "move 1 tank, 1 usa tank from Panama to Mexico")
    assert owner(match, "Central America") == "nato"


@pytest.mark.rule("NW-8")
@pytest.mark.parametrize(("dice", "holder"), [([6] * 13 + [1] * 9, "nato"), ([1] * 22, "nato")])
def test_israel_holds_unless_arabs_are_left_and_only_iraq_closes(dice, holder):
    match = start()
    with rolling(1, *dice):
        match.order("warsaw", "court Egypt")
    assert owner(match, "Trans-Jordan") == holder and refusal(match, "warsaw", "court Iraq").rule == "NW-8"
    with rolling(6):
        match.order("warsaw", "court Chile")


@pytest.mark.rule("NW-8")
def test_a_trans_jordan_that_is_part_of_iraq_follows_it_on_a_roll_in():
    match = start(units={"Persia": "warsaw: 1 tank"})
    with rolling(1, *[1] * 13, *[6] * 9):
        match.order("warsaw", "court Egypt")
    match.order("warsaw", "move 1 tank from Persia to Iraq\ndone")
    assert [owner(match, area) for area in ("Trans-Jordan", "Syria")] == ["warsaw", "nato"]


@pytest.mark.rule("NW-7")
def test_aircraft_alone_do_not_roll_into_iraq_and_nor_does_china():
    match = start(units={"Persia": "warsaw: 1 fighter", "Iraq": "neutral: 1 tank"})
    assert "Neutral: tank" in dice_of(match, "warsaw", "move 1 fighter from Persia to Iraq\nfight Iraq")
    assert not owner(match, "Syria")
    match = start("china", {"Persia": "china: 1 tank", "Iraq": "neutral: 1 tank"}, owners={"Persia": "china"})
    assert "Neutral: tank" in dice_of(match, "china", "move 1 tank from Persia to Iraq\nfight Iraq")


@pytest.mark.rule("NW-11")
def test_the_seal_is_not_left_to_the_ally_of_a_usa_that_resigns():
    match = start(units={"Germany": "usa: 1 seal, 1 tank"})
    match.order("usa", "resign")
    assert at(match, "Germany", seat="nato") == {"nato": {"tank": 1}} and "loses a hidden seal" in log_text(
        match
    )


@pytest.mark.rule("NW-11")
def test_a_mover_that_resigns_loses_its_attackers_and_leaves_the_rest_to_its_ally():
    units = {
        "Germany": "nato: 2 tank",
        "Poland": "warsaw: 1 tank",
        "Baltic Sea": "nato: 1 cruiser; warsaw: 1 cruiser",
    }
    match = start("nato", units)
    match.order("nato", "move 1 tank from Germany to Poland")
    match.order("nato", "resign")
    assert at(match, "Poland") == {"warsaw": {"tank": 1}} and at(match, "Germany") == {"usa": {"tank": 1}}
    assert at(match, "Baltic Sea", "usa") == {"cruiser": 1} and match.waiting() == ("china",)
    assert money(match, "usa") == money(start(), "usa") + 100


@pytest.mark.rule("NW-12")
@pytest.mark.parametrize(
    ("target", "origin", "lost", "paid"),
    [
        (COASTS[1], "Mexico", [COASTS[0]], 30),
        (COASTS[1], "Mexico", [], 0),
        ("Central America", "Mexico", COASTS, 0),
        ("Germany", "Poland", [], 0),
    ],
)
def test_only_the_fall_of_the_second_coast_is_paid_for(target, origin, lost, paid):
    match = start(units={origin: "warsaw: 1 tank"}, owners=dict.fromkeys([origin, *lost], "warsaw"))
    with editing(match) as position:
        position.state.events.append("National Guard")
    match.order("warsaw", f"move 1 tank from {origin} to {target}\ndone")
    assert money(match, "warsaw") == 100 + paid


@pytest.mark.rule("NW-5")
def test_the_usas_answer_on_cuba_starts_no_war_and_wins_the_island():
    units = {"Caribbean Sea": "usa: 1 transport", "Panama": "usa: 1 tank", "Russia": "warsaw: 1 factory"}
    match = start(units=units, wars=())
    with rolling(1):
        match.order("warsaw", "court Cuba")
    for kind in ("infantry", "tank", "fighter"):
        match.adjust(f"areas.Cuba.units.warsaw.{kind}", 0)
    skip_to(match, "usa")
    match.order("usa", "move 1 tank from Panama to Cuba\ndone")
    assert owner(match, "West Indies") == "usa" and not board(match)["wars"]["usa"]
    skip_to(match, "nato")
    assert not at(match, "Caribbean Sea", "warsaw")


@pytest.mark.rule("NW-40")
def test_land_under_fallout_takes_no_second_missile_no_buyer_and_no_new_unit():
    match = start("china", {"Russia": "warsaw: 1 factory"})
    with rolling(1, 1):
        match.order("china", "launch at Iraq")
    skip_to(match, "warsaw")
    assert (
        refusal(match, "warsaw", "launch at Iraq").rule
        == refusal(match, "warsaw", "court Iraq").rule
        == "NW-40"
    )


@pytest.mark.rule("NW-10")
@pytest.mark.parametrize(
    ("taken", "wars", "wins"),
    [
        (["Hopeh"], ["china and usa"], True),
        ([], ["china and usa"], False),
        ([], [], True),
    ],
)
def test_the_west_needs_hopeh_only_in_a_war_with_china(taken, wars, wins):
    factories = ["Russia", "Karelia", "Georgia", "Soviet Far East"]
    match = start(owners=dict.fromkeys([*factories, *taken], "usa"), wars=wars)
    skip_to(match, "nato")
    assert (match.result and tuple(match.result.winners)) == (("usa",) if wins else None)


@pytest.mark.rule("NW-10")
@pytest.mark.parametrize("holders", [{"Karelia": "china"}, {"Russia": "china"}])
def test_the_west_needs_moscow_and_every_factory(holders):
    owners = dict.fromkeys(["Russia", "Karelia", "Georgia", "Soviet Far East"], "usa") | holders
    match = start(owners=owners)
    skip_to(match, "nato")
    assert "warsaw" in board(match)["out"] and not match.result


@pytest.mark.rule("NW-10")
@pytest.mark.parametrize(
    "owners",
    [
        {"Russia": "china"},
        {"Russia": "china", "Great Britain": "china", "Tibet": "usa"},
    ],
)
def test_china_needs_two_capitals_and_all_its_own_land(owners):
    assert not start(owners=owners).result


@pytest.mark.rule("NW-11")
@pytest.mark.parametrize(
    ("kept", "out"), [([], True), (["Mexico"], False), (["Philippines"], False), (["Hawaii"], True)]
)
def test_the_usa_surrenders_only_without_north_america_and_all_major_land(kept, out):
    match = start()
    lost = (owned_by(match, "usa") | owned_by(match, "nato")) - {*kept, "Spain"}
    match = start(
        "usa", owners=dict.fromkeys(lost - {"Great Britain"}, "china") | {"Great Britain": "warsaw"}
    )
    assert ("Buy" in buttons(match, "usa")) == bool(kept)
    skip_to(match, "warsaw")
    assert ("usa" in board(match)["out"]) == out and not match.result


@pytest.mark.rule("NW-26")
@pytest.mark.parametrize(
    ("power", "kind", "origin", "target", "knows", "hit"),
    [
        ("usa", "seal", "Germany", "Poland", [], 3),
        ("warsaw", "spetsnaz", "Poland", "Germany", [], 3),
        ("warsaw", "tank", "Poland", "Germany", ["heavy bombers"], 3),
        ("warsaw", "infantry", "Poland", "Germany", ["infra-red"], 1),
        ("warsaw", "infantry", "Kazak", "Sinkiang", [], 1),
        ("china", "infantry", "Sinkiang", "Kazak", [], 1),
        ("china", "tank", "Tibet", "Sinkiang", [], 3),
        ("china", "paratrooper", "Tibet", "Sinkiang", [], 2),
    ],
)
def test_a_bonus_in_attack_is_only_for_its_own_unit_place_and_way(power, kind, origin, target, knows, hit):
    enemy = "nato" if power in ("warsaw", "china") else "warsaw"
    match = start(
        power,
        {origin: f"{power}: 1 {kind}", target: f"{enemy}: 1 infantry"},
        owners={target: enemy},
        knows=knows,
    )
    assert f"{kind} ≤{hit} " in dice_of(
        match, power, f"move 1 {kind} from {origin} to {target}\nfight {target}"
    )


@pytest.mark.rule("NW-30")
def test_satellites_help_only_us_foot_soldiers_in_the_attack_that_they_watch():
    units = {
        "Germany": "usa: 2 marine, 1 tank",
        "Poland": "warsaw: 1 tank",
        "Northern Balkans": "warsaw: 1 tank",
    }
    moves = "move 1 marine, 1 tank from Germany to Poland\nmove 1 marine from Germany to Balkans"
    match = start("usa", units)
    report = dice_of(match, "usa", f"{moves}\nsatellites on Poland\nfight Poland")
    assert "marine ≤3" in report and "tank ≤3" in report.partition("Warsaw")[0]
    assert "marine ≤2" in dice_of(start("usa", units), "usa", f"{moves}\nsatellites on Poland\nfight Balkans")
    match = start("usa", units)
    match.order("usa", f"{moves}\ndone")
    assert refusal(match, "usa", "satellites on Ukraine")
    match.order("usa", "satellites on Poland")
    assert "Satellites" not in buttons(match, "usa")
    match = start(units={"Poland": "warsaw: 1 tank"})
    match.order("warsaw", "move 1 tank from Poland to Germany")
    assert "Satellites" not in buttons(match, "warsaw")


@pytest.mark.rule("NW-14")
@pytest.mark.parametrize(
    ("round", "area", "holder", "left"),
    [
        (1, "Finland", "nato", 1),
        (2, "Finland", "nato", 3),
        (1, "Finland", "usa", 3),
        (1, "Norway", "nato", 3),
    ],
)
def test_only_natos_troops_in_finland_kill_three_and_only_in_round_one(round, area, holder, left):
    match = start(
        units={"Karelia": "warsaw: 4 tank", area: f"{holder}: 1 infantry", "Poland": "warsaw: 1 tank"},
        round=round,
    )
    match.order("warsaw", f"move 1 tank from Poland to Germany\nmove 4 tank from Karelia to {area}")
    with rolling(6, 6, 6, 6, 1):
        match.order("warsaw", f"fight {area}")
    assert at(match, area, "warsaw") == {"tank": left}


@pytest.mark.rule("NW-21")
def test_the_bonus_against_submarines_is_natos_alone_and_needs_a_submarine():
    def report(attacker):
        units = {"Baltic Sea": f"warsaw: 1 {attacker}", "North Sea": "nato: 1 cruiser; usa: 1 battleship"}
        return dice_of(
            start(units=units), "warsaw", f"move 1 {attacker} from Baltic Sea to North Sea\nfight North Sea"
        )

    assert "cruiser ≤4 (+1 against submarines) [6], battleship ≤4" in report(
        "submarine"
    ) and "cruiser ≤3 [6], battleship ≤4" in report("cruiser")


@pytest.mark.rule("NW-29")
@pytest.mark.parametrize(
    ("power", "unit", "origin", "target", "called"),
    [
        ("warsaw", "tank", "Colombia", "Panama", True),
        ("warsaw", "fighter", "Colombia", "Panama", False),
        ("warsaw", "tank", "Poland", "Germany", False),
        ("usa", "tank", "Panama", "Colombia", False),
        ("warsaw", "tank", "Colombia", "Peru", True),
    ],
)
def test_the_guard_answers_only_eastern_troops_in_the_americas(power, unit, origin, target, called):
    units = {origin: f"{power}: 1 {unit}", target: "neutral: 1 infantry"}
    match = start(power, units, owners={"Colombia": "warsaw", COASTS[1]: "china"}, round=4)
    match.order(power, f"move 1 {unit} from {origin} to {target}\ndone")
    assert [at(match, coast) for coast in COASTS] == [{"usa": {"infantry": 2}} if called else {}, {}]


@pytest.mark.rule("NW-29")
@pytest.mark.parametrize(("power", "wars"), [("usa", ["usa and warsaw"]), ("warsaw", [])])
def test_a_purchase_calls_no_guard_unless_it_is_warsaws_in_wartime(power, wars):
    match = start(power, wars=wars)
    with rolling(1):
        match.order(power, "court Chile")
    assert not at(match, COASTS[0])


@pytest.mark.rule("NW-29")
@pytest.mark.parametrize(
    ("power", "move", "called"),
    [
        ("warsaw", "1 helicopter, 1 infantry from Colombia to Peru by air", True),
        ("warsaw", "1 helicopter from Colombia to Peru", False),
        ("warsaw", "1 infantry from Colombia to Peru", False),
        ("warsaw", "1 helicopter, 1 infantry from Poland to Ukraine by air", False),
        ("usa", "1 helicopter, 1 infantry from Colombia to Peru by air", False),
    ],
)
def test_eastern_troops_that_are_flown_into_their_own_american_land_call_the_guard(power, move, called):
    units = dict.fromkeys(("Colombia", "Poland"), f"{power}: 1 helicopter, 1 infantry")
    match = start(power, units, owners=dict.fromkeys(("Colombia", "Peru", "Poland"), power))
    match.order(power, f"move {move}")
    assert bool(at(match, COASTS[0])) == called


@pytest.mark.rule("NW-4")
@pytest.mark.parametrize(("round", "free"), [(3, False), (4, True)])
def test_south_america_wakes_in_round_four(round, free):
    units = {
        "Chile": "neutral: 1 tank",
        "Colombia": "warsaw: 1 tank",
        "Panama": "usa: 1 tank",
        "Russia": "warsaw: 1 factory",
    }
    match = start(units=units, round=round, owners={"Colombia": "warsaw", "Argentina": "warsaw"})
    with rolling(1):
        match.order("warsaw", "court Chile")
    attack = "move 1 tank from Colombia to Panama"
    assert preview(match, "warsaw", attack) if free else refusal(match, "warsaw", attack)
    skip_to(match, "warsaw")
    match.order("warsaw", "move 1 tank from Chile to Argentina")


@pytest.mark.rule("NW-13")
def test_only_a_blow_between_warsaw_and_china_ends_chinas_ten():
    def bonus(orders, *dice):
        units = {
            "Kazak": "warsaw: 1 bomber",
            "Poland": "warsaw: 1 tank",
            "Sinkiang": "china: 1 tank, 1 factory, 1 fighter",
        }
        match = start(units=units, round=4, knows=["cruise missiles"])
        match.order("warsaw", "declare war on china")
        with rolling(*dice):
            match.order("warsaw", orders)
        return board(match)["income"]["china"] - board(start(round=4))["income"]["china"] + 10

    assert bonus("move 1 tank from Poland to Germany\ndone") == 10
    assert bonus("cruise Sinkiang at tank", 6) == bonus("cruise Sinkiang at industry", 1, 1) == 0


@pytest.mark.rule("NW-20")
def test_nato_counts_from_the_first_attack_on_it_and_china_can_fight_it_alone():
    match = start("china", {"Russia": "warsaw: 1 factory"}, wars=(), round=2)
    match.order("china", "declare war on nato")
    assert board(match)["wars"]["china"] == ["nato"]
    skip_to(match, "warsaw")
    match.order("warsaw", "declare war on usa")
    skip_to(match, "nato")
    match.adjust("areas.Germany.units.nato.tank", 1)
    match.order("nato", "move 1 tank from Germany to Poland")
    match = start("china", {"Russia": "warsaw: 1 factory", "Germany": "nato: 1 tank"}, wars=(), round=2)
    match.order("china", "declare war on usa")
    skip_to(match, "nato")
    assert refusal(match, "nato", "move 1 tank from Germany to Switzerland").rule == "NW-20"


@pytest.mark.rule("NW-31")
@pytest.mark.parametrize(("wars", "enemies"), [([], ["usa"]), (["nato and warsaw"], ["nato", "usa"])])
def test_nato_follows_the_usa_over_japan_only_if_it_is_at_war_already(wars, enemies):
    match = start(
        "china",
        {"Japan Trench": "china: 1 transport", "Japan": "neutral: 1 tank", "Marcus Island": "china: 1 tank"},
        wars=wars,
    )
    with rolling(6, 1):
        match.order("china", "launch at Japan")
    assert board(match)["wars"]["china"] == enemies


@pytest.mark.rule("NW-36")
@pytest.mark.parametrize(("power", "kind"), [("nato", "helicopter"), ("warsaw", "fighter")])
def test_free_range_is_for_western_fighters_alone(power, kind):
    match = start(
        power, {"Portugal": f"{power}: 1 {kind}"}, owners=dict.fromkeys(("Portugal", "Russia"), power)
    )
    assert "cannot reach" in refusal(match, power, f"move 1 {kind} from Portugal to Russia").reason


@pytest.mark.rule("NW-35")
def test_one_helicopter_is_designated_and_only_by_the_usa_or_warsaw():
    match = start(
        units={"Poland": "warsaw: 2 helicopter", "Ukraine": "warsaw: 1 tank", "Germany": "nato: 1 helicopter"}
    )
    assert refusal(match, "warsaw", "designate in Ukraine") and refusal(
        match, "warsaw", "designate in Germany"
    )
    match.order("warsaw", "designate in Poland")
    assert "Heavy helicopter" not in buttons(match, "warsaw")
    assert "Heavy helicopter" not in buttons(start("nato", {"Germany": "nato: 1 helicopter"}), "nato")


@pytest.mark.rule("NW-15")
def test_the_reserve_goes_only_in_warsaws_own_border_land_and_is_used_up():
    match = start(round=1, units={"Poland": "warsaw: 1 tank"})
    match.order("warsaw", "move 1 tank from Poland to Poland via Germany")
    for area in ("Germany", "France", "Ural"):
        assert refusal(match, "warsaw", f"deploy 1 tank in {area}")
    match.order("warsaw", "deploy 4 infantry, 2 tank, 1 fighter in Kazak")
    assert refusal(match, "warsaw", "deploy 2 infantry in Kazak")
    match.order("warsaw", "deploy 1 infantry in Kazak")
    assert "Deploy" not in buttons(match, "warsaw") and "Deploy" not in buttons(start(), "warsaw")


@pytest.mark.rule("NW-15")
def test_a_bomber_back_from_a_run_and_a_ship_that_bombarded_are_no_survivors_of_an_attack():
    units = {"Poland": "warsaw: 1 bomber, 1 tank", "Italy": "nato: 1 factory", "Karelia": "warsaw: 1 tank"}
    match = start(
        units=units | {"Baltic Sea": "warsaw: 1 battleship, 1 transport", "Finland": "nato: 1 infantry"},
        round=1,
    )
    match.order("warsaw", "raid 1 bomber from Poland to Italy\nmove 1 tank from Poland to Finland by sea")
    with rolling(1, 1, 1, 6):
        match.order("warsaw", "fight Finland")
    for area in ("Italy", "Baltic Sea"):
        assert "No survivor" in refusal(match, "warsaw", f"press from {area}").reason


@pytest.mark.rule("NW-14")
def test_the_two_extra_for_afghanistan_are_warsaws_alone():
    incomes = [
        board(start(owners=owners))["income"]
        for owners in ({}, {"Afghanistan": "warsaw"}, {"Afghanistan": "china"})
    ]
    assert [each["warsaw"] - incomes[0]["warsaw"] for each in incomes] == [0, 3, 0]
    assert [each["china"] - incomes[0]["china"] for each in incomes] == [0, 0, 1]


@pytest.mark.rule("NW-43")
def test_a_price_never_falls_below_one(tmp_path):
    pack = tmp_path / "pack.yaml"
    pack.write_text("game: nato-warsaw\npowers: {warsaw: {prices: {tank: 1}}}")
    match = Match.new("nato-warsaw", pack, seed=1)
    match.adjust("technologies.warsaw.industry", "yes")
    before = money(match, "warsaw")
    match.order("warsaw", "buy 3 tank")
    assert money(match, "warsaw") == before - 3
