import re
from random import Random

import pytest

from whitecell.chat import markup
from whitecell.referee import recording
from whitecell.referee.workers.rulings import Applied


async def hand(club, seat):
    return (await club.match()).view(seat)["board"]["hand"]


async def test_the_start_shows_the_board_deals_by_dm_and_pings_only_who_must_act(club):
    await club.start()
    assert club.notifications() == [club.second.id] and "SHA-256" in club.said
    assert "Europe: NATO holds 10" in club.board().alts[0]
    cards = (await club.match()).view("pact")["board"]["threat_hand"]
    assert all(card in club.second.dm.alts[0] for card in cards) and "Your move" in club.second.dm.text
    assert not any(
        card in message.everything for card in cards for message in [*club.messages(), *club.first.dms]
    )
    assert "Pass" in club.second.dm.buttons and "Pass" not in club.first.dm.buttons


async def test_a_contest_by_menu_shows_its_arithmetic_before_and_after(club):
    await club.to_war()
    await club.moderator.confirmed("mod adjust", path="cards.nato.Joint Action", value="hand")
    await club.moderator.confirmed("mod adjust", path="cards.nato.Redeployment", value="hand")
    assert "Ambush" not in " ".join(club.first.dm.options)
    preview = await club.first.choose(club.first.dm, "Joint Action", "Redeployment")
    assert "Joint Action 9 + Redeployment 1 = 10" in preview.text
    panel = await club.first.press(preview, "Confirm")
    assert "Committed: Joint Action" in panel.text and "Joint" not in club.said
    await club.second.press(club.second.dm, "Commit no card")
    (turn,) = [
        each for each in club.messages() if "Joint Action 9 + Redeployment 1 = 10 against" in each.text
    ]
    assert "board.png" in turn.files
    assert club.last.pings == [club.first.id] and "Draw cards" in club.first.dm.buttons


async def test_a_quick_answer_by_the_computer_pings_nobody(club):
    await club.start(None, club.second)
    before = len(club.env.http_requests)
    panel = await club.second.press(club.second.dm, "Pass")
    assert "Your move" in panel.text and len(club.second.dms) == 1
    assert "Pact plays no" in club.said and "NATO plays" in club.said and not club.notifications(before)


async def test_small_moves_in_mid_turn_share_one_message_within_half_a_minute(club):
    await club.to_war()
    before = len(club.messages())
    for _ in range(3):
        await club.first.order(f"swap {', '.join((await hand(club, 'nato'))[:2])}")
    assert "in exchange" not in club.said
    await club.env.advance_time(30)
    assert len(club.messages()) == before and club.said.count("in exchange for 2") == 3


async def test_planning_and_standing_orders_by_tapping(club):
    await club.to_war()
    form = await club.first.choose(club.first.dm, "Plan ahead")
    panel = await club.first.press(await club.first.choose(form, "Air war"), "Plan a pass")
    assert "Plan for air war: no card" in panel.text
    form = await club.first.slash("standing")
    assert "Nuclear exchange" in form.text
    await club.first.press(await club.first.choose(form, "nukes"), "Always hold fire")
    await club.first.slash("standing", setting="Events play")
    standing = (await club.match()).view("nato")["board"]["standing"]
    assert (standing["nukes"], standing["events"]) == ("never", "play")
    assert await club.first.complete("standing", "setting", "convoy c") == ["convoy cancel"]


async def test_a_hand_of_thirty_cards_stands_in_two_menus(club):
    await club.to_war()
    deck = list((await club.match())._umpire.ruleset.data.deck("nato"))
    umpire = (await club.match())._umpire
    async with club.env.bot.app.desk.change((await club.table()).id) as change:
        for card in deck[:31]:
            outcome = umpire.adjust(f"cards.nato.{card}", "hand")
        recording.record(change, Applied.to(umpire, outcome))
    await club.env.settle()
    before = await hand(club, "nato")
    form = await club.first.choose(await club.first.slash("hand"), "Swap cards")
    form = await club.first.choose(form, first := form.selects[0]["options"][0]["value"])
    form = await club.first.choose(form, last := form.selects[1]["options"][-1]["value"])
    await club.first.press(form, "Confirm")
    assert len(before) > 30 and set(before) - set(await hand(club, "nato")) == {first, last}


async def test_typed_orders_are_answered_privately_with_autocomplete_and_a_text_box(club):
    await club.to_war()
    offered = await club.first.complete("order", "text", "swap ")
    assert offered and {text.removeprefix("swap ") for text in offered} == set(await hand(club, "nato"))
    assert await club.onlooker.complete("order", "text", "swap ") == []
    refused = await club.first.order("play @everyone **x**")
    assert refused.private and "WW3-11" in refused.text and "Try:" not in refused.text
    refused = await club.first.fill(await club.first.slash("order"), "standing quick\npas")
    assert "Line 2" in refused.text
    box = await club.first.press(refused, "Edit it")
    assert box.modal["components"][0]["component"]["value"] == "standing quick\npas"
    await club.first.fill(box, "standing quick\r\npass")
    assert (await club.match()).waiting() == ("pact",)


async def test_an_old_button_works_after_a_restart_or_says_that_the_game_has_moved_on(club):
    await club.start()
    spare = await club.second.slash("hand")
    await club.restart()
    await club.second.press(club.second.dm, "Pass")
    await club.first.order("pass")
    before = (await club.match()).dumps()
    answer = await club.second.press(spare, "Pass")
    assert "moved on" in answer.text and "Your move" in answer.text and (await club.match()).dumps() == before


async def test_a_button_from_before_a_reset_does_not_act_in_the_new_game(club):
    await club.start()
    old = club.second.dm
    await club.moderator.confirmed("mod reset")
    assert "moved on" in (await club.second.press_again(old, "Pass")).text


async def test_closed_dms_fall_back_to_a_private_button_and_are_not_knocked_on_again(club):
    path = f"/channels/{club.second.user.dm_channel.id}/messages"
    club.env.inject_error("POST", path, status=403, code=50007, times=None)
    await club.start()
    assert club.said.count("gets no DMs from me") == 1
    notice = club.board()
    panel = await club.second.press(notice, "My hand and orders")
    assert panel.private and "hand.png" in panel.files
    await club.second.press(panel, "Pass")
    await club.first.order("pass")
    assert "gets no DMs" in club.board().text and club.last.pings == [club.second.id]
    assert sum(request.path == path for request in club.env.http_requests) == 1
    assert "no seat" in (await club.onlooker.press(notice, "My hand and orders")).text


async def test_looking_things_up(club):
    assert "/new" in (await club.first.slash("help")).text
    assert "no game in this channel" in (await club.first.slash("board")).text
    await club.to_war()
    assert "board.png" in (await club.onlooker.slash("board")).files
    assert "25 ground" in (await club.onlooker.slash("status")).text
    assert "play CARDS" in (await club.first.slash("help")).text
    assert "You draw" in (await club.first.slash("log")).text
    assert "You draw" not in (await club.onlooker.slash("log")).text
    for query, found in [
        ("ww3 16", "Air rout"),
        ("ambush", "type G"),
        ("rout", "WW3-16"),
        ("escalaton", "dud"),
    ]:
        assert found in (await club.first.slash("rules", query=query)).text
    assert "No rule or card" in (await club.first.slash("rules", query="zebra")).text
    assert "Air rout" in await club.first.complete("rules", "query", "rou")


async def test_a_long_log_has_pages(club):
    await club.to_war()
    await club.play(until=lambda match: match.view(None)["board"]["day"] == 2, rng=Random(2))
    page = await club.first.press(await club.first.slash("log"), "First")
    assert "The crisis begins" in page.text and "Later" in page.buttons


async def test_undo_is_free_and_then_needs_consent(club):
    await club.to_war()
    await club.first.press(await club.first.press(club.first.dm, "Commit no card"), "Undo")
    assert (await club.match()).waiting() == ("nato", "pact")
    await club.first.order("pass")
    await club.second.order("pass")
    assert "other players are asked" in (await club.second.slash("undo")).text
    request = club.last
    assert request.pings == [club.first.id]
    assert "agreed already" in (await club.second.press(request, "Agree to the undo")).text
    assert "no seat" in (await club.onlooker.press(request, "Agree to the undo")).text
    await club.first.press(request, "Agree to the undo")
    match = await club.match()
    assert (match.view(None)["board"]["phase"], match.waiting()) == ("intelligence", ("nato", "pact"))
    assert "settled" in (await club.first.press(request, "Agree to the undo")).text


async def test_a_moderator_can_allow_an_undo_and_the_computer_always_does(club):
    await club.start()
    await club.second.order("pass")
    await club.second.order("undo")
    await club.moderator.press(club.last, "Agree to the undo")
    assert (await club.match()).waiting() == ("pact",) and "allowed the undo" in club.said
    await club.moderator.slash("mod replace", seat="nato")
    await club.second.order("pass")
    await club.second.confirmed("undo")
    assert len((await club.match()).view("pact")["board"]["threat_hand"]) == 2


async def test_a_draw_needs_everybody(club):
    await club.start()
    await club.first.slash("draw")
    await club.second.press(club.last, "No")
    assert (await club.match()).result is None
    await club.first.slash("draw")
    await club.second.press(club.last, "Agree to the draw")
    assert (await club.match()).result.winners == () and "agree a draw" in club.last.text


async def test_people_can_share_a_seat_and_one_can_hold_several(club):
    await club.to_war()
    await club.first.slash("share", person=club.onlooker)
    await club.onlooker.accept()
    shared = club.first.panel()
    await club.onlooker.press(club.onlooker.dm, "Commit no card")
    assert "moved on" in (await club.first.press_again(shared, "Commit no card")).text
    await club.second.confirmed("share", person=club.onlooker)
    await club.onlooker.accept()
    await club.first.agree("offer")
    await club.onlooker.order("pass")
    assert "could be for nato or pact" in (await club.onlooker.order("pass")).text
    await club.onlooker.order("pass", seat="Pact")
    assert (await club.match()).waiting() == ("nato",)
    await club.onlooker.slash("leave", seat="nato")
    assert "Nobody else holds" in (await club.first.slash("leave")).text


async def test_a_spectator_can_follow_and_gets_no_secret(club):
    await club.start()
    await club.onlooker.slash("follow")
    await club.moderator.confirmed("mod adjust", path="tension", value="100")
    assert "sets tension to 100" in club.onlooker.dm.text and "board.png" in club.onlooker.dm.files
    assert not any(card in club.onlooker.dm.everything for card in await hand(club, "nato"))
    await club.onlooker.slash("follow")
    await club.first.order("pass")
    await club.second.order("pass")
    assert len(club.onlooker.dms) == 1


@pytest.mark.parametrize(
    "text",
    [
        "@everyone",
        "<@123>",
        "**x**",
        "# big",
        "- item",
        "1. item",
        "> quote",
        "[a](https://b.c)",
        "`x`",
        "||x||",
    ],
)
def test_text_stays_text(text):
    shown = markup.plain(text)
    assert re.sub(r"\\(.)", r"\1", shown).replace("\u200b", "") == text
    assert not re.search(r"(?<!\\)[*<`|\[]|^[#>-]|^\d+\.|@\w|://", shown)
