"""The `hard` player."""

from collections.abc import Callable

from whitecell.engine.rules.play import SeatView
from whitecell.kits.areas.computer.doctrine import NORMAL, Doctrine
from whitecell.kits.areas.computer.planner import Plan
from whitecell.kits.areas.situation import D, S

Command = Callable[[SeatView[S, D], Doctrine], Plan]


def deliberate(view, search, command, base):
    return command(view, NORMAL).text


def reason(view, text, command, base):
    plan = command(view, NORMAL)
    return plan.reason if plan.text == text else ""
