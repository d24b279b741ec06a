"""A stand-in for Discord on loopback, for a real bot process. Servers, channels and roles are ids."""

import json
import socket
from datetime import UTC, datetime

import discord
from aiohttp import web
from simcord.backend import Backend, serializers
from simcord.backend.cdn import CDN_BASE

from tests.standins.faults import Fault
from tests.standins.gateway import Gateway
from tests.standins.messages import PATIENCE_SECONDS, Message, wait_for
from tests.standins.rest import Rest
from tests.standins.users import User

MAX_REQUEST_BYTES = 128 * 1024 * 1024


class WallClock:
    def now(self):
        return datetime.now(UTC)


class StandIn:
    """Use with `async with`. On the way out, any request that Discord would call malformed fails the test.

    The 3 s for a first response are enforced only with `strict_deadline`, for a busy machine can miss them.
    Without `checking` it skips the schema, which is too slow for a benchmark.
    """

    token = "stand-in-token"

    def __init__(self, strict_deadline=False, checking=True):
        #: simcord's model of Discord, for the rarer set-ups: `delete_channel`, `set_overwrite` and so on.
        self.backend = Backend(clock=WallClock())
        self.gateway = Gateway(self.backend, self.token, self._to_json)
        self.rest = Rest(self.backend, self.token, self.gateway, self._to_json, checking)
        self.requests = self.rest.requests
        self.address = None
        self._strict_deadline = strict_deadline
        self._bot_memberships = {}

    async def __aenter__(self):
        app = web.Application(client_max_size=MAX_REQUEST_BYTES)
        app.router.add_get("/", self.gateway.handle)
        app.router.add_get("/attachments/{path:.+}", self._attachment)
        app.router.add_route("*", "/api/v10/{path:.+}", self.rest.handle)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        listener = socket.create_server(("127.0.0.1", 0))
        await web.SockSite(self._runner, listener).start()
        self.address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        self.gateway.url = self.address.replace("http", "ws")
        return self

    async def __aexit__(self, error_type, *_):
        for fault in self.rest.faults:
            fault.clear()
        await self.gateway.drop()
        await self._runner.cleanup()
        assert error_type or not self.rest.problems, "\n".join(self.rest.problems)

    def add_server(self, name="Server"):
        return self.backend.create_guild(name).id

    def add_channel(self, server, name="general"):
        return self.backend.create_channel(server, name).id

    def add_role(self, server, name, **permissions):
        return self.backend.create_role(server, name, permissions=discord.Permissions(**permissions).value).id

    def add_user(self, name, *servers, manage_server=False, roles=()):
        user = User(self.backend, name, self._strict_deadline)
        for server in servers:
            admin = [self.add_role(server, "Admin", manage_guild=True)] if manage_server else []
            self.backend.add_member(server, user.id, roles=[*admin, *roles])
        return user

    def remove_bot(self, server):
        """Kick the bot. Its requests there get 50001 until `invite_bot`."""
        self._bot_memberships[server] = self.backend.guilds[server].members.pop(self.backend.bot_user.id)
        self.backend.emit("GUILD_DELETE", {"id": str(server)})

    def invite_bot(self, server):
        guild = self.backend.guilds[server]
        guild.members[self.backend.bot_user.id] = self._bot_memberships.pop(server)
        payload = dict(serializers.guild_create_payload(self.backend, guild))
        payload.pop("unavailable", None)
        self.backend.emit("GUILD_CREATE", payload)

    def threads(self, channel):
        return [thread.id for thread in self.backend.channels.values() if thread.parent_id == channel]

    def messages(self, channel, seen_by=None):
        """A channel's or DM's messages, oldest first; private replies only for the user who sees them."""
        stored = self.backend.messages[channel].values()
        viewer = seen_by.id if seen_by else None
        return [Message(self.backend, message) for message in stored if message.visible_to(viewer)]

    async def message(self, channel, containing="", after=0):
        """Wait for a message with this in its text and an id above `after`, and return the newest."""

        def found():
            return [each for each in self.messages(channel) if each.id > after and containing in each.text]

        return (await wait_for(found, f"a message with {containing!r}"))[-1]

    async def wait_for(self, condition, within=PATIENCE_SECONDS):
        return await wait_for(condition, within=within)

    def inject(self, method, path, **effect):
        """Put a `Fault` on a route, and return it."""
        fault = Fault(method, path, **effect)
        self.rest.faults.append(fault)
        return fault

    def close_dms(self, user):
        return self.inject("POST", f"/channels/{user.dm}/messages", status=403, code=50007, times=None)

    def _to_json(self, payload):
        return json.dumps(payload).replace(CDN_BASE, self.address)

    async def _attachment(self, request):
        content = self.backend.cdn.get(f"{CDN_BASE}{request.path}")
        return web.Response(body=content, status=404 if content is None else 200)
