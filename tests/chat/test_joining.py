"""Private threads, and a newcomer's ways into a server's games."""

import discord
from simcord.backend.models import Overwrite

from tests.chat.test_quiet import play_turns
from whitecell.store import files


def members(club):
    (thread,) = [each for each in club.env.backend.channels.values() if each.is_thread]
    assert thread.type == discord.ChannelType.private_thread.value
    return set(thread.thread_members) - {club.env.bot.user.id}


def deny(club, user_id, **permissions):
    club.env.backend.set_overwrite(
        club.channel.id, Overwrite(user_id, 1, 0, discord.Permissions(**permissions).value)
    )


async def test_a_private_thread_holds_just_its_seats_people_and_follows_them(club):
    fourth, fifth = club.add_person("fourth"), club.add_person("fifth")
    await club.start(club.first, club.second, club.onlooker, fourth, game="nato-warsaw", scenario="short")
    table = await club.table()
    (seat,) = table.seats_of(club.second.id)
    answer = await club.first.slash("talk", seats=seat.upper())
    assert members(club) == {club.first.id, club.second.id}
    assert (await club.second.slash("talk", seats=table.seats_of(club.first.id)[0])).text == answer.text
    await club.replace(seat, fifth)
    assert members(club) == {club.first.id, fifth.id}
    await fifth.forget()
    assert members(club) == {club.first.id}
    assert "no seat" in (await club.moderator.slash("talk")).text
    assert "nobody to talk to" in (await club.first.slash("talk", seats=seat)).text


async def test_allies_are_named_in_a_word(club):
    await club.start(
        club.first, club.second, club.onlooker, club.moderator, game="nato-warsaw", scenario="short"
    )
    table = await club.table()
    ally = await club.holder("nato")
    await ally.slash("talk")
    assert members(club) == {*table.seats["nato"], *table.seats["usa"]}


async def test_without_the_permission_the_bot_says_which_to_grant(club):
    await club.start()
    deny(club, club.env.bot.user.id, create_private_threads=True)
    await club.env.settle()
    assert "lacks Create Private Threads" in (await club.first.slash("talk", seats="pact")).text


async def test_games_lists_what_the_asker_may_see(club):
    rooms = {name: club.server.create_text_channel(name) for name in ("lobby", "followed", "ended")}
    hidden = club.private_channel("hidden", club.first, club.second)
    for where in (None, hidden, rooms["followed"], rooms["ended"]):
        await club.start(where=where)
    await club.first.slash("new", where=rooms["lobby"])
    await club.first.resign(where=rooms["ended"])
    await club.onlooker.slash("follow", where=rooms["followed"])
    listed = (await club.onlooker.slash("games")).text
    sections = dict(section.split("\n", 1) for section in listed.split("### ")[1:])
    assert rooms["lobby"].mention in sections["Open seats"] and "NATO and Pact" in sections["Open seats"]
    assert rooms["followed"].mention in sections["You follow"] and club.channel.mention in sections["Running"]
    assert rooms["ended"].mention in sections["Finished"] and "Pact wins" in sections["Finished"]
    assert hidden.mention not in listed and hidden.mention in (await club.first.slash("games")).text


async def test_a_newcomer_gets_the_story_on_one_screen(club):
    await club.start(game="nato-warsaw", scenario="short", pace="post")
    await play_turns(club, 2)
    story = await club.onlooker.press(club.board(), "The story so far")
    assert story.private and story.files and " takes " in story.text and "Waiting for" in story.text
    assert story.text == (await club.onlooker.slash("story")).text


async def test_what_is_posted_is_as_a_spectator_sees_it(club):
    await club.start(game="east-west", scenario="fulda")
    await club.first.slash("board", post=True)
    assert club.last.files == (await club.onlooker.slash("board")).files and "Posted by" in club.last.text
    await club.first.slash("odds", attack="3@2", defend="2@2", post=True)
    assert "against" in club.last.text
    await club.first.resign()
    await club.onlooker.slash("replay", post=True)
    assert list(club.last.files) == ["replay.gif"]


async def test_nothing_is_posted_for_the_muted_or_into_another_channel(club):
    await club.start()
    other = club.server.create_text_channel("other")
    assert "own channel" in (await club.first.slash("board", where=other, game="WW III", post=True)).text
    deny(club, club.onlooker.id, send_messages=True)
    assert "may not send" in (await club.onlooker.slash("odds", attack="1@1", defend="1@1", post=True)).text


async def test_after_a_restore_a_thread_is_told_that_it_is_no_longer_kept(club, database, tmp_path):
    await club.start()
    await club.first.slash("talk", seats="pact")
    (thread,) = club.channel.threads
    files.back_up(database, copy := tmp_path / "copy.db")
    await club.env.bot.close()
    files.restore(copy, database)
    await club.restart()
    assert "may hold people who have no seat" in club.messages(thread)[-1].text and club.board().pinned
    assert thread.mention not in (await club.first.slash("talk", seats="pact")).text


async def test_a_thread_that_somebody_cannot_be_taken_out_of_lets_nobody_in_and_says_so(club):
    await club.start()
    await club.first.slash("talk", seats="pact")
    club.env.inject_error("DELETE", "/channels/*/thread-members/*", status=403, code=50013)
    await club.replace("pact", club.onlooker)
    assert club.onlooker.id not in members(club)
    assert "no longer private" in club.messages(club.channel.threads[0])[-1].text
