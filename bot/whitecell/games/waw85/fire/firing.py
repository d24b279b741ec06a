"""W85-10.4: rolling a shot, and saying beforehand what it may do."""

from collections.abc import Sequence

from whitecell.engine import names
from whitecell.engine.rules.modifiers import Modifier
from whitecell.games.waw85.concepts import morale
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire import odds, rubble
from whitecell.games.waw85.fire.damage import take_hits
from whitecell.games.waw85.fire.shots import Shot, harmless, mark_of, range_fault
from whitecell.games.waw85.fire.weapons import equip, magazine
from whitecell.games.waw85.state import Play, Trace


def roll_hits(play: Play, side: str, shot: Shot, rule: str) -> int:
    """The unsaved hits."""
    mark = shot.mark
    dice = morale.roll(play, side, f"{shot.firer} at {mark.name}", shot.dice)
    hits = sum(die >= shot.hit for die in dice)
    text = f"{shot.firer} fires {shot.arm.title} at {mark.name} in {mark.hex}, hitting on {shot.hit}+: "
    text += f"{morale.shown(dice)}, {names.counted(hits, 'hit')}."
    if hits and shot.ignored:
        hits -= shot.ignored
        text += " The improved position stops one."
    if hits and shot.save_dice:
        saves = morale.roll(play, mark.side, f"{mark.name} saving", shot.save_dice)
        saved = min(hits, sum(die >= shot.save for die in saves))
        hits -= saved
        text += f" Saves on {shot.save}+: {morale.shown(saves)}, {saved} saved."
    spread = odds.net_hits(shot.dice, shot.hit, shot.save_dice, shot.save, shot.ignored, shot.dice)
    chance = f"Exactly {names.counted(hits, 'unsaved hit')} had a chance of {odds.percent(spread[hits])}."
    play.say(text, rule, why="\n".join([*_numbers(shot), chance]))
    return hits


def aim(play: Play, shot: Shot) -> bool:
    """The firer is done, and takes up its weapon. False if it finds no target in the dark."""
    field = Field(play)
    unit = field.units[shot.firer]
    unit.done = True
    if shot.arm.support:
        equip(play, shot.arm.name, shot.firer)
    if not morale.finds_target(play, shot.firer, shot.distance):
        return False
    play.state.trace(Trace("fire", unit.side, (field.hex(shot.firer), shot.mark.hex)))
    return True


def shoot(play: Play, shot: Shot, rule: str = "W85-10.4") -> None:
    if aim(play, shot):
        hits = roll_hits(play, play.state.units[shot.firer].side, shot, rule)
        apply_hits(play, shot, hits)
        check_missiles(play, shot)
        rubble.after_hits(play, shot.mark.hex, 0 if shot.mark.airborne else hits)


def apply_hits(play: Play, shot: Shot, hits: int) -> None:
    """W85-10.7.1: the excess goes to a stackmate that the weapon can hurt."""
    field, mark = Field(play), shot.mark
    mates = [
        name for name in field.at(mark.hex, mark.side) if name != mark.name and _exposed(field, shot, name)
    ]
    excess = take_hits(play, mark.name, hits)
    for name in mates:
        if excess and field.dug_in(name) and not mark.airborne:
            excess -= 1
            play.say(f"The improved position stops one hit on {name}.", "W85-16.1")
        excess = take_hits(play, name, excess)


def _exposed(field: Field, shot: Shot, name: str) -> bool:
    target, mate = shot.mark, mark_of(field, name)
    if not field.stacked(name, target.name):
        return False
    return target.posture == "parachute" or not (
        harmless(shot.arm, mate) or range_fault(shot.arm, mate, shot.distance)
    )


def check_missiles(play: Play, shot: Shot) -> None:
    """W85-10.10."""
    if not shot.arm.weapon.missile:
        return
    store = magazine(Field(play), shot.firer, shot.arm)
    if store.ammo == "low_ammo":
        store.ammo = "no_ammo"
        play.say(f"{shot.firer} has fired its last missiles.", "W85-10.10")
    elif not morale.check(play, shot.firer, "missile ammunition", "W85-10.10"):
        store.ammo = "reloading"


def terms(modifiers: Sequence[Modifier]) -> str:
    """`AP 4, HQ +2 (W85-10.6.2)`."""
    return ", ".join(
        f"{reason} {amount:+d}".replace(" -", " −") + f" ({rule})" if rule else f"{reason} {amount}"
        for amount, reason, rule in modifiers
    )


def chances(field: Field, shot: Shot) -> dict[str, float]:
    """The chance of each result for the target."""
    mark = shot.mark
    results = ["no effect", "driven off", "shot down"]
    if unit := field.units.get(mark.name):
        steps = ["disrupted"] * (not unit.disrupted) + ["reduced"] * (mark.kind.steps - unit.reduced == 2)
        results = ["no effect", *steps, "eliminated"]
    spread = odds.net_hits(shot.dice, shot.hit, shot.save_dice, shot.save, shot.ignored, len(results) - 1)
    return dict(zip(results, spread, strict=True))


def outlook(field: Field, shot: Shot) -> str:
    return ", ".join(f"{result} {odds.percent(chance)}" for result, chance in chances(field, shot).items())


def _numbers(shot: Shot) -> list[str]:
    saves = f"{shot.save_dice} on {shot.save}+: {terms(shot.save_terms)}"
    lines = [
        f"Dice {shot.dice}: {terms(shot.dice_terms)}.",
        f"Hit on {shot.hit}+: {terms(shot.hit_terms)}.",
        f"Saves {saves}." if shot.save_dice else "No saves.",
    ]
    if shot.arm.weapon.colour == "green" and shot.mark.kind.has("composite"):
        lines.append("Composite armour saves 1 easier against an ATGM (W85-10.6.9).")
    return lines + ["An improved position stops the first hit (W85-16.1)."] * shot.ignored


def describe(field: Field, shot: Shot) -> str:
    at = f"{shot.firer} at {shot.mark.name} in {shot.mark.hex}" + f", range {shot.distance}." * bool(
        shot.distance
    )
    lines = [at, *_numbers(shot)]
    if field.data.options.night and shot.firer in field.units and shot.distance:
        chance = morale.chance_of(morale.night_needs(field, shot.firer, shot.distance))
        lines.append(
            f"It must first find the target in the dark: {odds.percent(chance)} (W85-16.6). If it does:"
        )
    return "\n".join([*lines, f"{outlook(field, shot).capitalize()}."])
