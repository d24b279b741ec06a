"""The situation board: the day's phases or the tension, the front, the forces and the last contest."""

from whitecell.engine.names import counted
from whitecell.engine.rules.modifiers import Modifier, total
from whitecell.engine.scenes.scene import Scene
from whitecell.engine.scenes.shapes import Drawing
from whitecell.games.ww3.data import NATO, PACT, SIDES
from whitecell.games.ww3.hands import threat_reward
from whitecell.games.ww3.scene import front
from whitecell.games.ww3.scene.style import (
    AMBER,
    EMBLEMS,
    EMPTY,
    HEIGHT,
    ICONS,
    INK,
    MAP_TOP,
    MARGIN,
    MUTED,
    NIGHT,
    PALE,
    PANEL,
    SIDE_COLOURS,
    SMALL,
    WIDTH,
)
from whitecell.games.ww3.state import PHASES, Report, SeatView
from whitecell.games.ww3.view import headline, summary
from whitecell.render.text import shorten, text_width, wrap

MIDDLE = WIDTH // 2
PHASES_TOP, TENSION_TOP, FORCES_TOP, REPORT_TOP = 84, 178, 722, 1078
ROW = 56
PIPS = 30
PHASE_CHIPS = {
    "intelligence": ("Intel", "eye"),
    "naval": ("Sea", "ship"),
    "air": ("Air", "jet"),
    "ground1": ("Ground", "tank"),
    "ground2": ("Ground", "tank"),
    "nuclear": ("Nukes", "radiation"),
    "event": ("Events", "bolt"),
    "operations": ("Discard", "cards"),
}
FORCES = {"ground": "Ground", "air": "Air", "naval": "Naval", "superpower": "Superpower", "nuke": "Nukes"}
OUTWARD = {NATO: -1, PACT: 1}
"""NATO stands on the left, as on the map."""


def board_scene(view: SeatView, place: str | None = None) -> Scene:
    drawing = Drawing()
    drawing.text((MARGIN, 44), "WW III", 54, PALE, "Bold")
    title = "GAME OVER" if view.result else headline(view).upper()
    drawing.text((WIDTH - MARGIN, 44), title, 40, AMBER, "Bold", "rm")
    if view.result:
        _result(drawing, view.result.reason)
    else:
        _phases(drawing, view)
        _tension(drawing, view)
    _europe(drawing, view)
    _forces(drawing, view)
    drawing.box((MARGIN, REPORT_TOP, WIDTH - MARGIN, HEIGHT - MARGIN), PANEL, 14)
    if view.state.last:
        _contest(drawing, view.state.last)
    else:
        _latest_threats(drawing, view)
    ending = [view.result.reason] if view.result else []
    alt = " ".join([f"WW III board. {headline(view)}.", *summary(view), *ending])
    held = [side.tokens["europe"] for side in (view.state.sides[PACT], view.state.sides[NATO])]
    return Scene(front.sheet(held[0], sum(held)), alt, markers=drawing)


def _phases(drawing: Drawing, view: SeatView) -> None:
    pitch = (WIDTH - 2 * MARGIN + 8) / len(PHASE_CHIPS)
    now = list(PHASE_CHIPS).index(view.state.phase) if view.state.day else -1
    for index, (label, icon) in enumerate(PHASE_CHIPS.values()):
        left = MARGIN + index * pitch
        ink = INK if index == now else PALE if index > now >= 0 else "#76859a"
        drawing.box(
            (left, PHASES_TOP, left + pitch - 8, PHASES_TOP + 82), AMBER if index == now else PANEL, 10
        )
        drawing.icon(icon, (left + pitch / 2 - 4, PHASES_TOP + 26), 42, ink)
        drawing.text((left + pitch / 2 - 4, PHASES_TOP + 64), label, SMALL, ink, "Bold", "mm")


def _tension(drawing: Drawing, view: SeatView) -> None:
    tension, war_at = view.state.tension, view.data.crisis.war_at
    left, right, y = 196, WIDTH - MARGIN - 70, TENSION_TOP + 20
    drawing.text((MARGIN, y), f"Tension {tension}", 30, PALE, "Bold")
    pitch = (right - left) / 10
    for notch in range(10):
        x, share = left + notch * pitch, min(1, max(0, 10 * tension / war_at - notch))
        drawing.box((x, y - 12, x + pitch - 5, y + 12), EMPTY, 4)
        drawing.box(
            (x, y - 12, x + (pitch - 5) * share, y + 12), AMBER if not view.state.day else "#9a7b36", 4
        )
    drawing.text((WIDTH - MARGIN, y), "WAR", 30, AMBER if view.state.day else MUTED, "Bold", "rm")


def _europe(drawing: Drawing, view: SeatView) -> None:
    held = {name: side.tokens["europe"] for name, side in view.state.sides.items()}
    top = MAP_TOP + front.MAP_HEIGHT - 114
    for side, left in ((NATO, MARGIN), (PACT, WIDTH - MARGIN - 150)):
        drawing.box((left, top, left + 150, top + 102), f"{NIGHT}e6", 12)
        drawing.text((left + 75, top + 36), str(held[side]), 60, SIDE_COLOURS[side], "Bold", "mm")
        drawing.text((left + 75, top + 81), "of Europe", SMALL, PALE, anchor="mm")


def _result(drawing: Drawing, reason: str) -> None:
    drawing.box((MARGIN, PHASES_TOP, WIDTH - MARGIN, MAP_TOP - 14), AMBER, 14)
    lines = wrap(reason, WIDTH - 6 * MARGIN, 44, "Bold", 2)
    for row, line in enumerate(lines):
        y = (PHASES_TOP + MAP_TOP - 14) / 2 + 52 * (row - (len(lines) - 1) / 2)
        drawing.text((MIDDLE, y), line, 44, INK, "Bold", "mm")


def _forces(drawing: Drawing, view: SeatView) -> None:
    for name, side in view.state.sides.items():
        outward, colour = OUTWARD[name], SIDE_COLOURS[name]
        edge, anchor = MIDDLE + outward * (MIDDLE - MARGIN), "lm" if name == NATO else "rm"
        y, title = FORCES_TOP + 30, SIDES[name].upper()
        drawing.icon(EMBLEMS[name], (edge - outward * 22, y), 44, colour)
        drawing.text((edge - outward * 54, y), title, 42, colour, "Bold", anchor)
        held = len(side.hand if view.state.day else side.threat_hand)
        remark = counted(held, "card") + " · routed" * side.routed + " · you" * (name == view.seat)
        drawing.text(
            (edge - outward * (68 + text_width(title, 42, "Bold")), y + 3),
            remark,
            SMALL,
            MUTED,
            anchor=anchor,
        )
        for row, kind in enumerate(FORCES):
            y, count = FORCES_TOP + 92 + row * ROW, side.tokens[kind]
            drawing.text(
                (MIDDLE + outward * 136, y), str(count), 44, colour if count else MUTED, "Bold", "mm"
            )
            for pip in range(min(count, PIPS)):
                x = MIDDLE + outward * (176 + pip * 9.6 + pip // 5 * 3.6)
                drawing.box((x - 3.5, y - 17, x + 3.5, y + 17), colour, 2)
    for row, (kind, label) in enumerate(FORCES.items()):
        y = FORCES_TOP + 92 + row * ROW
        drawing.box((MIDDLE - 102, y - 24, MIDDLE + 102, y + 24), PANEL, 10)
        drawing.icon(ICONS[kind], (MIDDLE - 74, y), 38, PALE)
        drawing.text((MIDDLE - 47, y), label, SMALL, PALE, "Bold")


def _contest(drawing: Drawing, report: Report) -> None:
    verdict = f"{SIDES[report.winner]} won" if report.winner else "a tie"
    title = f"Day {report.day} · {PHASES[report.phase]}: {verdict}"
    drawing.text((MIDDLE, REPORT_TOP + 30), title, 32, PALE, "Bold", "mm")
    for side, score in report.scores.items():
        outward, colour, won = OUTWARD[side], SIDE_COLOURS[side], report.winner == side
        x, y = MIDDLE + outward * 56, REPORT_TOP + 136
        drawing.box((x - 48, y - 56, x + 48, y + 56), colour if won else EMPTY, 12)
        drawing.text((x, y), str(total(score)).replace("-", "−"), 64, INK if won else PALE, "Bold", "mm")
        if len(score) > 4:
            score = [*score[:3], Modifier(total(score[3:]), f"{len(score) - 3} more")]
        anchor = "rm" if side == NATO else "lm"
        if not score:
            drawing.text((x + outward * 64, y), "No card", SMALL, MUTED, "Italic", anchor)
        for row, (amount, reason, _) in enumerate(score):
            line_y = y + 38 * (row - (len(score) - 1) / 2)
            drawing.text((x + outward * 80, line_y), str(amount).replace("-", "−"), 30, colour, "Bold", "mm")
            drawing.text((x + outward * 104, line_y), shorten(reason, 304, SMALL), SMALL, PALE, anchor=anchor)


def _latest_threats(drawing: Drawing, view: SeatView) -> None:
    title = "The first contest is still to come" if view.state.day else "Latest in the crisis"
    drawing.text((MIDDLE, REPORT_TOP + 30), title, 32, PALE, "Bold", "mm")
    if not view.state.threats:
        waiting = (
            "Both sides commit cards in secret." if view.state.day else "No threat card has been played."
        )
        drawing.text((MIDDLE, REPORT_TOP + 130), waiting, SMALL, MUTED, "Italic", "mm")
    for row, (side, name) in enumerate(view.state.threats[:-5:-1]):
        card, y = view.data.threat_cards[name], REPORT_TOP + 78 + row * 40
        drawing.icon(EMBLEMS[side], (MARGIN + 34, y), 30, SIDE_COLOURS[side])
        drawing.text((MARGIN + 62, y), f"+{card.tension}", 30, AMBER, "Bold")
        drawing.text((MARGIN + 122, y), shorten(name, 420, SMALL), SMALL, PALE)
        drawing.text(
            (WIDTH - 2 * MARGIN, y), shorten(threat_reward(card), 380, SMALL), SMALL, MUTED, anchor="rm"
        )
