"""Drafts, warnings and questions, as a player meets them. East & West stands for every game."""

import pytest

from whitecell import Match

MOVES = "move 3Arm to 1417; move 12Pz to 1720"


async def until(club, seat, kind):
    def reached(match):
        return seat in match.waiting() and match.view(seat)["prompt"]["kind"] == kind

    while not reached(match := await club.match()):
        waited = match.waiting()[0]
        person = await club.holder(waited)
        answer = await person.order(
            "code random" if match.view(waited)["prompt"]["kind"] == "code" else "done"
        )
        if "Confirm" in answer.buttons:
            await person.press(answer, "Confirm")


@pytest.fixture
async def west(club):
    """The East is moving, and the West comes next."""
    await club.start(club.first, club.second, game="east-west", scenario="tutorial")
    await until(club, "east", "move")
    return club.first


async def hex_of(club, name):
    return (await club.match()).view(None)["board"]["units"][name]["hex"]


async def pass_turn(person):
    await person.press(await person.order("done"), "Confirm")


async def test_orders_gather_by_taps_and_text_and_nothing_is_given_until_they_are_sent(club, west):
    await until(club, "west", "move")
    before, said = (await club.match()).dumps(), club.said
    draft = await west.press(await west.slash("hand", where="dm"), "Draft")
    form = await west.choose(draft, "3Arm")
    draft = await west.choose(form, "1417")
    draft = await west.fill(await west.press(draft, "Type"), "move 12Pz to 1720")
    assert "`1` move 3Arm to 1417" in draft.text and "`2` move 12Pz to 1720" in draft.text and draft.files
    assert "3Arm" not in draft.options
    assert ((await club.match()).dumps(), club.said) == (before, said)
    await club.restart()
    draft = await west.press(await west.slash("hand", where="dm"), "Draft (2)")
    panel = await west.press(draft, "Send")
    assert (await hex_of(club, "3Arm"), await hex_of(club, "12Pz")) == (
        "1417",
        "1720",
    ) and "Draft" in panel.buttons
    await west.press_again(draft, "Send")
    assert (await club.match())._umpire.record.seq == Match.loads(before)._umpire.record.seq + 1


async def test_any_line_can_be_changed_or_removed_and_a_refused_one_holds_the_draft_back(club, west):
    await until(club, "west", "move")
    draft = await west.slash("draft", text=f"move 3Arm to Erfurt via Mars; {MOVES}")
    assert "Line 1:" in draft.text and "Send" not in draft.buttons
    draft = await west.choose(draft, "1")
    assert "Line 1" not in draft.text and "Erfurt" not in draft.text and "Send" in draft.buttons
    draft = await west.fill(await west.press(draft, "Edit"), "move 12Pz to 1720")
    assert "3Arm to" not in draft.text and "`1` move 12Pz" in draft.text
    assert "Send" not in (await west.choose(draft, "1")).buttons


async def test_a_draft_shows_odds_and_never_an_outcome(club, west):
    draft = await club.second.slash("draft", text="attack 11Cav; advance 79GT; done")
    assert "Odds" in draft.text and "cannot be checked until" in draft.text and "Attack on" not in draft.text


async def test_a_draft_begun_while_others_move_goes_when_the_turn_comes_with_no_ping(club, west):
    draft = await west.slash("draft", text=f"{MOVES}; done")
    assert "supposes that your turn came now" in draft.text and "Send" not in draft.buttons
    assert "It goes when" in (await west.press(draft, "Send when my turn comes")).text
    await club.restart()
    since = len(club.env.http_requests)
    await pass_turn(club.second)
    # The one notification is for the next turn's codes.
    assert club.notifications(since).count(west.id) == 1
    assert await hex_of(club, "3Arm") == "1417"
    assert any("your draft was sent" in dm.text for dm in west.dms)
    assert "Draft" in (await west.slash("hand")).buttons


async def test_it_is_held_if_something_that_it_touches_has_changed(club, west):
    await west.press(await west.slash("draft", text=MOVES), "Send when my turn comes")
    await club.moderator.confirmed("mod adjust", path="units.12Pz.reduced", value="yes")
    await pass_turn(club.second)
    assert await hex_of(club, "3Arm") != "1417" and any("was not sent" in dm.text for dm in west.dms)
    await west.press(await west.slash("draft"), "Send")
    assert await hex_of(club, "3Arm") == "1417"


@pytest.mark.parametrize("how", ["hold", "change", "replace", "forget"])
async def test_it_does_not_go_once_held_back_or_changed_or_when_its_owner_has_gone(club, west, how):
    draft = await west.press(await west.slash("draft", text=MOVES), "Send when my turn comes")
    if how == "hold":
        await west.press(draft, "Hold it back")
    elif how == "change":
        await west.choose(draft, "2")
    elif how == "replace":
        await club.replace("west", club.onlooker)
        assert "3Arm to" not in (await club.onlooker.slash("draft")).text
    else:
        await west.forget()
        assert not await club.env.bot.app.desk.db.rows("SELECT * FROM drafts")
        return
    await pass_turn(club.second)
    assert await hex_of(club, "3Arm") != "1417"


async def test_back_goes_one_step_and_keeps_the_rest(club, west):
    east = club.second
    form = await east.choose(await east.slash("hand", where="dm"), "79GT")
    chosen = await east.press(await east.choose(form, form.options[0]), "Change it")
    again = await east.press(chosen, "Back")
    assert again.options == form.options and "move 79GT" in again.text
    units = await east.press(again, "Back")
    assert "79GT" in units.options and "Ask" in (await east.press(units, "Back")).buttons


async def test_a_typed_text_that_would_lose_something_is_confirmed_first(club):
    await club.start(club.first, club.second, game="east-west", scenario="tutorial")
    await until(club, "west", "guess")
    before = (await club.match()).dumps()
    warning = await club.first.order("done")
    assert "You have not guessed" in warning.text and (await club.match()).dumps() == before
    await club.first.press(warning, "Confirm")
    assert "west" not in (await club.match()).waiting()


async def test_anybody_may_ask_at_any_time_and_nobody_hears_of_it(club, west):
    before, said = (await club.match()).dumps(), club.said
    assert "USA armour" in (await club.onlooker.slash("ask", question="show 3Arm")).text
    assert "show" in await club.onlooker.complete("ask", "question", "")
    assert "threats 1418" in await west.complete("ask", "question", "threats 141")
    questions = await west.press(await west.slash("hand", where="dm"), "Ask")
    answer = await west.choose(await west.press(questions, "Threats to a hex"), "1518")
    assert "The East can attack it" in answer.text and answer.files and "Confirm" not in answer.buttons
    assert "Odds" in (await club.second.slash("ask", question="preview attack 11Cav")).text
    assert ((await club.match()).dumps(), club.said) == (before, said)
    await club.moderator.confirmed("mod end")
    assert "in the field" in (await west.press(await west.slash("ask"), "Points and forces")).text


async def test_a_result_has_its_why_in_the_panel_and_in_the_channel(club, west):
    panel = await club.second.press(await club.second.order("attack 11Cav"), "Confirm")
    assert "had a chance of" in (await club.second.press(panel, "Why?")).text
    why = await club.onlooker.press(club.latest("Why?"), "Why?")
    assert "had a chance of" in why.text and why.private


async def test_a_turn_opens_with_a_briefing_and_the_full_account_is_a_tap_away(club):
    await club.start(club.first, None, game="east-west", scenario="europe")
    await until(club, "west", "move")
    panel = await club.first.slash("hand", where="dm")
    assert "Since your last turn" in panel.text and "Points: you" in panel.text and panel.files
    assert len(panel.text) < 1500
    assert (
        "Attack on"
        in (await club.first.press(await club.first.press(panel, "The full account"), "Later")).text
    )
    await club.first.order("move 1FR to 1022")
    assert "Since your last turn" not in (await club.first.slash("hand")).text
    assert "Since your last turn" in (await club.first.slash("ask", question="briefing")).text


async def test_a_refusal_stands_beside_the_controls_and_the_next_screen_clears_it(club, west):
    east = club.second
    panel = await east.slash("hand", where="dm")
    refused = await east.fill(await east.press(panel, "Type"), "move 79GT to Atlantis")
    assert refused.id == panel.id and {"Edit it", "End the turn"} <= set(refused.buttons)
    assert refused.text.index("Refused.") < refused.text.index("Your move.")
    await east.order("move 79GT to 1716", where="dm")
    assert not any("Refused" in dm.text for dm in east.dms)


async def test_somebody_can_have_words_in_place_of_pictures(club, west):
    await west.slash("pictures", show="text")
    for answer in (
        await west.slash("board"),
        await west.slash("hand"),
        await west.slash("board", place="Fulda"),
    ):
        assert not answer.files and "3Arm" in answer.text and "1418" in answer.text
    await pass_turn(club.second)
    assert not west.panel().files and "East: " in west.panel().text
    assert club.board().files and (await club.second.slash("board")).files


async def test_a_hint_fills_the_draft_to_be_changed_and_sent(club):
    await club.start(game="deluxe", scenario="tutorial")
    before = (await club.match()).dumps()
    draft = await club.first.press(await club.first.slash("hint"), "Put it in my draft")
    assert "buy" in draft.text and (await club.match()).dumps() == before
    assert "Put it in my draft" not in (await club.first.slash("hint")).buttons
    await club.first.press(draft, "Send")
    assert (await club.match()).view("italy")["prompt"]["kind"] == "move"
