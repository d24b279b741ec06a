"""What a moderator can set beyond the area kit's."""

from functools import partial

from whitecell.engine.rules.adjustables import NOBODY, Adjustable, Adjustables, Branch, attribute, switch
from whitecell.games.nato_warsaw import politics, turn, victory
from whitecell.games.nato_warsaw.data import WARSAW
from whitecell.games.nato_warsaw.powers import opening, second_attack
from whitecell.games.nato_warsaw.state import IRAQ_CLOSED, GameWorld, Play
from whitecell.games.nato_warsaw.territories import israel
from whitecell.kits.areas import adjust as kit
from whitecell.kits.areas.data import read_forces
from whitecell.kits.areas.state import ATTACK, BATTLES, BUY
from whitecell.kits.areas.turn import restarts

EVENTS = {
    "opening_attack": opening.OPENED,
    "korea_paid": opening.KOREA_PAID,
    "second_attack": second_attack.PRESSED,
    "afghanistan_held_out": politics.AFGHAN_DEFEAT,
    "national_guard": politics.GUARD,
    "war_of_words": politics.WAR_OF_WORDS,
    "jordan_annexed": israel.ANNEXED,
    "iraq_closed": IRAQ_CLOSED,
}
ROUNDS = range(kit.MOST_ROUNDS + 1)


def adjustables(play: Play) -> Adjustables:
    world, state, data = GameWorld.of(play), play.state, play.data

    def bought(power: str) -> Adjustables:
        kinds = world.for_sale(power)
        return Branch(
            {kind: kit.tally(world.nation(power).bought, kind) for kind in kinds}, data.unit_aliases
        )

    reserve = {kind: kit.tally(state.reserve, kind) for kind in read_forces(data.opening.reserve)}
    return {
        **kit.adjustables(world, partial(_blast, world)),
        "bought": Branch({power: partial(bought, power) for power in data.playing}, data.power_aliases),
        "reserve": Branch(reserve, data.unit_aliases),
        "events": {name: switch(state.events, event) for name, event in EVENTS.items()},
        "last_conqueror": {
            power: Adjustable(
                state.conquerors.get(power, NOBODY),
                data.playing,
                partial(state.conquerors.__setitem__, power),
            )
            for power in data.playing
        },
        "nato_attacked_in": attribute(state, "nato_roused", ROUNDS),
        "cuba_joined_in": attribute(state, "cuba_joined", ROUNDS),
        **restarts.adjustables(world, partial(turn.restart, play)),
    }


def _blast(world: GameWorld, area: str) -> Adjustables:
    """The turn of a missile's strike, counted over all powers from 1. 0 is none."""
    blasts, turns = world.state.blasts, len(world.data.playing)

    def strike(number: int) -> None:
        blasts[area] = number + turns - 1
        if not number:
            del blasts[area]

    now = blasts[area] - turns + 1 if area in blasts else 0
    struck = Adjustable(now, range(turns * kit.MOST_ROUNDS + 1), strike)
    return {"blasted_in_turn": struck} if area in world.data.land else {}


def review(play: Play) -> None:
    state = play.state
    if (state.round, state.mover or WARSAW) != (1, WARSAW) or state.phase not in (BUY, ATTACK, BATTLES):
        state.reserve = {}
    victory.check_victory(play, GameWorld.of(play))
