"""Discord's gateway: one session at a time, which can be dropped and resumed."""

import asyncio
import json
import zlib
from dataclasses import dataclass, field
from uuid import uuid4

from aiohttp import WSMsgType, web
from simcord.backend import serializers

from tests.standins.messages import wait_for

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
UNKNOWN_ERROR, AUTHENTICATION_FAILED = 4000, 4004
HEARTBEAT_INTERVAL_MS = 41_250
# What a bot with only the `guilds` intent is told.
EVENT_PREFIXES = ("INTERACTION_", "GUILD_CREATE", "GUILD_DELETE", "GUILD_ROLE_", "CHANNEL_", "THREAD_")


@dataclass
class Session:
    id: str = field(default_factory=lambda: uuid4().hex)
    events: list = field(default_factory=list)


class Connection:
    """One socket. Frames leave in the order in which they were queued, as one zlib stream if asked."""

    def __init__(self, socket, compression, to_json):
        self.socket = socket
        self._to_json = to_json
        self._frames = asyncio.Queue()
        # discord.py reads text frames as they are, so any other compression can go without.
        self._zlib = zlib.compressobj() if compression == "zlib-stream" else None

    def send(self, frame):
        self._frames.put_nowait(self._to_json(frame))

    async def write_frames(self):
        while True:
            text = await self._frames.get()
            if self._zlib:
                packed = self._zlib.compress(text.encode()) + self._zlib.flush(zlib.Z_SYNC_FLUSH)
                await self.socket.send_bytes(packed)
            else:
                await self.socket.send_str(text)


class Gateway:
    def __init__(self, backend, token, to_json):
        self.url = None
        self.identifies = 0
        self.resumes = 0
        #: While it is set, a new connection gets no greeting.
        self.held = False
        #: An HTTP status for each connection, or a close code for each login.
        self.refusal = None
        self._backend = backend
        self._token = token
        self._to_json = to_json
        self._session = None
        self._connection = None
        backend.subscribers.append(self._on_event)

    @property
    def connected(self):
        return self._connection is not None

    async def drop(self, resumable=True):
        """Close the socket. Events from now on are replayed on a resume, or lost if there can be none."""
        connection, self._connection = self._connection, None
        if not resumable:
            self._session = None
        if connection:
            await connection.socket.close(code=UNKNOWN_ERROR)

    async def handle(self, request):
        if self.refusal and self.refusal < UNKNOWN_ERROR:
            return web.Response(status=self.refusal)
        await wait_for(lambda: not self.held)
        socket = web.WebSocketResponse(timeout=1)
        await socket.prepare(request)
        connection = Connection(socket, request.query.get("compress"), self._to_json)
        writer = asyncio.create_task(connection.write_frames())
        connection.send({"op": HELLO, "d": {"heartbeat_interval": HEARTBEAT_INTERVAL_MS}})
        try:
            async for received in socket:
                if received.type is WSMsgType.TEXT:
                    await self._on_frame(connection, json.loads(received.data))
        finally:
            if self._connection is connection:
                self._connection = None
            writer.cancel()
            await asyncio.gather(writer, return_exceptions=True)
        return socket

    async def _on_frame(self, connection, frame):
        if frame["op"] == HEARTBEAT:
            connection.send({"op": HEARTBEAT_ACK})
        elif frame["op"] in (IDENTIFY, RESUME) and frame["d"]["token"] != self._token:
            await connection.socket.close(code=AUTHENTICATION_FAILED)
        elif self.refusal:
            await connection.socket.close(code=self.refusal)
        elif frame["op"] == IDENTIFY:
            self._identify(connection, frame["d"].get("shard"))
        elif frame["op"] == RESUME:
            self._resume(connection, frame["d"])

    def _identify(self, connection, shard):
        self.identifies += 1
        self._session, self._connection = Session(), connection
        backend = self._backend
        guilds = [guild for guild in backend.guilds.values() if backend.bot_user.id in guild.members]
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": self._session.id,
            "resume_gateway_url": self.url,
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        self._dispatch("READY", ready | ({"shard": shard} if shard else {}))
        for guild in guilds:
            payload = serializers.guild_create_payload(backend, guild)
            self._dispatch("GUILD_CREATE", {**payload, "unavailable": False})

    def _resume(self, connection, request):
        if self._session is None or request["session_id"] != self._session.id:
            connection.send({"op": INVALID_SESSION, "d": False})
            return
        self.resumes += 1
        self._connection = connection
        for frame in self._session.events[request["seq"] or 0 :]:
            connection.send(frame)
        self._dispatch("RESUMED", {})

    def _on_event(self, name, payload):
        if self._session and name.startswith(EVENT_PREFIXES):
            self._dispatch(name, payload)

    def _dispatch(self, name, payload):
        frame = {"op": DISPATCH, "t": name, "s": len(self._session.events) + 1, "d": payload}
        self._session.events.append(frame)
        if self._connection:
            self._connection.send(frame)
