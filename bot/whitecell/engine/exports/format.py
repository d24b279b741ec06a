"""What an export holds, and how large it may be."""

from typing import Annotated, Any

import msgspec

from whitecell.engine.rules.dice import Key

EXPORT_FORMAT = 2
MOST_BYTES = 10 * 2**20
"""Of the file: what Discord takes."""
MOST_JSON_BYTES = 64 * 2**20
MOST_ENTRIES = 200_000
MOST_STATE_BYTES = 4 * 2**20
MOST_STATES_BYTES = 4 * 2**30
GZIP_MAGIC = b"\x1f\x8b"


class Export(msgspec.Struct, omit_defaults=True):
    """All but `journal` and `states`, which grow with the game."""

    whitecell_export: int
    made_by: str
    complete: bool
    """False for a running game, whose secrets are left out."""
    players: dict[str, list[str]]
    """Each seat's Discord user ids. The computer's is 0."""
    keys: list[Key]
    board: dict[str, Any]
    ruleset: dict[str, Any]
    ended_at: Annotated[float, msgspec.Meta(ge=0)] | None = None
    """The Unix time of a finished game's last entry. Format 1 did not give it."""


def suffix(content: bytes) -> str:
    return ".json.gz" if content.startswith(GZIP_MAGIC) else ".json"
