"""`whitecell verify`: an exported game's dice."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from tqdm import tqdm

from whitecell.engine import exports
from whitecell.engine.exports.verification import Verified, verify
from whitecell.engine.names import counted, listing, quote
from whitecell.engine.packs.files import read_file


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
    if found.not_replayed:
        print(_gaps(full.export.made_by, found))
    print("Check that the bot posted this hash before they were made:", *found.commitments, sep="\n  ")


def _gaps(made_by: str, found: Verified) -> str:
    numbers = listing([str(seq) for seq in found.not_replayed], most=20)
    return (
        f"Not replayed: {len(found.not_replayed):,} of the {found.entries:,} entries ({numbers}). "
        f"The file says that Whitecell {quote(made_by)} made it, and today's rules play these otherwise.\n"
        "Their rolls follow from the secret too. Not checked in them: that no roll is missing, how many "
        "sides a die had, which card a draw stood for, the account and the position."
    )
