"""`whitecell check`: a pack."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from whitecell.engine.packs.changes import changes
from whitecell.engine.packs.manual import about
from whitecell.engine.packs.rulesets import read_pack_file


def add_to(add_parser: Callable[..., ArgumentParser]) -> ArgumentParser:
    parser = add_parser("check", help="check a pack; exit 1 with file, line and cause")
    parser.add_argument("file", metavar="FILE", type=Path)
    return parser


def run(args: Namespace) -> None:
    pack = read_pack_file(args.file)
    print(f"The {about(pack.game).title} pack “{pack.name}” is good.")
    print("\n".join(changes(pack)) or "It changes nothing.")
