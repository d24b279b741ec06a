"""One match: applies each change whole or not at all, and keeps its record."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

import msgspec

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.matches import teaching
from whitecell.engine.matches.procedure import advance, check_running, view_of, waiting_for
from whitecell.engine.matches.record import (
    SNAPSHOT_FORMAT,
    FreeOrder,
    JournalEntry,
    Kind,
    Record,
    decode_position,
    encode,
    upgraded,
)
from whitecell.engine.matches.texts import play_text
from whitecell.engine.matches.undo import MOST_MOVES, delta, trail_to, without_last_move
from whitecell.engine.orders.order import random_order
from whitecell.engine.orders.parser import Resolved, only_word, split_lines
from whitecell.engine.packs.bids import grant
from whitecell.engine.packs.positions import open_play
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.rules.adjustables import Adjustables
from whitecell.engine.rules.adjustments import Adjustment, Setting, adjust, announcement
from whitecell.engine.rules.dice import Dice, Key
from whitecell.engine.rules.lessons import Task
from whitecell.engine.rules.log import LINES_KEPT, Line, readable, trimmed
from whitecell.engine.rules.play import Play, Position, Prompt, Result, SeatView

AnyPlay = Play[Any, Any]


class Umpire:
    def __init__(self, ruleset: Ruleset, record: Record) -> None:
        self.ruleset = ruleset
        self.game = ruleset.game
        self.record = upgraded(self.game, record)
        self.position = decode_position(self.game, self.record.position)

    @classmethod
    def start(cls, ruleset: Ruleset, key: Key, cause: str = "") -> tuple["Umpire", JournalEntry]:
        game = ruleset.game
        empty = Position(game.format, game.new_state(ruleset.data), [], {seat: {} for seat in ruleset.seats})
        umpire = cls(ruleset, Record(SNAPSHOT_FORMAT, encode(empty), [key]))

        def begin(play: AnyPlay) -> None:
            if ruleset.fork:
                play.position.standing = empty.standing
                play.say("The game goes on from a point in a finished one.", tone="heading")
                return
            open_play(game, play, ruleset.position)
            if ruleset.lesson:
                teaching.set_up(ruleset, play)
            if ruleset.bid:
                advance(ruleset, play)
                grant(game, play, ruleset.bid)

        forked = decode_position(game, ruleset.fork) if ruleset.fork else None
        return umpire, umpire._enter("start", None, "", cause, begin, position=forked)

    @property
    def result(self) -> Result | None:
        return self.position.result

    def waiting(self) -> tuple[str, ...]:
        return waiting_for(self.position)

    def in_turn(self, seat: str) -> bool:
        return seat in self.waiting() and self.game.in_turn(self.position.stack, seat)

    def headline(self) -> str:
        return self.result.reason if self.result else self.game.headline(self.view(None))

    def seat(self, name: str) -> str:
        if (seat := names.find(str(name), self.ruleset.seats)) is None:
            raise OrderError(names.unknown("seat", str(name), self.ruleset.seats))
        return seat

    def view(self, seat: str | None) -> SeatView[Any, Any]:
        return view_of(self.ruleset, self.position, seat)

    def prompt(self, seat: str | None) -> Prompt | None:
        if task := self.task(seat):
            return Prompt(task.prompt, teaching.asking(self.ruleset, self.position, task))
        return self.position.stack[-1].prompt(self.view(seat)) if seat in self.waiting() else None

    def task(self, seat: str | None) -> Task | None:
        return teaching.task_for(self.ruleset, self.position, seat)

    def log(self, seat: str | None) -> list[Line]:
        return readable(self.record.log, seat)[-LINES_KEPT:]

    def adjustables(self) -> Adjustables:
        """For reading only."""
        return self.game.adjustables(Play(self.ruleset.data, self.position, Dice("", 0, "")))

    def suggest(self, seat: str, rng: Random) -> str:
        if task := self.task(seat):
            return task.answer
        if (line := random_order(self.game.orders, self.asked(seat), rng)) is None:
            raise RuntimeError(f"{seat} is waited for and has no legal order")
        return line

    def advise(self, seat: str) -> str:
        return task.answer if (task := self.task(seat)) else self.game.advise(self.asked(seat))

    def order(self, seat: str, text: str, cause: str = "") -> JournalEntry:
        if (word := only_word(text)) == "undo":
            return self.undo(seat, cause)
        if word == "resign":
            return self.resign(seat, cause)
        beside, in_turn = self.waiting(), self.in_turn(seat)
        given: list[Resolved] = []

        def act(play: AnyPlay) -> None:
            if self.ruleset.lesson and seat == self.ruleset.lesson.seat:
                given.extend(teaching.play_lines(self.ruleset, play, seat, split_lines(text)))
            else:
                given.extend(
                    play_text(self.ruleset, play, seat, split_lines(text), partial(self.rehearsal, seat))
                )

        def move(public: bool, back: bytes) -> FreeOrder:
            return FreeOrder(seat, text, beside, any(each.order.step for each in given), public, back)

        entry = self._enter("order", seat, text, cause, act, move)
        entry.text = "\n".join(each.text for each in given)
        entry.aside = not (in_turn and any(each.order.step for each in given))
        return entry

    def undo(self, seat: str, cause: str = "") -> JournalEntry:
        """Take back the seat's last order, if that is free."""
        undone = without_last_move(self.ruleset, self.record, seat)
        checkpoint = self.record.checkpoint

        def act(play: AnyPlay) -> None:
            play.tell(seat, f"You took back: {undone.move.text}")
            if undone.move.public:
                play.say(f"{self.ruleset.seats[seat]} takes back an order.")

        position = decode_position(self.game, undone.position)
        entry = self._enter("undo", seat, "", cause, act, position=position)
        self.record.trail = trail_to(self.record.position, undone)
        self.record.checkpoint = b"" if all(move.back for move in undone.trail) else checkpoint
        return entry

    def resign(self, seat: str, cause: str = "") -> JournalEntry:
        check_running(self.position)
        return self._enter("resign", seat, "", cause, lambda play: self.game.resign(play, seat))

    def end(self, winners: Sequence[str], reason: str, cause: str = "") -> JournalEntry:
        """End the game, or give one that is over another result."""

        def act(play: AnyPlay) -> None:
            play.position.result = None
            play.finish(winners, reason)

        entry = self._enter("end", None, reason, cause, act)
        return msgspec.structs.replace(entry, winners=tuple(winners))

    def adjust(self, path: str, value: object, cause: str = "") -> JournalEntry:
        return self.adjust_all([Setting(str(path), value)], cause)[0]

    def adjust_all(
        self, settings: Sequence[Setting], cause: str = ""
    ) -> tuple[JournalEntry, list[Adjustment]]:
        check_running(self.position)
        made: list[Adjustment] = []

        def act(play: AnyPlay) -> None:
            made.extend(adjust(partial(self.game.adjustables, play), settings))
            play.lines.insert(0, Line(announcement(made)))
            self.game.review(play)

        entry = self._enter("adjust", None, "", cause, act)
        entry.text = "\n".join(f"{each.path}={each.value}" for each in made)
        return entry, made

    def rewind(
        self,
        target: int,
        position: bytes,
        reason: str,
        cause: str = "",
        key: Key | None = None,
        release: bool | None = None,
    ) -> JournalEntry:
        """Go back to the position after an earlier entry.

        If its question has been settled since, the sealed choices that were shown are released. A replay
        gives `release` as the journal has it.
        """
        unsettled, left = self.record.unsettled, self.position.state
        resumed = next((entries for entries in unsettled if target in entries), [])
        release = not resumed if release is None else release

        def act(play: AnyPlay) -> None:
            play.say(reason)
            if release:
                self.game.release(play, left)

        if self.result:
            # The old secret was published at the end, so it cannot roll any more dice.
            self.record.keys.append(key or Key.new(self.record.seq + 1))
        restored = decode_position(self.game, position)
        entry = self._enter("rewind", None, reason, cause, act, position=restored)
        self.record.unsettled = [
            *(each for each in unsettled if each is not resumed),
            [*resumed, entry.seq],
        ]
        return msgspec.structs.replace(entry, target=target, released=release)

    def copy(self) -> "Umpire":
        return Umpire(self.ruleset, self.record.copy())

    def redeal(self, seat: str | None, rng: Random) -> "Umpire":
        """A copy in which all that the seat cannot know is drawn afresh."""
        position, keys = self._redealt(seat, rng)
        record = Record(SNAPSHOT_FORMAT, encode(position), keys, self.record.seq, self.log(seat))
        record.prompts = {seat: self.record.prompts[seat]} if seat else {}
        return Umpire(self.ruleset, record)

    def rehearsal(self, seat: str, seed: int) -> AnyPlay:
        """The match to try orders on: its dice, and all that the seat cannot know, come from the seed."""
        position, _ = self._redealt(seat, rng := Random(seed))
        return Play(self.ruleset.data, position, Dice(rng.randbytes(32).hex(), self.record.seq + 1, ""))

    def asked(self, seat: str) -> SeatView[Any, Any]:
        check_running(self.position)
        if seat not in self.waiting():
            raise OrderError(f"Nothing is asked of {self.ruleset.seats[seat]} now.")
        return self.view(seat)

    def _play(self, position: Position, cause: str) -> AnyPlay:
        return Play(
            self.ruleset.data, position, Dice(self.record.keys[-1].secret, self.record.seq + 1, cause)
        )

    def _redealt(self, seat: str | None, rng: Random) -> tuple[Position, list[Key]]:
        position = decode_position(self.game, self.record.position)
        position.standing = {
            other: set_ if other == seat else {} for other, set_ in position.standing.items()
        }
        self.game.redeal(Play(self.ruleset.data, position, Dice("", 0, "")), seat or "", rng)
        keys = [Key(key.first, rng.randbytes(32).hex(), key.commitment) for key in self.record.keys]
        return position, keys

    def _enter(
        self,
        kind: Kind,
        seat: str | None,
        text: str,
        cause: str,
        act: Callable[[AnyPlay], None],
        move: Callable[[bool, bytes], FreeOrder] | None = None,
        position: Position | None = None,
    ) -> JournalEntry:
        """Make one journal entry. It works on a copy, so an error leaves the match as it was."""
        record, before = self.record, self.position
        waited = waiting_for(before) if before.stack else ()
        play = self._play(position or decode_position(self.game, record.position), cause)
        act(play)
        advance(self.ruleset, play, seat)

        waiting = waiting_for(play.position)
        moved_on = play.position.steps_ended != before.steps_ended or seat is None
        prompted = [each for each in waiting if moved_on or each not in waited]
        stale = {seat, *prompted, *(set(waited) - set(waiting))} if seat else set(self.ruleset.seats)
        free = move and play.certain and not play.over
        kept = record.trail if len(record.trail) < MOST_MOVES else []
        *abandoned, asked = record.unsettled or [[record.seq]]
        settled = play.revealed or play.position.steps_ended != before.steps_ended
        encoded, public = encode(play.position), bool(readable(play.lines, None))
        self.position = play.position
        self.record = Record(
            SNAPSHOT_FORMAT,
            encoded,
            record.keys,
            record.seq + 1,
            trimmed(record.log + play.lines),
            {each: record.prompts.get(each, 0) + (each in stale) for each in self.ruleset.seats},
            record.checkpoint if kept and free else b"",
            [*kept, move(public, delta(record.position, encoded))] if free and move else [],
            [*abandoned, [*([] if settled else asked), record.seq + 1]],
        )
        entry = JournalEntry(self.record.seq, kind, seat, text, cause, play.lines, play.dice.rolls, prompted)
        return msgspec.structs.replace(entry, revealed=play.revealed or play.disclosed, losses=play.losses)
