"""The bot's pools of workers. They are kept apart, so that no kind of job delays another."""

import math

from whitecell.engine.players.levels import Level
from whitecell.referee.workers.pool import Pool
from whitecell.referee.workers.worker import Caps


class Workers:
    def __init__(self, size: int = 0) -> None:
        self.rules = Pool(size, Caps(seconds=10, megabytes=512, slow_after=0.4, niceness=1, depth=8))
        """For people's orders and menus."""
        self.moves = Pool(size, Caps(seconds=30, megabytes=512, slow_after=0.8, niceness=7, depth=2))
        """Also for briefings, and for the panels that go by DM."""
        self.searches = Pool(size, Caps(seconds=30, megabytes=512, slow_after=0.8))
        self.pictures = Pool(size, Caps(seconds=20, megabytes=1024, slow_after=math.inf, niceness=16))
        """No message waits long for these, and each further worker would draw and hold the maps again."""
        self.pages = Pool(size, Caps(seconds=10, megabytes=512, slow_after=1.5, niceness=8, depth=2))
        """For the live map, which gives way to play in Discord."""
        self.packs = Pool(size, Caps(seconds=20, megabytes=512, slow_after=0.8))
        """For all that reads a game's files: lobbies, uploads, the rules' text and the odds."""
        self.records = Pool(
            size, Caps(seconds=180, megabytes=1024, slow_after=0.8, niceness=19, resident=False)
        )
        """For replays and imports."""
        self.pools: dict[str, Pool] = dict(vars(self))

    def thinking(self, level: Level) -> Pool:
        return self.searches if level == "hard" else self.moves

    async def stop(self) -> None:
        for pool in self.pools.values():
            await pool.stop()
