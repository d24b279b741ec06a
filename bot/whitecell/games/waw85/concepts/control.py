"""W85-18.0: who holds a hex, and with it an objective."""

from whitecell.games.waw85.concepts.counters import ENEMY, TITLES
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.state import Play


def take_control(play: Play, name: str) -> None:
    field, state = Field(play), play.state
    unit, kind = field.units[name], field.kind(name)
    if not unit.hex or not kind.armed or kind.helicopter or field.holders(unit.hex, ENEMY[unit.side]):
        return
    for title, objective in state.objectives.items():
        if unit.hex in objective.hexes:
            state.control[unit.hex] = unit.side
            if objective.holder != unit.side and all(
                state.control.get(each) == unit.side for each in objective.hexes
            ):
                objective.holder = unit.side
                play.say(f"{TITLES[unit.side]} takes {title}.", "W85-18.0", news="story")
