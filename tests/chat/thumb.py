"""Gives a known order by the controls alone. A button is 1 tap; a menu 1 to open, and 1 for each choice."""

import msgspec

from tests.chat.club import Shown
from whitecell.engine.orders.forms import Answers, fresh, resume
from whitecell.engine.orders.slots import Amounts, Several
from whitecell.panel.menus import checksum
from whitecell.store import ledger


class Thumb:
    """It reads the bot's note of the half-built order, to know what each screen asks for."""

    def __init__(self, person, panel):
        self.person, self.message, self.taps = person, panel, 0

    async def give(self, umpire, seat, wanted):
        """From the panel that it has, to the one that answers the order. Returns the taps."""
        view, began = umpire.view(seat), self.taps
        form, self.ref = fresh(wanted.order, view), f"o{checksum(wanted.order.label)}"
        if self._button(":open"):
            await self._press(":open")
        elif not any(f":{self.ref}:" in control for control in self._controls()):
            await self._choose(
                next(each for each in self.message.selects if "more:" in each["custom_id"]), [self.ref]
            )
        else:
            await self._answer(form, wanted)
        while True:
            if not isinstance(self.message, Shown):
                # Digits are asked for by a box.
                self.message = await self.person.fill(self.message, wanted.args[self._typed(wanted)])
            assert "Refused" not in self.message.text and "bug" not in self.message.text, self.message
            if not (answers := await self._answers()):
                return self.taps - began
            form, self.ref = resume(umpire.game.orders, view, answers), "m"
            if "Change it" not in self.message.buttons:
                await self._answer(form, wanted)
            elif self._unfinished(form, wanted) or self._extras(form, wanted):
                await self._tap("Change it")
            else:
                return self.taps - began

    def _typed(self, wanted):
        return next(slot.name for slot in wanted.order.slots if getattr(slot, "typed", False))

    async def _answers(self):
        club = self.person.club
        for action, table, _, _, ref, *_ in (
            each.split(":") for each in self._controls() if each.count(":") > 3
        ):
            if action in ("form", "amend") and ref.startswith("m"):
                body = await ledger.memo(club.env.bot.app.desk.db, ref[1:], int(table, 16), self.person.id)
                return msgspec.json.decode(body, type=Answers)
        return None

    def _unfinished(self, form, wanted):
        """Whether a list has been passed that lacks something."""
        more = form.reopened()
        return bool(more and self._left(more, wanted))

    def _extras(self, form, wanted):
        return [slot for slot in form.extras() if form.args[slot.name] != wanted.args[slot.name]]

    def _left(self, form, wanted):
        """What is still to be chosen. A kind and its count are one choice."""
        slot, taken = form.slot, form.answers.taken
        value = wanted.args[slot.name]
        if isinstance(slot, Amounts):
            return [f"{count} {kind}" for kind, count in value.items() if kind not in slot.value(taken)]
        if isinstance(slot, Several) and not taken and form.picker.most == 1:
            # A menu asks only where a path ends.
            return value[-1:]
        return [each for each in slot.choices(value) if each not in taken] if form.picker.most else []

    async def _answer(self, form, wanted):
        if self._unfinished(form, wanted):
            return await self._press(":add")
        if not form.picker:
            return await self._confirm(self._extras(form, wanted), wanted)
        name, left = form.slot.name, self._left(form, wanted)
        everything = form.offers_all and form.take_all().args.get(name) == wanted.args[name]
        if everything or not left:
            after = form.take_all() if everything else form.finish_slot()
            ahead = self._left(after, wanted) if after.picker else []
            if ahead and self._button(onward := f":onward.{checksum(ahead[0])}"):
                return await self._press(onward)
            if await self._tick(":onward", ahead):
                return None
            return await self._press(":all" if everything else ":finish")
        if isinstance(form.slot, Amounts) and not self._offers(left[0]):
            count, kind = left[0].split(" ", 1)
            left = [count if len(form.answers.taken) % 2 else kind]
        if (len(left) == 1 or form.picker.most == 1) and self._button(pick := f":pick.{checksum(left[0])}"):
            return await self._press(pick)
        return await self._find(left)

    async def _confirm(self, extras, wanted):
        if not extras:
            return await self._press(":go")
        name, (value, *_) = extras[0].name, extras[0].choices(wanted.args[extras[0].name])
        shortcut = f":with.{name}.{checksum(value)}"
        return await self._press(
            shortcut if len(extras) == 1 and self._button(shortcut) else f":extra.{name}"
        )

    async def _find(self, values):
        """A person reads the titles, and turns straight to the right part of a long list."""
        if await self._tick(":select", values):
            return
        if self._button(":page"):
            await self._press(":page")
            return
        before = self.taps
        (pages,) = self._selects(":page")
        for page in pages["options"]:
            self.taps = before
            await self._choose(self._selects(":page")[0], [page["value"]])
            if await self._tick(":select", values):
                return
        raise AssertionError(f"{values} is not offered in {self.message}")

    async def _tick(self, part, values):
        """All of them that stand in the same menu as the first."""
        for select in self._selects(part):
            offered = [option["value"] for option in select["options"]]
            if values and values[0] in offered:
                await self._choose(
                    select, [each for each in values if each in offered][: select["max_values"]]
                )
                return True
        return False

    def _offers(self, value):
        listed = (option["value"] for select in self._selects(":select") for option in select["options"])
        return value in listed or self._button(f":pick.{checksum(value)}")

    def _controls(self):
        return [*self.message.buttons.values(), *(select["custom_id"] for select in self.message.selects)]

    def _button(self, part):
        buttons = self.message.buttons.items()
        return next(
            (label for label, control in buttons if f":{self.ref}" in control and part in control), None
        )

    def _selects(self, part):
        own = (select for select in self.message.selects if f":{self.ref}" in select["custom_id"])
        return [select for select in own if part in select["custom_id"]]

    async def _press(self, part):
        label = self._button(part)
        assert label, f"no {part} in {self.message}"
        await self._tap(label)

    async def _tap(self, label):
        self.taps, self.message = self.taps + 1, await self.person.press(self.message, label)

    async def _choose(self, select, values):
        self.taps += 1 + len(values)
        self.message = await self.person._select(self.message, select, values)
