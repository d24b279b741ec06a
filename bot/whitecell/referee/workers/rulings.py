"""The jobs that change a match, and those that read orders. Only the former are given the dice secret."""

from random import Random
from typing import NamedTuple

from whitecell.engine.errors import OrderError
from whitecell.engine.matches import asking, drafts
from whitecell.engine.matches.record import JournalEntry, Record
from whitecell.engine.matches.saving import can_be_saved, scenario_text
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.orders.completion import completions, continued
from whitecell.engine.orders.forms import Answers, Form, filled_in
from whitecell.engine.orders.parser import Resolved, could_mean, resolve, split_lines
from whitecell.engine.orders.questions import all_questions, question_forms
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.rules.adjustables import Finder, complete_path
from whitecell.engine.rules.adjustments import Adjustment, Setting, secret_settings
from whitecell.engine.rules.dice import Key
from whitecell.engine.rules.log import Line
from whitecell.referee.workers.jobs import umpire_at


class Applied(NamedTuple):
    """A journal entry, and all that a table needs to know of the position after it."""

    outcome: JournalEntry
    record: Record
    waiting: tuple[str, ...]
    headline: str
    turn: str

    @classmethod
    def to(cls, umpire: Umpire, outcome: JournalEntry) -> "Applied":
        turn = "" if umpire.result else umpire.game.turn(umpire.view(None))
        return cls(outcome, umpire.record, umpire.waiting(), umpire.headline(), turn)


class Preview(NamedTuple):
    adjustments: list[Adjustment]
    ending: str
    """How they would end the game."""


def start(ruleset: Ruleset, _: bytes, key: Key, cause: str) -> Applied:
    return Applied.to(*Umpire.start(ruleset, key, cause))


def order(ruleset: Ruleset, _: bytes, record: Record, seat: str, text: str, cause: str) -> Applied:
    umpire = Umpire(ruleset, record)
    return Applied.to(umpire, umpire.order(seat, text, cause))


def end(ruleset: Ruleset, _: bytes, record: Record, winners: list[str], reason: str, cause: str) -> Applied:
    umpire = Umpire(ruleset, record)
    return Applied.to(umpire, umpire.end(winners, reason, cause))


def rewind(
    ruleset: Ruleset, _: bytes, record: Record, target: int, position: bytes, reason: str, cause: str
) -> Applied:
    umpire = Umpire(ruleset, record)
    return Applied.to(umpire, umpire.rewind(target, position, reason, cause))


def adjust(ruleset: Ruleset, _: bytes, record: Record, settings: list[Setting], cause: str) -> Applied:
    umpire = Umpire(ruleset, record)
    return Applied.to(umpire, umpire.adjust_all(settings, cause)[0])


def preview_adjustments(ruleset: Ruleset, _: bytes, record: Record, settings: list[Setting]) -> Preview:
    """They are tried on a spectator's redeal, to tell no secret."""
    trial = Umpire(ruleset, record).redeal(None, Random(0))
    secret = secret_settings(trial.adjustables(), settings)
    if not (public := [each for each in settings if each not in secret]):
        return Preview(list(secret.values()), "")
    outcome, made = trial.adjust_all(public)
    return Preview(
        [*made, *secret.values()], trial.result.reason if trial.result and not outcome.rolls else ""
    )


def saved_position(ruleset: Ruleset, _: bytes, positions: list[bytes], name: str) -> tuple[int, str]:
    """The first of them that a scenario can begin from, with its index."""
    index = next((index for index, each in enumerate(positions) if can_be_saved(umpire_at(ruleset, each))), 0)
    return index, scenario_text(umpire_at(ruleset, positions[index]), name)


def adjustable_paths(ruleset: Ruleset, _: bytes, record: Record, typed: str) -> list[str]:
    return complete_path(Umpire(ruleset, record).adjustables(), typed)


def adjustable_values(ruleset: Ruleset, _: bytes, record: Record, path: str) -> list[str] | int | None:
    """A value's choices. For a number, what it is now, unless that is secret."""
    adjustable = Finder(Umpire(ruleset, record).adjustables()).find(path).adjustable
    if isinstance(adjustable.choices, range):
        return None if adjustable.secret else int(adjustable.now)
    return list(adjustable.choices)


def typed_order(
    ruleset: Ruleset, position: bytes, record: Record, seat: str, text: str, cause: str
) -> Applied | Answers | list[str]:
    """If the player must confirm it first, the filled form comes back, or what it would lose."""
    umpire = Umpire(ruleset, record)
    if form := form_to_confirm(umpire, seat, text):
        return form.answers
    return drafts.warnings(umpire, seat, text) or Applied.to(umpire, umpire.order(seat, text, cause))


def try_draft(
    ruleset: Ruleset, position: bytes, seat: str, lines: list[str], ahead: bool | None
) -> drafts.Trial:
    umpire = umpire_at(ruleset, position)
    return drafts.try_orders(umpire, seat, lines, not umpire.in_turn(seat) if ahead is None else ahead)


def answer(ruleset: Ruleset, position: bytes, log: list[Line], seat: str | None, text: str) -> Answers | str:
    """One of the game's own questions comes back to a seat as its filled form, which has a picture."""
    umpire = umpire_at(ruleset, position)
    umpire.record.log = log
    words = asking.ask(umpire, seat, text)
    alone = len(split_lines(text)) == 1 and all_questions(ruleset.game.orders, text)
    if seat and alone and (read := _read(umpire, seat, text)) and read.order.listed:
        return filled_in(read.order, umpire.view(seat), read.args).answers
    return words


def complete_question(
    ruleset: Ruleset, position: bytes, seat: str | None, typed: str, most: int
) -> list[str]:
    begun = question_forms(ruleset.game.orders, umpire_at(ruleset, position).view(seat))
    common = [verb for verb in asking.COMMON if verb.startswith(typed.strip().casefold())]
    verbs = [] if typed.strip() else [form.order.verb for form in begun]
    return list(dict.fromkeys([*verbs, *common, *continued(begun, typed, most)]))[:most]


def able_seats(ruleset: Ruleset, position: bytes, seats: list[str], text: str) -> list[str]:
    """Those for which the text's first line is an order."""
    umpire = umpire_at(ruleset, position)
    return [seat for seat in seats if _read(umpire, seat, text)]


def complete(ruleset: Ruleset, position: bytes, seat: str, typed: str, most: int) -> list[str]:
    return completions(ruleset.game.orders, umpire_at(ruleset, position).view(seat), typed, most)


def form_to_confirm(umpire: Umpire, seat: str, text: str) -> Form | None:
    """A typed order that its game wants looked at before it is given."""
    if not _may_need_confirming(umpire.ruleset, text) or not (read := _read(umpire, seat, text)):
        return None
    form = filled_in(read.order, umpire.view(seat), read.args)
    return form if form.order.confirm and form.order.listed and form.preview() else None


def _may_need_confirming(ruleset: Ruleset, text: str) -> bool:
    lines = split_lines(text)
    return len(lines) == 1 and any(order.confirm for order in could_mean(ruleset.game.orders, lines[0][1]))


def _read(umpire: Umpire, seat: str, text: str) -> Resolved | None:
    try:
        return resolve(umpire.game.orders, umpire.view(seat), split_lines(text)[0][1])
    except OrderError:
        return None
