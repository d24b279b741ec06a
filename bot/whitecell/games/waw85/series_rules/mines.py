"""Entering a hex, and the minefields in it (W85-16.2)."""

from collections.abc import Sequence

from whitecell.games.waw85.concepts.control import take_control
from whitecell.games.waw85.concepts.counters import ENEMY
from whitecell.games.waw85.field import Fault, Field
from whitecell.games.waw85.fire.damage import take_hits
from whitecell.games.waw85.state import Play
from whitecell.kits.hexes.grid import Hex

HITS = {4: 1, 5: 1, 6: 2}


def enter(play: Play, name: str, hex_: Hex) -> bool:
    """Put a unit in a hex. False if mines hit it there."""
    field = Field(play)
    field.relocate(name, hex_)
    if meets_mines(play, name, hex_):
        uncover(play, ENEMY[field.units[name].side], hex_)
        if attack(play, hex_, [name]):
            return False
    take_control(play, name)
    return True


def meets_mines(play: Play, name: str, hex_: Hex) -> bool:
    unit = play.state.units[name]
    if unit.mode not in (None, "landed"):
        return False
    if play.state.hidden_mines.get(ENEMY[unit.side]):
        # Finding a hex clear is knowledge too, so the move can no longer be taken back.
        play.reveal()
    return hex_ in play.state.secrets[ENEMY[unit.side]].mines or Field(play).mined(hex_, unit.side)


def uncover(play: Play, owner: str, hex_: Hex) -> None:
    state, side = play.state, ENEMY[ENEMY[owner]]
    if hex_ in state.secrets[side].mines:
        state.secrets[side].mines.remove(hex_)
        state.hidden_mines[side] -= 1
        state.mines[hex_] = side if state.mines.get(hex_, side) == side else "random"
        play.say(f"There is a hidden minefield in {hex_}.", "W85-16.2.1")


def attack(play: Play, hex_: Hex, units: Sequence[str]) -> bool:
    """The minefield attacks each of these units in it, and may then be used up. True if it hits."""
    struck = False
    for name in units:
        die = play.dice.roll(play.state.units[name].side, f"mines against {name}")
        hits = HITS.get(die, 0)
        result = ("no effect", "1 hit", "2 hits")[hits]
        play.say(f"Mines attack {name} in {hex_}: {die}, {result}.", "W85-16.2")
        take_hits(play, name, hits)
        struck |= bool(hits)
    for _ in units:
        if hex_ in play.state.mines:
            deplete(play, hex_, "W85-16.2")
    return struck


def deplete(play: Play, hex_: Hex, rule: str) -> None:
    if play.dice.roll(None, f"the minefield in {hex_}") == 6:
        del play.state.mines[hex_]
        play.say(f"The minefield in {hex_} is used up.", rule)


def hiding_fault(field: Field, hex_: Hex) -> Fault | None:
    if field.ground(hex_).built or field.ground(hex_).water or hex_ in field.state.positions:
        return (
            f"Mines cannot be hidden in {hex_}: not in a town, water or an improved position.",
            "W85-16.2.1",
        )
    return None
