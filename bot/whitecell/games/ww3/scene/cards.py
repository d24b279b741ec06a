"""Card faces: a band with the number and the uses, a silhouette, the name and the effect."""

from functools import lru_cache
from typing import NamedTuple

from whitecell.engine.names import listing
from whitecell.engine.scenes.shapes import Drawing, Figure
from whitecell.games.ww3.data import SIDES, Data, ThreatCard, WarCard
from whitecell.games.ww3.hands import event_effect, threat_reward
from whitecell.games.ww3.scene.style import EMBLEMS, ICONS, INK, PALE, SMALL
from whitecell.render.text import text_width, wrap

CARD_WIDTH, CARD_HEIGHT, BAND = 229, 284, 72
LINE, CORNER = 31, 14
BANDS = {
    "ground": "#56652c",
    "air": "#2a6fae",
    "naval": "#17475c",
    "intelligence": "#66488f",
    "nuke": "#26262b",
    "event": "#9c5a12",
    "several": "#4a5361",
    "threat": "#7d2f2a",
}


class Face(NamedTuple):
    name: str
    number: str
    band: str
    icons: tuple[str, ...]
    art: str
    effect: str
    tag: str = ""


def war_face(data: Data, name: str, card: WarCard) -> Face:
    uses = data.uses(card)
    icons = tuple(ICONS[use] for use in uses)
    effect = event_effect(card.event) if card.event else listing(uses, "or").replace("intelligence", "intel")
    effect += "; sinks the convoy" * card.cancels_convoy
    band = BANDS[uses[0] if len(uses) == 1 else "several"]
    tag = "EVENT" if card.event else "NUKE" * (uses == ["nuke"])
    return Face(name, str(card.score or ""), band, icons, icons[0], effect.capitalize(), tag)


def threat_face(name: str, card: ThreatCard, seat: str) -> Face:
    art = ICONS[card.gain[0]] if card.gain else "cards" if card.draw or card.sabotage else "warning"
    icons = () if card.use == "both" else (EMBLEMS[card.use],)
    effect = threat_reward(card).capitalize() or "No reward"
    if card.use not in ("both", seat):
        effect = f"{SIDES[card.use]} only"
    return Face(name, f"+{card.tension}", BANDS["threat"], icons, art, effect, "tension")


@lru_cache(maxsize=128)
def draw_face(face: Face) -> Figure:
    drawing = Drawing()
    drawing.box((0, 0, CARD_WIDTH, CARD_HEIGHT), PALE, CORNER)
    drawing.icon(face.art, (CARD_WIDTH / 2, BAND + 92), 170, f"{face.band}22")
    drawing.box((0, 0, CARD_WIDTH, BAND), face.band, CORNER)
    drawing.box((0, CORNER, CARD_WIDTH, BAND), face.band)
    drawing.text((12, BAND / 2), face.number, 52, PALE, "Bold")
    tag_left = 12 + text_width(face.number, 52, "Bold") + 6 * bool(face.number)
    drawing.text(
        (tag_left, BAND / 2 + 6 * bool(face.number)),
        face.tag,
        SMALL,
        PALE,
        "Regular" if face.number else "Bold",
    )
    size = 32 if face.number and face.tag else 54 if len(face.icons) < 3 else 40
    for place, icon in enumerate(reversed(face.icons[:4])):
        drawing.icon(icon, (CARD_WIDTH - 8 - size / 2 - place * (size + 3), BAND / 2), size, PALE)
    effect = wrap(face.effect, CARD_WIDTH - 16, SMALL, most=3)
    name = wrap(face.name, CARD_WIDTH - 16, 30, "Bold", most=6 - len(effect))
    footer = CARD_HEIGHT - 12 - LINE * len(effect)
    for row, line in enumerate(name):
        y = (BAND + footer) / 2 + 33 * (row - (len(name) - 1) / 2)
        drawing.text((CARD_WIDTH / 2, y), line, 30, INK, "Bold", "mm")
    drawing.box((0, footer, CARD_WIDTH, CARD_HEIGHT), f"{face.band}30", CORNER)
    for row, line in enumerate(effect):
        drawing.text((CARD_WIDTH / 2, footer + 20 + LINE * row), line, SMALL, INK, anchor="mm")
    return drawing.figure(CARD_WIDTH, CARD_HEIGHT)
