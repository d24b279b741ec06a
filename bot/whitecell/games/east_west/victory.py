"""Political points, and who has won."""

from typing import NamedTuple

from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import ENEMY, SIDES, Side
from whitecell.games.east_west.movement.paths import Mover, Surroundings
from whitecell.games.east_west.prompts import where
from whitecell.games.east_west.state import HasState, Play
from whitecell.games.east_west.strikes.effects import is_ruin
from whitecell.kits.hexes.grid import Hex


def is_prize(field: Field, side: Side, hex_: Hex) -> bool:
    """Whether holding a hex would earn a marker: an enemy town, or one that the enemy has taken."""
    owner = field.atlas.owner.get(hex_)
    if hex_ not in field.atlas.towns or not owner or is_ruin(field, hex_):
        return False
    return field.state.markers.get(hex_, owner) != side


def has_stayed(field: Field, name: str) -> bool:
    """Whether the unit has stood in its hex since before this turn."""
    return field.units[name].since < field.state.turn


def is_settled(field: Field, hex_: Hex) -> bool:
    """Whether troops have stood there since before this turn."""
    return any(has_stayed(field, name) for name in field.troops(hex_))


def occupy(play: Play) -> None:
    """EW-47: at the end of a turn, units that have stood in a town for all of it take it."""
    field = Field(play)
    for hex_ in field.atlas.towns:
        side = field.holder(hex_)
        if side and is_settled(field, hex_) and is_prize(field, side, hex_):
            play.state.markers[hex_] = side
            deed = "liberates" if field.atlas.owner[hex_] == side else "occupies"
            play.say(f"{side.title()} {deed} {field.atlas.names[hex_]}.", "EW-47", news="story")


def points(source: HasState, side: Side, map_: str) -> int:
    """EW-46: a point for each marker, less the penalties."""
    map_of = source.data.atlas.map_of
    markers = sum(holder == side and map_of[hex_] == map_ for hex_, holder in source.state.markers.items())
    return markers - source.state.penalties[map_][side]


def within_grasp(field: Field) -> dict[Side, list[Hex]]:
    """EW-48: the enemy towns that only this side could reach in one more move."""
    reached: dict[Side, set[Hex]] = {}
    for side in SIDES:
        around, reached[side] = Surroundings(field, side), set(field.manned(side))
        for name in field.on_map(side):
            if field.kinds[name].move and field.hex(name) in field.atlas.country:
                reached[side].update(Mover(field, name, around).reach())
    alone = {side: reached[side] - reached[ENEMY[side]] for side in SIDES}
    return {
        side: [
            hex_
            for hex_ in field.atlas.objectives[side]
            if hex_ in alone[side] and is_prize(field, side, hex_)
        ]
        for side in SIDES
    }


def final_points(field: Field) -> dict[str, dict[Side, float]]:
    grasped, map_of = within_grasp(field), field.atlas.map_of
    return {
        map_: {
            side: points(field, side, map_) + sum(map_of[hex_] == map_ for hex_ in grasped[side]) / 2
            for side in SIDES
        }
        for map_ in field.data.theatres
    }


class Verdict(NamedTuple):
    winner: Side | None
    score: int
    text: str


def verdict(source: HasState, map_: str, scores: dict[Side, float]) -> Verdict:
    """EW-49, EW-50."""
    theatre, scoring = source.data.theatres[map_], source.data.scoring
    leader = max(SIDES, key=scores.__getitem__)
    lead = scores[leader] - scores[ENEMY[leader]]
    tally = f"{theatre.title}: West {scores['west']:g}, East {scores['east']:g}"
    least = source.data.winning_lead(map_)
    if not lead or lead < least:
        return Verdict(None, 0, f"{tally}, a draw, since a victory needs a lead of {least}.")
    if lead < theatre.actual:
        return Verdict(leader, scoring.moral, f"{tally}, a moral victory for the {leader.title()}.")
    return Verdict(leader, scoring.actual, f"{tally}, an actual victory for the {leader.title()}.")


def _reckoning(field: Field, map_: str, side: Side, grasped: list[Hex]) -> str:
    """How each of a side's points on a map came about."""
    atlas, state = field.atlas, field.state
    deeds: dict[str, list[str]] = {"occupied": [], "destroyed": [], "liberated": []}
    for hex_, holder in state.markers.items():
        if holder == side and atlas.map_of[hex_] == map_:
            deed = (
                "destroyed"
                if is_ruin(field, hex_)
                else "liberated"
                if atlas.owner.get(hex_) == side
                else "occupied"
            )
            deeds[deed].append(atlas.names[hex_])
    parts = [f"{len(towns)} {deed} ({', '.join(towns)})" for deed, towns in deeds.items() if towns]
    if near := [atlas.names[hex_] for hex_ in grasped if atlas.map_of[hex_] == map_]:
        parts.append(f"{len(near) / 2:g} for towns that only it could reach ({', '.join(near)})")
    if fines := state.penalties[map_][side]:
        parts.append(f"{-fines:+} for NBC, neutrals, and any bid or adjustment")
    return f"{side.title()}'s points{where(field.data, [map_])}: {'; '.join(parts) or 'none'}."


def finish(play: Play) -> None:
    play.state.phase = "over"
    for side, codes in play.state.codes.items():
        shown = ", ".join(f"{kind} {code.digits}" for kind, code in codes.items())
        play.say(f"{side.title()}'s last codes: {shown}.", "EW-4")
    grasped = within_grasp(field := Field(play))
    for map_ in play.data.theatres:
        for side in SIDES:
            play.say(_reckoning(field, map_, side, grasped[side]), "EW-46", news="turn")
    verdicts = [verdict(play, map_, scores) for map_, scores in final_points(field).items()]
    scores = {side: sum(each.score for each in verdicts if each.winner == side) for side in SIDES}
    winners = [side for side in SIDES if scores[side] > scores[ENEMY[side]]]
    reason = " ".join(each.text for each in verdicts)
    if len(verdicts) == 1:
        play.finish(winners, reason, "EW-49")
    else:
        outcome = f"The {winners[0].title()} wins the war" if winners else "The war is drawn"
        play.finish(
            winners, f"{reason} {outcome}, {max(scores.values())} to {min(scores.values())}.", "EW-50"
        )
