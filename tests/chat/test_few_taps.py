"""The controls that spare a player taps, and the panel's place in a channel."""

import pytest

from tests.games.nato_warsaw.positions import at
from whitecell.engine.orders.slots import Option
from whitecell.panel.sections import sections

HOUR = 3600


@pytest.fixture
async def moving(club):
    """Warsaw's combat moves. Poland has 4 infantry, a tank, a fighter and an AA gun."""
    await club.start(game="nato-warsaw")
    await club.first.press(await club.first.order("done"), "Confirm")
    return await club.first.slash("hand", where="dm")


async def in_germany(club):
    return at(await club.match(), "Germany", "warsaw")


async def test_a_whole_stack_moves_in_two_choices_with_its_odds_and_undo_beside_it(club, moving):
    panel = await club.first.choose(await club.first.choose(moving, "Poland"), "Germany")
    assert await in_germany(club) == {"infantry": 4, "tank": 1, "fighter": 1}
    assert "Expected loss" in panel.text and list(panel.buttons)[:2] == ["Undo", "Change it"]
    await club.first.press(panel, "Undo")
    assert not await in_germany(club)


async def test_kinds_and_counts_are_ticked_together_and_more_can_be_added(club, moving):
    form = await club.first.choose(await club.first.choose(moving, "Poland"), "3 infantry", "1 tank")
    form = await club.first.press(form, "Add more")
    assert "1 × infantry" in form.options and "1 × tank" not in form.options
    await club.first.choose(await club.first.choose(form, "1 fighter"), "Germany")
    assert await in_germany(club) == {"infantry": 3, "tank": 1, "fighter": 1}


async def test_ticks_that_come_to_more_than_there_is_are_refused_and_the_origin_is_kept(club, moving):
    form = await club.first.choose(await club.first.choose(moving, "Poland"), "3 infantry", "2 infantry")
    assert "Refused" in form.text and "more infantry" in form.text and "move from Poland" in form.text


async def test_back_takes_a_kind_away_with_its_count(club, moving):
    units = await club.first.choose(moving, "Poland")
    back = await club.first.press(await club.first.choose(units, "3 infantry"), "Back")
    assert back.options == units.options


async def test_a_whole_kind_and_an_attack_under_way_are_buttons(club, moving):
    form = await club.first.press(await club.first.choose(moving, "Poland"), "4 × infantry (all)")
    assert "Germany" not in form.buttons
    panel = await club.first.choose(form, "Germany")
    await club.first.press(await club.first.choose(panel, "Poland"), "All of them: Germany")
    assert await in_germany(club) == {"infantry": 4, "tank": 1, "fighter": 1}


async def test_change_it_takes_the_order_back_and_offers_its_extras(club, moving):
    panel = await club.first.choose(await club.first.choose(moving, "Poland"), "Germany")
    preview = await club.first.press(panel, "Change it")
    assert not await in_germany(club) and "By way of which areas, in order?" in preview.buttons
    await club.first.press(preview, "Confirm")
    again = await club.first.press_again(panel, "Change it")
    assert "moved on" in again.text and await in_germany(club)


async def test_a_battle_waits_for_a_tap_that_can_also_say_how_long_to_fight(club, moving):
    await club.first.order("move 4 infantry from Poland to Germany; move 2 infantry from Karelia to Norway")
    await club.first.press(await club.first.order("done"), "Confirm")
    preview = await club.first.choose(await club.first.slash("hand", where="dm"), "Germany")
    assert "Confirm" in preview.buttons and "Battle of Germany" not in club.said
    panel = await club.first.press(preview, "Fight to the end")
    assert "Battle of Germany" in club.said and "Retreat" not in panel.buttons
    assert "\nWarsaw: infantry ≤1 [" in club.said and "\nNATO: " in club.said


async def test_the_highest_count_is_a_button(club):
    await club.start(game="nato-warsaw")
    form = await club.first.choose(await club.first.slash("hand", where="dm"), "tank")
    assert "45 IPC" in (await club.first.press(form, "All 9")).everything


@pytest.mark.usefixtures("slow_ticks")
async def test_a_deadline_is_shown_on_a_half_built_order_and_never_plays_it(club):
    await club.start(game="nato-warsaw", pace="post")
    await club.moderator.slash("mod pace", pace="post", hours=4)
    form = await club.first.choose(await club.first.slash("hand", where="dm"), "battleship")
    assert "Time runs out" in form.text and "1 battleship" in form.text
    await club.env.advance_time(4.3 * HOUR)
    assert "out of time" in club.said and "warsaw" not in (await club.match()).waiting()
    assert "battleship" not in club.said


async def test_a_panel_in_the_channel_comes_down_below_the_messages_that_its_orders_cause(club):
    await club.start(club.first, None, game="ww3")
    first = panel = await club.first.slash("hand")
    while panel.id == first.id:
        panel = await club.first.press(await club.first.press(panel, "Hint"), "Do that")
        assert panel.private and panel.id > club.last.id
    assert first.id not in club.env.backend.messages[club.channel.id]


def test_a_long_list_goes_by_group_and_a_long_group_by_range():
    hexes = [Option(f"M{row}") for row in range(40, 0, -1)]
    towns = [Option(name, group=group) for name, group in (("Fulda", "Objectives"), ("Jena", "Saxony"))]
    found = sections([*towns, *hexes])
    assert [part.title for part in found] == ["Objectives · Saxony · M1 to M20", "M21 to M40"]
    assert [option.value for option in found[0].options[:4]] == ["Fulda", "Jena", "M1", "M2"]
    assert [part.title for part in sections(hexes[:25])] == [""]
