"""Questions and briefings, through `Match.ask`."""

from whitecell import Match


def at_war():
    match = Match.new("ww3", seed=1)
    match.adjust("tension", 100)
    return match


def test_show_tells_only_the_holder_where_a_card_is():
    match = at_war()
    card = match.view("nato")["board"]["hand"][0]
    assert "You hold it" in match.ask("nato", f"show {card}")
    assert "has not been played" in match.ask("pact", f"show {card}") == match.ask(None, f"show {card}")
    assert "NATO 10, Pact 25" in match.ask(None, "show ground") and "Pact adds 4" in match.ask(
        None, "show ground"
    )


def test_threats_name_each_way_to_lose_a_token():
    match = at_war()
    answer = match.ask("nato", "threats ground")
    assert all(
        words in answer
        for words in ("takes 1 if it is lost", "air rout", "nuke", "starts that contest at +4")
    )
    assert "takes 2 if it is lost, or 3" in match.ask("pact", "threats ground")
    match.adjust("tokens.nato.superpower", 5)
    assert "air rout" not in match.ask("nato", "threats superpower")


def test_values_say_how_near_each_side_is():
    answer = at_war().ask(None, "values")
    assert "shift 16 more" in answer and "NATO's last 10 Europe" in answer


def test_a_briefing_and_a_why_follow_a_contest():
    match = at_war()
    for seat in ("nato", "pact") * 2:
        match.order(seat, "pass")
    assert "The enemy: naval 10 → 9" in match.ask("nato", "briefing")
    assert "double strength (WW3-12) 4" in match.ask(None, "why")
