"""The battles that are played: two printed ones and generated ones. None has `river-town`'s board."""

import dataclasses
import random
from functools import cache
from typing import NamedTuple

import numpy as np
from msgspec import structs

from tools.sand_table.compiled import records
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.packs.rulesets import build_ruleset
from whitecell.engine.registry import find_game
from whitecell.engine.rules.dice import Key
from whitecell.games.waw85.cards.impulse import Impulse
from whitecell.games.waw85.computer.sand_table import layout
from whitecell.games.waw85.computer.sand_table.table import Clock, Formation, Ground, Objective, Piece, Stakes
from whitecell.games.waw85.concepts.counters import ENEMY
from whitecell.games.waw85.concepts.tables import Battery
from whitecell.games.waw85.deployment import SetUp, zone
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire.weapons import equip_fault

NOT_PLAYED = ("Viper", "Krokodil", "Desant", "a10", "su25")
_SIGHTS = {}


@dataclasses.dataclass
class Command:
    """What a formation's card says, beyond what the sand table needs."""

    designated: bool
    initiative: bool
    suppressed: bool = False
    missed: bool = False


class Start(NamedTuple):
    pieces: np.ndarray
    formations: np.ndarray
    commands: np.ndarray
    objectives: tuple[np.ndarray, np.ndarray]
    """As each side knows them. The attacker knows the truth."""
    stakes: np.ndarray
    clock: np.ndarray
    ends: int
    zones: tuple[np.ndarray, np.ndarray]
    ground: Ground

    def fresh(self):
        """With its own copy of all that a game changes."""
        changed = {name: getattr(self, name).copy() for name in ("pieces", "formations", "commands", "clock")}
        return self._replace(objectives=tuple(each.copy() for each in self.objectives), **changed)


def starts(count):
    rng = random.Random(0)
    printed = ["breakthrough"] * (count // 7) + ["tank-meeting"] * (count // 20)
    rulesets = [build_ruleset(find_game("waw85"), name) for name in printed]
    rulesets += [_generated(rng) for _ in range(count - len(printed))]
    return [_start(ruleset, seed, rng) for seed, ruleset in enumerate(rulesets)]


@cache
def _generator(**options):
    return build_ruleset(find_game("waw85"), "generator", options)


def _generated(rng):
    ruleset = _generator(
        maps=rng.choice(["1", "3", "4", "4", "4", "3/4"]),
        battle=rng.choice(["meeting", "offensive", "offensive", "counterattack"]),
        victory=rng.choice(["points", "values", "values", "values", "kills"]),
        objectives=rng.choice([2, 3, 3, 4]),
    )
    generator, size = ruleset.data.generator, ruleset.data.size
    wishes = {
        side: [each for each in listed if each not in NOT_PLAYED]
        for side, listed in generator.shopping.items()
    }
    foot = {
        "nato": ["Grenadier", "Jaeger", "Bravo", "eng", "atg", "inf", "mor"],
        "pact": ["Saale", "Don", "sap", "atg"],
    }
    shopping = {side: rng.sample(listed + foot[side], len(listed)) for side, listed in wishes.items()}
    scale = rng.uniform(0.7, 1.1)
    points = {
        battle: {
            side: int(scale * each * (1 if each == min(purse.values()) else 0.85))
            for side, each in purse.items()
        }
        for battle, purse in size.points.items()
    }
    sizes = {"small": structs.replace(size, points=points)}
    data = structs.replace(ruleset.data, generator=structs.replace(generator, shopping=shopping, sizes=sizes))
    data.__dict__["atlas"] = ruleset.data.atlas
    return dataclasses.replace(ruleset, data=data)


def _start(ruleset, seed, rng):
    umpire = Umpire.start(ruleset, Key.new(0, seed))[0]
    while not isinstance(umpire.position.stack[-1], SetUp | Impulse):
        umpire.order(seat := umpire.waiting()[0], umpire.advise(seat))
    state, data = umpire.position.state, ruleset.data
    state.deck, state.ends_drawn, state.active = [], 0, None
    if data.generated and rng.random() < 0.7:
        for objective in state.objectives.values():
            objective.hexes = objective.hexes[: rng.choice([1, 1, 2])]
    sides = state.attacker, ENEMY[state.attacker]
    if data.generated:
        _fortify(state, data, rng)
    field = Field(umpire.view(sides[0]))
    for name, weapon in state.weapons.items():
        bearers = [each for each in state.units if not equip_fault(field, name, each)]
        weapon.unit = rng.choice(bearers) if bearers else weapon.unit
    attacker, defender = (layout.lay_out(Field(umpire.view(side)), side) for side in sides)
    if data.generated and data.scoring == "values":
        _hold(attacker, defender, rng)
    forces = state.formations
    designated = [
        max(
            (name for name in forces if forces[name].card.nation == card.nation),
            key=lambda name: _cost(field, name),
        )
        for card in state.designated
    ]
    commands = [Command(name in designated, name in data.initiative) for name in forces]
    zones = [zone(field, side) if data.generated or side in data.setup else [] for side in sides]
    return Start(
        records(Piece, attacker.pieces),
        records(Formation, attacker.formations),
        records(Command, commands),
        (records(Objective, attacker.objectives), records(Objective, defender.objectives)),
        records(Stakes, [attacker.stakes]),
        records(Clock, [attacker.clock]),
        2 + data.options.third_end,
        tuple(
            np.array([field.atlas.ordinals[each] for each in hexes if not field.ground(each).water], int)
            for hexes in zones
        ),
        _arrays(attacker.ground, data.sheet.boards),
    )


def _fortify(state, data, rng):
    """The shopping lists buy few strikes, and no improved positions."""
    for side, counts in ((state.attacker, [0, 2, 4, 6]), (ENEMY[state.attacker], [0, 0, 2, 4])):
        state.strikes[side] = {"he": Battery(rng.choice(counts), 4)}
    around = [near for each in state.objectives.values() for near in data.atlas.grid.within(each.hexes[0], 1)]
    state.positions = rng.sample(around, rng.choice([0, 1, 2, 3])) if data.options.battle != "meeting" else []


def _cost(field, formation):
    return sum(field.kind(name).cost for name in field.members(formation))


def _hold(attacker, defender, rng):
    """The generator has no battle that is won by holding so many objectives, as most scenarios are."""
    for objective in (*attacker.objectives, *defender.objectives):
        objective.won, objective.kept = 1, 0
    count = len({each.whole for each in attacker.objectives})
    attacker.stakes.margin = 0.25 - rng.choice([count // 2, (count + 1) // 2, count // 2 + 1])


def _arrays(ground, boards):
    hexes = range(len(ground.levels))
    if boards not in _SIGHTS:
        _SIGHTS[boards] = (
            np.array([list(ground.spans[each]) for each in hexes], np.int8),
            np.array([ground.sight[each] for each in hexes]),
        )
    return Ground(*map(np.array, ground[:-2]), *_SIGHTS[boards])
