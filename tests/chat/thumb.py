"""Gives a known order by the controls alone. A button is 1 tap; a menu 1 to open, and 1 for each choice."""

from whitecell.engine.orders.forms import fresh
from whitecell.engine.orders.slots import Several
from whitecell.panel.menus import checksum


class Thumb:
    """It keeps a form of its own in step with the bot's, to know what each menu asks for."""

    def __init__(self, person, umpire, seat):
        self.person, self.view, self.orders = person, umpire.view(seat), umpire.game.orders
        self.taps, self.message = 0, None

    async def give(self, wanted):
        self.message = await self.person.slash("hand", where="dm")
        form, self.ref = fresh(wanted.order, self.view), f"o{checksum(wanted.order.label)}"
        if not any(
            f":{self.ref}:" in control and not control.endswith(":open") for control in self._controls()
        ):
            await (self._press(":open") if self._button(":open") else self._choose([self.ref], "more:"))
            self.ref = "m"
        while form.picker or (form := self._with_extras(form, wanted)).picker:
            form = await self._answer(form, form.slot.choices(wanted.args[form.slot.name]))
            self.ref = "m"
        if self._button(":go"):
            await self._press(":go")
        assert "Refused" not in self.message.text and "bug" not in self.message.text, self.message
        return self.taps

    def _with_extras(self, form, wanted):
        for slot in form.extras():
            if slot.name not in form.answers.filled and wanted.args[slot.name] != slot.blank():
                return form.open_extra(slot.name)
        return form

    async def _answer(self, form, choices):
        if form.answers.extra and not form.answers.taken:
            await self._press(f":extra.{form.answers.extra}")
        if form.offers_all and form.take_all().args.get(form.slot.name) == form.slot.value(choices):
            await self._press(":all")
            return form.take_all()
        kinds = choices[::2]
        if self._select(":whole") and form.take_all(kinds).args.get(form.slot.name) == form.slot.value(
            choices
        ):
            await self._choose(kinds, ":whole")
            return form.take_all(kinds)
        left = (
            [each for each in choices if each not in form.answers.taken]
            if isinstance(form.slot, Several)
            else choices[len(form.answers.taken) :]
        )
        if not left:
            await self._press(":finish")
            return form.finish_slot()
        if self._button(pick := f":pick.{checksum(left[0])}"):
            await self._press(pick)
            return form.choose(left[:1])
        paged = bool(self._button(":page."))
        for _ in range(len(form.picker.options)):
            if here := [each for each in left[: form.picker.most] if each in self._offered()]:
                await self._choose(here, f":{self.ref}")
                return form.choose(
                    here, more=paged or (isinstance(form.slot, Several) and bool(form.answers.taken))
                )
            await self._press(":page.")
        raise AssertionError(f"{left} is not offered in {self.message}")

    def _controls(self):
        return [*self.message.buttons.values(), *(select["custom_id"] for select in self.message.selects)]

    def _button(self, part):
        own = (
            (label, control) for label, control in self.message.buttons.items() if f":{self.ref}" in control
        )
        return next((label for label, control in own if part in control), None)

    def _select(self, part):
        return next((select for select in self.message.selects if part in select["custom_id"]), None)

    def _offered(self):
        return [
            option["value"]
            for select in self.message.selects
            if f":{self.ref}" in select["custom_id"]
            for option in select["options"]
        ]

    async def _press(self, part):
        label = self._button(part)
        assert label, f"no {part} in {self.message}"
        self.taps, self.message = self.taps + 1, await self.person.press(self.message, label)

    async def _choose(self, values, part):
        self.taps += 1 + len(values)
        self.message = await self.person._select(self.message, self._select(part), values)
