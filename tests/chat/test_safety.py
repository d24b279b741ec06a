"""Random acts by players, a moderator who plays and outsiders, through the real bot.

The `Witness` knows only what people did and what Discord showed them, and works out from that alone who may
have been shown which seat, and what `/stats` must say. `python -m benchmarks.safety` runs more seeds.
"""

import re
from collections import Counter, defaultdict
from copy import deepcopy
from random import Random
from statistics import fmean

import pytest

from tests.chat.club import Shown, open_club
from whitecell.store import files

SEEDS, ACTS = range(4), 70
WEIGHTS = {
    **{"order": 6, "share": 5, "replace": 4, "leave": 2, "undo": 1, "resign": 0.7, "look": 1, "fetch": 0.5},
    **{"peek": 1.5, "end": 1.5, "reset": 0.5, "rewind": 0.5, "take_back": 2},
    **{"forget": 0.7, "back_up": 1, "restore": 0.7, "bring_in": 0.3},
}
WHEN_OVER = {"order": 0, "share": 0.3, "leave": 0, "reset": 5, "take_back": 6, "rewind": 2, "fetch": 4}
THEMES = {
    "endings": {"order": 2, "resign": 3, "end": 3, "rewind": 4, "take_back": 4, "fetch": 1},
    "both sides": {"order": 6, "share_across": 2, "leave": 1, "resign": 1.5, "reset": 0.1},
    "absence": {
        "order": 4,
        "hand_on": 2,
        "deputize": 3,
        "come_back": 1,
        "peek": 1,
        "resign": 0.5,
        "reset": 0.1,
    },
}
"""A few acts alone, so that what takes several of them in a row comes up in a short run."""
RULING = re.compile(r"Moderator <@(\d+)> (ended|corrected|reset|rewound|took back)")
TITLES = {"nato": "NATO", "pact": "Pact"}
OTHER = {"nato": "pact", "pact": "nato"}


class Game:
    """What the witness knows of one match."""

    def __init__(self):
        self.seen, self.sat = defaultdict(set), defaultdict(set)
        self.public = False
        self.lives = []
        """For each tenure, who it was: an id, and how often they had been forgotten by then."""


def elo(results):
    """Written out afresh from docs/records.md. A result is a score for each seat, and the seats' tenures."""
    table = defaultdict(lambda: [1000, 0, 0, 0])
    for scores, orders, tenures in results:
        before = {who: table[who][0] if who in table else 1000 for who, _ in tenures}
        began = {
            seat: {who for who, each in tenures if each.seat == seat and not each.since} for seat in TITLES
        }
        for seat, score in scores.items():
            own = [(who, each) for who, each in tenures if each.seat == seat]
            stayed = {who for who, each in own if each.until is None}
            most = {
                who for who, _ in own if 2 * sum(e.orders for w, e in own if w == who) > orders.get(seat, 0)
            }
            for who in began[seat] & stayed | most if score == 1 else began[seat]:
                table[who][{1: 1, 0.5: 2, 0: 3}[score]] += 1
                if rivals := [before[each] for each in began[OTHER[seat]]]:
                    table[who][0] += 32 * (score - 1 / (1 + 10 ** ((fmean(rivals) - before[who]) / 400)))
    return table


class Witness:
    def __init__(self, club, database, seed):
        self.club, self.database, self.rng = club, database, Random(seed)
        self.umpire = club.add_person("umpire", roles=[club.server.roles["Admins"]])
        self.moderators = [club.moderator, self.umpire]
        self.people = [club.moderator, club.second, club.first, club.onlooker, self.umpire]
        self.games, self.agreed, self.read = {}, defaultdict(set), {}
        self.backup = self.export = None
        self.swapped = {}
        self.forgotten, self.done, self.results = Counter(), Counter(), {}

    async def run(self, acts, theme=None):
        await self.club.start(self.club.moderator, self.club.second)
        self.actor = None
        await self.check(None, await self.club.table(), [])
        for _ in range(acts):
            before, self.shown, self.actor = await self.club.table(), [], None
            usual = THEMES.get(theme, WEIGHTS)
            weights = {
                act: weight if before.open else WHEN_OVER.get(act, weight) for act, weight in usual.items()
            }
            weights["answer"] = 25 * bool(before.votes)
            act = getattr(self, *self.rng.choices(list(weights), list(weights.values())))
            await act(before)
            await self.club.env.advance_time(1)
            await self.check(act, before, self.shown)

    def somebody(self, ids=None):
        self.actor = self.rng.choice([each for each in self.people if ids and each.id in ids] or self.people)
        return self.actor

    def moderator(self):
        return self.somebody([each.id for each in self.moderators])

    async def ask(self, person, command, label="Confirm", /, **options):
        self.shown.append(answer := await person.slash(command, **options))
        if label in answer.buttons:
            self.shown.append(await person.press(answer, label))

    async def order(self, table):
        for seat in list(table.waits)[:1]:
            await self.ask(
                self.somebody(table.seats[seat]),
                "order",
                text=(await self.club.match()).advise(seat),
                seat=seat,
            )

    async def answer(self, table):
        for vote in self.rng.sample(table.votes, min(1, len(table.votes))):
            person = self.somebody(vote.waiting if self.rng.random() < 0.8 else None)
            message = next(
                each
                for each in reversed(self.club.messages())
                if any(f":{vote.id}:" in id for id in each.buttons.values())
            )
            label = "No" if self.rng.random() < 0.1 else next(iter(message.buttons))
            self.shown.append(await person.press(message, label))
            self.agreed[vote.id] |= {person.id} if label != "No" else set()

    async def share(self, table):
        seat = self.rng.choice(list(TITLES))
        await self.ask(
            self.somebody(table.seats[seat]), "share", person=self.rng.choice(self.people), seat=seat
        )

    async def share_across(self, table):
        seat = self.rng.choice(list(TITLES))
        opponent = self.somebody(table.seats[OTHER[seat]])
        await self.ask(self.somebody(table.seats[seat]), "share", person=opponent, seat=seat)

    async def replace(self, table):
        person = {"person": self.rng.choice(self.people)} if self.rng.random() < 0.9 else {}
        await self.ask(self.moderator(), "mod replace", seat=self.rng.choice(list(TITLES)), **person)

    async def hand_on(self, table):
        person, seat = self.rng.choice(self.people), self.rng.choice(list(TITLES))
        await self.ask(self.somebody(table.players), "handover", person=person, seat=seat)

    async def deputize(self, table):
        await self.ask(self.somebody(table.players), "away", days=3, person=self.rng.choice(self.people))

    async def come_back(self, table):
        await self.ask(self.somebody(list(table.absences)), "away", days=0)

    async def leave(self, table):
        await self.ask(self.somebody(table.players), "leave")

    async def peek(self, table):
        await self.ask(self.moderator(), "mod peek", seat=self.rng.choice(list(TITLES)))

    async def end(self, table):
        await self.ask(
            self.moderator(), "mod end", **self.rng.choice([{}, {"winner": "nato"}, {"winner": "pact"}])
        )

    async def reset(self, table):
        await self.ask(self.moderator(), "mod reset")

    async def rewind(self, table):
        await self.ask(self.moderator(), "mod rewind", point="1")

    async def take_back(self, table):
        acts = [each for each in self.club.messages() if "Take this back" in each.buttons]
        if acts:
            person = self.moderator()
            if (
                "Confirm"
                in (question := await person.press(self.rng.choice(acts[-2:]), "Take this back")).buttons
            ):
                await person.press(question, "Confirm")

    async def undo(self, table):
        await self.ask(self.somebody(table.players), "undo")

    async def resign(self, table):
        await self.ask(self.somebody(table.players), "resign", "Resign")

    async def look(self, table):
        await self.ask(self.somebody(), self.rng.choice(["hand", "log"]), seat=self.rng.choice(list(TITLES)))

    async def forget(self, table):
        await self.somebody().forget()
        self.forgotten[self.actor.id] += 1

    async def fetch(self, table):
        await self.ask(self.somebody(), "export")
        if "The whole game" in self.shown[-1].text:
            (self.export,) = self.shown[-1].files.values()

    async def bring_in(self, table):
        if self.export:
            channel = self.club.server.create_text_channel(f"imported-{self.rng.random()}")
            await self.ask(self.moderator(), "mod import", where=channel, file=("game.json", self.export))

    async def back_up(self, table):
        self.backup = self.database.with_name(f"copy-{self.rng.random()}.db")
        files.back_up(self.database, self.backup)
        self.backed_up = deepcopy(
            (self.results, self.swapped, {id: game.lives for id, game in self.games.items()})
        )

    async def restore(self, table):
        if self.backup:
            await self.club.env.bot.close()
            files.restore(self.backup, self.database)
            await self.club.restart()
            self.results, self.swapped, lives = deepcopy(self.backed_up)
            for match_id, each in lives.items():
                self.games[match_id].lives = each

    async def check(self, act, before, answers):
        table = await self.club.table()
        game = self.games.setdefault(table.match_id, Game())
        for vote in table.votes:
            self.agreed[vote.id].add(vote.mover)
            # Asking for what has been asked already agrees to it.
            last = self.club.last
            if (
                any(f":{vote.id}:" in id for id in last.buttons.values())
                and self.actor
                and f"<@{self.actor.id}> agrees" in last.text
            ):
                self.agreed[vote.id].add(self.actor.id)
        closed = [vote.id for vote in before.votes if vote.id not in [each.id for each in table.votes]]
        consenting = {self.actor.id if act and self.actor else None}.union(
            *(self.agreed[each] for each in closed)
        )
        assert not [answer for answer in answers if isinstance(answer, Shown) and "bug" in answer.text]
        if act != self.restore:
            self.check_secrets(game, before, table, answers, consenting)
        for seat in TITLES:
            for user in table.people_in(seat):
                game.seen[user].add(seat)
                game.sat[user].add(seat)
        if act == self.restore:
            await self.check_restored()
        said = " ".join(each.text for each in self.new(None))
        game.public = (game.public or "dice secret was" in said) and table.status == "over"
        if act != self.restore:
            self.check_rulings(before, said, consenting)
        await self.check_stats(game, before, table, said)
        self.done[act and act.__name__] += table != before

    def new(self, person):
        messages = person.dms if person else self.club.messages()
        # A panel is edited in place, so what counts is a text that is new.
        fresh = [each for each in messages if self.read.get(each.id) != each.text]
        self.read |= {each.id: each.text for each in fresh}
        return fresh

    def check_secrets(self, game, before, table, answers, consenting):
        same = before.match_id == table.match_id
        if same and before.status == "over" and table.status != "over" and game.public:
            assert all(set(before.people_in(seat)) & consenting for seat in TITLES if before.people_in(seat))
        for person in self.people:
            text = " ".join(each.text for each in [*self.new(person), *answers * (person is self.actor)])
            for seat, title in TITLES.items():
                if f"look at {title}" in text:
                    assert not game.sat[person.id]
                    game.seen[person.id].add(seat)
                if f"you are {title}" in text:
                    assert person.id in table.seats[seat]
                if person.id in table.seats[seat] and person.id not in before.seats[seat]:
                    assert person.id in consenting
                    at_stake = [OTHER[seat]] * (OTHER[seat] in game.seen[person.id])
                    at_stake += [seat] * (person.id in before.seats[OTHER[seat]])
                    for each in at_stake:
                        others = set(before.people_in(each)) - {person.id}
                        assert not others or others & consenting

    def check_rulings(self, before, said, consenting):
        for moderator, verb in RULING.findall(said):
            game, moderator = self.games[before.match_id], int(moderator)
            if any(not game.sat[each.id] and each.id in consenting for each in self.moderators):
                continue
            for seat in game.sat[moderator]:
                others = set(before.people_in(OTHER[seat])) - {moderator}
                assert not others or others & consenting, verb

    async def check_restored(self):
        for person in self.people:
            self.new(person)
        match = await self.club.match()
        assert match.result or match._umpire.record.keys[-1].secret not in self.club.said

    async def check_stats(self, game, before, table, said):
        roster, result = table.roster, (await self.club.match()).result
        game.lives += [(each.user, self.forgotten[each.user]) for each in roster.tenures[len(game.lives) :]]
        tenures = list(zip(game.lives, roster.tenures, strict=True))
        if before.match_id != table.match_id:
            # What has ended since the two matches last changed places is set aside by a take-back.
            pair = frozenset([before.match_id, table.match_id])
            if "took back" in said and (before.ended_at or 0) >= self.swapped[pair]:
                self.results.pop(before.match_id, None)
            if "restored" not in said:
                self.swapped[pair] = self.club.env.now().timestamp() - 0.5
        sides = Counter(
            who for who, _ in {(who, each.seat) for who, each in tenures if each.orders or not each.since}
        )
        self.results.pop(table.match_id, None)
        if (
            result
            and result.winners
            and max(sides.values(), default=1) == 1
            and not set(result.winners) & set(roster.aided)
        ):
            scores = {seat: float(seat in result.winners) for seat in TITLES}
            self.results[table.match_id] = table.ended_at, (scores, roster.orders, tenures)
        expected = elo(each for _, each in sorted(self.results.values(), key=lambda each: each[0]))
        assert await self.club.ratings() == {
            user: (round(rating), *record)
            for (user, life), (rating, *record) in expected.items()
            if life == self.forgotten[user]
        }


async def try_seed(database, seed, acts, theme=None):
    """Returns how often each act changed the table."""
    async with open_club(database) as club:
        await (witness := Witness(club, database, seed)).run(acts, theme)
    return witness.done


@pytest.mark.parametrize("seed", SEEDS)
async def test_no_secret_goes_without_consent_and_stats_follow_the_records(database, seeded, bugs, seed):
    done = await try_seed(database, seed, ACTS)
    assert done["answer"] and done["order"]


@pytest.mark.long
@pytest.mark.parametrize(("theme", "seed"), [("endings", 0), ("both sides", 3), ("absence", 1)])
async def test_the_same_holds_when_a_few_acts_are_repeated(database, seeded, bugs, theme, seed):
    assert (await try_seed(database, seed, ACTS, theme))["answer"]
