"""How much one server or one person may use."""

from dataclasses import dataclass

BURST_SECONDS = 15
MOST_TRACKED = 10_000


@dataclass(frozen=True)
class Limits:
    tables_per_server: int = 50
    tables_per_user: int = 25
    actions_per_minute: int = 120
    retention_days: int = 0
    """For which a finished game is kept. 0 keeps it for good."""


class Throttle:
    """A token bucket for each person. It holds a quarter of a minute's allowance."""

    def __init__(self, per_minute: int) -> None:
        self._interval = 60 / per_minute
        self._full_at: dict[int, float] = {}

    def wait(self, user_id: int, now: float, cost: int = 1) -> float:
        """Spend from the person's allowance and return 0, or return the seconds until they may."""
        full_at = max(now, self._full_at.get(user_id, now))
        if (wait := full_at - now - max(0, BURST_SECONDS - self._interval)) > 0:
            return wait
        if len(self._full_at) > MOST_TRACKED:
            self._full_at = {user: at for user, at in self._full_at.items() if at > now}
        self._full_at[user_id] = full_at + cost * self._interval
        return 0
