"""W85-17.6: what a force costs, what may be in it, and the computer's shopping."""

import math
from collections import Counter
from functools import cached_property

from msgspec import structs

from whitecell.games.waw85.concepts.counters import Side
from whitecell.games.waw85.field import Fault, Field
from whitecell.games.waw85.state import Bought, Secrets
from whitecell.games.waw85.victory import SECOND_CARD

RULE = "W85-17.6"
HQS_A_LEADER = 3
RESERVE_SHARE = 0.1
LEADER, DESIGNATED, POSITION, MINEFIELD = "leader", "designated", "position", "minefield"


def copied(basket: Secrets) -> Secrets:
    companies = {
        name: structs.replace(each, items=list(each.items)) for name, each in basket.companies.items()
    }
    return Secrets(companies=companies, support=list(basket.support), nations=list(basket.nations))


class Shop:
    def __init__(self, field: Field, side: Side) -> None:
        self.side, self.data, self.kinds = side, field.data, field.data.kinds
        self.generator, self.points = field.data.generator, field.state.points[side]
        bonus = field.data.scoring == "length" and side != field.state.attacker
        self.reserves = self.generator.reserves[side] if bonus else ()
        self.reserve_points = int(field.data.size.points[field.data.options.battle][side] * RESERVE_SHARE)
        self.companies = {
            name: company
            for name, company in self.generator.companies.items()
            if company.side == side and (bonus or name not in self.generator.reserves[side])
        }

    @cached_property
    def nations(self) -> list[str]:
        return list(dict.fromkeys(each.nation for each in self.companies.values()))

    def types(self, company: str | None = None) -> list[str]:
        """A formation takes its own nation's types, and a scratch force any of its side's."""
        own = self.companies[company] if company else None
        nations = {own.nation} if own and own.units else set(self.nations)
        return [name for name, printed in self.data.types.items() if nations & set(printed.nations)]

    def attachments(self, company: str | None = None) -> list[str]:
        return [name for name in self.types(company) if self.kinds[name].role != "aircraft"]

    @cached_property
    def support(self) -> dict[str, int]:
        prices = self.generator.prices
        aircraft = {
            name: self.kinds[name].cost for name in self.types() if self.kinds[name].role == "aircraft"
        }
        others = {
            LEADER: prices.leader,
            DESIGNATED: prices.designated,
            POSITION: prices.position,
            MINEFIELD: prices.minefield,
        }
        return {**{str(munition): price for munition, price in prices.strikes.items()}, **aircraft, **others}

    def fresh(self, company: str) -> Bought:
        offered = self.companies[company]
        return Bought(offered.morale, offered.cards, list(offered.units))

    def cost(self, bought: Bought) -> int:
        points = self.generator.prices.hq[bought.morale] + sum(self.kinds[item].cost for item in bought.items)
        return math.ceil(points * (SECOND_CARD if bought.cards > 1 else 1))

    def left(self, basket: Secrets) -> int:
        prices = self.support
        paid = [self.cost(bought) for name, bought in basket.companies.items() if name not in self.reserves]
        return self.points - sum(paid) - sum(prices[item] for item in basket.support)

    def fault(self, basket: Secrets) -> Fault | None:
        if (left := self.left(basket)) < 0:
            return f"That would cost {-left} more than your {self.points} points.", RULE
        added = Counter(basket.support)
        for name, bought in basket.companies.items():
            if name in self.reserves and self.cost(bought) > self.reserve_points:
                return f"A bonus formation can cost {self.reserve_points} at most.", "W85-17.4"
            added += Counter(bought.items) - Counter(self.companies[name].units)
        limits = {str(munition): battery.count for munition, battery in self.generator.strikes.items()}
        limits[DESIGNATED] = len(self.nations)
        if len(set(basket.nations)) < len(basket.nations):
            return "A nation has one designated formation card.", RULE
        for item, count in added.items():
            if count > (most := limits.get(item, self.generator.stock)):
                return f"You can add {most} {item} at most.", RULE
        if added[LEADER] > len(basket.companies.keys() - self.reserves) // HQS_A_LEADER:
            return f"Each leader needs {HQS_A_LEADER} HQs.", RULE
        return None

    def fill(self) -> Secrets:
        """Go down the wish list until nothing more fits, then fill the bonus formations."""
        basket, before = Secrets(), None
        while basket != before:
            before = basket
            for wish in self.generator.shopping[self.side]:
                basket = self._with(
                    basket, wish, [name for name in basket.companies if name not in self.reserves]
                )
        for name in self.reserves:
            basket.companies[name] = self.fresh(name)
            for wish in sorted(
                self.attachments(name),
                key=lambda wish: (self.kinds[wish].target != "heavy", -self.kinds[wish].cost),
            ):
                if self.kinds[wish].role == "unit" and self.kinds[wish].armed and self.kinds[wish].mp:
                    basket = self._with(basket, wish, [name])
        return basket

    def _with(self, basket: Secrets, wish: str, hosts: list[str]) -> Secrets:
        grown = copied(basket)
        if wish in self.companies:
            grown.companies.setdefault(wish, self.fresh(wish))
        elif wish in self.support:
            grown.support.append(wish)
        elif hosts := [name for name in hosts if wish in self.attachments(name)]:
            grown.companies[min(hosts, key=lambda name: len(grown.companies[name].items))].items.append(wish)
        return basket if self.fault(grown) else grown
