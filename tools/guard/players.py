"""Seeded players, who also make mistakes, undo and leave standing orders, all through the public `Match`."""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import yaml

from whitecell import Match

EXTRAS = yaml.safe_load(Path(__file__).with_name("extras.yaml").read_text("utf-8"))
PLAYERS = ("random", "computer")
MISTAKES, EXTRA_ORDERS, UNDOS = 0.25, 0.08, 0.03
"""The chance of each before an order."""
REMEMBERED_LINES = 30


class Game(NamedTuple):
    game: str
    scenario: str
    player: str
    seed: int

    def __str__(self) -> str:
        return f"{self.game} {self.scenario}, {self.player}, seed {self.seed}"

    def start(self) -> Match:
        """Odd seeds play with options."""
        rng, choices = Random(str(self)), EXTRAS.get(self.game, {}).get("options", {})
        options = {name: rng.choice(values) for name, values in choices.items()} if self.seed % 2 else None
        return Match.new(self.game, self.scenario, options, self.seed)


class Call(NamedTuple):
    method: str
    seat: str | None
    text: str = ""


def calls(game: Game, match: Match) -> Iterator[Call]:
    """The calls of a whole game. The caller makes each on the match before it asks for the next."""
    rng, extras, earlier = Random(str(game)), EXTRAS.get(game.game), []
    if extras and game.seed % 3 == 1:
        # Many prompts appear only to a player who has asked for them.
        for seat in match.seats:
            asked = (topic for topic, settings in extras["standing"].items() if "ask" in settings)
            yield from (Call("order", seat, f"standing {topic} ask") for topic in asked)
    while not match.result:
        seat = rng.choice(match.waiting())
        if earlier and rng.random() < MISTAKES:
            yield _mistake(match, seat, earlier, rng)
        elif earlier and extras and rng.random() < EXTRA_ORDERS:
            yield Call("order", rng.choice(match.seats), _extra(extras, earlier, rng))
        else:
            text = match.suggest(seat, rng) if game.player == "random" else match.advise(seat)
            if game.player == "computer":
                yield Call("advise", seat)
            yield Call("order", seat, text)
            earlier = [*earlier, *text.splitlines()][-REMEMBERED_LINES:]
            if rng.random() < UNDOS:
                yield Call("order", seat, "undo")


def _mistake(match: Match, seat: str, earlier: list[str], rng: Random) -> Call:
    """Nearly right, so that it reaches a rule's own refusal. Some turn out to be legal."""
    legal = match.suggest(seat, rng)
    words = legal.split()
    words[rng.randrange(len(words))] = _word(earlier, rng)
    return rng.choice(
        [
            Call("order", seat, " ".join(words)),
            Call("order", seat, re.sub(r"\d+", lambda number: str(int(number[0]) + rng.randrange(9)), legal)),
            Call("order", seat, f"{legal.rpartition(' ')[0]} {rng.choice(earlier).split()[-1]}"),
            Call("order", seat, rng.choice(earlier)),
            Call("order", seat, f"{legal}\n{rng.choice(earlier)}"),
            Call("order", rng.choice(match.seats), legal.rpartition(" ")[0]),
        ]
    )


def _extra(extras: dict, earlier: list[str], rng: Random) -> str:
    if rng.random() < 0.5:
        return re.sub(r"\*", lambda _: _word(earlier, rng), rng.choice(extras["orders"]))
    topic, settings = rng.choice(list(extras["standing"].items()))
    return f"standing {topic} {rng.choice(settings)}"


def _word(earlier: list[str], rng: Random) -> str:
    words = rng.choice(earlier).split()
    return rng.choice(words[1:] or words).strip(",")
