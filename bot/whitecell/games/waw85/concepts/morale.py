"""Rolling dice, and the check of 2d6 against morale."""

from collections.abc import Sequence

from whitecell.engine.rules.modifiers import Modifier, cited, total
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.state import Play


def roll(play: Play, side: str | None, purpose: str, count: int) -> list[int]:
    return [play.dice.roll(side, purpose) for _ in range(count)]


def shown(dice: Sequence[int]) -> str:
    return " ".join(map(str, dice))


def check_against(play: Play, side: str, needed: int, what: str, rule: str, terms: str = "") -> bool:
    """A check that cannot fail, or cannot pass, is not rolled. `terms` says how its number comes about."""
    if needed >= 12:
        return True
    if needed < 2:
        passed, how, why = False, f"needs {needed} or less", ""
    else:
        dice = roll(play, side, what, 2)
        passed, how = sum(dice) <= needed, f"rolls {sum(dice)}, needs {needed} or less"
        why = (
            f"{terms} The dice were {dice[0]} + {dice[1]}, and {chance_of(needed):.0%} of rolls pass.".strip()
        )
    play.say(
        f"{what}: {how}. {'Passed' if passed else 'Failed'}.", rule, "minor" if passed else "plain", why=why
    )
    return passed


def needs(field: Field, name: str) -> int:
    """W85-1.9.11: the most that a unit's check may show. Its HQ's bonus comes off the roll."""
    return field.morale(name) + field.hq_bonus(name)


def check(play: Play, name: str, what: str, rule: str, penalty: int = 0) -> bool:
    field = Field(play)
    terms = [
        Modifier(field.morale(name), "Morale"),
        Modifier(field.hq_bonus(name), "HQ", "W85-1.9.11"),
        Modifier(-penalty, "penalty", rule),
    ]
    terms = [term for term in terms if term.amount]
    return check_against(
        play, field.units[name].side, total(terms), f"{name}, {what}", rule, f"{cited(terms)}."
    )


def night_needs(field: Field, name: str, distance: int) -> int:
    halved = distance > 1 and not field.kind(name).has("night_sights")
    return ((field.morale(name) + 1) // 2 if halved else field.morale(name)) + field.hq_bonus(name)


def finds_target(play: Play, name: str, distance: int) -> bool:
    """W85-16.6: at night, a unit that fails to find its target is done."""
    field, unit = Field(play), play.state.units[name]
    if not play.data.options.night:
        return True
    if check_against(
        play, unit.side, night_needs(field, name, distance), f"{name}, night targeting", "W85-16.6"
    ):
        return True
    unit.done, unit.sequels = True, ()
    return False


def chance_of(needed: int) -> float:
    return sum(one + other <= needed for one in range(1, 7) for other in range(1, 7)) / 36


def one_die(die: int, least: int, modifier: int = 0) -> str:
    """The `why` of something that happens on a high roll."""
    faces = sum(face + modifier >= least for face in range(1, 7))
    added = f" with {modifier:+} to the die" * bool(modifier)
    return f"It happens on {least} or more{added}, {faces} in 6. The die was {die}."
