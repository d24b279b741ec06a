"""Random adjustments in random play. The soak uses these too."""

from random import Random

from whitecell import Match, OrderError
from whitecell.engine.rules.adjustables import Adjustable

ADJUSTING, ADVISING = 0.5, 0.15
"""The share of moves that are adjustments, and of those after which the computer is asked too."""


def random_adjustment(match, rng, topical):
    """Mostly it follows names in `topical`, as what has just been in play is likeliest to break."""
    node, path = match._umpire.adjustables(), []
    while not isinstance(node, Adjustable):
        if not node:
            return None
        named = [key for key in node if key.lower() in topical]
        # A branch with many parts, such as the map, is taken more often than a single value.
        sizes = [min(8, len(part) or 1) if isinstance(part, dict) else 1 for part in node.values()]
        topic = path and named and rng.random() < 0.75
        path.append(rng.choice(named) if topic else rng.choices(list(node), sizes)[0])
        node = node[path[-1]]
        node = node() if callable(node) else node
    choices = node.choices
    if not choices:
        return None
    named = [] if isinstance(choices, range) else [each for each in choices if each.lower() in topical]
    value = rng.choice(
        [choices[0], choices[0], choices[-1], *rng.choices(choices[:4], k=2), rng.choice(named or choices)]
    )
    return ".".join(path), value


def check_adjusted_game(game, scenario, seed, orders, history=None):
    """After each adjustment every seat that is waited for has a legal order. Returns how many were made."""
    match, rng, made = Match.new(game, scenario, seed=seed), Random(seed), 0
    history = [] if history is None else history
    for _ in range(orders):
        if match.result:
            break
        if rng.random() < ADJUSTING and _adjust(match, rng, history):
            made += 1
            for seat in match.waiting():
                Match(match._umpire.copy()).order(seat, match.suggest(seat, rng))
                if rng.random() < ADVISING:
                    Match(match._umpire.copy()).order(seat, match.advise(seat))
        else:
            seat = rng.choice(match.waiting())
            history.append(f"{seat}: {match.suggest(seat, rng)}")
            match.order(*history[-1].split(": ", 1))
    return made


def _adjust(match, rng, history):
    prompt = match._umpire.prompt(match.waiting()[0]).text
    if not (adjustment := random_adjustment(match, rng, " ".join([prompt, *history[-3:]]).lower())):
        return False
    before = match.dumps()
    history.append("adjust {} = {}".format(*adjustment))
    try:
        match.adjust(*adjustment)
    except OrderError:
        assert match.dumps() == before
        history.pop()
        return False
    return True
