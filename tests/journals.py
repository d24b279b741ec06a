"""Matches with their journals, for the tests of storing and exporting them."""

from random import Random

from whitecell.engine.exports import write_export
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.packs.rulesets import build_ruleset
from whitecell.engine.registry import find_game
from whitecell.engine.rules.dice import Key


class Played:
    def __init__(self, game="ww3", ruleset=None):
        self.umpire, first = Umpire.start(ruleset or build_ruleset(find_game(game)), Key.new(0, 1))
        self.journal, self.positions = [], []
        self._rng = Random(0)
        self.note(first)

    def note(self, outcome):
        self.journal.append(outcome)
        self.positions.append(self.umpire.record.position)

    def order(self):
        seat = self.umpire.waiting()[0]
        self.note(self.umpire.order(seat, self.umpire.suggest(seat, self._rng)))

    def play_to_a_roll(self):
        self.order()
        while not self.journal[-1].rolls:
            self.order()

    def rewind(self, target):
        key = Key.new(self.umpire.record.seq + 1, len(self.journal))
        self.note(self.umpire.rewind(target, self.positions[target - 1], "Gone back.", key=key))

    def end(self, winners=()):
        self.note(self.umpire.end(winners, "Ended."))

    def play_to(self, entries):
        """A game that ends too soon is begun again by a rewind."""
        while len(self.journal) < entries - 1:
            self.rewind(1) if self.umpire.result else self.order()
        self.end()
        return self

    def export(self, ended_at=None):
        players = {seat: [0] for seat in self.umpire.ruleset.seats}
        return write_export(self.umpire, players, iter(self.journal), iter(self.positions), ended_at)
