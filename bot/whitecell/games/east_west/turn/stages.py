"""A player turn: movement, then mobile launches, then attacks. An order of a later stage ends the earlier."""

from whitecell.engine.errors import OrderError
from whitecell.engine.rules.play import Prompt
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.prompts import Asked, prompt, where
from whitecell.games.east_west.state import SeatView, Stage
from whitecell.kits.hexes.grid import Hex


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


def is_moving(view: SeatView) -> bool:
    return bool(view.current(Operations).moving)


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
