"""Reads the spreadsheet and the pictures that a pack names into the keys of its game's data."""

from typing import Any

from whitecell.engine import names
from whitecell.engine.errors import FileError
from whitecell.engine.game import Game
from whitecell.engine.packs import pictures, spreadsheets
from whitecell.engine.packs.files import Attached
from whitecell.engine.packs.nodes import Node, overlay


def with_attachments(game: Game[Any, Any], root: Node, attached: Attached) -> tuple[Node, list[FileError]]:
    """With what is wrong in them. The pack's own keys lie over the spreadsheet's."""
    assert isinstance(root.value, dict)
    keys, faults = dict(root.value), list[FileError]()
    for key in filter(None, (names.find(each, keys) for each in pictures.picture_keys(game))):
        try:
            keys[key] = keys[key] if keys[key].value is None else pictures.loaded(keys[key], attached)
        except FileError as error:
            faults.append(error)
            del keys[key]
    if game.unit_table and (key := names.find(spreadsheets.KEY, keys) or ""):
        try:
            entries, slips = spreadsheets.read_sheet(game, keys.pop(key), attached)
            table = names.find(game.unit_table.key, keys) or game.unit_table.key
            keys[table] = overlay(entries, keys[table]) if table in keys else entries
            faults += slips
        except FileError as error:
            faults.append(error)
    return Node(keys, root.file, root.line), faults
