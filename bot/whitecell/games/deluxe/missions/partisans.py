"""DX-31: partisans wreck facilities in Allied land that the Axis hold."""

from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.deluxe.data import ALLIES, AXIS, ELITE
from whitecell.games.deluxe.missions.common import TokenMission, roll_against, survivors, token_order
from whitecell.games.deluxe.state import GameWorld, Play, SeatView
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.turn.phases import with_advice


class PartisanRaids(Step, tag="PartisanRaids"):
    def run(self, play: Play) -> None:
        world = GameWorld.of(play)
        play.push(mission := Partisans([power for power in play.data.playing if world.side(power) == ALLIES]))
        mission.dismiss_the_idle(world)


class Partisans(TokenMission, tag="Partisans"):
    def targets(self, world: GameWorld, seat: str) -> dict[str, list[Unit]]:
        """Each power directs the partisans of its own lost land."""
        return {
            area: world.unwrecked(area)
            for area, owner in world.state.owners.items()
            if world.data.land[area].owner == seat
            and world.side(owner) == AXIS
            and not world.data.is_island(area)
        }

    def tokens(self, world: GameWorld) -> int:
        return min(world.state.partisans, world.data.missions.partisans.most - sum(self.spent.values()))

    def prompt(self, view: SeatView) -> Prompt:
        rules, now = view.data.missions.partisans, self.tokens(GameWorld.of(view))
        text = f"Partisan raids. Of the Allies' {view.state.partisans} tokens, {now} can be used now."
        return Prompt("partisans", with_advice(view, f"{text} Each wrecks a facility on ≤{rules.hits_on}."))


def _strike(play: Play, seat: str, area: str, tokens: dict[str, int]) -> None:
    world, rules = GameWorld.of(play), play.data.missions.partisans
    holder, told = world.owner(area), [f"Partisans in {area}."]
    why: list[str] = []
    world.state.partisans -= sum(tokens.values())
    if elites := [rules.elites for unit in world.foes(seat, area) if unit.kind == ELITE]:
        killed, dice = roll_against(play, holder, ELITE, elites, why)
        told.append(f"Elite infantry {dice} kill {min(killed, sum(tokens.values()))}.")
        tokens = survivors(tokens, killed)
    for kind, count in tokens.items():
        stopped, dice = roll_against(play, holder, "security", [rules.security], why)
        told.append(f"Security at the {kind} {dice} {'stops' if stopped else 'misses'} them.")
        if not stopped and (facility := world.find(area, kind)):
            hits, dice = roll_against(play, seat, "partisans", [rules.hits_on] * count, why)
            facility.damage = world.most_damage(facility, area) if hits else facility.damage
            told.append(f"They roll {dice}: {f'it has {facility.damage} damage' if hits else 'no harm'}.")
    play.say(" ".join(told), "DX-31", why="\n".join(why))


STEPS = (PartisanRaids, Partisans)
ORDERS = (
    token_order(
        "partisans",
        "Spend partisan tokens against facilities in land that the Axis have taken from you.",
        "DX-31",
        Partisans,
        "Partisans strike once a round in land of yours that the Axis hold, and never on an island.",
        _strike,
    ),
)
