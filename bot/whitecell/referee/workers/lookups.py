"""The jobs that put a position into words."""

from whitecell.engine.matches import asking
from whitecell.engine.orders.order import open_orders
from whitecell.engine.orders.slots import Option
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.referee.workers.jobs import umpire_at


def summary(ruleset: Ruleset, position: bytes) -> list[str]:
    return ruleset.game.summary(umpire_at(ruleset, position).view(None))


def notes(ruleset: Ruleset, position: bytes, seat: str) -> list[str]:
    return ruleset.game.notes(umpire_at(ruleset, position).view(seat))


def briefing(ruleset: Ruleset, position: bytes, seat: str, since: asking.Since) -> list[str]:
    return asking.briefing(umpire_at(ruleset, position), seat, since)


def places(ruleset: Ruleset, position: bytes, seat: str | None) -> list[Option]:
    return list(ruleset.game.places(umpire_at(ruleset, position).view(seat)))


def usages(ruleset: Ruleset, position: bytes, seat: str | None) -> list[tuple[str, str]]:
    """How each order that is open is typed, and what it does."""
    orders = open_orders(ruleset.game.orders, umpire_at(ruleset, position).view(seat))
    return [(order.usage(), order.help) for order in orders if order.listed]
