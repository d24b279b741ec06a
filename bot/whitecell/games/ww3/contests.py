"""Committing cards and adding them up: WW3-11 and WW3-12. What winning does is in `results`."""

from collections.abc import Sequence

from whitecell.engine.names import listing
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Several
from whitecell.engine.rules.modifiers import Modifier, arithmetic, cited, total
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.ww3.data import ENEMY, NATO, PACT, SIDES, Data
from whitecell.games.ww3.hands import from_hand, order_of
from whitecell.games.ww3.results import carry_out, stakes
from whitecell.games.ww3.state import CONTESTS, PHASES, Play, Report, SeatView, State, own, planned
from whitecell.kits import cards


class Contest(Step, tag="Contest"):
    def waiting(self, state: State) -> Sequence[str]:
        return [name for name, side in state.sides.items() if side.committed is None]

    def prompt(self, view: SeatView) -> Prompt:
        phase = view.state.phase
        text = f"Commit any number of {CONTESTS[phase]} cards in secret. The higher total wins."
        return Prompt("contest", "\n".join(filter(None, [text, _head_starts(view), stakes(view)])))

    def standing(self, view: SeatView) -> str | None:
        plan = planned(own(view), view.state.phase)
        return None if plan is None or view.state.phase in own(view).paused else order_of("play", plan)

    def run(self, play: Play) -> None:
        """WW3-11."""
        state = play.state
        for side in state.sides.values():
            cards.move(side.committed or (), side.hand, side.shown)
            side.committed = None
        scores = {name: score(play.data, state, name, state.phase, state.sides[name].shown) for name in SIDES}
        lead = total(scores[NATO]) - total(scores[PACT])
        winner = None if lead == 0 else NATO if lead > 0 else PACT
        state.last = Report(state.day, state.phase, scores, winner)
        first = winner or NATO
        sums = f"{_sum(first, scores, state)} against {_sum(ENEMY[first], scores, state)}"
        play.reveal()
        verdict = f"{SIDES[winner]} wins" if winner else "a tie"
        play.say(f"{PHASES[state.phase]}: {verdict}", tone="heading", news="turn")
        why = [f"{title}: {cited(scores[name])}." for name, title in SIDES.items()]
        play.say(
            f"{sums}.",
            "WW3-11",
            why="\n".join([*why, "The higher total wins, and no die is rolled (WW3-11)."]),
        )
        play.push(ClearTable())
        carry_out(play, state.last)


class ClearTable(Step, tag="ClearTable"):
    def run(self, play: Play) -> None:
        for side in play.state.sides.values():
            cards.move(side.shown, side.shown, side.spent)


def release(play: Play, left: State) -> None:
    """After a rewind, nobody is bound to cards that have been shown, whether committed or planned."""
    for name, side in play.state.sides.items():
        if side.committed is not None:
            side.committed = None
            play.say(f"{SIDES[name]} commits afresh, since this contest has been seen.", "WW3-11")
        later = left.sides[name]
        shown = [
            phase
            for phase in CONTESTS
            if phase in side.plans and phase not in side.paused
            if left.day != play.state.day
            or later.plans.get(phase) != side.plans[phase]
            or phase in later.paused
        ]
        if shown:
            side.paused += shown
            contests = listing([PHASES[phase].lower() for phase in shown])
            play.tell(name, f"What you planned for {contests} is paused: it may have been seen.", "WW3-H1")


def force_bonus(data: Data, own: int, enemy: int) -> list[Modifier]:
    """WW3-12: the larger of the two bonuses that a side's tokens earn, or both under the option."""
    bonus, earned = data.force_bonus, []
    if own > 0 and own >= 2 * enemy:
        earned.append(Modifier(bonus.double, "double strength", "WW3-12"))
    if own - enemy >= bonus.lead_needed:
        earned.append(Modifier(bonus.lead, "greater numbers", "WW3-12"))
    return earned if data.options.cumulative_bonus else sorted(earned)[-1:]


def score(data: Data, state: State, side: str, phase: str, played: Sequence[str]) -> list[Modifier]:
    kind = CONTESTS[phase]
    modifiers = [Modifier(data.deck(side)[name].score, name) for name in played]
    if kind != "intelligence":
        modifiers += force_bonus(data, state.sides[side].tokens[kind], state.sides[ENEMY[side]].tokens[kind])
    if kind == "ground" and state.sides[side].routed:
        modifiers.append(Modifier(-data.contests.rout_penalty, "air rout", "WW3-16"))
    return modifiers


def _sum(side: str, scores: dict[str, list[Modifier]], state: State) -> str:
    if not scores[side]:
        return f"{SIDES[side]} with no card, 0"
    return f"{SIDES[side]} with {'' if state.sides[side].shown else 'no card, '}{arithmetic(scores[side])}"


def _head_starts(view: SeatView) -> str:
    starts = []
    for side, who in ((view.seat, "You start"), (ENEMY[view.seat], "The enemy starts")):
        if modifiers := score(view.data, view.state, side, view.state.phase, ()):
            starts.append(
                f"{who} at {total(modifiers):+} for {listing([each.reason for each in modifiers])}."
            )
    return " ".join(starts)


def _preview(view: SeatView, args: Args) -> str:
    mine = score(view.data, view.state, view.seat, view.state.phase, args["cards"])
    theirs = score(view.data, view.state, ENEMY[view.seat], view.state.phase, ())
    return f"Your total: {arithmetic(mine)}. The enemy has {total(theirs)} before its cards."


def _commit(play: Play, name: str, args: Args) -> None:
    side, phase = play.state.sides[name], play.state.phase
    side.committed = args.get("cards", [])
    side.plans.pop(phase, None)
    play.tell(name, f"{PHASES[phase]}: you commit {listing(side.committed, most=30) or 'no card'}.", "WW3-11")
    if play.state.sides[ENEMY[name]].committed is None:
        play.say(f"{SIDES[name]} has committed.", tone="minor")


STEPS = (Contest, ClearTable)
ORDERS = (
    Order(
        verb="play",
        aliases=("commit",),
        label="Commit cards",
        help="Commit cards to this contest, in secret.",
        rule="WW3-11",
        step=Contest,
        slots=(
            Several(
                name="cards",
                ask="Choose cards to commit",
                **from_hand(lambda view, args: CONTESTS[view.state.phase]),
            ),
        ),
        preview=_preview,
        apply=_commit,
        weight=4,
    ),
    Order(
        verb="pass",
        label="Commit no card",
        help="Commit no card.",
        rule="WW3-11",
        step=Contest,
        apply=_commit,
    ),
)
