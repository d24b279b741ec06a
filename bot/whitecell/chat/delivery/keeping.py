"""The messages that are kept up to date: a channel's board, turn and pings, and a person's panel."""

import discord

from whitecell.chat.delivery.letters import Parcel, called_seats, compose, notified
from whitecell.chat.delivery.posting import Poster
from whitecell.chat.markup import render
from whitecell.chat.screens.accounts import growing_turn, summed_turn
from whitecell.chat.screens.board import board_screen
from whitecell.chat.screens.home import panel_screen, recap_screen
from whitecell.chat.screens.panel import Panel
from whitecell.referee.desk import Desk
from whitecell.referee.seats import held_seats
from whitecell.store.letters import Letter, Span
from whitecell.store.posts import Post
from whitecell.store.records import Table

BOARD, PANEL, PAGE = "board", "panel", "page "


async def board(poster: Poster, desk: Desk, table: Table) -> None:
    """By post a ping goes once its move is made, so that a turn leaves one message behind."""
    posts = poster.posts
    waited = set(called_seats(table, table.players))
    posts.litter += [post for post, seats in posts.pings if not waited & set(seats)]
    posts.pings = [(post, seats) for post, seats in posts.pings if waited & set(seats)]
    if table.match_id is None:
        posts.discard(BOARD)
    else:
        table, snapshot = await desk.look(table.id)
        post = await poster.keep(BOARD, Parcel(await board_screen(desk, table, snapshot)))
        if not table.open or _may_pin(poster.client, table):
            await poster.pin(post if table.open else None)


async def ping(poster: Poster, desk: Desk, table: Table, letter: Letter) -> None:
    """By post it takes the place of any earlier one to the same seats."""
    if parcel := await compose(desk, table, poster.lane.user_id, letter):
        posts, seats = poster.posts, called_seats(table, parcel.ping)
        new = await poster.create(parcel)
        if table.pace == "live":
            return
        posts.litter += [post for post, called in posts.pings if set(called) <= set(seats) and post != new]
        posts.pings = [*(each for each in posts.pings if not set(each[1]) <= set(seats)), (new, seats)]


async def turn(poster: Poster, desk: Desk, table: Table, span: Span) -> None:
    posts = poster.posts
    screens = await (growing_turn if table.pace == "live" else summed_turn)(desk, table, span)
    if posts.turn != span.key:
        posts.turn, posts.full_pages = span.key, 0
        posts.kept = {name: post for name, post in posts.kept.items() if not name.startswith(PAGE)}
    for number, screen in list(enumerate(screens))[min(posts.full_pages, len(screens) - 1) :]:
        posts.full_pages = number
        await poster.keep(f"{PAGE}{number}", Parcel(screen))


async def panel(poster: Poster, desk: Desk, table: Table, letter: Letter, building: str | None) -> None:
    """It is edited in place, unless it is to notify or other messages have come below it."""
    posts, user_id = poster.posts, poster.lane.user_id
    up_to_date = _adopt(poster, *letter.shown) if letter.shown else None
    if table.match_id is None or not table.seats_of(user_id):
        posts.discard(PANEL)
        return
    table, snapshot = await desk.look(table.id)
    if not table.seats_of(user_id) or up_to_date == snapshot.record.seq:
        return
    held = held_seats(table, user_id)
    asked = letter.seat in held and (letter.seat in table.waits or held[0] not in table.waits)
    current = Panel(desk, table, snapshot, letter.seat if letter.seat and asked else held[0], user_id)
    notifies = bool(await notified(desk, table, user_id, letter))
    if letter.kind == "panel" and not letter.ping and building == current.id("building"):
        return
    screen = await (
        recap_screen(current, render(letter.text))
        if letter.kind == "recap"
        else panel_screen(current, awaited=False)
    )
    anew, posts.buried = notifies or posts.buried, False
    await poster.keep(PANEL, Parcel(screen, silent=not notifies), anew)


def _adopt(poster: Poster, message_id: int, seq: int) -> int | None:
    """Returns the entry that the panel is known to show. An older message may have been shrunk meanwhile."""
    posts, shown = poster.posts, Post(poster.channel_id, message_id)
    last = posts.kept.get(PANEL, shown)
    posts.discard(PANEL)
    posts.kept[PANEL], posts.buried = shown, False
    posts.litter = [post for post in posts.litter if post != shown]
    return seq if last <= shown else None


def _may_pin(client: discord.Client, table: Table) -> bool:
    """Known beforehand, as each refusal counts towards a ban of the host."""
    server = client.get_guild(table.server_id)
    channel = server.get_channel_or_thread(table.channel_id) if server else None
    return bool(server and server.me and channel and channel.permissions_for(server.me).pin_messages)
