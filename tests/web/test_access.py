"""Who gets in by a link, and what shuts them out."""

import asyncio
import base64
import logging
from unittest.mock import patch

import pytest

from tests.chat.club import open_club
from tests.web.hosting import Client, client_of, hosted_club, link_of
from whitecell.referee import links
from whitecell.referee.limits import Limits
from whitecell.store import files
from whitecell.web import routes, server, watching

WATCH = "Watch on the map"


@pytest.fixture(autouse=True)
def prompt_news(monkeypatch):
    monkeypatch.setattr(watching, "GATHER_SECONDS", 0)


async def waiting_page(client):
    """A request that waits for news, as an open page's does."""
    task = asyncio.create_task(client.post("view", version=(await client.ask("view"))["version"]))
    assert not (await asyncio.wait([task], timeout=0.3))[0]
    return task


async def test_without_a_public_url_there_is_no_button(tmp_path):
    async with open_club(tmp_path / "other.db") as club:
        await club.start()
        assert "Open map" not in club.first.dm.buttons and WATCH not in club.board().buttons
        assert "has not set up the live map" in (await club.first.slash("map")).text


async def test_a_link_comes_only_in_private_and_shows_only_its_own_hand(club):
    await club.start()
    link, match = club.first.dm.buttons["Open map"], await club.match()
    assert link == await link_of(club.first) != await link_of(club.second)
    assert not any(link in str(message.buttons) for message in club.messages())
    own, others = (match._umpire.position.state.sides[side].threat_hand for side in ("nato", "pact"))
    player, spectator = (Client(club.session, each) for each in (link, club.board().buttons[WATCH]))
    seen = [
        str([await client.ask("view", seat="pact"), await client.ask("log")])
        for client in (player, spectator)
    ]
    assert all(card in seen[0] for card in own) and not any(card in seen[0] for card in {*others} - {*own})
    assert not any(card in seen[1] for card in (*own, *others))
    assert (await player.post("form", seat="pact"))[1]["text"] == "That seat is not yours."
    assert (await spectator.post("give", token="", lines=["pass"]))[1]["text"] == "A spectator can only look."


async def test_a_link_that_is_altered_or_old_is_refused(club, monkeypatch):
    await club.start()
    await link_of(club.second)
    client = await client_of(club.first)
    signed = base64.urlsafe_b64decode(client.token)
    as_other = signed[:8] + club.second.id.to_bytes(8) + signed[16:]
    longer = signed[:16] + b"\x7f" + signed[17:]
    for token in (
        *(base64.urlsafe_b64encode(each).decode() for each in (as_other, longer)),
        "",
        "é" * 48,
        "_" * 48,
    ):
        assert (await Client(club.session, f"{club.address}/#{token}").post("view"))[0] == 401
    assert (await client.post("view"))[0] == 200
    club.env.backend.advance_clock((links.DAYS_VALID + 1) * links.DAY)
    assert (await client.post("view"))[0] == 401


async def replace(club):
    await club.replace("nato", club.onlooker)


async def leave(club):
    await club.first.slash("leave")


async def forget(club):
    await club.first.forget()


async def revoke(club):
    await club.first.slash("map", revoke=True)


@pytest.mark.parametrize("act", [replace, leave, forget, revoke])
async def test_an_open_page_is_shut_at_once(club, act):
    await club.start()
    if act is leave:
        await club.first.slash("share", person=club.onlooker)
        await club.onlooker.accept()
    client = await client_of(club.first)
    page = await waiting_page(client)
    await act(club)
    assert (await asyncio.wait_for(page, 5))[0] == (await client.post("form"))[0] == 401
    if act is revoke:
        assert await Client(club.session, club.first.panel().buttons["Open map"]).ask("view")


async def test_somebody_who_has_been_kicked_is_shut_out(club):
    await club.start()
    client = await client_of(club.first)
    club.server.remove_member(club.first.member)
    await club.env.advance_time(61)
    assert (await client.post("view"))[0] == 401


async def test_a_restore_revokes_every_link(club, database, tmp_path):
    await club.start()
    token = (await client_of(club.first)).token
    files.back_up(database, copy := tmp_path / "copy.db")
    await club.env.bot.close()
    files.restore(copy, database)
    await club.restart()
    with pytest.raises(links.ShutOutError):
        await links.bearer_of(club.env.bot.app.desk, token)
    assert token not in club.first.panel().buttons["Open map"]


async def test_a_moderator_turns_the_spectators_link_off_for_good(club):
    await club.start()
    old = Client(club.session, club.board().buttons[WATCH])
    page = await waiting_page(old)
    assert "Only a moderator" in (await club.first.slash("mod map", spectators="off")).text
    await club.moderator.slash("mod map", spectators="off")
    assert (await page)[0] == 401 and WATCH not in club.board().buttons
    assert "turned off the spectators' link" in (await club.moderator.slash("mod audit")).text
    await club.moderator.slash("mod map", spectators="on")
    assert (await old.post("view"))[0] == 401 and await Client(club.session, club.board().buttons[WATCH]).ask(
        "view"
    )


async def test_a_private_channel_has_a_spectators_link_only_while_all_its_players_ask(club):
    den = club.private_channel("den", club.first, club.second)
    await club.start(where=den)
    for person in (club.first, club.second):
        assert WATCH not in club.board(den).buttons
        await person.slash("map", where=den, spectators="on")
    client = Client(club.session, club.board(den).buttons[WATCH])
    assert await client.ask("view")
    await club.second.slash("map", where=den, spectators="off")
    assert (await client.post("view"))[0] == 401 and WATCH not in club.board(den).buttons


async def test_a_game_that_moves_to_a_private_channel_loses_its_spectators(club):
    await club.start()
    client = Client(club.session, club.board().buttons[WATCH])
    den = club.private_channel("den", club.first, club.second, club.moderator)
    await club.moderator.slash("mod move", channel=den)
    assert (await client.post("view"))[0] == 401


async def test_a_secret_act_sends_nothing_to_another_page(club):
    await club.start()
    pact = await client_of(club.second)
    pages = [await waiting_page(each) for each in (pact, Client(club.session, club.board().buttons[WATCH]))]
    seq, nato = (await club.match())._umpire.record.seq, await client_of(club.first)
    await nato.ask("edit", was=[], lines=["pass"])
    await club.first.order("standing nukes hold")
    assert (await club.match())._umpire.record.seq > seq and not (await asyncio.wait(pages, timeout=0.5))[0]
    await pact.give((await club.match()).advise("pact"))
    assert [status for status, _ in await asyncio.gather(*pages)] == [200, 200]
    assert "no such entry" in (await pact.post("view", past=seq + 1))[1]["text"]


async def test_only_the_pages_own_origin_may_ask_and_nothing_else_may_run_in_it(club):
    await club.start()
    client = await client_of(club.first)
    client.headers["Origin"] = "https://elsewhere.example"
    assert (await client.post("view"))[0] == 403
    async with club.session.get(club.address) as page:
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]
        assert page.headers["Referrer-Policy"] == "no-referrer" and "http" not in await page.text()
    async with club.session.get(f"{club.address}/types.d.ts") as page:
        assert page.status == 404


async def test_requests_past_a_limit_are_refused_and_discord_plays_on(database, bugs):
    async with hosted_club(database, Limits(actions_per_minute=60)) as club:
        await club.start()
        client = await client_of(club.first)
        assert (await client.post("typed", text="x" * routes.REQUEST_BYTES))[0] == 413
        assert (await client.post("form", intent={"filled": 3}))[0] == 400
        pages = [await waiting_page(client) for _ in range(2)]
        with patch.object(routes, "PAGES_A_PERSON", 2):
            assert (await client.post("view"))[0] == 429
        assert 429 in [(await client.post("edit", was=[], lines=[]))[0] for _ in range(20)]
        await club.moves(1)
        await asyncio.gather(*pages)


async def test_connections_past_the_limit_or_that_stay_silent_are_dropped(club, monkeypatch, caplog):
    monkeypatch.setattr(server, "MOST_CONNECTIONS", 2)
    monkeypatch.setattr(server, "IDLE_SECONDS", 1)
    caplog.set_level(logging.INFO)
    port = int(club.address.rpartition(":")[2])
    garbled, silent, extra = [await asyncio.open_connection("127.0.0.1", port) for _ in range(3)]
    assert await asyncio.wait_for(extra[0].read(), 0.8) == b""
    garbled[1].write(b"POST /api/view HTTP/1.1\r\nAuthorization: Bearer secret\x00\r\n\r\n")
    assert b" 400 " in await garbled[0].read() and "secret" not in caplog.text
    assert await asyncio.wait_for(silent[0].read(), 5) == b""
    for _, writer in (garbled, silent, extra):
        writer.close()
