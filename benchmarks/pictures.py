"""The pictures of a game in play, against Pillow merely saving the same pixels. Nothing is painted ahead."""

import time
from functools import partial
from io import BytesIO
from statistics import mean, median

from PIL import Image

from benchmarks.first_turns import TURNS
from benchmarks.report import Row, chosen_games
from whitecell import Match
from whitecell.engine.orders.forms import filled_in
from whitecell.engine.orders.parser import resolve, split_lines
from whitecell.render.picture import paint

TEXTS = 40
SCENARIOS = {game: turn.scenario for game, turn in TURNS.items()}


def measure(options, show):
    for game in chosen_games(options):
        show(f"pictures: {game.id}")
        first, later = (_timed(Match.new(game.id, SCENARIOS.get(game.id), seed=seed)) for seed in (5, 6))
        for name, (drawing, saving, _), most in (
            ("a bot's first game", first, None),
            ("its next", later, 0.5),
        ):
            yield Row(f"{game.id}, {name}: median", median(drawing), "ms", median(saving), at_most=most)
            yield Row(f"{game.id}, {name}: mean", mean(drawing), "ms", mean(saving))
        yield Row(f"{game.id}: the largest", max(first[2] + later[2]), "kB", at_most=400)


def _timed(match):
    drawing, saving, sizes = [], [], []
    for scene_of in _met_in_play(match):
        began = time.process_time()
        png = paint(scene_of()).png
        drawing.append(1000 * (time.process_time() - began))
        pixels = Image.open(BytesIO(png)).convert("RGB")
        began = time.process_time()
        pixels.save(BytesIO(), "PNG")
        saving.append(1000 * (time.process_time() - began))
        sizes.append(len(png) / 1000)
    return drawing, saving, sizes


def _met_in_play(match):
    """At each of the computer's texts: the channel's board, and the panel with its first order built."""
    umpire = match._umpire
    for _ in range(TEXTS):
        if match.result:
            return
        text = match.advise(seat := match.waiting()[0])
        yield partial(umpire.game.scene, umpire.view(None))
        order, args, _ = resolve(umpire.game.orders, view := umpire.view(seat), split_lines(text)[0][1])
        yield partial(umpire.game.panel_scene, view, filled_in(order, view, args))
        match.order(seat, text)
