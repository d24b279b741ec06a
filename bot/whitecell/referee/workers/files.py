"""The jobs that read a game's own files, or one that somebody has uploaded."""

from collections.abc import Mapping
from typing import NamedTuple

import msgspec
from cachetools import LRUCache, cached

from whitecell.calculator import odds_and_account, standard_ruleset
from whitecell.engine import names
from whitecell.engine.errors import FileError
from whitecell.engine.exports import read_export
from whitecell.engine.game import Reference
from whitecell.engine.matches.record import Record
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.packs import manual
from whitecell.engine.packs.changes import changes
from whitecell.engine.packs.files import among
from whitecell.engine.packs.rulesets import Pack, Ruleset, build_ruleset, read_pack
from whitecell.engine.packs.starters import schema_text, starter_text
from whitecell.engine.registry import find_game
from whitecell.engine.rules.dice import Key
from whitecell.referee.errors import RefusedError
from whitecell.store import matches
from whitecell.store.servers import PackFile, PackListing


@cached(LRUCache(8), lambda file: file.digest)
def _read_pack(file: PackFile) -> Pack:
    uploads = msgspec.msgpack.decode(file.attachments, type=dict[str, bytes]) if file.attachments else {}
    unused, read = set(map(names.fold, uploads)), among(uploads)

    def attached(name: str, most_bytes: int) -> bytes:
        unused.discard(names.fold(name))
        return read(name, most_bytes)

    pack = read_pack(file.content, file.name, file.format, attached)
    if spare := [name for name in uploads if names.fold(name) in unused]:
        cause = (
            f"It does not name {names.quote(spare[0])}. That takes a line “unit_sheet:” or “map_picture:”."
        )
        raise FileError(cause, file.name)
    return pack


class Checked(NamedTuple):
    listing: PackListing
    changes: list[str]
    ruleset: bytes
    opening: Record


class Imported(NamedTuple):
    ruleset: bytes
    record: Record
    players: Mapping[str, list[str]]
    ended_at: float | None
    journal: list[matches.PackedRow]


def ruleset(game: str, scenario: str | None, options: Mapping[str, str], pack: PackFile | None) -> bytes:
    try:
        return build_ruleset(find_game(game), scenario, options, _read_pack(pack) if pack else None).encoded
    except ValueError as error:
        raise RefusedError(str(error)) from None


def check_pack(file: PackFile) -> Checked:
    pack = _read_pack(file)
    built = build_ruleset(pack.game, pack=pack)
    opening = Umpire.start(built, Key.new(0))[0].record
    return Checked(
        PackListing(pack.name, pack.game.id, pack.about, pack.base), changes(pack), built.encoded, opening
    )


def starter(game: str) -> tuple[bytes, bytes]:
    """With its JSON Schema."""
    return starter_text(find_game(game)).encode(), schema_text(find_game(game)).encode()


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
