"""The no-token mode over HTTP: its guards, its life cycle and what survives a restart."""

import asyncio
import json
import signal
import socket
import sys
import time
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

import aiohttp
import discord
import pytest

from tests.local.sample_bot import SampleBot
from tests.local.serving import ADDRESS, serving
from whitecell.local import simulation, world
from whitecell.local.routes import MAX_REQUEST_BYTES
from whitecell.local.server import serve


class Client:
    def __init__(self, http):
        self.http = http

    async def screen(self, player=1, **look):
        first = await (await self.http.post("/api/screen", json={})).json()
        look["user"] = first["players"][player - 1]["id"]
        return await (await self.http.post("/api/screen", json=look)).json()

    async def act(self, kind, player=1, **fields):
        screen = await self.screen(player)
        action = {"kind": kind, "user": screen["user"], "channel": screen["channel"]["id"], **fields}
        return await (await self.http.post("/api/act", json=action)).json()

    async def messages(self, player=1):
        return (await self.screen(player))["channel"]["messages"]


@pytest.fixture
def world_file(tmp_path):
    return tmp_path / "world.json"


@asynccontextmanager
async def playing(world_file, make_bot=SampleBot):
    async with (
        serving(make_bot, world_file) as address,
        aiohttp.ClientSession(address, headers={"Origin": address}) as http,
    ):
        yield Client(http)


async def test_only_the_page_itself_is_answered(world_file):
    async with serving(SampleBot, world_file) as address, aiohttp.ClientSession(address) as http:
        page = await http.get("/")
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]
        assert (await http.get("/", headers={"Host": "rebound.invalid"})).status == 403
        assert (await http.get("/..%2Fserver.py")).status == 404
        assert (await http.post("/api/screen", json={})).status == 403
        assert (await http.post("/api/screen", json={}, headers={"Origin": "http://a.invalid"})).status == 403


async def test_bad_requests_are_explained(world_file):
    async with playing(world_file) as client:
        assert (await client.http.post("/api/act", data="{")).status == 400

        async def too_much():
            yield b" " * (MAX_REQUEST_BYTES + 1)

        assert (await client.http.post("/api/act", data=too_much())).status == 413
        assert "no such player" in (await client.act("command", name="new", user="5"))["error"]
        assert "requires option 'text'" in (await client.act("command", name="order"))["error"]
        assert "Unknown Message" in (await client.act("click", message="5", custom_id="x"))["error"]
        assert "expired" in (await client.act("modal", values={}))["error"]
        assert "error" in await client.act("command", name="")


async def test_private_replies_dms_and_moderator_commands_are_their_owners_alone(world_file):
    async with playing(world_file) as client:
        await client.act("command", name="order", options={"text": "secret"})
        [reply] = await client.messages(1)
        assert reply["private"]
        assert await client.messages(2) == []
        assert "error" in await client.act("dismiss", 2, message=reply["id"])

        first, second = await client.screen(1), await client.screen(2)
        assert "error" in await client.act("command", 2, name="new", channel=first["dm"]["id"])
        assert "mod settings" in [command["name"] for command in first["channel"]["commands"]]
        assert "mod settings" not in [command["name"] for command in second["channel"]["commands"]]


async def test_actions_sent_at_once_all_run(world_file):
    async with playing(world_file) as client:
        answers = await asyncio.gather(*(client.act("command", player, name="new") for player in (1, 2, 3)))
        assert answers == [{}, {}, {}]
        assert len(await client.messages()) == 3


async def test_threads_pictures_and_buttons_survive_a_restart(world_file):
    async with playing(world_file) as client:
        await client.act("command", name="new")
        await client.act("command", name="invite", options={"player": (await client.screen(2))["user"]})
        before = await client.screen(2)
    async with playing(world_file) as client:
        assert await client.screen(2) == before
        board = before["channel"]["messages"][0]
        picture = await client.http.get(f"/files/{board['attachments'][0]['id']}")
        assert (await picture.read()).startswith(b"\x89PNG")
        download = await client.http.get(f"/files/{before['dm']['messages'][0]['attachments'][0]['id']}")
        assert download.content_type == "application/octet-stream"

        assert await client.act("click", message=board["id"], custom_id="advance:1") == {}
        assert "Turn 2" in json.dumps(await client.messages())
        [thread] = [channel["id"] for channel in before["channels"] if channel["thread"]]
        await client.act("command", name="post", options={"channel": thread, "text": "again"})
        assert (await client.screen(channel=thread))["channel"]["messages"][-1]["content"] == "again"


def test_the_ids_that_saved_games_hold_never_change():
    furnished = world.World()
    ids = [
        furnished.guild.id,
        furnished.players[0].id,
        *furnished.dm_channels.values(),
        *furnished.guild.channel_ids,
    ]
    assert [(id_ - world.FIRST_ID) / world.FIXED_ID_STEP for id_ in ids] == [3, 6, 10, 11, 12, 13, 14, 15, 16]


async def test_ids_do_not_repeat_when_the_clock_has_been_set_back(world_file):
    async with playing(world_file):
        pass
    future_id = discord.utils.time_snowflake(datetime(2070, 1, 1, tzinfo=UTC))
    world_file.write_text(json.dumps(json.loads(world_file.read_text()) | {"last_id": future_id}))
    async with playing(world_file) as client:
        await client.act("command", name="order", options={"text": "pass"})
        [reply] = await client.messages()
        interaction_id = reply["content"].removeprefix("Order ").removesuffix(": pass")
        assert future_id < int(interaction_id) < int(reply["id"])


async def test_the_bot_lives_on_the_wall_clock(world_file):
    async with playing(world_file) as client:
        before = datetime.now(UTC)
        await client.act("command", name="new")
        assert before <= datetime.fromisoformat((await client.messages())[0]["time"]) <= datetime.now(UTC)


async def test_an_action_waits_for_slow_work_but_not_for_a_long_sleep(world_file, monkeypatch):
    monkeypatch.setattr(simulation, "LONGEST_AWAITED_SLEEP_SECONDS", 0.05)

    def slow_bot():
        bot = SampleBot()

        @bot.tree.command()
        async def slow(interaction: discord.Interaction):
            await asyncio.to_thread(time.sleep, 0.2)
            await interaction.response.send_message("Drawn")
            await asyncio.sleep(20)
            await interaction.followup.send("Retried")

        return bot

    async with playing(world_file, slow_bot) as client:
        assert await client.act("command", name="slow") == {}
        assert [message["content"] for message in await client.messages()] == ["Drawn"]


async def test_old_messages_and_pictures_are_forgotten(world_file, monkeypatch):
    monkeypatch.setattr(world, "MESSAGES_KEPT_PER_CHANNEL", 2)
    async with playing(world_file) as client:
        await client.act("command", name="new")
        monkeypatch.setattr(world, "FILE_BYTES_KEPT", (await client.messages())[0]["attachments"][0]["size"])
        await client.act("command", name="new")
        await client.act("command", name="new")
        pictures = [message["attachments"][0]["id"] for message in await client.messages()]
        assert [(await client.http.get(f"/files/{id_}")).status for id_ in pictures] == [404, 200]


@pytest.mark.parametrize("content", [b"", b'{"version": 1, "last_id', b'{"version": 1}', b"\xff\xfe"])
async def test_a_damaged_world_is_set_aside(world_file, capsys, content):
    world_file.write_bytes(content)
    async with playing(world_file) as client:
        assert await client.messages() == []
    assert "is damaged" in capsys.readouterr().err
    assert world_file.with_name("world.json.damaged-1").read_bytes() == content


async def test_a_newer_world_is_refused_untouched(world_file):
    world_file.write_text('{"version": 99}')
    with pytest.raises(OSError, match="newer Whitecell"):
        await serve(SampleBot, world_file, 0, False)
    assert world_file.read_text() == '{"version": 99}'


async def test_a_port_in_use_is_named(world_file):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(OSError, match=f"Port {port} is already in use"):
            await serve(SampleBot, world_file, port, False)


async def test_a_failed_start_propagates_and_closes_the_bot(world_file):
    class BrokenBot(SampleBot):
        async def setup_hook(self):
            await super().setup_hook()
            raise LookupError("no database")

    bot = BrokenBot()
    with pytest.raises(LookupError, match="no database"):
        await serve(lambda: bot, world_file, 0, False)
    assert bot.is_closed()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
async def test_a_signal_closes_the_bot_and_ends_the_process(world_file, stop):
    program = (
        "import asyncio, pathlib, sys\n"
        "from tests.local.sample_bot import SampleBot\n"
        "from whitecell.local.server import serve\n"
        "bot = SampleBot()\n"
        "asyncio.run(serve(lambda: bot, pathlib.Path(sys.argv[1]), 0, False))\n"
        "assert bot.is_closed()\n"
    )
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        "-c",
        program,
        world_file,
        cwd=Path(__file__).parents[2],
        stdout=asyncio.subprocess.PIPE,
    )
    assert ADDRESS.search((await process.stdout.readline()).decode())
    process.send_signal(stop)
    assert await process.wait() == 0
