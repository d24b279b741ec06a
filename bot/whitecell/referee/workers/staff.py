"""The bot's pools of workers. They are kept apart, so that no kind of job delays another."""

from whitecell.engine.opponents import Level
from whitecell.referee.workers.pool import Pool

JOB_SECONDS = 30
"""Far more than any job needs, even on a busy host: only a hung worker meets it."""
REPLAY_SECONDS = 90
PICTURES_WAITING = 16


class Workers:
    def __init__(self, size: int = 0) -> None:
        self.rules = Pool(size, JOB_SECONDS, niceness=5)
        """For people's orders and menus."""
        self.moves = Pool(size, JOB_SECONDS)
        self.searches = Pool(size, REPLAY_SECONDS)
        """Also for replays, the only other job that is slow."""
        self.pictures = Pool(size, JOB_SECONDS, PICTURES_WAITING)
        self.pools = {
            "rules": self.rules,
            "moves": self.moves,
            "searches": self.searches,
            "pictures": self.pictures,
        }

    def thinking(self, level: Level) -> Pool:
        return self.searches if level == "hard" else self.moves

    async def stop(self) -> None:
        for pool in self.pools.values():
            await pool.stop()
