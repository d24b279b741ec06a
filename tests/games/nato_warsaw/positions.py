"""Positions for the rule tests."""

from tests.rigging import editing
from whitecell import Match
from whitecell.engine.orders.forms import forms
from whitecell.engine.orders.parser import resolve
from whitecell.games.nato_warsaw.turn import NewRound, Turn
from whitecell.games.nato_warsaw.world import ColdWar
from whitecell.kits.areas.data import read_forces

POWERS = ("warsaw", "nato", "china", "usa")
COLD_WAR = ("nato and warsaw", "usa and warsaw")


def start(
    turn="warsaw", units=None, *, round=2, wars=COLD_WAR, owners=None, money=100, knows=(), options=None
):
    """The start of a turn, with only these units: `{"Poland": "warsaw: 2 infantry; nato: 1 tank"}`."""
    match = Match.new("nato-warsaw", options=options, seed=1)
    with editing(match) as position:
        state = position.state
        state.units = {area: [] for area in state.units}
        state.round, state.wars, state.nato_roused = round, list(wars), int("nato and warsaw" in wars)
        state.owners.update(owners or {})
        state.nations[turn].technologies = list(knows)
        world = ColdWar(match._umpire.ruleset.data, state)
        for area, text in (units or {}).items():
            for power, forces in (part.split(":") for part in text.split(";")):
                world.add(area, power.strip(), read_forces(forces))
        position.stack[:] = [NewRound(), *map(Turn, reversed(POWERS[POWERS.index(turn) :]))]
    match.adjust(f"money.{turn}", money)
    return match


def board(match, seat=None):
    return match.view(seat)["board"]


def at(match, area, power=None, seat=None):
    units = board(match, seat)["areas"][area]["units"]
    return units.get(power, {}) if power else units


def owner(match, area):
    return board(match)["areas"][area]["owner"]


def money(match, power):
    return board(match)["money"][power]


def skip_to(match, power, phase="buy"):
    """`done` from everybody, until that phase of the power's turn next comes."""
    while True:
        match.order(match.waiting()[0], "done")
        if match.result or (board(match)["turn"], board(match)["phase"]) == (power, phase):
            return


def buttons(match, seat):
    return [form.order.label for form in forms(match._umpire.game.orders, match._umpire.view(seat))]


def preview(match, seat, text):
    view = match._umpire.view(seat)
    return resolve(match._umpire.game.orders, view, text).preview(view)


def menu(match, seat, label, *taps):
    """The options after these taps, each with its note. None finishes a list."""
    form = next(
        each
        for each in forms(match._umpire.game.orders, match._umpire.view(seat))
        if each.order.label == label
    )
    for tap in taps:
        form = (
            form.finish_slot()
            if tap is None
            else form.open_extra(tap[1:])
            if tap[0] == "+"
            else form.choose([tap])
        )
    return {option.value: option.note for option in form.picker.options}


def prompt(match, seat):
    return match.view(seat)["prompt"]["text"]
