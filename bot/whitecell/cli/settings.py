"""Settings, from the environment and from `.env` in the working folder. `.env.example` lists them."""

import os
from dataclasses import dataclass, fields
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values

from whitecell.engine import names
from whitecell.engine.files import decode_text, read_file
from whitecell.referee.limits import Limits

MOST_BYTES = 2**20
LIMIT_NAMES = {f"WHITECELL_{field.name.upper()}": field.name for field in fields(Limits)}
NAMES = ("DISCORD_TOKEN", "WHITECELL_DB", *LIMIT_NAMES)
_STRAY = " \t\r\n\u00a0\u200b\"'“”‘’"


@dataclass(frozen=True)
class Settings:
    token: str
    database: Path
    limits: Limits


def load_settings() -> Settings:
    """A variable in the environment wins over the file, also when it is empty."""
    file, saved = Path(".env"), {}
    if file.is_file():
        text = decode_text(read_file(file, MOST_BYTES), ".env", MOST_BYTES)
        parsed = dotenv_values(stream=StringIO(text, newline=None), interpolate=False)
        saved = {name.upper(): value or "" for name, value in parsed.items()}
    values = {name: os.environ.get(name, saved.get(name, "")).strip(_STRAY) for name in NAMES}
    token = values["DISCORD_TOKEN"].removeprefix("Bot ")
    database = values["WHITECELL_DB"] or ("whitecell.db" if token else "whitecell-local.db")
    limits = {field: _positive(name, values[name]) for name, field in LIMIT_NAMES.items() if values[name]}
    return Settings(token, Path(database).expanduser(), Limits(**limits))


def _positive(name: str, text: str) -> int:
    if not (names.is_digits(text) and 0 < len(text.lstrip("0")) < 10):
        raise ValueError(f"{name} must be a whole number above 0, not “{text[:40]}”.")
    return int(text)
