"""Reminders, quiet hours and being away."""

import asyncio
from collections.abc import Iterable

from discord import app_commands

from whitecell.chat import markup
from whitecell.chat.call import Call, Commands, completer, guarded
from whitecell.chat.locating import Short, matching
from whitecell.chat.screen import Screen
from whitecell.engine.names import counted
from whitecell.referee import absence


@completer
async def _zones(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    return matching(typed, [(zone, zone) for zone in await asyncio.to_thread(absence.zones)])


@app_commands.command(description="How often you are reminded of your move, and your quiet hours")
@app_commands.describe(
    hours="Hours between reminders; 0 for none",
    quiet="No pings from games by post between these hours, such as 22-8; or off",
    zone="Your time zone, such as Europe/Berlin",
)
@app_commands.autocomplete(zone=_zones)
@guarded
async def reminders(
    call: Call,
    hours: app_commands.Range[int, 0, 168] | None = None,
    quiet: Short | None = None,
    zone: Short | None = None,
) -> None:
    chosen = await absence.set_reminders(call.desk, call.caller, hours, quiet, zone)
    often = f"every {counted(chosen.remind_hours, 'hour')}" if chosen.remind_hours else "never"
    hush = "from {}:00 to {}:00".format(*chosen.quiet) if chosen.quiet else "none"
    await call.say(f"Reminders: {often}. Quiet hours: {hush}. Time zone: {chosen.zone}.")


@app_commands.command(description="Stop your reminders and deadlines for some days, in all your games")
@app_commands.describe(days="How many days; 0 when you are back")
@guarded
async def away(call: Call, days: app_commands.Range[int, 0, absence.MOST_DAYS_AWAY]) -> None:
    if until := await absence.set_away(call.desk, call.caller, days):
        await call.show(
            Screen(f"You are expected back {markup.moment(until)}. `/away days: 0` ends it sooner.")
        )
    else:
        await call.say("Welcome back. Each of your games sends you what you missed.")


COMMANDS: Commands = (reminders, away)
