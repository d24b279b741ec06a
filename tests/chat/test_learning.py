"""Lessons in Discord."""


async def test_a_lesson_starts_at_once_answers_a_slip_and_counts_for_nothing(club):
    panel = await club.first.slash("learn", game="East & West", lesson="odds")
    assert "Odds, step 1 of 2" in panel.text and "Time runs out" not in panel.text
    assert "Not yet" in (await club.first.order("attack 1618\nhalt")).text
    await club.play()
    assert (
        "You win the lesson" in club.said
        and "No game has been finished" in (await club.first.slash("stats")).text
    )
    assert "/learn has the next" in (await club.first.press(club.latest("Rematch"), "Rematch")).text


async def test_a_lesson_beside_a_game_gets_a_thread(club):
    await club.start()
    assert "Firing, step 1" in (await club.onlooker.slash("learn", game="waw85", lesson="2")).text
    assert (await club.table()).game == "ww3"
    assert "Hexes and movement" in (await club.onlooker.slash("learn", game="waw85", lesson="9")).text
