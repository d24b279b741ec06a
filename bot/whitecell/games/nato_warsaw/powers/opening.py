"""Warsaw's first turn: NW-14 and NW-15."""

from dataclasses import replace

from whitecell.engine.errors import OrderError
from whitecell.engine.names import listing
from whitecell.engine.orders.order import Args
from whitecell.engine.rules.play import Step
from whitecell.games.nato_warsaw.data import NATO, USA, WARSAW
from whitecell.games.nato_warsaw.politics import AFGHAN_DEFEAT, attack
from whitecell.games.nato_warsaw.state import GameWorld, Order, Play, SeatView
from whitecell.kits.areas.battles.conquest import pay
from whitecell.kits.areas.battles.muster import pending_attacks
from whitecell.kits.areas.movement.planning import movable
from whitecell.kits.areas.phrasing import as_placing
from whitecell.kits.areas.situation import AreaView
from whitecell.kits.areas.slots import Detachment, Pool, area_slot, detachment, units_slot
from whitecell.kits.areas.state import ATTACK, BUY
from whitecell.kits.areas.turn.phases import Buying, CombatMoves
from whitecell.kits.areas.world import Relation

OPENED, KOREA_PAID = "opening attack", "Korea paid for"


def is_opening(world: GameWorld) -> bool:
    return (world.state.round, world.state.mover) == (1, WARSAW)


def targets(world: GameWorld) -> list[str]:
    return [area for area in world.data.opening.targets if area in world.data.links]


def owes_attack(world: GameWorld) -> bool:
    if not is_opening(world) or OPENED in world.state.events:
        return False
    return bool(targets(world)) and not set(targets(world)) & set(pending_attacks(world, WARSAW))


def some_opening(world: GameWorld) -> str | None:
    """An order that would open the war over land, if there is one."""
    for target in targets(world):
        if world.relation(WARSAW, target) in (Relation.ENEMY, Relation.TARGET):
            for origin in world.data.land_beside(target):
                for name, units in movable(world, WARSAW, origin).items():
                    if (
                        world.domain(units[0]) == "land"
                        and world.type(units[0]).attack
                        and world.group(origin) != "south america"
                    ):
                        return f"move {len(units)} {name} from {origin} to {target}"
    return None


def check_attacks(view: AreaView, action: object) -> None:
    world = GameWorld.of(view)
    if owes_attack(world) and (order := some_opening(world)):
        raise OrderError(f"Warsaw must open by attacking {listing(targets(world), 'or')}.", "NW-14", order)


def reminders(world: GameWorld) -> list[str]:
    if not is_opening(world) or world.state.phase not in (BUY, ATTACK):
        return []
    lines = [f"You must attack {listing(targets(world), 'or')}."] * owes_attack(world)
    if world.state.reserve:
        lines.append(f"You can still deploy {world.describe(world.state.reserve)} at your border, free.")
    return lines


def forfeits(world: GameWorld, power: str) -> list[str]:
    free = world.describe(world.state.reserve) if is_opening(world) else ""
    return [f"You have not deployed {free}, which are free now and will be gone."] * bool(free)


def keeps_the_peace(world: GameWorld, area: str) -> bool:
    return is_opening(world) and area == "South Korea" and KOREA_PAID in world.state.events


def afghanistan_attacked(play: Play, world: GameWorld, taken: bool) -> None:
    if taken:
        attack(play, world, WARSAW, NATO, "NW-14")
    elif world.first_time(AFGHAN_DEFEAT):
        play.say("Afghanistan holds out, and Warsaw may never attack it again.", "NW-14")


class EndOpening(Step, tag="EndOpening"):
    """The war begins even if Warsaw has made no opening attack."""

    def run(self, play: Play) -> None:
        world = GameWorld.of(play)
        world.state.reserve, world.state.second_wave = {}, False
        if is_opening(world) and targets(world) and world.first_time(OPENED):
            attack(play, world, WARSAW, NATO, "NW-14")


def bar_to_deploying(world: GameWorld, seat: str, area: str) -> OrderError | None:
    lands = world.data.land_beside(area)
    if (
        world.owner(area) != seat
        or area in world.state.taken
        or all(world.owner(other) == seat for other in lands)
    ):
        return OrderError(f"{area} is not one of your border areas.")
    return world.bar_to_entering(area)


def _deploy(play: Play, seat: str, forces: Detachment) -> None:
    world, (area, units) = GameWorld.of(play), forces
    world.add(area, seat, units)
    left = {kind: count - units.get(kind, 0) for kind, count in world.state.reserve.items()}
    world.state.reserve = {kind: count for kind, count in left.items() if count}
    play.say(f"Warsaw deploys {world.describe(units)} in {area}.", "NW-15")


def _reserve(view: SeatView, args: Args) -> Pool:
    return Pool(view.state.reserve)


def _can_pay(view: SeatView) -> bool:
    world = GameWorld.of(view)
    at_peace = world.owner("South Korea") == USA and not world.at_war(WARSAW, USA)
    rich = world.nation(WARSAW).money >= world.data.opening.korea_price
    return is_opening(world) and at_peace and rich and KOREA_PAID not in world.state.events


def _pay(play: Play, seat: str, args: Args) -> None:
    world = GameWorld.of(play)
    world.state.events.append(KOREA_PAID)
    paid = pay(world, WARSAW, world.data.opening.korea_price, USA)
    told = f"Warsaw pays the USA {paid} IPC, so that an attack on South Korea this turn will not mean war."
    play.say(told, "NW-14")


ORDERS = (
    Order[Detachment](
        verb="deploy",
        phrasing=as_placing,
        label="Deploy",
        help="Put Warsaw's free round 1 units in a border area.",
        rule="NW-15",
        step=(Buying, CombatMoves),
        when=lambda view: is_opening(GameWorld.of(view)) and bool(view.state.reserve),
        slots=(
            replace(units_slot("Deploy which units?", _reserve, "{} free"), in_all=lambda *_: True),
            area_slot("In which border area?", bar_to_deploying, "in"),
        ),
        resolve=detachment,
        apply=_deploy,
    ),
    Order[Args](
        verb="pay",
        label="Pay for Korea",
        help="Pay the USA, so that attacking South Korea in round 1 starts no war.",
        rule="NW-14",
        step=(Buying, CombatMoves),
        when=_can_pay,
        preview=lambda view, _: (
            f"You pay the USA {view.data.opening.korea_price} IPC. "
            "An attack on South Korea this turn then starts no war."
        ),
        apply=_pay,
        weight=0.1,
    ),
)
