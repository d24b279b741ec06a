"""WW3-25 to WW3-27."""

from whitecell.games.ww3.data import NATO, PACT
from whitecell.games.ww3.state import Play

VITAL = ("europe", "air", "naval", "ground", "superpower")


def victor(nato: dict[str, int], pact: dict[str, int]) -> tuple[str, str, str] | None:
    """The winning side, the cause and the rule, given each side's tokens."""
    for kind in VITAL:
        if nato[kind] == 0:
            return (
                PACT,
                "all of Europe has fallen" if kind == "europe" else f"NATO has no {kind} tokens",
                "WW3-25",
            )
    if pact["superpower"] == 0:
        return NATO, "the Pact has no superpower tokens", "WW3-26"
    if nato["ground"] > pact["ground"]:
        return NATO, f"it has more ground tokens, {nato['ground']} to {pact['ground']}", "WW3-26"
    return None


def check_victory(play: Play) -> None:
    if won := victor(play.state.sides[NATO].tokens, play.state.sides[PACT].tokens):
        side, cause, rule = won
        manner = "dirty" if play.state.sides[side].ever_fired else "clean"
        play.finish(
            [side], f"{'NATO' if side == NATO else 'The Pact'} wins a {manner} victory: {cause}.", rule
        )
