"""The public `odds`. See docs/odds.md."""

from whitecell.engine.names import listing
from whitecell.engine.packs.rulesets import build_ruleset
from whitecell.engine.registry import find_game, installed_games
from whitecell.kits.areas.calculator import has_names, named_combat, plain_combat
from whitecell.kits.areas.combat import Combat
from whitecell.kits.areas.data import AreaData
from whitecell.kits.areas.odds import Odds, describe, odds_of


def odds(attack: str, defend: str, game: str | None = None) -> Odds:
    """The odds of a battle fought to the end. Units are lost in the order given.

    A side is like `3@1, 2@3` (a count at a hit number), or with a game like `3 infantry, 1 tank`. Bad input,
    or more than 500 units a side, raises `ValueError`.
    """
    return odds_of(_combat(attack, defend, game)[0])


def games_with_odds() -> list[str]:
    return [game.id for game in installed_games() if issubclass(game.data_type, AreaData)]


def odds_and_account(attack: str, defend: str, game: str | None) -> tuple[Odds, list[str]]:
    """With the lines that the command line and the bot show."""
    combat, on_land = _combat(attack, defend, game)
    result = odds_of(combat)
    return result, describe(result, on_land)


def _combat(attack: str, defend: str, game: str | None) -> tuple[Combat, bool]:
    chosen = None if game is None else find_game(game)
    if chosen and not issubclass(chosen.data_type, AreaData):
        raise ValueError(
            f"{chosen.id} has no such battles. The odds know the units of {listing(games_with_odds())}."
        )
    if chosen and has_names(attack, defend):
        return named_combat(build_ruleset(chosen), attack, defend)
    return plain_combat(attack, defend), False
