"""From the end of the combat moves to the end of the last battle."""

from collections.abc import Sequence

from whitecell.engine import names
from whitecell.engine.names import listing
from whitecell.engine.rules.play import Prompt, Step
from whitecell.kits.areas.battles.conquest import destroy
from whitecell.kits.areas.battles.muster import landing_parties, landing_troops, pending_attacks
from whitecell.kits.areas.movement.landing import deck_for, is_airfield, without_deck
from whitecell.kits.areas.situation import AreaPlay, AreaView
from whitecell.kits.areas.state import BATTLES, AreaState, Unit
from whitecell.kits.areas.turn.phases import with_advice
from whitecell.kits.areas.world import World


class DeclareAttacks(Step, tag="DeclareAttacks"):
    """The moves are final: wars begin."""

    def run(self, play: AreaPlay) -> None:
        world = World.of(play)
        power = world.state.mover
        for area in dict.fromkeys([*pending_attacks(world, power), *raids(world)]):
            world.attack_declared(play, power, area)
            world.forget()


def raids(world: World) -> dict[str, list[Unit]]:
    found = {
        area: [u for u in units if u.raiding and not u.fought] for area, units in world.state.units.items()
    }
    return {area: bombers for area, bombers in found.items() if bombers}


class OpenFire(Step, tag="OpenFire"):
    """The battles are listed, and secret units in them are shown. Only aircraft can move a second time."""

    def run(self, play: AreaPlay) -> None:
        world = World.of(play)
        state, power = world.state, world.state.mover
        state.phase, state.battles = BATTLES, pending_attacks(world, power)
        for unit in state.everyone():
            if (unit.moved or unit.wake) and world.commands(power, unit):
                unit.wake, unit.spent = (), unit.spent or world.domain(unit) != "air"
        for area in state.battles:
            _show_secrets(play, world, area)


def _show_secrets(play: AreaPlay, world: World, area: str) -> None:
    there = [*world.at(area), *landing_troops(world, area)]
    if area in world.data.land:
        there += [unit for plane in world.at(area) for unit in plane.cargo]
    for unit in there:
        if unit.hidden:
            unit.hidden = False
            told = f"{names.a(unit.kind, capital=True)} of {world.name(unit.power)} shows itself at {area}."
            play.say(told, world.rules["secret"])
            play.reveal()


class Walkovers(Step, tag="Walkovers"):
    """Land that nobody defends is taken."""

    def run(self, play: AreaPlay) -> None:
        world = World.of(play)
        play.push(*(world.engage(area, 0) for area in world.state.battles if _is_walkover(world, area)))


def _is_walkover(world: World, area: str) -> bool:
    defended = any(world.type(unit).fights for unit in world.foes(world.state.mover, area))
    return not defended and not any(zone in world.state.battles for zone in landing_parties(world, area))


class Battles(Step, tag="Battles"):
    power: str
    hurried: bool = False
    """Fight every battle that is left to the end."""

    def waiting(self, state: AreaState) -> Sequence[str]:
        return (self.power,) if state.battles and not self.hurried else ()

    def prompt(self, view: AreaView) -> Prompt:
        text = f"Choose the next battle: {listing(view.state.battles, 'or')}."
        return Prompt("fight", with_advice(view, text))

    def run(self, play: AreaPlay) -> None:
        world = World.of(play)
        if world.state.battles:
            play.push(world.engage(world.state.battles[0], 0), self)


class DivertAircraft(Step, tag="DivertAircraft"):
    def run(self, play: AreaPlay) -> None:
        world = World.of(play)
        for zone in world.state.contested:
            divert_aircraft(play, world, zone)


def divert_aircraft(play: AreaPlay, world: World, zone: str) -> None:
    """Aircraft whose carrier sinks outside their own turn can fly one area to land."""
    for plane in without_deck(world, world.at(zone)):
        if plane.tag or any(world.commands(power, plane) for power in world.movers()):
            continue
        places = [area for area in world.data.links[zone] if is_airfield(world, plane.power, area)]
        places += [other for other in world.data.coast(zone) if deck_for(world, [plane], other)]
        places = [place for place in places if not world.is_engaged(place)]
        lost_deck = f"{names.a(plane.kind, capital=True)} of {world.name(plane.power)} has no deck in {zone}"
        if places:
            world.shift([plane], zone, places[0])
            play.say(f"{lost_deck}, and lands in {places[0]}.", world.rules["landing"])
        else:
            destroy(play, world, zone, [plane])
            play.say(f"{lost_deck}, and is lost.", world.rules["landing"])


STEPS = (DeclareAttacks, OpenFire, Walkovers, Battles, DivertAircraft)
