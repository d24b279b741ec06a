"""Retreats: the paths that are open, what they cost, and who chooses."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.east_west.combat.damage import eliminate, lose_step
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps import neutrals
from whitecell.games.east_west.maps.sheets import ENEMY, Side
from whitecell.games.east_west.movement.costs import can_stand, exits
from whitecell.games.east_west.prompts import prompt
from whitecell.games.east_west.slots import hex_options, hex_slot
from whitecell.games.east_west.standing import ASK, RETREATS
from whitecell.games.east_west.state import Mark, Play, SeatView, State
from whitecell.games.east_west.victory import is_prize
from whitecell.kits.hexes.grid import Hex
from whitecell.kits.hexes.paths import cheapest

MOST_PUSHES = 3
"""How many full hexes in a row may give way."""


class Path(NamedTuple):
    hexes: list[Hex]
    contacts: int
    """How many of its hexes are next to an enemy."""
    hazard: str | None
    """The ground that costs a step."""
    surrenders: bool
    fatal: bool


def hazard_on(field: Field, name: str, hexes: Sequence[Hex]) -> str | None:
    """EW-38, EW-O9."""
    atlas, hard = field.atlas, field.data.options.hard_retreats and not field.kinds[name].foot
    for step in pairwise(hexes):
        terrain = atlas.terrain[step[1]]
        if step in atlas.rivers:
            return "river"
        if hard and step in atlas.straits:
            return "strait"
        if terrain in ("high mountain", "marsh") or (hard and terrain in ("woods", "mountain")):
            return terrain
    return None


def is_abandoned(field: Field, name: str) -> bool:
    """EW-54: a Pact unit that no Soviet unit could reach in one move, going by the ground alone."""
    if field.nation(name).bloc != "pact":
        return False
    hex_ = field.hex(name)
    for other in field.on_map(field.sides[name]):
        kind = field.kinds[other]
        if field.nation(other).bloc == "soviet" and field.atlas.distance(field.hex(other), hex_) <= kind.move:
            ground = exits(field.atlas, field.data.movement.costs, kind)
            start = field.hex(other)
            if (
                kind.move
                and start in ground
                and hex_ in cheapest([start], ground.__getitem__, kind.move, hex_).costs
            ):
                return False
    return True


def _onward(field: Field, name: str, path: Sequence[Hex], foes: Sequence[Hex], pushes: int) -> Iterator[Hex]:
    """EW-38, EW-39: the next hexes that lead away, and that the unit can enter or make room in."""
    atlas, here = field.atlas, path[-1]

    def away(hex_: Hex) -> int:
        return sum(atlas.distance(hex_, foe) for foe in foes)

    for there in atlas.neighbours[here]:
        if atlas.distance(path[0], there) < len(path) or away(there) <= away(here):
            continue
        barred = there in field.state.contaminated or field.holder(there) == ENEMY[field.sides[name]]
        enterable = can_stand(atlas, field.kinds[name], there) and not barred
        if enterable and (field.room(there) > 0 or (pushes and _giving_way(field, there, foes, pushes - 1))):
            yield there


def _giving_way(field: Field, hex_: Hex, foes: Sequence[Hex], pushes: int) -> tuple[str, Hex] | None:
    """Which unit of a full hex is pushed back, and where to."""
    choices = [
        (
            bool(hazard_on(field, name, [hex_, there])),
            field.room(there) <= 0,
            field.strength(name),
            name,
            there,
        )
        for name in field.troops(hex_)
        for there in _onward(field, name, [hex_], foes, pushes)
    ]
    return min(choices)[-2:] if choices else None


def open_paths(
    field: Field, name: str, lengths: Sequence[int], foes: Sequence[Hex], routed: bool
) -> list[Path]:
    """The paths to choose from. They keep clear of the enemy if they can (EW-38), but in a rout the winner
    must first of all spare the unit (EW-37)."""
    enemies, neighbours = field.manned(ENEMY[field.sides[name]]), field.atlas.neighbours
    abandoned = max(lengths) > 1 and is_abandoned(field, name)
    partial, found = [[field.hex(name)]], []
    for length in range(1, max(lengths) + 1):
        partial = [
            [*path, there] for path in partial for there in _onward(field, name, path, foes, MOST_PUSHES)
        ]
        for hexes in partial if length in lengths else ():
            hazard, surrenders = hazard_on(field, name, hexes), abandoned and length > 1
            contacts = sum(not enemies.isdisjoint(neighbours[hex_]) for hex_ in hexes[1:])
            found.append(
                Path(
                    hexes,
                    contacts,
                    hazard,
                    surrenders,
                    surrenders or bool(hazard and field.units[name].reduced),
                )
            )

    def rank(path: Path) -> tuple[bool, int, bool]:
        return routed and path.fatal, path.contacts, path.fatal

    best = min(map(rank, found), default=None)
    return [path for path in found if rank(path) == best]


class Retreat(Step, tag="Retreat"):
    """Runs by itself when there is nothing to choose."""

    unit: str
    lengths: list[int]
    foes: list[Hex]
    chooser: Side
    asking: bool = False

    def waiting(self, state: State) -> Sequence[str]:
        return (self.chooser,) if self.asking else ()

    def choices(self, field: Field) -> dict[Hex, Path]:
        """For each hex where the retreat can end, the way there that suits the chooser; the best first."""
        side, atlas = field.sides[self.unit], field.atlas

        def danger(path: Path) -> tuple[int, ...]:
            end = path.hexes[-1]
            return (
                bool(path.hazard),
                len(neutrals.violations(field, self.unit, path.hexes)),
                sum(field.room(hex_) <= 0 for hex_ in path.hexes[1:]),
                len(path.hexes),
                atlas.owner.get(end) != side,
                -len(field.troops(end)),
            )

        def nuisance(path: Path) -> tuple[int, ...]:
            """The winner keeps a routed unit out of its own rear and its towns, and away from help."""
            end = path.hexes[-1]
            depth = atlas.from_frontier.get(end, 0) * (1 if atlas.owner.get(end) == self.chooser else -1)
            return (
                -len(neutrals.violations(field, self.unit, path.hexes)),
                is_prize(field, side, end),
                depth,
                len(field.troops(end)),
            )

        found: dict[Hex, Path] = {}
        routed = self.chooser != side
        paths = open_paths(field, self.unit, self.lengths, self.foes, routed)
        for path in sorted(paths, key=nuisance if routed else danger):
            found.setdefault(path.hexes[-1], path)
        return found

    def best(self, view: SeatView) -> str:
        return f"retreat to {next(iter(self.choices(Field(view))))}"

    def prompt(self, view: SeatView) -> Prompt:
        start = view.data.atlas.label(Field(view).hex(self.unit))
        whose = "Your" if view.data.sides[self.unit] == self.chooser else "The enemy's"
        return prompt(view, "retreat", f"{whose} {self.unit} must retreat from {start}. Where to?")

    def standing(self, view: SeatView) -> str | None:
        return None if RETREATS.of(view.standing) == ASK else self.best(view)

    def run(self, play: Play) -> None:
        field = Field(play)
        if not field.units[self.unit].hex:
            return
        paths = list(self.choices(field).values())
        if not paths:
            eliminate(field, self.unit)
            play.say(f"{self.unit} has no way back, and is eliminated.", "EW-38", news="turn")
        elif len(paths) == 1 or paths[0].fatal:
            self.follow(play, field, paths[0])
        else:
            play.push(Retreat(self.unit, self.lengths, self.foes, self.chooser, asking=True))

    def follow(self, play: Play, field: Field, path: Path) -> None:
        if path.surrenders:
            eliminate(field, self.unit)
            play.say(
                f"{self.unit} surrenders, with no Soviet unit near enough to stop it.", "EW-54", news="turn"
            )
        else:
            _fall_back(play, field, self.unit, path.hexes, self.foes, "retreats")


def _fall_back(play: Play, field: Field, name: str, hexes: list[Hex], foes: Sequence[Hex], verb: str) -> None:
    for hex_ in hexes[1:]:
        if field.room(hex_) <= 0 and (pushed := _giving_way(field, hex_, foes, MOST_PUSHES - 1)):
            _fall_back(play, field, pushed[0], [hex_, pushed[1]], foes, "is pushed back")
    if field.room(hexes[-1]) <= 0:
        eliminate(field, name)
        play.say(
            f"{name} finds no room at {field.atlas.label(hexes[-1])}, and is eliminated.",
            "EW-39",
            news="turn",
        )
        return
    field.put(name, hexes[-1])
    field.units[name].retreated = True
    play.state.marks.append(Mark("retreat", field.sides[name], hexes))
    play.say(f"{name} {verb} to {field.atlas.label(hexes[-1])}.", "EW-38" if verb == "retreats" else "EW-39")
    neutrals.charge_for_path(play, field, name, hexes)
    if hazard := hazard_on(field, name, hexes):
        play.say(f"{lose_step(play, field, name)} by the {hazard}.", "EW-38")


def _ends(view: SeatView, args: Args) -> list[Option]:
    field = Field(view)
    paths = view.current(Retreat).choices(field)
    return hex_options(
        field,
        paths,
        lambda end: (
            " → ".join(paths[end].hexes) + f"; the {paths[end].hazard} costs a step" * bool(paths[end].hazard)
        ),
    )


def _chosen(view: SeatView, args: Args) -> Path:
    step = view.current(Retreat)
    if args["hex"] not in (ends := step.choices(Field(view))):
        raise OrderError(
            f"{step.unit} cannot retreat to {view.data.atlas.label(args['hex'])}: it must go away from "
            f"the enemy, keeping clear of it if it can. Open: {', '.join(sorted(ends))}."
        )
    return ends[args["hex"]]


def _retreat(play: Play, seat: str, path: Path) -> None:
    step, field = play.current(Retreat), Field(play)
    play.end_step()
    step.follow(play, field, path)


ORDERS = (
    Order(
        verb="retreat",
        label="Retreat",
        help="Choose where the unit's retreat ends.",
        rule="EW-38",
        step=Retreat,
        slots=(hex_slot("hex", "Retreat to where?", _ends, word="to"),),
        resolve=_chosen,
        apply=_retreat,
    ),
)
