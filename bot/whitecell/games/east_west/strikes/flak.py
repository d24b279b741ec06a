"""EW-O3: mobile launchers fire at passing aircraft."""

from collections.abc import Sequence

from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option, Pick
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import ENEMY, Side
from whitecell.games.east_west.prompts import prompt
from whitecell.games.east_west.standing import ASK, FLAK
from whitecell.games.east_west.state import Mission, Play, SeatView, State
from whitecell.games.east_west.strikes import effects
from whitecell.games.east_west.strikes.air_groups import air_groups, radius, route
from whitecell.kits.hexes.grid import Hex

KINDS = (Option("bomber", "Bombers first"), Option("interceptor", "Interceptors first"))


def flak_on(field: Field, mission: Mission) -> list[str]:
    """The enemy launchers that a mission must pass. It flies round them if its range allows."""
    enemy, atlas = ENEMY[mission.side], field.atlas
    on_map = field.on_map(enemy, [atlas.map_of[mission.target]])
    guarded = {
        name: frozenset(atlas.grid(mission.target).within(field.hex(name), field.data.air.flak_range))
        for name in on_map
        if field.kinds[name].role == "launcher"
    }
    group = next(
        (each for each in air_groups(field, mission.side, mission.duty) if each.name == mission.source), None
    )
    avoidable = frozenset().union(*(zone for zone in guarded.values() if mission.target not in zone))
    for avoided in (avoidable, frozenset[Hex]()):
        if group and mission.target in (distances := radius(field, group, avoided)):
            path = route(field, distances, mission.target, avoided | field.manned(enemy))
            return [name for name, zone in guarded.items() if not zone.isdisjoint(path)]
    return []


def _exposed(field: Field, side: Side) -> list[tuple[Mission, list[str]]]:
    """The enemy's flights that pass the side's launchers."""
    flights = (each for each in field.state.missions if each.side != side and each.duty != "missile")
    return [(mission, launchers) for mission in flights if (launchers := flak_on(field, mission))]


class Flak(Step, tag="Flak"):
    """Asks only if aircraft of both kinds pass."""

    side: Side
    asking: bool = False

    def waiting(self, state: State) -> Sequence[str]:
        return (self.side,) if self.asking else ()

    def prompt(self, view: SeatView) -> Prompt:
        return prompt(
            view, "flak", "Bombers and interceptors pass your launchers. Which do they fire at first?"
        )

    def standing(self, view: SeatView) -> str | None:
        setting = FLAK.of(view.standing)
        return None if setting == ASK else f"flak {setting}"

    def run(self, play: Play) -> None:
        if len({mission.duty for mission, _ in _exposed(Field(play), self.side)}) > 1:
            play.push(Flak(self.side, asking=True))
        else:
            self.fire(play, "bomber")

    def fire(self, play: Play, preferred: str) -> None:
        """Each launcher has one shot."""
        field, fired = Field(play), set()
        for mission, launchers in sorted(
            _exposed(field, self.side), key=lambda each: each[0].duty != preferred
        ):
            for launcher in launchers:
                if launcher not in fired and not mission.spent:
                    fired.add(launcher)
                    die = play.dice.roll(self.side, f"{launcher} flak")
                    band = effects.band_for(field, mission)
                    mission.spent = die >= (needed := play.data.air.flak_hits_on[band])
                    fate = "they turn back" if mission.spent else "a miss"
                    play.say(
                        f"{launcher} rolls {die} at the {mission.duty}s from {mission.source}: {fate}.",
                        "EW-O3",
                        why=f"The {band} band is hit from {needed} up, a chance of {(7 - needed) / 6:.0%}.",
                    )


def _fire(play: Play, seat: str, args: Args) -> None:
    step = play.current(Flak)
    play.end_step()
    step.fire(play, args["aircraft"])


ORDERS = (
    Order(
        verb="flak",
        label="Aim the flak",
        help="Choose which kind of aircraft your launchers fire at first.",
        rule="EW-O3",
        step=Flak,
        slots=(Pick(name="aircraft", ask="At which aircraft first?", options=lambda view, args: KINDS),),
        apply=_fire,
    ),
)
