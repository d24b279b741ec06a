"""The menus and buttons of an order's next choice, and of the orders that a panel offers."""

from collections.abc import Sequence

from whitecell.chat import limits
from whitecell.chat.screen import Button, Choice, Screen, Style, room_for
from whitecell.chat.screens.panel import Panel
from whitecell.engine.orders.slots import UNDER_WAY, Option, Picker
from whitecell.panel.menus import WHOLE, Menu, Offer, checksum
from whitecell.panel.sections import Section, sections

MOST_BUTTONS = 10
FEW_OPTIONS = 4
PANEL_MENUS, FORM_MENUS, ONWARD_MENUS = 4, 6, 2
"""The most that stand on a panel, on an order's own screen, and there for the choice after."""
MENU_ROOM = 2


def add_orders(screen: Screen, panel: Panel, offers: Sequence[tuple[Offer, Menu | None]], kept: int) -> None:
    """The step's first orders open with their menus, the next are buttons, and the rest go in one menu.

    `kept` components stay free.
    """
    room = screen.room - kept - MENU_ROOM
    steps = sum(offer.of_step or offer.bare for offer, _ in offers)
    free = min(PANEL_MENUS, (room - room_for(min(steps, limits.BUTTONS_IN_ROW))) // MENU_ROOM)
    asking = [menu for _, menu in offers if menu]
    opened: dict[str, list[Button]] = {}
    for menu in asking[:2]:
        assert menu.picker
        parts, before = sections(menu.picker.options), screen.room
        if free < (len(parts) if opened else 1) or (opened and len(asking) > 2 and _is_brief(menu.picker)):
            break
        named = f"{menu.order.label}: " * (menu.order is not offers[0][0])
        buttons = _add_choice(screen, panel, menu, menu.order.ref, parts[:free], _placeholder(menu), named)
        if len(parts) > free:
            buttons.append(
                Button(f"{menu.order.label}: the rest…", panel.id("form", menu.order.ref, "page.-1"))
            )
        opened[menu.order.ref] = buttons
        free -= (before - screen.room + room_for(len(buttons))) // MENU_ROOM
    room = screen.room - kept - MENU_ROOM
    most = min(MOST_BUTTONS, room * limits.BUTTONS_IN_ROW // room_for(limits.BUTTONS_IN_ROW))
    spare = most - sum(map(len, opened.values()))
    shown: list[Button] = []
    tucked = []
    style = Style.secondary if opened else Style.primary
    for offer, _ in offers:
        if offer.ref in opened:
            shown += opened[offer.ref]
        elif (offer.of_step or offer.bare) and spare > 0:
            shown.append(Button(offer.label, panel.id("form", offer.ref, "open"), style))
            spare -= 1
        else:
            tucked.append(Choice(offer.ref, offer.label, offer.help))
    labels = ", ".join(choice.label.lower() for choice in tucked[:3])
    screen.buttons(*shown).select(panel.id("more"), f"More: {labels}…", tucked)


def add_picker(screen: Screen, panel: Panel, menu: Menu, ref: str, page: int) -> list[Button]:
    """On the order's own screen. Adds the menus, and returns the buttons that go with them."""
    picker = menu.picker
    assert picker
    parts = [] if picker.typed else sections(picker.options)
    pages = [parts[at : at + FORM_MENUS] for at in range(0, len(parts), FORM_MENUS)] or [[]]
    page %= len(pages)
    ask, buttons = "Choose", []
    if menu.onward and len(ahead := sections(menu.onward.options)) <= ONWARD_MENUS:
        lead = "All of them" if menu.offers_all else picker.without
        _add_menus(screen, panel.id("form", ref, "onward"), menu.onward, ahead, f"{lead}. {menu.onward.text}")
        ask = "Only some"
        buttons = [
            Button(
                f"{lead}: {each.value}",
                panel.id("form", ref, f"onward.{checksum(each.value)}"),
                Style.primary,
            )
            for each in _under_way(menu.onward)
        ]
    buttons += _add_choice(screen, panel, menu, ref, pages[page], ask)
    elsewhere = [
        Choice(str(number), shown[0].title, " · ".join(part.title for part in shown[1:]))
        for number, shown in enumerate(pages)
        if number != page
    ]
    screen.select(panel.id("form", ref, "page"), "Somewhere else…", elsewhere)
    if picker.typed or len(parts) > 1:
        buttons.append(Button("Type it", panel.id("form", ref, "box"), Style.primary))
    return buttons + [_button(panel, ref, option) for option in _quick(menu) if not _is_brief(picker)]


def _add_choice(
    screen: Screen, panel: Panel, menu: Menu, ref: str, parts: Sequence[Section], ask: str, named: str = ""
) -> list[Button]:
    """The buttons of a lesser order are `named` after it."""
    picker = menu.picker
    assert picker
    buttons = []
    if _is_brief(picker):
        buttons = [_button(panel, ref, option, named) for option in picker.options]
    else:
        _add_menus(screen, panel.id("form", ref, "select"), picker, parts, ask)
    if menu.offers_all:
        buttons.append(Button(f"{named}All of them", panel.id("form", ref, "all"), Style.primary))
    elif picker.can_finish and menu.answers.taken:
        buttons.append(Button("That is all", panel.id("form", ref, "finish"), Style.success))
    elif picker.can_finish:
        buttons.append(Button(picker.without, panel.id("form", ref, "finish")))
    return buttons


def _add_menus(screen: Screen, custom_id: str, picker: Picker, parts: Sequence[Section], ask: str) -> None:
    for number, (title, options) in enumerate(parts):
        screen.select(
            f"{custom_id}.{number}",
            f"{ask.rstrip('?.')}: {title}" if title else ask,
            [Choice(option.value, option.label or option.value, option.note) for option in options],
            1 if title else picker.least,
            picker.most,
        )


def _quick(menu: Menu) -> Sequence[Option]:
    """What is worth a button as well: a low count or the highest, all of one kind, or what is under way."""
    assert menu.picker
    options = menu.picker.options
    if options and options[0].kind == "count" and menu.answers.taken:
        return [*options[:-1][:FEW_OPTIONS], options[-1]._replace(label=f"All {options[-1].value}")]
    whole = [option for option in options if option.group == WHOLE]
    return whole if menu.offers_all and 1 < len(whole) <= FEW_OPTIONS else _under_way(menu.picker)


def _under_way(picker: Picker) -> list[Option]:
    return [option for option in picker.options if option.group == UNDER_WAY][:FEW_OPTIONS]


def _button(panel: Panel, ref: str, option: Option, named: str = "") -> Button:
    pick = panel.id("form", ref, f"pick.{checksum(option.value)}")
    return Button(named + (option.label or option.value), pick, Style.primary)


def _is_brief(picker: Picker) -> bool:
    """Its options can be buttons."""
    few = len(picker.options) <= FEW_OPTIONS and not any(option.note for option in picker.options)
    return few and picker.most == 1 and not picker.typed


def _placeholder(menu: Menu) -> str:
    """On the panel a menu stands for its whole order, so it must name it."""
    assert menu.picker
    label, text = menu.order.label, menu.picker.text
    return text if label.split()[0].lower() in text.lower() else f"{label}: {text}"
