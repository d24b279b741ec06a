"""What has changed between two positions, and what a draft's orders lead to."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from whitecell.engine.names import listing
from whitecell.engine.rules.log import Loss
from whitecell.kits.areas.computer.counterattack import Counterattack
from whitecell.kits.areas.movement.routes import attacks_allowed
from whitecell.kits.areas.odds.solver import percent
from whitecell.kits.areas.questions.threats import worst_threat
from whitecell.kits.areas.situation import AreaView
from whitecell.kits.areas.turn.done import attack_forecasts
from whitecell.kits.areas.world import World

MOST_NAMED, MOST_KINDS, MOST_POWERS = 5, 4, 3
MOST_EXAMINED = 4
"""Areas whose danger is worked out by real moves, after a rough count has ranked them all."""
DANGEROUS = 0.4
Forces = Mapping[str, Counter[str]]
"""By power, so many of each kind."""


def changes(before: AreaView, now: AreaView, losses: Sequence[Loss]) -> list[str]:
    old, new, seat = World.of(before), World.of(now), now.seat
    moved = _changed_hands(old, new)
    others = [area for area in moved if seat not in (old.owner(area), new.owner(area))]
    friends = [power for power in new.data.playing if power != seat and new.allied(seat, power)]
    rivals = [power for power in new.data.playing if not new.allied(seat, power)]
    lost = {
        power: Counter(loss.unit for loss in losses if loss.owner == new.name(power))
        for power in new.data.playing
    }
    raised = {power: _fielded(new, power) + lost[power] - _fielded(old, power) for power in rivals}
    rows = {
        "New wars": _wars(old, new),
        "Out of the game": new.names(p for p in new.data.playing if old.in_game(p) and not new.in_game(p)),
        "You lost": _named(f"{a} to {new.name(new.owner(a))}" for a in moved if old.owner(a) == seat),
        "You won": _named(area for area in moved if new.owner(area) == seat),
        "Allies took": _named(area for area in others if new.owner(area) in friends),
        "Rivals took": _named(area for area in others if new.owner(area) in rivals),
        "Your losses": _kinds(new, seat, lost[seat]),
        "Allied losses": _by_power(new, friends, lost),
        "Their losses": _by_power(new, rivals, lost),
        "Their new units": _by_power(new, rivals, raised),
        "Could fall next turn": _named(_endangered(new, seat)),
    }
    lines = [f"{title}: {text}." for title, text in rows.items() if text]
    shift = new.income(seat) - old.income(seat)
    income = f"{new.income(seat)}" + f" ({shift:+})" * bool(shift)
    return [*lines, f"You have {new.nation(seat).money} IPC, and an income of {income}."]


def _named(items: Iterable[str]) -> str:
    return listing(list(items), most=MOST_NAMED)


def _changed_hands(old: World, new: World) -> list[str]:
    """The richest first."""
    moved = (area for area in new.data.land if old.owner(area) != new.owner(area))
    return sorted(moved, key=lambda area: -new.data.land[area].value)


def _wars(old: World, new: World) -> str:
    """Each war is told once, from the side of the power that has the most new enemies."""
    pairs, told = [key.split(" and ") for key in new.state.wars if key not in old.state.wars], []
    while pairs:
        ((power, _),) = Counter(power for pair in pairs for power in pair).most_common(1)
        enemies = [other for pair in pairs if power in pair for other in pair if other != power]
        told.append(f"{new.name(power)} against {new.names(enemies)}")
        pairs = [pair for pair in pairs if power not in pair]
    return "; ".join(told)


def _fielded(world: World, power: str) -> Counter[str]:
    """On the map or paid for. A secret unit that has shown itself is not new."""
    nation = world.nation(power)
    kinds = Counter(u.kind for u in world.state.everyone() if u.power == power and world.type(u).fights)
    kinds += Counter(nation.bought) + Counter(nation.stock) + world.under_construction(power)
    return Counter({kind: count for kind, count in kinds.items() if kind not in world.data.secret_kinds})


def _worth(world: World, power: str, kinds: Mapping[str, int]) -> int:
    return sum(world.worth(power, kind) * count for kind, count in kinds.items())


def _kinds(world: World, power: str, kinds: Counter[str], most: int = MOST_KINDS) -> str:
    """The kinds that are worth most, and a count of the rest."""
    dearest = sorted(kinds, key=lambda kind: -world.worth(power, kind) * kinds[kind])
    rest = sum(kinds[kind] for kind in dearest[most:])
    return world.describe({kind: kinds[kind] for kind in dearest[:most]}) + f" and {rest} more" * bool(rest)


def _by_power(world: World, powers: Sequence[str], forces: Forces) -> str:
    ranked = sorted((p for p in powers if forces[p]), key=lambda power: -_worth(world, power, forces[power]))
    most = max(1, MOST_KINDS // max(1, len(ranked)))
    told = [f"{world.name(p)} {_kinds(world, p, forces[p], most)}" for p in ranked[:MOST_POWERS]]
    rest = sum(forces[power].total() for power in ranked[MOST_POWERS:])
    return "; ".join([*told, *[f"the others {rest}"] * bool(rest)])


def _endangered(world: World, seat: str) -> list[str]:
    rough = Counterattack(world, seat)
    stakes = {
        area: rough.loss(area, rough.defenders(world.at(area), area), 1 + 2 * world.value(area))
        for area in world.lands(seat)
    }
    found = []
    for area in sorted(filter(stakes.get, stakes), key=lambda area: -stakes[area])[:MOST_EXAMINED]:
        threats = filter(None, (worst_threat(world, power, area) for power in rough.raiders(area)))
        chance, power = max(((chance, each.power) for chance, each in threats), default=(0, ""))
        if chance >= DANGEROUS:
            found.append(f"{area} ({world.name(power)} {percent(chance)})")
    return found


def outlook(view: AreaView) -> list[str]:
    world = World.of(view)
    if view.seat != world.state.mover:
        return []
    nation = world.nation(view.seat)
    waiting = f", with {world.describe(nation.bought)} to place" * bool(nation.bought)
    battles = attack_forecasts(view) if attacks_allowed(world) or world.state.battles else []
    return [*battles, f"{nation.money} IPC left{waiting}."]
