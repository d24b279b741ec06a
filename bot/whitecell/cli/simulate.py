"""`whitecell simulate`: self-play."""

import json
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from statistics import fmean
from typing import Any

from tqdm import tqdm

from whitecell.engine import names
from whitecell.engine.game import Game
from whitecell.engine.packs.rulesets import Ruleset, build_ruleset, read_pack_file
from whitecell.engine.players.levels import LEVELS
from whitecell.engine.players.selfplay import Played, Player, play_out
from whitecell.engine.registry import find_game

_PLAYERS: tuple[Player, ...] = ("random", "computer", *LEVELS)
PLAYERS: dict[str, Player] = {player: player for player in _PLAYERS}


def add_to(add_parser: Callable[..., ArgumentParser]) -> ArgumentParser:
    parser = add_parser("simulate", help="self-play: wins, length and hand-offs")
    parser.add_argument("game", metavar="GAME")
    parser.add_argument("--scenario", metavar="S", help="a scenario's name, or a YAML file")
    parser.add_argument("--games", metavar="N", type=int, default=100, help="how many games (100)")
    parser.add_argument("--seed", metavar="N", type=int, default=0, help="the first game's seed (0)")
    parser.add_argument(
        "--players",
        default="computer",
        help="random, easy, normal (or computer) or hard: one for all, or one a seat (computer)",
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    return parser


def run(args: Namespace) -> None:
    game = find_game(args.game)
    if args.scenario and Path(args.scenario).suffix.lower() in (".yaml", ".yml"):
        ruleset = build_ruleset(game, pack=read_pack_file(Path(args.scenario)))
    else:
        ruleset = build_ruleset(game, args.scenario)
    if args.games < 1:
        raise ValueError(f"--games must be at least 1, not {args.games}.")
    players = _players(args.players, ruleset)
    seeds = range(args.seed, args.seed + args.games)
    played = _play(ruleset, players, seeds, planning=False)
    plans = type(game).plan_ahead is not Game.plan_ahead
    planned = _play(ruleset, players, seeds, planning=True) if plans else played
    wins = Counter(seat for each in played for seat in each.result.winners)
    report: dict[str, Any] = {
        "game": game.id,
        "scenario": ruleset.scenario,
        "games": args.games,
        "seed": args.seed,
        "players": players,
        "wins": {seat: wins[seat] for seat in ruleset.seats},
        "no_winner": sum(not each.result.winners for each in played),
        "orders": round(fmean(each.orders for each in played), 1),
        "hand_offs": round(fmean(each.hand_offs for each in played), 1),
        "hand_offs_with_plans": round(fmean(each.hand_offs for each in planned), 1),
    }
    print(json.dumps(report, indent=2) if args.json else _as_text(report))


def _players(text: str, ruleset: Ruleset) -> dict[str, Player]:
    kinds = [kind.strip().lower() for kind in text.split(",")]
    if strange := [kind for kind in kinds if kind not in PLAYERS]:
        raise ValueError(names.unknown("player", strange[0], PLAYERS))
    if len(kinds) > len(ruleset.seats):
        raise ValueError(
            f"--players names {len(kinds)}, and the seats are {names.listing(list(ruleset.seats))}."
        )
    return {seat: PLAYERS[kinds[index % len(kinds)]] for index, seat in enumerate(ruleset.seats)}


def _play(ruleset: Ruleset, players: dict[str, Player], seeds: range, planning: bool) -> list[Played]:
    shown = tqdm(seeds, "With plans" if planning else "Playing", unit="game", delay=1, leave=False)
    return [play_out(ruleset, players, seed, planning) for seed in shown]


def _as_text(report: dict[str, Any]) -> str:
    games = report["games"]
    rows = [
        (f"{seat} ({report['players'][seat]}) wins", f"{count} ({count / games:.0%})")
        for seat, count in report["wins"].items()
    ]
    rows += [
        ("no winner", f"{report['no_winner']} ({report['no_winner'] / games:.0%})"),
        ("orders a game", report["orders"]),
        ("hand-offs a game", report["hand_offs"]),
        ("with plans and standing orders", report["hand_offs_with_plans"]),
    ]
    title = (
        f"{report['game']}, {report['scenario']}: {names.counted(games, 'game')} from seed {report['seed']}"
    )
    return "\n".join([title, *(f"  {label:32}{value}" for label, value in rows)])
