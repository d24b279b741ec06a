"""What the special missions share: a question to every seat that can fly one, and raids by tokens."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from msgspec import field

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args
from whitecell.engine.orders.standing import Standing
from whitecell.engine.rules.play import Step
from whitecell.games.deluxe.state import GameWorld, Order, Play, SeatView, State
from whitecell.kits.areas.battles import chances
from whitecell.kits.areas.battles.narration import dice_text
from whitecell.kits.areas.slots import Pool, area_choice, units_slot
from whitecell.kits.areas.state import Unit

MISSIONS = Standing(
    "missions",
    "Bombing, partisan and kamikaze raids",
    {"ask": "Ask me when I have a target", "skip": "Make none"},
)


class Mission(Step):
    """Waits for all its seats at once."""

    seats: list[str]

    def waiting(self, state: State) -> Sequence[str]:
        return self.seats

    def standing(self, view: SeatView) -> str | None:
        idle = MISSIONS.of(view.standing) == "skip" or view.state.nations[view.seat].out
        return "done" if idle else None


class TokenMission(Mission):
    spent: dict[str, int] = field(default_factory=dict)
    """The tokens that each area has had. It is raided only once, so that its guards roll only once."""

    def targets(self, world: GameWorld, seat: str) -> dict[str, list[Unit]]:
        raise NotImplementedError

    def tokens(self, world: GameWorld) -> int:
        """How many one raid may use now."""
        raise NotImplementedError

    def open_targets(self, world: GameWorld, seat: str) -> dict[str, list[Unit]]:
        found = self.targets(world, seat) if self.tokens(world) > 0 else {}
        return {area: units for area, units in found.items() if units and area not in self.spent}

    def dismiss_the_idle(self, world: GameWorld) -> None:
        self.seats = [seat for seat in self.seats if self.open_targets(world, seat)]


def roll_against(
    play: Play, power: str, purpose: str, needs: Sequence[int], why: list[str]
) -> tuple[int, str]:
    """One die for each number. Returns the hits, and the dice in words. Their chance is added to `why`."""
    by_number: dict[int, list[int]] = {}
    for number in needs:
        by_number.setdefault(number, []).append(
            play.dice.roll(power if power in play.data.playing else None, purpose)
        )
    hits = sum(die <= number for number, dice in by_number.items() for die in dice)
    why.append(chances.of_hits(purpose[:1].upper() + purpose[1:], needs, hits))
    return hits, ", ".join(f"≤{number} {dice_text(dice)}" for number, dice in by_number.items())


def survivors(tokens: dict[str, int], lost: int) -> dict[str, int]:
    """The raider loses those that it named last."""
    each = [kind for kind, count in tokens.items() for _ in range(count)]
    left = each[: max(0, len(each) - lost)]
    return {kind: left.count(kind) for kind in dict.fromkeys(left)}


class Strike(NamedTuple):
    area: str
    tokens: dict[str, int]
    """How many go against each kind."""


def token_order(
    verb: str,
    about: str,
    rule: str,
    step: type[TokenMission],
    where: str,
    strike: Callable[[Play, str, str, dict[str, int]], None],
) -> Order[Strike]:
    """`VERB in AREA at 2 KIND, 1 KIND`: so many tokens against each kind. `where` is for refusals."""

    def targets(view: SeatView) -> dict[str, list[Unit]]:
        return view.current(step).open_targets(GameWorld.of(view), view.seat)

    def areas(view: SeatView, args: Args) -> dict[str, str]:
        return {area: GameWorld.of(view).describe(units) for area, units in targets(view).items()}

    def no_area(view: SeatView, args: Args, area: str) -> OrderError:
        return OrderError(f"{area} is no target now. {where}")

    def kinds(view: SeatView, args: Args) -> Pool:
        """Any number of the tokens can go against one unit."""
        tokens = view.current(step).tokens(GameWorld.of(view))
        return Pool({unit.kind: tokens for unit in targets(view)[args["area"]]}, args["area"], tokens)

    def no_kind(view: SeatView, args: Args, kind: str) -> OrderError:
        return OrderError(f"{args['area']} has no {kind} that they can hit.")

    def resolve(view: SeatView, args: Args) -> Strike:
        return Strike(args["area"], args["tokens"])

    def apply(play: Play, seat: str, raid: Strike) -> None:
        mission = play.current(step)
        mission.spent[raid.area] = sum(raid.tokens.values())
        strike(play, seat, *raid)
        mission.dismiss_the_idle(GameWorld.of(play))

    aims = units_slot("Against what? The number is of tokens.", kinds, why_not=no_kind)
    return Order[Strike](
        verb=verb,
        label=f"Send {verb}",
        help=about,
        rule=rule,
        step=step,
        slots=(
            area_choice(f"Send {verb} where?", areas, "in", no_area, implied=False),
            replace(aims, name="tokens", word="at"),
        ),
        resolve=resolve,
        apply=apply,
    )


ORDERS = (
    Order[Args](
        verb="done",
        aliases=("pass",),
        label="No more raids",
        help="End your part in this special mission.",
        rule="DX-28",
        step=Mission,
        apply=lambda play, seat, args: play.current(Mission).seats.remove(seat),
    ),
)
