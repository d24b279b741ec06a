"""DX-36 and DX-37: Vichy France, and the rolls that carve it up."""

from msgspec import structs

from whitecell.engine.names import listing
from whitecell.engine.orders.order import Args
from whitecell.engine.orders.slots import Several
from whitecell.engine.orders.standing import Standing
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.deluxe.combat.scramble import return_to_base
from whitecell.games.deluxe.data import ALLIES, AXIS, BRITAIN, FRANCE, VICHY, VichyRoll
from whitecell.games.deluxe.state import SCRAMBLED, GameWorld, Order, Play, SeatView
from whitecell.kits.areas.battles import chances
from whitecell.kits.areas.battles.attacks import divert_aircraft
from whitecell.kits.areas.battles.conquest import expel, hand_over, write_off
from whitecell.kits.areas.battles.muster import claimed
from whitecell.kits.areas.battles.steps import chief_defender
from whitecell.kits.areas.slots import all_areas, area_option
from whitecell.kits.areas.state import Unit, with_cargo
from whitecell.kits.areas.turn.phases import PowerStep

ROLLS = Standing(
    "vichy",
    "Your rolls for Vichy's land and fleets",
    {"ask": "Ask me", "always": "Roll for all", "never": "Make none"},
)


def attack_declared(play: Play, world: GameWorld, power: str, area: str) -> None:
    _rally(play, world, area, world.owner(area))


def _rally(play: Play, world: GameWorld, area: str, holder: str) -> None:
    if area == world.data.vichy.seat and holder == FRANCE and not world.state.vichy_settled:
        world.state.vichy_settled = True
        told = f"{area} is attacked before Paris has fallen, so all the French fight on as the Free French."
        play.say(told, "DX-36", news="story")


def land_taken(play: Play, world: GameWorld, power: str, area: str, former: str) -> None:
    # A tank that overruns land has declared no attack on it.
    _rally(play, world, area, former)
    if area != world.data.powers[FRANCE].capital:
        return
    if world.side(power) == AXIS and not world.state.vichy_settled and FRANCE in world.data.playing:
        world.state.vichy_settled = True
        _form(play, world)
    elif world.side(power) == ALLIES and _transfer(world, _unbeset(world), VICHY, FRANCE):
        play.say("With Paris free, what is left of Vichy returns to France.", "DX-36")


def _unbeset(world: GameWorld) -> list[str]:
    """What is under attack stays Vichy's."""
    beset = {*world.state.battles, *claimed(world)}
    return [area for area in world.data.links if area not in beset and not world.is_engaged(area)]


def _form(play: Play, world: GameWorld) -> None:
    """Scrambled aircraft go home first, while their base is still France's."""
    return_to_base(world, world.data.links, FRANCE)
    london = world.data.powers[BRITAIN].capital
    _transfer(world, [area for area in world.data.links if area != london], FRANCE, VICHY)
    told = "Paris has fallen: France's land, troops and fleets pass to Vichy. Those in London stay free."
    play.say(told, "DX-36", news="story")
    if battle := world.state.beside and world.state.beside.battle:
        powers = {unit.tag: unit.power for unit in world.at(battle.area)}
        for side in battle.combat.sides:
            side[:] = [structs.replace(each, power=powers[each.tag]) for each in side]
        battle.defender = chief_defender(battle.combat, battle.defender)


def _transfer(world: GameWorld, areas: list[str], former: str, power: str) -> bool:
    """Returns whether anything changed hands."""
    lands = [area for area in areas if world.owner(area) == former]
    there = with_cargo(unit for area in areas for unit in world.at(area))
    units = [unit for unit in there if unit.power == former and SCRAMBLED not in unit.marks]
    for unit in units:
        unit.power = power
    for area in lands:
        hand_over(world, area, power)
    world.forget()
    return bool(lands or units)


def _open_places(world: GameWorld, roll: VichyRoll) -> list[str]:
    return [
        area
        for area in roll.areas
        if (world.owner(area) == VICHY if area in world.data.land else _fleet(world, area))
    ]


def _fleet(world: GameWorld, area: str) -> list[Unit]:
    return [unit for unit in world.at(area) if unit.power == VICHY]


class VichyRolls(Step, tag="VichyRolls"):
    turn: int = 0
    """A place in the list of rolls."""

    def run(self, play: Play) -> None:
        if self.turn >= len(play.data.vichy.rolls):
            return
        world, roll = GameWorld.of(play), play.data.vichy.rolls[self.turn]
        play.push(VichyRolls(self.turn + 1))
        if world.in_game(roll.power) and _open_places(world, roll):
            play.push(VichyChoice(roll.power, self.turn))


class VichyChoice(PowerStep, tag="VichyChoice"):
    turn: int

    def prompt(self, view: SeatView) -> Prompt:
        roll = view.data.vichy.rolls[self.turn]
        aim = "sink the Vichy fleet in" if roll.sinks else "win over Vichy's"
        return Prompt("vichy", f"On ≤{roll.needs} each, you may roll to {aim} {listing(_all(view, {}))}.")

    def standing(self, view: SeatView) -> str | None:
        if view.state.nations[self.power].out:
            return "pass"
        return {"always": "done", "never": "pass"}.get(ROLLS.of(view.standing))


def _all(view: SeatView, args: Args) -> list[str]:
    return _open_places(GameWorld.of(view), view.data.vichy.rolls[view.current(VichyChoice).turn])


def _named(view: SeatView, args: Args) -> list[str]:
    """In the listed order, however they were named."""
    return [area for area in _all(view, args) if area in args["places"]]


def _roll_for(play: Play, seat: str, areas: list[str]) -> None:
    world, roll = GameWorld.of(play), play.data.vichy.rolls[play.current(VichyChoice).turn]
    play.end_step()
    dice = {area: play.dice.roll(seat, "Vichy") for area in areas}
    won = [area for area in areas if dice[area] <= roll.needs]
    fate = " is sunk" if roll.sinks else " comes over"
    if told := [f"{area} [{die}]{fate * (area in won)}" for area, die in dice.items()]:
        why = chances.of_hits(world.name(seat), [roll.needs] * len(areas), len(won))
        play.say(f"{world.name(seat)} rolls for Vichy on ≤{roll.needs}: {', '.join(told)}.", "DX-37", why=why)
    else:
        play.say(f"{world.name(seat)} makes no roll for Vichy.", "DX-37", "minor")
    for area in won:
        if roll.sinks:
            write_off(play, world, area, _fleet(world, area), f"The fleet in {area} goes down.", "DX-37")
        else:
            _transfer(world, [area], VICHY, seat)
        if area in world.data.land:
            expel(play, world, area, "DX-37")
        else:
            divert_aircraft(play, world, area)


STEPS = (VichyRolls, VichyChoice)
ORDERS = (
    Order[list[str]](
        verb="done",
        label="Roll for all",
        help="Roll for every place on your list.",
        rule="DX-37",
        step=VichyChoice,
        resolve=_all,
        apply=_roll_for,
    ),
    Order[list[str]](
        verb="roll",
        label="Roll for some",
        help="Roll only for the places that you name.",
        rule="DX-37",
        step=VichyChoice,
        slots=(
            Several(
                name="places",
                kind="location",
                ask="Roll for which?",
                word="for",
                loose=True,
                options=lambda view, args: [
                    area_option(GameWorld.of(view), area) for area in _all(view, args)
                ],
                known=all_areas,
            ),
        ),
        resolve=_named,
        apply=_roll_for,
    ),
    Order[list[str]](
        verb="pass",
        label="Make no roll",
        help="Leave Vichy alone this round.",
        rule="DX-37",
        step=VichyChoice,
        resolve=lambda view, args: [],
        apply=_roll_for,
    ),
)
