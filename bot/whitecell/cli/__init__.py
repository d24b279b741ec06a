"""The `whitecell` command. Each subcommand is a module with `add_to` and `run`."""

import argparse
import io
import sys

from whitecell.cli import backup, check, doctor, health, odds, restore, serve, simulate, starter, verify

SUBCOMMANDS = (simulate, odds, starter, check, verify, backup, restore, doctor, health)
INTERRUPTED = 130


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="whitecell", description="A Discord bot that referees wargames.")
    serve.add_options(parser)
    parser.set_defaults(run=serve.run)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in SUBCOMMANDS:
        module.add_to(commands.add_parser).set_defaults(run=module.run)
    return parser


def main(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    args = build_parser().parse_args(arguments)
    try:
        args.run(args)
    except (ValueError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
