"""W85-2 and 3: the turn, and the formation deck that drives it."""

from itertools import groupby

from msgspec import structs

from whitecell.engine import names
from whitecell.engine.rules.play import Step
from whitecell.games.waw85.cards import air_support, events
from whitecell.games.waw85.cards.impulse import Activate
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.movement.exits import lose_stragglers
from whitecell.games.waw85.state import Play
from whitecell.games.waw85.turn.marker_removal import ClearMarkers, Regroup
from whitecell.games.waw85.victory import check_victory

END, EVENT, EW, AIR, DESIGNATED = "End Operations", "Event", "Electronic warfare", "Air support", "Designated"
MARK = ";"
"""No name can hold it, so it tells the other cards from formations, and parts a card from its owner."""
ENDS_TO_STOP = 2
FIRST_RESERVE_TURN, BOTH_RESERVES_TURN = 3, 7


def card_title(card: str) -> str:
    return card.replace(MARK, " ").strip()


class Opening(Step, tag="Opening"):
    """W85-2.1: free impulses before the first card."""

    def run(self, play: Play) -> None:
        field = Field(play)
        if first := play.data.initiative:
            play.say(f"Initiative: {names.listing(first)}.", "W85-2.1")
        play.push(
            *(events.Initiative(side, tuple(each)) for side, each in groupby(first, field.side_of)), NewTurn()
        )


class NewTurn(Step, tag="NewTurn"):
    def run(self, play: Play) -> None:
        play.say(f"Turn {play.state.turn}", "W85-3.0", "heading")
        events.feel_weather(play)
        _call_reserves(play)
        build_deck(play)
        play.push(DrawCard())


def build_deck(play: Play) -> None:
    state = play.state
    ends = ENDS_TO_STOP + play.data.options.third_end
    state.ends_drawn, state.ends_held = 0, (ends - 1) * bool(state.missed)
    state.deck = all_cards(play, ends - state.ends_held)
    for force in state.formations.values():
        force.acted = False


def all_cards(play: Play, ends: int) -> list[str]:
    """Of this turn, with so many End Operations cards."""
    state, options = play.state, play.data.options
    deck = [name for name in events.in_play(Field(play)) for _ in range(state.formations[name].card.cards)]
    deck += [END + MARK] * ends + [EVENT + MARK] * options.events + [EW + MARK] * options.ew
    deck += [AIR + MARK + name for name, sortie in state.air.items() if sortie.turn <= state.turn]
    return deck + [
        DESIGNATED + MARK + card.nation
        for card in state.designated
        if card.turns[0] <= state.turn <= card.turns[1]
    ]


def _call_reserves(play: Play) -> None:
    """W85-17.4: the rolls are made, and the card goes in, whether or not the formation is real."""
    state = play.state
    waiting = [
        name for name, force in state.formations.items() if force.reserve and force.card.turn > state.turn
    ]
    for name in waiting if state.turn >= FIRST_RESERVE_TURN else ():
        force = state.formations[name]
        if force.reserve == 1 or state.turn >= BOTH_RESERVES_TURN:
            if comes := play.dice.roll(force.card.side, f"calling up {name}") <= 3:
                force.card = structs.replace(force.card, turn=state.turn)
            play.say(f"The bonus formation {name} {'joins the deck' if comes else 'is delayed'}.", "W85-17.4")


def _ends_kept(field: Field) -> int:
    """W85-2.3.7: where both sides hold a card back, each returns its own."""
    state = field.state
    due = [name for name in state.missed if not state.formations[name].acted and field.members(name)]
    waiting, holding = ({field.side_of(name) for name in each} for each in (due, state.missed))
    return state.ends_held if waiting == holding else len(waiting)


class DrawCard(Step, tag="DrawCard"):
    def run(self, play: Play) -> None:
        field, state = Field(play), play.state
        if (back := state.ends_held - _ends_kept(field)) > 0:
            state.deck += [END + MARK] * back
            state.ends_held -= back
            play.say("End Operations is shuffled back in.", "W85-2.3.7", "minor")
        if not state.deck or state.ends_drawn >= ENDS_TO_STOP:
            play.push(ClearMarkers(), Regroup(), EndTurn())
            return
        play.push(DrawCard())
        kind, special, owner = play.dice.draw(state.deck, None, "formation deck").partition(MARK)
        if not special:
            play.push(Activate(kind))
        elif kind == END:
            state.ends_drawn += 1
            last = state.ends_drawn == ENDS_TO_STOP
            play.say(
                f"End Operations, the {'second: the turn is over' if last else 'first'}.", "W85-3.0", "minor"
            )
        elif kind == EVENT:
            events.event_card(play)
        elif kind == EW:
            events.electronic_warfare(play)
        elif kind == AIR and owner in state.air:
            air_support.card_drawn(play, owner)
        elif kind == DESIGNATED:
            _designate(play, owner)


def _designate(play: Play, nation: str) -> None:
    field = Field(play)
    play.say(f"Designated formation: {nation}.", "W85-15.0")
    forces, among = play.state.formations, events.in_play(field)
    if play.data.scenario_rules.designate_any:
        sides = {force.card.side for force in forces.values() if force.card.nation == nation}
        among = [name for name in among if field.side_of(name) in sides]
    else:
        among = [name for name in among if forces[name].card.nation == nation]
    if among:
        events.free_impulse(play, field.side_of(among[0]), among)


class EndTurn(Step, tag="EndTurn"):
    def run(self, play: Play) -> None:
        state = play.state
        lose_stragglers(play)
        check_victory(play)
        if play.over:
            return
        state.missed = [name for name in events.in_play(Field(play)) if not state.formations[name].acted]
        for name in state.missed:
            hq = state.formations[name].hq
            play.say(f"{name} had no impulse, and holds End Operations back.", "W85-2.3.7", "minor")
            if hq and hq.unit:
                hq.unit = None
                play.say(f"The HQ of {name} leaves the map until its next impulse.", "W85-2.3.7")
        state.turn += 1
        play.push(NewTurn())
