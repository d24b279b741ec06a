"""The order of play."""

from collections.abc import Mapping
from itertools import groupby

from whitecell.engine.rules.play import Step
from whitecell.games.east_west import victory
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import ENEMY, SIDES, Side
from whitecell.games.east_west.preparation.codes import ChooseCodes, Prepare, free_old_codes
from whitecell.games.east_west.preparation.transport import Convoys, is_contested
from whitecell.games.east_west.prompts import where
from whitecell.games.east_west.setup import SetUp
from whitecell.games.east_west.state import Play, State
from whitecell.games.east_west.strikes.air import AirBattle, FlyMissions
from whitecell.games.east_west.strikes.missiles import AimMissiles, MissilesLand, deck_aircraft, loaded_bases
from whitecell.games.east_west.turn.stages import STRIKE_MARKS, OpenTurn


def dice_off(play: Play, map_: str, prize: str, rule: str) -> Side:
    """EW-1, EW-3: a die each, and again on a tie."""
    while True:
        dice = {side: play.dice.roll(side, f"{map_}: {prize}") for side in SIDES}
        if dice["west"] != dice["east"]:
            winner = max(SIDES, key=dice.__getitem__)
            score = f"{dice[winner]} to {dice[ENEMY[winner]]}"
            play.say(f"{winner.title()} {prize}{where(play.data, [map_])}, by {score}.", rule, "minor")
            return winner


def sittings(first: Mapping[str, Side]) -> list[tuple[Side, list[str]]]:
    """Who plays which maps, in order. A side's second half on one map joins its first half on another."""
    leader = next(iter(first.values()))
    halves = [(0 if side == leader else 1, side, map_) for map_, side in first.items()]
    halves += [(place + 1, ENEMY[side], map_) for place, side, map_ in halves]
    return [
        (side, [map_ for *_, map_ in group])
        for (_, side), group in groupby(sorted(halves), key=lambda half: half[:2])
    ]


def begin(play: Play) -> None:
    play.push(NewTurn())
    if not play.data.options.ready_setup:
        first = {map_: ENEMY[dice_off(play, map_, "sets up second", "EW-1")] for map_ in play.data.theatres}
        play.push(*(SetUp(side, maps) for side, maps in sittings(first)))


class NewTurn(Step, tag="NewTurn"):
    def run(self, play: Play) -> None:
        state, data = play.state, play.data
        state.phase = "codes"
        play.say(f"Turn {state.turn} of {data.turns}", None, "heading")
        for map_, theatre in data.theatres.items():
            if state.turn == 1 and theatre.first:
                state.initiative[map_] = theatre.first
                play.say(f"{theatre.first.title()} has the initiative{where(data, [map_])}.", "EW-3", "minor")
            else:
                state.initiative[map_] = dice_off(play, map_, "has the initiative", "EW-3")
        prepare(play)


def prepare(play: Play) -> None:
    """The turn, once the initiative is known."""
    state, data = play.state, play.data
    free_old_codes(play)
    state.allocating = list(SIDES) if is_contested(data) and state.turn in data.transport.turns else []
    play.push(ChooseCodes(), Prepare(), Convoys(), MissilePhase(), AirPhase(), GroundPhase(), EndTurn())


class MissilePhase(Step, tag="MissilePhase"):
    def run(self, play: Play) -> None:
        field, play.state.phase = Field(play), "missiles"
        play.state.marks = [mark for mark in play.state.marks if mark.kind not in STRIKE_MARKS]
        armed = (
            AimMissiles(side, maps)
            for side, maps in sittings(play.state.initiative)
            if loaded_bases(field, side, maps) or deck_aircraft(field, side, maps)
        )
        play.push(*armed, MissilesLand())


class AirPhase(Step, tag="AirPhase"):
    def run(self, play: Play) -> None:
        field, play.state.phase = Field(play), "air"
        steps = (FlyMissions(side, maps) for side, maps in sittings(play.state.initiative))
        play.push(
            *(step for step in steps if step.idle(field, "bomber") or step.idle(field, "interceptor")),
            AirBattle(),
        )


class GroundPhase(Step, tag="GroundPhase"):
    def run(self, play: Play) -> None:
        play.state.phase = "ground"
        play.push(*(OpenTurn(side, maps) for side, maps in sittings(play.state.initiative)))


def refresh(state: State) -> None:
    state.missions, state.first_nbc, state.used = [], {}, {}
    for unit in state.units.values():
        unit.moved = unit.attacked = unit.weakened = unit.landed = False


class EndTurn(Step, tag="EndTurn"):
    def run(self, play: Play) -> None:
        state = play.state
        victory.occupy(play)
        refresh(state)
        if state.turn >= play.data.turns:
            victory.finish(play)
        else:
            state.turn += 1
            play.push(NewTurn())
