"""Reminders, deadlines and absence. The simulated clock starts at midnight UTC."""

import pytest

from whitecell.referee import preferences
from whitecell.referee.errors import RefusedError

HOUR = 3600
pytestmark = pytest.mark.usefixtures("slow_ticks")


async def by_post(club, hours=0):
    await club.start(pace="post")
    if hours:
        await club.moderator.slash("mod pace", pace="post", hours=hours)


def reminders(person):
    """Each takes the place of the panel before it."""
    sent = [body for channel, body in person.club.created() if channel == person.user.dm_channel.id]
    return [body for body in sent if "Reminder" in str(body)]


async def test_reminders_come_at_the_players_own_interval_with_a_recap_and_one_picture(club):
    await by_post(club)
    await club.second.slash("reminders", hours=2)
    await club.env.advance_time(1.9 * HOUR)
    assert not reminders(club.second)
    await club.env.advance_time(2.5 * HOUR)
    assert len(reminders(club.second)) == 2 and not reminders(club.first)
    assert list(club.second.dm.files) == ["board.png"] and "You draw" in club.second.dm.text
    await club.second.slash("reminders", hours=0)
    await club.env.advance_time(5 * HOUR)
    assert len(reminders(club.second)) == 2


async def test_quiet_hours_hold_back_pings_and_reminders_until_they_end(club):
    answer = await club.second.slash("reminders", hours=1, quiet="10pm – 8am", zone="berlin")
    assert "22:00 to 8:00" in answer.text and "Europe/Berlin" in answer.text
    await by_post(club)
    assert not club.notifications() and club.second.dm.silent
    await club.env.advance_time(6.9 * HOUR)
    assert not reminders(club.second)
    await club.env.advance_time(0.4 * HOUR)
    assert club.notifications() == [club.second.id] and not reminders(club.second)
    await club.env.advance_time(1.1 * HOUR)
    assert len(reminders(club.second)) == 1


@pytest.mark.parametrize("text", ["22", "25-3", "8-8", "22:30-8", "night"])
def test_bad_quiet_hours_are_refused(text):
    with pytest.raises(RefusedError, match="22-8"):
        preferences.read_quiet(text)


async def test_a_deadline_warns_and_then_the_bot_moves(club):
    await by_post(club, hours=4)
    await club.env.advance_time(3.5 * HOUR)
    assert "will answer for Pact" in club.second.dm.text and not club.second.dm.silent
    assert (await club.match()).waiting() == ("pact",)
    await club.env.advance_time(0.8 * HOUR)
    assert "out of time" in club.said and (await club.match()).waiting() == ("nato",)


async def test_clocks_survive_a_restart_and_downtime_is_charged_to_nobody(club):
    await by_post(club, hours=4)
    await club.env.advance_time(2 * HOUR)
    await club.restart(downtime=100 * HOUR)
    await club.env.advance_time(1.5 * HOUR)
    assert (await club.match()).waiting() == ("pact",)
    await club.env.advance_time(HOUR)
    assert (await club.match()).waiting() == ("nato",)


async def test_a_pause_stops_the_clock(club):
    await by_post(club, hours=2)
    await club.env.advance_time(HOUR)
    await club.moderator.slash("mod pause")
    await club.env.advance_time(5 * HOUR)
    await club.moderator.slash("mod resume")
    await club.env.advance_time(0.5 * HOUR)
    assert (await club.match()).waiting() == ("pact",)
    await club.env.advance_time(HOUR)
    assert (await club.match()).waiting() == ("nato",)


async def test_away_stops_the_clock_and_coming_back_gives_what_was_missed(club):
    await by_post(club, hours=2)
    await club.first.slash("away", days=2)
    assert "is away" in club.last.text
    await club.second.order((await club.match()).advise("pact"))
    await club.env.advance_time(10 * HOUR)
    assert (await club.match()).waiting() == ("nato",) and not reminders(club.first)
    await club.first.slash("away", days=0)
    assert "Pact plays" in club.first.dm.text and list(club.first.dm.files) == ["board.png"]
    await club.env.advance_time(2.5 * HOUR)
    assert (await club.match()).waiting() == ("pact",)


async def test_an_absence_ends_by_itself(club):
    await by_post(club)
    await club.second.slash("away", days=1)
    await club.env.advance_time(24.5 * HOUR)
    assert "Welcome back" in club.second.dm.text


async def test_a_live_game_nudges_after_ten_minutes(club):
    await club.start()
    await club.env.advance_time(0.3 * HOUR)
    assert "Reminder" in club.last.text and club.notifications() == [club.second.id] * 2
