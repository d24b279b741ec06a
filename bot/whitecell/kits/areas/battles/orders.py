"""The orders given during battles."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Amounts, Option, Pick
from whitecell.engine.orders.standing import Standing
from whitecell.kits.areas.battles.attacks import Battles
from whitecell.kits.areas.battles.combat import Combatant, casualties, targets
from whitecell.kits.areas.battles.muster import LOSSES, pending_attacks, sandbox
from whitecell.kits.areas.battles.retreat import break_off, can_retreat, current, retreats
from whitecell.kits.areas.battles.steps import ChooseLosses, PressOrRetreat, take_losses
from whitecell.kits.areas.odds.forecast import battle_forecast
from whitecell.kits.areas.slots import WordyCount, all_areas, all_units, area_option, unit_option
from whitecell.kits.areas.turn.phases import CombatMoves, step_of
from whitecell.kits.areas.world import AnyPlay, World

ATTACKS = Standing(
    "attacks",
    "Your attacks",
    {
        "ask": "Ask me after each round",
        "end": "Fight to the end",
        "careful": "Retreat when my odds fall to 30%",
    },
)
CAREFUL_ODDS = 30
_LIMITS = (
    Pick(name="end", ask="Fight to the end?", word="to", extra=True, options=lambda *_: [Option("the end")]),
    WordyCount(
        name="survivors",
        ask="Retreat with how many units left?",
        word="until",
        extra=True,
        bounds=lambda *_: (0, 500),
        offered=lambda *_: range(1, 21),
        filler=frozenset({"i", "have", "unit", "units", "are", "is", "left"}),
    ),
    WordyCount(
        name="odds",
        ask="Retreat when your chance falls to what percentage?",
        word="while",
        extra=True,
        bounds=lambda *_: (1, 99),
        offered=lambda *_: range(10, 100, 10),
        filler=frozenset({"my", "odds", "are", "over", "above", "percent"}),
    ),
)


def _limits(args: Args) -> tuple[int | None, int | None]:
    return (0 if args["end"] and args["survivors"] is None else args["survivors"]), args["odds"]


def _battles(view: Any, args: Args) -> list[Option]:
    world = World.of(view)
    if isinstance(step_of(view), PressOrRetreat):
        return [area_option(world, current(world).area)]
    areas = world.state.battles if isinstance(step_of(view), Battles) else pending_attacks(world, view.seat)
    return [area_option(world, area) for area in areas]


def _fight(play: AnyPlay, seat: str, args: Args) -> None:
    until, odds = _limits(args)
    if until is None and odds is None:
        until, odds = {"ask": (None, None), "end": (0, None), "careful": (None, CAREFUL_ODDS)}[
            ATTACKS.of(play.standing(seat))
        ]
    if isinstance(play.step, CombatMoves):
        play.end_step()
    play.push_before(Battles, World.of(play).engage(args["area"], until, odds))


def _fight_on(play: AnyPlay, seat: str, args: Args) -> None:
    battle = current(World.of(play))
    battle.until, battle.least_odds = _limits(args) if args else (0, None)
    play.end_step()


def _fight_all(play: AnyPlay, seat: str, args: Args) -> None:
    play.current(Battles).hurried = True


def _retreat(play: AnyPlay, seat: str, args: Args) -> None:
    play.end_step()
    break_off(play, World.of(play), args["area"])


def _no_retreat(view: Any, args: Args, area: str) -> OrderError:
    return World.of(view).refusal(
        f"{area} is no open way back: retreat to where an attacker came from, if it has room.", "battle"
    )


def _own(world: World, step: ChooseLosses) -> list[Combatant]:
    return targets(current(world).combat.sides[step.side])


def default_losses(world: World, step: ChooseLosses) -> list[Combatant]:
    return casualties(_own(world, step), current(world).combat.suffered[step.side])


def _chosen_losses(world: World, step: ChooseLosses, wanted: dict[str, int]) -> list[Combatant]:
    exposed = sorted(_own(world, step), key=lambda each: each.layer in ("deep", "stealth"))
    return [each for kind, count in wanted.items() for each in [e for e in exposed if e.kind == kind][:count]]


def _check_losses(view: Any, args: Args) -> None:
    world, step = World.of(view), step_of(view)
    chosen, due = _chosen_losses(world, step, args["units"]), default_losses(world, step)
    nearest = f"lose {world.describe(due)}"
    if len(chosen) != len(due):
        raise OrderError(f"You must lose {len(due)}, not {len(chosen)}.", world.rules["battle"], nearest)
    if len(casualties(chosen, current(world).combat.suffered[step.side])) < len(due):
        raise OrderError("Some of those cannot be hit by what fired.", world.rules["submarine"], nearest)


def _lose(play: AnyPlay, seat: str, args: Args) -> None:
    world, step = World.of(play), play.current(ChooseLosses)
    play.end_step()
    lost = _chosen_losses(world, step, args["units"]) if args else default_losses(world, step)
    take_losses(play, world, step.side, lost)


def _losable(view: Any, args: Args) -> list[Option]:
    world = World.of(view)
    counts = Counter(each.kind for each in _own(world, step_of(view)))
    return [unit_option(world, kind, f"{count} in the battle") for kind, count in counts.items()]


def _most_lost(view: Any, args: Args, chosen: dict[str, int], kind: str) -> int:
    world = World.of(view)
    there = sum(each.kind == kind for each in _own(world, step_of(view))) - chosen.get(kind, 0)
    return min(there, len(default_losses(world, step_of(view))) - sum(chosen.values()))


def orders(rules: dict[str, str], check_attacks: Callable[..., None] | None = None) -> tuple[Order, ...]:
    rule = rules["battle"]
    area = Pick(
        name="area",
        ask="Which battle?",
        options=_battles,
        known=all_areas,
        why_not=lambda view, args, area: OrderError(f"You have no battle to fight in {area} now."),
        implied_if_only=True,
    )
    fight = Order(
        verb="fight",
        label="Fight",
        help="Fight a battle: a round at a time, “to the end”, “until 3 left” or “while odds over 40”.",
        rule=rule,
        step=Battles,
        slots=(area, *_LIMITS),
        preview=lambda view, args: "\n".join(
            battle_forecast(sandbox(World.of(view)), view.seat, args["area"], LOSSES.of(view.standing))
        ),
        apply=_fight,
    )
    return (
        fight,
        replace(
            fight,
            step=CombatMoves,
            check=check_attacks,
            weight=0,
            listed=False,
        ),
        replace(
            fight,
            label="Fight a round",
            aliases=("fight on",),
            step=PressOrRetreat,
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
        Order(
            verb="done",
            label="Fight to the end",
            help="Fight this battle to the end.",
            rule=rule,
            step=PressOrRetreat,
            apply=_fight_on,
        ),
        Order(
            verb="retreat",
            label="Retreat",
            help="Take all the attackers back to an area that one of them came from.",
            rule=rule,
            step=PressOrRetreat,
            when=lambda view: can_retreat(World.of(view)),
            slots=(
                Pick(
                    name="area",
                    ask="Retreat to where?",
                    word="to",
                    needed=lambda view, _: bool(retreats(World.of(view))),
                    options=lambda view, _: [
                        area_option(World.of(view), a) for a in retreats(World.of(view))
                    ],
                    known=all_areas,
                    why_not=_no_retreat,
                    implied_if_only=True,
                ),
            ),
            apply=_retreat,
            weight=0.4,
        ),
        Order(
            verb="lose",
            label="Choose losses",
            help="Name the units that you lose.",
            rule=rule,
            step=ChooseLosses,
            slots=(
                Amounts(
                    name="units", ask="Lose which units?", options=_losable, most=_most_lost, known=all_units
                ),
            ),
            check=_check_losses,
            apply=_lose,
        ),
        Order(
            verb="done",
            label="Lose the cheapest",
            help="Lose the cheapest units.",
            rule=rule,
            step=ChooseLosses,
            apply=_lose,
        ),
    )
