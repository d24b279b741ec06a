"""What a moderator can set beyond the area kit's: queues, advantages, tokens and the atom bomb."""

from functools import partial

from whitecell.engine.rules.adjustables import Adjustable, Adjustables, Branch, attribute
from whitecell.games.deluxe.production import building
from whitecell.games.deluxe.state import GameWorld, Play
from whitecell.kits.areas import adjust as kit
from whitecell.kits.areas.state import Unit

MOST = 99
NOWHERE = "nowhere"


def adjustables(play: Play) -> Adjustables:
    world, state = GameWorld.of(play), play.state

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
        **kit.adjustables(world, partial(_damage, world)),
        "queue": Branch(queues, world.data.power_aliases),
        "advantages": {name: kit.switch(state.advantages, name) for name in world.data.advantages},
        "atom_bomb": Adjustable(
            state.bomb or NOWHERE, [NOWHERE, *state.owners], place_bomb, aliases=world.data.area_aliases
        ),
        **{tokens: attribute(state, tokens, range(MOST + 1)) for tokens in ("partisans", "kamikaze")},
    }


def _damage(world: GameWorld, area: str) -> Adjustables:
    def harm(unit: Unit, damage: int) -> None:
        kit.check_quiet(world, area)
        unit.damage = damage

    damage = {
        unit.kind: Adjustable(unit.damage, range(most + 1), partial(harm, unit))
        for unit in world.at(area)
        if (most := world.most_damage(unit, area))
    }
    return {"damage": Branch(damage, world.data.unit_aliases)} if damage else {}
