"""What a moderator can set beyond the area kit's: queues, advantages, tokens and the atom bomb."""

from functools import partial

from whitecell.engine.rules.adjustables import Adjustable, Adjustables, Branch
from whitecell.games.deluxe.production import building
from whitecell.games.deluxe.state import GameWorld
from whitecell.kits.areas.adjust import switch

MOST = 99
NOWHERE = "nowhere"


def adjustables(world: GameWorld) -> Adjustables:
    state = world.state

    def queued(power: str, kind: str) -> Adjustable:
        queue = state.queues.get(power, {})
        now = queue.get(kind, 0)
        return Adjustable(now, range(MOST + 1), lambda count: building.add_to(queue, {kind: count - now}))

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
        "atom_bomb": Adjustable(
            state.bomb or NOWHERE, [NOWHERE, *state.owners], place_bomb, aliases=world.data.area_aliases
        ),
        **{
            tokens: Adjustable(getattr(state, tokens), range(MOST + 1), partial(setattr, state, tokens))
            for tokens in ("partisans", "kamikaze")
        },
    }
