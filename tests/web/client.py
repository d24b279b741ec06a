"""Asks the live map as its page does."""

import json
import re
import uuid


class Client:
    def __init__(self, session, link):
        self.session, (self.address, _, self.token) = session, link.partition("/#")
        self.headers = {"Origin": self.address, "Authorization": f"Bearer {self.token}"}

    async def post(self, name, **request):
        """The status and the body."""
        body = json.dumps({"id": "" if name == "view" else str(uuid.uuid4())} | request)
        async with self.session.post(f"{self.address}/api/{name}", data=body, headers=self.headers) as answer:
            return answer.status, json.loads(await answer.read() or "null")

    async def ask(self, name, **request):
        status, body = await self.post(name, **request)
        assert status == 200, body
        return body

    async def give(self, *lines):
        return await self.ask("give", token=(await self.ask("view"))["token"], lines=lines)


def link_in(message):
    """Of the stand-in for Discord."""
    return re.search(r"http[^'\"]*/#[\w-]{48}", str(message.buttons))[0]
