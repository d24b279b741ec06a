"""What a journal entry does to a table's turn and its waits."""

from collections.abc import Sequence

from whitecell.engine.matches.record import JournalEntry
from whitecell.engine.rules.log import Line
from whitecell.referee import pace
from whitecell.store.letters import Span
from whitecell.store.records import Table, Turn, Wait


def span(table: Table, turn: Turn, last: int, kept: int | None = None) -> Span:
    name = f"{turn.opened_as} to {turn.name}" if turn.opened_as else turn.name
    return Span(table.match_id or 0, name, turn.first, turn.skipped, last, kept)


def advance(
    table: Table, outcome: JournalEntry, public: Sequence[Line], name: str, waiting: Sequence[str], now: float
) -> Span | None:
    """Returns the turn that has ended, if one has. `name` is empty once the game is over."""
    old, before, ended = table.waits, table.turn, None
    same = bool(name) and name == before.name
    asked_anew = [seat for seat in outcome.prompted if table.per_question]
    going_on = {seat: old[seat] for seat in waiting if same and seat in old and seat not in asked_anew}
    for seat, wait in old.items():
        if seat not in going_on:
            pace.charge(table, seat, wait, now)
    for seat in asked_anew:
        before.extra.pop(seat, None)
    if not same and name and before.name and outcome.kind == "order" and set(waiting) == set(old):
        # The same seats play on, so the message goes on too, under a fresh deadline.
        table.turn = Turn(name, before.first, before.skipped, before.opened_as or before.name)
        table.last_turn = before
    elif not same:
        going_back = outcome.kind in ("undo", "rewind") or not before.name
        opening = 0 if going_back else _opening(public)
        ended = span(table, before, outcome.seq, opening) if before.name else None
        resumed = table.last_turn if outcome.kind == "undo" else None
        table.turn = resumed if resumed and resumed.name == name else Turn(name)
        table.turn.first, table.turn.skipped, table.last_turn = outcome.seq, opening, before
    table.waits = {seat: going_on.get(seat) or _new_wait(table, seat, old, same, now) for seat in waiting}
    return ended


def _new_wait(table: Table, seat: str, old: dict[str, Wait], same_turn: bool, now: float) -> Wait:
    goes_on = same_turn and seat in old and old[seat].stand_in
    return Wait(now, stand_in=goes_on or seat in table.turn.late)


def _opening(public: Sequence[Line]) -> int:
    """A turn, and a game's result, begin with the entry's last headings that are not news."""
    opens = [line.tone == "heading" and not line.news for line in public]
    index = max((index for index, does in enumerate(opens) if does), default=len(public))
    while 0 < index < len(public) and opens[index - 1]:
        index -= 1
    return index
