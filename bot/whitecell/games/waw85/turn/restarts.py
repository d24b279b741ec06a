"""Setting whose impulse it is, its phase, and the cards that are still to come."""

from collections import Counter
from functools import partial

from whitecell.engine.errors import OrderError
from whitecell.engine.rules.adjustables import Adjustable, Adjustables, attribute, switch
from whitecell.games.waw85.cards import events
from whitecell.games.waw85.cards.impulse import Activate, Impulse
from whitecell.games.waw85.deployment import Deploy, SetUp
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.prompts import Interruption
from whitecell.games.waw85.setup import DealValues, TakePositions
from whitecell.games.waw85.state import Play
from whitecell.games.waw85.turn import sequence

PHASES = ("command", "actions")
BETWEEN = "between impulses"


def adjustables(play: Play) -> Adjustables:
    state, step = play.state, play.stack[-1]
    if not state.formations:
        return {}
    active = step.formation if isinstance(step, Activate) else state.active
    aliases = {name: (force.card.title,) for name, force in state.formations.items() if force.card.title}
    tree: dict[str, Adjustable | Adjustables] = {
        "active": Adjustable(
            active or BETWEEN,
            list(state.formations),
            partial(_activate, play),
            aliases=aliases,
            restarts=True,
        )
    }
    if active:
        phase = PHASES[state.stage != "command" and not isinstance(step, Activate)]
        tree["phase"] = Adjustable(phase, PHASES, partial(_restart, play, active), restarts=True)
    if any(isinstance(each, sequence.DrawCard) for each in play.stack):
        tree["deck"] = _deck(play)
        tree |= {name: attribute(state, name, range(3)) for name in ("ends_drawn", "ends_held")}
        tree["acted"] = {name: attribute(force, "acted") for name, force in state.formations.items()}
        tree["missed"] = {name: switch(state.missed, name) for name in state.formations}
    return tree


def _deck(play: Play) -> Adjustables:
    deck, left = play.state.deck, Counter(play.state.deck)

    def stock(card: str, count: int) -> None:
        deck[:] = [each for each in deck if each != card] + [card] * count

    cards = dict.fromkeys([*play.state.formations, *sequence.all_cards(play, 3), *deck])
    return {
        sequence.card_title(card): Adjustable(left[card], range(4), partial(stock, card)) for card in cards
    }


def _activate(play: Play, formation: str) -> None:
    """As if its card had just been drawn."""
    state = play.state
    _check_quiet(play)
    _skip_set_up(play)
    if formation not in events.in_play(Field(play)):
        raise OrderError(f"{formation} has no card in the deck of turn {state.turn}.")
    if not any(isinstance(step, sequence.DrawCard) for step in play.stack):
        sequence.build_deck(play)
    if formation != state.active and formation in state.deck:
        state.deck.remove(formation)
    _restart(play, formation, PHASES[0])


def _check_quiet(play: Play) -> None:
    if isinstance(play.step, Interruption) or play.state.moving or play.state.falling or play.state.overhead:
        raise OrderError("An action is waiting for an answer. Try again once it is over.")


def _restart(play: Play, formation: str, phase: str) -> None:
    """In the actions, no check is rolled and no marker comes off."""
    state, force = play.state, play.state.formations[formation]
    _check_quiet(play)
    for unit in state.units.values():
        unit.sequels, unit.spent = (), 0
    play.drop(lambda step: True)
    state.stage, state.strikes_called, force.acted = "actions", 0, True
    state.active = formation if phase == "actions" else None
    play.push(Impulse(force.card.side) if state.active else Activate(formation), sequence.DrawCard())


def _skip_set_up(play: Play) -> None:
    """With the ready set-up, and without the free impulses before turn 1."""
    if not any(isinstance(step, sequence.Opening) for step in play.stack):
        return
    if play.data.generated:
        raise OrderError("A generated battle has no turns until its forces are bought and set up.")
    while isinstance(step := play.step, DealValues | Deploy | SetUp | TakePositions):
        play.end_step()
        step.run(play)
    play.end_step()
    play.push(sequence.NewTurn())


def take_up(play: Play) -> None:
    if play.state.turn > 1 and not play.data.generated:
        _skip_set_up(play)
