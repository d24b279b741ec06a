"""What a host sees of a real bot process: its first start, log, metrics, backups and the doctor."""

import json
import os
import signal
import sys
from pathlib import Path

import aiohttp
import discord
import pytest

from tests.faults.hosting import free_port, get
from tests.faults.wired import Wired, wired
from tests.standins.bot_process import BotProcess
from tests.standins.server import StandIn
from tests.web.client import Client, link_in
from whitecell.store import files


def environment_of(pid):
    return Path(f"/proc/{pid}/environ").read_text()


async def doctor(standin, **env):
    async with BotProcess(standin, arguments=["doctor"], env=env, connect=False) as process:
        return await process.exited(), process.output


@pytest.mark.parametrize("sharding", ["off", "on"])
async def test_first_start_to_clean_stop(sharding):
    port = free_port()
    async with StandIn() as standin:
        server = standin.add_server()
        settings = {"WHITECELL_METRICS_PORT": str(port), "WHITECELL_SHARDING": sharding}
        async with BotProcess(standin, env=settings) as bot:
            world = Wired(standin, bot, server)
            await world.start()
            await standin.wait_for(lambda: "Ready in" in bot.output and "Backed up" in bot.output)
            assert await get(port, "/health") == (200, "ok\n")
            async with BotProcess(standin, arguments=["health"], env=settings, connect=False) as check:
                assert await check.exited() == 0 and check.output == "ok\n"
            _, metrics = await get(port, "/metrics")
            assert (
                "whitecell_open_tables 1.0" in metrics and "whitecell_response_seconds_count 4.0" in metrics
            )
            (backup,) = files.daily_backups(bot.database, bot.folder / "backups")
            assert files.examine(backup).format
            assert await bot.terminate() == 0
            invite, *log = bot.output.splitlines()
    permissions = discord.Permissions(int(invite.partition("permissions=")[2].partition("&")[0]))
    assert len([name for name, granted in permissions if granted]) == 7
    entries = [json.loads(line) for line in log]
    assert {entry["level"] for entry in entries} == {"info"} and entries[-1]["message"] == "Stopped"
    assert standin.token not in str(log)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
async def test_metrics_are_served_where_the_host_says():
    port = free_port()
    async with wired(WHITECELL_METRICS_PORT=str(port), WHITECELL_METRICS_HOST="127.0.0.2"):
        assert (await get(port, "/metrics", "127.0.0.2"))[0] == 200


async def test_joining_a_server_says_once_how_to_begin():
    async with wired() as world:
        standin = world.discord
        await standin.wait_for(lambda: "Ready in" in world.bot.output)
        assert not standin.messages(world.channel)
        standin.remove_bot(world.server)
        standin.invite_bot(world.server)
        assert "type /new" in (await standin.message(world.channel, "I referee")).text
        await world.bot.restart()
        await world.start()
        assert world.said().count("I referee") == 1


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="finds the workers through /proc")
async def test_the_computer_still_moves_after_its_workers_are_killed():
    async with wired() as world:
        await world.start(seats=["NATO"])
        await world.discord.wait_for(lambda: world.match().waiting() == ("nato",))
        await world.all_delivered()
        workers = world.bot.workers()
        assert len(workers) >= 4
        assert not [child for child in world.bot.children() if world.discord.token in environment_of(child)]
        for worker in workers:
            os.kill(worker, signal.SIGKILL)
        played = len(world.journal())
        await world.nato.slash(world.channel, "order", text="pass").reply()
        await world.discord.wait_for(lambda: len(world.journal()) > played + 1)
        assert world.match().waiting() == ("nato",) and "is replaced" in world.bot.output


async def test_the_doctor_passes_a_sound_installation_and_changes_nothing():
    async with StandIn() as standin:
        standin.add_channel(standin.add_server("Club"))
        code, output = await doctor(standin)
        assert code == 0 and "In “Club” it can play in 1 channel." in output
        assert {request.method for request in standin.requests} == {"GET"} and not standin.gateway.identifies


async def test_the_doctor_names_a_missing_permission_and_its_fix():
    async with StandIn() as standin:
        server = standin.add_server("Club")
        for role in standin.backend.guilds[server].roles.values():
            role.permissions = discord.Permissions(view_channel=True, send_messages=True).value
        code, output = await doctor(standin)
    assert (
        code == 1 and "lacks Attach Files, Send Messages in Threads, Create Public Threads, Create" in output
    )
    assert "invite it again with https://" in output


async def test_the_doctor_never_shows_a_wrong_token():
    async with StandIn() as standin:
        code, output = await doctor(standin, DISCORD_TOKEN="wrong.token")
    assert code == 1 and "not a valid bot token" in output and "wrong.token" not in output


async def test_the_live_map_is_served_by_a_real_process_and_the_doctor_finds_it():
    port = free_port()
    settings = {"WHITECELL_PUBLIC_URL": f"http://127.0.0.1:{port}/", "WHITECELL_WEB_PORT": str(port)}
    async with StandIn() as standin, aiohttp.ClientSession() as session:
        server = standin.add_server()
        assert "ok    live map: http" in (await doctor(standin, **settings))[1]
        elsewhere = settings | {"WHITECELL_WEB_PORT": str(free_port())}
        assert "FAULT live map: http" in (await doctor(standin, **elsewhere))[1]
        async with BotProcess(standin, env=settings) as bot:
            world = Wired(standin, bot, server)
            await world.start()
            client = Client(session, link_in(await world.pact.slash(world.channel, "map").reply()))
            await client.give(world.match().advise("pact"))
            assert world.match().waiting() == ("nato",) and client.token not in bot.output
