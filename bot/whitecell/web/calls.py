"""What a page can ask for and do, but for watching. Each act goes the same way as one from Discord."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, field

from whitecell.engine.matches import asking
from whitecell.engine.orders.parser import only_word
from whitecell.panel.pointing import Intent
from whitecell.referee import drafting, history, links, playing, proposals
from whitecell.referee.drafting import Dispatcher
from whitecell.referee.errors import StaleError
from whitecell.referee.proposals import Question
from whitecell.store import matches
from whitecell.store.records import Text
from whitecell.web import jobs, watching
from whitecell.web.jobs import Json
from whitecell.web.visits import Name, Request, Visit, in_words

Lines = Annotated[list[str], Meta(max_length=500)]


class Tap(Request):
    intent: Intent = Intent()
    tap: Name = ""
    enemy: bool = False


class Words(Request):
    text: str
    mentioned: bool = False


class Edit(Request):
    was: Lines
    """The draft as the page showed it."""
    lines: Lines


class Orders(Request):
    token: Name
    lines: Lines = field(default_factory=list)
    after: Lines | None = None
    """The draft that goes before them, as the page showed it."""


class Key(Request):
    key: Name = ""


async def form(visit: Visit, tap: Tap) -> Json:
    return await visit.desk.workers.pages.run(
        jobs.form, visit.snapshot, visit.stance, tap.intent, tap.tap, tap.enemy
    )


async def typed(visit: Visit, words: Words) -> Json:
    """Nothing is given yet."""
    desk, kind, since = visit.desk, asking.kind_of(visit.snapshot.game.orders, words.text), None
    if visit.seat and (word := only_word(words.text)) in ("resign", "undo"):
        return jobs.plain_verdict(
            word, "You give up this game." * (word == "resign"), "give" if word == "resign" else word
        )
    if kind == "why":
        return jobs.plain_verdict("why", str(await desk.ask(visit.snapshot, visit.seat, "why")), "none")
    if kind == "briefing" and visit.seat:
        since = (await history.last_turn(desk, visit.table, visit.seat)).since
    return await desk.workers.pages.run(jobs.typed, visit.snapshot, visit.stance, words.text, since)


async def reopen(visit: Visit, words: Words) -> Intent | None:
    return await visit.desk.workers.pages.run(jobs.reopened, visit.snapshot, visit.stance, words.text)


async def locate(visit: Visit, words: Words) -> Json:
    asked = (visit.seat, words.text[:1000], words.mentioned)
    return await visit.desk.workers.pages.run(jobs.locate, visit.snapshot, *asked)


async def overlays(visit: Visit, tap: Tap) -> Json:
    desk, table, earlier = visit.desk, visit.table, None
    if not tap.tap and visit.seat:
        earlier = (await history.last_turn(desk, table, visit.seat)).since.position
    elif not tap.tap:
        earlier = await matches.position(desk.db, table.match_id or 0, (table.last_turn or table.turn).first)
    return await desk.workers.pages.run(jobs.overlays, visit.snapshot, visit.stance, tap.tap, earlier)


async def rule(visit: Visit, words: Words) -> str:
    return await visit.desk.workers.pages.run(jobs.rule, visit.snapshot, words.text[:100])


async def hint(visit: Visit, _: Request) -> Json:
    return (await playing.hint(visit.desk, visit.table, visit.snapshot, visit.owner.seat))._asdict()


async def edit(visit: Visit, change: Edit) -> None:
    def edited(lines: list[str]) -> list[str]:
        if lines != change.was:
            raise StaleError
        return drafting.orders_in("\n".join(change.lines))

    await drafting.rewrite(visit.desk, visit.caller, visit.owner, edited)


async def give(visit: Visit, orders: Orders) -> None:
    if orders.after and orders.after != visit.draft.lines:
        raise StaleError
    last = drafting.orders_in("\n".join(orders.lines))
    await drafting.send(visit.desk, visit.caller, visit.owner, orders.after or [], orders.token, last)


async def undo(visit: Visit, orders: Orders) -> Json:
    return _outcome(
        await proposals.undo(visit.desk, visit.caller, visit.table.id, visit.owner.seat, orders.token)
    )


async def confirm(visit: Visit, key: Key) -> Json:
    return _outcome((await proposals.confirm(visit.desk, visit.caller, visit.owner.table_id, key.key))[1])


def _outcome(outcome: Question | Text | None) -> Json:
    if isinstance(outcome, Question):
        return {
            "text": "\n".join([in_words(outcome.text), *(line.text for line in outcome.taken_back[:12])]),
            "key": outcome.key,
        }
    return {"text": "The other players have been asked in Discord." * bool(outcome), "key": ""}


async def revoke(visit: Visit, _: Request) -> None:
    await links.revoke(visit.desk, visit.owner.user_id)


class Call(NamedTuple):
    request: type[Request]
    answer: Callable[[Visit, Any], Awaitable[object]]
    cost: int = 0
    """In a person's allowance of actions. What only looks has a larger one of its own."""
    looks: int = 1


def calls(dispatcher: Dispatcher) -> dict[str, Call]:
    async def arm(visit: Visit, key: Key) -> None:
        await dispatcher.arm(visit.caller, visit.owner, key.key or "none")

    return {
        "form": Call(Tap, form),
        "typed": Call(Words, typed, looks=watching.JOURNAL_COST),
        "reopen": Call(Words, reopen),
        "locate": Call(Words, locate),
        "overlays": Call(Tap, overlays, looks=watching.JOURNAL_COST),
        "rule": Call(Words, rule),
        "log": Call(watching.LogPage, watching.log, looks=watching.JOURNAL_COST),
        "hint": Call(Request, hint, playing.HINT_COST),
        "edit": Call(Edit, edit, 1),
        "give": Call(Orders, give, 1),
        "arm": Call(Key, arm, 1),
        "undo": Call(Orders, undo, 1),
        "confirm": Call(Key, confirm, 1),
        "revoke": Call(Request, revoke, 1),
    }
