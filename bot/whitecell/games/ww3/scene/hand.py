"""A seat's hand, with the cards that it can play now lit and first."""

import math
from functools import cache
from typing import NamedTuple

from whitecell.engine.orders.forms import Form
from whitecell.engine.scenes.scene import Scene, Sheet
from whitecell.engine.scenes.shapes import Drawing
from whitecell.games.ww3.contests import Contest
from whitecell.games.ww3.data import ENEMY
from whitecell.games.ww3.events import ConvoyAnswer, EventTurn, raiders
from whitecell.games.ww3.hands import free_cards, usable
from whitecell.games.ww3.nuclear import NuclearTurn
from whitecell.games.ww3.scene.cards import CARD_HEIGHT, CARD_WIDTH, Face, draw_face, threat_face, war_face
from whitecell.games.ww3.scene.style import (
    AMBER,
    ICONS,
    MARGIN,
    MUTED,
    NIGHT,
    PALE,
    SIDE_COLOURS,
    SMALL,
    WIDTH,
)
from whitecell.games.ww3.state import CONTESTS, SeatView, own

COLUMNS, GAP, TOP = 4, 12, 112
MOST_CARDS = 32


class Shown(NamedTuple):
    face: Face
    lit: bool
    chosen: bool


def hand_scene(view: SeatView, form: Form | None) -> Scene | None:
    if not view.seat:
        return None
    held = _cards(view, form)
    rows = math.ceil(min(len(held), MOST_CARDS) / COLUMNS)
    drawing = Drawing()
    _standing_of_forces(drawing, view)
    if not held:
        drawing.text((WIDTH / 2, TOP + 24), "Your hand is empty.", 32, MUTED, "Italic", "mm")
    for index, (face, lit, chosen) in enumerate(held[:MOST_CARDS]):
        x, y = MARGIN + index % COLUMNS * (CARD_WIDTH + GAP), TOP + index // COLUMNS * (CARD_HEIGHT + GAP)
        drawing.put(draw_face(face), (x, y))
        if chosen:
            drawing.box((x - 5, y - 5, x + CARD_WIDTH + 5, y + CARD_HEIGHT + 5), AMBER, 18, outline=9)
        elif not lit:
            drawing.box((x, y, x + CARD_WIDTH, y + CARD_HEIGHT), f"{NIGHT}55", 14)
    described = [
        " ".join(filter(None, (face.name, f"({face.effect}", f"{face.number})"))) for face, _, _ in held
    ]
    return Scene(_table(rows), f"Your hand: {', '.join(described) or 'no cards'}.", markers=drawing)


@cache
def _table(rows: int) -> Sheet:
    return Sheet((WIDTH, TOP + max(60, rows * (CARD_HEIGHT + GAP)) + MARGIN - GAP), NIGHT)


def _cards(view: SeatView, form: Form | None) -> list[Shown]:
    side, data = own(view), view.data
    chosen = {*(side.committed or ()), *((form.args.get("cards") or form.answers.taken) if form else ())}
    playable = {option.value for option in form.picker.options} if form and form.picker else set()
    playable = playable & set(side.hand) or set(_playable(view))
    threats = [
        Shown(threat_face(name, card, view.seat), usable(card, view.seat), name in chosen)
        for name in side.threat_hand
        for card in [data.threat_cards[name]]
    ]
    deck = data.deck(view.seat)
    by_use = sorted(side.hand, key=lambda name: (data.uses(deck[name]), -deck[name].score))
    war = [Shown(war_face(data, name, deck[name]), name in playable, name in chosen) for name in by_use]
    return sorted(threats + war, key=lambda shown: not (shown.lit or shown.chosen))


def _playable(view: SeatView) -> list[str]:
    step = view.step if view.seat in view.waiting else None
    if isinstance(step, Contest):
        return free_cards(view, CONTESTS[view.state.phase])
    if isinstance(step, NuclearTurn | EventTurn):
        return free_cards(view, "nuke" if isinstance(step, NuclearTurn) else "event")
    if isinstance(step, ConvoyAnswer):
        return raiders(view)
    return own(view).hand if view.state.day else []


def _standing_of_forces(drawing: Drawing, view: SeatView) -> None:
    """Both sides' tokens in one strip, so that a player need not leave the DM to look."""
    kinds = ("europe", "ground", "air", "naval", "superpower", "nuke")
    for row, (side, label) in enumerate(((view.seat, "You"), (ENEMY[view.seat], "Enemy"))):
        y = 36 + 42 * row
        drawing.text((MARGIN, y), label, SMALL + 2, SIDE_COLOURS[side], "Bold")
        for column, kind in enumerate(kinds):
            count = str(view.state.sides[side].tokens[kind])
            drawing.text((232 + 143 * column, y), count, 36, SIDE_COLOURS[side], "Bold", "mm")
    for column, kind in enumerate(kinds):
        drawing.icon(ICONS[kind], (178 + 143 * column, 57), 54, PALE)
