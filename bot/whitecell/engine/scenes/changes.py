"""Where two scenes of one map differ."""

import math
from dataclasses import replace

from whitecell.engine.scenes.scene import WIDTH, Scene


def changed(before: Scene, now: Scene, seat: str | None = None) -> list[str]:
    """The places whose pieces differ. With a seat, only those where it had or has something."""
    old, new = ({piece.place: piece for piece in scene.pieces if piece.words} for scene in (before, now))
    found = []
    for place in now.sheet.places:
        pieces = [each[place] for each in (old, new) if place in each]
        same = len(pieces) == 2 and pieces[0].words == pieces[1].words
        if pieces and not same and (not seat or any(seat in piece.seats for piece in pieces)):
            found.append(place)
    return found


def with_changes(before: Scene, now: Scene, seat: str | None = None) -> Scene:
    """The seat's places that have changed are ringed, and the close-up is where most of them are."""
    if not (places := changed(before, now, seat)):
        return now
    spots, near = [now.sheet.places[place].at for place in places], WIDTH / now.sheet.closest / 2
    crowds = [
        [place for place, other in zip(places, spots, strict=True) if math.dist(spot, other) < near]
        for spot in spots
    ]
    caption = "Ringed: where your places and units have changed."
    return replace(now, ringed=places, action=max(crowds, key=len), caption=caption)
