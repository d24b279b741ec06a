"""One scenario's games, recorded on the old code and replayed on the new."""

import difflib
import lzma
import pickle
import zlib
from collections.abc import Container
from pathlib import Path
from typing import NamedTuple

from tools.guard.checkouts import run
from tools.guard.recordings import Recording, Size, record, replay, shown_at

MOST_DIFF_LINES = 40


class Compared(NamedTuple):
    games: int
    orders: int
    differing: int
    first: str
    """The first difference, in full."""


def compare(
    old: Path, new: Path, game: str, scenario: str, size: Size, skipped: Container[str] = ()
) -> Compared:
    recordings = _recordings(old, game, scenario, size)
    numbers = run(new, replay, recordings, skipped)
    differing = [(each, at) for each, at in zip(recordings, numbers, strict=True) if at is not None]
    orders = sum(call.method == "order" for each in recordings for call in each.calls)
    first = _difference(old, new, *min(differing, key=lambda found: found[1])) if differing else ""
    return Compared(len(recordings), orders, len(differing), first)


def _recordings(old: Path, game: str, scenario: str, size: Size) -> list[Recording]:
    """Kept beside the old code, for as long as the way of playing stays the same."""
    sources = (Path(__file__).with_name(name) for name in ("players.py", "recordings.py", "extras.yaml"))
    way = zlib.crc32(b"".join(path.read_bytes() for path in sources) + repr(size).encode())
    file = old / f"{game}-{scenario}-{way:08x}.xz"
    if not file.exists():
        file.write_bytes(lzma.compress(pickle.dumps(run(old, record, game, scenario, size))))
    return pickle.loads(lzma.decompress(file.read_bytes()))


def _difference(old: Path, new: Path, recording: Recording, number: int) -> str:
    then, now = (run(folder, shown_at, recording, number).splitlines() for folder in (old, new))
    lines = list(difflib.unified_diff(then, now, "old", "new", lineterm=""))[:MOST_DIFF_LINES]
    method, seat, text = recording.calls[number]
    heading = f"{recording.game}, call {number}: {method} {seat or 'spectator'} {text}"
    return "\n".join([heading, *(lines or ["It did not happen again: something is not seeded."])])
