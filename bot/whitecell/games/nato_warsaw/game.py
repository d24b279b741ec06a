"""NATO vs. WARSAW as the engine sees it."""

from collections.abc import Iterable
from functools import partial
from random import Random
from typing import Any

from whitecell.engine.dials import Dial, Dials
from whitecell.engine.game import Entry
from whitecell.engine.standing import standing_order
from whitecell.games.nato_warsaw import (
    aircraft,
    computer,
    forces,
    missiles,
    navies,
    neutrals,
    opening,
    politics,
    resigning,
    seal,
    spies,
    technology,
    victory,
)
from whitecell.games.nato_warsaw.data import TOPICS, WARSAW, Data, check
from whitecell.games.nato_warsaw.state import Play, Sight, State
from whitecell.games.nato_warsaw.world import ColdWar
from whitecell.kits.areas import game as kit
from whitecell.kits.areas.adjust import MOST_ROUNDS
from whitecell.kits.areas.computer.doctrine import Doctrine
from whitecell.kits.areas.data import read_forces

STANDINGS = (*kit.STANDINGS, aircraft.INTERCEPTION, missiles.RETALIATION, victory.DISBANDING)

_STATED = {
    "marine": ("special.marines_in_area",),
    "spetsnaz": ("special.airborne_spetsnaz_attack",),
    "seal": ("special.seal_assault",),
    "heavy bombers": ("technology.heavy_bomber_dice",),
    "infra-red": ("technology.infra_red_attack",),
    "stealth": ("technology.stealth_units",),
}
"""What the description of a unit or a technology states."""


class NatoWarsaw(kit.AreaGame[State, Data]):
    id = "nato-warsaw"
    state_type = State
    data_type = Data
    reasons = computer.REASONS
    hard = Doctrine(mix=("bodies",), good_odds=0.6, hopeless=0.9, fear=0.5)
    steps = (*kit.STEPS, *aircraft.STEPS, *navies.STEPS, *missiles.STEPS, *politics.STEPS, *victory.STEPS)
    orders = (
        *kit.orders(TOPICS),
        *opening.ORDERS,
        *neutrals.ORDERS,
        *spies.ORDERS,
        *missiles.ORDERS,
        *technology.ORDERS,
        *seal.ORDERS,
        *aircraft.ORDERS,
        *navies.ORDERS,
        *victory.ORDERS,
        *politics.ORDERS,
        *forces.ORDERS,
        standing_order(STANDINGS),
    )

    def check_data(self, data: Data) -> None:
        super().check_data(data)
        check(data)

    def new_state(self, data: Data) -> State:
        state = super().new_state(data)
        state.reserve = read_forces(data.opening.reserve) if WARSAW in data.playing else {}
        return state

    def conceal(self, data: Data, state: State, seat: str) -> State:
        return seal.conceal(state, seat)

    def redeal(self, play: Play, seat: str, rng: Random) -> None:
        seal.redeal(play, seat, rng)

    def dials(self, play: Play) -> Dials:
        state = play.state
        return {
            **super().dials(play),
            "nato_attacked_in": Dial(
                state.nato_roused, range(MOST_ROUNDS + 1), partial(setattr, state, "nato_roused")
            ),
        }

    def review(self, play: Play) -> None:
        victory.check_victory(play, ColdWar.of(play))

    def resign(self, play: Play, seat: str) -> None:
        resigning.resign(play, seat)

    def board(self, sight: Sight) -> dict[str, Any]:
        world = ColdWar.of(sight)
        return super().board(sight) | {
            "closed": [area for area in sight.state.blasts if world.bar_to_entering(area)],
            "standing": {each.name: each.of(sight.standing) for each in STANDINGS} if sight.seat else {},
        }

    def summary(self, sight: Sight) -> list[str]:
        world = ColdWar.of(sight)
        wars = [world.names(key.split(" and ")) for key in sight.state.wars]
        gains = [f"{world.name(power)} {victory.gain(world, power):+}" for power in sight.data.playing]
        limit = sight.data.options.max_rounds
        return [
            *super().summary(sight),
            f"At war: {'; '.join(wars)}." if wars else "The world is at peace.",
            f"Income gained{f', which decides after round {limit}' * bool(limit)}: {', '.join(gains)}.",
        ]

    def glossary(self, data: Data) -> Iterable[Entry]:
        for entry in super().glossary(data):
            yield entry._replace(values=(*entry.values, *_STATED.get(entry.title.lower(), ())))

    def notes(self, sight: Sight) -> list[str]:
        return seal.notes(sight)

    def command(self, sight: Sight, doctrine: Doctrine) -> str:
        return computer.advise(sight, doctrine)
