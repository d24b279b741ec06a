"""The `hard` player. It drafts its moves in several styles, and plays each out to the enemy's reply."""

from whitecell.engine.search import Search, Trial
from whitecell.games.east_west.computer.doctrine import HARD, NORMAL
from whitecell.games.east_west.computer.player import advise
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.sheets import ENEMY, Side
from whitecell.games.east_west.stages import Operations
from whitecell.games.east_west.state import GamePlay, GameSight
from whitecell.games.east_west.victory import final_points, is_prize, points

STYLES = (
    HARD,
    HARD._replace(harvest_turns=99),
    HARD._replace(harvest_turns=-1, upper_hand=99),
    HARD._replace(caution=20, least_odds=2, safe_odds=2),
)
TRIALS = 16
STRENGTH = 0.035
"""Political points that a combat point is worth for each turn that is left."""
UNSETTLED = 0.8
"""The share of a town's point that standing in it is worth."""


def deliberate(sight: GameSight, search: Search) -> str:
    step = sight.step
    if not (isinstance(step, Operations) and step.moving):
        return advise(sight, HARD)
    plans = [advise(sight, style) for style in STYLES if style is HARD or not search.out_of_time]
    return search.best(plans, lambda trial: _worth(trial, step.side), TRIALS)


def _worth(trial: Trial, side: Side) -> float:
    def player(sight: GameSight) -> str:
        return advise(sight, HARD if sight.seat == side else NORMAL)

    def enemy_plays(play: GamePlay) -> bool:
        return any(isinstance(step, Operations) and step.side != side for step in play.position.stack)

    trial.play_on(enemy_plays, player)
    field = Field(trial.play_on(lambda play: not enemy_plays(play), player))
    if trial.play.over:
        return sum(scores[side] - scores[ENEMY[side]] for scores in final_points(field).values())
    return _standing(field, side) - _standing(field, ENEMY[side])


def _standing(field: Field, side: Side) -> float:
    turns_left = field.data.turns - field.state.turn
    taking = [hex_ for hex_ in field.manned(side) if is_prize(field, side, hex_)]
    return (
        sum(points(field, side, map_) for map_ in field.data.theatres)
        + UNSETTLED * sum(1 + (hex_ in field.state.markers) for hex_ in taking)
        + STRENGTH * turns_left * sum(map(field.strength, field.on_map(side)))
    )
