"""The public face of a match. See docs/library.md."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any

import msgspec
import zstandard

from whitecell.engine import names
from whitecell.engine.errors import FileError
from whitecell.engine.matches import asking
from whitecell.engine.matches.last_turns import LastTurns
from whitecell.engine.matches.record import decode_record, encode
from whitecell.engine.matches.saving import scenario_text
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.matches.undo import delta, patched
from whitecell.engine.orders.locations import find_place
from whitecell.engine.packs.manual import about
from whitecell.engine.packs.rulesets import Ruleset, build_ruleset, read_pack_file
from whitecell.engine.players.levels import LEVELS, Level, choose
from whitecell.engine.registry import find_game
from whitecell.engine.rules.adjustments import Setting
from whitecell.engine.rules.dice import Key
from whitecell.engine.rules.play import Result
from whitecell.render.picture import paint


class _Saved(msgspec.Struct):
    snapshot: bytes
    ruleset: bytes
    last_turns: bytes = b""
    """Compressed against the position, which they are mostly like."""


class Match:
    """One game in progress. Make one with `new` or `loads`."""

    def __init__(self, _umpire: Umpire, _last_turns: LastTurns | None = None) -> None:
        self._umpire = _umpire
        self._last_turns = _last_turns or LastTurns.at(_umpire)

    @classmethod
    def new(
        cls,
        game: str,
        scenario: str | PathLike[str] | None = None,
        options: Mapping[str, object] | None = None,
        seed: int | None = None,
    ) -> "Match":
        """`scenario` is a name or the path of a YAML file. A bad argument raises `ValueError`."""
        if isinstance(scenario, PathLike):
            ruleset = build_ruleset(find_game(game), None, options, read_pack_file(Path(scenario)))
        else:
            ruleset = build_ruleset(find_game(game), scenario, options)
        return cls(Umpire.start(ruleset, Key.new(0, seed))[0])

    @staticmethod
    def scenarios(game: str) -> tuple[str, ...]:
        """The built-in scenarios' names, the shortest first."""
        return tuple(about(find_game(game)).scenarios)

    @classmethod
    def loads(cls, saved: bytes) -> "Match":
        """Raises `ValueError` if the bytes are damaged, or come from a newer Whitecell."""
        try:
            parts = msgspec.msgpack.decode(saved, type=_Saved)
            record = decode_record(parts.snapshot)
            umpire = Umpire(Ruleset.decode(parts.ruleset), record)
            if not parts.last_turns:
                return cls(umpire)
            return cls(
                umpire, msgspec.msgpack.decode(patched(parts.last_turns, record.position), type=LastTurns)
            )
        except (msgspec.MsgspecError, UnicodeDecodeError, zstandard.ZstdError):
            raise FileError("This is not a saved Whitecell game, or it is damaged.") from None

    def dumps(self) -> bytes:
        """The whole match, with its secrets and the data that it began with."""
        record, last_turns = self._umpire.record, encode(self._last_turns)
        return encode(
            _Saved(encode(record), self._umpire.ruleset.encoded, delta(last_turns, record.position))
        )

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(self._umpire.ruleset.seats)

    @property
    def result(self) -> Result | None:
        """None while the match runs; then it has `winners` and `reason`."""
        return self._umpire.result

    def waiting(self) -> tuple[str, ...]:
        """The seats that must act. Empty only when the match is over."""
        return self._umpire.waiting()

    def view(self, seat: str | None) -> dict[str, Any]:
        """All that a seat may know, ready for JSON. None is a spectator."""
        umpire, seat = self._umpire, self._viewer(seat)
        view = {
            "board": umpire.game.board(umpire.view(seat)),
            "prompt": umpire.prompt(seat),
            "log": [{"text": line.text, "rule": line.rule} for line in umpire.log(seat)],
        }
        return msgspec.json.decode(msgspec.json.encode(view), type=dict[str, Any])

    def order(self, seat: str, text: str) -> str | None:
        """Give one order, or several on lines of their own. A refusal raises `OrderError`.

        A text that has only questions changes nothing, and its answer is returned.
        """
        if asking.kind_of(self._umpire.game.orders, text):
            return self.ask(self._umpire.seat(seat), text)
        entry = self._umpire.order(self._umpire.seat(seat), text)
        self._last_turns.note(entry, self._umpire.record.position)
        return None

    def ask(self, seat: str | None, text: str) -> str:
        """Answer a question from what the seat knows, and change nothing. May raise `OrderError`."""
        seat = self._viewer(seat)
        since = self._last_turns.since(seat, self._umpire.in_turn(seat)) if seat else None
        return asking.ask(self._umpire, seat, text, since)

    def suggest(self, seat: str, rng: Random) -> str:
        """A random legal order for a seat that is waited for."""
        return self._umpire.suggest(self._umpire.seat(seat), rng)

    def advise(self, seat: str, level: Level = "normal") -> str:
        """The computer player's order for a seat that is waited for: `easy`, `normal` or `hard`."""
        if level not in LEVELS:
            raise ValueError(names.unknown("level", str(level), LEVELS))
        return choose(self._umpire, self._umpire.seat(seat), level).order

    def adjust(self, path: str, value: object) -> None:
        """Set a value as a referee would, or with text such as `+5` add to it. May raise `OrderError`."""
        self._umpire.adjust(path, value)

    def adjust_all(self, changes: Mapping[str, object]) -> None:
        """Make several adjustments as one, whatever their order. If any is refused, none is made."""
        lines = enumerate(changes.items(), 1)
        self._umpire.adjust_all([Setting(str(path), value, line) for line, (path, value) in lines])

    def scenario(self, name: str = "Saved position") -> str:
        """The present position as a scenario's YAML, with no secret in it. May raise `OrderError`."""
        return scenario_text(self._umpire, name)

    def redeal(self, seat: str | None, rng: Random) -> "Match":
        """A copy in which all that the seat cannot know is drawn afresh."""
        umpire = self._umpire.redeal(seat := self._viewer(seat), rng)
        return Match(umpire, self._last_turns.redealt(umpire, seat, rng))

    def picture(self, seat: str | None, place: str | None = None) -> bytes:
        """The board as the seat sees it, as a PNG: all of it, or a region, a place or a unit."""
        game, view = self._umpire.game, self._umpire.view(self._viewer(seat))
        return paint(game.scene(view, find_place(game.places(view), place) if place else None)).png

    def _viewer(self, seat: str | None) -> str | None:
        return None if seat is None else self._umpire.seat(seat)
