"""What the dice did: each roll is played again with other dice, and compared with what came of it."""

from statistics import fmean
from typing import NamedTuple

from whitecell.engine.errors import OrderError
from whitecell.engine.matches.drafts import Tried, try_orders
from whitecell.engine.matches.record import SNAPSHOT_FORMAT, Record
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.players.monte_carlo import MonteCarlo
from whitecell.engine.reports.course import Stretch, is_at_rest, lead, score_at

REPLAYS = 6
"""Over so many, each die shows every face once."""


class Roll(NamedTuple):
    deed: Stretch
    expected: dict[str, float]
    """Each side's gain, on average."""

    def luck(self, side: str) -> float:
        return self.deed.gain(side) - self.expected[side]

    @property
    def stakes(self) -> float:
        return max(abs(gain) + abs(self.deed.gain(side)) for side, gain in self.expected.items())


class Battle(NamedTuple):
    odds: str
    result: str


def dice_in(deed: Stretch) -> int:
    """None count where a moderator had a hand in it."""
    if any(entry.kind != "order" for entry in deed.entries):
        return 0
    return sum(roll.drawn is None for entry in deed.entries for roll in entry.rolls)


def weigh(ruleset: Ruleset, deed: Stretch) -> Roll | None:
    """The computer gives the answers. None if today's rules refuse an order of an older version."""
    first, scores = deed.entries[0], []
    search = MonteCarlo(ruleset, deed.before, first.seat or "")
    for trial in map(search.imagine, range(REPLAYS)):
        try:
            trial.give(search.seat, first.text)
        except OrderError:
            return None
        scores.append(
            score_at(ruleset, trial.play_on(lambda play: is_at_rest(ruleset, play.position)).position)
        )
    return Roll(
        deed,
        {side: fmean(lead(each, side) for each in scores) - lead(deed.was, side) for side in deed.was.points},
    )


def battles(ruleset: Ruleset, deed: Stretch) -> list[Battle]:
    """With the odds that its player was shown, or could have asked for. The bloodiest first."""
    first, lines = deed.entries[0], deed.lines
    assert first.seat
    trial = try_orders(
        Umpire(ruleset, Record(SNAPSHOT_FORMAT, deed.before, [])), first.seat, first.text.splitlines(), False
    )
    view, found = Umpire(ruleset, Record(SNAPSHOT_FORMAT, trial.position, [])).view(first.seat), []
    for place, odds in ruleset.game.forecasts(view).items():
        named = [number for number, line in enumerate(lines) if place in line.text]
        begun = max((number for number in named if lines[number].tone == "heading"), default=None)
        if begun is not None and (ends := [n for n in named if n > begun and lines[n].news]):
            size = sum(len(line.text) for line in lines[begun : ends[0]])
            found.append((size, Battle(f"{place}: {odds}", lines[ends[0]].text)))
    if found:
        return [battle for _, battle in sorted(found, reverse=True)]
    given = next((line for line in trial.lines if not line.settled), Tried(""))
    odds = next((row for row in reversed(given.note.splitlines()) if "%" in row), "")
    return [Battle(f"{given.text}. {odds}", " ".join(deed.news[:3]) or "It had no effect.")] if odds else []
