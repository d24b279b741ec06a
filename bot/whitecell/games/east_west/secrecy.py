"""What a seat cannot know: the enemy's codes and its sealed transport points."""

from random import Random

from msgspec.structs import replace

from whitecell.games.east_west.maps.sheets import SIDES
from whitecell.games.east_west.preparation import transport
from whitecell.games.east_west.preparation.ciphers import fitting
from whitecell.games.east_west.state import Play, State


def conceal(state: State, seat: str) -> State:
    codes = {
        side: {
            kind: code if side == seat or code.broken else replace(code, digits="")
            for kind, code in pair.items()
        }
        for side, pair in state.codes.items()
    }
    return replace(
        state, codes=codes, sealed={side: each if side == seat else [] for side, each in state.sealed.items()}
    )


def redeal(play: Play, seat: str, rng: Random) -> None:
    for side in SIDES:
        if side == seat:
            continue
        for code in play.state.codes[side].values():
            if code.digits:
                code.digits = rng.choice(fitting(code.guesses, play.data.options.positional_codes))
        if side in play.state.sealed:
            play.state.sealed[side] = rng.choice(transport.allocations(play, side))
