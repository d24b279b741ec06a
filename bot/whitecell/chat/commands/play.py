"""Playing a seat."""

from collections.abc import Iterable
from dataclasses import replace

from discord import app_commands

from whitecell.chat import limits, menus, turns
from whitecell.chat.call import Call, Commands, completer, guarded
from whitecell.chat.locating import GAME_OPTION, SEAT_OPTION, Short, locate, my_games, my_seats, typed_option
from whitecell.chat.markup import plain
from whitecell.chat.screens.panel import Panel
from whitecell.engine.standing import VERB
from whitecell.referee import playing, votes
from whitecell.referee.errors import RefusedError
from whitecell.referee.seats import only_seat, require_open
from whitecell.referee.workers import rulings


async def _panel(call: Call, seat: str | None, game: str | None) -> Panel:
    return await turns.panel_of(call, (await locate(call, game)).id, seat)


async def _complete(call: Call, typed: str) -> list[str]:
    panel = await _panel(call, typed_option(call, "seat"), typed_option(call, "game"))
    if len(typed) > limits.CHOICE_CHARACTERS:
        return []
    return await call.desk.workers.rules.run(
        rulings.complete, panel.umpire, panel.seat, typed, limits.CHOICES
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
    panel = await _panel(call, seat, game)
    if text is None:
        return await call.ask(panel.orders_box())
    meant = await playing.seat_meant(call.desk, panel.table, panel.umpire, call.user_id, seat, text)
    return await turns.give_typed(call, replace(panel, seat=meant), text)


@app_commands.command(description="Your hand and what you may do now. Only you see it")
@app_commands.describe(seat=SEAT_OPTION, game=GAME_OPTION)
@app_commands.autocomplete(seat=my_seats, game=my_games)
@guarded
async def hand(call: Call, seat: Short | None = None, game: Short | None = None) -> None:
    await call.show(await (await _panel(call, seat, game)).home())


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
    panel = await _panel(call, seat, game)
    if setting:
        only_seat(panel.table, call.user_id, seat)
        await turns.give(call, panel, f"{VERB} {setting}", None)
        return
    require_open(panel.table)
    playing.require_running(panel.table)
    forms = await call.desk.workers.rules.run(menus.standing, panel.umpire, panel.seat)
    if not forms:
        raise RefusedError("There is no standing order to set now.")
    options = forms[0].question.options if forms[0].question else ()
    now = "\n".join(f"**{plain(option.label or option.value)}.** {plain(option.note)}" for option in options)
    await call.show((await panel.form(forms[0], others=[form.order for form in forms[1:]])).text(now, 2000))


@app_commands.command(description="Take back your last order, or ask the others to allow it")
@app_commands.describe(seat=SEAT_OPTION, game=GAME_OPTION)
@app_commands.autocomplete(seat=my_seats, game=my_games)
@guarded
async def undo(call: Call, seat: Short | None = None, game: Short | None = None) -> None:
    panel = await _panel(call, seat, game)
    only_seat(panel.table, call.user_id, seat)
    await turns.undo(call, panel, None)


@app_commands.command(description="Give up the game. You are asked first")
@app_commands.describe(seat=SEAT_OPTION, game=GAME_OPTION)
@app_commands.autocomplete(seat=my_seats, game=my_games)
@guarded
async def resign(call: Call, seat: Short | None = None, game: Short | None = None) -> None:
    panel = await _panel(call, seat, game)
    only_seat(panel.table, call.user_id, seat)
    await turns.ask_to_resign(call, panel)


@app_commands.command(description="Offer a draw, or agree to one")
@app_commands.describe(game=GAME_OPTION)
@app_commands.autocomplete(game=my_games)
@guarded
async def draw(call: Call, game: Short | None = None) -> None:
    drawn = await votes.offer_draw(call.desk, call.caller, (await locate(call, game)).id)
    await call.say("The game is drawn." if drawn else "The other players are asked in the channel.")


COMMANDS: Commands = (order, hand, hint, standing, undo, resign, draw)
