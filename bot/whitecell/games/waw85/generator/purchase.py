"""W85-17.6: both sides buy their forces at once, in secret."""

from collections import Counter
from collections.abc import Callable
from typing import Unpack

from whitecell.engine.orders.order import Args, Declared, Order
from whitecell.engine.orders.slots import Option, Pick
from whitecell.engine.rules.play import Prompt
from whitecell.games.waw85.concepts.counters import SEATS, TITLES
from whitecell.games.waw85.data import Data
from whitecell.games.waw85.field import Field, refuse
from whitecell.games.waw85.generator.prices import DESIGNATED, RULE, Shop, copied
from whitecell.games.waw85.generator.terms import Sealed
from whitecell.games.waw85.prompts import prompt
from whitecell.games.waw85.slots import flag
from whitecell.games.waw85.state import Bought, Play, SeatView, Secrets, State
from whitecell.games.waw85.wording import values_text

Change = Callable[[Shop, Secrets, Args], None]


def _shop(source: SeatView | Play, seat: str) -> tuple[Shop, Secrets]:
    return Shop(Field(source), SEATS[seat]), source.state.secrets[seat]


def receipt(source: SeatView | Play, seat: str) -> list[str]:
    shop, basket = _shop(source, seat)

    def listed(items: list[str]) -> str:
        return ", ".join(f"{count} {item}" for item, count in Counter(items).items()) or "nothing yet"

    def card(bought: Bought) -> str:
        return f"morale {bought.morale}" + (f", range {bought.range[0]}" if bought.range else "")

    lines = [
        f"{name} ({card(bought)}, {shop.cost(bought)} points): {listed(bought.items)}"
        for name, bought in basket.companies.items()
    ]
    named = f" (designated for {' and '.join(basket.nations)})" * bool(basket.nations)
    return lines + [f"Support: {listed(basket.support)}{named}"] * bool(basket.support)


class Purchase(Sealed, tag="Purchase"):
    def prompt(self, view: SeatView) -> Prompt:
        shop, basket = _shop(view, view.seat)
        bonus = f" Your bonus formations, {' and '.join(shop.reserves)}, get {shop.reserve_points} each."
        text = f"Buy your force: {shop.left(basket)} of {shop.points} points are left."
        text += bonus * bool(shop.reserves)
        return prompt(view, "purchase", f"{text} Finish with no units, and the computer buys for you.")

    def leave_to_bot(self, play: Play, side: str) -> None:
        shop, basket = _shop(play, side)
        paid = [bought for name, bought in basket.companies.items() if name not in shop.reserves]
        if not any(shop.kinds[item].role == "unit" for bought in paid for item in bought.items):
            _auto(shop, basket, {})
        play.state.deciding.remove(SEATS[side])
        play.say(f"{TITLES[side]} has bought its force.", RULE, "minor")


def _buy(shop: Shop, basket: Secrets, args: Args) -> None:
    bought = basket.companies[args["formation"]] = shop.fresh(args["formation"])
    bought.morale = int(args["morale"] or bought.morale)
    bought.cards = 1 if args["tired"] else bought.cards
    if args["range"]:
        bought.range = next(
            each for each in shop.generator.ranges[bought.morale] if each[0] == int(args["range"])
        )


def _ranges(view: SeatView, args: Args) -> list[Option]:
    generator = view.data.generator
    morale = int(args.get("morale") or generator.companies[args["formation"]].morale)
    return [
        Option(str(whole), f"Command range {whole}, reduced {reduced}")
        for whole, reduced in generator.ranges.get(morale, ())
    ]


def _support(shop: Shop, basket: Secrets, args: Args) -> None:
    basket.support.append(args["item"])
    if args["nation"]:
        basket.nations.append(args["nation"])


def _nations(view: SeatView, args: Args) -> list[Option]:
    return list(map(Option, _shop(view, view.seat)[0].nations)) if args["item"] == DESIGNATED else []


def _refund(shop: Shop, basket: Secrets, args: Args) -> None:
    if basket.companies.pop(args["item"], None) is None:
        basket.support.remove(args["item"])
        del basket.nations[basket.support.count(DESIGNATED) :]


def _auto(shop: Shop, basket: Secrets, args: Args) -> None:
    filled = shop.fill()
    basket.companies, basket.support, basket.nations = filled.companies, filled.support, []


def _order(change: Change, **declared: Unpack[Declared[State, Data]]) -> Order[State, Data, Secrets]:
    def resolve(view: SeatView, args: Args) -> Secrets:
        shop, basket = _shop(view, view.seat)
        change(shop, changed := copied(basket), args)
        refuse(shop.fault(changed))
        return changed

    def apply(play: Play, seat: str, changed: Secrets) -> None:
        shop, basket = _shop(play, seat)
        basket.companies, basket.support, basket.nations = changed.companies, changed.support, changed.nations
        play.tell(seat, f"You have {shop.left(basket)} points left.", RULE)

    declared["rule"] = RULE
    return Order(step=Purchase, resolve=resolve, apply=apply, **declared)


def _pick(name: str, ask: str, find: Callable[[Shop, Secrets, Args], list[Option]]) -> Pick[SeatView]:
    return Pick(name=name, ask=ask, options=lambda view, args: find(*_shop(view, view.seat), args))


def _on_offer(shop: Shop, basket: Secrets, args: Args) -> list[Option]:
    return [
        Option(
            name,
            f"{name}, {company.title}: {shop.cost(shop.fresh(name))}",
            ", ".join(company.units) or "Any mix",
        )
        for name, company in shop.companies.items()
        if name not in basket.companies
    ]


def _types(shop: Shop, names: list[str]) -> list[Option]:
    kinds = [shop.kinds[name] for name in dict.fromkeys(names)]
    return [Option(kind.name, f"{kind.title}: {kind.cost}", values_text(kind)) for kind in kinds]


_BOUGHT = _pick(
    "formation", "Which formation?", lambda shop, basket, args: list(map(Option, basket.companies))
)

ORDERS = (
    _order(
        _buy,
        verb="buy",
        label="Buy a formation",
        help="With its HQ and base units. Two cards cost a quarter more, and “tired” takes only one.",
        slots=(
            _pick("formation", "Buy which formation?", _on_offer),
            Pick(
                name="morale",
                ask="Another morale",
                options=lambda view, args: [
                    Option(str(morale), f"Morale {morale}: an HQ of {price}")
                    for morale, price in view.data.generator.prices.hq.items()
                ],
                word="morale",
                extra=True,
                whole=True,
            ),
            Pick(
                name="range",
                ask="Another command range",
                options=_ranges,
                word="range",
                extra=True,
                whole=True,
            ),
            flag(
                "tired",
                "One card only",
                lambda field, args: field.data.generator.companies[args["formation"]].cards > 1,
            ),
        ),
        weight=6,
    ),
    _order(
        lambda shop, basket, args: basket.companies[args["formation"]].items.append(args["type"]),
        verb="attach",
        label="Attach",
        help="Add a unit or a support weapon to a formation.",
        slots=(
            _BOUGHT,
            _pick(
                "type",
                "Attach what?",
                lambda shop, basket, args: _types(shop, shop.attachments(args["formation"])),
            ),
        ),
        weight=3,
    ),
    _order(
        lambda shop, basket, args: basket.companies[args["formation"]].items.remove(args["type"]),
        verb="detach",
        label="Detach",
        help="Leave a unit out of a formation, and get its points back.",
        slots=(
            _BOUGHT,
            _pick(
                "type",
                "Leave out what?",
                lambda shop, basket, args: _types(shop, basket.companies[args["formation"]].items),
            ),
        ),
        weight=0.5,
    ),
    _order(
        _support,
        verb="support",
        label="Buy support",
        help="A strike, air support, a leader, a designated formation card, a position or a minefield.",
        slots=(
            _pick(
                "item",
                "Buy what support?",
                lambda shop, basket, args: [
                    Option(item, f"{item}: {price}") for item, price in shop.support.items()
                ],
            ),
            Pick(name="nation", ask="The card's nation", options=_nations, word="for", extra=True),
        ),
        weight=3,
    ),
    _order(
        _refund,
        verb="refund",
        label="Refund",
        help="Give back a formation or a piece of support.",
        slots=(
            _pick(
                "item",
                "Give back what?",
                lambda shop, basket, args: list(
                    map(Option, dict.fromkeys([*basket.companies, *basket.support]))
                ),
            ),
        ),
        weight=0.3,
    ),
    _order(
        _auto,
        verb="auto",
        label="The computer's purchase",
        help="Replace your force with the computer's. You can still change it.",
        weight=0.2,
    ),
    Order(
        verb="done",
        aliases=("pass",),
        label="Finish buying",
        help="Both forces are shown once both sides have finished.",
        rule=RULE,
        step=Purchase,
        apply=lambda play, seat, args: play.current(Purchase).leave_to_bot(play, seat),
    ),
)
