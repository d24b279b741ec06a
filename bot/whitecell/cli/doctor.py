"""`whitecell doctor`: checks an installation, and says how to fix what it finds."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable


def add_to(add_parser: Callable[..., ArgumentParser]) -> ArgumentParser:
    return add_parser(
        "doctor", help="check settings, games, database, token and permissions; exit 1 at a fault"
    )


def run(args: Namespace) -> None:
    # Imported here, so that the other commands start without discord.py.
    import asyncio

    from whitecell.cli.checkup import report

    asyncio.run(report())
