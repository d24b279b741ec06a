"""Recording games and replaying them. A recording holds each call with a checksum of all that it showed."""

import json
import traceback
import zlib
from collections.abc import Container
from importlib.metadata import entry_points
from itertools import islice
from typing import NamedTuple

from tools.guard.players import EXTRAS, PLAYERS, Call, Game, calls
from whitecell import Match, OrderError

QUESTIONS = tuple(f"{verb} " for extras in EXTRAS.values() for verb in extras.get("questions", ()))


class Size(NamedTuple):
    """How much each player plays in one scenario."""

    seeds: range
    enough_calls: int
    """No further game is begun after so many."""
    most_calls: int | None
    """A game is cut short here."""


class Recording(NamedTuple):
    game: Game
    calls: list[Call]
    checksums: list[int]


def scenarios() -> list[tuple[str, str]]:
    games = sorted(entry_points(group="whitecell.games").names)
    return [(game, scenario) for game in games for scenario in Match.scenarios(game)]


def record(game: str, scenario: str, size: Size) -> list[Recording]:
    recordings = []
    for player in PLAYERS:
        made = 0
        for seed in size.seeds:
            recordings.append(_record(Game(game, scenario, player, seed), size.most_calls))
            if (made := made + len(recordings[-1].calls)) >= size.enough_calls:
                break
    return recordings


def replay(recordings: list[Recording], skipped: Container[str]) -> list[int | None]:
    """For each, the number of the first call that shows something else."""
    return [_first_difference(recording, skipped) for recording in recordings]


def shown_at(recording: Recording, number: int) -> str:
    """In full, what one call shows."""
    match = recording.game.start()
    for call in recording.calls[:number]:
        if call.method == "order":
            _answer(match, call)
    return json.dumps(_shown(match, recording.calls[number], number), indent=1, ensure_ascii=False)


def _record(game: Game, most_calls: int | None) -> Recording:
    match, recording = game.start(), Recording(game, [], [])

    def make(call: Call) -> None:
        recording.checksums.append(_checksum(match, call, len(recording.calls)))
        recording.calls.append(call)

    for seat in (*match.seats, None):
        make(Call("view", seat))
    for call in islice(calls(game, match), most_calls):
        make(call)
    for seat in (*match.seats, None):
        make(Call("view", seat))
    make(Call("picture", match.seats[0]))
    return recording


def _first_difference(recording: Recording, skipped: Container[str]) -> int | None:
    match = recording.game.start()
    for number, (call, checksum) in enumerate(zip(recording.calls, recording.checksums, strict=True)):
        if call.method not in skipped and _checksum(match, call, number) != checksum:
            return number
    return None


def _checksum(match: Match, call: Call, number: int) -> int:
    return zlib.crc32(json.dumps(_shown(match, call, number), sort_keys=True).encode())


def _shown(match: Match, call: Call, number: int) -> dict:
    answer = _answer(match, call)
    shown = {"answer": answer, "waiting": match.waiting()}
    if match.result:
        shown["result"] = [match.result.winners, match.result.reason]
    if call.method == "order":
        # Views are most of the cost. The others take turns, two at a time, which in a game for two is all.
        others = [seat for seat in (*match.seats, None) if seat != call.seat]
        viewers = [] if answer else [others[(2 * number + turn) % len(others)] for turn in (0, 1)]
        shown |= {f"view of {seat or 'a spectator'}": _view(match, seat) for seat in (call.seat, *viewers)}
    return shown


def _view(match: Match, seat: str | None) -> dict:
    view = match.view(seat)
    view["board"].pop("answer", None)
    return view


def _ask(match: Match, call: Call) -> str:
    """On a copy: in 0.1.0 a question left its answer on the board, and its entry changed the later dice."""
    copy = Match.loads(match.dumps())
    return copy.order(call.seat, call.text) or copy.view(call.seat)["board"]["answer"]["text"]


def _answer(match: Match, call: Call) -> object:
    try:
        if call.method == "order":
            return _ask(match, call) if call.text.startswith(QUESTIONS) else match.order(call.seat, call.text)
        if call.method == "view":
            return _view(match, call.seat)
        answer = getattr(match, call.method)(call.seat)
        return zlib.crc32(answer) if call.method == "picture" else answer
    except OrderError as error:
        return {"refused": str(error), "rule": error.rule}
    except Exception as error:
        traceback.print_exc()
        return {"crashed": repr(error)}
