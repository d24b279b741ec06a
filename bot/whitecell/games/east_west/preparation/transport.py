"""Transport control: sealed points in three sectors, and what they cost the weaker side's convoys."""

from collections.abc import Sequence

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Count, Pick
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.east_west.combat.damage import lose_step
from whitecell.games.east_west.data import Data
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import ENEMY, SEATS, SIDES, Side
from whitecell.games.east_west.preparation.codes import Prepare, to_guess
from whitecell.games.east_west.prompts import Asked, prompt
from whitecell.games.east_west.slots import unit_fields
from whitecell.games.east_west.standing import ASK, LOSSES
from whitecell.games.east_west.state import HasState, Play, SeatView


def is_contested(data: Data) -> bool:
    """EW-58: a game on one map has no transport control."""
    return len(data.theatres) > 1


def sector_of(source: HasState, name: str) -> str | None:
    unit = source.state.units[name]
    return source.data.routes[unit.route].sectors[unit.leg] if unit.route else None


def convoy(source: HasState, side: Side, sector: str) -> list[str]:
    return [
        name
        for name in source.state.units
        if source.data.sides[name] == side and sector_of(source, name) == sector
    ]


def allocations(source: HasState, side: Side) -> list[list[int]]:
    """EW-8, EW-9: every legal way to share the points. Whatever an outer sector gains leaves the middle."""
    total, least = source.data.transport.points[side], source.data.transport.least
    old = source.state.control.get(side)
    return [
        [north, total - north - south, south]
        for north in range(least, total - 2 * least + 1)
        for south in range(least, total - north - least + 1)
        if not old or max(0, north - old[0]) + max(0, south - old[2]) <= old[1]
    ]


def shown(data: Data, points: Sequence[int]) -> str:
    return ", ".join(
        f"{sector} {share}" for sector, share in zip(data.transport.sectors, points, strict=True)
    )


class Convoys(Step, tag="Convoys"):
    """The points are shown, the weaker side's convoys are attacked, and the rest sail on."""

    def run(self, play: Play) -> None:
        state = play.state
        for side in SIDES:
            if side in state.sealed:
                state.control[side] = state.sealed.pop(side)
                play.reveal()
                play.say(
                    f"{side.title()}'s transport points: {shown(play.data, state.control[side])}.",
                    "EW-8",
                    "minor",
                )
        sectors = play.data.transport.sectors if len(state.control) == len(SIDES) else ()
        play.push(*(Intercept(sector) for sector in sectors), SailOn())


def release(play: Play) -> None:
    """After a rewind, nobody is bound to sealed points, which may have been shown."""
    for side in SIDES:
        if play.state.sealed.pop(side, None):
            play.state.allocating.append(side)
            play.say(f"{side.title()} seals its transport points afresh.", "EW-8")


class Intercept(Step, tag="Intercept"):
    """EW-10."""

    sector: str

    def run(self, play: Play) -> None:
        transport = play.data.transport
        points = {side: play.state.control[side][transport.sectors.index(self.sector)] for side in SIDES}
        weaker = min(SIDES, key=points.__getitem__)
        behind = points[ENEMY[weaker]] - points[weaker]
        rows = [least for least in transport.losses if least <= behind]
        if rows and convoy(play, weaker, self.sector):
            die = play.dice.roll(ENEMY[weaker], f"{self.sector} interception")
            row = transport.losses[max(rows)]
            owed = row[die - 1]
            play.say(
                f"{weaker.title()} is {behind} behind in the {self.sector}. "
                f"A {die} costs its convoy {names.counted(owed, 'combat point')}.",
                "EW-10",
                why=f"{max(rows)} or more behind, the faces of the die cost {', '.join(map(str, row))}. "
                f"A loss of {owed} had a chance of {row.count(owed) / 6:.0%}.",
            )
            take_losses(play, weaker, self.sector, owed)


def take_losses(play: Play, side: Side, sector: str, owed: int) -> None:
    if owed > 0 and convoy(play, side, sector):
        play.push(TakeLosses(side, sector, owed))


class TakeLosses(Asked, tag="TakeLosses"):
    sector: str
    owed: int

    def prompt(self, view: SeatView) -> Prompt:
        owed = names.counted(self.owed, "more combat point")
        return prompt(
            view, "losses", f"Your convoy in the {self.sector} must lose {owed}. Which unit loses a step?"
        )

    def standing(self, view: SeatView) -> str | None:
        alone = len(convoy(view, self.side, self.sector)) == 1
        return self.cheapest(view) if alone or LOSSES.of(view.standing) != ASK else None

    def cheapest(self, view: SeatView) -> str:
        field = Field(view)
        return f"lose {min(convoy(view, self.side, self.sector), key=lambda name: _step_worth(field, name))}"


class SailOn(Step, tag="SailOn"):
    """EW-33: one sector a turn."""

    def run(self, play: Play) -> None:
        for name, unit in play.state.units.items():
            if unit.route and unit.leg < len(play.data.routes[unit.route].sectors) - 1:
                unit.leg, unit.moved = unit.leg + 1, True
                play.say(f"{name} reaches the {sector_of(play, name)}.", "EW-33", "minor")


def _step_worth(field: Field, name: str) -> int:
    counter = field.data.units[name]
    back = counter.reduced_strength
    return back if field.units[name].reduced else counter.strength - back


def _lose(play: Play, seat: str, args: Args) -> None:
    step, field = play.current(TakeLosses), Field(play)
    worth = _step_worth(field, args["unit"])
    play.end_step()
    play.say(f"{lose_step(play, field, args['unit'])} in the {step.sector}.", "EW-10")
    take_losses(play, step.side, step.sector, step.owed - worth)


def _losing_fault(field: Field, view: SeatView, args: Args, name: str) -> tuple[str, str] | None:
    sector = view.current(TakeLosses).sector
    return None if sector_of(view, name) == sector else (f"is not in the {sector}", "EW-10")


SHARES = ("north", "middle", "south")


def _share(index: int, ask: str) -> Count:
    def bounds(view: SeatView, args: Args) -> tuple[int, int]:
        transport = view.data.transport
        left = transport.points[SEATS[view.seat]] - sum(args[name] for name in SHARES[:index])
        most = left - transport.least * (len(SHARES) - 1 - index)
        return (most if index == len(SHARES) - 1 else transport.least), most

    return Count(name=SHARES[index], ask=ask, bounds=bounds)


def _check_shift(view: SeatView, args: Args) -> None:
    side, sectors = SEATS[view.seat], view.data.transport.sectors
    if [args[name] for name in SHARES] not in allocations(view, side):
        old = view.state.control[side]
        raise OrderError(
            f"Points move one sector a turn, so the {sectors[0]} and the {sectors[2]} can gain "
            f"only the {old[1]} that are now in the {sectors[1]}.",
            "EW-9",
            "control " + " ".join(map(str, old)),
        )


def _seal(play: Play, side: Side, points: list[int]) -> None:
    play.state.sealed[side] = points
    play.state.allocating.remove(side)
    play.tell(side, f"Your transport points: {shown(play.data, points)}.", "EW-8")
    play.say(f"{side.title()} has sealed its transport points.", "EW-8", "minor")


def _finish(play: Play, seat: str, args: Args) -> None:
    side = SEATS[seat]
    for kind in to_guess(play.state, side):
        play.state.codes[ENEMY[side]][kind].guessable = False
        play.say(f"{side.title()} makes no guess at the {kind} code.", "EW-5", "minor")
    if side in play.state.allocating:
        _seal(play, side, list(play.state.control[side]))


def _unused(view: SeatView, args: Args) -> str | None:
    kinds = to_guess(view.state, SEATS[view.seat])
    return f"You have not guessed the {names.listing(kinds, 'or')} code this turn." if kinds else None


ORDERS = (
    Order(
        verb="control",
        label="Transport points",
        help="Share your points among the North Sea, the Atlantic and the Mediterranean, in secret.",
        rule="EW-8",
        step=Prepare,
        when=lambda view: view.seat in view.state.allocating,
        slots=(
            _share(0, "Points for the North Sea?"),
            _share(1, "Points for the Atlantic?"),
            _share(2, "The rest go to the Mediterranean."),
        ),
        check=_check_shift,
        apply=lambda play, seat, args: _seal(play, SEATS[seat], [args[name] for name in SHARES]),
        weight=5,
    ),
    Order(
        verb="done",
        label="Finish preparing",
        help="Give up the guesses that you have left, and keep your transport points where they are.",
        rule="EW-5",
        step=Prepare,
        when=lambda view: view.seat in view.state.control or view.seat not in view.state.allocating,
        warning=_unused,
        apply=_finish,
    ),
    Order(
        verb="lose",
        label="Lose a step",
        help="Reduce or eliminate a unit of the convoy.",
        rule="EW-10",
        step=TakeLosses,
        slots=(Pick(name="unit", ask="Which unit loses a step?", **unit_fields(_losing_fault)),),
        apply=_lose,
    ),
)
