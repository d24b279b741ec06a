"""The `hard` player. It drafts its moves in several styles, and plays each out to the enemy's reply."""

from random import Random
from typing import Any

from whitecell.engine.search import Search, Trial
from whitecell.games.east_west.computer.doctrine import HARD, NORMAL, Doctrine
from whitecell.games.east_west.computer.march import Plan
from whitecell.games.east_west.computer.player import advise, scratch
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.sheets import ENEMY, Side
from whitecell.games.east_west.stages import Operations
from whitecell.games.east_west.state import GamePlay, GameSight, Scene
from whitecell.games.east_west.victory import final_points, is_prize, points

STYLES = (
    HARD,
    NORMAL,
    HARD._replace(harvest_turns=99),
    HARD._replace(harvest_turns=-1, upper_hand=99),
    HARD._replace(caution=20, least_odds=2, safe_odds=2),
)
SPANS = {
    "town_attack": (0, 8),
    "town_move": (0, 6),
    "caution": (-2, 20),
    "safe_odds": (1.5, 8),
    "least_odds": (0.8, 3),
    "enough_odds": (3, 8),
    "hopeless_odds": (3, 8),
    "self_regard": (0.5, 2.5),
    "thrift": (0, 1.2),
    "cohesion": (0, 5),
    "claimed": (0, 9),
    "rally": (0, 0.8),
    "upper_hand": (0.5, 4),
}
"""Where there is time for more styles, each of these is drawn from its span."""
UNIT_TRIALS = 2400
"""A trial takes time in proportion to the units on the map, so this is shared among them."""
FEWEST_UNITS = 16
TRIALS_A_STYLE = 6
POINT = (0.95, 0.8, 0.6, 0.5)
STRENGTH = (0.12, 0.22, 0.31, 0.37)
"""What a political point and a combat point add to the final margin, by the turns left. Fitted to games."""
UNSETTLED = 0.8
"""The share of a town's point that standing in it is worth."""


def deliberate(sight: GameSight, search: Search) -> str:
    step = sight.step
    if not (isinstance(step, Operations) and step.moving):
        return advise(sight, _doctrine(sight))
    field = Field(sight)
    trials = UNIT_TRIALS // max(FEWEST_UNITS, sum(1 for side in ENEMY for _ in field.on_map(side)))
    styles = [*STYLES, *map(_drawn_style, range(trials // TRIALS_A_STYLE - len(STYLES)))]
    plans = {advise(sight, style): style for style in styles if style is HARD or not search.out_of_time}
    best = search.best(plans, lambda trial: _worth(trial, step.side), trials)
    if any(field.units[name].moved for name in field.on_map(step.side, step.moving)):
        return best
    # The other units get a search of their own, once these have moved.
    first = Plan(Field(scratch(sight)), plans[best], step.side, step.moving[0]).spearhead()
    return "\n".join(first) if first and best.startswith(first[0]) else best


def _drawn_style(number: int) -> Doctrine:
    rng = Random(number)
    drawn: dict[str, Any] = {name: rng.uniform(*span) for name, span in SPANS.items()}
    return HARD._replace(**drawn, harvest_turns=rng.randint(-1, 4))


def _worth(trial: Trial, side: Side) -> float:
    def player(sight: GameSight) -> str:
        return advise(sight, _doctrine(sight) if sight.seat == side else NORMAL)

    def enemy_plays(play: GamePlay) -> bool:
        return any(isinstance(step, Operations) and step.side != side for step in play.position.stack)

    trial.play_on(enemy_plays, player)
    field = Field(trial.play_on(lambda play: not enemy_plays(play), player))
    if trial.play.over:
        return sum(scores[side] - scores[ENEMY[side]] for scores in final_points(field).values())
    stage = _stage(trial.play)
    return _standing(field, side, stage) - _standing(field, ENEMY[side], stage)


def _stage(scene: Scene) -> int:
    return min(scene.data.turns - scene.state.turn, len(POINT) - 1)


def _doctrine(sight: GameSight) -> Doctrine:
    """Towns matter little while the armies are undecided."""
    point = POINT[_stage(sight)] / STRENGTH[_stage(sight)]
    return HARD._replace(point=point, town_attack=point)


def _standing(field: Field, side: Side, stage: int) -> float:
    taking = [hex_ for hex_ in field.manned(side) if is_prize(field, side, hex_)]
    scored = sum(points(field, side, map_) for map_ in field.data.theatres)
    promised = UNSETTLED * sum(1 + (hex_ in field.state.markers) for hex_ in taking)
    return POINT[stage] * (scored + promised) + STRENGTH[stage] * sum(map(field.strength, field.on_map(side)))
