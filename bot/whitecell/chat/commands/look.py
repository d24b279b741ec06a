"""Looking things up. None of these changes a game."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Literal

from discord import app_commands

from whitecell.chat import asking, limits
from whitecell.chat.call import Call, Commands, completer, guarded
from whitecell.chat.commands.tables import game_choices, game_id
from whitecell.chat.locating import (
    GAME_OPTION,
    POST_OPTION,
    SEAT_OPTION,
    Short,
    known_games,
    locate,
    locate_match,
    matching,
    my_seats,
    ruleset_here,
    typed_option,
)
from whitecell.chat.screen import Screen, Sketch
from whitecell.chat.screens.accounts import story_screen
from whitecell.chat.screens.common import state_of_play, where
from whitecell.chat.screens.lobby import lobby_screen
from whitecell.chat.screens.panel import Panel
from whitecell.chat.screens.reference import (
    OVERVIEW,
    help_screen,
    log_screen,
    primer,
    rules_screen,
    status_screen,
)
from whitecell.engine import names
from whitecell.engine.game import Reference
from whitecell.engine.orders.locations import find_place
from whitecell.engine.registry import find_game, installed_games
from whitecell.referee import preferences
from whitecell.referee.errors import RefusedError
from whitecell.referee.seats import held_seats
from whitecell.referee.snapshot import Snapshot
from whitecell.referee.workers import files, jobs, lookups, rulings
from whitecell.store.records import Table


def _viewer(call: Call, table: Table, seat: str | None = None) -> str | None:
    """The caller's seat, or None for a spectator."""
    return held_seats(table, call.user_id, seat)[0] if seat or table.seats_of(call.user_id) else None


async def _match_here(call: Call) -> tuple[Table, Snapshot] | None:
    with suppress(RefusedError):
        return await call.desk.look((await locate(call)).id)
    return None


@completer
async def _places(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    table, snapshot = await call.desk.look((await locate_match(call, typed_option(call, "game"))).id)
    places = await call.desk.workers.rules.run(lookups.places, snapshot, _viewer(call, table))
    return matching(typed, [(place.label or place.value, place.value) for place in places])


@app_commands.command(description="The board as you see it")
@app_commands.describe(
    place="Zoom to a place or a unit", seat=SEAT_OPTION, game=GAME_OPTION, post=POST_OPTION
)
@app_commands.autocomplete(place=_places, seat=my_seats, game=known_games)
@guarded
async def board(
    call: Call,
    place: Short | None = None,
    seat: Short | None = None,
    game: Short | None = None,
    post: bool = False,
) -> None:
    table, snapshot = await call.desk.look((await locate_match(call, game)).id)
    viewer = None if post else _viewer(call, table, seat)
    if post:
        call.check_may_post(table)
    if place:
        place = find_place(await call.desk.workers.rules.run(lookups.places, snapshot, viewer), place)
    screen = Screen(f"-# {where(table)}").frame(Sketch(jobs.board, snapshot, viewer, place))
    await (call.post if post else call.show_drawn)(screen.text(state_of_play(table, snapshot)))


@app_commands.command(description="Have pictures, or words in their place, in all that is only for you")
@app_commands.describe(show="Text suits a screen reader or a slow link")
@guarded
async def pictures(call: Call, show: Literal["pictures", "text"]) -> None:
    await preferences.set_in_words(call.desk, call.user_id, show == "text")
    await call.say(f"Your panels and answers now have {show}. The channel's messages keep their pictures.")


@completer
async def _questions(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    table, snapshot = await call.desk.look((await locate_match(call, typed_option(call, "game"))).id)
    asked = (
        _viewer(call, table, typed_option(call, "seat")),
        typed[: limits.CHOICE_CHARACTERS],
        limits.CHOICES,
    )
    return [
        (text, text)
        for text in await call.desk.workers.rules.run(rulings.complete_question, snapshot, *asked)
    ]


@app_commands.command(description="Ask about the position, at any time. Only you see the answer")
@app_commands.describe(
    question="Such as: show France, threats Paris, values", seat=SEAT_OPTION, game=GAME_OPTION
)
@app_commands.autocomplete(question=_questions, seat=my_seats, game=known_games)
@guarded
async def ask(
    call: Call, question: str | None = None, seat: Short | None = None, game: Short | None = None
) -> None:
    table, snapshot = await call.desk.look((await locate_match(call, game)).id)
    if viewer := _viewer(call, table, seat):
        panel = Panel(call.desk, table, snapshot, viewer, call.user_id)
        await (
            asking.show_answer(call, panel, question)
            if question
            else call.show(await asking.questions_screen(panel))
        )
    else:
        await call.say(str(await call.desk.ask(snapshot, None, question or "values")))


@app_commands.command(description="Who is playing, how the game stands, and who is waited for")
@app_commands.describe(game=GAME_OPTION)
@app_commands.autocomplete(game=known_games)
@guarded
async def status(call: Call, game: Short | None = None) -> None:
    table = await locate(call, game)
    if table.match_id is None:
        await call.show(await lobby_screen(call.desk, table))
    else:
        await call.show(await status_screen(call.desk, *await call.desk.look(table.id)))


async def show_story(call: Call, table_id: int) -> None:
    await call.show_drawn(await story_screen(call.desk, *await call.desk.look(table_id, call.caller)))


@app_commands.command(description="The game's story so far, on one screen")
@app_commands.describe(game=GAME_OPTION)
@app_commands.autocomplete(game=known_games)
@guarded
async def story(call: Call, game: Short | None = None) -> None:
    await show_story(call, (await locate_match(call, game)).id)


@app_commands.command(description="All that has happened, as far as you may know it")
@app_commands.describe(seat=SEAT_OPTION, game=GAME_OPTION)
@app_commands.autocomplete(seat=my_seats, game=known_games)
@guarded
async def log(call: Call, seat: Short | None = None, game: Short | None = None) -> None:
    table = await locate_match(call, game)
    await call.show(await log_screen(call.desk, table, _viewer(call, table, seat), None))


async def _search(call: Call, query: str, game: str | None) -> list[tuple[str, Reference]]:
    """In the game named; else in the one played here, with its own data; else in all."""
    here = await ruleset_here(call)
    games = [game_id(game)] if game else [each.id for each in installed_games()]
    encoded = here.encoded if here and here.game.id in games else None
    return await call.desk.workers.packs.call(call.user_id, files.search_rules, games, encoded, query)


@completer
async def _rule_titles(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    found = await _search(call, typed, typed_option(call, "game"))
    return dict.fromkeys((f"{entry.title} ({game})", entry.title) for game, entry in found)


@app_commands.command(description="Search the rules by word, card or id")
@app_commands.describe(query="Such as: rout, Ambush, WW3-16", game="Which game's rules")
@app_commands.autocomplete(query=_rule_titles, game=game_choices)
@guarded
async def rules(call: Call, query: Short | None = None, game: Short | None = None) -> None:
    if query is None:
        here = await ruleset_here(call)
        chosen = here.game if here and not game else find_game(game_id(game))
        await call.show(Screen(primer(chosen)).text("-# Give /rules a word, a card or an id to look it up."))
    elif found := await _search(call, query, game):
        await call.show(rules_screen(found))
    else:
        raise RefusedError(f"No rule or card mentions {names.quote(query)}. Try one word.")


@app_commands.command(name="help", description="The commands, how to play, and what you can type now")
@guarded
async def help_command(call: Call) -> None:
    here = await _match_here(call)
    await call.show(
        await help_screen(OVERVIEW, call.desk, here[1], _viewer(call, here[0])) if here else Screen(OVERVIEW)
    )


COMMANDS: Commands = (board, pictures, ask, status, story, log, rules, help_command)
