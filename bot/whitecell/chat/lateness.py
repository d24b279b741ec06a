"""How long an interaction took to arrive. After a reconnect, Discord replays even those that have failed."""

import math

LATE_SECONDS = 2


class Lateness:
    """Measured against the quickest interaction so far, as the host's clock may be wrong."""

    def __init__(self) -> None:
        self._skew = math.inf

    def of(self, age: float) -> float:
        self._skew = min(self._skew, age)
        return age - self._skew

    def was_in_time(self, age: float) -> None:
        """Discord has taken an answer to one that seemed late, so the clock has moved."""
        self._skew = max(self._skew, age - LATE_SECONDS / 2)
