"""What a moderator can set beyond the area kit's: queues, advantages, tokens and the atom bomb."""

from functools import partial

from whitecell.engine.errors import OrderError
from whitecell.engine.rules.adjustables import Adjustable, Adjustables, Branch, attribute, switch
from whitecell.games.deluxe import victory
from whitecell.games.deluxe.movement import fuel
from whitecell.games.deluxe.production import building
from whitecell.games.deluxe.state import GameWorld, Play
from whitecell.games.deluxe.turn import rounds
from whitecell.kits.areas import adjust as kit
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.turn import restarts

MOST = 99
NOWHERE = "nowhere"


def adjustables(play: Play) -> Adjustables:
    world, state = GameWorld.of(play), play.state

    def queues(all_queues: dict[str, dict[str, int]]) -> Adjustables:
        def queued(power: str, kind: str) -> Adjustable:
            now = all_queues.get(power, {}).get(kind, 0)
            return Adjustable(
                now,
                range(MOST + 1),
                lambda count: building.add_to(all_queues.setdefault(power, {}), {kind: count - now}),
            )

        kinds = [kind for kind, card in world.data.units.items() if card.queued]
        by_power = {
            power: Branch({kind: queued(power, kind) for kind in kinds}, world.data.unit_aliases)
            for power in world.data.playing
        }
        return Branch(by_power, world.data.power_aliases)

    def place_bomb(area: str) -> None:
        state.bomb = "" if area == NOWHERE else area

    return {
        **kit.adjustables(world, lambda area: {**_damage(world, area), **_works(world, area)}),
        "queue": partial(queues, state.queues),
        "entering_queue": partial(queues, state.entering),
        "advantages": {name: switch(state.advantages, name) for name in world.data.advantages},
        "atom_bomb": Adjustable(
            state.bomb or NOWHERE, [NOWHERE, *state.owners], place_bomb, aliases=world.data.area_aliases
        ),
        **{tokens: attribute(state, tokens, range(MOST + 1)) for tokens in ("partisans", "kamikaze")},
        "vichy_settled": attribute(state, "vichy_settled"),
        "axis_lead": {name: _lead(world, name) for name in world.data.victory.fronts},
        **restarts.adjustables(world, partial(rounds.restart, play)),
    }


def _lead(world: GameWorld, front: str) -> Adjustable:
    """For how many blocks the Axis have had enough cities there."""
    state = world.state
    now = state.blocks_played - state.leading.get(front, state.blocks_played)
    return Adjustable(
        now,
        range(len(world.data.blocks)),
        lambda blocks: state.leading.update({front: state.blocks_played - blocks}),
    )


def _damage(world: GameWorld, area: str) -> Adjustables:
    """Of all the units of a kind. Ships take it in turn."""

    def harm(units: list[Unit], damage: int) -> None:
        kit.check_quiet(world, area)
        for unit in reversed(units):
            unit.damage = min(damage, world.most_damage(unit, area))
            damage -= unit.damage

    kinds: dict[str, list[Unit]] = {}
    for unit in (unit for unit in world.at(area) if world.most_damage(unit, area)):
        kinds.setdefault(unit.kind, []).append(unit)
    damage = {
        kind: Adjustable(
            sum(unit.damage for unit in units),
            range(len(units) * world.most_damage(units[0], area) + 1),
            partial(harm, units),
        )
        for kind, units in kinds.items()
    }
    return {"damage": Branch(damage, world.data.unit_aliases)} if damage else {}


def _works(world: GameWorld, area: str) -> Adjustables:
    """What has been paid for, and is to be built in the land when its owner next places."""
    if (power := world.owner(area)) not in world.data.playing:
        return {}

    def assign(kind: str, count: int) -> None:
        if world.state.mover and power not in world.movers():
            raise OrderError(f"It is not the turn of {world.name(power)}.")
        now = building.unplaced(world, power).get(area, {}).get(kind, 0)
        more = building.assign(world, power, {kind: count - now}, area) if count > now else {}
        building.book(world, power, more or {area: {kind: count - now}})

    def ordered() -> Adjustables:
        plan = building.unplaced(world, power).get(area, {})
        counts = {
            kind: Adjustable(plan.get(kind, 0), range(MOST + 1), partial(assign, kind))
            for kind in world.for_sale(power)
        }
        return Branch(counts, world.data.unit_aliases)

    return {"building": ordered, "upgrading": switch(world.state.upgrades, area)}


def review(play: Play) -> None:
    world = GameWorld.of(play)
    for power in world.movers():
        fuel(world, power)
    victory.check(play, world)
