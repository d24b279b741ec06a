"""The orders given during battles."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from msgspec import structs

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Count, Option, Pick
from whitecell.engine.orders.standing import Standing
from whitecell.kits.areas.battles.attacks import Battles
from whitecell.kits.areas.battles.combat import Combatant, casualties, targets
from whitecell.kits.areas.battles.muster import LOSSES, bombarding, pending_attacks, sandbox
from whitecell.kits.areas.battles.retreat import break_off, can_retreat, current, retreats
from whitecell.kits.areas.battles.steps import ChooseLosses, PressOrRetreat, take_losses
from whitecell.kits.areas.odds.forecast import battle_forecast
from whitecell.kits.areas.situation import AreaOrder, AreaPlay, AreaView
from whitecell.kits.areas.slots import Pool, area_choice, units_slot
from whitecell.kits.areas.turn.done import Check
from whitecell.kits.areas.turn.phases import CombatMoves, asked_by, step_of
from whitecell.kits.areas.turn.warnings import unused
from whitecell.kits.areas.world import World

ATTACKS = Standing(
    "attacks",
    "Your attacks",
    {
        "ask": "Ask me after each round",
        "end": "Fight to the end",
        "careful": "Retreat when my odds fall to 30%",
    },
    local=True,
)
CAREFUL_ODDS = 30
_LIMITS = (
    Pick(
        name="end",
        kind="flag",
        ask="Fight to the end?",
        word="to",
        extra=True,
        shortcut="Fight to the end",
        options=lambda *_: [Option("the end")],
    ),
    Count(
        name="survivors",
        ask="Retreat with how many units left?",
        word="until",
        extra=True,
        bounds=lambda *_: (0, 500),
        offered=lambda *_: range(1, 21),
        filler=frozenset({"i", "have", "unit", "units", "are", "is", "left"}),
    ),
    Count(
        name="odds",
        ask="Retreat when your chance falls to what percentage?",
        word="while",
        extra=True,
        shortcut="Fight while my odds are over {}%",
        usual=(str(CAREFUL_ODDS),),
        bounds=lambda *_: (1, 99),
        offered=lambda *_: (5, *range(10, 100, 10)),
        filler=frozenset({"my", "odds", "are", "over", "above", "percent"}),
    ),
)


class Fight(NamedTuple):
    area: str
    until: int | None = None
    """Fight on without asking until so few are left."""
    least_odds: int | None = None
    guns: Mapping[str, int] = {}


def _guns(view: AreaView, args: Args) -> Pool:
    return Pool(Counter(ship.kind for ship in bombarding(World.of(view), view.seat, args["area"])))


def _no_gun(view: AreaView, args: Args, kind: str) -> OrderError:
    return World.of(view).refusal(f"You have no {kind} that can bombard {args['area']}.", "transport")


_GUNS = replace(
    units_slot("Bombard with which ships? The rest can help another landing.", _guns, "{} can fire", _no_gun),
    name="guns",
    word="with",
    without="With all of them",
    extra=True,
    needed=lambda view, args: bool(_guns(view, args).kinds),
)


def _as_told(view: AreaView, args: Args) -> Fight:
    until = 0 if args["end"] and args["survivors"] is None else args["survivors"]
    return Fight(args["area"], until, args["odds"], args.get("guns") or {})


def _by_standing_order(view: AreaView, args: Args) -> Fight:
    """What the order leaves open, the seat's standing order decides."""
    if (fight := _as_told(view, args)) != Fight(fight.area, guns=fight.guns):
        return fight
    setting = ATTACKS.of(view.standing, fight.area)
    return fight._replace(
        until=0 if setting == "end" else None, least_odds=CAREFUL_ODDS if setting == "careful" else None
    )


def _to_the_end(view: AreaView, args: Args) -> Fight:
    return Fight(current(World.of(view)).area, 0)


def _forecast(view: AreaView, fight: Fight) -> str:
    world, seat, area = sandbox(World.of(view)), view.seat, fight.area
    for ship in set(bombarding(world, seat, area)) - set(bombarding(world, seat, area, fight.guns)):
        ship.fought = True
    warnings = world.consequences(seat, area) if area in world.state.taken else []
    return "\n".join([*warnings, *battle_forecast(world, seat, area, LOSSES.of(view.standing, area))])


def _battles(view: AreaView, args: Args) -> list[str]:
    world, step = World.of(view), step_of(view)
    if isinstance(step, PressOrRetreat):
        return [current(world).area]
    return world.state.battles if isinstance(step, Battles) else pending_attacks(world, view.seat)


def _no_battle(view: AreaView, args: Args, area: str) -> OrderError:
    return OrderError(f"You have no battle to fight in {area} now.")


def _fight(play: AreaPlay, seat: str, fight: Fight) -> None:
    if isinstance(play.step, CombatMoves):
        play.end_step()
    step = World.of(play).engage(fight.area, fight.until, fight.least_odds)
    play.push_before(Battles, structs.replace(step, guns=dict(fight.guns)))


def _fight_on(play: AreaPlay, seat: str, fight: Fight) -> None:
    battle = current(World.of(play))
    battle.until, battle.least_odds = fight.until, fight.least_odds
    play.end_step()


def _fight_all(play: AreaPlay, seat: str, args: Args) -> None:
    play.current(Battles).hurried = True


def _way_back(view: AreaView, args: Args) -> str | None:
    """Aircraft alone name none."""
    return args["area"] or None


def _retreat(play: AreaPlay, seat: str, area: str | None) -> None:
    play.end_step()
    break_off(play, World.of(play), area)


def _no_retreat(view: AreaView, args: Args, area: str) -> OrderError:
    return World.of(view).refusal(
        f"{area} is no open way back: retreat to where an attacker came from, if it has room.", "battle"
    )


def _own(view: AreaView) -> list[Combatant]:
    return targets(view.state.combat.sides[asked_by(view, ChooseLosses).side])


def _casualties(view: AreaView, candidates: Sequence[Combatant]) -> list[Combatant]:
    return casualties(candidates, view.state.combat.suffered[asked_by(view, ChooseLosses).side])


def _cheapest(view: AreaView, args: Args) -> list[Combatant]:
    return _casualties(view, _own(view))


def _chosen_losses(view: AreaView, args: Args) -> list[Combatant]:
    world, due = World.of(view), _cheapest(view, args)
    exposed = sorted(_own(view), key=lambda each: each.layer in ("deep", "stealth"))
    chosen = [
        each
        for kind, count in args["units"].items()
        for each in [e for e in exposed if e.kind == kind][:count]
    ]
    nearest = f"lose {world.describe(due)}"
    if len(chosen) != len(due):
        raise OrderError(f"You must lose {len(due)}, not {len(chosen)}.", world.rules["battle"], nearest)
    if len(_casualties(view, chosen)) < len(due):
        raise OrderError("Some of those cannot be hit by what fired.", world.rules["submarine"], nearest)
    return chosen


def _lose(play: AreaPlay, seat: str, lost: list[Combatant]) -> None:
    side = play.current(ChooseLosses).side
    play.end_step()
    take_losses(play, World.of(play), side, lost)


def _losable(view: AreaView, args: Args) -> Pool:
    return Pool.of(_own(view), current(World.of(view)).area, len(_cheapest(view, args)))


def _ways_back(view: AreaView, args: Args) -> list[str]:
    return retreats(World.of(view))


def orders(rules: dict[str, str], check_attacks: Check | None = None) -> tuple[AreaOrder, ...]:
    rule = rules["battle"]
    area = area_choice("Which battle?", _battles, why_not=_no_battle)
    way_back = area_choice("Retreat to where?", _ways_back, "to", _no_retreat)
    fight = Order(
        verb="fight",
        label="Fight",
        help="Fight a battle: a round at a time, “to the end”, “until 3 left” or “while odds over 40”.",
        rule=rule,
        step=Battles,
        slots=(area, _GUNS, *_LIMITS),
        resolve=_by_standing_order,
        preview=_forecast,
        apply=_fight,
    )
    return (
        fight,
        replace(fight, step=CombatMoves, check=check_attacks, warning=unused, weight=0, listed=False),
        replace(
            fight,
            label="Fight a round",
            aliases=("fight on",),
            step=PressOrRetreat,
            slots=(area, *_LIMITS),
            resolve=_as_told,
            preview=None,
            apply=_fight_on,
        ),
        Order(
            verb="done",
            label="Fight all to the end",
            help="Fight every battle to the end.",
            rule=rule,
            step=Battles,
            apply=_fight_all,
        ),
        AreaOrder[Fight](
            verb="done",
            label="Fight to the end",
            help="Fight this battle to the end.",
            rule=rule,
            step=PressOrRetreat,
            resolve=_to_the_end,
            apply=_fight_on,
        ),
        AreaOrder[str | None](
            verb="retreat",
            label="Retreat",
            help="Take all the attackers back to an area that one of them came from.",
            rule=rule,
            step=PressOrRetreat,
            when=lambda view: can_retreat(World.of(view)),
            slots=(replace(way_back, needed=lambda view, args: bool(_ways_back(view, args))),),
            resolve=_way_back,
            apply=_retreat,
            weight=0.4,
        ),
        AreaOrder[list[Combatant]](
            verb="lose",
            label="Choose losses",
            help="Name the units that you lose.",
            rule=rule,
            step=ChooseLosses,
            slots=(units_slot("Lose which units?", _losable, "{} in the battle"),),
            resolve=_chosen_losses,
            apply=_lose,
        ),
        AreaOrder[list[Combatant]](
            verb="done",
            label="Lose the cheapest",
            help="Lose the cheapest units.",
            rule=rule,
            step=ChooseLosses,
            resolve=_cheapest,
            apply=_lose,
        ),
    )
