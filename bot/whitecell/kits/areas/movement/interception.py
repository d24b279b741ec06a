"""The orders for fighters that could rise against enemy aircraft."""

from collections.abc import Callable, Mapping, Sequence

from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.standing import Standing
from whitecell.engine.rules.play import Play, Step
from whitecell.kits.areas.situation import D, S
from whitecell.kits.areas.state import Unit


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


def roll_call(
    play: Play[S, D], standing: Standing, fighters: Sequence[Unit], enemies: int, answers: Mapping[str, bool]
) -> tuple[list[Unit], str | None]:
    """Each power decides for its own fighters. Returns those that rise, or else whom to ask next."""
    settings = {unit.power: standing.of(play.standing(unit.power)) for unit in fighters}
    settings |= {power: "always" if rises else "never" for power, rises in answers.items()}
    if asked := next((power for power, setting in settings.items() if setting == "ask"), None):
        return [], asked
    willing = [unit for unit in fighters if settings[unit.power] != "never"]
    return [unit for unit in willing if settings[unit.power] == "always" or len(willing) >= enemies], None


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
