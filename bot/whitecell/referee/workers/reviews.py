"""The jobs that look back on a finished game, as a spectator: its report and its replay."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import msgspec

from whitecell.engine.matches import journal
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.reports.course import Moment, Stretch, gainer
from whitecell.engine.reports.luck import Battle
from whitecell.engine.reports.report import report_on
from whitecell.engine.rules.log import readable
from whitecell.engine.scenes.changes import with_changes
from whitecell.engine.scenes.scene import Scene
from whitecell.referee.errors import RefusedError
from whitecell.referee.workers.jobs import umpire_at
from whitecell.render.animation import animate
from whitecell.render.charts import chart
from whitecell.render.picture import Picture, paint
from whitecell.store import packing

REPLAY_FRAMES = 80
Rows = Sequence[tuple[bytes, bytes]]
"""The whole journal as it is stored: each entry, and the position after it."""


class Swing(NamedTuple):
    turn: str
    side: str
    gain: float
    news: list[str]
    picture: Picture


class Review(NamedTuple):
    chart: Picture
    swings: list[Swing]
    battles: list[tuple[str, Battle]]
    luck: dict[str, float]
    weighed: int
    rolled: int
    forces: float
    """What a side began with, on average, by which to judge the other numbers."""


def _history(rows: Rows) -> Iterator[Moment]:
    """Without what has been undone or rewound."""
    entries = [packing.unpack_entry(entry) for entry, _ in rows]
    kept = {entry.seq for entry in journal.standing(entries)}
    moments = zip(entries, packing.unpack_positions(position for _, position in rows), strict=True)
    return (moment for moment in moments if moment[0].seq in kept)


def review(ruleset: Ruleset, position: bytes, rows: Rows, title: str) -> Review:
    if not ruleset.game.score(umpire_at(ruleset, position).view(None)):
        raise RefusedError("This game has no report. /replay and /story tell how it went.")
    rounds = (report := report_on(ruleset, _history(rows))).rounds
    turns = [
        Swing(
            turn.name, gainer(turn), turn.gain(gainer(turn)), turn.news[:3], paint(_scene_of(ruleset, turn))
        )
        for turn in report.swings
    ]
    forces = sum(rounds[0].forces.values()) / len(rounds[0].forces)
    return Review(
        paint(chart(title, rounds)), turns, report.battles, report.luck, report.weighed, report.rolled, forces
    )


def _scene_of(ruleset: Ruleset, turn: Stretch) -> Scene:
    """Where most has changed in it."""
    before, after = (umpire_at(ruleset, each).view(None) for each in (turn.before, turn.after))
    maps = ruleset.game.maps(ruleset.data) or [None]
    scenes = [
        with_changes(ruleset.game.scene(before, each), ruleset.game.scene(after, each)) for each in maps
    ]
    scene = max(scenes, key=lambda each: len(each.ringed))
    title = scene.title and f"After {turn.name}"
    return replace(scene, title=title, focus=scene.action or scene.focus, ringed=(), caption="", key=())


def replay(ruleset: Ruleset, _: bytes, rows: Rows, most_bytes: int) -> bytes:
    """Each board is captioned with the chief news since the one before."""

    def told(moment: Moment) -> bool:
        return any(line.tone != "minor" for line in readable(moment[0].lines, None))

    def frames() -> Iterator[bytes]:
        count, news = sum(map(told, _history(rows))), []
        for number, (entry, position) in enumerate(filter(told, _history(rows)), 1):
            news += [line for line in readable(entry.lines, None) if line.tone != "minor"]
            if (count - number) % math.ceil(count / REPLAY_FRAMES) == 0:
                chief = sorted(news, key=lambda line: (line.news != "story", not line.news))
                scene, result = (
                    ruleset.game.scene((umpire := umpire_at(ruleset, position)).view(None)),
                    umpire.result,
                )
                caption = result.reason if result else " ".join(line.text for line in chief[:3])
                pieces = [msgspec.structs.replace(piece, listing=()) for piece in scene.pieces]
                yield paint(replace(scene, action=(), legend=(), pieces=pieces, caption=caption)).png
                news = []

    return animate(frames(), most_bytes)
