"""A server's results, and Elo ratings worked out from them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from statistics import fmean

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
    """The best first. Those who have been forgotten still weigh on the others, and are not listed."""
    table: dict[int, Standing] = defaultdict(Standing)
    for _, rows in groupby(scores, lambda row: row.match_id):
        players = _players(rows)
        before = {user: table[user].rating if user in table else START for user in players}
        for user, own in players.items():
            if not own.credited:
                continue
            standing = table[user]
            standing.wins += own.score == 1
            standing.losses += own.score == 0
            standing.draws += own.score == 0.5
            rivals = [
                before[other]
                for other, theirs in players.items()
                if theirs.began
                and theirs.side != own.side
                and (theirs.score != own.score or own.score == 0.5)
            ]
            if rivals:
                standing.rating += STEP * (own.score - 1 / (1 + 10 ** ((fmean(rivals) - before[user]) / 400)))
    ranked = sorted(table.items(), key=lambda item: (-item[1].rating, -item[1].wins))
    return {user: standing for user, standing in ranked if user > 0}


def _players(rows: Iterable[Score]) -> dict[int, Score]:
    """Each person's best seat. Somebody who won on one side and lost on another has done neither."""
    held: dict[int, list[Score]] = defaultdict(list)
    for row in rows:
        if row.user_id and (row.credited or row.began):
            held[row.user_id].append(row)
    return {
        user: max(own, key=lambda row: (row.credited, row.score))
        for user, own in held.items()
        if len({row.side for row in own}) == 1 or len({row.score for row in own}) == 1
    }


def wins_by_seat(scores: Iterable[Score]) -> dict[str, tuple[int, Counter[str]]]:
    """For each game: how many were finished, and how many each seat won."""
    matches: dict[str, set[int]] = defaultdict(set)
    wins: dict[str, Counter[str]] = defaultdict(Counter)
    for game, match_id, seat, score in {(row.game, row.match_id, row.seat, row.score) for row in scores}:
        matches[game].add(match_id)
        wins[game][seat] += score == 1
    return {game: (len(matches[game]), wins[game]) for game in sorted(matches)}
