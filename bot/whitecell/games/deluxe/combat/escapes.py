"""DX-19: defenders escape, and submarines submerge."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from msgspec import Struct, field, structs

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args
from whitecell.engine.orders.standing import Standing
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.deluxe.combat.dice import SIDES, SURE, Volley
from whitecell.games.deluxe.state import GameWorld, Order, Play, SeatView
from whitecell.kits.areas.battles import chances
from whitecell.kits.areas.battles.combat import ATTACKER, Combatant
from whitecell.kits.areas.battles.conquest import destroy
from whitecell.kits.areas.battles.narration import dice_text, roller
from whitecell.kits.areas.battles.retreat import current, is_open_water, leave, tell_round, units_of
from whitecell.kits.areas.battles.steps import PressOrRetreat
from whitecell.kits.areas.movement.landing import is_airfield
from whitecell.kits.areas.movement.routes import routes
from whitecell.kits.areas.slots import Pool, area_choice, some_units_slot
from whitecell.kits.areas.state import ESCAPED, Unit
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


class Getaway(Struct, frozen=True):
    """One power's answer."""

    units: dict[str, int]
    refuge: str = ""
    """Where those go that can reach it."""


class OfferEscape(Step, tag="OfferEscape"):
    """Each defending power chooses for its own units, and then all roll."""

    answers: dict[str, Getaway] = field(default_factory=dict)

    def run(self, play: Play) -> None:
        world = GameWorld.of(play)
        combat = world.combat()
        if not all(combat.sides):
            return
        tries = [each for side in SIDES for each in combat.submerged(side)]
        for power in dict.fromkeys(each.power for each in combat.runaways("always")):
            setting = ESCAPES.of(play.position.standing.get(power, {}))
            if power in self.answers:
                wanted = self.answers[power].units
                tries += [e._replace(dice=wanted[e.kind]) for e in _able(world, power) if e.kind in wanted]
            elif setting == "ask":
                tell_round(play, world)
                play.push(Escape(power, self.answers))
                return
            else:
                tries += [each for each in combat.runaways(setting) if each.power == power]
        _get_away(play, world, tries, {power: each.refuge for power, each in self.answers.items()})


def _able(world: GameWorld, power: str) -> list[Volley]:
    return [each for each in world.combat().runaways("always") if each.power == power]


def _needs(world: GameWorld, tries: Sequence[Volley]) -> str:
    return "; ".join(
        f"{world.describe({each.kind: each.dice})} {'at will' if each.hit == SURE else f'on ≤{each.hit}'}"
        for each in tries
    )


class Escape(PowerStep, tag="Escape"):
    answers: dict[str, Getaway] = field(default_factory=dict)

    def prompt(self, view: SeatView) -> Prompt:
        world = GameWorld.of(view)
        faces = f"In {current(world).area} you face {world.describe(world.combat().sides[ATTACKER])}."
        return Prompt("escape", f"{faces} These can escape: {_needs(world, _able(world, self.power))}.")


def _get_away(play: Play, world: GameWorld, tries: Sequence[Volley], wishes: Mapping[str, str]) -> None:
    combat, report = world.combat(), current(world).report
    allied = [len({each.power for each in side}) > 1 for side in combat.sides]
    shots, gone = combat.flee(tries, roller(play, world))
    for each, shot in zip(tries, shots, strict=True):
        whose = f"{world.name(each.power)}: " * allied[each.side]
        rolled = f"Escape of {each.kind} ≤{each.hit} {dice_text(shot.dice)}: " if shot.dice else ""
        if shot.dice:
            who = f"Escape of {each.kind} (DX-19)"
            current(world).reasons.append(chances.of_hits(who, [each.hit] * each.dice, shot.hits))
        hunted = " The rest stay submerged, where only destroyers reach." * (
            each.dives and shot.hits < each.dice
        )
        report.append(f"\n{whose}{rolled}{world.describe({each.kind: shot.hits}) or 'none'} away.{hunted}")
    for side in SIDES:
        for unit in units_of(world, gone[side]):
            _take_refuge(play, world, unit, side, wishes.get(unit.power, ""))


def _refuges(world: GameWorld, power: str, kind: str) -> list[str]:
    """For a bomber the airfields in range, the nearest quiet one first. For a transport the clear zones."""
    area, card = current(world).area, world.data.units[kind]
    if card.domain != "air":
        zones = [] if "submarine" in card.traits else world.data.coast(area)
        return [zone for zone in zones if is_open_water(world, power, area, zone)]
    reach = (to for to in routes(world, Unit(power, kind), area) if to != area and not world.is_engaged(to))
    return sorted((to for to in reach if is_airfield(world, power, to)), key=world.state.battles.__contains__)


def _take_refuge(play: Play, world: GameWorld, unit: Unit, side: int, wish: str) -> None:
    """A submarine stays below, and so does a transport with nowhere to go."""
    area, refuges = current(world).area, _refuges(world, unit.power, unit.kind)
    leave(world, side, [unit], None)
    if refuges:
        world.shift([unit], area, refuge := wish if wish in refuges else refuges[0])
        current(world).report.append(f"{names.a(unit.kind, capital=True)} reaches {refuge}.")
    elif world.domain(unit) == "air":
        destroy(play, world, area, [unit])
        current(world).report.append(f"{names.a(unit.kind, capital=True)} has nowhere to land, and is lost.")
    else:
        unit.marks += (ESCAPED,)


def _runaways(view: SeatView, args: Args) -> Pool:
    world = GameWorld.of(view)
    return Pool({each.kind: each.dice for each in _able(world, view.seat)}, current(world).area)


def _places(view: SeatView, args: Args) -> list[str]:
    world, kinds = GameWorld.of(view), args["units"] or _runaways(view, args).kinds
    return list(dict.fromkeys(place for kind in kinds for place in _refuges(world, view.seat, kind)))


def _no_place(view: SeatView, args: Args, area: str) -> OrderError:
    return OrderError(f"{area} is no clear zone next to the battle, nor an airfield in a bomber's range.")


def _getaway(view: SeatView, args: Args) -> Getaway:
    return Getaway(dict(args["units"] or _runaways(view, args).kinds), args["area"] or "")


def _getaway_preview(view: SeatView, getaway: Getaway) -> str:
    world, wanted = GameWorld.of(view), getaway.units
    tries = [each._replace(dice=wanted[each.kind]) for each in _able(world, view.seat) if each.kind in wanted]
    return f"These try to escape: {_needs(world, tries)}."


def _answer(play: Play, seat: str, getaway: Getaway) -> None:
    answers = play.current(Escape).answers
    play.end_step()
    play.push(OfferEscape({**answers, seat: getaway}))


def _surfaced(view: SeatView) -> list[Combatant]:
    return [each for each in view.state.combat.sides[ATTACKER] if each.layer == "submarine"]


def _divers(view: SeatView, args: Args) -> list[Combatant]:
    return GameWorld.of(view).pick(_surfaced(view), args["units"]) if args["units"] else _surfaced(view)


def _dive_preview(view: SeatView, divers: list[Combatant]) -> str:
    world = GameWorld.of(view)
    if not any(world.combat().hindered(each.power, ATTACKER) for each in divers):
        return f"You take {world.describe(divers)} out of the battle."
    return f"The next round begins. Only destroyers can hit {world.describe(divers)}, until they escape."


def _submerge(play: Play, seat: str, divers: list[Combatant]) -> None:
    """Against a destroyer the next round begins, in which they roll with the defenders."""
    world = GameWorld.of(play)
    combat = world.combat()
    side = combat.sides[ATTACKER]
    side[:] = [structs.replace(each, layer="deep") if each in divers else each for each in side]
    if tries := [each for each in combat.submerged(ATTACKER) if each.hit == SURE]:
        _get_away(play, world, tries, {})
        tell_round(play, world)
    if hunted := [each for each in divers if combat.hindered(each.power, ATTACKER)]:
        play.say(f"{world.name(seat)} submerges {world.describe(hunted)}.", "DX-19")
        play.end_step()


STEPS = (OfferEscape, Escape)
ORDERS = (
    Order[list[Combatant]](
        verb="submerge",
        aliases=("withdraw",),
        label="Submerge",
        help="Take some or all of your submarines out of the battle. Against a destroyer each must roll.",
        rule="DX-19",
        step=PressOrRetreat,
        when=lambda view: bool(_surfaced(view)),
        slots=(
            some_units_slot(
                "Which submerge?", lambda view, _: Pool(Counter(u.kind for u in _surfaced(view)))
            ),
        ),
        resolve=_divers,
        preview=_dive_preview,
        apply=_submerge,
    ),
    Order[Getaway](
        verb="escape",
        label="Escape",
        help="Try to get some or all of them away.",
        rule="DX-19",
        step=Escape,
        slots=(
            some_units_slot("Which try?", _runaways),
            replace(area_choice("Escape to where?", _places, "to", _no_place, implied=False), extra=True),
        ),
        resolve=_getaway,
        preview=_getaway_preview,
        apply=_answer,
    ),
    Order[Getaway](
        verb="done",
        aliases=("stay",),
        label="Stay",
        help="Keep them in the battle.",
        rule="DX-19",
        step=Escape,
        resolve=lambda view, args: Getaway({}),
        apply=_answer,
    ),
)
