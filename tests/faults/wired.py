"""A real bot process on the wire stand-in, and a look into its database from outside."""

import zlib
from contextlib import asynccontextmanager

import msgspec

from tests.standins.bot_process import BotProcess
from tests.standins.server import StandIn
from whitecell import Match
from whitecell.engine.matches.record import decode_record
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.store.packing import unpack_entry
from whitecell.store.records import Table


def main():
    """The bot, with patience that suits a test, and without its pause after many restarts."""
    from whitecell import cli
    from whitecell.chat import bot, uploads
    from whitecell.chat.delivery import courier
    from whitecell.referee import uptime

    uploads.REQUEST_SECONDS, courier.STALLED_SECONDS = 2, 2
    bot.FREE_STARTS_AN_HOUR, uptime.TICK_SECONDS = 10**6, 1
    cli.main()


class Wired:
    def __init__(self, discord, bot, server):
        self.discord, self.bot, self.server = discord, bot, server
        self.channel = discord.add_channel(server)
        self.nato, self.pact = (discord.add_user(f"Player {number}", server) for number in (1, 2))
        self.moderator = discord.add_user("Moderator", server, manage_server=True)

    async def start(self, channel=None, seats=("NATO", "Pact")):
        """Returns the first board message."""
        channel, latest = channel or self.channel, self.discord.backend.snowflake()
        self.nato.slash(channel, "new")
        lobby = await self.discord.message(channel, "Opened by", after=latest)
        for seat in seats:
            await getattr(self, seat.lower()).click(lobby, f"Play {seat}").reply()
        self.nato.click(lobby, "Start")
        return await self.discord.message(channel, "The crisis begins", after=lobby.id)

    async def to_war(self, start=True):
        """Returns each player's panel for the first contest."""
        if start:
            await self.start()
        question = await self.moderator.slash(self.channel, "mod adjust", path="tension", value="100").reply()
        self.moderator.click(question, "Confirm")
        return [await self.discord.message(user.dm, "Intelligence") for user in (self.nato, self.pact)]

    def said(self, channel=None):
        return "\n".join(message.text for message in self.discord.messages(channel or self.channel))

    def query(self, sql, *values):
        return self.bot.query(sql, *values)

    def table(self):
        ((body,),) = self.query("SELECT body FROM tables WHERE channel_id = ?", self.channel)
        return msgspec.json.decode(body, type=Table)

    def match(self):
        sql = "SELECT body, snapshot FROM matches JOIN rulesets ON digest = ruleset WHERE id = ?"
        ruleset, snapshot = map(zlib.decompress, self.query(sql, self.table().match_id)[0])
        return Match(Umpire(Ruleset.decode(ruleset), decode_record(snapshot)))

    def journal(self):
        rows = self.query(
            "SELECT entry, user_id FROM journal WHERE match_id = ? ORDER BY seq", self.table().match_id
        )
        return [(unpack_entry(entry), user_id) for entry, user_id in rows]

    async def all_delivered(self):
        await self.discord.wait_for(lambda: not self.query("SELECT 1 FROM outbox"))


@asynccontextmanager
async def wired(**settings):
    async with StandIn() as discord:
        server = discord.add_server()
        limits = {"WHITECELL_ACTIONS_PER_MINUTE": "1000000"} | settings
        async with BotProcess(discord, "tests.faults.wired:main", env=limits) as bot:
            yield Wired(discord, bot, server)
            assert "Bug " not in bot.output and "Traceback" not in bot.output, bot.output
