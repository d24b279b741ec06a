"""`whitecell backup`: a copy of the database."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from tqdm import tqdm

from whitecell.cli.settings import load_settings
from whitecell.store.files import back_up


def add_to(add_parser: Callable[..., ArgumentParser]) -> ArgumentParser:
    parser = add_parser("backup", help="copy the database, also while the bot runs")
    parser.add_argument("file", metavar="FILE", type=Path, help="the copy, which must not exist yet")
    return parser


def run(args: Namespace) -> None:
    database = load_settings().database
    with tqdm(desc="Copied", unit="B", unit_scale=True, delay=1, leave=False) as bar:

        def show(written: int) -> None:
            # A true result, such as that of `update`, would make SQLite stop the copy.
            bar.update(written - bar.n)

        back_up(database, args.file, show)
    print(f"{database} is copied to {args.file}.")
