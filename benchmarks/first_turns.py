"""The turns that `taps` enters: in each map game's largest scenario, the first of the side that begins."""

from typing import NamedTuple
from unittest.mock import patch

import msgspec

from whitecell import Match
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.orders.parser import split_lines
from whitecell.engine.rules.dice import Key

SEED = 0


class Turn(NamedTuple):
    scenario: str
    seat: str
    names: tuple[str, ...]
    """How the names of the game's turns begin while it lasts."""


TURNS = {
    "deluxe": Turn("full", "germany", ("Round 1 · Germany",)),
    "nato-warsaw": Turn("full", "warsaw", ("Round 1 · Warsaw",)),
    "east-west": Turn("world", "east", ("Turn 1 of 10 · Movement and combat · East",)),
    "waw85": Turn("breakthrough", "pact", ("Initiative", "Turn 1 ")),
}


async def first_turn(club, game):
    """Yields the seat's person and the computer's next lines, for the caller to enter. The rest is typed."""
    turn, begun = TURNS[game], False
    people = {seat: club.add_person(seat) for seat in Match.new(game, turn.scenario).seats}
    with patch.object(Key, "new", lambda first, seed=None, new=Key.new: new(first, SEED)):
        await club.start(*people.values(), game=game, scenario=turn.scenario)
    while True:
        umpire = (match := await club.match())._umpire
        under_way = umpire.game.turn(umpire.view(None)).startswith(turn.names)
        if begun and not under_way:
            return
        begun |= under_way
        seat = turn.seat if turn.seat in match.waiting() else match.waiting()[0]
        text = match.advise(seat)
        if under_way and seat == turn.seat:
            yield people[seat], [line for _, line in split_lines(text)]
        elif "Confirm" in (answer := await people[seat].order(text)).buttons:
            await people[seat].press(answer, "Confirm")


def outcome(umpire, seat, lines):
    """The position after the lines, with the same dice each time. The order of units and arrows is lost."""
    copy = Umpire(umpire.ruleset, umpire.record)
    for line in lines:
        copy.order(seat, line, "taps")
    return _unordered(msgspec.to_builtins(copy.position))


def _unordered(value):
    if isinstance(value, dict):
        return {key: _unordered(each) for key, each in sorted(value.items()) if each != []}
    if not isinstance(value, list | tuple):
        return value
    items = [_unordered(each) for each in value]
    return sorted(items, key=repr) if all(isinstance(each, dict | list) for each in items) else items
