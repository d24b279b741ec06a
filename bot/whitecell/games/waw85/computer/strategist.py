"""The `hard` player. In the last turn it drafts each action in several styles, and plays each to the end.

Earlier than that, the dice drown what a second of such trials could show, and it trusts its doctrine.
"""

from whitecell.engine.rules.search import Search, Trial
from whitecell.games.waw85.cards.impulse import Impulse
from whitecell.games.waw85.computer.doctrine import HARD, NORMAL
from whitecell.games.waw85.computer.player import advise, impulse_orders
from whitecell.games.waw85.concepts.counters import ENEMY
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.state import SeatView

STYLES = (
    HARD,
    HARD._replace(capture=400, pull=1.0),
    HARD._replace(aggression=3, pull=0.05),
    HARD._replace(caution=2, pull=0.05, patience=2),
)
TRIALS_EACH = 14


def deliberate(view: SeatView, search: Search) -> str:
    field, side = Field(view), view.seat
    if not isinstance(view.step, Impulse) or view.state.turn < view.data.length:
        return advise(view, HARD)
    drafts = [
        impulse_orders(field, side, style)[0] for style in STYLES if style is HARD or not search.out_of_time
    ]
    orders = list(dict.fromkeys(drafts))
    return search.best(orders, lambda trial: _worth(trial, side), TRIALS_EACH * len(orders))


def _worth(trial: Trial, side: str) -> float:
    play = trial.play_on(lambda play: False, lambda view: advise(view, HARD if view.seat == side else NORMAL))
    winners = play.position.result.winners if play.position.result else ()
    return (side in winners) - (ENEMY[side] in winners)
