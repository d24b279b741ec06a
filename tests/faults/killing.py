"""Plays games while the bot's process is killed at random moments, and checks that nothing is lost."""

import asyncio
import difflib
from collections import Counter
from random import Random

from whitecell.chat import markup
from whitecell.engine.exports import read_export
from whitecell.engine.exports.verification import verify
from whitecell.engine.rules.log import readable

LONGEST_FUSE_SECONDS = 0.15


async def play_and_kill(world, kills, seed=0):
    """Returns counts of what happened. Every second game is against the computer."""
    rng, tally = Random(seed), Counter()
    while tally["kills"] < kills:
        first = await world.start(seats=("NATO",) if tally["games"] % 2 else ("NATO", "Pact"))
        tally["games"] += 1
        acknowledged, seen = [], []
        while tally["kills"] < kills and (match := await _humans_turn(world)).waiting():
            seat = rng.choice(match.waiting())
            user, text = getattr(world, seat), match.suggest(seat, rng)
            order = user.slash(world.channel, "order", text=text)
            if rng.random() < 0.4:
                # Cubed, so that many kills fall in the first milliseconds, around the commits.
                await asyncio.sleep(LONGEST_FUSE_SECONDS * rng.random() ** 3)
                await world.bot.kill()
                seen = await _restart(world, order, seen, tally)
                # The same interaction again must be applied if it was lost, and ignored if it was not.
                order = user.slash(world.channel, "order", text=text, interaction_id=order.id)
            await order.reply()
            acknowledged.append(str(order.id))
            tally["orders"] += 1
        await _check_game(world, first, acknowledged, seen)
    return tally


async def _humans_turn(world):
    def found():
        match, seats = world.match(), world.table().seats
        return all(seats[seat] != [0] for seat in match.waiting()) and match

    return await world.discord.wait_for(found)


async def _restart(world, order, seen, tally):
    assert world.query("PRAGMA integrity_check") == [("ok",)]
    journal = world.journal()
    assert journal[: len(seen)] == seen, "an entry changed after a kill"
    applied = any(entry.cause == str(order.id) for entry, _ in journal)
    received, acknowledged = world.query("SELECT 1 FROM inbox"), order.is_acknowledged
    tally["kills"] += 1
    moment = "after it was applied" if applied else "in the inbox" if received else "before the first commit"
    tally[f"kills {moment}"] += 1
    tally["letters pending at kills"] += len(world.query("SELECT 1 FROM outbox"))
    await world.bot.start()
    applied = any(entry.cause == str(order.id) for entry, _ in world.journal())
    assert applied or not acknowledged, "an acknowledged order was lost"
    return journal


async def _check_game(world, first, acknowledged, seen):
    match = await _humans_turn(world)
    await world.all_delivered()
    for seat in match.waiting():
        user = getattr(world, seat)
        token = f".{match._umpire.record.prompts[seat]}"
        shown = [*world.discord.messages(user.dm), *world.discord.messages(world.channel, seen_by=user)]
        assert any(button["custom_id"].endswith(token) for message in shown for button in message.buttons)
    if not match.result:
        question = await world.nato.slash(world.channel, "resign").reply()
        await world.nato.click(question, "Resign").reply("wins")
        await world.all_delivered()
    journal = world.journal()
    assert journal[: len(seen)] == seen
    assert [entry.cause for entry, user in journal if user and entry.kind == "order"] == acknowledged

    posted = [
        row
        for each in world.discord.messages(world.channel)
        if each.id >= first.id
        for row in each.text.split("\n")
    ]
    expected = [markup.line(line, cite=False) for entry, _ in journal for line in readable(entry.lines, None)]
    # The result is in the game's last message, with its winner.
    expected.pop()
    rows = [row.partition(" *(")[0] for row in posted]
    differences = list(difflib.unified_diff(expected, [row for row in rows if row in expected], lineterm=""))
    assert not differences, "\n".join(["A message was lost or repeated:", *differences])

    messages = [each for each in world.discord.messages(world.channel) if each.id >= first.id]
    assert sum("The story so far" in str(each.buttons) for each in messages) == 1, "not one board"
    assert sum("The dice secret was" in each.text for each in messages) == 1, "not one ending"

    export = await world.nato.slash(world.channel, "export").reply("whole game")
    verify(read_export(*export.files.values(), "export"))
