"""The public face of a match. See docs/library.md."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from whitecell.engine import names
from whitecell.engine.errors import FileError
from whitecell.engine.matches.record import decode_record, encode
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.orders.questions import only_asks
from whitecell.engine.packs.manual import about
from whitecell.engine.packs.rulesets import Ruleset, build_ruleset, read_pack_file
from whitecell.engine.players.levels import LEVELS, Level, choose
from whitecell.engine.registry import find_game
from whitecell.engine.rules.dice import Key
from whitecell.engine.rules.play import Result


class _Saved(msgspec.Struct):
    snapshot: bytes
    ruleset: bytes


class Match:
    """One game in progress. Make one with `new` or `loads`."""

    def __init__(self, _umpire: Umpire) -> None:
        self._umpire = _umpire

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
            return cls(Umpire(Ruleset.decode(parts.ruleset), record))
        except (msgspec.MsgspecError, UnicodeDecodeError):
            raise FileError("This is not a saved Whitecell game, or it is damaged.") from None

    def dumps(self) -> bytes:
        """The whole match, with its secrets and the data that it began with."""
        return encode(_Saved(encode(self._umpire.record), self._umpire.ruleset.encoded))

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
        if only_asks(self._umpire.game.orders, text):
            return self.ask(self._umpire.seat(seat), text)
        self._umpire.order(self._umpire.seat(seat), text)
        return None

    def ask(self, seat: str | None, text: str) -> str:
        """Answer a question from what the seat knows, and change nothing. May raise `OrderError`."""
        return self._umpire.ask(self._viewer(seat), text)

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

    def redeal(self, seat: str | None, rng: Random) -> "Match":
        """A copy in which all that the seat cannot know is drawn afresh."""
        return Match(self._umpire.redeal(self._viewer(seat), rng))

    def picture(self, seat: str | None) -> bytes:
        """The board as the seat sees it, as a PNG."""
        return self._umpire.game.picture(self._umpire.view(self._viewer(seat))).png

    def _viewer(self, seat: str | None) -> str | None:
        return None if seat is None else self._umpire.seat(seat)
