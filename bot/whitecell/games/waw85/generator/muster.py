"""W85-17.7: turning purchases into counters, and a ready set-up for them."""

from collections import Counter
from itertools import count, cycle
from string import ascii_lowercase

from msgspec import structs

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option, Pick
from whitecell.engine.rules.play import Step
from whitecell.games.waw85.concepts.counters import ENEMY, SEATS, SIDES, TITLES, Side
from whitecell.games.waw85.concepts.tables import MOST_STRIKES, Leader
from whitecell.games.waw85.data import AirSupport, Designated, Formation
from whitecell.games.waw85.deployment import RULE, SetUp, hide_mines, stand_fault, zone
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.generator.prices import DESIGNATED, LEADER, MINEFIELD, POSITION, Shop
from whitecell.games.waw85.generator.purchase import receipt
from whitecell.games.waw85.movement.passengers import ride_fault
from whitecell.games.waw85.state import (
    Bought,
    FormationState,
    Hq,
    LeaderState,
    Play,
    SeatView,
    Unit,
    WeaponState,
)
from whitecell.kits.hexes.grid import Hex

REINFORCEMENT_TURN, NEVER = 3, 99


def _name(play: Play, stem: str) -> str:
    """`inf1`, or after a digit `t72a`."""
    state, lettered = play.state, stem[-1].isdigit()
    taken = set(map(names.fold, [*state.units, *state.weapons, *state.air, *state.leaders]))
    endings = (
        ascii_lowercase[number % 26] * (number // 26 + 1) if lettered else number + 1 for number in count()
    )
    return next(name for ending in endings if names.fold(name := f"{stem}{ending}") not in taken)


class Muster(Step, tag="Muster"):
    def run(self, play: Play) -> None:
        state, forts = play.state, {}
        play.reveal()
        for side in SIDES:
            shop, basket = Shop(Field(play), side), state.secrets[side]
            play.say(f"{TITLES[side]} bought: {'. '.join(receipt(play, side))}.", "W85-17.6", news="turn")
            for name, bought in basket.companies.items():
                if any(shop.kinds[item].role == "unit" for item in bought.items):
                    _raise_formation(play, shop, name, bought)
            support = Counter(basket.support)
            _raise_support(play, shop, support)
            forts[side] = TakeField(side, support[POSITION], support[MINEFIELD])
            basket.companies, basket.support, basket.nations = {}, [], []
        play.push(forts[ENEMY[state.attacker]], forts[state.attacker])


def _raise_formation(play: Play, shop: Shop, formation: str, bought: Bought) -> None:
    state, company = play.state, shop.companies[formation]
    reserve = shop.reserves.index(formation) + 1 if formation in shop.reserves else 0
    jumps = any(shop.kinds[item].has("parachute") for item in bought.items)
    card = Formation(
        shop.side,
        bought.morale,
        company.title,
        company.nation,
        bought.range or company.range,
        bought.cards,
        turn=NEVER if reserve else 1 if shop.side == state.attacker else REINFORCEMENT_TURN,
        drop=tuple(each.hexes[0] for each in state.objectives.values()) * jumps,
    )
    flies = all(shop.kinds[item].helicopter for item in bought.items)
    state.formations[formation] = FormationState(
        card, None if flies else Hq(shop.generator.hq), reserve=reserve
    )
    for item in bought.items:
        kind = shop.kinds[item]
        if kind.role == "unit":
            nation = company.nation if company.nation in kind.printed.nations else kind.printed.nations[0]
            state.units[_name(play, item)] = Unit(
                item, shop.side, formation, nation, mode="noe" if kind.helicopter else None
            )
        else:
            state.weapons[_name(play, item)] = WeaponState(item, formation)
    _mount_up(Field(play), formation)


def _mount_up(field: Field, formation: str) -> None:
    members = field.members(formation)
    for rider in sorted(members, key=lambda name: not field.kind(name).has("towed")):
        if not field.units[rider].carrier:
            field.units[rider].carrier = next(
                (name for name in members if not ride_fault(field, rider, name)), None
            )


def _raise_support(play: Play, shop: Shop, support: Counter[str]) -> None:
    field, state, side = Field(play), play.state, shop.side
    own = _formations(field, side)
    bid = Counter[str]({munition: each.count for munition, each in state.strikes.get(side, {}).items()})
    state.strikes[side] = {
        munition: structs.replace(battery, count=min(MOST_STRIKES, count))
        for munition, battery in shop.generator.strikes.items()
        if (count := support[munition] + bid[munition])
    }
    for item in support.elements():
        if item in shop.kinds:
            state.air[_name(play, item)] = AirSupport(item, side)
    for formation in own[: support[LEADER]]:
        state.leaders[_name(play, "Major")] = LeaderState(Leader(), field.members(formation)[0])
    # A card that was bought with no nation goes to that of the first formation which has none.
    nations = [
        *state.secrets[side].nations,
        *(state.formations[name].card.nation for name in own),
        *shop.nations,
    ]
    state.designated += map(Designated, list(dict.fromkeys(nations))[: support[DESIGNATED]])


def _formations(field: Field, side: str) -> list[str]:
    return [
        name
        for name, force in field.state.formations.items()
        if force.card.side == side and not force.reserve
    ]


def _deployed(field: Field, side: str) -> list[str]:
    return [
        name
        for name in _formations(field, side)
        if any(field.units[each].hex for each in field.members(name))
    ]


def _most_deployed(field: Field, side: str) -> int:
    boards = field.atlas.board_count
    return len(_formations(field, side)) - 1 if side != field.state.attacker else boards * (boards > 1)


def _deploy(play: Play, formation: str) -> None:
    """In cover, as near to its share of the objectives as the zone allows. Defenders dismount."""
    field, force = Field(play), play.state.formations[formation]
    side, state = force.card.side, play.state
    force.card = structs.replace(force.card, turn=1)
    goals = sorted(
        (each.hexes[0] for each in state.objectives.values()),
        key=lambda goal: sum(field.distance(goal, field.hex(name)) <= 2 for name in field.on_map(side)),
    )
    first = goals[0]
    pair, hexes = cycle(sorted(goals, key=lambda goal: field.distance(goal, first))[:2]), zone(field, side)
    for name in sorted(field.members(formation), key=lambda name: field.kind(name).vehicle):
        if side != state.attacker:
            field.units[name].carrier = None
        if not field.units[name].carrier:
            field.relocate(name, _best_stand(field, name, hexes, next(pair)))


def _best_stand(field: Field, name: str, hexes: list[Hex], goal: Hex) -> Hex | None:
    def merit(hex_: Hex) -> float:
        return (
            1.2 * field.cover(hex_, field.kind(name).vehicle)
            - field.distance(hex_, goal)
            - len(field.at(hex_))
        )

    nearest = sorted(hexes, key=lambda hex_: field.distance(hex_, goal))
    return max([hex_ for hex_ in nearest[:40] if not stand_fault(field, name, hex_)], key=merit, default=None)


class TakeField(Step, tag="TakeField"):
    side: Side
    positions: int
    mines: int

    def run(self, play: Play) -> None:
        field, state = Field(play), play.state
        for formation in _formations(field, self.side)[: max(0, _most_deployed(field, self.side))]:
            _deploy(play, formation)
        manned = [
            field.hex(name)
            for name in sorted(field.on_map(self.side), key=lambda name: field.kind(name).vehicle)
        ]

        sites = dict.fromkeys([*manned, *zone(field, self.side)])
        dug = [hex_ for hex_ in sites if hex_ not in state.positions and not field.ground(hex_).water][
            : self.positions
        ]
        state.positions += dug
        hide_mines(play, self.side, self.mines)
        if not play.data.options.ready_setup:
            play.push(SetUp(self.side, dug))


def _check_deploy(view: SeatView, args: Args) -> None:
    field = Field(view)
    if len(_deployed(field, view.seat)) >= (most := _most_deployed(field, view.seat)):
        raise OrderError(f"You may start {names.counted(most, 'formation')} on the map.", RULE)


def _keep_back(play: Play, seat: str, args: Args) -> None:
    field, force = Field(play), play.state.formations[args["formation"]]
    for name in field.members(args["formation"]):
        field.units[name].hex = None
    _mount_up(field, args["formation"])
    force.card = structs.replace(
        force.card, turn=1 if SEATS[seat] == play.state.attacker else REINFORCEMENT_TURN
    )
    play.say(f"{args['formation']} may enter from turn {force.card.turn}.", RULE, "minor")


def _bring_on(play: Play, seat: str, args: Args) -> None:
    _deploy(play, args["formation"])
    play.say(f"{args['formation']} starts on the map.", RULE, "minor")


def _formation_slot(deployed: bool) -> Pick:
    def options(view: SeatView, args: Args) -> list[Option]:
        field = Field(view)
        there = _deployed(field, view.seat)
        return [Option(name) for name in _formations(field, view.seat) if (name in there) == deployed]

    return Pick(name="formation", ask="Which formation?", options=options)


ORDERS = (
    Order(
        verb="reserve",
        label="Keep off the map",
        help="It enters by your home edge: the attacker's from turn 1, the defender's from turn 3.",
        rule=RULE,
        step=SetUp,
        when=lambda view: view.data.generated,
        slots=(_formation_slot(deployed=True),),
        apply=_keep_back,
        weight=0.3,
    ),
    Order(
        verb="deploy",
        label="Start on the map",
        help="The bot sets the formation up, and you can then move its units.",
        rule=RULE,
        step=SetUp,
        when=lambda view: view.data.generated,
        slots=(_formation_slot(deployed=False),),
        check=_check_deploy,
        apply=_bring_on,
    ),
)
