"""What each person has chosen: how they are notified, reminders, quiet hours, and words for pictures."""

import itertools
import re
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from whitecell.engine import names
from whitecell.referee.change import Caller
from whitecell.referee.desk import Desk
from whitecell.referee.errors import RefusedError
from whitecell.store import people, tables
from whitecell.store.records import Preferences, Table, Way

WAYS: dict[str, Way | None] = {"ping": "ping", "dm": "dm", "auto": None}
QUARTER_HOUR = 900
_HOUR = r"(\d{1,2})(?:[:.]?00)?\s*(am|pm|h)?"
_QUIET = re.compile(rf"{_HOUR}\s*(?:-|–|—|to|until)\s*{_HOUR}", re.ASCII)


def way_of(chosen: Preferences, table: Table) -> Way:
    return chosen.notify or ("ping" if table.pace == "live" else "dm")


def is_quiet(chosen: Preferences, now: float) -> bool:
    if chosen.quiet is None:
        return False
    start, end = chosen.quiet
    return (datetime.fromtimestamp(now, ZoneInfo(chosen.zone)).hour - start) % 24 < (end - start) % 24


def quiet_until(chosen: Preferences, now: float) -> float:
    """Every zone's hours begin on a quarter of an hour, also when its clocks change."""
    quarters = (now - now % QUARTER_HOUR + count * QUARTER_HOUR for count in itertools.count(1))
    return next(at for at in quarters if not is_quiet(chosen, at))


@cache
def zones() -> list[str]:
    """`Etc/GMT+2` is left out: it is two hours behind, which nobody means."""
    return sorted(
        zone for zone in available_timezones() if zone == "UTC" or ("/" in zone and "Etc" not in zone)
    )


def read_zone(text: str) -> str:
    """A zone's full name, or just its city."""
    found = names.find(text, zones())
    cities = [zone for zone in zones() if names.fold(zone.rpartition("/")[2]) == names.fold(text)]
    if not found and not cities:
        raise RefusedError(names.unknown("time zone", text, zones()))
    if not found and len(cities) > 1:
        raise RefusedError(f"{names.quote(text)} could be {names.listing(cities, 'or')}. Say which.")
    return found or cities[0]


def read_quiet(text: str) -> tuple[int, int] | None:
    if text.strip().casefold() in ("off", "none", "no"):
        return None
    if found := _QUIET.fullmatch(text.strip().casefold()):
        hours = [(int(found[index]), found[index + 1]) for index in (1, 3)]
        start, end = (
            hour % 12 + 12 * (half == "pm") if half in ("am", "pm") else hour for hour, half in hours
        )
        if max(hour for hour, _ in hours) <= 24 and start % 24 != end % 24:
            return start % 24, end % 24
    raise RefusedError(
        f"Give quiet hours as two whole hours, such as 22-8, or “off”; not {names.quote(text)}."
    )


async def set_reminders(
    desk: Desk, caller: Caller, hours: int | None, quiet: str | None, zone: str | None, notify: str | None
) -> Preferences:
    chosen = await people.preferences(desk.db, caller.user_id)
    if {hours, quiet, zone, notify} == {None}:
        return chosen
    chosen.remind_hours = chosen.remind_hours if hours is None else hours
    chosen.quiet = chosen.quiet if quiet is None else read_quiet(quiet)
    chosen.zone = chosen.zone if zone is None else read_zone(zone)
    chosen.notify = chosen.notify if notify is None else WAYS[notify]
    await people.save_preferences(desk.db, caller.user_id, chosen)
    for table in await tables.played_by(desk.db, caller.user_id):
        async with desk.change(table.id) as change:
            change.wind_clocks()
    return chosen


async def set_in_words(desk: Desk, user_id: int, in_words: bool) -> None:
    chosen = await people.preferences(desk.db, user_id)
    chosen.in_words = in_words
    await people.save_preferences(desk.db, user_id, chosen)
