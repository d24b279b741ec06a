"""The questions that an area game's rules answer. A game overrides the answers."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import Any, ClassVar, cast

from whitecell.engine.errors import OrderError
from whitecell.engine.rules.play import Play, Step
from whitecell.kits.areas.battles.combat import AIRBORNE, Combat, Combatant, Layer, Roller
from whitecell.kits.areas.data import NEUTRAL
from whitecell.kits.areas.movement.move import Move
from whitecell.kits.areas.situation import Situation
from whitecell.kits.areas.state import ATTACK, BUY, Battle, Unit, war_key

AnyPlay = Play[Any, Any]
UNLIMITED = 999


class Relation(Enum):
    """What a land area is to a power."""

    FRIENDLY = auto()
    ENEMY = auto()
    TARGET = auto()
    """Neutral or at peace: it can be attacked, but not passed through or flown over."""
    CLOSED = auto()


class World(Situation):
    bystanders: ClassVar[tuple[str, ...]] = (NEUTRAL,)
    """Who can own land and units without a seat."""
    ways: ClassVar[tuple[str, ...]] = ("land", "sea", "air")
    """How troops can travel."""
    submarines_submerge: ClassVar[bool] = False
    """They leave a battle where they are, and not for another zone."""
    landing_leader: ClassVar[str] = ""
    """The kind of unit that must be in every load of troops in the combat moves, if any."""
    battle_type: ClassVar[type[Battle]] = Battle

    # Politics

    def allied(self, power: str, other: str) -> bool:
        powers = self.data.powers
        return power == other or (
            power in powers and other in powers and powers[power].side == powers[other].side
        )

    def at_war(self, power: str, other: str) -> bool:
        return other in self.at_war_with(power)

    def at_war_with(self, power: str) -> frozenset[str]:
        key = ("war", power)
        if (found := self._known.get(key)) is None:
            wars = set(self.state.wars)
            found = self._known[key] = frozenset(o for o in self.data.powers if war_key(power, o) in wars)
        return cast("frozenset[str]", found)

    def enemies(self, power: str) -> list[str]:
        return [other for other in self.data.playing if self.at_war(power, other) and self.in_game(other)]

    def in_game(self, power: str) -> bool:
        return not self.nation(power).out

    def movers(self) -> list[str]:
        """The powers whose turn it is."""
        return [self.state.mover]

    def is_engaged(self, area: str) -> bool:
        """Whether another mover is in the middle of a battle there."""
        return False

    def bar_to_attacking(self, power: str, area: str) -> OrderError | None:
        """Why the power may not attack this land or sea zone now, if it may not."""
        return None

    def bar_to_entering(self, area: str) -> OrderError | None:
        """Why nobody may enter this land."""
        return None

    def may_stage(self, power: str, area: str) -> bool:
        """Whether it may use this neutral land as if it were friendly."""
        return False

    def relation(self, power: str, area: str) -> Relation:
        key = ("stance", power, area)
        relation: Relation = self._known.get(key) or self._known.setdefault(key, self._relation(power, area))
        return relation

    def _relation(self, power: str, area: str) -> Relation:
        owner = self.owner(area)
        if self.bar_to_entering(area):
            return Relation.CLOSED
        if self.allied(power, owner) or (not owner and self.may_stage(power, area)):
            return Relation.FRIENDLY
        if self.bar_to_attacking(power, area):
            return Relation.CLOSED
        return Relation.ENEMY if self.at_war(power, owner) else Relation.TARGET

    def foes(self, power: str, area: str) -> list[Unit]:
        """The units in sight that it would have to fight there. At sea, powers at peace share a zone."""
        if area in self.data.land:
            return [unit for unit in self.at(area) if not (unit.hidden or self.allied(power, unit.power))]
        enemies = self.at_war_with(power)
        return [unit for unit in self.at(area) if unit.power in enemies and not unit.hidden]

    def is_attack(self, power: str, area: str) -> bool:
        if area in self.data.land:
            return self.relation(power, area) is not Relation.FRIENDLY
        return bool(self.foes(power, area))

    # Movement

    def commands(self, power: str, unit: Unit) -> bool:
        return unit.power == power or (unit.lent and power == self.state.mover)

    def shares_units(self, power: str, other: str) -> bool:
        """Whether the power could ever give orders to the other's units, or to ships that carry its own."""
        return self.allied(power, other)

    def may_borrow(self, power: str, unit: Unit) -> bool:
        """Whether an ally's unit can be ordered into this power's attacks."""
        return False

    def may_move(self, unit: Unit, area: str) -> bool:
        return True

    def range_left(self, unit: Unit) -> int:
        power = self.data.powers.get(unit.power)
        full = power.move.get(unit.kind, self.type(unit).move) if power else 0
        return 0 if unit.spent else full + unit.boost - unit.moved

    def free_to_enter(self, unit: Unit, area: str) -> bool:
        """Whether an aircraft spends no range on this area."""
        return False

    def halts(self, unit: Unit, area: str) -> bool:
        """Whether the terrain ends a land unit's move."""
        return False

    def slips_through(self, unit: Unit, area: str) -> bool:
        """Whether a ship may pass this zone, or a land unit this enemy land."""
        free = area not in self.data.land or "blitz" in self.type(unit).traits
        return free and not self.foes(unit.power, area)

    def overruns(self, unit: Unit, area: str) -> bool:
        """Whether it takes the enemy land that it slips through."""
        return True

    def has_airfield(self, area: str) -> bool:
        """For friendly land."""
        return True

    def deck(self, carrier: Unit) -> int:
        return self.type(carrier).deck

    def leader(self) -> str:
        """The `landing_leader`, while it is needed."""
        return self.landing_leader if self.state.phase in (BUY, ATTACK) else ""

    def haulage(self, power: str, origin: str) -> Iterable[str]:
        """The land that troops might be hauled to, beyond where they can walk."""
        return ()

    def haul(self, move: Move, troops: list[Unit], via: Sequence[str], by: str | None) -> bool:
        """Give these routes over land by the game's own means, if all of them can have one."""
        return False

    def moved(self, move: Move) -> None:
        """After a move has been made, also on a copy."""

    def interceptors(self, power: str, area: str) -> list[Unit]:
        """Who would rise against aircraft that pass over."""
        return []

    def downed_on_the_way(self, move: Move, roll: Roller) -> list[Unit]:
        """One trial of a move that has been made: the aircraft lost if all the interceptors rise."""
        return []

    def lands_on(self, aircraft: Unit, carrier: Unit) -> bool:
        return self.allied(aircraft.power, carrier.power)

    def check_move(self, move: Move) -> None:
        """Raise `OrderError` at a move that the game's own rules forbid."""

    def steps_in_flight(self, move: Move) -> list[Step]:
        """What befalls the move's aircraft on their way."""
        return []

    def check_attacks(self, power: str) -> None:
        """Raise `OrderError` if the combat moves may not end like this."""

    def reminders(self, power: str) -> list[str]:
        """What the mover must or may do now and could overlook, for its prompt."""
        return []

    def headline(self) -> str:
        return f"Round {self.state.round} · {self.name(self.state.mover)} · {self.state.phase}"

    def score(self) -> tuple[str, str] | None:
        """A title and a figure, for the picture's key."""
        return None

    def landmarks(self) -> list[str]:
        """The land that the map marks with a star."""
        return [self.data.powers[power].capital for power in self.data.playing]

    def battlefields(self) -> list[str]:
        """Where battles are being fought, or wait to be."""
        state = self.state
        return [*([state.battle.area] if state.battle else []), *state.battles]

    def caption(self, area: str) -> str:
        """A word under the area's name on the map."""
        return ""

    def consequences(self, power: str, area: str) -> list[str]:
        """What an attack here would bring about, for its preview."""
        return []

    # Battles

    def attacks(self, power: str, unit: Unit) -> bool:
        """Whether the unit makes an attack of the power's, where it stands among foes."""
        return self.commands(power, unit) and not unit.raiding

    def joins(self, power: str, unit: Unit) -> bool:
        """Whether another mover's unit fights in this power's battle."""
        return False

    def reserves(self, power: str, area: str) -> list[Unit]:
        """Who could still come to the defence against this power's attack."""
        return []

    def captor(self, power: str, troops: Sequence[Combatant]) -> str:
        return power

    def most_damage(self, unit: Unit, area: str) -> int:
        """What it can bear and stay on the board."""
        return 0

    def combatant(self, unit: Unit, area: str, attacking: bool, enemies: Sequence[Unit]) -> Combatant:
        kind, power = self.type(unit), self.data.powers.get(unit.power)
        submarine, flying = "submarine" in kind.traits, kind.domain == "air"
        layer: Layer = (
            "air" if flying else "submarine" if submarine else "sea" if kind.domain == "sea" else "land"
        )
        aboard = [each for each in unit.cargo if not each.hidden] if kind.domain == "sea" else []
        return Combatant(
            unit.kind,
            kind.attack if attacking else (power.defence if power else {}).get(unit.kind, kind.defence),
            unit.power,
            layer,
            sum(self.worth(each.power, each.kind) for each in (unit, *aboard)),
            blind=AIRBORNE if submarine else ("deep",) if flying else (),
            first=submarine and attacking,
        )

    def flak_hits_on(self) -> int:
        return 1

    def evades_flak(self, unit: Unit) -> bool:
        return False

    def raid_dice(self, unit: Unit) -> int:
        return 1

    def prepare(self, combat: Combat, area: str) -> Combat:
        """A last say over a battle that is about to be fought, or to have its odds worked out."""
        return combat

    def steps_before_battles(self) -> list[Step]:
        """Once the attacks are declared."""
        return []

    def steps_of_round(self) -> list[Step]:
        """For a game whose rounds of battle are its own. They include the AA and the air drops."""
        return []

    def steps_before_rounds(self) -> list[Step]:
        """After the AA has fired and the submarines have dived."""
        return []

    def steps_before_reply(self) -> list[Step]:
        """Between the attacker's fire and the defender's."""
        return []

    def steps_after_withdrawal(self, zone: str, submarines: int) -> list[Step]:
        return []

    def may_retreat_to(self, units: Sequence[Unit], area: str) -> bool:
        """Whether land that is open to these attackers can also hold them."""
        return True

    # Money

    def value(self, area: str) -> int:
        return self.data.land[area].value

    def income(self, power: str) -> int:
        return sum(map(self.value, self.lands(power)))

    def has_government(self, power: str) -> bool:
        capital = self.data.powers[power].capital
        return capital not in self.data.links or self.allied(power, self.owner(capital))

    def worth(self, power: str, kind: str) -> int:
        """The list price. What a power cannot buy is worth the least that anybody pays."""
        own = self.data.powers[power].prices.get(kind) if power in self.data.powers else None
        return own or min(
            (each.prices[kind] for each in self.data.powers.values() if kind in each.prices), default=0
        )

    def for_sale(self, power: str) -> list[str]:
        return list(self.data.powers[power].prices)

    def price(self, power: str, kind: str) -> int:
        return self.data.powers[power].prices[kind]

    def limit(self, kind: str) -> int:
        return self.data.units[kind].limit

    def room_to_place(
        self, power: str, area: str, kind: str, pending: Mapping[str, Mapping[str, int]]
    ) -> int:
        """How many more this land can raise. `pending` is `state.placed` as the order in hand leaves it."""
        placed = pending[area]
        traits, value = self.data.units[kind].traits, self.value(area)
        if "factory" in traits:
            return int(value > 0 and not self.has(area, "factory") and not placed.get(kind))
        on_foot = sum(count for other, count in placed.items() if "foot" in self.data.units[other].traits)
        if not self.has(area, "factory") or any("factory" in self.data.units[k].traits for k in placed):
            return value - on_foot if "foot" in traits else 0
        start = self.data.land[area]
        original = any("factory" in self.data.units[k].traits for k in self.data.starting_forces(area))
        if original and start.owner == power and value:
            return UNLIMITED
        # Infantry uses the land's own allowance first, and then the factory's.
        made = sum(placed.values()) - min(on_foot, value)
        return value - made + (max(0, value - on_foot) if "foot" in traits else 0)

    # Events

    def turn_begins(self, play: AnyPlay, power: str) -> None: ...

    def attack_declared(self, play: AnyPlay, power: str, area: str) -> None: ...

    def battle_chosen(self, play: AnyPlay, area: str) -> None: ...

    def defenders_return(self, play: AnyPlay) -> None:
        """After the last battle, and before aircraft without a deck are diverted."""

    def battle_ended(self, play: AnyPlay, power: str, area: str, former_owner: str, taken: bool) -> None: ...

    def battles_ended(self, play: AnyPlay, power: str) -> None: ...

    def land_taken(self, play: AnyPlay, power: str, area: str, former_owner: str) -> None: ...

    def turn_ends(self, play: AnyPlay, power: str) -> None: ...

    def round_ends(self, play: AnyPlay) -> None: ...
