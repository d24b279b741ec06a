"""An organiser's tools: many adjustments at once, saved positions, forks, uploads and auctions."""

import json

from tests.packs import now, picture_file


async def test_many_changes_have_one_preview_one_confirmation_and_one_audit_entry(club):
    mod = club.moderator
    await club.start()
    box = await mod.slash("mod adjust", reason="From the club night")
    refusal = await mod.fill(box, "day: 3\ntokens.nato.ari: 9\nphase = naval\ntokens.pact.air: many")
    assert "Line 2" in refusal.text and "“air”" in refusal.text and "Line 4" in refusal.text
    box = await mod.press(refusal, "Correct it")
    assert "tokens.nato.ari" in json.dumps(box.modal)
    preview = await mod.fill(box, "phase = naval\ntokens.nato.air: -6\nday: 3")
    assert "tokens.nato.air from 15 to 9" in preview.text and now(await club.match(), "day") == 0
    await mod.press(preview, "Confirm")
    match = await club.match()
    assert (match._umpire.headline(), match._umpire.record.seq) == ("Day 3 · Naval war", 2)
    audit = (await mod.slash("mod audit")).text
    assert audit.count("changed") == 1 and "day from 0 to 3" in audit and "From the club night" in audit
    await mod.confirmed("mod rewind", point="1")
    assert now(await club.match(), "tokens.nato.air") == 15


async def test_a_moderator_who_plays_needs_consent_and_can_set_no_secret(club):
    mod = club.moderator
    await club.start(mod, club.second)
    refusal = await mod.fill(
        await mod.slash("mod adjust"), "tension: 50\ncards.pact.Ambush: hand\nhands.nato: 4"
    )
    assert "Confirm" not in refusal.buttons
    await mod.press(await mod.fill(await mod.slash("mod adjust"), "tension: 50\nturn: nato"), "Confirm")
    assert (await club.match()).waiting() == ("pact",)
    await club.restart()
    await club.second.agree("adjustment")
    assert (await club.match()).waiting() == ("nato",)


async def test_a_secret_among_the_changes_is_not_announced(club):
    await club.start()
    box = await club.moderator.slash("mod adjust")
    await club.moderator.press(
        await club.moderator.fill(box, "tension: 50\ncards.nato.Ambush: hand"), "Confirm"
    )
    told = (
        club.said
        + (await club.moderator.slash("mod audit")).text
        + "".join(dm.text for dm in club.second.dms)
    )
    assert "to 50" in told and "secret change to cards" in told and "Ambush" not in told


async def test_anybody_saves_a_position_and_a_moderator_makes_it_a_scenario(club):
    await club.to_war()
    await club.moves(5)
    (content,) = (await club.onlooker.slash("save", name="Ours")).files.values()
    match = await club.match()
    assert not any(
        card.encode() in content for side in match._umpire.position.state.sides.values() for card in side.hand
    )
    uploaded = await club.moderator.slash("mod pack", position="Ours")
    assert (
        uploaded.alts and "position.day: 1" in uploaded.text and "added the WW III pack “Ours”" in club.said
    )
    other = club.server.create_text_channel("other")
    await club.start(where=other, pack="Ours")
    assert (await club.match(other)).view(None)["board"]["tokens"] == match.view(None)["board"]["tokens"]


async def test_in_the_middle_of_an_attack_the_moment_before_it_is_saved(club):
    await club.start(game="nato-warsaw", scenario="central-front")
    await club.first.order("buy 2 infantry")
    await club.first.press(await club.first.order("move 2 infantry from Poland to Germany"), "Confirm")
    saved = await club.second.slash("save")
    assert "just after #2" in saved.text
    assert b"bought.warsaw.infantry: 2" in next(iter(saved.files.values()))


async def test_a_finished_game_is_forked_at_any_point_and_is_not_rated(club):
    await club.to_war()
    await club.moves(3)
    stood = await club.match()
    await club.moves(4)
    assert "Only a finished game" in (await club.onlooker.slash("fork", point="3")).text
    await club.first.resign()
    ratings, point = await club.ratings(), stood._umpire.record.seq
    await club.first.forget()
    await club.onlooker.slash("fork", point=f"#{point}")
    lobby = club.last
    assert "not rated" in lobby.text and not any("Scenario" in option for option in lobby.options)
    await club.restart()
    lobby = await club.second.press(await club.onlooker.press(lobby, "Play NATO"), "Play Pact")
    await club.onlooker.press(lobby, "Start")
    fork = await club.match()
    assert fork._umpire.position.state == stood._umpire.position.state
    assert fork._umpire.record.keys != stood._umpire.record.keys
    assert b"fork" not in next(iter((await club.second.slash("export")).files.values())).replace(
        b"forked", b""
    )
    await club.moves(2)
    await club.second.resign()
    assert "it was forked from another" in club.said
    assert (await club.ratings())[club.second.id] == ratings[club.second.id]


async def test_a_fork_gives_out_the_secrets_that_a_moderators_ending_had_kept(club):
    await club.to_war()
    await club.moderator.confirmed("mod end")
    old = await club.table()
    await club.first.slash("fork", point="2")
    assert (await club.env.bot.app.desk.table(old.id)).roster.published and not old.roster.published


async def test_an_upload_lists_every_error_and_shows_the_opening(club):
    mod = club.moderator
    refusal = await mod.slash(
        "mod pack", file=("a.yaml", b"game: ww3\ncrisis: {tensoin: 3}\nposition: {dya: 2}")
    )
    assert "line 2" in refusal.text and "line 3" in refusal.text
    files = (await club.first.slash("starter", game="World at War 85")).files
    assert json.loads(files["waw85.schema.json"])["properties"]["game"] == {"const": "waw85"}
    shown = await mod.slash("mod pack", file=("mine.yaml", files["waw85.yaml"]))
    assert "chf1" in shown.alts[0] and "board.png" in shown.files


async def test_a_sheet_and_a_picture_are_uploaded_with_their_pack_and_kept(club):
    mod, pack = (
        club.moderator,
        b"game: waw85\nname: Box\nbase: tutorial\nunit_sheet: my box.csv\nmap_picture: map.png",
    )
    sheet, picture = ("my_box.csv", b"name;mp\nt72;2"), ("map.png", picture_file())
    assert (
        "No file called “map.png”" in (await mod.slash("mod pack", file=("a.yaml", pack), sheet=sheet)).text
    )
    assert "does not name" in (await mod.slash("mod pack", file=("a.yaml", b"game: waw85"), sheet=sheet)).text
    await mod.slash("mod pack", file=("a.yaml", pack), sheet=sheet, picture=picture)
    await club.restart()
    await club.start(pack="Box")
    await mod.slash("mod pack", remove="Box")
    data = (await club.match())._umpire.ruleset.data
    assert data.types["t72"].mp == 2 and data.map_picture.size == (1200, 800)


async def auction(club, **options):
    await club.first.slash("new", **options)
    first, second, *_ = (label for label in club.last.buttons if label.startswith("Play "))
    assert "Auction the sides" not in (await club.first.press(club.last, first)).buttons
    return await club.first.press(await club.second.press(club.last, second), "Auction the sides")


async def bid(club, person, label, amount):
    return await person.fill(await person.press(club.latest("Call it off"), label), amount)


async def test_the_lowest_bidder_takes_the_side_and_places_the_bid(club):
    await auction(club, game="deluxe", scenario="tutorial")
    name = next(label for label in club.last.buttons if "Italy" not in label and label.startswith("Bid for"))
    await bid(club, club.second, name, "12 IPC")
    assert "lowest bid" in (await bid(club, club.second, "Bid less", "11")).text
    assert "Bid less, or pass" in (await bid(club, club.first, "Bid less", "12")).text
    assert "have a seat" in (await bid(club, club.onlooker, "Bid less", "1")).text
    seen = club.latest("Pass")
    await bid(club, club.first, "Bid less", "9")
    await club.second.press_again(seen, "Pass")
    assert (await club.table()).auction.amount == 9
    await club.restart()
    await club.second.press(club.latest("Pass"), "Pass")
    assert "The auction is won by" in club.said and "9 IPC" in club.latest("Start").text
    await club.first.press(club.latest("Start"), "Start")
    assert (await club.table()).seats == {"italy": [club.second.id], "uk-europe": [club.first.id]}
    panel = await club.first.slash("hand")
    assert "infantry" in panel.everything
    await club.first.order("bid infantry in Egypt\ndone")
    assert (await club.match()).waiting() == ("italy",)


async def test_an_auction_holds_the_lobby_until_it_is_over_or_called_off(club):
    await club.first.slash("new")
    before = await club.second.press(await club.first.press(club.last, "Play NATO"), "Play Pact")
    await club.first.press(before, "Auction the sides")
    assert "being auctioned" in (await club.first.press_again(before, "Start")).text
    await bid(club, club.first, "Bid for NATO", "3")
    await club.first.forget()
    await club.second.press(club.latest("Call it off"), "Call it off")
    assert (await club.table()).options == {} and "Start" in club.latest("Start").buttons


async def test_a_bid_of_nothing_ends_the_auction_and_a_new_scenario_drops_the_bid(club):
    await auction(club)
    await bid(club, club.second, "Bid for NATO", "0")
    assert (await club.table()).seats["nato"] == [club.second.id]
    await club.first.choose(club.latest("Start"), "tutorial")
    assert (await club.table()).options == {}
