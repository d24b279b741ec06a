"""WW3-1 and WW3-2: the tokens and the decks."""

import msgspec

from whitecell.games.ww3.data import SIDES, Data
from whitecell.games.ww3.state import Side, State


def new_state(data: Data) -> State:
    sides = {side: Side(msgspec.structs.asdict(data.start(side)), sorted(data.deck(side))) for side in SIDES}
    return State(sides, sorted(data.threat_cards), data.crisis.tension)
