"""Keeps a private thread's people those of its seats."""

import discord

from whitecell.chat import markup
from whitecell.chat.delivery.letters import Parcel
from whitecell.chat.delivery.posting import Poster, is_passing, optional
from whitecell.chat.screen import Screen
from whitecell.chat.screens.common import where
from whitecell.referee.desk import Desk
from whitecell.store.letters import Letter
from whitecell.store.records import Table, mentions


async def update(poster: Poster, desk: Desk, table: Table, letter: Letter) -> None:
    """Whoever must go is taken out before anybody is let in."""
    thread_id, http = letter.act or 0, poster.client.http
    seats = next((talk.seats for talk in table.talks if talk.thread_id == thread_id), [])
    people = {user for seat in seats for user in table.people_in(seat)}
    names = markup.plain(", ".join(table.seat_names.get(seat, seat) for seat in seats))
    poster.channel_id, stuck = thread_id, []
    with optional():
        # A message reopens an archived thread, in which nobody can be added or removed.
        text = (
            markup.render(letter.text)
            or f"This thread is for {names}, of {where(table)}. The bot reads nothing here."
        )
        await poster.create(Parcel(Screen(text)))
    for user_id in (user for user in letter.leaving if user > 0 and user not in people):
        try:
            await http.remove_user_from_thread(thread_id, user_id)
        except discord.NotFound:
            pass
        except discord.HTTPException as error:
            if is_passing(error):
                raise
            stuck.append(user_id)
    if stuck:
        await _give_up(desk, table, thread_id, stuck)
        return
    for user_id in people.intersection(letter.joining):
        with optional():
            await http.add_user_to_thread(thread_id, user_id)


async def _give_up(desk: Desk, table: Table, thread_id: int, stuck: list[int]) -> None:
    async with desk.change(table.id) as change:
        change.table.talks = [talk for talk in change.table.talks if talk.thread_id != thread_id]
        advice = " out of this thread, so it is no longer private to its seats. /talk opens a new one."
        change.send(
            Letter("talk", ["Discord would not let the bot take ", *mentions(stuck), advice], act=thread_id)
        )
