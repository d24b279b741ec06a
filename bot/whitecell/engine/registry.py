"""The installed games, found through the `whitecell.games` entry point."""

import logging
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from whitecell.engine import names
from whitecell.engine.game import Game

logger = logging.getLogger(__name__)


@cache
def _entry_points() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group="whitecell.games")}


@cache
def _load(game_id: str) -> Game[Any, Any]:
    game: Game[Any, Any] = _entry_points()[game_id].load()()
    return game


def find_game(name: str) -> Game[Any, Any]:
    if (game_id := names.find(name, _entry_points())) is None:
        raise ValueError(names.unknown("game", name, _entry_points()))
    return _load(game_id)


@cache
def installed_games() -> tuple[Game[Any, Any], ...]:
    """A plug-in that fails to load is logged and left out, so that the other games go on."""
    games = []
    for game_id in _entry_points():
        try:
            games.append(_load(game_id))
        except Exception:
            logger.exception("The game %s could not be loaded", game_id)
    return tuple(games)
