"""A server's results, and Elo ratings worked out from them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from statistics import fmean

from whitecell.store.records import COMPUTER
from whitecell.store.servers import Score

START = 1000
STEP = 32


@dataclass
class Standing:
    wins: int = 0
    draws: int = 0
    losses: int = 0
    rating: float = START


def standings(scores: Iterable[Score]) -> dict[int, Standing]:
    """The best first. A rating moves only against people who scored differently or drew."""
    table: dict[int, Standing] = defaultdict(Standing)
    for _, rows in groupby(scores, lambda row: row.match_id):
        seats: dict[int, dict[str, float]] = defaultdict(dict)
        for row in rows:
            if row.user_id not in (None, COMPUTER):
                seats[row.user_id or 0][row.seat] = row.score
        # Somebody who played both sides has neither won nor lost.
        played = {user: max(held.values()) for user, held in seats.items() if len(set(held.values())) == 1}
        before = {user: table[user].rating for user in played}
        for user, score in played.items():
            standing = table[user]
            standing.wins += score == 1
            standing.losses += score == 0
            standing.draws += score == 0.5
            rivals = [
                before[other]
                for other in played
                if not seats[other].keys() & seats[user].keys() and (played[other] != score or score == 0.5)
            ]
            if rivals:
                standing.rating += STEP * (score - 1 / (1 + 10 ** ((fmean(rivals) - before[user]) / 400)))
    return dict(sorted(table.items(), key=lambda item: (-item[1].rating, -item[1].wins)))


def wins_by_seat(scores: Iterable[Score]) -> dict[str, tuple[int, Counter[str]]]:
    """For each game: how many were finished, and how many each seat won."""
    matches: dict[str, set[int]] = defaultdict(set)
    wins: dict[str, Counter[str]] = defaultdict(Counter)
    for game, match_id, seat, score in {(row.game, row.match_id, row.seat, row.score) for row in scores}:
        matches[game].add(match_id)
        wins[game][seat] += score == 1
    return {game: (len(matches[game]), wins[game]) for game in sorted(matches)}
