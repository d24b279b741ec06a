"""The page's HTTP interface, and the guards that keep other sites out of it."""

import hashlib
import logging
from importlib.resources import files
from pathlib import PurePath
from urllib.parse import quote

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler, Middleware
from simcord.backend.errors import BackendError, SetupError

from whitecell.local.actions import Action, Players
from whitecell.local.screen import Look, screen
from whitecell.local.simulation import Simulation

# Room for Discord's largest upload, 10 MiB, in base64.
MAX_REQUEST_BYTES = 14 * 1024 * 1024
DEFAULT_HTTP_PORT = 80
PAGE_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
PICTURE_TYPES = frozenset({"image/png", "image/gif", "image/jpeg", "image/webp"})
SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

log = logging.getLogger(__name__)


def make_app(simulation: Simulation, port: int) -> web.Application:
    """The page and its API, for a browser on this machine."""
    routes = _Routes(simulation)
    app = web.Application(client_max_size=MAX_REQUEST_BYTES, middlewares=[_own_page_only(port), _explain])
    app.on_response_prepare.append(_add_security_headers)
    app.router.add_post("/api/screen", routes.screen)
    app.router.add_post("/api/act", routes.act)
    app.router.add_get("/files/{id}", routes.attachment)
    app.router.add_get("/{name:[^/]*}", routes.page_file)
    return app


class _Routes:
    def __init__(self, simulation: Simulation) -> None:
        self._world = simulation.world
        self._players = Players(simulation)
        self._page = {file.name: file.read_bytes() for file in (files("whitecell.local") / "page").iterdir()}

    async def page_file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"] or "index.html"
        if name not in self._page:
            raise web.HTTPNotFound
        return web.Response(
            body=self._page[name],
            content_type=PAGE_TYPES.get(PurePath(name).suffix),
            charset="utf-8",
            headers={"Cache-Control": "no-cache"},
        )

    async def screen(self, request: web.Request) -> web.Response:
        look = msgspec.json.decode(await request.read(), type=Look, strict=False)
        body = msgspec.json.encode(screen(self._world, look))
        digest = hashlib.sha256(body).hexdigest()
        if request.headers.get("X-Screen") == digest:
            return web.Response(status=204)
        return web.Response(body=body, content_type="application/json", headers={"X-Screen": digest})

    async def act(self, request: web.Request) -> web.Response:
        action: Action = msgspec.json.decode(await request.read(), type=Action, strict=False)
        return web.json_response(await self._players.perform(action))

    async def attachment(self, request: web.Request) -> web.Response:
        wanted = request.match_info["id"]
        found = next((file for file in self._world.attachments() if file["id"] == wanted), None)
        if found is None or found["url"] not in self._world.files:
            raise web.HTTPNotFound(text="That file is no longer kept.")
        # Anything but a picture is a download, so that no file runs as part of the page.
        is_picture = found["content_type"] in PICTURE_TYPES
        disposition = "inline" if is_picture else "attachment"
        return web.Response(
            body=self._world.files[found["url"]],
            content_type=found["content_type"] if is_picture else "application/octet-stream",
            headers={
                "Content-Disposition": f"{disposition}; filename*=UTF-8''{quote(found['filename'], safe='')}",
                "Cache-Control": "private, max-age=86400",
            },
        )


def _own_page_only(port: int) -> Middleware:
    """`Host` stops DNS rebinding, and `Origin` stops another site's page from acting."""
    suffix = "" if port == DEFAULT_HTTP_PORT else f":{port}"
    hosts = {f"127.0.0.1{suffix}", f"localhost{suffix}"}

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        host, origin = request.headers.get("Host"), request.headers.get("Origin")
        if host not in hosts:
            raise web.HTTPForbidden(text=f"Open this page as http://127.0.0.1:{port}/")
        if origin != f"http://{host}" and (origin is not None or request.method == "POST"):
            raise web.HTTPForbidden(text="Only Whitecell's own page may ask this.")
        return await handler(request)

    return guard


@web.middleware
async def _explain(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Turn a failure into a line that the page can show."""
    try:
        return await handler(request)
    except (msgspec.DecodeError, UnicodeDecodeError, SetupError, BackendError) as error:
        return web.json_response({"error": str(error)}, status=400)
    except web.HTTPRequestEntityTooLarge:
        return web.json_response({"error": "That is too large: a file may have 10 MiB."}, status=413)
    except TimeoutError as error:
        log.warning("%s", error)
        return web.json_response({"error": "The bot is still busy. Its reply may yet come."}, status=504)


async def _add_security_headers(_request: web.Request, response: web.StreamResponse) -> None:
    for name, value in SECURITY_HEADERS.items():
        response.headers.setdefault(name, value)
