"""Positions for the tests: a plain 30 by 30 map with whatever a rule needs on it, or a real map mid-turn.

Columns 1 to 10 are West Germany and the rest East Germany. Hexes 0505, 0506, 0507 run south in a line;
0505 also touches 0404, 0405, 0604 and 0605.
"""

from msgspec.structs import replace

from tests.rigging import editing
from whitecell import Match
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.orders.forms import forms
from whitecell.engine.orders.parser import resolve
from whitecell.engine.packs.rulesets import Ruleset, build_ruleset
from whitecell.engine.registry import find_game
from whitecell.engine.rules.dice import Key
from whitecell.games.east_west.data import Column, Counter, Hits, Options
from whitecell.games.east_west.maps.sheets import ENEMY, TERRAINS, Sheet, Theatre, Town
from whitecell.games.east_west.state import Code
from whitecell.games.east_west.strikes.air import AirBattle, FlyMissions
from whitecell.games.east_west.strikes.missiles import AimMissiles, MissilesLand
from whitecell.games.east_west.turn import sequence as turn_sequence
from whitecell.games.east_west.turn.stages import Operations

SIZE = 30
NATIONS = {"WG": "West Germany", "EG": "East Germany"}
CODES = {"west": {"attack": "123", "defence": "456"}, "east": {"attack": "472", "defence": "789"}}
RESULTS = ("AE", "A2/3R", "A1", "D1", "D2", "D2/3R")
"""The sandbox's combat table, unless a test gives its own: the die picks the result at any odds."""
AE, A_ROUT, A1, D1, D2, D_ROUT = range(1, 7)
TOTALS = {"favourable": (7, 8, 9), "even": (7, 8), "unfavourable": (7,)}
"""Strikes hit on these. Armour also takes 3, infantry 4, the better band 5 and NBC 6; an NBC 12 clears."""


def sandbox(units, phase="move", first="west", ground=None, towns=None, results=RESULTS, **more):
    """`units` reads `A USA armour 8 0505, B USSR mech 6 Russia`: a hex, or a reserve's origin."""
    game = find_game("east-west")
    base = build_ruleset(game, "tutorial").data
    theatre = Theatre(
        "Sandbox", 8, 12, {"west": ("West Germany",), "east": ("East Germany",)}, ("west",), first
    )
    data = replace(
        base,
        turns=10,
        hints={},
        sheets={"box": _sheet(ground or {}, towns or {}, more.pop("rivers", ""), more.pop("straits", ""))},
        theatres={"box": replace(theatre, entries=more.pop("entries", {}))},
        routes=more.pop("routes", {}),
        units=dict(map(_counter, units.split(","))),
        combat=replace(
            base.combat,
            columns=tuple(
                Column(each.attack, each.defence, results or each.results) for each in base.combat.columns
            ),
        ),
        strikes=replace(
            base.strikes, missile=_table(), air=_table(), nbc_clears=dict.fromkeys(TOTALS, (12,))
        ),
        options=Options(ready_setup=True, **more),
    )
    match = Match(Umpire.start(Ruleset(game, "sandbox", data), Key.new(0, 1))[0])
    return jump(match, phase, first)


def real(scenario, phase="move", first="west", **options):
    return jump(Match.new("east-west", scenario, {"ready_setup": True, **options}, seed=1), phase, first)


def jump(match, phase, first="west", only=None):
    """Skip to a phase of the current turn, with the known `CODES` and `first` going first everywhere.

    `only` is the one map that is being played."""
    with editing(match) as position:
        state, maps = position.state, list(position.state.penalties)
        for side, codes in CODES.items():
            state.codes[side] = {kind: Code(digits) for kind, digits in codes.items()}
        state.initiative, state.allocating = dict.fromkeys(maps, first), []
        sides, maps = (first, ENEMY[first]), [only] if only else maps
        steps = {
            "missiles": [*(AimMissiles(side, maps) for side in sides), MissilesLand()],
            "air": [*(FlyMissions(side, maps) for side in sides), AirBattle()],
            "move": [*(Operations(side, maps, {}) for side in sides), turn_sequence.EndTurn()],
        }
        later = list(steps)[list(steps).index(phase) :]
        position.stack[:] = reversed([step for name in later for step in steps[name]])
    return match


def skip_to(match, kind, seat=None, turn=None):
    """Everybody passes until the seat is asked this kind of question."""
    while not match.result:
        for waited in match.waiting():
            view = match.view(waited)
            if (
                view["prompt"]["kind"] == kind
                and seat in (None, waited)
                and turn in (None, view["board"]["turn"])
            ):
                return match
        waited = match.waiting()[0]
        needed = match.view(waited)["prompt"]["kind"] == "code" or waited in _unallocated(match)
        match.order(waited, match.advise(waited) if needed else "done")
    assert kind is None, f"the game ended before a {kind} prompt"
    return match


def board(match, seat=None):
    return match.view(seat)["board"]


def unit(match, name):
    return board(match)["units"][name]


def hex_of(match, name):
    return unit(match, name)["hex"]


def condition(match, name):
    found = unit(match, name)
    return "lost" if found["status"] == "lost" else "reduced" if found["reduced"] else "full"


def prompt(match, seat):
    return match.view(seat)["prompt"]["text"]


def offered(match, seat, label, *choices):
    umpire = match._umpire
    (form,) = [each for each in forms(umpire.game.orders, umpire.view(seat)) if each.order.label == label]
    for choice in choices:
        form = form.choose(choice.split(", "))
    return {option.value: option for option in form.picker.options}


def preview(match, seat, text):
    """What a player is shown before confirming an order."""
    umpire = match._umpire
    return resolve(umpire.game.orders, umpire.view(seat), text).preview(umpire.view(seat))


def _unallocated(match):
    state = match._umpire.position.state
    return set(state.allocating) - set(state.control)


def _counter(text):
    name, nation, kind, strength, place = text.split()
    where = {"at": place} if place.isdigit() else {"origin": place}
    return name, Counter(NATIONS.get(nation, nation), kind.replace("_", " "), int(strength), **where)


def _sheet(ground, towns, rivers, straits):
    letters = {kind: letter for letter, kind in TERRAINS.items()}
    painted = {hex_: letters[kind] for kind, hexes in ground.items() for hex_ in hexes.split()}
    span = range(1, SIZE + 1)
    return Sheet(
        (1, 1),
        tuple("".join(painted.get(f"{column:02}{row:02}", ".") for column in span) for row in span),
        ("W" * 10 + "E" * (SIZE - 10),) * SIZE,
        {"W": "West Germany", "E": "East Germany"},
        {name: Town(text[:4], "city", text.endswith("port")) for name, text in towns.items()},
        tuple(rivers.split()),
        tuple(straits.split()),
    )


def _table():
    def row(line, band, target):
        hits = (
            TOTALS[line] + {"base": (), "armour": (3,), "infantry": (4,)}[target] + (5,) * (band == "better")
        )
        return Hits(hits, (*hits, 6))

    return {
        line: {
            band: {target: row(line, band, target) for target in ("base", "armour", "infantry")}
            for band in ("better", "worse")
        }
        for line in TOTALS
    }
