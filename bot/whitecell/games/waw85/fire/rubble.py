"""Rubble and fire: how they start (W85-10.9), and what a fire does each turn (W85-2.3.4)."""

from whitecell.games.waw85.assault.retreat import fall_back
from whitecell.games.waw85.concepts.morale import one_die
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire.damage import halt
from whitecell.games.waw85.series_rules.mines import deplete
from whitecell.games.waw85.state import Play
from whitecell.kits.hexes.grid import Hex, hexside

HITS_TO_WRECK = 3


def _flammable(field: Field, hex_: Hex) -> bool:
    """Rubble burns as the town or wood beneath it did."""
    own = field.atlas.chart[field.atlas.terrain[hex_]]
    burnt = field.state.ground.get(hex_) == "burnt" or hex_ in field.state.burnt_rubble
    return own.burns and not burnt and hex_ not in field.state.fires


def after_hits(play: Play, hex_: Hex, net_hits: int) -> None:
    field = Field(play)
    if net_hits < HITS_TO_WRECK or not field.atlas.chart[field.atlas.terrain[hex_]].burns:
        return
    die, flammable = play.dice.roll(None, f"rubble or fire in {hex_}"), _flammable(field, hex_)
    if die in (4, 6):
        if field.terrain(hex_) == "burnt":
            play.state.burnt_rubble.append(hex_)
        play.state.ground[hex_] = "rubble"
        play.say(
            f"{hex_} is reduced to rubble (rolled {die}).",
            "W85-10.9",
            why="It happens on a 4 or a 6, 2 in 6.",
        )
    if die >= 5 and flammable:
        ignite(play, hex_, "W85-10.9", one_die(die, 5))


def ignite(play: Play, hex_: Hex, rule: str, why: str = "") -> None:
    field, state = Field(play), play.state
    play.say(f"{hex_} catches fire.", rule, why=why)
    state.fires.append(hex_)
    state.wrecks = [each for each in state.wrecks if each != hex_]
    state.positions = [each for each in state.positions if each != hex_]
    if state.ground.get(hex_) == "cleared":
        del state.ground[hex_]
    for name in field.at(hex_):
        halt(play, name)
        if field.units[name].mode == "landed":
            field.units[name].mode = "noe"
    play.push(*fall_back(field, field.at(hex_), field.atlas.neighbours[hex_], rule))


def burn_on(play: Play) -> None:
    field, state = Field(play), play.state
    for hex_ in list(state.fires):
        if play.dice.roll(None, f"the fire in {hex_}") == 6:
            state.fires.remove(hex_)
            if field.atlas.chart[field.atlas.terrain[hex_]].built:
                state.ground[hex_] = "rubble"
            elif field.terrain(hex_) == "rubble":
                state.burnt_rubble.append(hex_)
            else:
                state.ground[hex_] = "burnt"
            play.say(f"The fire in {hex_} burns out.", "W85-2.3.4", why=one_die(6, 6))
    beside = [(hex_, other) for hex_ in state.fires for other in field.atlas.neighbours[hex_]]
    for side in dict.fromkeys(hexside(*pair) for pair in beside if field.bridged(*pair)):
        if (die := play.dice.roll(None, f"the bridge at {'-'.join(side)}")) >= 4:
            collapse(play, side)
            play.say(f"The bridge at {'-'.join(side)} collapses.", "W85-2.3.4", why=one_die(die, 4))
    for hex_ in state.fires:
        for marker in field.minefields(hex_):
            deplete(play, hex_, marker, "W85-2.3.4")
    for hex_ in dict.fromkeys(other for _, other in beside):
        if _flammable(field, hex_) and (die := play.dice.roll(None, f"fire spreading to {hex_}")) >= 4:
            ignite(play, hex_, "W85-2.3.4", one_die(die, 4))


def collapse(play: Play, side: tuple[Hex, Hex]) -> None:
    state = play.state
    state.laid_bridges = [each for each in state.laid_bridges if each != side]
    state.fallen_bridges = sorted({*state.fallen_bridges, side})
    for unit in state.units.values():
        if unit.bridge == side:
            unit.bridge = None
