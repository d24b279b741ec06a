"""Reminders, quiet hours and being away."""

import asyncio
from collections.abc import Iterable
from typing import Literal

import discord
from discord import app_commands

from whitecell.chat import markup
from whitecell.chat.call import Call, Commands, completer, guarded
from whitecell.chat.locating import Short, matching
from whitecell.chat.screen import Screen
from whitecell.chat.screens.common import where
from whitecell.engine.names import counted
from whitecell.referee import attendance, pace, preferences
from whitecell.referee.errors import RefusedError
from whitecell.store.records import COMPUTER


@completer
async def _zones(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    return matching(typed, [(zone, zone) for zone in await asyncio.to_thread(preferences.zones)])


@app_commands.command(
    description="How you are told of your move, how often you are reminded, and your quiet hours"
)
@app_commands.describe(
    hours="Hours between reminders; 0 for none",
    quiet="No pings from games by post between these hours, such as 22-8; or off",
    zone="Your time zone, such as Europe/Berlin",
    notify="By a ping in the channel or by DM; auto pings in live games and sends a DM by post",
)
@app_commands.autocomplete(zone=_zones)
@guarded
async def reminders(
    call: Call,
    hours: app_commands.Range[int, 0, 168] | None = None,
    quiet: Short | None = None,
    zone: Short | None = None,
    notify: Literal["auto", "ping", "dm"] | None = None,
) -> None:
    chosen = await preferences.set_reminders(call.desk, call.caller, hours, quiet, zone, notify)
    often = f"every {counted(chosen.remind_hours, 'hour')}" if chosen.remind_hours else "never"
    hush = "from {}:00 to {}:00".format(*chosen.quiet) if chosen.quiet else "none"
    way = {"ping": "a ping", "dm": "a DM", None: "a ping in live games, and a DM by post"}[chosen.notify]
    await call.say(f"Your move: {way}. Reminders: {often}. Quiet hours: {hush}. Time zone: {chosen.zone}.")


@app_commands.command(description="Be away from all your games for some days, and say who plays for you")
@app_commands.describe(
    days="How many days; 0 when you are back",
    person="Who plays for you, once they accept",
    computer="Let the computer play for you",
)
@guarded
async def away(
    call: Call,
    days: app_commands.Range[int, 0, attendance.MOST_DAYS_AWAY],
    person: discord.User | None = None,
    computer: bool = False,
) -> None:
    if not days:
        await attendance.come_back(call.desk, call.caller)
        return await call.say("Welcome back. Each of your games sends you what you missed.")
    if person and (computer or person.bot):
        raise RefusedError("Name a person or the computer, and not both or a bot.")
    deputy = person.id if person else COMPUTER if computer else None
    notes = await attendance.go_away(call.desk, call.caller, days, deputy)
    back = markup.moment(call.desk.uptime.wall() + days * pace.DAY)
    rows = [f"{where(table)}: {markup.render(note)}" for table, note in notes]
    await call.show(
        Screen(f"You are expected back {back}. `/away days: 0` ends it sooner.").text("\n".join(rows))
    )
    return None


COMMANDS: Commands = (reminders, away)
