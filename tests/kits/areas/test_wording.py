"""Orders as players write them on forums."""

from pathlib import Path

import pytest
import yaml

from tests.games.deluxe.positions import at, start
from tests.rigging import refusal
from whitecell import Match, OrderError
from whitecell.engine.matches.record import encode
from whitecell.engine.orders.parser import split_lines

LINES = yaml.safe_load(Path(__file__).with_name("forum_lines.yaml").read_text())
UNITS = {
    "Holland/Belgium": "germany: 6 infantry, 2 artillery, 2 tank",
    "Western Germany": "germany: 2 mechanized infantry, 3 infantry",
    "Germany": "germany: 2 tank, 1 fighter, 1 industrial complex",
    "A-14": "germany: 1 submarine",
    "France": "france: 2 infantry",
}


@pytest.fixture(scope="module")
def saved():
    return start(units=UNITS).dumps()


def position_after(saved, text):
    match = Match.loads(saved)
    match.order("germany", text)
    return encode(match._umpire.position.state)


def test_forum_lines_do_what_the_plain_orders_do(saved):
    plain = {meaning: position_after(saved, meaning) for meaning in set(LINES.values())}
    wrong = {}
    for text, meaning in LINES.items():
        try:
            if position_after(saved, text) != plain[meaning]:
                wrong[text] = "another order"
        except OrderError as error:
            wrong[text] = error.reason
    assert not wrong


def test_a_draft_keeps_one_line_for_each_order_however_often_it_is_split():
    for text, meaning in LINES.items():
        lines = [line for _, line in split_lines(text)]
        assert len(lines) == len(meaning.splitlines())
        assert [line for _, line in split_lines("\n".join(lines))] == lines


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Japan buys 3 inf", "no order “Japan”"),
        ("attack France with 3 inf", "from Holland/Belgium"),
        ("buy 3x t", "could be"),
        ("3 inf from Holland to France, to Western Germany", ""),
        ("attack France with:", ""),
        ("buy 1 inf\nattack France with 1 inf from Holland, 9 inf from Western Germany", "Line 2"),
    ],
)
def test_nothing_is_guessed(saved, text, told):
    assert told in str(refusal(Match.loads(saved), "germany", text))


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("move 3 inf from Holand to France", "move 3 infantry from Holland/Belgium to France"),
        ("moev 3 inf from Holland to France", "move 3 infantry from Holland/Belgium to France"),
        ("move 3 inf from Holland to Moscow", None),
        ("good luck all", None),
        ("retreat", None),
    ],
)
def test_try_offers_only_what_is_near(saved, text, offered):
    assert refusal(Match.loads(saved), "germany", text).nearest == offered


@pytest.mark.parametrize(
    "text", ["place all in Germany", "Place in Germany:\n- 3 inf", "Mobilize 3inf at Germany"]
)
def test_placing(saved, text):
    match = Match.loads(saved)
    match.order("germany", f"buy 3 inf; done; done; done\n{text}")
    assert at(match, "Germany", "germany")["infantry"] == 3


@pytest.mark.parametrize("game", ["ww3", "waw85", "east-west", "nato-warsaw", "deluxe"])
@pytest.mark.parametrize("dress", ["1. {}", "> - **{}**", "/order text: {}", "Orders:\n• “{}”"])
def test_a_list_is_read_in_every_game(game, dress):
    plain, dressed = (Match.new(game, scenario="tutorial", seed=1) for _ in range(2))
    seat = plain.waiting()[0]
    order = split_lines(plain.advise(seat))[0][1]
    plain.order(seat, order)
    dressed.order(seat, dress.format(order))
    assert dressed.view(seat)["board"] == plain.view(seat)["board"]
