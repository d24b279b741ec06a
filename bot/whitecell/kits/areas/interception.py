"""The standing order for fighters that could rise against enemy aircraft."""

from whitecell.engine.standing import Standing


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
