"""W85-2.4 and 17.4: who wins, and by how much."""

import math

from whitecell.engine import names
from whitecell.games.waw85.concepts.counters import ENEMY, SIDES, TITLES, Side
from whitecell.games.waw85.data import Data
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
        (unit.formation, field.data.kinds[unit.kind].cost, unit.eliminated)
        for unit in (*field.units.values(), *state.exited.values())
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
    return _earned(field, side) + field.state.handicap.get(side, 0)


def _earned(field: Field, side: Side) -> int:
    worth = sum(field.state.secrets[side].values.get(name, 0) for name in held(field, side))
    if field.data.scoring == "exit":
        gone = [unit for unit in field.state.exited.values() if unit.side == side]
        return sum(field.data.kinds[unit.kind].armed for unit in gone)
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


def has_need(data: Data) -> bool:
    """The attacker must reach a mark, and the defender wins if it does not."""
    return data.scoring in ("hold", "exit") or (data.scoring == "values" and bool(data.victory.need))


def _amount(data: Data, got: int) -> str:
    if data.scoring == "exit":
        return f"{names.counted(got, 'armed unit')} off the map"
    return f"objectives worth {got}" if data.scoring == "values" else names.counted(got, "objective")


def aim(field: Field) -> str:
    data, attacker = field.data, TITLES[field.state.attacker]
    if has_need(data):
        when = "at the end of any turn" if data.victory.sudden_death else "at the end"
        if data.scoring == "exit":
            return f"{attacker} wins with {_amount(data, data.victory.need)} {when}."
        secret = f"objectives of a secret worth of {data.victory.need}"
        what = _amount(data, data.victory.need) if data.scoring == "hold" else secret
        return f"{attacker} wins by holding {what} {when}."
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
        for unit in (*field.units.values(), *state.exited.values())
        if not unit.eliminated and not unit.mode and data.kinds[unit.kind].armed
    }
    if data.victory.rout and len(fighting) == 1:
        (winner,) = fighting
        play.finish(
            [winner], f"{TITLES[winner]} wins: the enemy has no fighting unit left on the ground.", "W85-18.0"
        )
        return
    by_length = data.scoring == "length"
    last = (by_length and state.secrets[attacker].term) or data.length
    sudden = data.victory.sudden_death and score(field, attacker) >= data.victory.need
    if state.turn < last and not sudden:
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
    elif has_need(data):
        _against_need(play, data.victory.need)
    else:
        _by_score(play)


def _against_need(play: Play, need: int) -> None:
    attacker = play.state.attacker
    got = score(Field(play), attacker)
    winner = attacker if got >= need else ENEMY[attacker]
    has = f"{'has' if play.data.scoring == 'exit' else 'holds'} {_amount(play.data, got)}"
    play.finish([winner], f"{TITLES[winner]} wins: {TITLES[attacker]} {has}, and needed {need}.", "W85-2.4")


def _reckoning(field: Field, side: Side) -> str:
    worth, own = field.state.secrets[side].values, held(field, side)
    if field.data.scoring == "points":
        objectives = names.listing(own) or "no objective"
        return f"{OBJECTIVE_POINTS} each for {objectives}, less {losses(field, side)} for its losses"
    doubled = 2 if field.data.scoring == "kills" else 1
    parts = [f"{doubled * worth[name]} for {name}" for name in own if name in worth]
    parts += [f"{losses(field, ENEMY[side])} for the enemy's losses"] * (field.data.scoring == "kills")
    return ", ".join(parts) or "nothing"


def _by_score(play: Play) -> None:
    field = Field(play)
    for side in SIDES:
        bid = f", and {points} for its bid" if (points := play.state.handicap.get(side)) else ""
        play.say(f"{TITLES[side]} scores {_reckoning(field, side)}{bid}.", "W85-2.4", news="turn")
    (low, _), (high, winner) = sorted((score(field, side), side) for side in SIDES)
    if low == high:
        play.finish([], f"A draw, at {high} points each.", "W85-2.4")
        return
    degrees = sorted(play.data.tables.degrees.items())
    degree = next((f"a {title} victory, " for most, title in degrees if low * 100 // high <= most), "")
    play.finish([winner], f"{TITLES[winner]} wins {degree}by {high} points to {low}.", "W85-2.4")
