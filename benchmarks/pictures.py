"""A picture after one order, against Pillow merely saving the same pixels."""

import time
from io import BytesIO
from statistics import median

from PIL import Image

from benchmarks.report import Row, chosen_games
from benchmarks.stock import positions

SAMPLES = 12


def measure(options, show):
    rows = []
    for game in chosen_games(options):
        show(f"pictures: {game.id}")
        drawing, saving, sizes = [], [], []
        for position in positions(game)[-SAMPLES:]:
            umpire = position.umpire.copy()
            game.picture(umpire.view(None))
            umpire.order(position.seat, position.order)
            began = time.process_time()
            png = game.picture(umpire.view(None)).png
            drawing.append(1000 * (time.process_time() - began))
            pixels = Image.open(BytesIO(png)).convert("RGB")
            began = time.process_time()
            pixels.save(BytesIO(), "PNG")
            saving.append(1000 * (time.process_time() - began))
            sizes.append(len(png) / 1000)
        rows.append(Row(f"{game.id}: a picture", median(drawing), "ms", median(saving), at_most=0.5))
        rows.append(Row(f"{game.id}: its size", max(sizes), "kB", at_most=1000))
    return rows
