"""The public `odds`. See docs/odds.md."""

from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace

from whitecell.engine.names import listing
from whitecell.engine.packs.rulesets import Ruleset, build_ruleset
from whitecell.engine.registry import find_game, installed_games
from whitecell.kits.areas.battles.combat import Combatant
from whitecell.kits.areas.data import AreaData
from whitecell.kits.areas.odds.calculator import gives_order, has_names, named_combat, plain_combat
from whitecell.kits.areas.odds.solver import Odds, describe, odds_of

MOST_GROUPS_NAMED = 8


def odds(attack: str, defend: str, game: str | None = None) -> Odds:
    """The odds of a battle fought to the end.

    A side is like `3@1, 2@3` (a count at a hit number, lost as written), or with a game like `3 infantry,
    1 tank` (lost cheapest first) or `1 tank then 3 infantry` (lost in that order). Bad input, or more than
    500 units a side, raises `ValueError`.
    """
    return odds_and_account(attack, defend, None if game is None else standard_ruleset(game))[0]


def games_with_odds() -> list[str]:
    return [game.id for game in installed_games() if issubclass(game.data_type, AreaData)]


def standard_ruleset(game: str) -> Ruleset:
    if (chosen := find_game(game)).id not in games_with_odds():
        raise ValueError(
            f"{chosen.id} has no such battles. The odds know the units of {listing(games_with_odds())}."
        )
    return build_ruleset(chosen)


def odds_and_account(attack: str, defend: str, ruleset: Ruleset | None) -> tuple[Odds, list[str]]:
    """With the lines that the command line and the bot show."""
    named = ruleset is not None and has_names(attack, defend)
    combat, on_land = (
        named_combat(ruleset, attack, defend) if ruleset and named else (plain_combat(attack, defend), False)
    )
    given = [not named or gives_order(side) for side in (attack, defend)]
    result = replace(
        odds_of(combat),
        attacker_order="given" if given[0] else "cheapest",
        defender_order="given" if given[1] else "cheapest",
    )
    if not named:
        return result, [*describe(result, on_land), "Order of loss: as written, from the left."]
    attackers, defenders = map(_order_of_loss, combat.sides, given)
    lines = [
        *describe(result, on_land),
        f"Order of loss: the attacker's {attackers}; the defender's {defenders}.",
    ]
    return result, lines + ["To choose it, write such as “1 tank then 3 infantry”."] * (not any(given))


def _order_of_loss(side: Sequence[Combatant], given: bool) -> str:
    kinds = [kind for kind, _ in groupby(each.kind for each in side)]
    order = f" ({listing(kinds, 'then', MOST_GROUPS_NAMED)})" if kinds[1:] else ""
    return ("as given" if given else "cheapest first") + order
