"""An attack from order to advance: air support, the die, and the result."""

from collections.abc import Sequence

from msgspec.structs import replace

from whitecell.engine import names
from whitecell.engine.errors import passes
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option, Several
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.east_west.combat.damage import eliminate, lose_step
from whitecell.games.east_west.combat.odds import MEANINGS, Odds, column_for, explanation, odds_of, sums
from whitecell.games.east_west.combat.retreat import Retreat
from whitecell.games.east_west.data import Outcome
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps import neutrals
from whitecell.games.east_west.maps.sheets import ENEMY, SEATS, SIDES, Side
from whitecell.games.east_west.movement.paths import check_ground
from whitecell.games.east_west.prompts import prompt
from whitecell.games.east_west.standing import ASK, SUPPORT
from whitecell.games.east_west.state import Battle, Mark, Play, SeatView, State
from whitecell.games.east_west.strikes.air_groups import supporters
from whitecell.games.east_west.turn.stages import Operations
from whitecell.kits.hexes.grid import Hex


def support_for(field: Field, battle: Battle, side: Side) -> list[str]:
    hexes = [field.hex(name) for name in battle.attackers] if side == battle.side else [battle.target]
    return supporters(field, side, hexes)


def battle_odds(field: Field, battle: Battle) -> Odds:
    support = battle.support.get(battle.side, 0), battle.support.get(ENEMY[battle.side], 0)
    return odds_of(field, battle.attackers, battle.target, support)


def supported(field: Field, battle: Battle) -> Battle:
    """With all the support that each side could give."""
    return replace(battle, support={side: len(support_for(field, battle, side)) for side in SIDES})


def full_totals(field: Field, attackers: Sequence[str], target: Hex) -> tuple[int, int]:
    """EW-19, EW-36: attack and defence, by which an attack is allowed or not."""
    battle = Battle(field.sides[attackers[0]], target, list(attackers), False, {})
    return battle_odds(field, supported(field, battle)).totals


def support_needed(field: Field, battle: Battle, side: Side) -> list[str]:
    """The fighter-bombers without which the attack would be below the lowest odds."""
    available = support_for(field, battle, side) if side == battle.side else []
    against = len(support_for(field, battle, ENEMY[side]))
    for count in range(len(available)):
        if column_for(field.data, *odds_of(field, battle.attackers, battle.target, (count, against)).totals):
            return available[:count]
    return available


def begin(play: Play, battle: Battle) -> None:
    field = Field(play)
    play.state.battle, play.state.won = battle, None
    for name in battle.attackers:
        field.units[name].attacked = True
    starts = dict.fromkeys(map(field.hex, battle.attackers))
    play.state.marks += [Mark("attack", battle.side, [start, battle.target]) for start in starts]
    sides = (side for side in (battle.side, ENEMY[battle.side]) if support_for(field, battle, side))
    play.push_before(Operations, *map(GiveSupport, sides), RollBattle())


class GiveSupport(Step, tag="GiveSupport"):
    """EW-19."""

    side: Side

    def waiting(self, state: State) -> Sequence[str]:
        return (self.side,) if state.battle else ()

    def best(self, view: SeatView) -> str:
        assert view.state.battle
        return _support_order(support_for(Field(view), view.state.battle, self.side))

    def needed(self, view: SeatView) -> list[str]:
        assert view.state.battle
        return support_needed(Field(view), view.state.battle, self.side)

    def prompt(self, view: SeatView) -> Prompt:
        battle = view.state.battle
        assert battle
        attack, defence = battle_odds(Field(view), battle).totals
        place, each = view.data.atlas.label(battle.target), view.data.combat.support
        text = f"The attack on {place} is {attack} to {defence}. Add air support, at {each} each?"
        if needed := self.needed(view):
            text += f" It takes {names.counted(len(needed), 'group')} to reach the lowest odds."
        return prompt(view, "support", text)

    def standing(self, view: SeatView) -> str | None:
        setting = SUPPORT.of(view.standing)
        if setting == ASK:
            return None
        return _support_order(self.needed(view)) if setting == "never" else self.best(view)


def _support_order(groups: Sequence[str]) -> str:
    return f"support {', '.join(groups)}" if groups else "done"


class RollBattle(Step, tag="RollBattle"):
    def run(self, play: Play) -> None:
        if not (battle := play.state.battle):
            return
        field, play.state.battle = Field(play), None
        odds = battle_odds(field, battle)
        attack, defence = odds.totals
        column = column_for(play.data, attack, defence) or play.data.combat.columns[0]
        die = play.dice.roll(battle.side, f"attack on {battle.target}")
        result = column.results[die - 1]
        play.say(
            f"Attack on {field.atlas.label(battle.target)}: "
            f"{sums(odds.attack)} against {sums(odds.defence)}. "
            f"{attack} to {defence} is {column.name}, and a {die} is {result}: {MEANINGS[result]}.",
            "EW-37",
            why=explanation(odds, column, die),
        )
        play.push(Pursue(battle))
        if result != "N":
            _suffer(play, field, battle, result)


def _suffer(play: Play, field: Field, battle: Battle, result: Outcome) -> None:
    """EW-37, EW-40."""
    attacked_from = list(dict.fromkeys(map(field.hex, battle.attackers)))
    losers, foes = (
        (battle.attackers, [battle.target]) if result[0] == "A" else (field.at(battle.target), attacked_from)
    )
    routed, side = result.endswith("R"), field.sides[losers[0]]
    fates, retreats = [], []
    for name in losers:
        if result[1] == "E" or (routed and not field.kinds[name].move):
            fates.append(eliminate(field, name))
        elif routed:
            fates.append(lose_step(play, field, name))
            retreats.append(Retreat(name, list(play.data.combat.rout_hexes), foes, ENEMY[side]))
        elif field.kinds[name].move:
            retreats.append(Retreat(name, [int(result[1])], foes, side))
        else:
            play.say(f"{name} cannot retreat, and holds its hex.", "EW-40")
    if fates:
        play.say(f"{'; '.join(fates)}.", "EW-37", news="turn")
    play.push(*retreats)


def advancers(field: Field, battle: Battle) -> list[str]:
    """EW-45, EW-O13: the attackers that could take the emptied hex."""
    target, beside = battle.target, field.atlas.neighbours[battle.target]
    return [
        name
        for name in battle.attackers
        if field.units[name].hex in beside
        and not field.units[name].retreated
        and passes(check_ground, field, name, target)
        if field.data.options.river_advance or not crosses_river(field, battle, name)
    ]


def crosses_river(field: Field, battle: Battle, name: str) -> bool:
    return (field.hex(name), battle.target) in field.atlas.rivers


def most_advancing(field: Field, battle: Battle) -> int:
    return min(field.data.combat.advance, field.room(battle.target))


def advance(play: Play, field: Field, battle: Battle, units: Sequence[str]) -> None:
    play.state.won = None
    play.say(
        f"{names.listing(units)} advanced into {field.atlas.label(battle.target)}.", "EW-45", news="turn"
    )
    for name in units:
        neutrals.charge_for_path(play, field, name, [field.hex(name), battle.target])
        field.put(name, battle.target)


class Pursue(Step, tag="Pursue"):
    battle: Battle

    def run(self, play: Play) -> None:
        field, battle = Field(play), self.battle
        if not (able := sorted(advancers(field, battle), key=field.strength, reverse=True)):
            return
        play.state.won = battle
        if battle.follow_up:
            wading = [name for name in able if crosses_river(field, battle, name)]
            going = [name for name in able if name not in wading[1:]]
            advance(play, field, battle, going[: most_advancing(field, battle)])


def _available(view: SeatView, args: Args) -> list[Option]:
    assert view.state.battle
    return [Option(name) for name in support_for(Field(view), view.state.battle, SEATS[view.seat])]


def _support_bounds(view: SeatView, args: Args) -> tuple[int, int]:
    return max(1, len(view.current(GiveSupport).needed(view))), len(_available(view, args))


def _support(play: Play, seat: str, args: Args) -> None:
    assert play.state.battle
    play.state.battle.support[SEATS[seat]] = len(args["bases"])
    play.say(f"Fighter-bombers from {names.listing(args['bases'])} give ground support.", "EW-19")
    play.end_step()


ORDERS = (
    Order(
        verb="support",
        label="Give air support",
        help="Add fighter-bombers that stayed at a nearby base to this combat.",
        rule="EW-19",
        step=GiveSupport,
        slots=(
            Several(
                name="bases",
                ask="Support from which bases?",
                kind="unit",
                options=_available,
                bounds=_support_bounds,
            ),
        ),
        apply=_support,
    ),
    Order(
        verb="done",
        label="No support",
        help="Fight this combat without your fighter-bombers.",
        rule="EW-19",
        step=GiveSupport,
        when=lambda view: not view.current(GiveSupport).needed(view),
        apply=lambda play, seat, args: play.end_step(),
    ),
)
