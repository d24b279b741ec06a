"""What this edition adds to the position as data and as text, and to what a moderator can set."""

from functools import partial
from typing import Any

from whitecell.engine.dials import Branch, Dial, Dials
from whitecell.games.deluxe import building, victory
from whitecell.games.deluxe.data import ALLIES, AXIS, VICHY
from whitecell.games.deluxe.politics import is_waiting
from whitecell.games.deluxe.state import Theatre
from whitecell.kits.areas import view
from whitecell.kits.areas.adjust import switch

MOST = 99
NOWHERE = "nowhere"


def _queue(world: Theatre, power: str) -> dict[str, int]:
    queue = dict(world.state.queues.get(power, {}))
    building.add_to(queue, world.state.entering.get(power, {}))
    return queue


def _phases(world: Theatre) -> dict[str, str]:
    state = world.state
    turns = {turn.mover: turn.phase for turn in (state, state.beside) if turn}
    return {power: turns[power] for power in world.data.playing if power in turns}


def board(world: Theatre) -> dict[str, Any]:
    state, shown = world.state, view.board(world)
    for area, entry in shown["areas"].items():
        entry["damage"] = view.damage(world.at(area))
    return shown | {
        "turns": _phases(world),
        "queue": {power: _queue(world, power) for power in world.data.playing},
        "assigned": state.assigned,
        "cities": {city: world.owner(area) or None for area, city in world.data.cities.items()},
        "advantages": state.advantages,
        "partisans": state.partisans,
        "kamikaze": state.kamikaze,
        "atom_bomb": state.bomb or None,
    }


def summary(world: Theatre) -> list[str]:
    state, playing = world.state, world.data.playing
    lines = [
        f"{line} Queue: {world.describe(queue)}." if (queue := _queue(world, power)) else line
        for power, line in zip(playing, view.summary(world), strict=True)
    ]
    turns = "; ".join(f"{world.name(power)}: {phase}" for power, phase in _phases(world).items())
    allies = [power for power in playing if world.side(power) == ALLIES]
    peace = [
        f"{world.name(power)} with {world.names(others)}"
        for power in playing
        if world.side(power) == AXIS
        and (others := [other for other in allies if not world.at_war(power, other)])
    ]
    waiting = [power for power in playing if is_waiting(world, power)]
    notes = (
        (state.beside, f"Playing now. {turns}."),
        (True, victory.standings(world)),
        (peace, f"At peace: {'; '.join(peace)}."),
        (
            waiting,
            f"Neutral until attacked or round {world.data.politics.peace_ends}: {world.names(waiting)}.",
        ),
        (world.lands(VICHY), f"Vichy holds {len(world.lands(VICHY))} areas."),
        (
            state.partisans or state.kamikaze,
            f"Tokens: {state.partisans} partisans, {state.kamikaze} kamikaze.",
        ),
        (state.advantages, f"Advantages: {', '.join(state.advantages)}."),
        (state.bomb, f"The atom bomb is in {state.bomb}."),
    )
    return [*lines, *(note for applies, note in notes if applies)]


def dials(world: Theatre) -> Dials:
    state = world.state

    def queued(power: str, kind: str) -> Dial:
        queue = state.queues.get(power, {})
        now = queue.get(kind, 0)
        return Dial(now, range(MOST + 1), lambda count: building.add_to(queue, {kind: count - now}))

    def place_bomb(area: str) -> None:
        state.bomb = "" if area == NOWHERE else area

    kinds = [kind for kind, card in world.data.units.items() if card.queued]
    queues = {
        power: Branch({kind: queued(power, kind) for kind in kinds}, world.data.unit_aliases)
        for power in world.data.playing
    }
    return {
        "queue": Branch(queues, world.data.power_aliases),
        "advantages": {name: switch(state.advantages, name) for name in world.data.advantages},
        "atom_bomb": Dial(
            state.bomb or NOWHERE, [NOWHERE, *state.owners], place_bomb, aliases=world.data.area_aliases
        ),
        **{
            tokens: Dial(getattr(state, tokens), range(MOST + 1), partial(setattr, state, tokens))
            for tokens in ("partisans", "kamikaze")
        },
    }
