"""What a seat cannot know: the other side's mines, objective values, sealed choices and purchase."""

from random import Random

from msgspec import structs

from whitecell.games.waw85.concepts.counters import SIDES, Side
from whitecell.games.waw85.deployment import mine_sites, zone
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.generator.prices import Shop
from whitecell.games.waw85.generator.purchase import Purchase
from whitecell.games.waw85.generator.terms import COMPUTERS_BIDS, terms_open
from whitecell.games.waw85.series_rules.mines import hiding_fault
from whitecell.games.waw85.state import Play, Secrets, State
from whitecell.kits.hexes.grid import Hex


def conceal(state: State, seat: str) -> State:
    return structs.replace(
        state, secrets={side: own if side == seat else Secrets() for side, own in state.secrets.items()}
    )


def redeal(play: Play, seat: str, rng: Random) -> None:
    """Whether a side has been dealt values or has chosen a term is public. What they are is not."""
    field, state, step = Field(play), play.state, play.stack[-1:]
    cards = list(play.data.tables.objective_cards)
    for worth in state.secrets[seat].values.values() if seat else ():
        if worth in cards:
            cards.remove(worth)
    rng.shuffle(cards)
    for side in SIDES:
        if side == seat:
            continue
        true, drawn = state.secrets[side], Secrets(_mines(field, side, rng))
        drawn.values = {name: cards.pop() for name in true.values}
        if true.term is not None:
            drawn.term = rng.choice(terms_open(field, side))
        if true.bid is not None:
            drawn.bid = rng.choice(COMPUTERS_BIDS)
        if step and isinstance(step[0], Purchase) and side not in state.deciding:
            bought = Shop(field, side).fill()
            drawn.companies, drawn.support = bought.companies, bought.support
        state.secrets[side] = drawn


def _mines(field: Field, side: Side, rng: Random) -> list[Hex]:
    if not (count := field.state.hidden_mines.get(side)):
        return []
    if len(sites := mine_sites(field, side)) < count:
        sites = [hex_ for hex_ in zone(field, side) if not hiding_fault(field, hex_)]
    return rng.sample(sites, min(count, len(sites)))
