"""Playing through the page's requests, beside Discord."""

import gzip
import json

from tests.web.hosting import client_of, eventually, start_moving
from whitecell import Match
from whitecell.engine.exports import read_export
from whitecell.engine.exports.verification import verify
from whitecell.panel.pointing import Intent
from whitecell.web import jobs
from whitecell.web.jobs import Stance


def tapped(match, seat, *places, intent=None, enemy=False):
    at, intent = (match._umpire.ruleset, match._umpire.record.position), intent or Intent()
    for place in places or [""]:
        shown = jobs.form(*at, Stance(seat, playing=True), intent, place, enemy)
        intent = shown["form"]["intent"] if shown["form"] else Intent()
    return shown


def text_of(shown):
    return shown["form"]["verdict"]["lines"][0]["text"]


def germany_to_move():
    match = Match.new("deluxe", seed=1)
    match.order("germany", "done")
    return match


def test_a_stack_lights_where_any_of_it_can_go_and_all_go_that_can():
    match = germany_to_move()
    shown = tapped(match, "germany", "Western Germany")
    assert {"France", "Normandy/Bordeaux"} <= set(shown["form"]["lit"]) and "Western Germany" in shown[
        "about"
    ]["text"]
    near, far = (text_of(tapped(match, "germany", "Western Germany", goal)) for goal in ("France", "Poland"))
    assert "11 infantry" in near and "11 infantry" not in far and "6 mechanized infantry" in far


def test_an_enemy_is_a_target_for_what_can_reach_it():
    match = Match.new("waw85", "tutorial", seed=1)
    match.adjust("units.tank1.hex", "A5")
    form = tapped(match, "nato", "A5", enemy=True)["form"]
    assert "Fire" in form["labels"]
    aimed = tapped(match, "nato", intent=Intent("Fire", {"unit": ["leo1"]}, aim="A5"))
    assert text_of(aimed) == "fire leo1 at tank1" and aimed["form"]["verdict"]["then"] == "send"
    assert aimed["form"]["marks"], "the line of fire"


def test_answers_that_are_no_options_are_dropped():
    match = germany_to_move()
    for units in (["infantry", "99"], ["infantry", "-1"], ["infantry"], ["dragon", "1"], ["infantry", "²"]):
        filled = {"origin": ["Germany"], "units": units, "destination": ["Poland"], "bribe": ["1"]}
        form = tapped(match, "germany", intent=Intent("Move", filled))["form"]
        assert form["intent"].filled == {"origin": ["Germany"]} and not form["verdict"]
    assert tapped(match, "ussr", intent=Intent("Move"))["form"] is None


def test_overlays_give_reach_sight_control_and_what_has_changed():
    def overlays(match, place, earlier=None):
        return jobs.overlays(
            match._umpire.ruleset, match._umpire.record.position, Stance(None), place, earlier
        )

    match = Match.new("deluxe", seed=1)
    earlier = match._umpire.record.position
    match.adjust("areas.Ukraine.units.ussr.infantry", 1)
    assert "Germany" in (whole := overlays(match, "", earlier))["Held by axis"]
    assert (
        whole["Changed lately"] == ["Ukraine"]
        and "Belarus" in overlays(match, "Novgorod")["USSR's reach by land"]
    )
    tactical = Match.new("waw85", "tutorial", seed=1)
    sight = overlays(tactical, "A5")["Line of sight"]
    assert all(
        ("clear" in tactical.ask(None, f"los A5 {h}")) == (h in sight) for h in ("A6", "F5", "J3", "J8")
    )
    assert "1520" in overlays(Match.new("east-west", "tutorial", seed=1), "1418")["Reach"]


def test_a_line_of_the_log_shows_its_place():
    match = Match.new("deluxe", seed=1)
    at = (match._umpire.ruleset, match._umpire.record.position, None)
    assert jobs.locate(*at, "Germany moves 1 tank from Poland to Western Germany.", True)["named"] == [
        "Western Germany"
    ]


def test_the_largest_map_comes_once_and_then_only_what_changes():
    match = germany_to_move()

    def view(held):
        return jobs.view(
            match._umpire.ruleset, match._umpire.record.position, Stance(None), "", held, "", {}, {}
        )[1]

    first = view([])
    match.order("germany", "move 3 infantry from Germany to Poland")
    update = view(list(json.loads(gzip.decompress(first))["parts"]))
    assert len(first) < 500_000 and len(update) < 12_000


async def test_a_turn_that_is_begun_on_the_page_is_finished_in_discord(club):
    await start_moving(club)
    client = await client_of(club.first)
    await client.ask("edit", was=[], lines=["move 3Arm to 1520"])
    assert (await client.post("edit", was=[], lines=["done"]))[0] == 409
    draft = await club.first.slash("draft")
    assert "move 3Arm to 1520" in draft.text
    await club.first.press(draft, "Send")
    assert (await client.ask("view"))["lines"] == [] and "1520" in club.said


async def test_a_repeated_request_acts_once_and_a_stale_one_not_at_all(club):
    await club.start()
    client = await client_of(club.second)
    order = {"token": (await client.ask("view"))["token"], "lines": [(await club.match()).advise("pact")]}
    assert [await client.post("give", id="once", **order) for _ in range(2)] == [(200, None)] * 2
    assert (await club.match())._umpire.record.seq == 2
    await club.play(until=lambda match: "pact" in match.waiting())
    before = (await club.match()).dumps()
    assert (await client.post("give", token=order["token"], lines=["pass"]))[0] == 409
    assert (await club.match()).dumps() == before


async def test_a_refusal_has_its_rule_and_a_paused_game_takes_no_order(club):
    await start_moving(club)
    client = await client_of(club.first)
    refusal = (await client.ask("typed", text="move 3Arm to 2412"))["lines"][0]["refusal"]
    assert refusal["rule"].startswith("EW-") and await client.ask("rule", text=refusal["rule"])
    await club.moderator.slash("mod pause")
    view = await client.ask("view")
    assert (
        "paused"
        in view["halt"]
        == (await client.post("give", token=view["token"], lines=["done"]))[1]["text"]
    )


async def test_an_order_from_the_page_is_announced_can_be_undone_and_is_in_the_history(club):
    await start_moving(club)
    client = await client_of(club.first)
    opening = await client.ask("view")
    await client.give("move 3Arm to 1520")
    await eventually(lambda: "1520" in club.said)
    latest, earlier, *_ = await client.ask("log")
    assert "1520" in latest["lines"][0]["text"]
    assert (await client.ask("view", past=earlier["seq"]))["scene"]["pieces"] == opening["scene"]["pieces"]
    await client.ask("undo", token=(await client.ask("view"))["token"])
    assert (await client.ask("view"))["scene"]["pieces"] == opening["scene"]["pieces"]


async def test_a_finished_game_that_was_played_on_the_page_verifies(club):
    await club.start(game="waw85", scenario="tutorial")
    client = await client_of(club.first)
    await client.give((await club.match()).advise("nato"))
    assert (await client.ask("typed", text="Resign!"))["then"] == "give"
    await client.give("resign")
    (content,) = (await club.second.slash("export")).files.values()
    assert verify(read_export(content, "game.json")) and (await client.ask("view"))["halt"]
