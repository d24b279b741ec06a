"""Questions, previews and briefings, through `Match.ask`."""

from random import Random

import pytest

from tests.games.east_west.positions import D1, D_ROUT, real, sandbox, skip_to
from tests.rigging import log_text, rolling
from whitecell import Match, OrderError

FRONT = (
    "A USA armour 8 0505, R USA mech 6 America, "
    "B USSR mech 4 0506, C USSR armour 8 0510, D USSR armour 8 0520"
)


def test_show_gives_the_ground_each_unit_and_the_neighbours_to_anybody():
    match = sandbox(FRONT, ground={"woods": "0505"}, rivers="0505-0506", towns={"Alt": "0504"})
    for seat in ("west", "east", None):
        shown = match.ask(seat, "show A")
        assert "0505: woods, West Germany" in shown and "USA armour 8-6, 4 when reduced" in shown
        assert "Alt (0504)" in shown and "0506 over a river, B" in shown
    assert "No unit is there" in match.ask(None, "show Alt") and "a point to the East" in match.ask(
        None, "look alt"
    )
    assert "waits in America" in match.ask("east", "show R")


def test_threats_count_what_can_come_up_and_give_the_odds_that_the_attack_then_has():
    match = sandbox(FRONT, first="east")
    answer = match.ask("west", "threats A")
    assert "with C and B" in answer and "12 to 8" in answer
    match.order("east", "move C to 0506")
    with rolling(D1):
        match.order("east", "attack A")
    assert "12 to 8" in log_text(match)
    assert "can enter it with D" in match.ask("west", "threats 0523")


def test_values_give_points_and_strength():
    answer = sandbox(FRONT).ask(None, "values")
    assert "1 unit in the field, of strength 8" in answer and "3 units in the field, of strength 20" in answer
    assert "West has strength 6 still to come" in answer


def test_a_preview_plays_nothing_and_stops_at_the_first_roll():
    match = sandbox(FRONT)
    before = match.dumps()
    answer = match.ask("west", "preview attack B\nadvance A")
    assert "Odds 2:1" in answer and "cannot be checked" in answer and match.dumps() == before
    assert match.order("west", "Preview: attack B") in answer
    with pytest.raises(OrderError, match="Line 2: A has made its move"):
        match.ask("west", "preview move A to 0504; move A to 0503")
    with pytest.raises(OrderError, match="spectator"):
        match.ask(None, "preview done")


def test_out_of_turn_a_preview_supposes_the_seats_next_turn():
    match = sandbox(FRONT)
    assert "Supposing" in match.ask("east", "preview move C to 0507")
    match.order("west", "move A to 0503\ndone")
    assert "0503 → 0502" in match.ask("west", "preview move A to 0502")


def test_a_briefing_covers_the_time_since_the_seats_last_turn_and_outlives_saving_and_a_redeal():
    match = sandbox(FRONT)
    match.order("west", "done")
    match.order("west", "standing retreats ask")
    match.order("east", "move C to 0506")
    with rolling(D_ROUT):
        match.order("east", "attack A")
    match.order("west", "standing retreats auto")
    briefing = match.ask("west", "briefing")
    assert "You lost: a step of A" in briefing and "Driven back: A" in briefing
    for twin in (Match.loads(match.dumps()), match.redeal("west", Random(0))):
        assert twin.ask("west", "briefing") == briefing
    skip_to(match, "move", "west", turn=2)
    assert "You lost" not in match.ask("west", "briefing")


def test_a_redeal_keeps_no_old_position_with_the_enemys_secrets():
    match = Match.new("east-west", "tutorial", seed=1)
    match.order("east", "code attack 918\ncode defence 827")
    match.order("west", "code random")
    skip_to(match, "move", "west")
    marks = match.redeal("west", Random(0))._last_turns
    assert not any(b"\xa3918" in mark.position for mark in (*marks.ended.values(), marks.moved) if mark)


def test_why_gives_each_number_its_rule_and_the_chance():
    match = sandbox(FRONT, rivers="0505-0506")
    with rolling(D1):
        match.order("west", "attack B")
    why = match.ask(None, "why")
    assert "river (EW-43) 2" in why and "1:1" in why and "It was a 4. D1 had a chance of 17%" in why


@pytest.mark.rule("EW-46")
@pytest.mark.rule("EW-48")
def test_the_end_lists_how_each_point_was_scored():
    match = sandbox("A USA armour 8 1505, B USSR mech 4 2828", towns={"Held": "1505", "Near": "1507"})
    match.adjust("turn", 10)
    skip_to(match, None)
    assert "West's points: 1 occupied (Held); 0.5 for towns that only it could reach (Near)." in log_text(
        match
    )


def test_a_town_that_shares_its_maps_name_gets_a_close_up():
    match = real("tutorial")
    assert match.picture(None, "Fulda") == match.picture(None, "1418") != match.picture(None, "Fulda Gap")
    with pytest.raises(OrderError, match="no place"):
        match.picture(None, "Atlantis")
