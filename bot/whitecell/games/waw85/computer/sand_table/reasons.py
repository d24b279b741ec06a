"""Why the sand table chose as it did: the terms that gain most beside doing nothing."""

from whitecell.games.waw85.computer.sand_table import judgement
from whitecell.games.waw85.computer.sand_table.choices import Choice, approach, staying
from whitecell.games.waw85.computer.sand_table.layout import objective_hexes
from whitecell.games.waw85.computer.sand_table.orders import Judge, decide, judge_of
from whitecell.games.waw85.computer.sand_table.terms import Post
from whitecell.games.waw85.computer.sand_table.ways import nowhere
from whitecell.games.waw85.field import Field

_SAFER = "is safer from the enemy's next attacks"
_POSTS = {
    "has a better field of fire": ("best_shot", "shots", "prospect", "overwatch", "spotting", "height"),
    _SAFER: ("cover", "dug_in", "stacked"),
    "keeps the formation together": ("company", "strays", "spread"),
    "is at a better distance from the enemy": ("nearest_foe", "beside_foe"),
}
WORTH_SAYING = 0.3
"""Of the greatest gain, for a second one."""
SOME_RISK = 0.05


def grounds(field: Field, name: str) -> str:
    """A sentence or two on what the unit's order gains, apart from the harm that it does."""
    judge = judge_of(field, name)
    choice, idle = (
        decide(field, name, judge).choice,
        staying(judge.table, judge.piece, nowhere(judge.piece.hex)),
    )
    after, before = _merits(field, judge, choice), _merits(field, judge, idle)
    (most, first), (more, second), *_ = sorted(
        ((after[each] - before[each], each) for each in after), reverse=True
    )
    said = [f"That {first}{f', and {second}' * (more > WORTH_SAYING * most)}."] * (most > 0)
    stopped = 1 - choice.way.arrives
    risk = f"Fire or mines stop it on the way about {stopped:.0%} of the time."
    return " ".join(said + [risk] * (stopped >= SOME_RISK))


def _merits(field: Field, judge: Judge, choice: Choice) -> dict[str, float]:
    weights = dict(zip(Post._fields, judge.weights[judgement.POST :], strict=False))
    found = {
        said: sum(weights[term] * getattr(choice.post, term) for term in terms)
        for said, terms in _POSTS.items()
    }
    found[_SAFER] += judgement.weighed(judge.weights, 0, choice.danger)
    for number, (title, _) in enumerate(objective_hexes(field)):
        held = judge.table.objectives[number].holder == judge.piece.side
        said = f"helps to {'hold' if held else 'take'} {title}"
        terms = approach(judge.table, judge.piece, choice, number)
        found[said] = found.get(said, 0) + judgement.weighed(judge.aims[number], 0, terms)
    return found
