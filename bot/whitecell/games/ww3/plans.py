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
from whitecell.games.ww3.state import CONTESTS, PAUSE, PHASES, Play, SeatView, own, planned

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


def later_contests(view: SeatView) -> list[str]:
    order = list(CONTESTS)
    return order[order.index(view.state.phase) + 1 :] if view.state.phase in CONTESTS else []


def describe_plans(view: SeatView) -> list[str]:
    side = own(view)
    return [
        f"{'Keep' if phase == 'operations' else f'Plan for {PHASES[phase].lower()}'}"
        f"{' (paused)' * (phase in side.paused)}: {listing(planned(side, phase) or []) or 'no card'}"
        for phase in PHASES
        if phase in side.plans
    ]


def _phase_options(view: SeatView, phases: list[str]) -> list[Option]:
    def note(phase: str) -> str:
        plan = planned(own(view), phase)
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


def _check_fit(view: SeatView, args: Args) -> None:
    use, deck = CONTESTS[args["contest"]], view.data.deck(view.seat)
    for card in args["cards"]:
        if use not in view.data.uses(deck[card]):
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


def _quick_preview(view: SeatView, args: Args) -> str:
    chosen = [
        f"{each.about}: {each.choices[BY_POST[each.name]]}." for each in STANDINGS if each.name in BY_POST
    ]
    return "\n".join(["The bot will answer for you as follows. You can change each one later.", *chosen])


def _may_keep(view: SeatView) -> bool:
    done = isinstance(view.step, Operations) and view.seat in view.step.done
    return view.state.day > 0 and view.data.war.hand_limit > 0 and not done


_CONTEST = Pick(
    name="contest",
    ask="Plan which contest?",
    options=lambda view, args: _phase_options(view, later_contests(view)),
    known=lambda view: _phase_options(view, list(CONTESTS)),
    why_not=lambda view, args, phase: OrderError("A plan is for a contest later today."),
)

ORDERS = (
    Order(
        verb="plan",
        label="Plan ahead",
        help="Put cards, or none, on a later contest of today.",
        rule=RULE,
        when=lambda view: bool(later_contests(view)),
        slots=(
            _CONTEST,
            Several(
                name="cards",
                ask="Which cards go to it?",
                without="Plan a pass",
                word="with",
                optional=True,
                **from_hand(lambda view, args: CONTESTS[args["contest"]]),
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
        when=lambda view: bool(later_contests(view)),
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
                bounds=lambda view, args: (1, view.data.war.hand_limit),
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
        when=lambda view: any(phase in own(view).plans for phase in own(view).paused),
        apply=_resume,
        weight=0,
    ),
    Order(
        verb="unplan",
        label="Drop a plan",
        help="Drop a plan, so that you are asked.",
        rule=RULE,
        when=lambda view: bool(own(view).plans),
        slots=(
            Pick(
                name="phase",
                ask="Drop which plan?",
                options=lambda view, args: _phase_options(view, list(own(view).plans)),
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
        when=lambda view: any(view.standing.get(name) != setting for name, setting in BY_POST.items()),
        preview=_quick_preview,
        apply=_quick,
        weight=0,
    ),
)
