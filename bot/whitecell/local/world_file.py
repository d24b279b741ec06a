"""Keeps the world's threads, recent messages and pictures between runs."""

import os
import sys
from itertools import count
from pathlib import Path

import discord
import msgspec
from simcord.backend.models import Channel, Message

from whitecell.local.world import World

FORMAT_VERSION = 1


class NewerWorldError(OSError):
    """The file was written by a later version, and is left untouched."""


class _Header(msgspec.Struct):
    version: int


class _SavedWorld(_Header):
    last_id: int
    threads: list[Channel]
    messages: list[Message]
    files: dict[str, bytes]
    read_marks: dict[int, dict[int, int]]


def encode(world: World) -> bytes:
    """All that has happened in the world since it was furnished."""
    return msgspec.json.encode(
        _SavedWorld(
            version=FORMAT_VERSION,
            last_id=world.last_id,
            threads=[world.channels[thread_id] for thread_id in world.guild.thread_ids],
            messages=[message for messages in world.messages.values() for message in messages.values()],
            files=world.files,
            read_marks=world.read_marks,
        )
    )


def write(path: Path, content: bytes) -> None:
    """Replace the file in one step, so that a crash leaves either the old world or the new."""
    draft = path.with_name(f"{path.name}.tmp")
    draft.unlink(missing_ok=True)
    # It holds every DM, so it is as private as the database.
    draft.touch(0o600)
    with draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def load(path: Path) -> World:
    """The saved world, or a fresh one if the file is missing or damaged."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        return World()
    path.chmod(0o600)
    content = path.read_bytes()
    try:
        if msgspec.json.decode(content, type=_Header).version > FORMAT_VERSION:
            raise NewerWorldError(f"{path} was written by a newer Whitecell. Upgrade, or move the file away.")
        return _restore(msgspec.json.decode(content, type=_SavedWorld))
    except (msgspec.DecodeError, UnicodeDecodeError, KeyError) as error:
        print(
            f"{path} is damaged ({error}) and has been moved to {_set_aside(path)}. "
            "Games are kept, but the page starts without its old messages and threads.",
            file=sys.stderr,
            flush=True,
        )
        return World()


def _restore(saved: _SavedWorld) -> World:
    world = World()
    world.last_id = max(world.last_id, saved.last_id)
    world.read_marks = saved.read_marks
    world.files.update(saved.files)
    for thread in saved.threads:
        world.channels[thread.id] = thread
        world.messages[thread.id] = {}
        world.guild.thread_ids.append(thread.id)
    for message in saved.messages:
        # A reply that was still being thought about will never come.
        if not message.flags & discord.MessageFlags.loading.flag:
            world.messages[message.channel_id][message.id] = message
    return world


def _set_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))
