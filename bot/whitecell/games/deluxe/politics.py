"""Who is at war, and who may go where: DX-B5 to DX-B7 and DX-38."""

from itertools import product

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args
from whitecell.engine.orders.slots import Option, Pick
from whitecell.engine.rules.play import Step
from whitecell.games.deluxe.data import CHINA, IMPASSABLE
from whitecell.games.deluxe.state import GameWorld, Order, Play, SeatView
from whitecell.kits.areas.battles.conquest import join
from whitecell.kits.areas.battles.muster import pending_attacks
from whitecell.kits.areas.movement.move import Move
from whitecell.kits.areas.slots import named
from whitecell.kits.areas.state import war_key
from whitecell.kits.areas.turn.phases import Buying, CombatMoves
from whitecell.kits.areas.world import Relation


def camp(world: GameWorld, power: str) -> list[str]:
    members = next((each for each in world.data.politics.camps if power in each), [power])
    return [each for each in members if each in world.data.playing]


def open_war(world: GameWorld, power: str, other: str) -> bool:
    """Between their camps. Returns whether that is news."""
    pairs = product(camp(world, power), camp(world, other))
    keys = [key for pair in pairs if (key := war_key(*pair)) not in world.state.wars]
    world.state.wars += keys
    world.forget()
    return bool(keys)


def go_to_war(play: Play, world: GameWorld, power: str, other: str) -> None:
    if open_war(world, power, other):
        told = f"War: {world.names(camp(world, power))} against {world.names(camp(world, other))}."
        play.say(told, "DX-B7", news="story")


def is_waiting(world: GameWorld, power: str) -> bool:
    politics = world.data.politics
    early = world.state.round < politics.peace_ends
    return early and power in politics.at_peace and not world.at_war_with(power)


def wars_due(world: GameWorld) -> list[tuple[str, str]]:
    politics = world.data.politics
    pairs = [(power, enemy) for power, enemies in politics.at_peace.items() for enemy in enemies]
    return pairs if world.state.round >= politics.peace_ends else []


def end_the_peace(play: Play, world: GameWorld) -> None:
    for power, enemy in wars_due(world):
        go_to_war(play, world, power, enemy)


def china_may_enter(world: GameWorld, area: str) -> bool:
    land = world.data.land.get(area)
    return bool(land and land.owner == CHINA) or area in world.data.politics.china_may_enter


def bar_to_going(world: GameWorld, power: str, area: str) -> OrderError | None:
    """Why the power's units may not be there at all, in peace or in war."""
    if power == CHINA and not china_may_enter(world, area):
        return OrderError("China's units stay in China, Kwangtung and Burma.", "DX-B6")
    owner = world.owner(area)
    if area in world.data.land and owner != power:
        for waiting in (power, *([owner] if world.allied(power, owner) else [])):
            if is_waiting(world, waiting):
                until = f"until it is attacked, or round {world.data.politics.peace_ends}"
                return OrderError(
                    f"{world.name(waiting)} is at peace {until}, and its borders are shut.", "DX-B7"
                )
    return None


def bar_to_entering(world: GameWorld, area: str) -> OrderError | None:
    if world.group(area) == IMPASSABLE:
        return OrderError(f"Nothing may enter or fly over the {area}.", "DX-B1")
    return None


def check_move(world: GameWorld, move: Move) -> None:
    if bar := bar_to_going(world, move.power, move.destination):
        raise bar


def leans_to(world: GameWorld, area: str) -> str:
    """DX-B5: the side that a neutral would join."""
    return "" if world.owner(area) else world.data.politics.leanings.get(world.group(area), "")


def find_relation(world: GameWorld, power: str, area: str) -> Relation:
    if bar_to_going(world, power, area):
        return Relation.CLOSED
    return world.usual_relation(
        power, area, not world.owner(area) and leans_to(world, area) == world.side(power)
    )


class Welcome(Step, tag="Welcome"):
    """A friendly neutral joins the power whose troops have come."""

    power: str
    area: str

    def run(self, play: Play) -> None:
        join(play, GameWorld.of(play), self.area, self.power, "DX-B5")


def steps_in_flight(world: GameWorld, move: Move) -> list[Step]:
    troops = any(world.domain(unit) == "land" for unit in move.units)
    friendly = leans_to(world, move.destination) == world.side(move.power)
    return [Welcome(move.power, move.destination)] if troops and friendly else []


def victims(world: GameWorld, power: str, area: str) -> list[str]:
    """The powers at peace with it that an attack on this land would hit."""
    if area not in world.data.land:
        return []
    there = dict.fromkeys([world.owner(area), *(unit.power for unit in world.foes(power, area))])
    rivals = (other for other in there if other in world.data.playing and not world.allied(power, other))
    return [other for other in rivals if not world.at_war(power, other)]


def _heir(world: GameWorld, power: str, area: str) -> str:
    """DX-38: who gets the rest of a strict neutral's block."""
    block = {} if world.owner(area) else world.data.politics.neutral_blocks.get(world.group(area), {})
    heir = block.get(world.side(power), "")
    return heir if heir and world.in_game(heir) else ""


def consequences(world: GameWorld, power: str, area: str) -> list[str]:
    lines = []
    if enemies := [each for victim in victims(world, power, area) for each in camp(world, victim)]:
        lines.append(f"This means war with {world.names(dict.fromkeys(enemies))}.")
    if heir := _heir(world, power, area):
        lines.append(f"The other strict neutrals of its block will join {world.name(heir)}.")
    return lines


def attack_declared(play: Play, world: GameWorld, power: str, area: str) -> None:
    for victim in victims(world, power, area):
        go_to_war(play, world, power, victim)
    if heir := _heir(world, power, area):
        attacked = [area, *(each for mover in world.movers() for each in pending_attacks(world, mover))]
        for other in world.data.land:
            if (
                world.group(other) == world.group(area)
                and other not in attacked
                and not world.is_engaged(other)
            ):
                join(play, world, other, heir, "DX-38")


def _at_peace(view: SeatView, args: Args) -> list[Option]:
    world, seat = GameWorld.of(view), view.seat
    rivals = (
        other for other in view.data.playing if not (world.allied(seat, other) or world.at_war(seat, other))
    )
    return [
        Option(other, world.name(other), f"War with {world.names(camp(world, other))}") for other in rivals
    ]


def _declare_war(play: Play, seat: str, other: str) -> None:
    go_to_war(play, GameWorld.of(play), seat, other)


ORDERS = (
    Order[str](
        verb="declare war",
        label="Declare war",
        help="Go to war, so that your fleets can fight. An attack on land declares war by itself.",
        rule="DX-B7",
        step=(Buying, CombatMoves),
        when=lambda view: not is_waiting(GameWorld.of(view), view.seat),
        slots=(Pick(name="power", ask="Declare war on whom?", word="on", options=_at_peace),),
        resolve=named("power"),
        preview=lambda view, other: f"You go to war with {GameWorld.of(view).name(other)}, for good.",
        apply=_declare_war,
        weight=0.05,
    ),
)
