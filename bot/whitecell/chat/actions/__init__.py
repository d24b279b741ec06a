"""Routes every button, menu and text box by its id.

Nothing is kept in memory, so all of them work after a restart. One router serves them in place of
discord.py's `DynamicItem`, which covers no text box, and stays silent when a click finds its button gone.
"""

import re
from collections.abc import Iterator
from contextlib import nullcontext
from typing import Any

import discord

from whitecell.chat.actions import draft, lobby, panel, table
from whitecell.chat.actions.click import Click
from whitecell.chat.call import Call, handle
from whitecell.referee.errors import RefusedError

HANDLERS = lobby.HANDLERS | panel.HANDLERS | draft.HANDLERS | table.HANDLERS


async def route(interaction: discord.Interaction[Any]) -> None:
    data: dict[str, Any] = dict(interaction.data or {})

    async def work(call: Call) -> None:
        action, table_id, *parts = [*str(data.get("custom_id")).split(":"), ""]
        if action not in HANDLERS or not re.fullmatch("[0-9a-f]{1,12}", table_id):
            raise RefusedError("That control no longer does anything. /hand or /status gives fresh ones.")
        call.table_id = int(table_id, 16)
        values = [*map(str, data.get("values", ())), *_typed(data.get("components", []))]
        # The answer may become their panel, which no letter should replace meanwhile.
        with call.app.courier.holding(call.table_id, call.user_id) if call.in_dm else nullcontext():
            await HANDLERS[action](Click(call, call.table_id, parts, values))

    await handle(interaction, work)


def _typed(components: list[dict[str, Any]]) -> Iterator[str]:
    for component in components:
        if "value" in component:
            yield str(component["value"])
        else:
            yield from _typed(
                [component["component"]] if "component" in component else component.get("components", [])
            )
