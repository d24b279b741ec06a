"""Discord's REST API. simcord's routes do the work; this adds the wire, tokens, nonces and faults."""

import io
import json
import time
from dataclasses import dataclass, field
from typing import Any

from aiohttp import web
from simcord.backend.errors import BackendError
from simcord.http import router

from tests.standins import limits, schema
from tests.standins.faults import error_response, json_response

NONCE_LIFETIME_SECONDS = 180
# These carry an interaction's token in their path, and need no other.
TOKENLESS_PREFIXES = ("/interactions/", "/webhooks/")
# Without these, discord.py sends one request at a time on each route.
ROOMY_RATE_LIMIT = {"X-RateLimit-Limit": "50", "X-RateLimit-Remaining": "49", "X-RateLimit-Reset-After": "1"}


@dataclass
class Upload:
    filename: str
    description: str | None
    fp: io.BytesIO

    @property
    def size(self):
        return len(self.fp.getvalue())


@dataclass
class Request:
    method: str
    path: str
    json: Any
    files: list[Upload]
    #: On the clock of `time.monotonic`.
    time: float = field(default_factory=lambda: time.monotonic())
    #: None while it is held, and if its connection was dropped.
    status: int | None = None


class Rest:
    def __init__(self, backend, token, gateway, to_json, checking):
        self.requests = []
        self.faults = []
        #: Each broken limit, breach of the schema, malformed body and unknown route.
        self.problems = []
        self._backend = backend
        self._token = token
        self._gateway = gateway
        self._to_json = to_json
        self._checking = checking
        self._nonces = {}

    async def handle(self, http):
        try:
            request = Request(http.method, f"/{http.match_info['path']}", *await _read_body(http))
        except ConnectionError:
            return web.Response(status=400)  # The bot was killed while it was sending.
        self.requests.append(request)
        fault = next((fault for fault in self.faults if fault.matches(request)), None)
        response = None
        if fault:
            fault.hits += 1
            await fault.hold()
            response = fault.refusal()
        if response is None:
            response = self._answer(http, request)
        if fault and fault.drop_after_storing and http.transport:
            http.transport.abort()
        else:
            request.status = response.status
        return response

    def _answer(self, http, request):
        authorised = http.headers.get("Authorization") == f"Bot {self._token}"
        if not authorised and not request.path.startswith(TOKENLESS_PREFIXES):
            return error_response(401, 0, "401: Unauthorized")
        self.problems += schema.violations(request) if self._checking else []
        if broken := limits.violations(request):
            self.problems += broken
            return error_response(400, 50035, f"Invalid Form Body: {broken[0]}")
        try:
            result = self._carry_out(request, dict(http.query))
        except (router.RouteNotImplemented, router.UnsupportedField) as error:
            self.problems.append(f"{request.method} {request.path}: {error}")
            return error_response(404, 0, str(error))
        except BackendError as error:
            if error.code == 50035:
                self.problems.append(f"{request.method} {request.path}: {error}")
            return json_response(error.to_json(), error.status)
        finally:
            self._backend.http_requests.clear()
            self._backend.transcript.clear()
        if result is None:
            return web.Response(status=204, headers=ROOMY_RATE_LIMIT)
        return web.Response(
            body=self._to_json(result).encode(), content_type="application/json", headers=ROOMY_RATE_LIMIT
        )

    def _carry_out(self, request, query):
        if request.path in ("/gateway", "/gateway/bot"):
            logins = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
            return {"url": self._gateway.url, "shards": 1, "session_start_limit": logins}
        body = request.json if isinstance(request.json, dict) else {}
        nonce = str(body["nonce"]) if body.get("enforce_nonce") and "nonce" in body else None
        # As on Discord, a nonce belongs to its author, whatever the channel.
        sent_at, result = self._nonces.get(nonce, (None, None))
        if sent_at is not None and request.time - sent_at < NONCE_LIFETIME_SECONDS:
            return result
        result = router.dispatch(
            self._backend, request.method, request.path, json=request.json, params=query, files=request.files
        )
        if nonce is not None:
            self._nonces[nonce] = (request.time, result)
        return result

    def forget_nonces(self):
        """As after an outage of more than a few minutes."""
        self._nonces.clear()


async def _read_body(http):
    if http.content_type != "multipart/form-data":
        return (await http.json() if http.can_read_body else None), []
    body, contents = {}, []
    async for part in await http.multipart():
        if part.name == "payload_json":
            body = json.loads(await part.text())
        else:
            contents.append((part.filename, await part.read()))
    declared = (body.get("data") or body).get("attachments") or body.get("attachments") or []
    descriptions = {str(attachment["id"]): attachment.get("description") for attachment in declared}
    return body, [
        Upload(filename, descriptions.get(str(index)), io.BytesIO(content))
        for index, (filename, content) in enumerate(contents)
    ]
