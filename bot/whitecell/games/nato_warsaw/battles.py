"""NW-B3: the steps of a battle, and what each unit fights with."""

from collections.abc import Sequence

from msgspec.structs import replace

from whitecell.engine.names import counted
from whitecell.engine.rules.play import Step
from whitecell.games.nato_warsaw.data import CHINA, FLAK_HITS_ON, WARSAW
from whitecell.games.nato_warsaw.powers import advantages, opening
from whitecell.games.nato_warsaw.state import FOUGHT_IN, STEALTH, GameWorld, Play
from whitecell.games.nato_warsaw.territories import neutrals
from whitecell.games.nato_warsaw.units.navies import FlyOn, OfferHitAndRun
from whitecell.games.nato_warsaw.units.submarines import OfferWithdrawal
from whitecell.kits.areas.battles import chances
from whitecell.kits.areas.battles.combat import AIRBORNE, ATTACKER, DEFENDER, Combat, Combatant, Stage, fire
from whitecell.kits.areas.battles.muster import list_new_battles, printed_combatant
from whitecell.kits.areas.battles.narration import dice_text, roller, volleys
from whitecell.kits.areas.battles.retreat import current, side_names, units_of
from whitecell.kits.areas.battles.steps import Decision, Drop, EndBattle, Engage, Losses
from whitecell.kits.areas.state import Unit


class BeginBattle(Engage, tag="Engage"):
    def run(self, play: Play) -> None:
        world = GameWorld.of(play)
        if self.is_due(world) and self.begin(play, world):
            if opening.is_opening(world):
                for unit in units_of(world, current(world).combat.sides[ATTACKER]):
                    unit.marks += (FOUGHT_IN + self.area,)
            play.push(
                Fire("flak"),
                Losses(ATTACKER),
                Drop(),
                Fire("dive"),
                FlyOn(),
                Round(),
                EndBattle(),
                *([] if world.owner(self.area) else [NeutralsChoose(self.area)]),
            )


class Round(Step, tag="Round"):
    def run(self, play: Play) -> None:
        if not current(GameWorld.of(play)).combat.over:
            play.push(
                Fire("first strike"),
                Losses(DEFENDER),
                Losses(ATTACKER),
                Fire("attack"),
                *([OfferHitAndRun()] if play.state.mover == CHINA else []),
                Fire("defence"),
                Losses(DEFENDER),
                Losses(ATTACKER),
                OfferWithdrawal(),
                Decision(),
                self,
            )


class Fire(Step, tag="Fire"):
    stage: Stage

    def run(self, play: Play) -> None:
        world = GameWorld.of(play)
        battle = current(world)
        shots = fire(battle.combat, self.stage, roller(play, world))
        if self.stage != "dive":
            battle.report += [f"\n{line}" for line in volleys(side_names(world), shots)]
        elif shots:
            deep = counted(shots[0].hits, "submarine runs", "submarines run")
            battle.report.append(f"\nOn ≤{shots[0].hit} {dice_text(shots[0].dice)}, {deep} deep.")
        battle.reasons += chances.of_volleys(side_names(world), shots, advantages.RULES.__getitem__)


class NeutralsChoose(Step, tag="NeutralsChoose"):
    """After a battle in a neutral country, it or its neighbours may take a side."""

    area: str

    def run(self, play: Play) -> None:
        world, power = GameWorld.of(play), play.state.mover
        if self.area in world.data.land:
            taken, wars = bool(world.owner(self.area)), len(world.state.wars)
            neutrals.after_attack(play, world, power, self.area, taken)
            if (power, self.area) == (WARSAW, "Afghanistan"):
                opening.afghanistan_attacked(play, world, taken)
            if len(world.state.wars) > wars:
                list_new_battles(world, world.data.links)


def combatant(world: GameWorld, unit: Unit, area: str, attacking: bool, enemies: Sequence[Unit]) -> Combatant:
    kind, power = world.type(unit), world.data.powers.get(unit.power)
    defence = power.defence.get(unit.kind, kind.defence) if power else kind.defence
    base = printed_combatant(world, unit, kind.attack if attacking else defence)
    if base.layer == "submarine":
        base = replace(base, blind=AIRBORNE, first=attacking)
    elif base.layer == "air":
        base = replace(
            base, blind=("deep",), layer="stealth" if attacking and STEALTH in unit.marks else "air"
        )
    return (advantages.attacking if attacking else advantages.defending)(world, base, unit, area, enemies)


def prepare(world: GameWorld, combat: Combat, area: str) -> Combat:
    combat.flak = FLAK_HITS_ON * (area in world.data.land and world.has(area, "flak"))
    combat.dive = world.data.special.run_deep_on
    troops = any(each.layer == "land" for each in combat.sides[ATTACKER])
    if troops and neutrals.rolls_into_iraq(world, world.state.mover, area):
        combat.sides[DEFENDER].clear()
    return combat


STEPS = (BeginBattle, Round, Fire, NeutralsChoose)
