"""The lobby's controls."""

import functools

from whitecell.chat.actions.click import Click, Handler, whole_number
from whitecell.chat.screen import Screen
from whitecell.chat.screens.lobby import NO_PACK, PACES, lobby_screen
from whitecell.chat.screens.reference import primer
from whitecell.engine.packs.rulesets import game_options
from whitecell.engine.players.levels import LEVELS
from whitecell.engine.registry import find_game
from whitecell.referee import lobbies


def _then_redraw(change: Handler) -> Handler:
    @functools.wraps(change)
    async def handler(click: Click) -> None:
        await change(click)
        desk = click.call.desk
        await click.call.update(await lobby_screen(desk, await desk.table(click.table_id)))

    return handler


async def _seat(click: Click) -> None:
    await lobbies.take_seat(click.call.desk, click.call.caller, click.table_id, click.part(0))


async def _leave(click: Click) -> None:
    await lobbies.leave_seats(click.call.desk, click.call.caller, click.table_id)


async def _computer(click: Click) -> None:
    await lobbies.give_to_computer(click.call.desk, click.call.caller, click.table_id, click.value)


async def _choose(click: Click) -> None:
    value = "" if click.value == NO_PACK else click.value
    await lobbies.choose(click.call.desk, click.call.caller, click.table_id, click.part(0), value)


async def _options(click: Click) -> None:
    call = click.call
    ruleset = await lobbies.shown_ruleset(call.desk, await call.desk.table(click.table_id, call.caller))
    flipped = {
        name: "no" if value else "yes"
        for name, _, value in game_options(ruleset)
        if isinstance(value, bool) and value != (name in click.values)
    }
    await lobbies.set_options(call.desk, call.caller, click.table_id, flipped)


async def _pace(click: Click) -> None:
    pace = PACES[whole_number(click.value) % len(PACES)]
    await lobbies.set_pace(click.call.desk, click.call.caller, click.table_id, *pace)


async def _level(click: Click) -> None:
    level = LEVELS[whole_number(click.value) % len(LEVELS)]
    await lobbies.set_level(click.call.desk, click.call.caller, click.table_id, level)


async def _hints(click: Click) -> None:
    await lobbies.allow_hints(click.call.desk, click.call.caller, click.table_id, bool(click.number(0)))


async def _start(click: Click) -> None:
    call = click.call
    with call.app.courier.holding(click.table_id):
        await lobbies.start(call.desk, call.caller, click.table_id)
        await call.app.computer.settle(click.table_id, 1)


async def _close(click: Click) -> None:
    await lobbies.close(click.call.desk, click.call.caller, click.table_id)


async def _primer(click: Click) -> None:
    table = await click.call.desk.table(click.table_id, click.call.caller)
    await click.call.show_apart(Screen(primer(find_game(table.game))))


_CHANGES = {
    "seat": _seat,
    "leave": _leave,
    "computer": _computer,
    "choose": _choose,
    "options": _options,
    "pace": _pace,
    "level": _level,
    "hints": _hints,
    "start": _start,
    "close": _close,
}
HANDLERS: dict[str, Handler] = {name: _then_redraw(change) for name, change in _CHANGES.items()}
HANDLERS["primer"] = _primer
