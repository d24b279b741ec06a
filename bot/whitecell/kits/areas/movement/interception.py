"""The orders for fighters that could rise against enemy aircraft."""

from collections.abc import Callable

from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.standing import Standing
from whitecell.engine.rules.play import Play, Step
from whitecell.kits.areas.situation import D, S


def interception(about: str) -> Standing:
    return Standing(
        "interception",
        about,
        {
            "always": "Intercept",
            "even": "Intercept unless outnumbered",
            "never": "Let them pass",
            "ask": "Ask me",
        },
    )


def rises(setting: str, fighters: int, enemies: int) -> bool:
    return setting == "always" or (setting == "even" and fighters >= enemies)


def interception_orders(
    rule: str,
    step: type[Step],
    rise: Callable[[Play[S, D], str, Args], None],
    stay: Callable[[Play[S, D], str, Args], None],
) -> tuple[Order[S, D], ...]:
    return (
        Order(
            verb="intercept",
            label="Intercept",
            help="Send your fighters up.",
            rule=rule,
            step=step,
            apply=rise,
        ),
        Order(
            verb="done",
            aliases=("pass",),
            label="Let them pass",
            help="Do not intercept.",
            rule=rule,
            step=step,
            apply=stay,
        ),
    )
