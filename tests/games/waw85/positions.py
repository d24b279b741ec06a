"""Small positions written as scenario files. `red` is the Pact's formation, and has the first impulse."""

from contextlib import contextmanager
from unittest import mock

import yaml

from tests.rigging import editing
from whitecell import Match
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.orders.parser import resolve
from whitecell.engine.packs.rulesets import build_ruleset, read_pack
from whitecell.engine.rules.dice import Dice, Key

TANK = {"class": "heavy", "armor": [3, 5], "mp": 6, "ap": [8, 4, 4], "assault": [2, 4]}
FOOT = {"class": "troops", "mp": 3, "he": [4, 2, 5], "assault": [2, 4]}
CARRIER = {
    "class": "light",
    "armor": [1, 6],
    "mp": 6,
    "he": [3, 2, 5],
    "assault": [1, 5],
    "abilities": ["transport"],
}
TRUCK = {"class": "soft", "mp": 6}
GUN = {"class": "light", "mp": 5, "he": [10, 3, 4], "abilities": ["indirect"]}
CHOPPER = {"class": "light", "armor": [1, 6], "he": [4, 3, 5], "abilities": ["helicopter", "transport"]}
PASS, FAIL = (1, 1), (6, 6)
"""Two dice for a check."""


def red(values, hex_=None, **more):
    return {"formation": "red", **values, **({"hex": hex_} if hex_ else {}), **more}


def blue(values, hex_=None, **more):
    return red(values, hex_, **{"formation": "blue", **more})


def battle(units, terrain=None, levels=None, map_=None, pact=None, nato=None, formations=None, **keys):
    """Both formations have morale 12, so no check is rolled unless a test lowers it."""
    scenario = {
        "game": "waw85",
        "turns": 9,
        "initiative": ["red"],
        "map": {"cols": 14, "rows": 20, "terrain": terrain or {}, "levels": levels or {}, **(map_ or {})},
        "formations": {
            "red": {"side": "pact", "morale": 12, **(pact or {})},
            "blue": {"side": "nato", "morale": 12, **(nato or {})},
            **(formations or {}),
        },
        "units": units,
        **keys,
    }
    pack = read_pack(yaml.dump(scenario, Dumper=_Plain, sort_keys=False).encode(), "sandbox.yaml")
    return Match(Umpire.start(build_ruleset(pack.game, pack=pack), Key.new(0, 1))[0])


class _Plain(yaml.CSafeDumper if hasattr(yaml, "CSafeDumper") else yaml.SafeDumper):
    def ignore_aliases(self, data):
        return True


def holding(match):
    for seat in match.seats:
        match.order(seat, "standing all opfire hold")
    return match


def board(match, seat=None):
    return match.view(seat)["board"]


def where(match, unit):
    return board(match)["units"][unit]["hex"]


def status(match, unit):
    return set(board(match)["units"][unit]["status"])


def hq(match, formation):
    return board(match)["formations"][formation]["hq"]


def kind_of_prompt(match, seat):
    return match.view(seat)["prompt"]["kind"]


def ask(match, question, seat="pact"):
    """What the answer is made from."""
    return resolve(match._umpire.game.orders, match._umpire.view(seat), question).action


def menu(match, verb, seat="pact", **args):
    """The values that an open order offers for its first slot that is not given."""
    view = match._umpire.view(seat)
    order = next(each for each in match._umpire.game.orders if each.verb == verb and each.is_open(view))
    slot = next(each for each in order.slots if each.name not in args)
    blanks = {each.name: each.blank() for each in order.slots if each.extra and each is not slot}
    return [option.value for option in slot.options(view, {**blanks, **args})]


def preview(match, text, seat="pact"):
    view = match._umpire.view(seat)
    return resolve(match._umpire.game.orders, view, text).preview(view)


def shot(match, order, seat="pact"):
    """Dice, hit number, save dice and save number."""
    aimed = ask(match, f"preview {order}", seat).plan.shot
    return aimed.dice, aimed.hit, aimed.save_dice, aimed.save


def sees(match, one, other):
    return match.ask("pact", f"los {one} {other}").endswith(": clear.")


@contextmanager
def state_of(match):
    with editing(match) as position:
        yield position.state


@contextmanager
def drawing(*cards):
    """The next cards begin with these words. Each must be in the deck, and all must be drawn."""
    left = list(cards)

    def draw(dice, pile, seat, purpose):
        assert left, f"an unexpected card was drawn from {pile}"
        card = next((card for card in pile if card.startswith(left[0])), None)
        assert card, f"{left[0]} is not in {pile}"
        left.pop(0)
        pile.remove(card)
        return card

    with mock.patch.object(Dice, "draw", draw):
        yield
    assert not left, f"{left} were never drawn"


def then(match, *cards):
    """End the impulse, and draw these cards."""
    with drawing(*cards):
        match.order(match.waiting()[0], "end")


def next_turn(match):
    """From the initiative impulse to red's impulse in turn 2, with nobody acting in between."""
    then(match, "End", "End", "red")
