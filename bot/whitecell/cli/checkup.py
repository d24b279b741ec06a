"""The doctor's checks. None of them changes anything."""

import os
import shutil
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack
from importlib.metadata import entry_points
from pathlib import Path

from aiohttp import ClientError, ClientSession, ClientTimeout, web

from whitecell import Match
from whitecell.chat.checkup import Finding, check_discord
from whitecell.cli.settings import NAMES, Settings, load_settings
from whitecell.engine import names
from whitecell.store import files
from whitecell.store.errors import StoreError
from whitecell.web.server import listen, serving

LEAST_FREE_MB = 200
GREETING, PATIENCE_SECONDS = "<title>Whitecell</title>", 10
MISNAMED = (".env.txt", "env", "env.txt", ".env.example.txt")


async def report() -> None:
    faults = 0
    async for topic, text, fix in _findings():
        faults += bool(fix)
        print(
            f"{'FAULT' if fix else 'ok':6}{topic}: {text}" + (f"\n      Fix: {fix}" if fix else ""),
            flush=True,
        )
    if faults:
        raise ValueError(f"{names.counted(faults, 'fault')} found.")
    print("All is well.")


async def _findings() -> AsyncIterator[Finding]:
    try:
        settings = load_settings()
    except (ValueError, OSError) as error:
        yield Finding("settings", str(error), "Correct it in .env or the environment, or remove the line.")
        return
    for checks in (_settings(settings), _games(), _database(settings), _backups(settings)):
        for finding in checks:
            yield finding
    yield await _live_map(settings)
    if not settings.token:
        fix = "Press Reset Token on the Bot page at https://discord.com/developers/applications, and put it "
        yield Finding("token", "DISCORD_TOKEN is not set, so only the no-token mode works.", fix + "in .env.")
        return
    async for finding in check_discord(settings.token):
        yield finding


def _settings(settings: Settings) -> Iterator[Finding]:
    faults = [
        Finding("settings", f"{name} is not read.", "Rename it to .env, with nothing before or after.")
        for name in MISNAMED
        if Path(name).is_file() and not Path(".env").exists()
    ]
    for name in settings.strays:
        if meant := names.closest(name, NAMES, 0.8):
            faults.append(
                Finding("settings", f"{names.quote(name)} is not a setting.", f"Did you mean {meant}?")
            )
    source = (
        ".env and the environment" if Path(".env").is_file() else "the environment; there is no .env here"
    )
    yield from faults or [Finding("settings", f"Read from {source}.")]


def _games() -> Iterator[Finding]:
    for game in sorted(entry.name for entry in entry_points(group="whitecell.games")):
        try:
            Match.new(game, Match.scenarios(game)[0]).picture(None)
        except Exception as error:
            fix = "Install Whitecell again, or the plug-in that brings this game."
            yield Finding("games", f"{game} does not start: {type(error).__name__}: {error}", fix)
        else:
            yield Finding("games", f"{game} starts and is drawn.")


def _database(settings: Settings) -> Iterator[Finding]:
    path = settings.database
    if fault := _unwritable("database", path, "WHITECELL_DB"):
        yield fault
    elif not path.exists() and not files.daily_backups(path, settings.backup_folder):
        yield Finding("database", f"{path} will be made on first start.")
    else:
        try:
            files.check_not_lost(path, settings.backup_folder)
            found = files.examine(path)
        except StoreError as error:
            fix = "Upgrade Whitecell, name another file in WHITECELL_DB, or run: whitecell restore BACKUP"
            yield Finding("database", str(error), fix)
        else:
            tables = names.counted(found.open_tables, "open table")
            yield Finding("database", f"{path} is sound: format {found.format}, {tables}.")


def _backups(settings: Settings) -> Iterator[Finding]:
    folder = settings.backup_folder
    if not settings.backups_kept:
        yield Finding("backups", "Daily backups are off.")
    elif fault := _unwritable("backups", folder / "backup.db", "WHITECELL_BACKUP_FOLDER"):
        yield fault
    else:
        made = files.daily_backups(settings.database, folder)
        yield Finding("backups", f"The latest is {made[-1]}." if made else f"They will be made in {folder}.")


async def _live_map(settings: Settings) -> Finding:
    """With the bot stopped, it serves a word of its own on the bot's port for a moment."""
    if not (url := settings.public_url):
        return Finding("live map", "It is off, as WHITECELL_PUBLIC_URL is not set.")
    place = f"{settings.web_host} port {settings.web_port}"
    async with AsyncExitStack() as stack:
        try:
            listener = listen(settings.web_host, settings.web_port, "WHITECELL_WEB_PORT")
        except OSError as error:
            cause = f" {error}"
        else:
            (app := web.Application()).router.add_get("/", _greet)
            await stack.enter_async_context(serving(app, listener))
            cause = ""
        try:
            session = await stack.enter_async_context(ClientSession(timeout=ClientTimeout(PATIENCE_SECONDS)))
            async with session.get(f"{url}/", allow_redirects=False) as answer:
                if answer.ok and GREETING.encode() in await answer.content.read(4096):
                    return Finding("live map", f"{url} leads to {place}.")
                cause += f" It answers {answer.status}, and not with Whitecell's page."
        except (ClientError, TimeoutError) as error:
            cause += f" {str(error) or 'There is no answer.'}"
    fix = "Point the name at this computer, and have a proxy pass HTTPS on to that port."
    return Finding("live map", f"{url} does not lead to {place}.{cause}", fix)


async def _greet(_: web.Request) -> web.Response:
    return web.Response(text=GREETING)


def _unwritable(topic: str, file: Path, setting: str) -> Finding | None:
    folder = next(parent for parent in file.absolute().parents if parent.exists())
    elsewhere = f"name another place in {setting}."
    if file.is_dir() or not folder.is_dir():
        return Finding(topic, f"No file can be made at {file}.", f"Move what is in the way, or {elsewhere}")
    if not all(os.access(each, os.W_OK) for each in (folder, file) if each.exists()):
        return Finding(topic, f"{file} cannot be written.", f"Let this user write there, or {elsewhere}")
    if (free := shutil.disk_usage(folder).free // 2**20) < LEAST_FREE_MB:
        return Finding(topic, f"Only {free} MB are free in {folder}.", f"Free some space, or {elsewhere}")
    return None
