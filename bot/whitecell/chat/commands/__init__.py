"""The slash commands. Each module lists its own in `COMMANDS`."""

from whitecell.chat.call import Commands
from whitecell.chat.commands import (
    absence,
    agreements,
    live_map,
    look,
    moderate_server,
    odds,
    play,
    records,
    scenarios,
    tables,
)

MODULES = (tables, play, look, live_map, odds, absence, agreements, records, scenarios, moderate_server)


def all_commands() -> Commands:
    return tuple(command for module in MODULES for command in module.COMMANDS)
