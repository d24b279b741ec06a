"""For each game's full scenario, played by the computer: its speed, its snapshots and its hand-offs."""

import time
import zlib
from statistics import fmean

from benchmarks.report import Row, chosen_games
from whitecell.engine.matches.record import encode
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.orders.order import open_orders
from whitecell.engine.orders.standing import VERB
from whitecell.engine.packs.rulesets import build_ruleset
from whitecell.engine.players.selfplay import play_on
from whitecell.engine.rules.dice import Key

FEWEST_GAMES, MOST_GAMES, SECONDS = 8, 50, 12


def measure(options, show):
    rows = []
    for game in chosen_games(options):
        show(f"games: {game.id}")
        ruleset, began, usual = build_ruleset(game), time.process_time(), []
        while len(usual) < (MOST_GAMES if time.process_time() - began < SECONDS else FEWEST_GAMES):
            usual.append(_play(ruleset, len(usual), asking=False))
        speed = sum(played.orders for played, _ in usual) / (time.process_time() - began)
        asked = [_play(ruleset, seed, asking=True) for seed in range(len(usual))]
        hand_offs = [fmean(played.hand_offs for played, _ in games) for games in (usual, asked)]
        note = f"{len(usual)} games"
        rows += [
            Row(f"{game.id}: orders a second in self-play", speed, note=note),
            Row(f"{game.id}: a snapshot at the end, as stored", max(size for _, size in usual) / 1000, "kB"),
            Row(f"{game.id}: hand-offs a game, against asking", hand_offs[0], "", hand_offs[1]),
        ]
    return rows


def _play(ruleset, seed, asking):
    umpire, _ = Umpire.start(ruleset, Key.new(0, seed))
    for seat in ruleset.seats if asking else ():
        for text in _orders_to_be_asked(umpire.game, umpire.view(seat)):
            umpire.order(seat, text)
    played = play_on(umpire, dict.fromkeys(ruleset.seats, "normal"), seed)
    return played, len(zlib.compress(encode(umpire.record), 1))


def _orders_to_be_asked(game, view):
    for order in open_orders(game.orders, view):
        if order.verb == VERB:
            topics, settings = order.slots[:2]
            for topic in topics.options(view, {}):
                if any(each.value == "ask" for each in settings.options(view, {topics.name: topic.value})):
                    yield f"{VERB} {topic.value} ask"
