"""Trouble that a test can put on a route."""

import asyncio
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from aiohttp import web


@dataclass
class Fault:
    """What happens to the requests that match. `path` is a pattern, such as `/channels/*/messages`."""

    method: str
    path: str
    #: Answer with this HTTP status and Discord error code instead of carrying the request out.
    status: int | None = None
    code: int = 0
    #: Answer 429.
    retry_after: float | None = None
    is_global: bool = False
    #: Hold the request first: for some seconds, or until `clear()`.
    delay: float = 0
    hang: bool = False
    #: Carry the request out, then close the connection without an answer.
    drop_after_storing: bool = False
    only_uploads: bool = False
    #: How many requests it strikes; None is all of them until `clear()`.
    times: int | None = 1
    hits: int = 0
    _cleared: asyncio.Event = field(default_factory=asyncio.Event)

    def clear(self):
        """End the fault, and let the requests that it holds go on."""
        self._cleared.set()

    def matches(self, request):
        spent = self._cleared.is_set() or (self.times is not None and self.hits >= self.times)
        fits = self.method in (request.method, "*") and fnmatchcase(request.path, self.path)
        return not spent and fits and (bool(request.files) or not self.only_uploads)

    async def hold(self):
        if self.hang or self.delay:
            try:
                await asyncio.wait_for(self._cleared.wait(), None if self.hang else self.delay)
            except TimeoutError:
                return

    def refusal(self):
        """The answer that replaces the real one, if any."""
        if self.retry_after is not None:
            return self._rate_limit()
        return error_response(self.status, self.code, "Injected fault") if self.status else None

    def _rate_limit(self):
        body = {
            "message": "You are being rate limited.",
            "retry_after": self.retry_after,
            "global": self.is_global,
        }
        headers = {
            # Without Via, discord.py takes a 429 for a Cloudflare ban and gives up.
            "Via": "1.1 google",
            "Retry-After": str(self.retry_after),
            "X-RateLimit-Limit": "5",
            "X-RateLimit-Remaining": "0",
            "X-RateLimit-Reset-After": str(self.retry_after),
            "X-RateLimit-Scope": "global" if self.is_global else "user",
        }
        return json_response(body, 429, headers)


def json_response(body, status=200, headers=None):
    response = web.json_response(body, status=status, headers=headers)
    # discord.py parses a body only if its type is exactly application/json.
    response.charset = None
    return response


def error_response(status, code, message):
    return json_response({"code": code, "message": message}, status)
