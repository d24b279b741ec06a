"""DX-32: kamikaze strike Allied warships near Japan."""

from whitecell.engine import names
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.deluxe.combat.scramble import cover
from whitecell.games.deluxe.data import JAPAN
from whitecell.games.deluxe.missions.common import TokenMission, roll_against, survivors, token_order
from whitecell.games.deluxe.state import GameWorld, Play, SeatView
from whitecell.kits.areas.battles.attacks import divert_aircraft
from whitecell.kits.areas.battles.conquest import destroy
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.turn.phases import with_advice


class KamikazeRaids(Step, tag="KamikazeRaids"):
    def run(self, play: Play) -> None:
        play.push(mission := Kamikaze([JAPAN] * (JAPAN in play.data.playing)))
        mission.dismiss_the_idle(GameWorld.of(play))


class Kamikaze(TokenMission, tag="Kamikaze"):
    def targets(self, world: GameWorld, seat: str) -> dict[str, list[Unit]]:
        return {zone: _surface_warships(world, zone) for zone in world.data.missions.kamikaze.zones}

    def tokens(self, world: GameWorld) -> int:
        return min(world.state.kamikaze, world.data.missions.kamikaze.most)

    def prompt(self, view: SeatView) -> Prompt:
        rules = view.data.missions.kamikaze
        text = (
            f"Kamikaze raids. You have {view.state.kamikaze} tokens, and may use {rules.most} in each zone."
        )
        return Prompt("kamikaze", with_advice(view, f"{text} Each hits a warship on ≤{rules.hits_on}."))


def _surface_warships(world: GameWorld, zone: str) -> list[Unit]:
    return [
        unit
        for unit in world.foes(JAPAN, zone)
        if world.is_warship(unit) and "submarine" not in world.type(unit).traits
    ]


def air_cover(world: GameWorld, zone: str) -> list[Unit]:
    """The aircraft on deck, and those that could scramble. They risk nothing, so they always rise."""
    able = world.data.missions.kamikaze.interceptors
    return [unit for unit in world.foes(JAPAN, zone) if unit.kind in able] + cover(world, zone, JAPAN, able)


def _strike(play: Play, seat: str, zone: str, tokens: dict[str, int]) -> None:
    world, rules, told = GameWorld.of(play), play.data.missions.kamikaze, [f"Kamikaze in {zone}."]
    why: list[str] = []
    world.state.kamikaze -= sum(tokens.values())
    if planes := air_cover(world, zone):
        downed, dice = roll_against(
            play, planes[0].power, "interception", [rules.interceptors[u.kind] for u in planes], why
        )
        told.append(f"Interceptors {dice} down {min(downed, sum(tokens.values()))}.")
        tokens = survivors(tokens, downed)
    for kind, count in tokens.items():
        hits, dice = roll_against(play, seat, "kamikaze", [rules.hits_on] * count, why)
        told.append(f"At the {kind} {dice}.")
        for _ in range(hits):
            if ships := [unit for unit in _surface_warships(world, zone) if unit.kind == kind]:
                told.append(_hit(play, world, zone, max(ships, key=lambda ship: ship.damage)))
    play.say(" ".join(told), "DX-32", why="\n".join(why))
    divert_aircraft(play, world, zone)


def _hit(play: Play, world: GameWorld, zone: str, ship: Unit) -> str:
    ship.damage += 1
    if sunk := ship.damage >= world.type(ship).lives:
        destroy(play, world, zone, [ship])
    return (
        f"{names.a(ship.kind, capital=True)} of {world.name(ship.power)} is {'sunk' if sunk else 'damaged'}."
    )


STEPS = (KamikazeRaids, Kamikaze)
ORDERS = (
    token_order(
        "kamikaze",
        "Spend kamikaze tokens against surface warships in a kamikaze zone.",
        "DX-32",
        Kamikaze,
        "Kamikaze strike once a round in each kamikaze zone that has an enemy's surface warship.",
        _strike,
    ),
)
