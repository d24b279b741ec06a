"""Positions and dice for the rule tests."""

from contextlib import contextmanager
from itertools import product
from unittest import mock

from tests.games.nato_warsaw.positions import at, board, buttons, money, owner, preview
from tests.rigging import editing
from whitecell import Match
from whitecell.engine.rules.dice import Dice, Roll
from whitecell.games.deluxe.turn.rounds import Block, RoundOfBlocks, SpecialMissions
from whitecell.games.deluxe.world import WorldWar
from whitecell.kits.areas.data import read_forces
from whitecell.kits.areas.state import war_key

__all__ = ["at", "board", "buttons", "money", "owner", "preview"]

AXIS = ("germany", "japan", "italy")
ALLIES = ("ussr", "usa", "uk-europe", "uk-pacific", "china", "canada", "anzac", "france")
MISSIONS = "special missions"


def start(
    turn="germany", units=None, *, round=5, peace=False, owners=None, purse=100, damage=None, options=None
):
    """The start of a power's block, or of the missions, with only these units.

    `units` is like `{"Poland": "germany: 2 infantry; italy: 1 tank"}`, and `damage` like
    `{"Poland": {"tank": 1}}`. Unless there is `peace`, every power is at war with the whole other side.
    """
    match = Match.new("deluxe", options=options, seed=1)
    data = match._umpire.ruleset.data
    with editing(match) as position:
        state = position.state
        state.units, state.round, state.beside = {area: [] for area in state.units}, round, None
        state.owners.update(owners or {})
        state.wars = state.wars if peace else [war_key(*pair) for pair in product(AXIS, ALLIES)]
        for nation in state.nations.values():
            nation.money = purse
        world = WorldWar(data, state)
        for area, text in (units or {}).items():
            for power, forces in (part.split(":") for part in text.split(";")):
                world.add(area, power.strip(), read_forces(forces))
        for area, harm in (damage or {}).items():
            for kind, points in harm.items():
                world.find(area, kind).damage = points
        first = next((place for place, block in enumerate(data.blocks) if turn in block), len(data.blocks))
        position.stack[:] = [RoundOfBlocks(), SpecialMissions(), *map(Block, reversed(data.blocks[first:]))]
    match.adjust("round", round)
    return match


@contextmanager
def loaded(rest=6, **faces):
    """Every die shows `rest`, except those for the named purposes: a face, or a list of the first."""
    named = {name.replace("_", " "): face for name, face in faces.items()}

    def roll(dice, seat, purpose, sides=6):
        face, used = named.get(purpose, rest), sum(each.purpose == purpose for each in dice.rolls)
        face = face if isinstance(face, int) else [*face[used:], rest][0]
        # A battle in which nobody is asked must end some time.
        dice.rolls.append(Roll(sides, face if len(dice.rolls) < 60 else 1, seat, purpose))
        return dice.rolls[-1].value

    with mock.patch.object(Dice, "roll", roll):
        yield


def said(match, seat, text):
    """Give an order, and return all that it adds to the log."""
    before = match._umpire.record.log
    match.order(seat, text)
    return "\n".join(line.text for line in match._umpire.record.log if not any(line is old for old in before))


def phase(match, seat):
    return board(match, seat)["phase"]


def damage(match, area):
    return board(match)["areas"][area]["damage"]


def run_until(match, reached):
    """`done` from everybody."""
    for _ in range(200):
        if match.result or reached():
            return
        match.order(match.waiting()[0], "done")
    raise AssertionError("it never came")


def to_phase(match, seat, name):
    """A power that is the last of its block to finish has no phase afterwards."""
    while board(match)["turns"].get(seat, name) != name:
        match.order(seat, "done")


def next_turn(match, power):
    now = board(match)["round"]
    run_until(match, lambda: board(match)["round"] > now and power in board(match)["turns"])


def first_round(
    attack, defence, *, area="Belarus", origin="Eastern Poland", dice=None, match=None, **position
):
    """Germany attacks the USSR, and one round is fought. Returns the match and the report."""
    units = {origin: f"germany: {attack}", area: f"ussr: {defence}"}
    match = match or start(units=units, owners={"Eastern Poland": "germany"}, **position)
    with loaded(**(dice or {})):
        return match, said(match, "germany", f"move {attack} from {origin} to {area}\nfight {area}")


def sea_round(attack, defence, **rest):
    return first_round(attack, defence, area="B-3", origin="B-2", **rest)
