"""The computer player's habits. Its win rate is measured by `whitecell simulate`."""

from tests.games.deluxe.positions import MISSIONS, at, board, loaded, owner, start
from whitecell import Match


def play_turn(match, power):
    while power in match.waiting():
        match.order(power, match.advise(power))


def test_it_plays_every_power_through_a_round_and_takes_paris():
    match = Match.new("deluxe", seed=1)
    while board(match)["round"] == 1:
        play_turn(match, match.waiting()[0])
    assert owner(match, "France") == "germany" and owner(match, "Finland") == "germany"
    assert board(match)["income"]["japan"] > 34 and board(match)["money"]["usa"] < 65 + 20


def test_it_puts_an_elite_in_the_ship_for_a_landing():
    units = {"United Kingdom": "uk-europe: 9 infantry, 1 elite infantry", "A-19": "uk-europe: 1 transport"}
    match = start("uk-europe", units, purse=0)
    play_turn(match, "uk-europe")
    assert any(at(match, area, "uk-europe") for area in ("Holland/Belgium", "Western Germany"))


def test_it_repairs_finishes_and_fills_its_factory():
    match = start(
        units={"Germany": "germany: 1 major factory, 5 infantry"},
        damage={"Germany": {"major factory": 6}},
        purse=40,
    )
    play_turn(match, "germany")
    built = at(match, "Germany", "germany")
    assert (
        built["elite infantry"] == built["strategic bomber"] == 1
        and not board(match)["areas"]["Germany"]["damage"]
    )


def test_it_flies_its_special_missions():
    units = {
        "Belarus": "ussr: 1 strategic bomber",
        "Novgorod": "germany: 1 major factory",
        "P-6": "usa: 1 battleship",
    }
    match, verbs = start(MISSIONS, units, owners={"Novgorod": "germany"}), []
    with loaded():
        while board(match)["round"] == 5:
            text = match.advise(seat := match.waiting()[0])
            verbs.append(text.split()[0])
            match.order(seat, text)
    assert {"raid", "partisans", "kamikaze"} <= set(verbs)


def test_it_names_no_land_for_a_unit_that_a_pack_sends_through_the_queue(tmp_path):
    (pack := tmp_path / "pack.yaml").write_text("game: deluxe\nunits: {infantry: {queued: yes, cost: 1}}")
    match = Match.new("deluxe", pack, seed=1)
    match.adjust("money.germany", 1)
    play_turn(match, "germany")
    assert "germany" not in match.waiting()
