"""What every game owes the engine, checked at points along one random game. The soak uses these too."""

import gzip
import json
from itertools import islice
from random import Random

import msgspec

from whitecell import Match, OrderError
from whitecell.engine.matches.record import encode
from whitecell.engine.orders.completion import completions
from whitecell.engine.orders.forms import forms
from whitecell.engine.orders.order import random_order
from whitecell.engine.orders.parser import resolve
from whitecell.engine.orders.questions import questions_in
from whitecell.panel.pointing import Intent
from whitecell.web import jobs as pages
from whitecell.web.jobs import Stance

MOST_ORDERS = 100_000


def random_game(game, scenario, seed):
    """Yields the match and a waited-for seat before each order, until the game ends."""
    match, rng = Match.new(game, scenario, seed=seed), Random(seed)
    for _ in range(MOST_ORDERS):
        if match.result:
            assert not match.waiting()
            assert set(match.result.winners) <= set(match.seats) and match.result.reason
            return
        assert match.waiting(), "a dead end"
        seat = rng.choice(match.waiting())
        yield match, seat
        if rng.random() < 0.05:
            _side_order(match, rng.choice(match.seats), rng)
        else:
            match.order(seat, match.suggest(seat, rng))
    raise AssertionError("the game did not end")


def _side_order(match, seat, rng):
    """Plans and standing orders, which `suggest` leaves out."""
    umpire = match._umpire
    anytime = [order for order in umpire.game.orders if not order.step and not order.weight]
    if text := random_order(anytime, umpire.view(seat), rng, least_weight=1):
        match.order(seat, text)


def check_refusals_change_nothing(match, seat, rng):
    before, legal = match.dumps(), match.suggest(seat, rng)
    for text in ("xyzzy", f"{legal} xyzzy", f"{legal.split()[0]} 987654 xyzzy", f"xyzzy\n{legal}"):
        try:
            match.order(seat, text)
        except OrderError as error:
            assert match.dumps() == before
            if error.nearest:
                Match.loads(before).order(seat, error.nearest)
        else:
            raise AssertionError(f"{text!r} was accepted")


def check_copy_plays_on_identically(match, rng, orders=5):
    twins = [Match(match._umpire.copy()), Match.loads(match.dumps())]
    seed = rng.random()
    for twin in twins:
        dice = Random(seed)
        for _ in range(orders):
            if not twin.result:
                twin.order(twin.waiting()[0], twin.suggest(twin.waiting()[0], dice))
    assert twins[0]._umpire.record == twins[1]._umpire.record


def check_tapping_gives_a_legal_order(match, seat, rng):
    umpire = match._umpire
    view = umpire.view(seat)
    fresh = forms(umpire.game.orders, view)
    labels = [form.order.label for form in fresh]
    assert len(set(labels)) == len(labels), f"two open orders share a label: {labels}"
    assert any(form.order.step for form in fresh), "nothing to tap"
    for form in fresh:
        while (picker := form.picker) and len(picker.options) >= picker.least:
            assert all(option.kind for option in picker.options)
            if picker.can_finish and rng.random() < 0.5:
                form = form.finish_slot()
            else:
                form = form.choose([option.value for option in rng.sample(picker.options, picker.least)])
        try:
            if not form.picker:
                form.preview()
        except OrderError:
            continue
        if not form.picker:
            assert resolve(umpire.game.orders, view, form.text).args == form.args, form.text


def everything_made_for(match, seat, pictures):
    umpire, game = match._umpire, match._umpire.game
    view = umpire.view(seat)
    made = {
        "view": json.dumps(match.view(seat)),
        "waiting": match.waiting(),
        "text": (game.headline(view), game.summary(view), game.places(view)),
        "state": repr(view.state),
        "redeal": match.redeal(seat, Random(0))._umpire.record.position,
    }
    made["answers"] = _answers(match, seat)
    if seat:
        made["notes"] = game.notes(view)
        made["menus"] = [(form.order.label, form.picker) for form in forms(game.orders, view)]
        made["autocomplete"] = completions(game.orders, view, "", 25)
        verbs = sorted({"xyzzy", *(order.verb for order in game.orders if order.is_open(view))})
        made["refusals"] = [_refusal(match, seat, f"{verb} xyzzy") for verb in verbs]
    if seat in match.waiting():
        made["suggestion"] = match.suggest(seat, Random(0))
    if pictures:
        made["scenes"] = [game.scene(view, place) for place in game.maps(view.data) or [None]]
        made["panel's scene"] = game.panel_scene(view, None) if seat else None
        made["live map"] = _live_map(umpire, seat, made["scenes"])
        made["advice"] = match.advise(seat) if seat in match.waiting() else None
    return made


def _live_map(umpire, seat, scenes):
    """Every kind of answer that a page gets from a position, also while it plans ahead."""
    at, held = (
        (umpire.ruleset, umpire.record.position),
        [each.place for each in scenes[0].pieces if each.words],
    )
    answers = []
    for stance in (Stance(seat, playing=True), Stance(seat, planning=True, playing=True))[: 1 + bool(seat)]:
        shown = json.loads(gzip.decompress(pages.view(*at, stance, "", [], "", {}, {})[1]))
        answers += [shown, pages.overlays(*at, stance, "", None)]
        labels = [offer["label"] for offer in shown["parts"][shown["offers"]]]
        answers += [pages.form(*at, stance, Intent(label), "", False) for label in labels]
        for place in held[:: len(held) // 2 + 1]:
            answers += [
                pages.form(*at, stance, Intent(), place, True),
                pages.overlays(*at, stance, place, None),
            ]
            answers.append(pages.locate(*at, seat, place, False))
        answers.append(pages.typed(*at, stance, "xyzzy", None) if seat and not umpire.result else None)
    return msgspec.json.encode(answers)


def _answers(match, seat):
    """To each of the game's questions, a briefing, and a draft that may be begun ahead."""
    umpire, before, answers = match._umpire, match.dumps(), []
    questions = questions_in(umpire.game.orders)
    texts = [random_order([each], umpire.view(seat), Random(0), least_weight=1) for each in questions]
    for text in filter(None, [*texts, "why", "briefing", "preview done"]):
        try:
            answers.append(match.ask(seat, text))
        except OrderError as error:
            assert text not in texts, text
            answers.append(str(error))
    assert match.dumps() == before, "asking changed the match"
    return answers


def _refusal(match, seat, text):
    try:
        Match(match._umpire.copy()).order(seat, text)
    except OrderError as error:
        return str(error)
    return None


def check_no_leak(match, seat, rng, pictures=False):
    true = everything_made_for(match, seat, pictures)
    redealt = everything_made_for(match.redeal(seat, rng), seat, pictures)
    leaks = [what for what in true if true[what] != redealt[what]]
    assert not leaks, f"a secret reaches {seat or 'a spectator'} through: {', '.join(leaks)}"


def check_point(match, seat, rng, pictures=False):
    assert match.view(seat)["prompt"]["text"]
    check_refusals_change_nothing(match, seat, rng)
    check_copy_plays_on_identically(match, rng)
    check_tapping_gives_a_legal_order(match, seat, rng)
    for viewer in {seat, rng.choice([*match.seats, None])}:
        check_no_leak(match, viewer, Random(1), pictures)
    Match(match._umpire.copy()).order(seat, match.advise(seat))
    # The bot shares one decoded position among all who look at it.
    assert encode(match._umpire.position) == match._umpire.record.position, "looking changed the position"


def check_game(game, scenario, seed, pictures=False, spacing=1, most=None):
    """Checks grow sparser as the game goes on, so that a long one costs little more than a short one."""
    rng, points = Random(seed), 0
    due = rng.randrange(5 * spacing)
    for count, (match, seat) in enumerate(islice(random_game(game, scenario, seed), most)):
        if count >= due:
            check_point(match, seat, rng, pictures and points % 6 == 0)
            due, points = count + rng.randint(1, spacing * (6 + count // 2)), points + 1
    check_no_leak(match, match.seats[0], rng, pictures)
    return count + 1
