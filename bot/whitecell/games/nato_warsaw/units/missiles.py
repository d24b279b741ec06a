"""Nuclear missiles and retaliation: NW-39 to NW-42."""

from collections.abc import Container

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args
from whitecell.engine.orders.standing import Standing
from whitecell.engine.rules.play import Prompt
from whitecell.games.nato_warsaw import politics
from whitecell.games.nato_warsaw.data import USA, WARSAW
from whitecell.games.nato_warsaw.state import GameWorld, Order, Play, SeatView
from whitecell.games.nato_warsaw.territories import neutrals
from whitecell.kits.areas.battles import chances
from whitecell.kits.areas.battles.conquest import destroy, loss_shares
from whitecell.kits.areas.movement.routes import distances
from whitecell.kits.areas.slots import area_choice, area_slot, named
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.turn.done import declining
from whitecell.kits.areas.turn.phases import Buying, CombatMoves, OtherMoves, PowerStep

FALLOUT = 3
"""The turns of its income that stricken land is reckoned to lose."""
RETALIATION = Standing(
    "retaliation",
    "Free answers to a missile",
    {
        "war": "Strike the richest target, if we are at war",
        "always": "Strike the richest target, even if that starts a war",
        "never": "Hold fire",
        "ask": "Ask me",
    },
)


def bar_to_entering(world: GameWorld, area: str) -> OrderError | None:
    rounds = world.rounds_since_blast(area)
    if rounds is not None and rounds < world.data.missiles.closed_rounds:
        return OrderError(f"{area} is closed by fallout.", "NW-40")
    return None


def value(world: GameWorld, area: str) -> int:
    printed, missiles = world.data.land[area].value, world.data.missiles
    if (rounds := world.rounds_since_blast(area)) is None:
        return printed
    return max(0, min(rounds - missiles.closed_rounds, printed - missiles.lasting_damage))


def harm(world: GameWorld, power: str, area: str) -> int:
    """What a strike would cost the enemy, less what it would cost the power's own side."""
    units = (unit for unit in world.at(area) if not unit.hidden)
    return FALLOUT * world.value(area) + sum(
        world.worth(u.power, u.kind) * (-2 if world.allied(power, u.power) else 1) for u in units
    )


def bar_to_striking(world: GameWorld, power: str, area: str) -> OrderError | None:
    """With any nuclear weapon."""
    owner = world.owner(area)
    if world.allied(power, owner):
        return OrderError(f"{area} is your own side's.")
    if power == USA and not world.at_war(USA, owner):
        return OrderError("The USA launches only at a power that it is at war with.", "NW-41")
    bars = (politics.bar_to_war(world, power, victim) for victim in politics.victims(world, power, area))
    return (
        world.bar_to_entering(area)
        or politics.bar_to_afghanistan(world, power, area)
        or next(filter(None, bars), None)
    )


def bar_to_launching(world: GameWorld, power: str, area: str) -> OrderError | None:
    if bar := bar_to_striking(world, power, area):
        return bar
    if reach := world.data.missiles.range.get(power):
        pads = [land for land in world.lands(power) if world.value(land)]
        if all(distances(world, land).get(area, reach + 1) > reach for land in pads):
            return OrderError(f"{area} is more than {reach} areas from your land.")
    return None


def has_weapon(view: SeatView, kind: str) -> bool:
    """Missiles and bombs together are limited to one a turn."""
    return bool(view.state.nations[view.seat].stock.get(kind)) and "missile" not in view.state.used


def strike_preview(view: SeatView, area: str) -> str:
    world, seat = GameWorld.of(view), view.seat
    missiles = world.data.missiles
    works = missiles.half_works_on.get(seat, missiles.fails_on) - 1
    lines = [
        f"On 1 to {works} this destroys {world.describe(world.at(area)) or 'no unit in sight'}, "
        f"and the {world.value(area)} IPC of {area}."
    ]
    if wars := politics.provoked(world, seat, area):
        lines.append(f"It means war with {world.names(wars)}.")
    if seat == USA:
        lines.append(f"First you need a {missiles.consent_needs} to launch at all. Warsaw may answer, free.")
    elif not world.owner(area):
        lines.append(f"On {missiles.neutral_answer_needs} or more, the USA may answer in kind.")
    elif seat == WARSAW:
        lines.append(f"The USA may answer, free, against {world.value(area)} IPC of your land.")
    return " ".join(lines)


def release(play: Play, world: GameWorld, power: str, kind: str) -> bool:
    """Use up the turn's nuclear weapon. False if the USA gets no consent, and so keeps it."""
    world.state.used.append("missile")
    if power == USA:
        die = play.dice.roll(power, "consent")
        consent = die >= world.data.missiles.consent_needs
        told = f"The USA seeks consent for a launch, and rolls {die}: {'granted' if consent else 'refused'}."
        play.say(told, "NW-41", why=chances.at_least("Consent is given", world.data.missiles.consent_needs))
        if not consent:
            return False
    world.nation(power).stock[kind] -= 1
    return True


def offer_answer(play: Play, world: GameWorld, power: str, area: str, struck: int, neutral: bool) -> None:
    """It is the attack that is answered, whether or not it works. The area was worth `struck` before it."""
    if power == USA:
        _offer(play, world, Retaliation(WARSAW, USA, None))
    elif neutral and world.in_game(USA):
        die = play.dice.roll(USA, "retaliation")
        answers = die >= world.data.missiles.neutral_answer_needs
        told = f"The USA rolls {die}, and may {'answer' if answers else 'not answer'} for {area}."
        play.say(
            told, "NW-42", why=chances.at_least("It may answer", world.data.missiles.neutral_answer_needs)
        )
        if answers:
            _offer(play, world, Retaliation(USA, power, struck))
    elif power == WARSAW:
        _offer(play, world, Retaliation(USA, power, struck))


def _launch(play: Play, seat: str, area: str) -> None:
    world = GameWorld.of(play)
    struck, neutral = world.value(area), not world.owner(area)
    if release(play, world, seat, "missile"):
        _strike(play, world, seat, area)
        offer_answer(play, world, seat, area, struck, neutral)


def _strike(play: Play, world: GameWorld, power: str, area: str) -> bool:
    """Whether the missile went off."""
    play.say(f"{world.name(power)} launches a missile at {area}", "NW-39", "heading")
    provoke(play, world, power, area)
    return detonate(play, world, power, area)


def provoke(play: Play, world: GameWorld, power: str, area: str) -> None:
    if neutrals.is_neutral_japan(world, area):
        neutrals.japan_attacked(play, world, power)
    else:
        for victim in politics.victims(world, power, area):
            politics.attack(play, world, power, victim, "NW-41")


def detonate(play: Play, world: GameWorld, power: str, area: str, spared: Container[Unit] = ()) -> bool:
    """Whether the weapon went off."""
    missiles, die = world.data.missiles, play.dice.roll(power, "missile")
    why = chances.at_least("It fails", missiles.fails_on)
    why += f" It half works on {half}: 17%." if (half := missiles.half_works_on.get(power)) else ""
    if die >= missiles.fails_on:
        play.say(f"The roll is {die}: it fails.", "NW-39", why=why)
        return False
    there = [unit for unit in world.at(area) if unit not in spared]
    seen = sorted((unit for unit in there if not unit.hidden), key=lambda u: world.worth(u.power, u.kind))
    if die == half:
        lost = seen[: len(seen) // 2 * 2 : 2]
        told = f"The roll is {die}: it half works, and destroys {world.describe(lost) or 'nothing'}."
        play.say(" ".join([told, *loss_shares(world, lost)]), "NW-39", news="turn", why=why)
        destroy(play, world, area, lost)
        return True
    told = f"The roll is {die}: {area} is destroyed" + (f", with {world.describe(seen)}." if seen else ".")
    play.say(" ".join([told, *loss_shares(world, seen)]), "NW-40", news="story", why=why)
    destroy(play, world, area, there)
    for unit in (unit for zone in world.data.coast(area) for ship in world.at(zone) for unit in ship.cargo):
        unit.bound *= unit.bound != area
    world.state.blasts[area] = world.clock()
    world.state.fresh_news()
    world.state.changed.append(area)
    world.forget()
    return True


class Retaliation(PowerStep, tag="Retaliation"):
    against: str
    budget: int | None
    """The value of land that may still be struck, or None for one missile at any target."""

    def targets(self, world: GameWorld) -> list[str]:
        """The most harmful first."""
        lands = [area for area in world.lands(self.against) if not world.bar_to_entering(area)]
        lands = [area for area in lands if self.budget is None or 0 < world.value(area) <= self.budget]
        return sorted(lands, key=lambda area: -harm(world, self.power, area))

    def prompt(self, view: SeatView) -> Prompt:
        limit = (
            "one free missile" if self.budget is None else f"free missiles, up to {self.budget} IPC of land"
        )
        return Prompt("retaliate", f"You may answer {GameWorld.of(view).name(self.against)} with {limit}.")

    def standing(self, view: SeatView) -> str | None:
        setting = RETALIATION.of(view.standing)
        return None if setting == "ask" else self.answer(GameWorld.of(view), setting)

    def answer(self, world: GameWorld, setting: str = "war") -> str:
        willing = setting == "always" or (setting == "war" and world.at_war(self.power, self.against))
        targets = [area for area in self.targets(world) if harm(world, self.power, area) > 0]
        return f"retaliate {targets[0]}" if willing and targets else "done"


def _offer(play: Play, world: GameWorld, step: Retaliation) -> None:
    if world.in_game(step.power) and step.targets(world):
        play.push(step)


def _retaliate(play: Play, seat: str, area: str) -> None:
    world, step = GameWorld.of(play), play.current(Retaliation)
    play.end_step()
    struck = world.value(area)
    worked = _strike(play, world, seat, area)
    if step.budget is not None:
        _offer(play, world, Retaliation(seat, step.against, step.budget - struck * worked))


def _targets(view: SeatView, args: Args) -> list[str]:
    return view.current(Retaliation).targets(GameWorld.of(view))


def _no_target(view: SeatView, args: Args, area: str) -> OrderError:
    step = view.current(Retaliation)
    limit = "" if step.budget is None else f" worth from 1 to {step.budget} IPC"
    return OrderError(f"Name land of {GameWorld.of(view).name(step.against)}{limit}, not {area}.")


STEPS = (Retaliation,)
ORDERS = (
    Order[str](
        verb="launch",
        aliases=("nuke",),
        label="Launch a missile",
        help="Fire one nuclear missile at a land area.",
        rule="NW-39",
        step=(Buying, CombatMoves, OtherMoves),
        when=lambda view: has_weapon(view, "missile"),
        slots=(area_slot("At which area?", bar_to_launching, "at"),),
        resolve=named("area"),
        preview=strike_preview,
        confirm=True,
        apply=_launch,
        weight=0.05,
    ),
    Order[str](
        verb="retaliate",
        aliases=("launch", "nuke"),
        label="Retaliate",
        help="Answer with a free missile.",
        rule="NW-42",
        step=Retaliation,
        slots=(area_choice("At which area?", _targets, "at", _no_target, implied=False),),
        resolve=named("area"),
        apply=_retaliate,
    ),
    declining("Hold fire", "Do not retaliate.", "NW-42", Retaliation, "pass"),
)
