"""Dice that can be checked once the match's secret is known."""

import hashlib
import hmac
import itertools
import secrets
from collections.abc import Callable

import msgspec

_SPAN = 2**64


class Key(msgspec.Struct, frozen=True):
    """The secret behind every roll from journal entry `first` on, and its published hash."""

    first: int
    secret: str
    commitment: str

    @classmethod
    def new(cls, first: int, seed: int | None = None) -> "Key":
        secret = secrets.token_hex(32) if seed is None else commit(f"seed {seed}")
        return cls(first, secret, commit(secret))

    @property
    def pledge(self) -> str:
        return f"The dice secret has the SHA-256 hash {self.commitment}"


class Roll(msgspec.Struct, frozen=True, omit_defaults=True):
    """One die or one draw. A draw names what was drawn, and is secret while the match runs."""

    sides: int
    value: int
    seat: str | None
    purpose: str
    drawn: str | None = None


def commit(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def derive(secret: str, seq: int, cause: str, index: int, sides: int) -> int:
    """Roll number `index` of journal entry `seq`, from 1 to `sides`."""
    fair = _SPAN - _SPAN % sides
    for attempt in itertools.count():
        digest = hmac.digest(secret.encode(), f"{seq}:{cause}:{index}:{attempt}".encode(), "sha256")
        number = int.from_bytes(digest[:8])
        # Numbers past the last whole multiple would favour the low faces.
        if number < fair:
            break
    return number % sides + 1


class Dice:
    """The rolls of one journal entry. `cause` is the id of the interaction that led to it."""

    def __init__(self, secret: str, seq: int, cause: str) -> None:
        self._origin = (secret, seq, cause)
        self.rolls: list[Roll] = []
        self.before_chance: Callable[[], object] = lambda: None
        """Called before each roll, draw and reveal."""

    def roll(self, seat: str | None, purpose: str, sides: int = 6) -> int:
        self.before_chance()
        value = derive(*self._origin, len(self.rolls), sides)
        self.rolls.append(Roll(sides, value, seat, purpose))
        return value

    def draw(self, pile: list[str], seat: str | None, purpose: str) -> str:
        """Take one item out of the pile at random."""
        self.before_chance()
        value = derive(*self._origin, len(self.rolls), len(pile))
        self.rolls.append(Roll(len(pile), value, seat, purpose, pile[value - 1]))
        return pile.pop(value - 1)
