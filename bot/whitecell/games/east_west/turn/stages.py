"""A player turn: movement, then mobile launches, then attacks. An order of a later stage ends the earlier."""

from whitecell.engine.errors import OrderError
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import ENEMY, Side
from whitecell.games.east_west.prompts import Asked, prompt, where
from whitecell.games.east_west.state import Mark, Play, SeatView, Stage
from whitecell.kits.hexes.grid import Hex

STRIKE_MARKS = ("hit", "miss")


class Operations(Asked, tag="Operations"):
    maps: list[str]
    stages: dict[str, Stage]

    def stage(self, map_: str) -> Stage:
        return self.stages.get(map_, "move")

    @property
    def moving(self) -> list[str]:
        """The maps on which units may still move."""
        return [map_ for map_ in self.maps if self.stage(map_) == "move"]

    def prompt(self, view: SeatView) -> Prompt:
        maps = where(view.data, self.maps)
        if self.moving:
            return prompt(
                view,
                "move",
                f"Move and bring in reserves{maps}, then fire launchers, then attack.",
            )
        return prompt(view, "combat", f"Movement is over{maps}. Make your attacks, then end the turn.")


class OpenTurn(Step, tag="OpenTurn"):
    """Wipes the arrows of the side's last turn, so that each side's latest stay on the picture."""

    side: Side
    maps: list[str]

    def run(self, play: Play) -> None:
        def is_stale(mark: Mark) -> bool:
            drawn_by = ENEMY[mark.side] if mark.kind == "retreat" else mark.side
            here = play.data.atlas.map_of[mark.path[-1]] in self.maps
            return here and drawn_by == self.side and mark.kind not in STRIKE_MARKS

        play.state.marks = [mark for mark in play.state.marks if not is_stale(mark)]
        play.push(Operations(self.side, self.maps, {}))


def is_moving(view: SeatView) -> bool:
    return bool(view.current(Operations).moving)


def maps_to_come(view: SeatView) -> list[str]:
    """Those on which the seat's half of this turn has yet to begin."""
    later = (step for step in view.stack[:-1] if isinstance(step, OpenTurn | Operations))
    return [map_ for step in later if step.side == view.seat for map_ in step.maps]


def moving_fault(field: Field, view: SeatView, name: str) -> tuple[str, str] | None:
    """Why a unit cannot leave its hex now, by any means."""
    unit, step = field.units[name], view.current(Operations)
    if not field.kinds[name].move:
        return "cannot move", "EW-21"
    if not unit.hex:
        return f"is in {unit.status}, not on the map", "EW-32"
    if (map_ := field.atlas.map_of[unit.hex]) not in step.maps:
        return "is not on a map that you are playing now", "EW-3"
    if step.stage(map_) != "move":
        return "cannot move once launches or attacks have begun", "EW-36"
    return ("has made its move this turn", "EW-21") if unit.moved else None


def check_moving(view: SeatView, hex_: Hex) -> None:
    if view.data.atlas.map_of[hex_] not in view.current(Operations).moving:
        raise OrderError(f"You are not moving on the {view.data.atlas.theatre(hex_).title} map now.", "EW-3")
