"""W85-2.4 and 17.4: who wins, and by how much."""

import math

from whitecell.engine import names
from whitecell.games.waw85.concepts.counters import ENEMY, SIDES, TITLES, Side
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.state import Play

OBJECTIVE_POINTS = 200
SECOND_CARD = 1.25
LENGTH_LEEWAY = 2


def held(field: Field, side: str) -> list[str]:
    return [name for name, objective in field.state.objectives.items() if objective.holder == side]


def losses(field: Field, side: Side) -> int:
    """A kill counts its cost and a reduction half. A generated battle of kills adds HQs and second cards."""
    state, by_kills = field.state, field.data.generated and field.data.scoring == "kills"
    hurt = [
        (unit.formation, field.kind(name).cost, unit.eliminated)
        for name, unit in field.units.items()
        if unit.side == side and (unit.eliminated or unit.reduced)
    ]
    for name, force in state.formations.items():
        if (
            by_kills
            and force.card.side == side
            and force.hq
            and (force.hq.reduced or force.hq.status == "lost")
        ):
            hurt.append(
                (name, field.data.generator.prices.hq.get(force.card.morale, 0), force.hq.status == "lost")
            )
    total = state.air_losses.get(side, 0)
    for formation, cost, killed in hurt:
        if by_kills and state.formations[formation].card.cards > 1:
            cost = math.ceil(cost * SECOND_CARD)
        total += cost if killed else math.ceil(cost / 2)
    return total


def score(field: Field, side: Side) -> int:
    """Objective values are secret, so another seat's view leaves them out."""
    worth = sum(field.state.secrets[side].values.get(name, 0) for name in held(field, side))
    if field.data.scoring == "points":
        return max(0, OBJECTIVE_POINTS * len(held(field, side)) - losses(field, side))
    if field.data.scoring == "kills":
        return losses(field, ENEMY[side]) + 2 * worth
    return worth if field.data.scoring == "values" else len(held(field, side))


def listed_values(values: dict[str, int]) -> str:
    return ", ".join(f"{name} {worth}" for name, worth in values.items())


def lengths(field: Field) -> range:
    """The turns on which the game may end."""
    leeway = LENGTH_LEEWAY * (field.data.scoring == "length")
    return range(field.data.length - leeway, field.data.length + leeway + 1)


def aim(field: Field) -> str:
    data, attacker = field.data, TITLES[field.state.attacker]
    if data.scoring == "hold":
        return f"{attacker} wins by holding {names.counted(data.victory.need, 'objective')} at the end."
    if data.scoring == "values" and data.victory.need:
        return f"{attacker} wins by holding objectives of a secret worth of {data.victory.need} at the end."
    return {
        "points": f"Each objective scores {OBJECTIVE_POINTS}, less your own losses.",
        "values": "Each side scores its own secret worth for each objective that it holds.",
        "kills": "A kill scores its cost, and a reduction half.",
        "length": f"The longer {attacker} takes and the weaker its enemy, the more objectives it needs.",
    }[data.scoring]


def check_victory(play: Play) -> None:
    field, state, data = Field(play), play.state, play.data
    attacker, defender = state.attacker, ENEMY[state.attacker]
    fighting = {
        unit.side
        for name, unit in field.units.items()
        if not unit.eliminated and not unit.mode and field.kind(name).armed
    }
    if data.victory.rout and len(fighting) == 1:
        (winner,) = fighting
        play.finish(
            [winner], f"{TITLES[winner]} wins: the enemy has no fighting unit left on the ground.", "W85-18.0"
        )
        return
    by_length = data.scoring == "length"
    last = (by_length and state.secrets[attacker].term) or data.length
    if state.turn < last:
        return
    for side in SIDES:
        if values := state.secrets[side].values:
            play.say(f"Worth to {TITLES[side]}: {listed_values(values)}.", "W85-17.4")
    if by_length:
        bonus = state.secrets[defender].term or 0
        play.say(
            f"{TITLES[attacker]} chose {last} turns, and {TITLES[defender]} a bonus of {bonus}%.", "W85-17.4"
        )
        _against_need(play, data.generator.needed[bonus][lengths(field).index(last)])
    elif data.scoring == "hold" or (data.scoring == "values" and data.victory.need):
        _against_need(play, data.victory.need)
    else:
        _by_score(play)


def _against_need(play: Play, need: int) -> None:
    attacker = play.state.attacker
    got = score(Field(play), attacker)
    winner = attacker if got >= need else ENEMY[attacker]
    what = f"objectives worth {got}" if play.data.scoring == "values" else names.counted(got, "objective")
    play.finish(
        [winner], f"{TITLES[winner]} wins: {TITLES[attacker]} holds {what}, and needed {need}.", "W85-2.4"
    )


def _by_score(play: Play) -> None:
    field = Field(play)
    (low, _), (high, winner) = sorted((score(field, side), side) for side in SIDES)
    if low == high:
        play.finish([], f"A draw, at {high} points each.", "W85-2.4")
        return
    degrees = sorted(play.data.tables.degrees.items())
    degree = next((f"a {title} victory, " for most, title in degrees if low * 100 // high <= most), "")
    play.finish([winner], f"{TITLES[winner]} wins {degree}by {high} points to {low}.", "W85-2.4")
