import pytest


async def tokens(club):
    return (await club.match()).view(None)["board"]["tokens"]


def announcement(club, words):
    return [message for message in club.messages() if words in message.text][-1]


async def take_back(club, words):
    await club.moderator.press(
        await club.moderator.press(announcement(club, words), "Take this back"), "Confirm"
    )


@pytest.mark.parametrize(
    ("command", "options"),
    [
        *(
            (name, {})
            for name in ("reset", "end", "pause", "resume", "skip", "move", "audit", "settings", "pack")
        ),
        ("rewind", {"point": "1"}),
        ("adjust", {"path": "tension", "value": "5"}),
        ("replace", {"seat": "nato"}),
        ("peek", {"seat": "nato"}),
        ("pace", {"pace": "post"}),
        ("import", {"file": ("game.json", b"{}")}),
    ],
)
async def test_only_moderators_moderate(club, command, options):
    assert "Only a moderator" in (await club.first.slash(f"mod {command}", **options)).text


async def test_the_moderator_role_is_checked_at_each_use_also_for_buttons(club):
    role = club.server.create_role("**Umpires**")
    umpire = club.add_person("umpire", roles=[role])
    await club.start()
    assert await umpire.complete("mod adjust", "path", "") == []
    await club.moderator.slash("mod settings", role=role)
    assert r"\*\*Umpires\*\*" in club.last.markdown
    assert "Manage Server" in (await umpire.slash("mod settings", clear=True)).text
    question = await umpire.slash("mod reset")
    await club.moderator.slash("mod settings", clear=True)
    assert "Only a moderator" in (await umpire.press(question, "Confirm")).text


@pytest.mark.parametrize("lobby", [False, True])
async def test_reset_asks_first_and_can_be_taken_back(club, lobby):
    await club.to_war()
    before = (await club.match()).dumps()
    await club.moderator.press(await club.moderator.slash("mod reset"), "Cancel")
    assert (await club.match()).dumps() == before
    await club.moderator.confirmed("mod reset", lobby=lobby, reason="wrong @everyone")
    table = await club.table()
    assert table.status == ("lobby" if lobby else "playing") and table.players == [
        club.first.id,
        club.second.id,
    ]
    assert lobby or (await club.match()).view(None)["board"]["day"] == 0
    assert "Only a moderator" in (await club.first.press(announcement(club, "reset"), "Take this back")).text
    await take_back(club, "reset the game")
    assert (await club.match()).dumps() == before
    await club.first.press(club.first.dm, "Commit no card")
    audit = (await club.moderator.slash("mod audit")).text
    assert "took back" in audit and "wrong @\u200beveryone" in audit and f"<@{club.moderator.id}>" in audit


async def test_an_end_keeps_the_dice_secret_back_so_that_it_can_be_taken_back(club):
    await club.start()
    await club.moderator.confirmed("mod end", winner="nato")
    (key,) = (await club.match())._umpire.record.keys
    assert key.secret not in club.said and "1 won" in (await club.first.slash("stats")).text
    await take_back(club, "ended the game")
    old, new = (await club.match())._umpire.record.keys
    assert new.commitment in club.said and new.secret != old.secret and new.secret not in club.said
    assert "No game has been finished" in (await club.first.slash("stats")).text
    await club.second.press(club.second.dm, "Pass")


async def test_rewind_to_a_point_in_the_log_and_back_again(club):
    await club.to_war()
    await club.play(until=lambda match: match.view(None)["board"]["phase"] == "ground2")
    before = (await club.match()).view("nato")["board"]
    (point,) = await club.moderator.complete("mod rewind", "point", "war breaks out")
    assert "no point #999" in (await club.moderator.slash("mod rewind", point="#999")).text
    await club.moderator.confirmed("mod rewind", point=point)
    assert (await club.match()).view(None)["board"]["phase"] == "intelligence"
    assert "Commit no card" in club.second.dm.buttons
    await take_back(club, "rewound the game")
    assert (await club.match()).view("nato")["board"] == before


async def test_adjust_completes_previews_refuses_and_works_out_victory(club):
    await club.start()
    complete = club.moderator.complete
    assert await complete("mod adjust", "path", "tokens.nato.g") == ["tokens.nato.ground"]
    assert await complete("mod adjust", "value", "", path="tokens.nato.ground") == ["10"]
    assert (
        "from 0 to 99" in (await club.moderator.slash("mod adjust", path="tokens.nato.air", value="=-1")).text
    )
    question = await club.moderator.slash("mod adjust", path="tokens.nato.ground", value="30")
    assert "from 10 to 30" in question.text and "NATO wins" in question.text
    assert (await tokens(club))["nato"]["ground"] == 10
    await club.moderator.press(question, "Confirm")
    assert (await club.match()).result.winners == ("nato",)


async def test_a_secret_adjustment_stays_secret(club):
    await club.start()
    await club.moderator.confirmed("mod adjust", path="cards.nato.ambush", value="hand")
    assert "Ambush" in club.first.dm.alts[0] and "secret change" in club.said
    seen = [
        club.said,
        (await club.moderator.slash("mod audit")).text,
        *(dm.everything for dm in club.second.dms),
    ]
    assert "ambush" not in " ".join(seen).lower()


async def test_a_secret_adjustment_that_is_refused_is_announced_too(club):
    await club.to_war()
    await club.moderator.confirmed("mod adjust", path="cards.nato.Redeployment", value="hand")
    await club.first.order("play Redeployment")
    answer = await club.moderator.confirmed("mod adjust", path="cards.nato.Redeployment", value="deck")
    assert "two places" in answer.text and "which was refused" in club.last.text


async def test_peek_is_announced_and_the_other_seat_then_needs_that_sides_consent(club):
    await club.to_war()
    seen = await club.moderator.slash("mod peek", seat="nato")
    assert seen.private and seen.alts == club.first.dm.alts and not seen.buttons
    assert "looked at NATO" in club.last.text and not club.last.files
    await club.moderator.slash("mod replace", seat="pact", person=club.moderator)
    assert club.last.pings == [club.first.id] and not club.moderator.dms


async def test_a_moderator_who_plays_cannot_get_at_the_other_hand(club):
    await club.start(club.moderator, club.second)
    for _ in range(2):
        for command, options in [
            ("peek", {"seat": "pact"}),
            ("adjust", {"path": "threats.Propaganda", "value": "deck"}),
        ]:
            assert "another moderator" in (await club.moderator.slash(f"mod {command}", **options)).text
        if club.first.id not in (await club.table()).players:
            await club.replace("nato", club.first)


async def test_a_replaced_players_buttons_and_hand_stop_at_once(club):
    await club.start()
    old = club.second.dm
    await club.replace("pact", club.onlooker)
    for answer in (
        await club.second.press_again(old, "Pass"),
        await club.second.press_again(old, "Board"),
        await club.second.slash("hand"),
    ):
        assert "no seat" in answer.text and not answer.files
    await club.onlooker.press(club.onlooker.dm, "Pass")
    await club.moderator.slash("mod replace", seat="nato")
    assert (await club.match()).waiting() == ("pact",)


async def test_pause_and_resume(club):
    await club.start()
    panel = club.second.dm
    await club.moderator.slash("mod pause")
    assert "Paused" in club.second.dm.text and "Paused" in club.board().text
    assert "paused" in (await club.second.press_again(panel, "Pass")).text
    assert "paused" in (await club.second.order("pass")).text
    await club.moderator.slash("mod resume")
    assert club.last.pings == [club.second.id]
    await club.second.press(club.second.panel(), "Pass")
    assert (await club.match()).waiting() == ("nato",)


async def test_skip_uses_a_paused_plan_first_and_answers_only_once(club):
    await club.to_war()
    await club.first.order("plan air")
    await club.play(until=lambda match: match.view(None)["board"]["phase"] == "naval")
    assert "Say which seat" in (await club.moderator.slash("mod skip")).text
    await club.first.order("plan air; pass")
    await club.second.order("pass")
    await club.moderator.slash("mod skip", seat="nato")
    assert (await club.match()).view("nato")["board"]["commitment"] == []
    await club.moderator.slash("mod skip")
    await club.play(until=lambda match: match.view(None)["board"]["phase"] == "ground1")
    assert (await club.match()).waiting() == ("nato", "pact")


async def test_move(club):
    await club.start()
    busy, free = (club.server.create_text_channel(name) for name in ("busy", "free"))
    await club.onlooker.slash("new", where=busy)
    assert "already has a lobby" in (await club.moderator.slash("mod move", channel=busy)).text
    await club.moderator.slash("mod move", channel=free)
    assert free.mention in club.last.text and await club.table() is None
    await club.second.order("pass", where=free)
    assert club.messages(free)[-1].pings == [club.first.id]
