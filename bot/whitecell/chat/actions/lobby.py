"""The lobby's controls."""

import functools

from whitecell.chat.actions.click import Click, Handler, whole_number
from whitecell.chat.screen import Screen, component_id, text_box
from whitecell.chat.screens.lobby import NO_PACK, PACES, lobby_screen
from whitecell.chat.screens.reference import primer
from whitecell.engine.game import Bidding
from whitecell.engine.packs.bids import side_names
from whitecell.engine.packs.rulesets import game_options
from whitecell.engine.players.levels import LEVELS
from whitecell.engine.registry import find_game
from whitecell.referee import auctions, lobbies
from whitecell.referee.errors import StaleError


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


async def _auction(click: Click) -> None:
    change = auctions.open_auction if click.number(0) else auctions.call_off
    await change(click.call.desk, click.call.caller, click.table_id)


async def _side(click: Click) -> tuple[str, str, Bidding]:
    """The one that is bid for, with its name."""
    call = click.call
    ruleset = await lobbies.shown_ruleset(call.desk, await call.desk.table(click.table_id, call.caller))
    sides, bidding = list(side_names(ruleset.game, ruleset.data).items()), ruleset.game.bidding(ruleset.data)
    if not (bidding and 0 <= click.number(0) < len(sides)):
        raise StaleError
    return *sides[click.number(0)], bidding


async def _ask_bid(click: Click) -> None:
    _, name, bidding = await _side(click)
    box = component_id("offer", click.table_id, click.number(0))
    await click.call.ask(
        text_box(box, f"Bid for {name}", f"How many {bidding.units}?", f"0 to {bidding.most}")
    )


async def _offer(click: Click) -> None:
    await auctions.bid(
        click.call.desk, click.call.caller, click.table_id, (await _side(click))[0], click.value
    )


async def _pass(click: Click) -> None:
    await auctions.pass_on(click.call.desk, click.call.caller, click.table_id, click.number(0))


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
    "auction": _auction,
    "offer": _offer,
    "pass": _pass,
    "start": _start,
    "close": _close,
}
HANDLERS: dict[str, Handler] = {name: _then_redraw(change) for name, change in _CHANGES.items()}
HANDLERS |= {"primer": _primer, "bid": _ask_bid}
