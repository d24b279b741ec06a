"""Pieces that several screens share."""

from collections.abc import Callable

from whitecell.chat import markup
from whitecell.chat.screen import Screen
from whitecell.engine.game import Picture
from whitecell.engine.packs.manual import about
from whitecell.engine.registry import find_game
from whitecell.engine.umpire import Umpire
from whitecell.referee.desk import Desk
from whitecell.referee.errors import report_bug
from whitecell.referee.workers import jobs
from whitecell.referee.workers.pool import OverloadError
from whitecell.store.records import Table


def title(table: Table) -> str:
    return about(find_game(table.game)).title


def where(table: Table) -> str:
    """Says which game a private message is for."""
    return f"{markup.plain(title(table))} in <#{table.channel_id}>"


def holders(table: Table, seat: str) -> str:
    return ", ".join(map(markup.person, table.seats[seat])) or "*open*"


def state_of_play(table: Table, umpire: Umpire) -> str:
    if umpire.result:
        return f"**{markup.plain(umpire.result.reason)}**"
    if table.status == "paused":
        return "**Paused by a moderator.**"
    waited = [
        f"**{markup.plain(umpire.ruleset.seats[seat])}** ({holders(table, seat)})" for seat in table.waits
    ]
    return f"Waiting for {' and '.join(waited)}."


async def add_picture(
    screen: Screen, desk: Desk, table: Table, job: Callable[..., Picture | None], umpire: Umpire, *of: object
) -> None:
    """A bug in a picture, or too many pictures at once, costs only the picture."""
    try:
        picture = await desk.workers.pictures.run(job, umpire, *of)
    except OverloadError:
        screen.text("-# The bot is busy, so it left out the picture. /board draws it.")
    except Exception as error:
        report_bug(error, table.id)
    else:
        screen.picture(picture, "hand.png" if job is jobs.panel else "board.png")
    await desk.rush.give_way()
