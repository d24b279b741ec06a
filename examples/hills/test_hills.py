import pytest

from tests.rigging import rolling
from whitecell import Match, OrderError


def fight(match, blue, red, dice):
    with rolling(*dice):
        match.order("blue", f"send {blue}")
        match.order("red", f"send {red}")


@pytest.mark.rule("H-1")
def test_companies_that_were_sent_do_not_come_back():
    fight(match := Match.new("hills"), 8, 0, (1, 1))
    with pytest.raises(OrderError):
        match.order("blue", "send 3")


@pytest.mark.rule("H-2")
def test_the_die_is_added():
    fight(match := Match.new("hills"), 4, 1, (1, 6))
    assert match.view(None)["board"]["taken"] == ["red"]


def test_a_lead_of_one_also_wins_on_equal_dice():
    assert "21 times in 36" in Match.new("hills").ask(None, "chance 1")


@pytest.mark.rule("H-3")
def test_more_hills_win():
    match = Match.new("hills")
    for blue, red in ((0, 9), (5, 0), (5, 1)):
        fight(match, blue, red, (3, 3))
    assert match.result.winners == ("blue",)
