"""The orders that carry out the best deployment found: moves, attacks and advances."""

from collections.abc import Iterator
from itertools import combinations

from whitecell.games.east_west.combat import battle, odds
from whitecell.games.east_west.computer.appraisal import Post, parties
from whitecell.games.east_west.computer.doctrine import Doctrine
from whitecell.games.east_west.computer.march import Plan
from whitecell.games.east_west.computer.tactics import Effort, Tactics
from whitecell.games.east_west.computer.values import chances
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.neutrals import trespasses
from whitecell.games.east_west.maps.sheets import Side
from whitecell.games.east_west.movement.paths import Mover, Surroundings
from whitecell.games.east_west.state import Battle
from whitecell.kits.hexes.grid import Hex

MOST_ADVANCERS_TRIED = 6


def moves(field: Field, side: Side, map_: str, doctrine: Doctrine, effort: Effort) -> list[str]:
    """Begins from the doctrine's march, and makes the moves on the field."""
    marching = field.copy()
    Plan(marching, doctrine, side, map_).make()
    tactics = Tactics(field, side, map_, moving=True)
    _, posts = tactics.improve({name: marching.hex(name) for name in tactics.units}, effort)
    goals = {name: post.hex for name, post in zip(tactics.units, posts, strict=True)}
    return [*_walk(field, side, goals), *Plan(field, doctrine, side, map_).make()]


def _walk(field: Field, side: Side, goals: dict[str, Hex]) -> Iterator[str]:
    """A full hex bars the way, so a move that fills one is put off. A barred unit gets as near as it can."""
    around = Surroundings(field, side)
    waiting = [name for name, goal in goals.items() if goal != field.hex(name)]

    def reach(name: str) -> dict[Hex, int]:
        return Mover(field, name, around).free_reach()

    while waiting:
        waiting.sort(key=lambda name: field.room(goals[name]) <= 1)
        name = next((name for name in waiting if goals[name] in reach(name)), waiting[0])
        waiting.remove(name)
        start = field.hex(name)
        end = min([start, *reach(name)], key=lambda hex_: field.atlas.distance(hex_, goals[name]))
        if end != start:
            field.put(name, end)
            around.restack(start, end)
            yield f"move {name} to {end}"
    for name in goals:
        field.units[name].moved = True


def fight(field: Field, side: Side, map_: str, effort: Effort) -> str | None:
    """The advance that is open, if it gains, or else the best of the attacks that go together."""
    won = field.state.won if field.state.won and field.atlas.map_of[field.state.won.target] == map_ else None
    if not won and not any(
        odds.attackers_of(field, hex_) for hex_ in field.stacks if field.holder(hex_) != side
    ):
        return None
    tactics = Tactics(field, side, map_, moving=False)
    worth, posts = tactics.improve({name: field.hex(name) for name in tactics.units}, effort)
    if won and (going := _advancers(tactics, won, posts, worth)):
        return f"advance {', '.join(going)}"
    gains = [
        (tactics.appraisal.fight(target, party)[0], target, party) for target, party in parties(posts).items()
    ]
    for gain, target, party in sorted(gains, reverse=True):
        if gain <= 0:
            break
        units = [tactics.units[unit] for unit, _ in party]
        # The appraisal leaves out the air support, which may take the attack to a column that cannot win.
        column = odds.column_for(field.data, *battle.full_totals(field, units, target))
        if column and chances(tuple(column.results)).cleared:
            return f"attack {target} with {', '.join(units)}"
    return None


def _advancers(tactics: Tactics, won: Battle, posts: list[Post], staying: float) -> tuple[str, ...]:
    field = tactics.field
    able = [name for name in battle.advancers(field, won) if not trespasses(field, name, won.target)]
    worth: dict[tuple[str, ...], float] = {(): staying}
    for count in range(1, battle.most_advancing(field, won) + 1):
        for going in combinations(able[:MOST_ADVANCERS_TRIED], count):
            if sum(battle.crosses_river(field, won, name) for name in going) <= 1:
                moved = zip(tactics.units, posts, strict=True)
                worth[going] = tactics.appraisal.of(
                    [Post(won.target) if name in going else post for name, post in moved]
                )
    return max(worth, key=worth.__getitem__)
