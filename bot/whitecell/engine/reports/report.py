"""All that a report says, gathered in one pass through the journal."""

from collections.abc import Iterable
from typing import NamedTuple

from whitecell.engine.game import Score
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.reports.course import Course, Moment, Stretch, deeds
from whitecell.engine.reports.luck import Battle, battles, dice_in, weigh

SWINGS, BATTLES, MOST_WEIGHED = 3, 5, 120


class Report(NamedTuple):
    rounds: list[Score]
    swings: list[Stretch]
    battles: list[tuple[str, Battle]]
    """Each with its turn's name."""
    luck: dict[str, float]
    """What each side gained over what it could expect, in forces."""
    weighed: int
    rolled: int


def report_on(ruleset: Ruleset, history: Iterable[Moment]) -> Report:
    """Luck is judged on the orders with the most dice. Choosing them by their outcome would bias it."""
    course, largest, rolled = Course(SWINGS), list[Stretch](), 0
    for deed in deeds(ruleset, history):
        course.note(deed)
        if dice_in(deed):
            rolled += 1
            largest = sorted([*largest, deed._replace(after=b"")], key=lambda each: -dice_in(each))[
                :MOST_WEIGHED
            ]
    rolls = [roll for deed in largest if (roll := weigh(ruleset, deed))]
    fought: list[tuple[Stretch, Battle]] = []
    for roll in sorted(rolls, key=lambda roll: -roll.stakes):
        if len(fought) < BATTLES and roll.stakes:
            fought += [(roll.deed, battle) for battle in battles(ruleset, roll.deed)[:1]]
    in_order = [
        (deed.name, battle) for deed, battle in sorted(fought, key=lambda each: each[0].entries[0].seq)
    ]
    luck = {side: sum(roll.luck(side) for roll in rolls) for side in (rolls[0].expected if rolls else ())}
    return Report(course.rounds, course.swings, in_order, luck, len(rolls), rolled)
