"""Why the computer would give a text, for `/hint`."""

from collections.abc import Mapping

from whitecell.engine.names import listing
from whitecell.kits.areas.movement.routes import attacks_allowed
from whitecell.kits.areas.situation import AreaView
from whitecell.kits.areas.world import World

_BY_VERB = {
    "buy": "Cheap units take the losses, and a few strong ones do the killing.",
    "place": "New units go to the capital while it is short of defenders, and then nearest to the front.",
    "fight": "The odds are good enough to go on, and it breaks off if they turn poor.",
    "retreat": "The odds have turned poor, and the survivors are worth more than the chance.",
    "withdraw": "The submarines have nothing there that they can hit.",
    "done": "Nothing more here is worth its cost or its risk.",
}


def reason(view: AreaView, text: str, own: Mapping[str, str]) -> str | None:
    """`own` has a game's reasons, by verb."""
    world, verb = World.of(view), text.split()[0]
    if verb != "move":
        return own.get(verb) or _BY_VERB.get(verb)
    if not attacks_allowed(world):
        return "These moves guard the capital, and post the other troops for the next round of fighting."
    goals = [line.rpartition(" to ")[2] for line in text.splitlines() if line.startswith("move")]
    places = listing(list(dict.fromkeys(goals)), most=5)
    return f"The odds are good in {places}, and the gain outweighs the likely losses."
