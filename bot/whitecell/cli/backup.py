"""`whitecell backup`: a copy of the database."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from whitecell.cli.settings import load_settings
from whitecell.store.database import back_up


def add_to(add_parser: Callable[..., ArgumentParser]) -> ArgumentParser:
    parser = add_parser("backup", help="copy the database, also while the bot runs")
    parser.add_argument("file", metavar="FILE", type=Path)
    return parser


def run(args: Namespace) -> None:
    database = load_settings().database
    back_up(database, args.file)
    print(f"{database} is copied to {args.file}.")
