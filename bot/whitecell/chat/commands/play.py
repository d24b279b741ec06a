"""Playing a seat."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from discord import app_commands

from whitecell.chat import limits, turns
from whitecell.chat.call import Call, Commands, completer, guarded
from whitecell.chat.locating import (
    GAME_OPTION,
    SEAT_OPTION,
    Narrow,
    Short,
    locate,
    my_games,
    my_seats,
    running,
    typed_option,
    waiting_for_me,
)
from whitecell.chat.markup import plain
from whitecell.chat.screens.forms import (
    form_screen,
)
from whitecell.chat.screens.home import panel_screen
from whitecell.chat.screens.panel import Panel
from whitecell.engine.orders.parser import only_word
from whitecell.engine.orders.standing import VERB
from whitecell.panel import menus
from whitecell.referee import playing, proposals
from whitecell.referee.errors import RefusedError
from whitecell.referee.seats import only_seat, require_open, require_running
from whitecell.referee.workers import rulings
from whitecell.store.records import Table


async def _panel(call: Call, seat: str | None, game: str | None, narrow: Narrow = waiting_for_me) -> Panel:
    return await turns.panel_of(call, (await locate(call, game, narrow)).id, seat)


async def _able_to_give(text: str, call: Call, mine: list[Table]) -> list[Table]:
    """The games in which it is an order now. If there is none, that which waits can say why not."""
    started = await running(call, mine)
    if only_word(text) in ("undo", "resign"):
        return started
    able = []
    for table in started:
        snapshot, held = await call.desk.snapshot(table), table.seats_of(call.user_id)
        able += [table] * bool(await call.desk.workers.rules.run(rulings.able_seats, snapshot, held, text))
    return able or await waiting_for_me(call, mine)


async def _complete(call: Call, typed: str) -> list[str]:
    panel = await _panel(call, typed_option(call, "seat"), typed_option(call, "game"))
    if len(typed) > limits.CHOICE_CHARACTERS:
        return []
    return await call.desk.workers.rules.run(
        rulings.complete, panel.snapshot, panel.seat, typed, limits.CHOICES
    )


@completer
async def _orders(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    return [(text, text) for text in await _complete(call, typed)]


@completer
async def _standing_orders(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    rests = [text.removeprefix(VERB).strip() for text in await _complete(call, f"{VERB} {typed}")]
    return [(rest, rest) for rest in rests]


@app_commands.command(description="Type an order; put ; between several. With no text, opens a text box")
@app_commands.describe(text="Such as: play Ambush, Scramble", seat=SEAT_OPTION, game=GAME_OPTION)
@app_commands.autocomplete(text=_orders, seat=my_seats, game=my_games)
@guarded
async def order(
    call: Call, text: str | None = None, seat: Short | None = None, game: Short | None = None
) -> None:
    panel = await _panel(call, seat, game, running if text is None else partial(_able_to_give, text))
    if text is None:
        return await call.ask(panel.orders_box())
    if only_word(text) in ("undo", "resign"):
        only_seat(panel.table, call.user_id, seat)
    meant = await playing.seat_meant(call.desk, panel.table, panel.snapshot, call.user_id, seat, text)
    return await turns.give_typed(call, replace(panel, seat=meant), text)


@app_commands.command(description="Gather orders in private, see what they would do, and send them together")
@app_commands.describe(text="Orders to add; put ; between several", seat=SEAT_OPTION, game=GAME_OPTION)
@app_commands.autocomplete(seat=my_seats, game=my_games)
@guarded
async def draft(
    call: Call, text: str | None = None, seat: Short | None = None, game: Short | None = None
) -> None:
    panel = await _panel(call, seat, game, running)
    if text is None:
        return await turns.show_draft(call, panel)
    only_seat(panel.table, call.user_id, seat)
    return await turns.give_typed(call, await panel.drafting(), text)


@app_commands.command(description="Your hand and what you may do now. Only you see it")
@app_commands.describe(seat=SEAT_OPTION, game=GAME_OPTION)
@app_commands.autocomplete(seat=my_seats, game=my_games)
@guarded
async def hand(call: Call, seat: Short | None = None, game: Short | None = None) -> None:
    await call.show(await panel_screen(await _panel(call, seat, game)))


@app_commands.command(description="What the computer would do in your place, and why")
@app_commands.describe(seat=SEAT_OPTION, game=GAME_OPTION)
@app_commands.autocomplete(seat=my_seats, game=my_games)
@guarded
async def hint(call: Call, seat: Short | None = None, game: Short | None = None) -> None:
    await turns.show_hint(call, await _panel(call, seat, game))


@app_commands.command(description="See and set what the bot answers for you")
@app_commands.describe(setting="Such as: nukes hold", seat=SEAT_OPTION, game=GAME_OPTION)
@app_commands.autocomplete(setting=_standing_orders, seat=my_seats, game=my_games)
@guarded
async def standing(
    call: Call, setting: Short | None = None, seat: Short | None = None, game: Short | None = None
) -> None:
    panel = await _panel(call, seat, game, running)
    if setting:
        only_seat(panel.table, call.user_id, seat)
        await turns.give(call, panel, f"{VERB} {setting}", None)
        return
    require_open(panel.table)
    require_running(panel.table)
    forms = await call.desk.workers.rules.run(menus.standing, panel.snapshot, panel.seat)
    if not forms:
        raise RefusedError("There is no standing order to set now.")
    options = forms[0].picker.options if forms[0].picker else ()
    now = "\n".join(f"**{plain(option.label or option.value)}.** {plain(option.note)}" for option in options)
    await call.show(
        (await form_screen(panel, forms[0], others=[form.order for form in forms[1:]])).text(now, 2000)
    )


@app_commands.command(description="Take back your last order, or ask the others to allow it")
@app_commands.describe(seat=SEAT_OPTION, game=GAME_OPTION)
@app_commands.autocomplete(seat=my_seats, game=my_games)
@guarded
async def undo(call: Call, seat: Short | None = None, game: Short | None = None) -> None:
    panel = await _panel(call, seat, game, running)
    only_seat(panel.table, call.user_id, seat)
    await turns.undo(call, panel, None)


@app_commands.command(description="Give up the game. You are asked first")
@app_commands.describe(seat=SEAT_OPTION, game=GAME_OPTION)
@app_commands.autocomplete(seat=my_seats, game=my_games)
@guarded
async def resign(call: Call, seat: Short | None = None, game: Short | None = None) -> None:
    panel = await _panel(call, seat, game, running)
    only_seat(panel.table, call.user_id, seat)
    await turns.ask_to_resign(call, panel)


@app_commands.command(description="Offer a draw, or agree to one")
@app_commands.describe(game=GAME_OPTION)
@app_commands.autocomplete(game=my_games)
@guarded
async def draw(call: Call, game: Short | None = None) -> None:
    table = await locate(call, game, running)
    await turns.answer(
        call, table.id, await proposals.offer_draw(call.desk, call.caller, table.id), "The game is drawn."
    )


COMMANDS: Commands = (order, draft, hand, hint, standing, undo, resign, draw)
