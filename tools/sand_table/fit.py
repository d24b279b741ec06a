"""Policy gradients: a choice is made likelier by as much as the game then went better than expected."""

from concurrent.futures import ThreadPoolExecutor

import numba
import numpy as np

from tools.sand_table import critic
from tools.sand_table.learning import Learner
from tools.sand_table.play import Player, Record, play
from whitecell.games.waw85.computer.sand_table.choices import Approach
from whitecell.games.waw85.computer.sand_table.situation import Outlook, Situation
from whitecell.games.waw85.computer.sand_table.terms import Blow, Danger, Going, Post

TERMS = (*Danger._fields, *Post._fields, *Going._fields, *Blow._fields)
FIRST_WEIGHTS = {
    "fire": -3,
    "worst_fire": -3,
    "close_pouncing": -2,
    "assault": -2,
    "best_shot": 5,
    "prospect": 3,
    "overwatch": 2,
    "shelling": -3,
    "stack_shelling": -3,
    "cover": 2,
    "dug_in": 2,
    "aboard": -3,
    "stacked": -1,
    "strays": -1,
    "idle": 2,
    "gauntlet": -15,
    "long_gauntlet": -4,
    "harm": 6,
    "lasting": 10,
    "silences": 5,
    "preempts": 3,
    "fires": 1,
    "taken": -12,
    "wins": 2,
}
FIRST_AIMS = {"stands": 2, "passes": 2, "progress": 0.8, "closeness": 2, "eviction": 6}
THREADS, GAMES_A_THREAD, MOST_CHOICES = 2, 48, 900
HORIZON = 0.9
"""The share of a choice's credit that is left for what follows the next choice."""


@numba.njit
def _carried_back(gains, lasts, share):
    total = 0.0
    for row in range(len(gains) - 1, -1, -1):
        total = gains[row] = gains[row] + share * total * (not lasts[row])
    return gains


class Fit:
    def __init__(self, starts, seed=0):
        self.starts, self.rng = starts, np.random.default_rng(seed)
        self.tactics = Learner(
            len(Situation._fields), 32, [FIRST_WEIGHTS.get(each, 0) for each in TERMS], self.rng
        )
        self.aims = Learner(
            len(Outlook._fields), 32, [FIRST_AIMS.get(each, 0) for each in Approach._fields], self.rng
        )
        self.critic = Learner(critic.SIGNS, 96, [0], self.rng)
        self.tilts = np.zeros(len(starts))
        self.records = [Record.empty(GAMES_A_THREAD * MOST_CHOICES) for _ in range(THREADS)]

    def player(self, best=False):
        return Player(self.tactics.network(best), self.aims.network(best), float(not best))

    def games(self, players, count):
        """Returns, for each thread's games, the start, whether the attacker won, and its last row."""

        def run(record, picks, seeds):
            record.counts[:], found = 0, []
            for pick, seed in zip(picks, seeds, strict=True):
                won = play(self.starts[pick].fresh(), players, self.tilts[pick], seed, record)
                found.append((pick, won, record.counts[0] - 1))
            return np.array(found)

        picks, seeds = (self.rng.integers(most, size=(THREADS, count)) for most in (len(self.starts), 2**31))
        with ThreadPoolExecutor(THREADS) as pool:
            return list(pool.map(run, self.records, picks, seeds))

    def duel(self, one, other, count):
        """The share of the games that the first player wins."""
        attacking, defending = (
            np.concatenate(self.games(pair, count // 4))[:, 1] for pair in ((one, other), (other, one))
        )
        return (attacking.mean() + 1 - defending.mean()) / 2

    def step(self, rate, curiosity):
        """`curiosity` is what a choice is charged for being the usual one, in chances of winning."""
        results = self.games((self.player(),) * 2, GAMES_A_THREAD)
        for pick, won, _ in np.concatenate(results):
            self.tilts[pick] = np.clip(self.tilts[pick] + 0.02 * (won - 0.5), -0.6, 0.6)
        offsets = np.cumsum([0, *(record.counts[0] for record in self.records)])[:-1]

        def rows(name, kind=0):
            return np.concatenate([getattr(record, name)[: record.counts[kind]] for record in self.records])

        signs, ends = (
            rows("signs"),
            np.concatenate([each[:, 2] + first for each, first in zip(results, offsets, strict=True)]),
        )
        owners = rows("owners", 1) + np.repeat(offsets, [record.counts[1] for record in self.records])
        credit = self._criticise(signs, rows("luck"), ends, np.concatenate(results)[:, 1]) * (
            1 - 2 * rows("sides")
        )
        tactics = self.tactics, rows("situations"), rows("surprises")
        aims = self.aims, rows("outlooks", 1), rows("approaches", 1)
        usual, aimed = (
            (learner.answer(inputs) * surprises).sum(1) for learner, inputs, surprises in (tactics, aims)
        )
        credit = (credit - curiosity * (usual + np.bincount(owners, aimed, len(usual)))).astype(np.float32)
        for (learner, inputs, surprises), shares in ((tactics, credit), (aims, credit[owners])):
            learner.climb(inputs, surprises * shares[:, None], rate, learner.whiten(surprises))

    def _criticise(self, signs, luck, ends, won):
        """Returns how much better each choice turned out for the attacker than was expected, luck apart."""
        chances = 1 / (1 + np.exp(-self.critic.answer(signs)[:, 0]))
        after, lasts = np.roll(chances, -1), np.zeros(len(signs), bool)
        after[ends], lasts[ends] = won, True
        strength = np.exp(signs[:, 0]) + np.exp(signs[:, critic.A_SIDE])
        felt = luck * (chances * (1 - chances) / strength)[:, None]
        gains = after - chances
        gains -= felt @ np.linalg.lstsq(felt, gains)[0]
        targets = chances + _carried_back(gains.copy(), lasts, 0.97)
        for batch in np.array_split(self.rng.permutation(len(signs)), 6):
            guess = 1 / (1 + np.exp(-self.critic.answer(signs[batch])))
            self.critic.climb(signs[batch], targets[batch, None] - guess, 0.002)
        return _carried_back(gains, lasts, HORIZON)
