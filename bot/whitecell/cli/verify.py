"""`whitecell verify`: an exported game's dice."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from tqdm import tqdm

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
    with tqdm(desc="Verified", total=full.umpire.record.seq, unit="entry", delay=1, leave=False) as bar:
        found = verify(full, lambda seq: bar.update(seq - bar.n))
    rolled = f"{counted(found.dice, 'die', 'dice')} and {counted(found.draws, 'draw')}"
    print(f"{rolled} in {counted(found.entries, 'entry', 'entries')} all follow from the secret.")
    print("Check that the bot posted this hash before they were made:", *found.commitments, sep="\n  ")
