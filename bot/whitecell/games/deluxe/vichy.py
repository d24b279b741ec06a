"""DX-36 and DX-37: Vichy France, and the rolls that carve it up."""

from whitecell.engine.rules.play import Step
from whitecell.games.deluxe.data import ALLIES, AXIS, FRANCE, VICHY, VichyRoll
from whitecell.games.deluxe.state import SCRAMBLED, GameWorld, Play
from whitecell.kits.areas.battles.conquest import destroy, hand_over
from whitecell.kits.areas.battles.muster import claimed
from whitecell.kits.areas.state import with_cargo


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
    """Land and fleets that are under attack keep their flag."""
    beset = {*world.state.battles, *claimed(world)}
    return [area for area in world.data.links if area not in beset and not world.is_engaged(area)]


def _form(play: Play, world: GameWorld) -> None:
    """The French on an ally's land, such as those in London, stay free."""
    _transfer(world, [area for area in _unbeset(world) if world.owner(area) in ("", FRANCE)], FRANCE, VICHY)
    told = "Paris has fallen: France's land, troops and fleets pass to Vichy. Those in London stay free."
    play.say(told, "DX-36", news="story")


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


def _is_open(world: GameWorld, power: str, area: str) -> bool:
    """No roll takes land from under the other side's troops."""
    if area in world.data.land:
        return world.owner(area) == VICHY and all(unit.power == VICHY for unit in world.foes(power, area))
    return any(unit.power == VICHY for unit in world.at(area))


class VichyRolls(Step, tag="VichyRolls"):
    """Nobody loses by trying, so the bot rolls for all."""

    def run(self, play: Play) -> None:
        world = GameWorld.of(play)
        for roll in play.data.vichy.rolls:
            if world.in_game(roll.power) and (
                told := [
                    _roll(play, world, roll, area) for area in roll.areas if _is_open(world, roll.power, area)
                ]
            ):
                play.say(
                    f"{world.name(roll.power)} rolls for Vichy on ≤{roll.needs}: {', '.join(told)}.", "DX-37"
                )


def _roll(play: Play, world: GameWorld, roll: VichyRoll, area: str) -> str:
    die = play.dice.roll(roll.power, "Vichy")
    if die > roll.needs:
        return f"{area} [{die}]"
    if roll.sinks:
        destroy(play, world, area, [unit for unit in world.at(area) if unit.power == VICHY])
    else:
        _transfer(world, [area], VICHY, roll.power)
    return f"{area} [{die}] {'is sunk' if roll.sinks else 'comes over'}"
