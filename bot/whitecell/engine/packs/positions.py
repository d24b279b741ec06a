"""A scenario's `position`: adjustments that are made as one before play begins."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from whitecell.engine.errors import FileError, OrderError, raise_all
from whitecell.engine.game import Game
from whitecell.engine.packs.nodes import Node
from whitecell.engine.rules.adjustables import MOST_CHARACTERS
from whitecell.engine.rules.adjustments import Setting, SettingsError, adjust
from whitecell.engine.rules.dice import Dice
from whitecell.engine.rules.log import readable
from whitecell.engine.rules.play import Play, Position

KEY = "position"
MOST_LINES = 5000


def open_play(game: Game[Any, Any], play: Play[Any, Any], position: Mapping[str, str]) -> None:
    """Push the first steps. Raises `SettingsError`, whose lines count the position's values from 0."""
    game.begin(play)
    if not position:
        return
    # There is nothing yet to subtract from.
    values = (f"={value}" if value.startswith(("-", "−")) else value for value in position.values())
    settings = [
        Setting(path, value, line) for line, (path, value) in enumerate(zip(position, values, strict=True))
    ]
    adjust(partial(game.adjustables, play), settings)
    game.take_up(play)
    play.lines = [line for line in play.lines if not readable([line], None)]
    play.say("The game begins from a set position.", tone="heading")
    game.review(play)


def trial(game: Game[Any, Any], data: object, position: Mapping[str, str]) -> Play[Any, Any]:
    """The opening, with dice that decide nothing."""
    standing: dict[str, dict[str, str]] = {seat: {} for seat in game.seats(data)}
    play: Play[Any, Any] = Play(
        data, Position(game.format, game.new_state(data), [], standing), Dice("trial", 1, "")
    )
    open_play(game, play, position)
    return play


def read_position(node: Node) -> dict[str, Node]:
    """A path may be written whole, or as mappings within mappings."""
    if not isinstance(node.value, dict):
        raise node.error("position must be a mapping of paths to values, such as “round: 3”.", KEY)
    lines: dict[str, Node] = {}
    faults = []
    for path, each in _flattened(node.value, ""):
        if path in lines:
            faults.append(each.error(f"{path} is given twice: here and on line {lines[path].line}.", KEY))
        elif not isinstance(each.value, str) or max(len(path), len(each.value)) > MOST_CHARACTERS:
            faults.append(each.error(f"{path[:60]} needs a single short value.", KEY))
        lines[path] = each
    if len(lines) > MOST_LINES:
        raise node.error(f"position can have {MOST_LINES:,} values at most, and has {len(lines):,}.", KEY)
    raise_all(faults)
    return lines


def _flattened(mapping: Mapping[str, Node], above: str) -> Iterator[tuple[str, Node]]:
    for key, node in mapping.items():
        if isinstance(node.value, dict):
            yield from _flattened(node.value, f"{above}{key}.")
        else:
            yield above + key, node


def checked_position(game: Game[Any, Any], data: object, node: Node) -> dict[str, str]:
    lines = read_position(node)
    position, nodes = {path: str(each.value).strip() for path, each in lines.items()}, list(lines.values())
    faults: list[FileError] = []
    try:
        if result := trial(game, data, position).position.result:
            faults = [node.error(f"This position is decided already. {result.reason}", KEY)]
    except SettingsError as error:
        faults = [nodes[setting.line].error(str(cause), KEY) for setting, cause in error.faults]
    except OrderError as error:
        faults = [node.error(str(error), KEY)]
    raise_all(faults)
    return position
