"""`whitecell backup`: a copy of the database."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from whitecell.cli.progress import progress
from whitecell.cli.settings import load_settings
from whitecell.store.files import back_up


def add_to(add_parser: Callable[..., ArgumentParser]) -> ArgumentParser:
    parser = add_parser("backup", help="copy the database, also while the bot runs")
    parser.add_argument("file", metavar="FILE", type=Path, help="the copy, which must not exist yet")
    return parser


def run(args: Namespace) -> None:
    database = load_settings().database
    with progress() as show:
        back_up(database, args.file, lambda written: show(f"{written / 2**20:,.0f} MB copied"))
    print(f"{database} is copied to {args.file}.")
