"""`whitecell restore`: a backup, in the database's place."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from whitecell.cli.settings import load_settings
from whitecell.store.files import restore


def add_to(add_parser: Callable[..., ArgumentParser]) -> ArgumentParser:
    parser = add_parser("restore", help="put a backup in the database's place, while the bot is stopped")
    parser.add_argument("file", metavar="FILE", type=Path, help="the backup, which is left as it is")
    return parser


def run(args: Namespace) -> None:
    database = load_settings().database
    print(f"Checking and copying {args.file}.", flush=True)
    aside = restore(args.file, database)
    print(f"{database} is restored." + (f" The file that was there is kept as {aside}." if aside else ""))
