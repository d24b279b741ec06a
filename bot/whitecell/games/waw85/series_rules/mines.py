"""Entering a hex, and the minefields in it (W85-16.2)."""

from collections.abc import Sequence

from whitecell.games.waw85.concepts.control import take_control
from whitecell.games.waw85.concepts.counters import ENEMY
from whitecell.games.waw85.data import Mines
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
        lay(play, hex_, side)
        play.say(f"There is a hidden minefield in {hex_}.", "W85-16.2.1")


def _stack(play: Play, hex_: Hex, markers: Sequence[Mines]) -> None:
    state = play.state
    state.mines.pop(hex_, None)
    state.more_mines.pop(hex_, None)
    if markers:
        state.mines[hex_] = markers[0]
    if markers[1:]:
        state.more_mines[hex_] = list(markers[1:])


def lay(play: Play, hex_: Hex, marker: Mines) -> None:
    _stack(play, hex_, [marker, *Field(play).minefields(hex_)])


def lift(play: Play, hex_: Hex, marker: Mines) -> None:
    markers = Field(play).minefields(hex_)
    markers.remove(marker)
    _stack(play, hex_, markers)


def facing(field: Field, hex_: Hex, side: str) -> Mines:
    """The marker that a side meets: the top one that would attack it, or else its own."""
    return max(field.minefields(hex_), key=lambda marker: marker != side)


def attack(play: Play, hex_: Hex, units: Sequence[str]) -> bool:
    """The minefield attacks each of these units in it, and may then be used up. True if it hits."""
    if not units:
        return False
    field, struck = Field(play), False
    marker = facing(field, hex_, field.units[units[0]].side)
    for name in units:
        side = field.units[name].side
        die = play.dice.roll(side, f"mines against {name}")
        hits = HITS.get(die, 0)
        text = f"Mines attack {name} in {hex_}: {die}, {('no effect', '1 hit', '2 hits')[hits]}."
        if hits and field.dug_in(name) and not field.holders(hex_, ENEMY[side]):
            hits -= 1
            text += " The improved position stops one."
        faces = [str(HITS.get(face, 0)) for face in range(1, 7)]
        play.say(text, "W85-16.2", why=f"The faces of the die give {', '.join(faces)} hits, each 1 in 6.")
        take_hits(play, name, hits)
        struck |= bool(hits)
    for _ in units:
        if deplete(play, hex_, marker, "W85-16.2"):
            break
    return struck


def deplete(play: Play, hex_: Hex, marker: Mines, rule: str) -> bool:
    if used_up := play.dice.roll(None, f"the minefield in {hex_}") == 6:
        lift(play, hex_, marker)
        play.say(f"The minefield in {hex_} is used up.", rule)
    return used_up


def hiding_fault(field: Field, hex_: Hex) -> Fault | None:
    if field.ground(hex_).built or field.ground(hex_).water or hex_ in field.state.positions:
        return (
            f"Mines cannot be hidden in {hex_}: not in a town, water or an improved position.",
            "W85-16.2.1",
        )
    return None
