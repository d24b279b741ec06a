"""Levels and hints, as players meet them."""

from whitecell.referee.workers import jobs


async def test_a_hint_gives_an_order_and_its_reason_and_one_tap_plays_it(club):
    await club.start()
    expected = (await club.match()).advise("pact")
    hint = await club.second.press(club.second.dm, "Hint")
    assert f"> {expected}" in hint.text and "an early war suits you" in hint.text
    await club.second.press(hint, "Do that")
    assert (await club.match()).waiting() == ("nato",)


async def test_a_hint_is_private_and_only_for_a_seat_that_must_act(club):
    await club.start()
    assert (await club.second.slash("hint")).private
    assert "Nothing is asked of NATO" in (await club.first.slash("hint")).text
    assert "no seat" in (await club.onlooker.slash("hint")).text
    assert "Hint" not in club.first.dm.buttons


async def test_an_old_hint_is_not_played_at_a_later_question(club):
    await club.start()
    hint = await club.second.slash("hint")
    await club.second.order("pass")
    await club.first.order("pass")
    before = (await club.match()).dumps()
    assert "moved on" in (await club.second.press(hint, "Do that")).text
    assert (await club.match()).dumps() == before


async def test_the_lobby_sets_the_level_and_hints_and_a_moderator_changes_them(club):
    await club.first.slash("new")
    lobby = await club.first.press(club.last, "Play Pact")
    lobby = await club.first.choose(lobby, "Computer: easy")
    await club.first.press(await club.first.press(lobby, "Hints: on"), "Start")
    assert (await club.table()).level == "easy" and "Hint" not in club.first.dm.buttons
    assert "Hints are off" in (await club.first.slash("hint")).text
    assert "Only a moderator" in (await club.first.slash("mod computer", hints=True)).text
    await club.moderator.slash("mod computer", level="hard", hints=True)
    assert "set the computer to hard, with hints" in club.said
    assert "Do that" in (await club.first.slash("hint")).buttons


async def test_the_computer_plays_at_the_tables_level(club, monkeypatch):
    levels, move = [], jobs.move
    monkeypatch.setattr(jobs, "move", lambda *arguments: levels.append(arguments[-1]) or move(*arguments))
    await club.start(club.first, None, level="hard")
    await club.moderator.confirmed("mod adjust", path="tension", value="100")
    await club.play(until=lambda match: match.view(None)["board"]["phase"] == "naval")
    assert set(levels) == {"hard"} and "Intelligence:" in club.said
