"""The real bot in a simulated Discord, and people who use it only as a client would let them."""

import re
from contextlib import asynccontextmanager
from itertools import count
from random import Random
from unittest.mock import patch

import discord
import simcord
from cachetools import LRUCache
from simcord.actors import _component_interaction

from tests.standins import limits, schema
from whitecell import Match
from whitecell.chat.bot import Whitecell
from whitecell.chat.painter import Painter
from whitecell.engine.matches.umpire import Umpire
from whitecell.referee.limits import Limits
from whitecell.store import tables

UNTHROTTLED = Limits(actions_per_minute=10**8)
MOST_TAPS = 3000
TEXT, BUTTON, SELECT, GALLERY = 10, 2, 3, 12


_pictures = LRUCache(64 * 2**20, getsizeof=lambda picture: len(picture.png))


async def _draw_once(painter, sketch, draw=Painter._draw):
    """Seeded tests reach the same positions again and again, and each need be drawn only once."""
    job, snapshot, seat, detail, *_ = sketch
    # A test may have put another way of drawing in the game's place.
    key = (
        job,
        snapshot.game.panel_scene,
        snapshot.ruleset.digest,
        snapshot.record.position,
        seat,
        repr(detail),
    )
    if picture := _pictures.get(key) or await draw(painter, sketch):
        _pictures[key] = picture
    return picture


def _is_posted(message):
    return not message.is_ephemeral and message.type != discord.MessageType.pins_add.value


class Shown:
    """A message as it stands now."""

    def __init__(self, env, stored):
        self.handle = simcord.ResponseMessage(env, stored)
        self.id, self.private, self.pings = stored.id, stored.is_ephemeral, stored.ping_user_ids
        self.pinned = stored.pinned
        self.silent = discord.MessageFlags._from_value(stored.flags).silent
        parts = list(limits.walk(stored.components))
        self.markdown = "\n".join(part["content"] for part in parts if part["type"] == TEXT)
        self.text = re.sub(r"\\(.)", r"\1", self.markdown)
        self.buttons = {
            part["label"]: part.get("custom_id") or part["url"] for part in parts if part["type"] == BUTTON
        }
        self.selects = [part for part in parts if part["type"] == SELECT]
        self.alts = [
            item["description"] for part in parts if part["type"] == GALLERY for item in part["items"]
        ]
        self.files = {file["filename"]: env.backend.cdn.get(file["url"]) for file in stored.attachments}

    @property
    def options(self):
        return [option["label"] for select in self.selects for option in select["options"]]

    @property
    def everything(self):
        return " ".join([self.text, *self.buttons, *self.alts, str(self.selects)])

    def __repr__(self):
        return f"<{self.text!r} {list(self.buttons)} {self.options}>"


class Person:
    """Each action returns the message that answered it, or the interaction if it opened a text box."""

    def __init__(self, club, member):
        self.club, self.member, self.user, self.id = club, member, member.user, member.id

    @property
    def dms(self):
        return self.club.messages(self.user.dm_channel)

    @property
    def dm(self):
        return self.dms[-1]

    def panel(self, channel=None):
        """Their one panel for the game in that channel."""
        place = f"<#{(channel or self.club.channel).id}> · you are"
        (found,) = [dm for dm in self.dms if place in dm.text]
        return found

    async def slash(self, command, /, where=None, **options):
        options = {name: getattr(value, "member", value) for name, value in options.items()}
        if where == "dm":
            return self._answer(await self.user.slash(command, **options))
        return self._answer(await self.member.slash(where or self.club.channel, command, **options))

    async def order(self, text, **options):
        return await self.slash("order", text=text, **options)

    async def complete(self, command, option, typed, where=None, **filled):
        choices = await self.member.autocomplete(where or self.club.channel, command, option, typed, **filled)
        return [choice["value"] for choice in choices]

    async def press(self, message, label):
        return self._answer(await self._actor(message).click(message.handle, label=label), message)

    async def choose(self, message, *wanted):
        """By label or value, in the first menu that offers them all."""
        for select in message.selects:
            offered = {
                option[key]: option["value"] for key in ("label", "value") for option in select["options"]
            }
            if all(each in offered for each in wanted):
                return await self._select(message, select, [offered[each] for each in wanted])
        raise AssertionError(f"No menu offers {wanted} in {message}")

    async def fill(self, opened, text):
        in_dm = opened._interaction.guild_id is None
        return self._answer(await (self.user if in_dm else self.member).submit_modal(opened, {"text": text}))

    async def confirmed(self, command, **options):
        return await self.press(await self.slash(command, **options), "Confirm")

    async def accept(self):
        """Take the seat that was last offered."""
        return await self.press(self.club.latest("Accept the seat"), "Accept the seat")

    async def agree(self, noun):
        return await self.press(self.club.latest(f"Agree to the {noun}"), f"Agree to the {noun}")

    async def resign(self, **options):
        return await self.press(await self.slash("resign", **options), "Resign")

    async def forget(self):
        return await self.press(await self.slash("forget"), "Forget me")

    async def press_again(self, message, label):
        """A tap that left the client before the message changed, so its button may be gone."""
        data = {"custom_id": message.buttons[label], "component_type": BUTTON}
        return self._answer(await _component_interaction(self._actor(message), message.handle._message, data))

    async def tap_at_random(self, message, rng, typing=None):
        """Use one of the controls that lead towards an order. `typing(modal)` fills a text box."""
        buttons = [label for label, custom_id in message.buttons.items() if custom_id.startswith("form:")]
        selects = [select for select in message.selects if select["custom_id"].startswith("form:")]
        control = "Confirm" if "Confirm" in buttons else rng.choice([*buttons, *selects * 3] or ["Back"])
        if isinstance(control, str):
            answer = await self.press(message, control)
        else:
            many = rng.randint(control["min_values"], min(control["max_values"], control["min_values"] + 1))
            values = [each["value"] for each in rng.sample(control["options"], many)]
            answer = await self._select(message, control, values)
        return answer if isinstance(answer, Shown) else await self.fill(answer, typing(answer.modal))

    async def _select(self, message, select, values):
        actor = self._actor(message)
        return self._answer(
            await actor.select(message.handle, values, custom_id=select["custom_id"]), message
        )

    def _actor(self, message):
        return self.user if message.handle.channel_id == self.user.dm_channel.id else self.member

    def _answer(self, result, clicked=None):
        assert result.acknowledged
        if result.modal:
            return result
        answer = (result.followups or [result.response])[-1]
        if not result._interaction.source_message_id and result.response:
            answer = result.response
        return Shown(self.club.env, answer._message)


class Club:
    """One server with a channel, two players, a moderator and an onlooker."""

    def __init__(self, env, make_bot):
        self.env, self._make_bot = env, make_bot
        self.server = env.create_guild()
        self.channel = self.server.create_text_channel("general")
        admins = self.server.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        self.first, self.second, self.onlooker = (self.add_person(f"player{n}") for n in (1, 2, 3))
        self.moderator = self.add_person("moderator", roles=[admins])

    def add_person(self, name, roles=(), server=None):
        return Person(self, (server or self.server).add_member(self.env.create_user(name), roles=roles))

    def messages(self, channel=None):
        stored = self.env.backend.messages[(channel or self.channel).id].values()
        return [Shown(self.env, message) for message in stored if _is_posted(message)]

    @property
    def last(self):
        """The channel's latest public message."""
        stored = reversed(self.env.backend.messages[self.channel.id].values())
        return Shown(self.env, next(message for message in stored if _is_posted(message)))

    def board(self, channel=None):
        (found,) = [each for each in self.messages(channel) if "The story so far" in each.buttons]
        return found

    def notifications(self, since=0):
        """Whom each request from that one on has notified: by a ping, or by a DM that is not silent."""
        people = {channel: user for user, channel in self.env.backend.dm_channels.items()}
        found = []
        for channel_id, body in self.created(since):
            if not body.get("flags", 0) & discord.MessageFlags.suppress_notifications.flag:
                found += (
                    [people[channel_id]]
                    if channel_id in people
                    else map(int, body["allowed_mentions"]["users"])
                )
        return found

    def created(self, since=0):
        """The channel and the body of each new message."""
        paths = (
            (re.fullmatch(r"/channels/(\d+)/messages", each.path), each)
            for each in self.env.http_requests[since:]
        )
        return [(int(path[1]), each.json) for path, each in paths if path and each.method == "POST"]

    def latest(self, label, channel=None):
        """The channel's latest message with that button."""
        return next(message for message in reversed(self.messages(channel)) if label in message.buttons)

    def private_channel(self, name, *people):
        let_in = [self.server.roles[self.server.me.top_role.name], *(person.member for person in people)]
        overwrites = {each: discord.PermissionOverwrite(view_channel=True) for each in let_in}
        overwrites[self.server.default_role] = discord.PermissionOverwrite(view_channel=False)
        return self.server.create_text_channel(name, overwrites=overwrites)

    async def ratings(self):
        """By id, as `/stats` shows them: the rating, and the games won, drawn and lost."""
        rows = re.findall(
            r"<@(\d+)> \*\*(\d+)\*\* · (\d+) won, (\d+) drawn, (\d+) lost",
            (await self.onlooker.slash("stats")).text,
        )
        return {int(user): tuple(map(int, figures)) for user, *figures in rows}

    async def replace(self, seat, person):
        await self.moderator.slash("mod replace", seat=seat, person=person)
        await person.accept()

    async def moves(self, count):
        left = iter(range(count, -1, -1))
        await self.play(until=lambda match: not next(left))

    @property
    def said(self):
        return "\n".join(message.text for message in self.messages())

    async def start(self, *people, where=None, **options):
        """Open a lobby, seat the people in order (None is the computer), and start."""
        people = people or (self.first, self.second)
        host = next(person for person in people if person)
        await host.slash("new", where=where, **options)
        lobby = self.messages(where)[-1]
        for person, label in zip(
            people, [label for label in lobby.buttons if label.startswith("Play ")], strict=False
        ):
            if person:
                lobby = await person.press(lobby, label)
        await host.press(lobby, "Start")

    async def table(self, channel=None):
        return await tables.in_channel(self.env.bot.app.desk.db, (channel or self.channel).id)

    async def match(self, channel=None):
        """A copy of the stored match, for choosing orders and checking results."""
        stored = await self.env.bot.app.desk.snapshot(await self.table(channel))
        return Match(Umpire(stored.ruleset, stored.record))

    async def holder(self, seat):
        (user_id, *_) = (await self.table()).seats[seat]
        return next(
            each for each in (self.first, self.second, self.onlooker, self.moderator) if each.id == user_id
        )

    async def play(self, until=lambda match: False, rng=None):
        """Type orders for whoever must act: the computer's choice, or with `rng` a random one."""
        while not (match := await self.match()).result and not until(match):
            seat = match.waiting()[0]
            text = match.suggest(seat, rng) if rng else match.advise(seat)
            answer = await (await self.holder(seat)).order(text, seat=seat)
            if "Confirm" in answer.buttons:
                await (await self.holder(seat)).press(answer, "Confirm")
            assert (await self.match()).dumps() != match.dumps(), answer
        return match

    async def to_war(self):
        """Start WW III, `first` as NATO, and go straight to the first contest."""
        await self.start()
        await self.moderator.confirmed("mod adjust", path="tension", value="100")

    async def tap(self, people, until=lambda match: False, seed=0, typing=None):
        """Play by the controls in DMs alone. `people` maps each seat to its person."""
        rng, taps = Random(seed), count()
        while not (match := await self.match()).result and not until(match):
            assert next(taps) < MOST_TAPS, "the controls lead in a circle"
            person = people[next(seat for seat in match.waiting() if seat in people)]
            panel = Shown(
                self.env, next(reversed(self.env.backend.messages[person.user.dm_channel.id].values()))
            )
            if not panel.buttons:
                # A refusal came as a message of its own.
                panel = await person.slash("hand", where="dm")
            await person.tap_at_random(panel, rng, typing)
        return match

    async def restart(self, downtime=0):
        await self.env.bot.close()
        self.env.backend.advance_clock(downtime)
        await self.env.restart_bot(self._make_bot())


class _Env(simcord.Env):
    async def _settle_internal(self, *, idle=None, **more):
        """It looks so often whether the bot has come to rest. Its own 50 ms were half of a test's time."""
        await super()._settle_internal(idle=0.004, **more)


@asynccontextmanager
async def open_club(database, usage=UNTHROTTLED, public_url=""):
    def make_bot():
        return Whitecell(database, usage, public_url=public_url)

    # Not `simcord.run`: a fixture is set up and torn down in different contexts.
    env = _Env(make_bot(), settle_timeout=120)
    with patch.object(Painter, "_draw", _draw_once):
        await env.start()
        try:
            club = Club(env, make_bot)
            await env.settle()
            yield club
        finally:
            await env.bot.close()
            await env.shutdown()
    env.raise_errors()
    limits.assert_within_limits(env.http_requests)
    schema.assert_valid(env.http_requests)
