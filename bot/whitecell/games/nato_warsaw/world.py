"""The area kit's questions, each handed to the chapter that answers it."""

from collections.abc import Mapping, Sequence

from whitecell.engine.errors import OrderError
from whitecell.engine.rules.play import Step
from whitecell.games.nato_warsaw import politics, victory
from whitecell.games.nato_warsaw.data import AMERICAS, CHINA, HELICOPTERS, NATO, USA, WARSAW, WEST
from whitecell.games.nato_warsaw.powers import advantages, opening, seal
from whitecell.games.nato_warsaw.state import FLYING_ON, RESTING, SECOND_WAVE, STEALTH, GameWorld, Play
from whitecell.games.nato_warsaw.territories import neutrals
from whitecell.games.nato_warsaw.units import aircraft, missiles, navies
from whitecell.kits.areas.battles.combat import DEFENDER, Combat, Combatant, Roller
from whitecell.kits.areas.battles.muster import landing_parties
from whitecell.kits.areas.movement.landing import is_airfield
from whitecell.kits.areas.movement.move import Move
from whitecell.kits.areas.movement.routes import attacks_allowed
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.view import with_cargo


class ColdWar(GameWorld):
    def bar_to_attacking(self, power: str, area: str) -> OrderError | None:
        return politics.bar_to_attacking(self, power, area)

    def bar_to_entering(self, area: str) -> OrderError | None:
        return missiles.bar_to_entering(self, area)

    def may_stage(self, power: str, area: str) -> bool:
        return politics.may_stage(self, power, area)

    def may_borrow(self, power: str, unit: Unit) -> bool:
        lent = (power, unit.power) == (NATO, USA) and self.state.lending
        return lent and not politics.bar_to_nato(self, power)

    def may_move(self, unit: Unit, area: str) -> bool:
        if FLYING_ON in unit.marks:
            return False
        if self.state.second_wave:
            return SECOND_WAVE in unit.marks
        return RESTING not in unit.marks or self.state.round >= self.data.courting.south_america_wakes

    def free_to_enter(self, unit: Unit, area: str) -> bool:
        """NW-36."""
        western = unit.kind == "fighter" and unit.power in WEST
        return western and self.owner(area) in WEST and is_airfield(self, unit.power, area)

    def halts(self, unit: Unit, area: str) -> bool:
        """NW-24."""
        return unit.kind == "tank" and self.group(area) == "china"

    def interceptors(self, power: str, area: str) -> list[Unit]:
        return aircraft.interceptors(self, power, area)

    def downed_on_the_way(self, move: Move, roll: Roller) -> list[Unit]:
        return aircraft.downed_on_the_way(self, move, roll)

    def lands_on(self, aircraft: Unit, carrier: Unit) -> bool:
        """NW-33."""
        return aircraft.power == carrier.power or (aircraft.power, carrier.power) == (NATO, USA)

    def check_move(self, move: Move) -> None:
        wakes = self.data.courting.south_america_wakes
        if move.attack and attacks_allowed(self) and self.state.round < wakes:
            starts = [move.origin, *(route.path[-2] for route in move.routes.values())]
            if any(self.group(area) == "south america" for area in starts):
                raise OrderError(f"Nobody may attack from South America before round {wakes}.", "NW-4")
        advantages.check_marines(self, move)
        advantages.check_joint_attack(self, move)

    def steps_in_flight(self, move: Move) -> list[Step]:
        return [*aircraft.overflights(self, move), *politics.landfall(self, move)]

    def check_attacks(self, power: str) -> None:
        opening.check_attacks(self)

    def reminders(self, power: str) -> list[str]:
        lines = opening.reminders(self)
        if victory.is_beaten(self, power):
            lines.append("Win back what you have lost this turn, or you surrender.")
        return lines

    def caption(self, area: str) -> str:
        return "fallout" if self.bar_to_entering(area) else ""

    def consequences(self, power: str, area: str) -> list[str]:
        lines = list(filter(None, [neutrals.consequence(self, power, area)]))
        if enemies := self._provoked(power, area):
            lines.append(f"This means war with {self.names(enemies)}.")
        if (power, area) == (WARSAW, "Afghanistan") and not self.owner(area):
            lines.append("Taking it means war with the West. After a failure you may never attack it again.")
        if power not in WEST and self.group(area) in AMERICAS and politics.GUARD not in self.state.events:
            lines.append("Troops here call up the National Guard on both US coasts, before the battle.")
        if area == "Finland" and opening.is_opening(self):
            lines.append(f"Each Finnish hit kills {self.data.opening.finnish_kills}.")
        return lines

    def _provoked(self, power: str, area: str) -> list[str]:
        victims = [] if self._starts_no_war(power, area) else politics.victims(self, power, area)
        return list(dict.fromkeys(e for victim in victims for e in politics.new_enemies(self, power, victim)))

    def _starts_no_war(self, power: str, area: str) -> bool:
        return opening.keeps_the_peace(self, area) or politics.is_answer_on_cuba(self, power, area)

    def combatant(self, unit: Unit, area: str, attacking: bool, enemies: Sequence[Unit]) -> Combatant:
        base = super().combatant(unit, area, attacking, enemies)
        return (advantages.attacking if attacking else advantages.defending)(self, base, unit, area, enemies)

    def evades_flak(self, unit: Unit) -> bool:
        return STEALTH in unit.marks

    def raid_dice(self, unit: Unit) -> int:
        return self.data.technology.heavy_bomber_dice if self.knows(unit.power, "heavy bombers") else 1

    def prepare(self, combat: Combat, area: str) -> Combat:
        combat.dive = self.data.special.run_deep_on
        if neutrals.rolls_into_iraq(self, self.state.mover, area) and any(
            e.layer == "land" for e in combat.sides[0]
        ):
            combat.sides[DEFENDER].clear()
        return combat

    def steps_before_rounds(self) -> list[Step]:
        return [navies.FlyOn()]

    def steps_before_reply(self) -> list[Step]:
        return [navies.OfferHitAndRun()] if self.state.mover == CHINA else []

    def steps_after_withdrawal(self, zone: str, submarines: int) -> list[Step]:
        return navies.chase_steps(self, zone, submarines)

    def may_retreat_to(self, units: Sequence[Unit], area: str) -> bool:
        """NW-28."""
        coming, there = (sum(unit.kind == "marine" for unit in each) for each in (units, self.at(area)))
        return not coming or coming + there <= self.data.special.marines_in_area

    def value(self, area: str) -> int:
        return missiles.value(self, area)

    def income(self, power: str) -> int:
        return self.land_income(power) + politics.truce_bonus(self, power)

    def has_government(self, power: str) -> bool:
        return victory.usa_has_government(self) if power == USA else super().has_government(power)

    def worth(self, power: str, kind: str) -> int:
        return super().worth(power, "helicopter" if kind in HELICOPTERS else kind)

    def price(self, power: str, kind: str) -> int:
        if kind == "guard" and self.data.options.dear_guards:
            return self.data.special.dear_guards.price
        unit = self.data.units[kind]
        discount = self.knows(power, "industry") and "foot" not in unit.traits and unit.domain != "stock"
        return max(1, super().price(power, kind) - discount)

    def limit(self, kind: str) -> int:
        dear = kind == "guard" and self.data.options.dear_guards
        return self.data.special.dear_guards.limit if dear else super().limit(kind)

    def room_to_place(
        self, power: str, area: str, kind: str, pending: Mapping[str, Mapping[str, int]]
    ) -> int:
        return advantages.room_to_place(
            self, power, area, kind, pending, super().room_to_place(power, area, kind, pending)
        )

    def turn_begins(self, play: Play, power: str) -> None:
        self.state.used, self.state.satellites = [], ""
        if power == WARSAW:
            neutrals.launch_cuban_navy(play, self)

    def attack_declared(self, play: Play, power: str, area: str) -> None:
        ships = [ship for party in landing_parties(self, area).values() for ship in party]
        force = [
            *with_cargo(self.at(area)),
            *(unit for ship in ships for unit in ship.cargo if unit.bound == area),
        ]
        troops = any(unit.power == power and self.type(unit).domain == "land" for unit in force)
        if opening.is_opening(self) and area in opening.targets(self):
            self.first_time(opening.OPENED)
        if troops and power not in WEST and self.group(area) in AMERICAS:
            politics.call_national_guard(play, self)
        if neutrals.is_neutral_japan(self, area):
            neutrals.japan_attacked(play, self, power)
        elif troops and neutrals.rolls_into_iraq(self, power, area):
            neutrals.roll_in(play, self)
        elif not self._starts_no_war(power, area) and not (
            self.group(area) == "japan" and self.at_war(power, USA)
        ):
            rule = "NW-13" if self.owner(area) not in WEST else "NW-14" if power == WARSAW else "NW-20"
            for victim in politics.victims(self, power, area):
                politics.attack(play, self, power, victim, rule)

    def battle_ended(self, play: Play, power: str, area: str, former_owner: str, taken: bool) -> None:
        if area in self.data.land and not former_owner:
            neutrals.after_attack(play, self, power, area, taken)
            if (power, area) == (WARSAW, "Afghanistan"):
                opening.afghanistan_attacked(play, self, taken)

    def battles_ended(self, play: Play, power: str) -> None:
        opening.battles_ended(play, self)
        seal.recover(play, self)

    def land_taken(self, play: Play, power: str, area: str, former_owner: str) -> None:
        politics.break_truce(self, power, former_owner)
        victory.land_taken(play, self, power, area, former_owner)

    def turn_ends(self, play: Play, power: str) -> None:
        awake = self.state.round >= self.data.courting.south_america_wakes
        for unit in (unit for units in self.state.units.values() for unit in units if unit.marks):
            unit.marks = (RESTING,) * (RESTING in unit.marks and not awake)
        victory.after_turn(play, self, power)

    def round_ends(self, play: Play) -> None:
        victory.check_round_limit(play, self)
