"""Membership and View Channel are checked on each use and each delivery."""

import discord
import pytest
from simcord.backend.models import Overwrite

from whitecell.chat import access

MEMBER = 1


def hide(club, person):
    hidden = discord.Permissions(view_channel=True).value
    club.env.backend.set_overwrite(club.channel.id, Overwrite(person.id, MEMBER, 0, hidden))


def kick(club, person):
    # A second server keeps Discord's DMs open.
    club.env.create_guild().add_member(person.user)
    club.server.remove_member(person.member)


@pytest.mark.parametrize("shut_out", [hide, kick])
async def test_a_player_who_is_shut_out_can_neither_act_nor_look_and_is_sent_nothing(club, shut_out):
    await club.start()
    await club.second.order("pass", where="dm")
    panel, sent = club.second.dm, len(club.second.dms)
    shut_out(club, club.second)
    await club.env.advance_time(access.DELIVERY_SECONDS + 1)
    await club.first.order("pass")
    assert len(club.second.dms) == sent and club.said.count("cannot see this channel") == 1
    for answer in (
        await club.second.order("pass", where="dm"),
        await club.second.slash("log", where="dm"),
        await club.second.press(panel, "Board"),
    ):
        assert "see" in answer.text and not answer.files
    assert (await club.match()).waiting() == ("pact",)
    assert "WW III" not in (await club.second.slash("games", where="dm")).text


async def test_taps_in_a_dm_share_one_question_to_discord(club):
    await club.start()
    for _ in range(5):
        await club.second.slash("hand", where="dm")
    assert sum("/members/" in request.path for request in club.env.http_requests) == 1


async def test_nothing_is_done_or_dropped_while_discord_does_not_say_who_is_a_member(club, monkeypatch):
    # The simulation would sit through any shorter pause in real time.
    monkeypatch.setattr("whitecell.chat.delivery.courier.FIRST_RETRY_SECONDS", 125)
    await club.start()
    await club.env.advance_time(access.DELIVERY_SECONDS + 1)
    club.env.inject_error("GET", "/guilds/*/members/*", status=400, code=0, times=None)
    assert "Try again" in (await club.second.order("pass", where="dm")).text
    await club.second.order("pass")
    assert "Your move" not in club.first.dm.text
    club.env.backend.faults.clear()
    await club.env.advance_time(130)
    assert "Your move" in club.first.dm.text


async def test_a_follower_loses_a_game_that_moves_out_of_sight(club):
    private = club.private_channel("private", club.first, club.second, club.moderator)
    await club.start()
    await club.onlooker.slash("follow")
    await club.moderator.slash("mod move", channel=private)
    await club.moderator.confirmed("mod adjust", where=private, path="tension", value="100")
    assert not club.onlooker.dms and (await club.table(private)).followers == []


async def test_following_is_stopped_from_a_dm(club):
    await club.start()
    await club.onlooker.slash("follow")
    listed = await club.onlooker.slash("follow", where="dm")
    await club.onlooker.press(listed, *listed.buttons)
    assert (await club.table()).followers == []
    await club.onlooker.slash("follow")
    await club.moderator.confirmed("mod adjust", path="tension", value="100")
    await club.onlooker.press(club.onlooker.dm, "Stop following")
    assert (await club.table()).followers == []


async def test_the_moderator_role_does_not_reach_into_a_hidden_channel(club):
    role = club.server.create_role("Referees")
    referee = club.add_person("referee", roles=[role])
    await club.moderator.slash("mod settings", role=role)
    private = club.private_channel("staff", club.first, club.second, club.moderator)
    await club.start(where=private)
    await club.moderator.slash("mod pause", where=private, reason="a private matter")
    assert "private matter" in (await club.moderator.slash("mod audit")).text
    audit = (await referee.slash("mod audit")).text
    assert "moderator role" in audit and "paused" not in audit
    assert await referee.complete("mod move", "game", "") == []
    assert "fits 0" in (await referee.slash("mod move", game=f"{(await club.table(private)).id:x}")).text


async def test_a_game_is_not_moved_from_its_players_nor_offered_to_somebody_who_cannot_see_it(club):
    private = club.private_channel("private", club.first, club.moderator)
    await club.start()
    assert (
        f"hidden from <@{club.second.id}>" in (await club.moderator.slash("mod move", channel=private)).text
    )
    await club.start(club.first, None, where=private)
    assert "cannot see" in (await club.first.slash("share", where=private, person=club.second)).text


async def test_a_private_thread_is_seen_only_by_its_members(club):
    channel = club.env.bot.get_channel(club.channel.id)
    thread = await channel.create_thread(name="secret", type=discord.ChannelType.private_thread)
    await thread.add_user(discord.Object(club.first.id))
    await club.env.settle()
    can_see = club.env.bot.app.access.can_see
    assert await can_see(club.server.id, thread.id, club.first.id, True)
    assert await can_see(club.server.id, thread.id, club.second.id, True) is False
