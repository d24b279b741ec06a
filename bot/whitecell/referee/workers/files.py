"""The jobs that read a game's own files, or one that somebody has uploaded."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from whitecell.calculator import odds_and_account, standard_ruleset
from whitecell.engine.exports import read_export
from whitecell.engine.game import Reference
from whitecell.engine.matches.record import Record
from whitecell.engine.packs import manual
from whitecell.engine.packs.changes import changes
from whitecell.engine.packs.rulesets import Ruleset, build_ruleset, read_pack
from whitecell.engine.registry import find_game
from whitecell.referee.errors import RefusedError
from whitecell.store import matches
from whitecell.store.servers import PackListing

_read_pack = lru_cache(maxsize=8)(read_pack)


class Imported(NamedTuple):
    ruleset: bytes
    record: Record
    players: Mapping[str, list[str]]
    ended_at: float | None
    journal: list[matches.PackedRow]


def ruleset(
    game: str, scenario: str | None, options: Mapping[str, str], pack: tuple[bytes, str, int] | None
) -> bytes:
    """`pack` is a file's content, name and format."""
    try:
        return build_ruleset(find_game(game), scenario, options, _read_pack(*pack) if pack else None).encoded
    except ValueError as error:
        raise RefusedError(str(error)) from None


def check_pack(content: bytes, file: str) -> tuple[PackListing, list[str]]:
    """With what it changes."""
    pack = read_pack(content, file)
    return PackListing(pack.name, pack.game.id, pack.about, pack.base), changes(pack)


def search_rules(games: list[str], here: bytes | None, query: str) -> list[tuple[str, Reference]]:
    """In an encoded ruleset, or else in these games' standard ones. Each entry has its game's title."""
    rulesets = [Ruleset.decode(here)] if here else [build_ruleset(find_game(game)) for game in games]
    titles = {
        entry: manual.about(rules.game).title
        for rules in rulesets
        for entry in manual.entries(rules.game, rules.data)
    }
    return [(titles[entry], entry) for entry in manual.search(titles, query)]


def odds(attack: str, defend: str, game: str, here: bytes | None) -> list[str]:
    try:
        return odds_and_account(attack, defend, Ruleset.decode(here) if here else standard_ruleset(game))[1]
    except ValueError as error:
        raise RefusedError(str(error)) from None


def read_import(content: bytes, file: str) -> Imported:
    full = read_export(content, file)
    umpire, journal = full.umpire, list(matches.packed(full.entries()))
    # A file that fits the schema can still hold nonsense: find out before it is stored.
    umpire.game.summary(umpire.view(None))
    return Imported(umpire.ruleset.encoded, umpire.record, full.export.players, full.export.ended_at, journal)
