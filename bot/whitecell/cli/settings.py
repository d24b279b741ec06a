"""Settings, from the environment and from `.env` in the working folder. `.env.example` lists them."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values
from yarl import URL

from whitecell.engine import names
from whitecell.engine.packs.files import decode_text, read_file
from whitecell.referee.limits import Limits
from whitecell.store.files import BACKUP_FOLDER

MOST_BYTES = 2**20
LOOPBACK = "127.0.0.1"
PREFIX = "WHITECELL_"
LIMIT_NAMES = {f"{PREFIX}{field.name.upper()}": field.name for field in fields(Limits)}
_OTHERS = (
    "DB",
    "WORKERS",
    "METRICS_HOST",
    "METRICS_PORT",
    "BACKUPS_KEPT",
    "BACKUP_FOLDER",
    "LOG_FORMAT",
    "SHARDING",
    "PUBLIC_URL",
    "WEB_HOST",
    "WEB_PORT",
)
NAMES = ("DISCORD_TOKEN", *(PREFIX + name for name in _OTHERS), *LIMIT_NAMES)
_STRAY = " \t\r\n\u00a0\u200b\"'“”‘’"


@dataclass(frozen=True)
class Settings:
    token: str
    database: Path
    limits: Limits
    workers: int
    metrics_host: str
    metrics_port: int
    backups_kept: int
    backup_folder: Path
    log_format: str
    sharded: bool
    public_url: str
    web_host: str
    web_port: int
    strays: tuple[str, ...]
    """Names in `.env` that are not the bot's."""


def load_settings() -> Settings:
    """A variable in the environment wins over the file, also when it is empty."""
    saved = _read_file(Path(".env"))
    values = {name: os.environ.get(name, saved.get(name, "")).strip(_STRAY) for name in NAMES}
    token = values["DISCORD_TOKEN"].removeprefix("Bot ")
    database = Path(
        values["WHITECELL_DB"] or ("whitecell.db" if token else "whitecell-local.db")
    ).expanduser()
    defaults = Limits()
    limits = {
        field: _number(values, name, getattr(defaults, field), min(1, getattr(defaults, field)))
        for name, field in LIMIT_NAMES.items()
    }
    for name in sorted({*saved, *os.environ} - set(NAMES)):
        if name.upper().startswith(PREFIX):
            raise ValueError(f"{names.quote(name)} is not a setting. The nearest is {_nearest(name)}.")
    return Settings(
        token,
        database,
        Limits(**limits),
        _number(values, "WHITECELL_WORKERS", 1, 0, 32),
        values["WHITECELL_METRICS_HOST"] or LOOPBACK,
        _number(values, "WHITECELL_METRICS_PORT", 0, 0, 65535),
        _number(values, "WHITECELL_BACKUPS_KEPT", 7, 0),
        Path(values["WHITECELL_BACKUP_FOLDER"] or database.parent / BACKUP_FOLDER).expanduser(),
        _one_of(values, "WHITECELL_LOG_FORMAT", ("auto", "json", "text")),
        _one_of(values, "WHITECELL_SHARDING", ("off", "on")) == "on",
        _public_url(values["WHITECELL_PUBLIC_URL"]),
        values["WHITECELL_WEB_HOST"] or LOOPBACK,
        _number(values, "WHITECELL_WEB_PORT", 8785, 1, 65535),
        tuple(sorted(set(saved) - set(NAMES))),
    )


def _public_url(text: str) -> str:
    """A link is as good as a password, so it must not cross a network in the clear."""
    if not text:
        return ""
    if (
        not re.fullmatch(r"(?i)(https?://)?[\w.-]+(:\d{1,4}|:[1-5]\d{4})?(/[\w.~-]+)*/?", text)
        or len(text) > 200
    ):
        raise ValueError(
            f"WHITECELL_PUBLIC_URL must be like https://map.example.org, not {names.quote(text)}."
        )
    url = URL(text if "://" in text else f"https://{text}")
    if url.scheme != "https" and url.host not in (LOOPBACK, "localhost"):
        raise ValueError("WHITECELL_PUBLIC_URL must begin with https://, as its links give a player's seat.")
    return str(url).rstrip("/")


def _nearest(name: str) -> str:
    """By the part after the prefix. DB counts as near DATABASE, whose letters it has in order."""
    typed, known = name.upper().removeprefix(PREFIX), [each.removeprefix(PREFIX) for each in NAMES]
    shortened = [each for each in known if re.match(".*".join(each), typed)]
    nearest = (
        names.closest(typed, known, 0.6) or next(iter(shortened), None) or names.closest(typed, known, 0)
    )
    return NAMES[known.index(nearest or known[0])]


def _read_file(file: Path) -> dict[str, str]:
    if not file.is_file():
        return {}
    text = decode_text(read_file(file, MOST_BYTES), file.name, MOST_BYTES)
    parsed = dotenv_values(stream=StringIO(text, newline=None), interpolate=False)
    # A line without "=" may be a token pasted by itself, so it must never be shown as a name.
    return {name.upper(): value for name, value in parsed.items() if value is not None}


def _number(values: Mapping[str, str], name: str, default: int, least: int, most: int = 10**9 - 1) -> int:
    if not (text := values[name]):
        return default
    if not (names.is_digits(text) and len(text) < 20 and least <= int(text) <= most):
        raise ValueError(f"{name} must be a whole number from {least} to {most:,}, not {names.quote(text)}.")
    return int(text)


def _one_of(values: Mapping[str, str], name: str, choices: Sequence[str]) -> str:
    """The first choice is the default."""
    if (chosen := names.find(values[name] or choices[0], choices)) is None:
        raise ValueError(f"{name} must be {names.listing(choices, 'or')}, not {names.quote(values[name])}.")
    return chosen
