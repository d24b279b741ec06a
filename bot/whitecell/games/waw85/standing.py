"""Standing orders, for all of a side's units or for one. They spare the enemy's impulse a wait."""

from collections.abc import Mapping
from dataclasses import replace

from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option, Pick
from whitecell.engine.orders.standing import VERB, Standing
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire.shots import Shot
from whitecell.games.waw85.fire.weapons import in_box
from whitecell.games.waw85.state import Play, SeatView

ALL, AUTO, HOLD, ASK = "all", "auto", "hold", "ask"

OPFIRE = Standing(
    "opfire", "Opportunity fire", {AUTO: "Take the best shot", HOLD: "Hold fire", ASK: "Ask me"}
)
RANGE = Standing(
    "range",
    "How far to take opportunity fire",
    {"printed": "Within printed range", "close": "At point blank only", "long": "At any range"},
)
TARGET = Standing(
    "target",
    "What to take opportunity fire at",
    {"any": "Anything", "heavy": "Heavy armour only", "vehicles": "Vehicles only", "troops": "Troops only"},
)
AA = Standing(
    "aa",
    "Fire at aircraft and parachutists",
    {AUTO: "With anti-aircraft weapons", "any": "With any weapon", HOLD: "Hold fire", ASK: "Ask me"},
)
WEAPONS = Standing(
    "weapons",
    "Support weapons in the box",
    {AUTO: "Deploy one for opportunity fire", HOLD: "Keep them until I deploy them"},
)
RETREATS = Standing("retreats", "Retreats", {AUTO: "Into the best cover, away from the enemy", ASK: "Ask me"})
SWAPS = Standing(
    "swaps",
    "Infantry weapons at the end of a turn",
    {AUTO: "Pass them to a fitter unit in the hex", HOLD: "Leave them", ASK: "Ask me"},
)
MISSES = Standing(
    "misses",
    "When opportunity fire misses my unit",
    {AUTO: "Go on as ordered", ASK: "Pause, so that I can stop or change course"},
)
RELOADS = Standing("reloads", "Reloading missiles", {AUTO: "Always try", HOLD: "Do not try", ASK: "Ask me"})
SCREENS = Standing(
    "screens",
    "The second and third hex of smoke or mines",
    {"scatter": "Ask me if the fire scatters", AUTO: "Keep the pattern that I named", ASK: "Always ask me"},
)
DROPS = Standing("drops", "Too many parachutists in a hex", {ASK: "Ask me", AUTO: "Lose the cheapest"})
JAMMING = Standing("jamming", "Jamming, when the enemy has one HQ", {AUTO: "Jam it", ASK: "Ask me"})
FOR_UNITS = (OPFIRE, RANGE, TARGET, AA, WEAPONS, RETREATS, SWAPS, MISSES, RELOADS)
TOPICS = {each.name: each for each in (*FOR_UNITS, SCREENS, DROPS, JAMMING)}


def setting(settings: Mapping[str, str], topic: Standing, unit: str) -> str:
    return settings.get(f"{unit} {topic.name}") or topic.of(settings)


def may_deploy(field: Field, settings: Mapping[str, str], shot: Shot) -> bool:
    return not in_box(field, shot.arm) or setting(settings, WEAPONS, shot.firer) == AUTO


def _whom(view: SeatView, args: Args) -> list[Option]:
    own = [name for name, unit in view.state.units.items() if unit.side == view.seat and not unit.eliminated]
    return [Option(ALL, "All my units"), *map(Option, own)]


def _topics(view: SeatView, args: Args) -> list[Option]:
    return [
        Option(
            each.name,
            each.about,
            f"Now: {each.choices[setting(view.standing, each, args.get('unit', ALL))]}",
        )
        for each in (TOPICS.values() if args.get("unit", ALL) == ALL else FOR_UNITS)
    ]


def _settings(view: SeatView, args: Args) -> list[Option]:
    return [Option(value, meaning) for value, meaning in TOPICS[args["topic"]].choices.items()]


def _set(play: Play, seat: str, args: Args) -> None:
    settings, topic, unit = play.standing(seat), TOPICS[args["topic"]], args.get("unit", ALL)
    if unit == ALL:
        for key in [key for key in settings if key.endswith(f" {topic.name}")]:
            del settings[key]
    settings[topic.name if unit == ALL else f"{unit} {topic.name}"] = args["setting"]
    play.tell(
        seat, f"Standing order for {unit}. {topic.about}: {topic.choices[args['setting']]}.", "W85-10.11"
    )


_STANDING = Order(
    verb=VERB,
    label="Standing orders",
    help="Let the bot answer a kind of question for you.",
    rule="W85-10.11",
    slots=(
        Pick(name="unit", ask="For which units?", options=_whom),
        Pick(name="topic", ask="Which standing order?", options=_topics),
        Pick(name="setting", ask="What should the bot do?", options=_settings),
    ),
    apply=_set,
    weight=0,
)
ORDERS = (_STANDING, replace(_STANDING, slots=_STANDING.slots[1:], listed=False))
