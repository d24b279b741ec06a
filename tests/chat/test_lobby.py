import discord

from tests.chat.club import open_club
from whitecell.referee.limits import Limits


async def test_choosing_a_scenario_options_and_seats(club):
    await club.first.slash("new")
    lobby = await club.first.choose(club.last, "balanced")
    lobby = await club.first.choose(lobby, "cumulative_bonus")
    lobby = await club.first.choose(lobby, "By post, 1 day a turn")
    assert "Take a seat first" in (await club.onlooker.press(lobby, "Start")).text
    before, lobby = lobby, await club.second.press(lobby, "Play Pact")
    assert "has that seat" in (await club.onlooker.press_again(before, "Play Pact")).text
    assert "no seat" in (await club.onlooker.press(lobby, "Leave my seat")).text
    lobby = await club.first.choose(lobby, "The computer plays NATO")
    assert "How to play WW III" in (await club.onlooker.press(lobby, "How to play")).text
    assert not (await club.second.press(lobby, "Start")).buttons
    table, data = await club.table(), (await club.match())._umpire.ruleset.data
    assert (table.seats, table.pace, table.deadline_minutes) == (
        {"nato": [0], "pact": [club.second.id]},
        "post",
        1440,
    )
    assert data.options.cumulative_bonus and data.start("nato").ground > 10


async def test_one_game_a_channel_until_it_is_over(club):
    await club.start()
    assert "already has a game" in (await club.onlooker.slash("new")).text
    await club.first.press(await club.first.slash("resign"), "Resign")
    await club.onlooker.slash("new")
    assert "Start" in club.last.buttons
    await club.first.press(club.last, "Play NATO")
    assert "Only the host" in (await club.first.press(club.last, "Close")).text
    assert "closed" in (await club.onlooker.press(club.last, "Close")).text
    assert await club.table() is None


async def test_a_menu_in_which_nothing_need_be_chosen_is_not_required(club):
    await club.first.slash("new")
    (optional,) = [select for select in club.last.selects if select["min_values"] == 0]
    assert optional["required"] is False


async def test_a_thread_of_its_own_and_each_dm_names_its_game(club):
    await club.start()
    answer = await club.first.slash("new", thread=True)
    (thread,) = club.channel.threads
    assert thread.mention in answer.text
    await club.first.press(await club.first.press(club.messages(thread)[-1], "Play Pact"), "Start")
    assert club.channel.mention in club.first.dms[0].text and thread.mention in club.first.dm.text
    listed = (await club.first.slash("games")).text.splitlines()[1:]
    assert "Your move" in listed[0] and thread.mention in listed[0] and "Your move" not in listed[1]

    await club.first.order("pass", where="dm")
    await club.second.order("pass")
    assert "any of 2 games" in (await club.first.order("pass", where="dm")).text
    await club.first.order("pass", where="dm", game="general")
    assert (await club.match()).waiting() == ("pact",)


async def test_bad_choices_in_new_name_their_cause(club):
    for options, cause in [
        ({"game": "ww4"}, "no game “ww4”"),
        ({"game": "WW III", "scenario": "balnced"}, "Did you mean “balanced”"),
        ({"options": "cumulative"}, "cumulative_bonus"),
        ({"pack": "none"}, "no pack"),
    ]:
        assert cause in (await club.first.slash("new", **options)).text
    assert await club.table() is None
    assert "ww3" in await club.first.complete("new", "game", "ww")
    assert await club.first.complete("new", "scenario", "bal", game="ww3") == ["balanced"]


async def test_a_missing_permission_is_named_before_a_game_starts(club):
    denied = {club.server.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = club.server.create_text_channel("plain", overwrites=denied)
    assert "lacks Attach Files" in (await club.first.slash("new", where=channel)).text


async def test_limits_on_tables(database):
    async with open_club(
        database, Limits(tables_per_server=2, tables_per_user=1, actions_per_minute=999)
    ) as club:
        others = [club.server.create_text_channel(name) for name in ("b", "c")]
        await club.start()
        assert "in 1 game at once" in (await club.first.slash("new", where=others[0])).text
        await club.onlooker.slash("new", where=others[0])
        assert "in 1 game at once" in (await club.first.press(club.messages(others[0])[-1], "Play NATO")).text
        assert "2 games at once" in (await club.moderator.slash("new", where=others[1])).text


async def test_a_flood_slows_only_the_one_who_floods(database):
    async with open_club(database, Limits(actions_per_minute=20)) as club:
        answers = [(await club.first.slash("games")).text for _ in range(7)]
        assert ["too fast" in text for text in answers] == [False] * 5 + [True] * 2
        assert "no game" in (await club.second.slash("games")).text
        await club.env.advance_time(3)
        assert "no game" in (await club.first.slash("games")).text
