"""The stand-in, shown to work with a real discord.py process."""

from types import SimpleNamespace

import pytest

from tests.standins.bot_process import BotProcess
from tests.standins.launcher import point_at
from tests.standins.server import StandIn

SAMPLE_BOT = "tests.local.sample_bot:main"


@pytest.fixture
async def world():
    async with StandIn() as discord:
        server = discord.add_server()
        channel = discord.add_channel(server)
        first = discord.add_user("Player 1", server, manage_server=True)
        second = discord.add_user("Player 2", server)
        async with BotProcess(discord, SAMPLE_BOT) as bot:
            yield SimpleNamespace(**locals())


async def test_commands_components_and_files_cross_the_wire(world):
    discord, channel, first, second = world.discord, world.channel, world.first, world.second
    board = await first.slash(channel, "new").reply("Turn 1")
    assert board.files["board.png"].startswith(b"\x89PNG")

    click, choice = first.click(board, "Advance"), second.select(board, "Ambush", "Airlift")
    assert (await click.reply("Turn 2")).id == board.id
    assert (await choice.reply("Played Ambush and Airlift")).private
    assert [len(discord.messages(channel, user)) for user in (first, second)] == [1, 2]

    choices = await first.autocomplete(first.dm, "order", "text", "Block").choices()
    assert [choice["value"] for choice in choices] == ["play Blockade"]
    for _ in range(2):
        await first.slash(first.dm, "order", text="pass", interaction_id=77).reply("Order 77: pass")

    opened = first.slash(channel, "note")
    await opened.modal()
    await first.submit_modal(opened, "hold").reply("Noted: hold")

    first.slash(channel, "invite", player=second)
    assert (await discord.message(second.dm)).files == {"orders.html": b"<p>hold</p>"}
    assert discord.messages(discord.threads(channel)[0])[0].pings == [second.id]

    role = discord.add_role(world.server, "Umpire")
    options = {"days": 3, "loud": True, "role": role, "channel": channel, "pace": "post"}
    settings = first.slash(channel, "mod settings", pack=("pack.yaml", b"rules"), **options)
    await settings.reply("3 True Umpire general post rules")


async def test_faults_strike_their_route(world):
    discord, channel = world.discord, world.channel
    path = f"/channels/{channel}/messages"

    def post(text, where=channel):
        return world.first.slash(world.first.dm, "post", channel=str(where), text=text)

    discord.inject("POST", path, retry_after=0.01)
    await post("limited").reply("Posted")
    assert [request.status for request in discord.requests if request.path == path] == [429, 200]

    discord.inject("POST", path, status=503)
    await post("refused").reply("Failed: 0")
    discord.close_dms(world.second)
    await post("secret", world.second.dm).reply("Failed: 50007")

    discord.inject("POST", path, drop_after_storing=True)
    await post("once").reply("Failed: connection")
    await post("once").reply("Posted")

    hang = discord.inject("POST", path, hang=True)
    held = post("held")
    await discord.wait_for(lambda: hang.hits)
    assert [message.text for message in discord.messages(channel)] == ["limited", "once"]
    hang.clear()
    await held.reply("Posted")

    discord.remove_bot(world.server)
    await post("kicked").reply("Failed: 50001")
    discord.invite_bot(world.server)
    await post("back").reply("Posted")


async def test_a_bot_comes_back_from_a_dropped_gateway_and_from_a_kill(world):
    gateway = world.discord.gateway
    await world.first.slash(world.channel, "order", text="pass").acknowledged()
    await gateway.drop()
    assert not gateway.connected
    board = await world.first.slash(world.channel, "new").reply()
    assert (gateway.identifies, gateway.resumes) == (1, 1)

    await world.bot.restart()
    await world.first.click(board, "Advance").reply("Turn 2")
    await world.bot.terminate()
    assert not world.bot.running


async def test_a_wrong_token_gets_401():
    async with (
        StandIn() as discord,
        BotProcess(discord, SAMPLE_BOT, env={"DISCORD_TOKEN": "wrong"}, connect=False) as bot,
    ):
        assert await bot.exited() == 1
        assert "LoginFailure" in bot.output
        assert [request.status for request in discord.requests] == [401]


def test_the_launcher_refuses_any_address_but_loopback():
    with pytest.raises(ValueError, match="loopback"):
        point_at("http://elsewhere.invalid")
