"""Saves a match at every kind of prompt with a release's own code, for later releases to open and play on.

python -m tools.prompt_saves CHECKOUT tests/formats/prompts/VERSION.xz
"""

import json
import lzma
import sys
from collections.abc import Iterator
from importlib.metadata import entry_points
from itertools import chain, islice, pairwise, product
from pathlib import Path

import msgspec
import yaml

from tools.guard.checkouts import run
from tools.guard.players import PLAYERS, Game, calls
from whitecell import Match, OrderError

SEEDS = range(1, 60, 3)
"""With these the players ask to be asked everything."""
MOST_CALLS = 1000
STAGED = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
NEVER_PUSHED = {"deluxe": {"Withdrawal"}}
"""Listed with the area kit's other steps. Deluxe has escapes in its place."""
STAGED_SEEDS, MOST_STAGED_ORDERS = 2, 60


class Save(msgspec.Struct):
    game: str
    steps: list[str]
    """The tags of the steps that wait."""
    kind: str
    """Of the prompt."""
    match: bytes
    views: bytes
    """As JSON, by the seats that are waited for."""


def read(file: Path) -> list[Save]:
    return msgspec.msgpack.decode(lzma.decompress(file.read_bytes()), type=list[Save])


def waiting_steps(game: str) -> set[str]:
    steps = entry_points(group="whitecell.games")[game].load().steps
    return {step.__struct_config__.tag for step in steps if step.waiting.__qualname__ != "Step.waiting"}


def asking_steps(saved: bytes) -> list[str]:
    decode = msgspec.msgpack.decode
    tags = [step["step"] for step in decode(decode(decode(saved)["snapshot"])["position"])["stack"]]
    # Deluxe's `Together` asks for the last step of each turn that lies beneath it.
    inner = {tag for tag, above in pairwise(tags) if above in ("OwnTurn", "Together")}
    return sorted({tags[-1], *inner})


def saves_of(game: str) -> list[Save]:
    saves, seen, waiting = [], set(), waiting_steps(game) - NEVER_PUSHED.get(game, set())
    staged = (_staged(game, seed, **way) for way in STAGED.get(game, ()) for seed in range(STAGED_SEEDS))
    played = (
        _played(Game(game, scenario, player, seed))
        for seed, scenario, player in product(SEEDS, Match.scenarios(game), PLAYERS)
    )
    for positions in chain(staged, played):
        for match in positions:
            saved = match.dumps()
            steps = [tag for tag in asking_steps(saved) if tag in waiting]
            kind = match.view(match.waiting()[0])["prompt"]["kind"]
            if not seen.issuperset(prompts := {(tag, kind) for tag in steps}):
                views = json.dumps({seat: match.view(seat) for seat in match.waiting()}).encode()
                saves.append(Save(game, steps, kind, saved, views))
                seen |= prompts
        missing = waiting - {tag for tag, _ in seen}
        print(f"{game} lacks: {', '.join(sorted(missing)) or 'nothing'}", file=sys.stderr)
        if not missing:
            return saves
    raise LookupError(f"Add a way to these steps to {Path(__file__).stem}.yaml")


def _played(game: Game) -> Iterator[Match]:
    match = game.start()
    for call in islice(calls(game, match), MOST_CALLS):
        if call.method == "order" and _accepted(match, call.seat, call.text) and not match.result:
            yield match


def _staged(game: str, seed: int, scenario: str, options=None, adjust=None, orders=()) -> Iterator[Match]:
    match, left = Match.new(game, scenario, options, seed), list(orders)
    for path, value in (adjust or {}).items():
        match.adjust(path, value)
    for _ in range(MOST_STAGED_ORDERS):
        seat = match.waiting()[0]
        if left and _accepted(match, *left[0]):
            del left[0]
        elif not _accepted(match, seat, "done"):
            match.order(seat, match.advise(seat))
        if match.result:
            return
        yield match


def _accepted(match: Match, seat: str, text: str) -> bool:
    try:
        match.order(seat, text)
    except OrderError:
        return False
    return True


def every_save() -> list[Save]:
    return [save for game in sorted(entry_points(group="whitecell.games").names) for save in saves_of(game)]


def main(checkout: Path, file: Path) -> None:
    # By its module's name, since the other process has a `__main__` of its own.
    from tools.prompt_saves import every_save

    packed = msgspec.msgpack.encode(run(checkout.resolve(), every_save))
    file.write_bytes(lzma.compress(packed, preset=9 | lzma.PRESET_EXTREME))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
