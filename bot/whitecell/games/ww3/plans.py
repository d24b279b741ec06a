"""Planning the day ahead (WW3-H1) and standing orders (WW3-H2)."""

from dataclasses import replace

from whitecell.engine.errors import OrderError
from whitecell.engine.names import listing
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option, Pick, Several
from whitecell.engine.orders.standing import standing_order
from whitecell.games.ww3.events import CONVOY, EVENTS
from whitecell.games.ww3.hands import from_hand
from whitecell.games.ww3.nuclear import NUKES
from whitecell.games.ww3.operations import DISCARDS, Operations
from whitecell.games.ww3.spoils import INTELLIGENCE, STRIKE
from whitecell.games.ww3.state import CONTESTS, PAUSE, PHASES, Play, Sight, own, planned

RULE = "WW3-H1"
STANDINGS = (NUKES, EVENTS, CONVOY, STRIKE, INTELLIGENCE, DISCARDS, PAUSE)
BY_POST = {
    "nukes": "hold",
    "events": "play",
    "convoy": "cancel",
    "strike": "ground",
    "intelligence": "draw",
    "discards": "auto",
}
"""The standing orders that `standing quick` sets."""
_ALIASES = {"ground1": ("first ground",), "ground2": ("second ground",)}


def later_contests(sight: Sight) -> list[str]:
    order = list(CONTESTS)
    return order[order.index(sight.state.phase) + 1 :] if sight.state.phase in CONTESTS else []


def describe_plans(sight: Sight) -> list[str]:
    side = own(sight)
    return [
        f"{'Keep' if phase == 'operations' else f'Plan for {PHASES[phase].lower()}'}"
        f"{' (paused)' * (phase in side.paused)}: {listing(planned(side, phase) or []) or 'no card'}"
        for phase in PHASES
        if phase in side.plans
    ]


def _phase_options(sight: Sight, phases: list[str]) -> list[Option]:
    def note(phase: str) -> str:
        plan = planned(own(sight), phase)
        return "No plan yet" if plan is None else listing(plan) or "No card"

    return [Option(phase, PHASES[phase], note(phase), _ALIASES.get(phase, ())) for phase in phases]


def _set_plan(play: Play, name: str, phase: str, cards: list[str]) -> None:
    side = play.state.sides[name]
    side.plans = {other: [card for card in held if card not in cards] for other, held in side.plans.items()}
    side.plans[phase] = cards
    side.paused = [other for other in side.paused if other != phase]
    purpose = "to keep overnight" if phase == "operations" else f"for {PHASES[phase].lower()}"
    play.tell(name, f"Planned {purpose}: {listing(cards) or 'no card'}.", RULE)


def _plan(play: Play, name: str, args: Args) -> None:
    _set_plan(play, name, args["contest"], args["cards"])


def _check_fit(sight: Sight, args: Args) -> None:
    use, deck = CONTESTS[args["contest"]], sight.data.deck(sight.seat)
    for card in args["cards"]:
        if use not in sight.data.uses(deck[card]):
            raise OrderError(f"{card} cannot be played for {use}.", "WW3-10")


def _unplan(play: Play, name: str, args: Args) -> None:
    side = play.state.sides[name]
    del side.plans[args["phase"]]
    side.paused = [other for other in side.paused if other != args["phase"]]
    play.tell(name, f"Your plan for {PHASES[args['phase']].lower()} is dropped.", RULE)


def _resume(play: Play, name: str, args: Args) -> None:
    play.state.sides[name].paused = []
    play.tell(name, "Your plans go on.", RULE)


def _quick(play: Play, name: str, args: Args) -> None:
    play.standing(name).update(BY_POST)
    play.tell(name, "The bot now answers the routine questions for you.", "WW3-H2")


def _quick_preview(sight: Sight, args: Args) -> str:
    chosen = [
        f"{each.about}: {each.choices[BY_POST[each.name]]}." for each in STANDINGS if each.name in BY_POST
    ]
    return "\n".join(["The bot will answer for you as follows. You can change each one later.", *chosen])


def _may_keep(sight: Sight) -> bool:
    done = isinstance(sight.step, Operations) and sight.seat in sight.step.done
    return sight.state.day > 0 and sight.data.war.hand_limit > 0 and not done


_CONTEST = Pick(
    name="contest",
    ask="Plan which contest?",
    options=lambda sight, args: _phase_options(sight, later_contests(sight)),
    known=lambda sight: _phase_options(sight, list(CONTESTS)),
    why_not=lambda sight, args, phase: OrderError("A plan is for a contest later today."),
)

ORDERS = (
    Order(
        verb="plan",
        label="Plan ahead",
        help="Put cards, or none, on a later contest of today.",
        rule=RULE,
        when=lambda sight: bool(later_contests(sight)),
        slots=(
            _CONTEST,
            Several(
                name="cards",
                ask="Which cards go to it? Choose none to plan a pass.",
                word="with",
                optional=True,
                **from_hand(lambda sight, args: CONTESTS[args["contest"]]),
            ),
        ),
        apply=_plan,
        weight=0,
    ),
    Order(
        verb="plan",
        label="Plan cards",
        help="The same, with the cards first.",
        rule=RULE,
        when=lambda sight: bool(later_contests(sight)),
        slots=(Several(name="cards", ask="", **from_hand()), replace(_CONTEST, word="for")),
        check=_check_fit,
        apply=_plan,
        weight=0,
        listed=False,
    ),
    Order(
        verb="keep",
        label="Cards to keep",
        help="Name the cards to keep overnight. The bot discards down to the limit.",
        rule=RULE,
        when=_may_keep,
        slots=(
            Several(
                name="cards",
                ask="Choose cards to keep overnight",
                bounds=lambda sight, args: (1, sight.data.war.hand_limit),
                **from_hand(),
            ),
        ),
        apply=lambda play, name, args: _set_plan(play, name, "operations", args["cards"]),
        weight=0,
    ),
    Order(
        verb="resume",
        label="Resume plans",
        help="Let paused plans go on.",
        rule=RULE,
        when=lambda sight: any(phase in own(sight).plans for phase in own(sight).paused),
        apply=_resume,
        weight=0,
    ),
    Order(
        verb="unplan",
        label="Drop a plan",
        help="Drop a plan, so that you are asked.",
        rule=RULE,
        when=lambda sight: bool(own(sight).plans),
        slots=(
            Pick(
                name="phase",
                ask="Drop which plan?",
                options=lambda sight, args: _phase_options(sight, list(own(sight).plans)),
            ),
        ),
        apply=_unplan,
        weight=0,
    ),
    standing_order(STANDINGS, "WW3-H2"),
    Order(
        verb="standing quick",
        label="Fewer questions",
        help="Set the usual standing orders all at once.",
        rule="WW3-H2",
        when=lambda sight: any(sight.standing.get(name) != setting for name, setting in BY_POST.items()),
        preview=_quick_preview,
        apply=_quick,
        weight=0,
    ),
)
