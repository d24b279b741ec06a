"""The area kit's questions, each handed to the chapter that answers it."""

from collections.abc import Iterable, Mapping, Sequence

from whitecell.engine.errors import OrderError
from whitecell.engine.rules.play import Step
from whitecell.games.deluxe import atom_bomb, movement, politics, vichy, victory
from whitecell.games.deluxe.combat import scramble, stages
from whitecell.games.deluxe.data import CHINA, CRATER, ELITE, IMPASSABLE, OIL
from whitecell.games.deluxe.production import building, captures
from whitecell.games.deluxe.state import GameWorld, Play
from whitecell.games.deluxe.turn import partners
from whitecell.kits.areas.battles.combat import Combat, Combatant, Layer
from whitecell.kits.areas.movement.move import Move
from whitecell.kits.areas.movement.routes import attacks_allowed
from whitecell.kits.areas.state import BUY, PLACE, Unit
from whitecell.kits.areas.world import Relation


class WorldWar(GameWorld):
    ways = ("land", "sea", "air", "rail")
    submarines_submerge = True
    landing_leader = ELITE

    def refusal(self, reason: str, topic: str) -> OrderError:
        if topic == "place":
            reason += f" {self._assignments(self.state.mover)}"
        return super().refusal(reason, topic)

    def _assignments(self, power: str) -> str:
        return (
            f"You assigned {building.describe_plan(self, building.unplaced(self, power)) or 'nothing more'}."
        )

    def reminders(self, power: str) -> list[str]:
        state = self.state
        if state.phase == BUY and state.queues.get(power) and self.has_government(power):
            return [f"Ready in your build queue: {self.describe(state.queues[power])}."]
        return [self._assignments(power)] * (state.phase == PLACE)

    def headline(self) -> str:
        movers = [power for power in self.data.playing if power in self.movers()]
        parts = [f"Round {self.state.round}", " + ".join(map(self.name, movers))]
        return " · ".join(filter(None, [*parts, "" if self.state.beside else self.state.phase]))

    def score(self) -> tuple[str, str]:
        return "Axis victory cities", f"{victory.axis_cities(self)}, needing {self.data.victory.at_the_end}"

    def landmarks(self) -> list[str]:
        return list(self.data.cities)

    def caption(self, area: str) -> str:
        missions = self.data.missions
        notes = (
            "convoy" * (area in missions.convoys.zones or area in missions.convoys.open_zones),
            "kamikaze" * (area in missions.kamikaze.zones and self.state.kamikaze > 0),
            "A-bomb" * (area == self.state.bomb),
            self.group(area) * (bool(politics.leans_to(self, area)) or self.group(area) == IMPASSABLE),
        )
        return ", ".join(filter(None, notes))

    def battlefields(self) -> list[str]:
        beside = self.state.beside
        return [
            *super().battlefields(),
            *([beside.battle.area] if beside and beside.battle else []),
            *partners.claimed(self),
        ]

    # Politics

    def bar_to_attacking(self, power: str, area: str) -> OrderError | None:
        return politics.bar_to_going(self, power, area)

    def bar_to_entering(self, area: str) -> OrderError | None:
        return politics.bar_to_entering(self, area)

    def may_stage(self, power: str, area: str) -> bool:
        return politics.leans_to(self, area) == self.side(power)

    def _relation(self, power: str, area: str) -> Relation:
        return Relation.CLOSED if politics.bar_to_going(self, power, area) else super()._relation(power, area)

    def consequences(self, power: str, area: str) -> list[str]:
        return list(politics.consequences(self, power, area))

    # Movement

    def shares_units(self, power: str, other: str) -> bool:
        return power == other

    def may_move(self, unit: Unit, area: str) -> bool:
        return not (self.state.beside and partners.is_pinned(self, area))

    def halts(self, unit: Unit, area: str) -> bool:
        """DX-B5: troops stop in a neutral that joins them."""
        return area not in self.state.owners and area in self.data.land and self.type(unit).domain == "land"

    def slips_through(self, unit: Unit, area: str) -> bool:
        return movement.slips_through(self, unit, area)

    def overruns(self, unit: Unit, area: str) -> bool:
        return movement.overruns(self, unit, area)

    def has_airfield(self, area: str) -> bool:
        return area in self.state.owners

    def deck(self, carrier: Unit) -> int:
        """DX-B2 and DX-25."""
        if not (room := self.type(carrier).deck) or carrier.damage:
            return min(room, 1)
        return room + sum(
            each.deck for each in self.advantages(carrier.power).values() if each.unit == carrier.kind
        )

    def haulage(self, power: str, origin: str) -> Iterable[str]:
        return movement.haulage(self, power, origin)

    def haul(self, move: Move, troops: list[Unit], via: Sequence[str], by: str | None) -> bool:
        return movement.haul(self, move, troops, via, by)

    def moved(self, move: Move) -> None:
        movement.moved(self, move)

    def check_move(self, move: Move) -> None:
        politics.check_move(self, move)
        partners.check_move(self, move)
        movement.check_loads(self, move)

    def steps_in_flight(self, move: Move) -> list[Step]:
        return politics.welcomes(self, move)

    # Battles

    def joins(self, power: str, unit: Unit) -> bool:
        return partners.joins(self, power, unit)

    def reserves(self, power: str, area: str) -> list[Unit]:
        return scramble.cover(self, area, power) if attacks_allowed(self) else []

    def captor(self, power: str, troops: Sequence[Combatant]) -> str:
        return partners.captor(power, troops)

    def combatant(self, unit: Unit, area: str, attacking: bool, enemies: Sequence[Unit]) -> Combatant:
        card = self.type(unit)
        attack = card.attack if area in self.data.land else card.attack_at_sea or card.attack
        layer: Layer = (
            "submarine"
            if "submarine" in card.traits
            else "sea"
            if card.domain == "sea"
            else "air"
            if card.domain == "air"
            else "land"
        )
        aboard = sum(self.worth(each.power, each.kind) for each in unit.cargo) if card.domain == "sea" else 0
        cost = self.worth(unit.power, unit.kind) + aboard
        hit = attack if attacking else card.defence
        return Combatant(
            unit.kind, hit, unit.power, layer, cost, lives=card.lives - unit.damage, crowd=card.crowd
        )

    def prepare(self, combat: Combat, area: str) -> Combat:
        return stages.arrange(self, combat, area)

    def steps_before_battles(self) -> list[Step]:
        return scramble.alerts(self)

    def steps_of_round(self) -> list[Step]:
        return stages.steps_of_round(self)

    # Money

    def value(self, area: str) -> int:
        """DX-10 and DX-35."""
        lost = sum(unit.damage for unit in self.at(area) if unit.damage and unit.kind in (OIL, CRATER))
        return max(0, self.data.land[area].value - lost)

    def income(self, power: str) -> int:
        return super().income(power) + sum(each.income for each in self.advantages(power).values())

    def has_government(self, power: str) -> bool:
        return power == CHINA or super().has_government(power)

    def worth(self, power: str, kind: str) -> int:
        return self.data.units[kind].cost or self.data.units[kind].worth

    def for_sale(self, power: str) -> list[str]:
        return building.for_sale(self, power)

    def price(self, power: str, kind: str) -> int:
        return building.price(self, kind)

    def room_to_place(
        self, power: str, area: str, kind: str, pending: Mapping[str, Mapping[str, int]]
    ) -> int:
        return self.state.assigned.get(area, {}).get(kind, 0) - pending[area].get(kind, 0)

    # Events

    def attack_declared(self, play: Play, power: str, area: str) -> None:
        vichy.attack_declared(play, self, power, area)
        politics.attack_declared(play, self, power, area)

    def battle_chosen(self, play: Play, area: str) -> None:
        partners.battle_chosen(play, self, area)

    def defenders_return(self, play: Play) -> None:
        scramble.return_to_base(self, self.state.contested)

    def land_taken(self, play: Play, power: str, area: str, former_owner: str) -> None:
        captures.land_taken(play, self, power, area, former_owner)
        atom_bomb.land_taken(play, self, area)
        vichy.land_taken(play, self, power, area, former_owner)
        victory.check(play, self)

    def round_ends(self, play: Play) -> None:
        victory.check_round_limit(play, self)
