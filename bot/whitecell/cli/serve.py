"""`whitecell` with no command: the bot on Discord, or the no-token mode."""

from argparse import ArgumentParser, Namespace
from functools import partial

from whitecell.cli.logs import start_logging
from whitecell.cli.settings import load_settings

PORT = 8765
NO_TOKEN = """\
DISCORD_TOKEN is not set, so Whitecell runs in a simulated Discord on this computer.
To play on Discord: make an application at https://discord.com/developers/applications, press
Reset Token on its Bot page, and put DISCORD_TOKEN=<the token> in a file named .env here.
"""


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=PORT, help=f"the no-token page's port ({PORT})")
    parser.add_argument("--no-browser", action="store_true", help="do not open the no-token page")
    parser.add_argument("--require-token", action="store_true", help="fail rather than run without a token")


def run(args: Namespace) -> None:
    # Imported here, so that other commands start without discord.py, and the bot without simcord.
    import asyncio

    from whitecell.chat.bot import Whitecell
    from whitecell.chat.running import Hosting, run_on_discord

    settings = load_settings()
    start_logging(settings.log_format, settings.token)
    if settings.token:
        hosting = Hosting(
            settings.workers,
            settings.metrics_host,
            settings.metrics_port,
            settings.backups_kept,
            settings.backup_folder,
            settings.sharded,
            settings.public_url,
            settings.web_host,
            settings.web_port,
        )
        asyncio.run(run_on_discord(settings.token, settings.database, settings.limits, hosting))
        return
    if args.require_token:
        raise ValueError("DISCORD_TOKEN is not set. Put it in the environment, or in .env.")
    from whitecell.local.server import serve

    print(NO_TOKEN, flush=True)
    world = settings.database.with_name(f"{settings.database.name}.world.json")
    make_bot = partial(Whitecell, settings.database, settings.limits, backup_folder=settings.backup_folder)
    asyncio.run(serve(make_bot, world, args.port, not args.no_browser))
