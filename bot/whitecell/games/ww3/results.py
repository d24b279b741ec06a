"""What each contest wins and costs: WW3-13 to WW3-18."""

from whitecell.engine.names import listing
from whitecell.engine.rules.modifiers import total
from whitecell.games.ww3.data import ENEMY, NATO, PACT, SIDES
from whitecell.games.ww3.spoils import AirStrike, CaughtUnready, IntelligenceReward
from whitecell.games.ww3.state import CONTESTS, Play, Report, SeatView, draw, gain, lose, pause_plans
from whitecell.games.ww3.victory import check_victory


def carry_out(play: Play, report: Report) -> None:
    kind = CONTESTS[report.phase]
    if report.winner:
        settle = {"intelligence": _intelligence, "naval": _naval, "air": _air, "ground": _ground}[kind]
        settle(play, report.winner, ENEMY[report.winner])
    elif kind in ("air", "ground"):
        losses = ", ".join(lose(play, side, kind) for side in SIDES)
        play.say(f"{losses}.", "WW3-15" if kind == "air" else "WW3-18", news="turn")
    check_victory(play)


def _intelligence(play: Play, winner: str, loser: str) -> None:
    hand = play.state.sides[loser].hand
    play.state.sides[winner].seen = list(hand)
    pause_plans(play, winner)
    play.say(f"{SIDES[winner]} sees the enemy's hand.", "WW3-13")
    play.tell(winner, f"The enemy holds {listing(hand, most=30) or 'no card'}.", "WW3-13")
    if not play.state.sides[loser].shown:
        play.push(CaughtUnready(loser))
    play.push(IntelligenceReward(winner))


def _naval(play: Play, winner: str, loser: str) -> None:
    play.say(f"{lose(play, loser, 'naval')}.", "WW3-14", news="turn")
    if not play.state.sides[loser].shown:
        play.say(
            f"Unopposed at sea, {draw(play, winner, play.data.contests.naval_draw, 'WW3-14')}.", "WW3-14"
        )


def _air(play: Play, winner: str, loser: str) -> None:
    play.say(f"{lose(play, loser, 'air')}.", "WW3-15", news="turn")
    assert play.state.last
    scores, contests = play.state.last.scores, play.data.contests
    if total(scores[winner]) >= contests.rout_factor * total(scores[loser]):
        play.state.sides[loser].routed = True
        play.say(
            f"A rout! {SIDES[loser]} has −{contests.rout_penalty} on the ground today.", "WW3-16", news="turn"
        )
        play.push(AirStrike(winner))


def _ground(play: Play, winner: str, loser: str) -> None:
    unopposed = not play.state.sides[loser].shown
    if loser == PACT:
        losses = lose(play, PACT, "ground", 2 + unopposed)
    else:
        taken = min(1 + unopposed, play.state.sides[NATO].tokens["europe"])
        gain(play, PACT, "europe", taken)
        losses = f"{lose(play, NATO, 'ground')}, {lose(play, NATO, 'europe', taken)}"
    play.say(f"{losses}{', one more for playing no card' * unopposed}.", "WW3-18", news="story")


def stakes(view: SeatView) -> str:
    """What the current contest is fought for, as the seat should think of it."""
    contests, kind = view.data.contests, CONTESTS[view.state.phase]
    if kind == "intelligence":
        return (
            f"The winner sees the enemy's hand, and may draw {contests.intelligence_draw} cards and discard "
            f"{contests.intelligence_discard}. Lose with no card, and you lose one at random."
        )
    if kind == "naval":
        return (
            f"The loser gives up a naval token. Lose with no card, and the enemy draws {contests.naval_draw}."
        )
    if kind == "air":
        return (
            f"The loser gives up an air token; in a tie, both do. Win with {contests.rout_factor} times the "
            f"enemy's total for a free strike, and it has −{contests.rout_penalty} on the ground today."
        )
    again = " A second ground contest follows, so save cards for it." * (view.state.phase == "ground1")
    if view.seat == NATO:
        return (
            "Win, and the Pact loses 2 ground tokens. Lose, and you give up a ground token and 1 of Europe, "
            f"or 2 if you played no card.{again}"
        )
    return (
        "Win, and you take 1 of Europe and NATO loses a ground token. Lose, and you give up 2 ground tokens, "
        f"or 3 if you played no card.{again}"
    )
