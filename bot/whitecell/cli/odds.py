"""`whitecell odds`: the odds of a battle."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable

import msgspec

from whitecell.calculator import odds_and_account, standard_ruleset


def add_to(add_parser: Callable[..., ArgumentParser]) -> ArgumentParser:
    parser = add_parser("odds", help="the odds of a battle")
    parser.add_argument("attack", metavar="ATTACK", help='"3@1, 2@3", or with a game "3 infantry, 2 tanks"')
    parser.add_argument(
        "defend", metavar="DEFEND", help='likewise; "1 tank then 3 infantry" gives an order of loss'
    )
    parser.add_argument("--game", metavar="G", help="the game whose units are named")
    parser.add_argument("--json", action="store_true", help="print JSON")
    return parser


def run(args: Namespace) -> None:
    ruleset = None if args.game is None else standard_ruleset(args.game)
    odds, lines = odds_and_account(args.attack, args.defend, ruleset)
    print(json.dumps(msgspec.to_builtins(odds), indent=2) if args.json else "\n".join(lines))
