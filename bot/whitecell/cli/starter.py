"""`whitecell starter`: a scenario to write one's own from."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from whitecell.engine.packs.starters import schema_name, schema_text, starter_text
from whitecell.engine.registry import find_game


def add_to(add_parser: Callable[..., ArgumentParser]) -> ArgumentParser:
    parser = add_parser("starter", help="write a commented scenario, and its JSON Schema beside it")
    parser.add_argument("game", metavar="GAME")
    parser.add_argument("file", metavar="FILE", type=Path, nargs="?", help="by default GAME.yaml")
    return parser


def run(args: Namespace) -> None:
    game = find_game(args.game)
    file: Path = args.file or Path(f"{game.id}.yaml")
    if file.exists():
        raise ValueError(f"{file} exists, and is left as it is. Name another file.")
    file.write_text(starter_text(game), "utf-8")
    file.with_name(schema_name(game)).write_text(schema_text(game), "utf-8")
    print(f"Wrote {file}, and {schema_name(game)} for your editor. `whitecell check {file}` checks it.")
