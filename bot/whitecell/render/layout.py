"""Gives each piece the fullest look that has room. `web/page/layout.js` does the same in a browser."""

from collections.abc import Sequence
from typing import NamedTuple

from whitecell.engine.scenes.scene import WIDTH, Look, Piece
from whitecell.engine.scenes.shapes import Box, Point
from whitecell.render.windows import Window

GAP = 2
PIN = 9
"""Pixels that stay clear around a pinned piece's spot."""


class Laid(NamedTuple):
    piece: Piece
    look: Look
    spot: Point
    centre: Point
    """Both in pixels. They differ if it was pushed."""
    scale: float

    @property
    def box(self) -> Box:
        figure = self.look.figure
        return _box(self.centre, figure.width * self.scale / 2, figure.height * self.scale / 2)


def lay_out(window: Window, pieces: Sequence[Piece], first: Sequence[str] = ()) -> list[Laid]:
    """Those that cannot be pushed lie under the rest. The places named `first` get the best spots."""
    laid, waiting, kept_clear = [], [], {}
    for piece in pieces:
        x, y = spot = window.pixel(piece.at)
        inside = min(x, y, WIDTH - x, window.height - y)
        looks = [look for look in piece.looks if look.least <= window.scale] if inside > -60 else []
        if not looks or (inside < 4 and looks[0].reach is not None):
            continue
        if looks[0].reach is None:
            laid.append(Laid(piece, looks[0], spot, spot, looks[0].size * window.scale or 1))
            continue
        waiting.append((piece, looks, spot))
        if radius := piece.beside * window.scale or PIN * (piece.pinned and window.readable):
            kept_clear[id(piece)] = _box(spot, radius, radius)
    taken = [each.box for each in laid]
    for piece, looks, spot in sorted(waiting, key=lambda each: each[0].place not in first):
        barred = taken + [box for key, box in kept_clear.items() if key != id(piece) or piece.beside]
        for look in looks:
            if centre := spot if look.reach is None else _room(spot, look, barred, window.height):
                laid.append(Laid(piece, look, spot, centre, 1))
                taken.append(laid[-1].box)
                break
    return sorted(laid, key=lambda each: each.look.reach is not None)


def _box(centre: Point, across: float, down: float) -> Box:
    return centre[0] - across, centre[1] - down, centre[0] + across, centre[1] + down


def _room(spot: Point, look: Look, barred: Sequence[Box], height: int) -> Point | None:
    """The free centre that is nearest to the spot. It is the spot, or it touches something each way."""
    (x, y), reach = spot, look.reach or 0
    across, down = look.figure.width / 2 + GAP, look.figure.height / 2 + GAP
    left, top, right, bottom = _box(spot, reach + across, reach + down)
    near = [box for box in barred if box[2] > left and box[0] < right and box[3] > top and box[1] < bottom]
    columns = _stops(x, reach, [(box[0] - across, box[2] + across) for box in near], across, WIDTH - across)
    rows = _stops(y, reach, [(box[1] - down, box[3] + down) for box in near], down, height - down)
    best, found = reach**2 + 1.0, None
    for dx, centre_x, crossed in columns:
        for dy, centre_y, also_crossed in rows:
            if dx + dy >= best:
                break
            if not crossed & also_crossed:
                best, found = dx + dy, (centre_x, centre_y)
    return found


def _stops(
    at: float, reach: int, spans: Sequence[tuple[float, float]], least: float, most: float
) -> list[tuple[float, float, int]]:
    """Along one axis, the nearest first: the distance squared, the place, and a bit for each span there."""
    stops = {min(max(at, least), most), *(end for span in spans for end in span)}
    return sorted(
        ((stop - at) ** 2, stop, sum(1 << bit for bit, (low, high) in enumerate(spans) if low < stop < high))
        for stop in stops
        if least <= stop <= most and abs(stop - at) <= reach
    )
