"""What a finished match counts for, worked out from its roster."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from whitecell.engine.names import listing
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.rules.play import Result
from whitecell.store.records import COMPUTER, Table
from whitecell.store.roster import Roster, Tenure
from whitecell.store.servers import Score

Sides = Mapping[str, str]


def verdict(result: Result, ruleset: Ruleset) -> str:
    """The reason, and the winners too if it does not say that anybody wins."""
    if not result.winners or re.search(r"\b(wins?|victory)\b", result.reason):
        return result.reason
    winners = listing([ruleset.seats[seat] for seat in result.winners])
    return f"{result.reason} {winners} win{'s' * (len(result.winners) == 1)}."


def why_uncounted(roster: Roster, sides: Sides, winners: Sequence[str]) -> str | None:
    played: dict[int, set[str]] = defaultdict(set)
    for tenure in roster.tenures:
        if tenure.began_the_game or tenure.orders:
            played[tenure.user].add(sides[tenure.seat])
    causes = {
        "it was imported": roster.imported,
        "it was a lesson": roster.lesson,
        "it was forked from another": roster.forked,
        "it has no result": roster.set_aside,
        "one person played both sides": any(len(each) > 1 for each in played.values()),
        "it was drawn before each side had moved": (
            not winners and {sides[seat] for seat in roster.moved} != set(sides.values())
        ),
        "the winner had help against the computer": bool(set(winners) & set(roster.aided)),
    }
    return next((cause for cause, holds in causes.items() if holds), None)


def scores(table: Table, sides: Sides, winners: Sequence[str]) -> list[Score]:
    """A row for the computer too, so that every seat's result is known."""
    roster, rows = table.roster, []
    for seat, side in sides.items():
        score = float(seat in winners) if winners else 0.5
        tenures: dict[int, list[Tenure]] = defaultdict(list)
        for tenure in roster.tenures:
            if tenure.seat == seat:
                tenures[tenure.user].append(tenure)
        for user, own in (tenures or {COMPUTER: []}).items():
            began = any(tenure.began_the_game for tenure in own)
            stayed = any(tenure.until is None for tenure in own)
            gave_most = 2 * sum(tenure.orders for tenure in own) > roster.orders.get(seat, 0)
            # Leaving escapes no loss, and a seat that is handed over at the end brings no win.
            credited = (began and stayed) or gave_most if score == 1 else began
            rows.append(Score(roster.match_id, table.game, seat, user, score, side, credited, began))
    return rows
