"""`whitecell check`: a pack."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from tqdm import tqdm

from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.packs.changes import changes
from whitecell.engine.packs.manual import about
from whitecell.engine.packs.rulesets import build_ruleset, read_pack_file
from whitecell.engine.players.trials import summary, trials
from whitecell.engine.rules.dice import Key
from whitecell.render.picture import paint


def add_to(add_parser: Callable[..., ArgumentParser]) -> ArgumentParser:
    parser = add_parser("check", help="check a pack; exit 1 with the line and the cause of every error")
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.add_argument("--picture", metavar="PNG", type=Path, help="draw the opening position there")
    parser.add_argument(
        "--play",
        metavar="N",
        type=int,
        nargs="?",
        const=3,
        help="play so many quick games (3); exit 1 at a dead end",
    )
    return parser


def run(args: Namespace) -> None:
    if args.play is not None and args.play < 1:
        raise ValueError(f"--play must be at least 1, not {args.play}.")
    if args.picture and args.picture.suffix.lower() != ".png":
        raise ValueError(f"--picture needs a name that ends in .png, not {args.picture}.")
    pack = read_pack_file(args.file)
    print(f"The {about(pack.game).title} pack “{pack.name}” is good.")
    print("\n".join(changes(pack)) or "It changes nothing.")
    ruleset = build_ruleset(pack.game, pack=pack)
    if args.picture:
        opening = Umpire.start(ruleset, Key.new(0, 0))[0].view(None)
        args.picture.write_bytes(paint(pack.game.scene(opening)).png)
        print(f"The opening position is in {args.picture}.")
    if args.play:
        shown = tqdm(trials(ruleset, args.play), "Playing", 2 * args.play, unit="game", delay=1, leave=False)
        played = [each for each in shown if each]
        print("\n".join(summary(played)))
        if any(each.dead_end for each in played):
            raise ValueError("The scenario has a dead end.")
