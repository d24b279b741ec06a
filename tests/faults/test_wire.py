"""A real process against faults that only a real connection can show."""

import pytest

from tests.faults.killing import play_and_kill
from tests.faults.wired import wired
from tests.standins.bot_process import BotProcess
from tests.standins.server import StandIn


@pytest.fixture
async def world():
    async with wired() as opened:
        yield opened


@pytest.mark.long
async def test_kills_lose_nothing(world):
    assert (await play_and_kill(world, kills=6))["kills"] == 6


async def test_a_double_click_and_two_players_at_once_apply_each_order_once(world):
    panels = await world.to_war()
    clicks = [
        user.click(panel, "Commit no card")
        for user, panel in zip((world.nato, world.pact), panels, strict=True)
        for _ in range(3)
    ]
    for click in clicks:
        await click.acknowledged()
    await world.all_delivered()
    assert sorted(entry.seat for entry, user in world.journal() if user) == ["nato", "pact"]
    assert world.match().view(None)["board"]["phase"] == "naval" and world.match().waiting() == (
        "nato",
        "pact",
    )


async def test_every_message_arrives_once_through_429s_5xx_timeouts_and_dropped_connections(world):
    await world.start()
    path = f"/channels/{world.channel}/messages*"
    faults = [
        {"retry_after": 0.2, "times": 3},
        {"retry_after": 0.2, "is_global": True},
        {"status": 500},
        {"status": 503, "times": 2},
        {"drop_after_storing": True},
        {"hang": True},
    ]
    for number, effect in enumerate(faults):
        await world.all_delivered()
        fault = world.discord.inject("*", path, **effect)
        await (world.nato if number % 2 else world.pact).slash(world.channel, "order", text="pass").reply()
        await world.all_delivered()
        fault.clear()
        assert fault.hits and world.said().count("plays no threat card") == number + 1, effect


async def test_a_dropped_gateway_loses_no_order(world):
    await world.start()
    await world.discord.gateway.drop()
    await world.pact.slash(world.channel, "order", text="pass").reply("Waiting for")
    assert world.match().waiting() == ("nato",)


async def test_one_tables_trouble_does_not_delay_another(world):
    other = world.discord.add_channel(world.server, "other")
    await world.start()
    await world.start(other)
    await world.all_delivered()
    stuck = world.discord.inject("*", f"/channels/{world.channel}/messages*", hang=True, times=None)
    for channel in (world.channel, other):
        world.pact.slash(channel, "order", text="pass")
    await world.discord.message(other, "plays no threat card")
    await world.discord.message(world.nato.dm, f"<#{world.channel}> · you are NATO")
    assert "plays no threat card" not in world.said()
    stuck.clear()
    await world.discord.message(world.channel, "plays no threat card")


async def test_the_bot_is_removed_and_invited_again(world):
    await world.start()
    panel = await world.discord.message(world.pact.dm, "Your move")
    await world.all_delivered()
    await world.discord.wait_for(lambda: "Ready in" in world.bot.output)
    world.discord.remove_bot(world.server)
    world.pact.click(panel, "Pass")
    await world.discord.wait_for(lambda: world.table().trouble == "removed")
    world.discord.invite_bot(world.server)
    await world.discord.message(world.channel, "plays no threat card")
    await world.nato.slash(world.channel, "order", text="pass").reply("Waiting for")


async def test_nobody_acts_for_or_sees_a_seat_that_is_not_theirs(world):
    nato_panel, pact_panel = await world.to_war()
    # Some of NATO's names are also Pact cards, in whole or in part.
    pact_names = " ".join(world.match()._umpire.ruleset.data.deck("pact"))
    secrets = [card for card in world.match().view("nato")["board"]["hand"] if card not in pact_names]
    elsewhere = world.discord.add_server("Elsewhere")
    far = world.discord.add_channel(elsewhere)
    stranger = world.discord.add_user("Stranger", elsewhere, manage_server=True)
    carrier = await stranger.slash(far, "help").reply()
    table = f"{world.table().id:x}"
    copied = [control["custom_id"] for control in (*nato_panel.buttons, *nato_panel.selects)]
    copied += [f"hand:{table}", f"export:{table}", f"takeback:{table}:1", "form:zz", "", f"home:{table}:9"]
    before = world.match().dumps()
    for user, message in ((world.pact, pact_panel), (stranger, carrier)):
        for custom_id in [*copied, f"log:{table}:0:0"]:
            reply = await user.select(message, "nato", custom_id=custom_id).reply()
            assert not [card for card in secrets if card in str(reply.payload)], custom_id
            assert "you are NATO" not in reply.text and (user is world.pact or not reply.files)
    assert await world.pact.autocomplete(world.channel, "order", "text", "swap ", seat="nato").choices() == []
    assert await stranger.autocomplete(far, "order", "text", "swap ", game=table).choices() == []
    await world.pact.slash(world.channel, "hand", seat="nato").reply("not yours")
    other = world.discord.add_channel(world.server, "other")
    world.nato.slash(other, "new")
    seat_id = (await world.discord.message(other, "Opened by")).buttons[0]["custom_id"]
    await stranger.click(await stranger.slash(stranger.dm, "help").reply(), custom_id=seat_id).reply(
        "cannot see"
    )
    await stranger.slash(far, "board", game=table).reply("no such game")
    await stranger.slash(far, "mod move", game=table).reply("fits 0")
    assert world.match().dumps() == before


async def test_a_second_process_refuses_to_start_and_sigterm_stops_the_first(world):
    async with BotProcess(
        world.discord, env={"WHITECELL_DB": str(world.bot.database)}, connect=False
    ) as second:
        assert await second.exited() == 1 and "already running" in second.output
    await world.nato.slash(world.channel, "games").reply("no game")
    assert await world.bot.terminate() == 0


@pytest.mark.parametrize("token", ["wrong.token", "not a token ✓"])
async def test_a_wrong_token_gets_one_clear_line(token):
    async with StandIn() as discord, BotProcess(discord, env={"DISCORD_TOKEN": token}, connect=False) as bot:
        assert await bot.exited() == 1
        (line,) = bot.output.splitlines()
        assert "not a valid bot token" in line and token not in line
