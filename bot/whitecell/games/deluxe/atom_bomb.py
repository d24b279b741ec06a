"""DX-35: the USA's one atom bomb."""

from collections.abc import Sequence

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args
from whitecell.engine.rules.play import Prompt
from whitecell.games.deluxe.data import CRATER, IMPASSABLE, USA
from whitecell.games.deluxe.state import GameWorld, Order, Play, SeatView
from whitecell.kits.areas.battles.conquest import destroy, loss_shares
from whitecell.kits.areas.battles.muster import LOSSES, line_up, order_of_loss
from whitecell.kits.areas.slots import Pool, area_slot, named, units_slot
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.turn.phases import CombatMoves, OtherMoves, PowerStep, asked_by


def _in_range(world: GameWorld, reach: int) -> set[str]:
    """The bomb flies round impassable land, as any aircraft does."""
    barred = {land for land in world.data.land if world.group(land) == IMPASSABLE}
    reached = {world.state.bomb}
    for _ in range(reach):
        reached |= {other for area in reached for other in world.data.links[area]} - barred
    return reached


def _bar_to_reaching(world: GameWorld, area: str) -> OrderError | None:
    reach = world.data.missions.atom_bomb.range
    if area not in world.remember(("bomb range", world.state.bomb), lambda: _in_range(world, reach)):
        return OrderError(f"The bomb flies {reach} areas from {world.state.bomb}, and {area} is further off.")
    return None


def bar_to_dropping(world: GameWorld, seat: str, area: str) -> OrderError | None:
    if not world.at_war(seat, world.owner(area)) or world.is_engaged(area):
        return OrderError(
            f"The bomb falls only on an enemy's land where no battle is under way, not on {area}."
        )
    return _bar_to_reaching(world, area)


def _bar_to_flying(world: GameWorld, seat: str, area: str) -> OrderError | None:
    if world.data.land[area].owner != USA or world.owner(area) != USA or area == world.state.bomb:
        return OrderError("The bomb moves only to other land that the USA began with, and holds.")
    return _bar_to_reaching(world, area)


def exposed(world: GameWorld, area: str, setting: str = "cheapest") -> list[Unit]:
    """In their order of loss."""
    combat, units = line_up(
        world, area, [], [unit for unit in world.foes(USA, area) if world.type(unit).fights]
    )
    return [units[each.tag] for each in order_of_loss(combat.sides[1], setting)]


def _drop(play: Play, seat: str, area: str) -> None:
    world = GameWorld.of(play)
    owner, world.state.bomb = world.owner(area), ""
    if world.data.land[area].value and not world.find(area, CRATER):
        world.add(area, owner, {CRATER: 1})
    for unit in (unit for unit in world.at(area) if world.type(unit).most_damage):
        unit.damage = world.most_damage(unit, area)
    play.say(f"The atom bomb falls on {area}", "DX-35", "heading", news="story")
    play.say("Its facilities are wrecked, and it pays nothing until the crater is repaired.", "DX-35")
    play.reveal()
    setting = LOSSES.of(play.standing(owner), area)
    units, due = exposed(world, area, setting), play.data.missions.atom_bomb.kills
    if setting == "ask" and len(units) > due and len({unit.kind for unit in units}) > 1:
        play.push(Blast(owner, area))
    else:
        _kill(play, world, area, units[:due])


def _kill(play: Play, world: GameWorld, area: str, units: Sequence[Unit]) -> None:
    if units:
        play.say(
            " ".join([f"The blast destroys {world.describe(units)}.", *loss_shares(world, units)]), "DX-35"
        )
    destroy(play, world, area, units)


class Blast(PowerStep, tag="Blast"):
    area: str

    def due(self, world: GameWorld) -> list[Unit]:
        return exposed(world, self.area)[: world.data.missions.atom_bomb.kills]

    def prompt(self, view: SeatView) -> Prompt:
        world = GameWorld.of(view)
        among = world.describe(exposed(world, self.area))
        return Prompt(
            "losses", f"The atom bomb has hit {self.area}. You must lose {len(self.due(world))} of: {among}."
        )


def _exposed(view: SeatView, args: Args) -> Pool:
    area = asked_by(view, Blast).area
    return Pool.of(exposed(GameWorld.of(view), area), area, view.data.missions.atom_bomb.kills)


def _cheapest(view: SeatView, args: Args) -> list[Unit]:
    return asked_by(view, Blast).due(GameWorld.of(view))


def _chosen(view: SeatView, args: Args) -> list[Unit]:
    world, due = GameWorld.of(view), _cheapest(view, args)
    if (count := sum(args["units"].values())) != len(due):
        raise OrderError(f"You must lose {len(due)}, not {count}.", nearest=f"lose {world.describe(due)}")
    return world.pick(exposed(world, asked_by(view, Blast).area), args["units"])


def _lose(play: Play, seat: str, units: list[Unit]) -> None:
    area = play.current(Blast).area
    play.end_step()
    _kill(play, GameWorld.of(play), area, units)


def _fly(play: Play, seat: str, area: str) -> None:
    play.state.bomb, play.state.bomb_flown = area, play.state.round
    play.say(f"The atom bomb is flown to {area}.", "DX-35")


def has_bomb(view: SeatView) -> bool:
    return view.seat == USA and bool(view.state.bomb) and view.state.bomb_flown != view.state.round


def _drop_preview(view: SeatView, area: str) -> str:
    world = GameWorld.of(view)
    dead = min(len(exposed(world, area)), view.data.missions.atom_bomb.kills)
    return f"Your only bomb destroys {dead} units in {area}, wrecks its facilities and stops its income."


def land_taken(play: Play, world: GameWorld, area: str) -> None:
    if area == world.state.bomb:
        world.state.bomb = ""
        play.say("The atom bomb is lost with it.", "DX-35")


ORDERS = (
    Order[str](
        verb="drop bomb",
        aliases=("drop the bomb", "drop atom bomb", "drop the atom bomb", "drop"),
        label="Drop the atom bomb",
        help="Drop the bomb on enemy land. Nothing can stop it.",
        rule="DX-35",
        step=CombatMoves,
        when=has_bomb,
        slots=(area_slot("Drop the atom bomb where?", bar_to_dropping, "on"),),
        resolve=named("area"),
        preview=_drop_preview,
        confirm=True,
        apply=_drop,
    ),
    Order[str](
        verb="fly bomb",
        aliases=("fly the bomb", "fly atom bomb", "fly the atom bomb"),
        label="Move the atom bomb",
        help="Move the bomb to other American land.",
        rule="DX-35",
        step=OtherMoves,
        when=has_bomb,
        slots=(area_slot("Fly the atom bomb where?", _bar_to_flying, "to"),),
        resolve=named("area"),
        apply=_fly,
    ),
    Order[list[Unit]](
        verb="lose",
        label="Choose losses",
        help="Name the units that the blast destroys.",
        rule="DX-35",
        step=Blast,
        slots=(units_slot("Lose which units?", _exposed, "{} there"),),
        resolve=_chosen,
        apply=_lose,
    ),
    Order[list[Unit]](
        verb="done",
        label="Lose the cheapest",
        help="Lose the cheapest units.",
        rule="DX-35",
        step=Blast,
        resolve=_cheapest,
        apply=_lose,
    ),
)
