"""A round of battle on the board: the stages of `DeluxeCombat` as steps, with escapes (DX-19 and DX-28)."""

from collections.abc import Sequence

from msgspec.structs import replace

from whitecell.engine import names
from whitecell.engine.orders.order import Args
from whitecell.engine.orders.standing import Standing
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.deluxe.combat.dice import SURE, CombatBonus, Stage, Volley
from whitecell.games.deluxe.combat.odds import DeluxeCombat
from whitecell.games.deluxe.combat.scramble import cover
from whitecell.games.deluxe.data import BUNKER, GERMANY
from whitecell.games.deluxe.state import GameWorld, Order, Play, SeatView
from whitecell.games.deluxe.turn.partners import take_over_joint_battle
from whitecell.kits.areas.battles.combat import ATTACKER, DEFENDER, Combat, Combatant
from whitecell.kits.areas.battles.conquest import destroy
from whitecell.kits.areas.battles.muster import order_of_loss, printed_combatant
from whitecell.kits.areas.battles.narration import dice_text, roller, volleys
from whitecell.kits.areas.battles.retreat import (
    current,
    is_open_water,
    leave,
    submarines,
    tell_round,
    units_of,
)
from whitecell.kits.areas.battles.steps import Decision, Drop, EndBattle, Engage, Losses, PressOrRetreat
from whitecell.kits.areas.movement.landing import is_airfield
from whitecell.kits.areas.movement.routes import attacks_allowed, distances
from whitecell.kits.areas.state import ESCAPED, Unit
from whitecell.kits.areas.turn.done import declining
from whitecell.kits.areas.turn.phases import PowerStep

ESCAPES = Standing(
    "escapes",
    "Defending submarines, bombers and transports",
    {
        "helpless": "Try to escape when they have nothing to fire at",
        "always": "Try to escape in every round",
        "never": "Always stay",
        "ask": "Ask me",
    },
)


def combat_of(world: GameWorld) -> DeluxeCombat:
    combat = current(world).combat
    assert isinstance(combat, DeluxeCombat)
    return combat


def combatant(world: GameWorld, unit: Unit, area: str, attacking: bool, enemies: Sequence[Unit]) -> Combatant:
    card = world.type(unit)
    attack = card.attack if area in world.data.land else card.attack_at_sea or card.attack
    base = printed_combatant(world, unit, attack if attacking else card.defence)
    return replace(base, lives=card.lives - unit.damage, crowd=card.crowd)


def _count_on_scrambles(world: GameWorld, combat: Combat, area: str) -> None:
    """DX-8: until the attacks are declared, the odds suppose that every aircraft will rise."""
    planes = enumerate(cover(world, area, world.state.mover), sum(map(len, combat.sides)) + 1)
    rising = [replace(combatant(world, plane, area, False, ()), tag=tag) for tag, plane in planes]
    combat.sides[DEFENDER][:] = order_of_loss([*combat.sides[DEFENDER], *rising])


def prepare(world: GameWorld, combat: Combat, area: str) -> DeluxeCombat:
    """With all that the dice need to know of the map and the politics."""
    if attacks_allowed(world):
        _count_on_scrambles(world, combat, area)
    units = [*combat.sides[ATTACKER], *combat.sides[DEFENDER]]
    bunker = world.find(area, BUNKER)
    return DeluxeCombat(
        combat.sides,
        combat.bombard,
        cards={each.kind: world.data.units[each.kind] for each in units},
        edges=[
            CombatBonus(name, power, each.unit, each.attack, each.defence, each.dogfight)
            for power in dict.fromkeys(each.power for each in units)
            for name, each in world.advantages(power).items()
            if each.unit and (not each.areas or area in each.areas)
        ],
        bunker=world.type(bunker).most_damage - bunker.damage if bunker else 0,
        unhindered=GERMANY if world.state.round == 1 else "",
    )


class BeginBattle(Engage, tag="Engage"):
    def run(self, play: Play) -> None:
        world = GameWorld.of(play)
        if self.is_due(world):
            take_over_joint_battle(play, world, self.area)
            if self.begin(play, world):
                play.push(Round(), EndBattle())


class Round(Step, tag="Round"):
    def run(self, play: Play) -> None:
        combat = combat_of(GameWorld.of(play))
        if not combat.over:
            dogfight = [*_exchange("dogfight"), Drop(), *_exchange("air strike")] if combat.round == 1 else []
            play.push(
                *_exchange("first strike"),
                OfferEscape(),
                *dogfight,
                *_exchange("general combat"),
                Report(),
                Decision(),
                self,
            )


def _exchange(stage: Stage) -> list[Step]:
    return [Salvo(stage), Losses(DEFENDER), Losses(ATTACKER)]


class Salvo(Step, tag="Salvo"):
    stage: Stage

    def run(self, play: Play) -> None:
        world = GameWorld.of(play)
        battle = current(world)
        if shots := combat_of(world).shoot(self.stage, roller(play, world)):
            title = "First strike" if self.stage == "air strike" else self.stage.capitalize()
            first, *others = volleys([world.name(battle.attacker), world.name(battle.defender)], shots)
            battle.report += [f"\n{line}" for line in (f"{title}. {first}", *others)]


class Report(Step, tag="Report"):
    def run(self, play: Play) -> None:
        tell_round(play, GameWorld.of(play))


class OfferEscape(Step, tag="OfferEscape"):
    def run(self, play: Play) -> None:
        world = GameWorld.of(play)
        battle, combat = current(world), combat_of(world)
        if not (all(combat.sides) and combat.runaways("always")):
            return
        setting = ESCAPES.of(play.position.standing.get(battle.defender, {}))
        if setting == "ask":
            tell_round(play, world)
            play.push(Escape(battle.defender))
        else:
            _get_away(play, world, combat.runaways(setting))


class Escape(PowerStep, tag="Escape"):
    def prompt(self, view: SeatView) -> Prompt:
        world = GameWorld.of(view)
        combat = combat_of(world)
        needs = [
            f"{world.describe({each.kind: each.dice})} {'at will' if each.hit == SURE else f'on ≤{each.hit}'}"
            for each in combat.runaways("always")
        ]
        faces = f"In {current(world).area} you face {world.describe(combat.sides[ATTACKER])}."
        return Prompt("escape", f"{faces} These can escape: {'; '.join(needs)}.")


def _get_away(play: Play, world: GameWorld, tries: Sequence[Volley]) -> None:
    shots, gone = combat_of(world).flee(tries, roller(play, world))
    report = current(world).report
    for each in shots:
        rolled = f"Escape of {each.kind} ≤{each.hit} {dice_text(each.dice)}: " if each.dice else ""
        report.append(f"\n{rolled}{world.describe({each.kind: each.hits}) or 'none'} away.")
    for unit in units_of(world, gone):
        _take_refuge(play, world, unit, tries[0].side)


def _take_refuge(play: Play, world: GameWorld, unit: Unit, side: int) -> None:
    """A submarine stays below, a transport makes for a clear zone, and a bomber for the nearest airfield."""
    area, kind = current(world).area, world.type(unit)
    leave(world, side, [unit], None)
    if kind.domain == "air":
        steps = distances(world, area)
        fields = (to for to in steps if 0 < steps[to] <= kind.move and is_airfield(world, unit.power, to))
    else:
        zones = [] if "submarine" in kind.traits else world.data.coast(area)
        fields = (zone for zone in zones if is_open_water(world, unit.power, area, zone))
    if refuge := next((place for place in fields if not world.is_engaged(place)), None):
        world.shift([unit], area, refuge)
        current(world).report.append(f"{names.a(unit.kind, capital=True)} reaches {refuge}.")
    elif kind.domain == "air":
        destroy(play, world, area, [unit])
        current(world).report.append(f"{names.a(unit.kind, capital=True)} has nowhere to land, and is lost.")
    else:
        unit.marks += (ESCAPED,)


def _escape(play: Play, seat: str, args: Args) -> None:
    world = GameWorld.of(play)
    play.end_step()
    _get_away(play, world, combat_of(world).runaways("always"))


def _submerge(play: Play, seat: str, args: Args) -> None:
    """If dice were rolled the next round begins at once, so that the player cannot try again."""
    world = GameWorld.of(play)
    combat, below = combat_of(world), submarines(world, ATTACKER)
    tries = [
        Volley(ATTACKER, power, kind, _count(below, power, kind), _needs(combat, power, kind))
        for power, kind in dict.fromkeys((each.power, each.kind) for each in below)
    ]
    _get_away(play, world, tries)
    tell_round(play, world)
    if any(each.hit != SURE for each in tries):
        play.end_step()


def _count(units: Sequence[Combatant], power: str, kind: str) -> int:
    return sum((each.power, each.kind) == (power, kind) for each in units)


def _needs(combat: DeluxeCombat, power: str, kind: str) -> int:
    return combat.cards[kind].escape if combat.hindered(power, ATTACKER) else SURE


STEPS = (BeginBattle, Round, Salvo, Report, OfferEscape, Escape)
ORDERS = (
    Order[Args](
        verb="submerge",
        aliases=("withdraw",),
        label="Submerge",
        help="Take your submarines out of the battle. Against a destroyer each must roll.",
        rule="DX-19",
        step=PressOrRetreat,
        when=lambda view: bool(submarines(GameWorld.of(view), ATTACKER)),
        apply=_submerge,
    ),
    Order[Args](
        verb="escape", label="Escape", help="Try to get them away.", rule="DX-19", step=Escape, apply=_escape
    ),
    declining("Stay", "Keep them in the battle.", "DX-19", Escape, "stay"),
)
