"""`whitecell verify`: an exported game's dice."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from whitecell.cli.progress import progress
from whitecell.engine import exports
from whitecell.engine.files import read_file
from whitecell.engine.names import counted
from whitecell.engine.verification import verify


def add_to(add_parser: Callable[..., ArgumentParser]) -> ArgumentParser:
    parser = add_parser(
        "verify", help="check an exported game's dice; exit 1 at the first that was tampered with"
    )
    parser.add_argument("file", metavar="FILE", type=Path)
    return parser


def run(args: Namespace) -> None:
    # An export that was unzipped or reformatted can be larger than Discord takes.
    full = exports.read_export(read_file(args.file, exports.MOST_JSON_BYTES), str(args.file))
    with progress() as show:
        found = verify(full, lambda seq: show(f"Entry {seq:,} of {full.umpire.record.seq:,}"))
    rolled = f"{counted(found.dice, 'die', 'dice')} and {counted(found.draws, 'draw')}"
    print(f"{rolled} in {counted(found.entries, 'entry', 'entries')} all follow from the secret.")
    print("Check that the bot posted this hash before they were made:", *found.commitments, sep="\n  ")
