"""A real process against a Discord that throttles it, loses answers, replays events or refuses it."""

import asyncio

import pytest

from tests.faults.hosting import free_port, get
from tests.faults.wired import wired
from tests.standins.bot_process import BotProcess
from tests.standins.server import StandIn


async def health_becomes(port, status):
    async with asyncio.timeout(30):
        while (answer := await get(port, "/health"))[0] != status:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return answer[1]


async def test_delivery_resumes_after_a_global_429_that_outlasts_a_requests_time_and_health_tells():
    port = free_port()
    async with wired(WHITECELL_METRICS_PORT=str(port)) as world:
        await world.start()
        await world.all_delivered()
        await health_becomes(port, 200)
        world.discord.inject("POST", "/channels/*/messages", retry_after=5, is_global=True)
        await world.pact.slash(world.channel, "order", text="pass").reply()
        assert "none is being delivered" in await health_becomes(port, 503)
        await world.discord.message(world.channel, "plays no threat card")
        await health_becomes(port, 200)


async def test_no_file_goes_in_a_first_response_and_an_upload_gets_more_time():
    async with wired() as world:
        await world.start()
        # Longer than a request with no file may take.
        slow = world.discord.inject("PATCH", "/webhooks/*", delay=2.5)
        assert (await world.nato.slash(world.channel, "board").reply()).files and slow.hits
        hand = world.nato.slash(world.channel, "hand")
        await world.discord.wait_for(lambda: hand.replies and hand.replies[0].files)
        assert not [each for each in world.discord.requests if each.path.endswith("/callback") and each.files]
        assert "not delivered" not in world.bot.output


async def test_a_deferral_whose_answer_is_lost_still_gets_its_reply():
    async with wired() as world:
        await world.start()
        for command, options, words in (("order", {"text": "pass"}, "Waiting for"), ("games", {}, "WW III")):
            lost = world.discord.inject("POST", "/interactions/*", drop_after_storing=True)
            given = world.pact.slash(world.channel, command, **options)
            await given.reply(words)
            assert lost.hits and len(given.replies) == 1
        assert "40060" not in world.bot.output


async def test_an_interaction_that_is_replayed_after_it_expired_does_not_act():
    async with wired() as world:
        await world.start()
        await world.all_delivered()
        gateway = world.discord.gateway
        gateway.held = True
        await gateway.drop()
        expired = world.pact.slash(world.channel, "order", text="pass")
        refusal = world.discord.inject(
            "POST", f"/interactions/{expired.id}/*", status=404, code=10062, times=None
        )
        await asyncio.sleep(3)
        gateway.held = False
        await world.discord.wait_for(lambda: refusal.hits)
        await world.pact.slash(world.channel, "status").reply()
        assert world.match().waiting() == ("pact",) and not world.query("SELECT 1 FROM inbox")
        await world.pact.slash(world.channel, "order", text="pass").reply("Waiting for")


async def test_a_server_whose_uploads_are_stopped_still_gets_its_account():
    async with wired() as world:
        await world.start()
        await world.all_delivered()
        world.discord.inject("*", "/*", status=403, code=400001, times=None, only_uploads=True)
        assert "stopped uploads" in (await world.nato.slash(world.channel, "board").reply()).text
        await world.to_war(start=False)
        await world.all_delivered()
        assert "stopped uploads" in world.said() and world.table().trouble is None


async def last_words(standin):
    async with BotProcess(standin, connect=False) as bot:
        assert await bot.exited() == 1
        assert "Traceback" not in bot.output and '"trace"' not in bot.output
        return bot.output.splitlines()[-1]


@pytest.mark.parametrize(("code", "words"), [(50240, "Activities are on"), (30034, "error 30034")])
async def test_refused_commands_are_not_blamed_on_the_token(code, words):
    async with StandIn() as standin:
        standin.inject("PUT", "/applications/*", status=400, code=code)
        assert words in (line := await last_words(standin)) and "TOKEN" not in line


@pytest.mark.parametrize(
    ("refusal", "words"),
    [(4004, "not a valid bot token"), (4011, "WHITECELL_SHARDING=on"), (502, "gateway cannot be reached")],
)
async def test_a_gateway_that_refuses_gets_one_true_sentence(refusal, words):
    async with StandIn() as standin:
        standin.gateway.refusal = refusal
        assert words in await last_words(standin)
