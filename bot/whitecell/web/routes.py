"""The page's HTTP interface, and its guards: who may ask, from where, how much and how often."""

import asyncio
import logging
import math
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from whitecell.engine.errors import OrderError
from whitecell.referee import links
from whitecell.referee.desk import Desk
from whitecell.referee.drafting import Dispatcher
from whitecell.referee.errors import RefusedError, RepeatedError, StaleError, UnreachableError, report_bug
from whitecell.referee.limits import Throttle
from whitecell.referee.links import Bearer, ShutOutError
from whitecell.store.errors import StoreError
from whitecell.web import files, jobs
from whitecell.web.calls import calls
from whitecell.web.visits import Request, Visit, in_words
from whitecell.web.watching import JOURNAL_COST, Look, Watch

logger = logging.getLogger(__name__)
R = TypeVar("R", bound=Request)

REQUEST_BYTES, REQUEST_SECONDS = 64 * 1024, 10
LOOKS_A_MINUTE, SPECTATORS_LOOKS_A_MINUTE, STRANGERS_A_MINUTE = 1200, 6000, 12_000
PAGES_A_PERSON, SPECTATORS_A_TABLE = 8, 200
MOST_AT_WORK = 64
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


class BusyError(Exception):
    def __init__(self, text: str, seconds: float = 2) -> None:
        super().__init__(text)
        self.seconds = math.ceil(seconds)


def make_app(desk: Desk, dispatcher: Dispatcher, actions: Throttle) -> web.Application:
    """`actions` is the allowance that a person's clicks in Discord draw on too."""
    routes = _Routes(desk, dispatcher, actions)
    app = web.Application(middlewares=[_explain])
    app.router.add_post("/api/view", routes.view)
    app.router.add_post("/api/{call}", routes.call)
    app.router.add_get("/icons/{name:.{1,100}}.png", routes.icon)
    app.router.add_get("/{name:[^/]*}", routes.file)
    return app


class _Routes:
    def __init__(self, desk: Desk, dispatcher: Dispatcher, actions: Throttle) -> None:
        self._desk, self._actions, self._calls = desk, actions, calls(dispatcher)
        self._watch, self._files, self._origin = (
            Watch(desk),
            files.page_files(),
            str(URL(desk.public_url).origin()),
        )
        self._looks, self._crowds = Throttle(LOOKS_A_MINUTE), Throttle(SPECTATORS_LOOKS_A_MINUTE)
        self._downloads = Throttle(STRANGERS_A_MINUTE)
        self._open: Counter[Hashable] = Counter()

    async def file(self, request: web.Request) -> web.Response:
        if not (found := self._files.get(request.match_info["name"] or "index.html")):
            raise web.HTTPNotFound
        return self._download(request, found)

    async def icon(self, request: web.Request) -> web.Response:
        return self._download(request, files.icon_file(request.match_info["name"]))

    def _download(self, request: web.Request, file: files.File) -> web.Response:
        self._spend(self._downloads, 0)
        headers = {"ETag": f'"{file.tag}"', "Cache-Control": "no-cache"}
        if any(tag.value == file.tag for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        return web.Response(
            body=file.body, content_type=file.type, headers=headers | {"Content-Encoding": "gzip"}
        )

    async def view(self, request: web.Request) -> web.Response:
        token, bearer = await self._admitted(request)
        with self._counted(bearer, PAGES_A_PERSON if bearer.user_id else SPECTATORS_A_TABLE):
            look = await _read(request, Look)
            self._look(bearer, 1 if look.past is None else JOURNAL_COST)
            if self._desk.workers.pages.backlog >= MOST_AT_WORK:
                raise BusyError("The map is busy.")
            body = await self._watch.view(token, look)
        if not body:
            return web.Response(status=204)
        return web.Response(body=body, content_type="application/json", headers={"Content-Encoding": "gzip"})

    async def call(self, request: web.Request) -> web.Response:
        if not (call := self._calls.get(request.match_info["call"])):
            raise web.HTTPNotFound
        _, bearer = await self._admitted(request)
        self._look(bearer, call.looks)
        # No one link can take all the room.
        with self._counted((bearer, "at work"), PAGES_A_PERSON), self._counted("at work", MOST_AT_WORK):
            asked = await _read(request, call.request)
            if call.cost and bearer.user_id:
                self._spend(self._actions, bearer.user_id, call.cost)
            if call.cost and not asked.id:
                raise msgspec.ValidationError("An act needs an id")
            answer = await call.answer(await Visit.of(self._desk, bearer, asked), asked)
        response = web.Response(body=msgspec.json.encode(answer), content_type="application/json")
        response.enable_compression()
        return response

    async def _admitted(self, request: web.Request) -> tuple[str, Bearer]:
        if request.headers.get("Origin") != self._origin:
            raise web.HTTPForbidden(text=f"Only the page at {self._origin} may ask this.")
        token = request.headers.get("Authorization", "").removeprefix("Bearer ")
        return token, await links.bearer_of(self._desk, token)

    def _look(self, bearer: Bearer, cost: int) -> None:
        self._spend(self._looks if bearer.user_id else self._crowds, bearer.user_id or bearer.table_id, cost)

    def _spend(self, allowance: Throttle, spender: int, cost: int = 1) -> None:
        if seconds := allowance.wait(spender, self._desk.uptime.wall(), cost):
            raise BusyError("That is too much at once.", seconds)

    @contextmanager
    def _counted(self, key: Hashable, most: int) -> Iterator[None]:
        if self._open[key] >= most:
            raise BusyError(f"No more than {most} such requests can be open at once.")
        self._open[key] += 1
        try:
            yield
        finally:
            self._open[key] -= 1
            if not self._open[key]:
                del self._open[key]


async def _read(request: web.Request, kind: type[R]) -> R:
    if not 0 < (request.content_length or 0) <= REQUEST_BYTES or "Content-Encoding" in request.headers:
        raise web.HTTPRequestEntityTooLarge(REQUEST_BYTES, request.content_length or 0)
    async with asyncio.timeout(REQUEST_SECONDS):
        return msgspec.json.decode(await request.read(), type=kind)


@web.middleware
async def _explain(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        response = await handler(request)
    except Exception as error:
        response = _failure(error)
    response.headers.update(HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def _failure(error: Exception) -> web.Response:
    match error:
        case OrderError():
            return web.json_response(jobs.refusal(error), status=422)
        case BusyError():
            return web.json_response(
                {"text": str(error)}, status=429, headers={"Retry-After": str(error.seconds)}
            )
        case RepeatedError():
            return web.json_response(None)
        case StaleError():
            status, text = 409, "The game has moved on, and nothing was done. This is where it stands now."
        case RefusedError():
            status, text = (
                {ShutOutError: 401, UnreachableError: 503}.get(type(error), 422),
                in_words(error.text),
            )
        case web.HTTPException():
            status, text = error.status, error.text or ""
        case msgspec.MsgspecError() | UnicodeError() | RecursionError() | TimeoutError() | ConnectionError():
            status, text = 400, f"That request cannot be read. {error}"
        case StoreError():
            logger.error("%s", error)
            status, text = 503, "The bot cannot use its database just now."
        case _:
            status, text = 500, f"That hit a bug. If you report it, quote reference {report_bug(error)}."
    return web.json_response({"text": text}, status=status)
