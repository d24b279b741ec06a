"""What a page is shown, worked out in a worker. Each job reads one seat's view and nothing else."""

import gzip
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.matches import asking
from whitecell.engine.matches.drafts import Trial, Tried, try_orders
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.orders.forms import Form, filled_in, forms
from whitecell.engine.orders.locations import find_place
from whitecell.engine.orders.parser import resolve, split_lines
from whitecell.engine.orders.questions import question_forms
from whitecell.engine.packs import manual
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.rules.play import SeatView
from whitecell.engine.scenes.changes import changed
from whitecell.engine.scenes.shapes import Shape
from whitecell.panel.pointing import Filling, Intent, fillings, questions_at
from whitecell.referee.workers.jobs import umpire_at
from whitecell.web.parts import Parts, digest

Json = dict[str, Any]


class Stance(NamedTuple):
    """Who is looking, and what they have in hand."""

    seat: str | None
    lines: tuple[str, ...] = ()
    """Their draft."""
    ahead: bool = False
    planning: bool = False
    """They look at their draft although it is not their turn."""
    playing: bool = False


@dataclass(frozen=True)
class _Outlook:
    umpire: Umpire
    """At the position that the draft leads to, while one is shown."""
    seat: str | None
    trial: Trial | None

    @property
    def view(self) -> SeatView[Any, Any]:
        return self.umpire.view(self.seat)


def _outlook(ruleset: Ruleset, position: bytes, stance: Stance) -> _Outlook:
    umpire, seat = umpire_at(ruleset, position), stance.seat
    if not seat or umpire.result or not (stance.planning or (stance.playing and umpire.in_turn(seat))):
        return _Outlook(umpire, seat, None)
    ahead = stance.ahead if stance.lines else not umpire.in_turn(seat)
    trial = _tried(ruleset, position, seat, stance.lines, ahead)
    return _Outlook(umpire_at(ruleset, trial.position), seat, trial)


@lru_cache(maxsize=16)
def _tried(ruleset: Ruleset, position: bytes, seat: str, lines: tuple[str, ...], ahead: bool) -> Trial:
    return try_orders(umpire_at(ruleset, position), seat, lines, ahead)


def view(
    ruleset: Ruleset,
    position: bytes,
    stance: Stance,
    map_: str,
    held: list[str],
    known: str,
    facts: Json,
    clocks: Json,
) -> tuple[str, bytes | None]:
    """Its version, which leaves out the clocks, and unless that is `known` all of it, compressed."""
    outlook, game, parts = _outlook(ruleset, position, stance), ruleset.game, Parts(set(held))
    seen, seat, trial, maps = outlook.view, stance.seat, outlook.trial, game.maps(ruleset.data)
    own = game.panel_scene(seen, None) if seat else None
    if map_ not in maps and own and own.sheet.places:
        board = own
    else:
        board = game.scene(seen, map_ if map_ in maps else None)
    orders = [order for order in game.orders if not order.asks]
    begun = [*(forms(orders, seen) if stance.playing or trial else ()), *question_forms(game.orders, seen)]
    shown = facts | {
        "headline": game.headline(seen),
        "prompt": prompt.text if seat and (prompt := outlook.umpire.prompt(seat)) else "",
        "notes": game.notes(seen) if seat else [],
        "summary": parts.name(game.summary(seen)),
        "names": parts.name(
            [each.value for each in game.places(seen) if each.value not in board.sheet.places]
        ),
        "offers": parts.name([_offer(form) for form in begun]),
        "maps": dict(maps),
        "scene": parts.scene(board),
        "hand": parts.scene(own) if own and not own.sheet.places else None,
        "draft": trial and _draft(trial),
    }
    version = digest(msgspec.json.encode(shown))
    if version == known:
        return version, None
    whole = shown | {"version": version, "clocks": clocks, "parts": parts.missing}
    return version, gzip.compress(msgspec.json.encode(whole), 5, mtime=0)


def _offer(form: Form) -> Json:
    order = form.order
    return {"label": order.label, "help": order.help, "ofStep": bool(order.step), "question": order.asks}


def _draft(trial: Trial) -> Json:
    lines = [*map(_line, trial.lines)]
    return {"lines": lines, "outlook": trial.outlook, "ahead": trial.ahead, "basis": trial.basis}


def _line(line: Tried) -> Json:
    return {"text": line.text, "note": line.note, "warning": line.warning, "refusal": refusal(line.refusal)}


def refusal(error: OrderError | None) -> Json | None:
    return {"text": error.reason, "rule": error.rule, "nearest": error.nearest} if error else None


def form(ruleset: Ruleset, position: bytes, stance: Stance, intent: Intent, tap: str, enemy: bool) -> Json:
    """A tap goes to the order in hand if it can, and otherwise starts afresh. An `enemy` is aimed at."""
    outlook, orders = _outlook(ruleset, position, stance), ruleset.game.orders
    seen, about = outlook.view, None
    if not (stance.playing or outlook.trial):
        orders = [order for order in orders if order.asks]
    found = fillings(orders, seen, intent, tap) if intent.label or intent.aim else []
    if tap and not (found and found[0].took_tap):
        found, about = fillings(orders, seen, Intent(at=tap)), _about(outlook, tap)
        if enemy and not any(each.form.picker for each in found):
            found = fillings(orders, seen, Intent(aim=tap)) or found
    if not found:
        return {"about": about, "form": None}
    others = [each for each in found[1:] if each.form.picker]
    targets = [
        place
        for each in others
        if each.fields[-1].shape == "one" and not each.fields[-1].on_map
        for place in each.lit
    ]
    return {
        "about": about,
        "form": _filling(outlook, found[0])
        | {
            "labels": [order.label for order in orders if any(each.form.order is order for each in found)],
            "targets": targets * bool(found[0].intent.at),
        },
    }


def _about(outlook: _Outlook, place: str) -> Json:
    asked = list(questions_at(outlook.umpire.game.orders, outlook.view, place))
    shown = [each for each in asked if each.form.order.verb.startswith("show") and not each.form.picker]
    return {
        "place": place,
        "text": shown[0].form.preview() if shown else "",
        "questions": [each.form.order.label for each in asked if each not in shown],
    }


def _filling(outlook: _Outlook, filling: Filling) -> Json:
    done, order = filling.form, filling.form.order
    shown = {"intent": filling.intent, "fields": filling.fields, "help": order.help, "lit": filling.lit}
    shown |= {"question": order.asks, "marks": [], "verdict": None}
    if done.picker:
        return shown
    try:
        preview = done.preview()
    except OrderError as error:
        return shown | {"verdict": _verdict([Tried(done.text, refusal=error)], "none")}
    verdict = (
        _verdict([Tried(done.text, preview or "")], "none") if order.asks else _judged(outlook, [done.text])
    )
    verdict["harmless"] &= all(field.seldom for field in filling.fields if field.extra)
    marks, lit = _marks(outlook, done)
    return shown | {"verdict": verdict, "marks": marks, "lit": filling.lit or lit}


def _marks(outlook: _Outlook, done: Form) -> tuple[list[Shape], list[str]]:
    """What the game's own picture of the order adds to the board: its path, its line of fire."""
    game = outlook.umpire.game
    if not (scene := game.panel_scene(outlook.view, done)) or not scene.sheet.places:
        return [], []
    board = game.scene(outlook.view, scene.map or None)
    usual = {*board.markers, *board.traces, *board.flashes}
    return [each for each in (*scene.markers, *scene.traces, *scene.flashes) if each not in usual], list(
        scene.lit
    )


def _judged(outlook: _Outlook, lines: list[str]) -> Json:
    """An order that settles nothing by chance waits in the draft. The first that does is sent with it."""
    umpire, seat, trial = outlook.umpire, outlook.seat, outlook.trial
    assert seat
    tried = try_orders(umpire, seat, lines, False)
    orders = []
    with suppress(OrderError):
        orders = [resolve(umpire.game.orders, outlook.view, lines[0]).order]
    if any(line.refusal for line in tried.lines):
        return _verdict(tried.lines, "none")
    if not trial or (len(lines) == 1 and orders and not orders[0].step):
        return _verdict(tried.lines, "give")
    settled = all(line.settled for line in tried.lines)
    if not (settled or trial.ahead or not all(line.settled for line in trial.lines)):
        return _verdict(tried.lines, "send")
    harmless = (
        settled and not any(line.warning for line in tried.lines) and not any(each.confirm for each in orders)
    )
    return _verdict(tried.lines, "add") | {"harmless": harmless, "outlook": tried.outlook}


def _verdict(lines: list[Tried], then: str) -> Json:
    return {"lines": [*map(_line, lines)], "then": then, "harmless": False, "outlook": []}


def plain_verdict(text: str, note: str, then: str) -> Json:
    return _verdict([Tried(text, note)], then)


def typed(ruleset: Ruleset, position: bytes, stance: Stance, text: str, since: asking.Since | None) -> Json:
    outlook = _outlook(ruleset, position, stance)
    if (kind := asking.kind_of(ruleset.game.orders, text)) or not stance.seat:
        asked = outlook.umpire if kind != "briefing" else umpire_at(ruleset, position)
        return _verdict([Tried(text.strip(), asking.ask(asked, stance.seat, text, since))], "none")
    return _judged(outlook, [line.strip() for _, line in split_lines(text) if line] or [""])


def reopened(ruleset: Ruleset, position: bytes, stance: Stance, text: str) -> Intent | None:
    """A line as the answers to its form, if it has one where the draft now ends."""
    seen = _outlook(ruleset, position, stance).view
    with suppress(OrderError):
        order, args, _ = resolve(ruleset.game.orders, seen, text)
        return Intent(order.label, filled_in(order, seen, args).answers.filled) if order.listed else None
    return None


def overlays(ruleset: Ruleset, position: bytes, stance: Stance, place: str, earlier: bytes | None) -> Json:
    game, seen = ruleset.game, _outlook(ruleset, position, stance).view
    maps = game.maps(ruleset.data) or [None]
    if place and not any(place in game.scene(seen, each).sheet.places for each in maps):
        raise OrderError(f"There is no place {names.quote(place)} on the map.")
    found = {name: list(places) for name, places in game.overlays(seen, place or None).items() if places}
    if earlier:
        then, now = (umpire_at(ruleset, each).view(stance.seat) for each in (earlier, position))
        since = "Changed since your turn" if stance.seat else "Changed lately"
        found[since] = [
            place for each in maps for place in changed(game.scene(then, each), game.scene(now, each))
        ]
    return found


def rule(ruleset: Ruleset, _: bytes, query: str) -> str:
    found = manual.search(manual.entries(ruleset.game, ruleset.data), query)
    return "".join(f"{entry.title}. {entry.text}" for entry in found[:1])


def locate(ruleset: Ruleset, position: bytes, seat: str | None, text: str, mentioned: bool) -> Json:
    """A place by its name, or the last that is `mentioned` in a line of the log."""
    game, seen = ruleset.game, umpire_at(ruleset, position).view(seat)
    places = game.places(seen)
    scene = game.scene(
        seen,
        _last_mentioned([each.value for each in places], text) if mentioned else find_place(places, text),
    )
    return {"map": scene.map, "frame": list(scene.focus), "named": list(scene.ringed or scene.focus[:1])}


def _last_mentioned(places: list[str], text: str) -> str:
    words = f" {' '.join(names.folded_words(text))} "
    spelt = {place: f" {' '.join(names.folded_words(place))} " for place in places}
    ends = {
        place: (words.rfind(each) + len(each), len(each)) for place, each in spelt.items() if each in words
    }
    if not ends:
        raise OrderError("That line names no place.")
    return max(ends, key=ends.__getitem__)
