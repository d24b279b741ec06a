"""`show`, `threats`, `odds`, `values` and `units`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from whitecell.engine.errors import OrderError
from whitecell.engine.names import counted, listing
from whitecell.engine.orders.locations import Location
from whitecell.engine.orders.order import Args
from whitecell.engine.orders.questions import Question
from whitecell.engine.orders.slots import Option, Pick, Several
from whitecell.kits.areas.battles.muster import LOSSES, pending_attacks
from whitecell.kits.areas.data import AreaData
from whitecell.kits.areas.odds.forecast import battle_forecast, defended_approaches
from whitecell.kits.areas.odds.solver import percent
from whitecell.kits.areas.phrasing import without_zone_words
from whitecell.kits.areas.questions.threats import Threat, rivals, threat, worst_threat
from whitecell.kits.areas.situation import AreaView, by_power
from whitecell.kits.areas.slots import all_areas, all_units, places, spellings, unit_option
from whitecell.kits.areas.state import AreaState, Unit, with_cargo
from whitecell.kits.areas.world import World

AreaQuestion = Question[AreaState, AreaData, Args]


def _numbers(world: World, power: str, kind: str) -> str:
    unit, own = world.data.units[kind], world.data.powers.get(power)
    defence = own.defence.get(kind, unit.defence) if own else unit.defence
    move = own.move.get(kind, unit.move) if own else unit.move
    return f"attack {unit.attack}, defence {defence}, move {move}" * unit.fights


def _stack(world: World, power: str, units: Sequence[Unit]) -> Iterator[str]:
    for kind in world.data.units:
        if like := [unit for unit in units if unit.kind == kind]:
            facts = [_numbers(world, power, kind)]
            facts += [f"{harm} damage"] if (harm := sum(unit.damage for unit in like)) else []
            facts += ["hidden from the others"] * any(unit.hidden for unit in like)
            for owner, cargo in by_power(each for unit in like for each in unit.cargo).items():
                facts.append(
                    f"carrying {world.describe(cargo)}" + f" of {world.name(owner)}" * (owner != power)
                )
            told = "; ".join(filter(None, facts))
            yield f"- {world.describe(like)}" + f" ({told})" * bool(told)


def show_area(world: World, area: str) -> str:
    """A waiting draft is held when this changes, so it says nothing of the turn or of other areas."""
    data = world.data
    what = (
        f"{world.name(world.owner(area))}, worth {world.value(area)} IPC" if area in data.land else "sea zone"
    )
    capitals = [f"capital of {data.powers[p].name}" for p in data.playing if data.powers[p].capital == area]
    notes = capitals or ["counts for victory"] * (area in world.landmarks())
    lines = [f"{area}: {', '.join(filter(None, [what, *notes, world.markings().captions.get(area)]))}."]
    for power, units in by_power(world.at(area)).items():
        lines += [f"{world.name(power)}:", *_stack(world, power, units)]
    lines += ["No units."] * (not world.at(area))
    for title, others in (("Land", data.land_beside(area)), ("Sea", data.coast(area))):
        lines += [f"{title} beside it: {', '.join(others)}."] * bool(others)
    return "\n".join(lines)


def _unit_row(world: World, seat: str, kind: str) -> str:
    price = world.worth(seat or world.data.playing[0], kind)
    facts = ", ".join(filter(None, (f"{price} IPC" * bool(price), _numbers(world, seat, kind))))
    return f"{kind.capitalize()}: {facts or 'does not fight'}."


def _show_unit(view: AreaView, args: Args) -> str:
    world, kind = World.of(view), args["unit"]
    counts = {
        area: sum(unit.kind == kind and unit.power == view.seat for unit in with_cargo(units))
        for area, units in world.state.units.items()
    }
    own = [f"{count} in {area}" for area, count in counts.items() if count]
    lines = (
        _unit_row(world, view.seat, kind),
        world.data.units[kind].about,
        f"Yours: {listing(own)}." * bool(own),
    )
    return "\n".join(filter(None, lines))


def _forces(world: World, power: str) -> list[Unit]:
    return [unit for unit in world.state.everyone() if unit.power == power and world.type(unit).fights]


def _wealth(world: World, powers: Sequence[str]) -> str:
    forces = [unit for power in powers for unit in _forces(world, power)]
    money = sum(world.nation(power).money for power in powers)
    worth = f"{counted(len(forces), 'unit')} worth {sum(world.worth(u.power, u.kind) for u in forces)} IPC"
    return f"income {sum(map(world.income, powers))}, {money} IPC in hand, {worth}"


def _show_power(view: AreaView, args: Args) -> str:
    world, power = World.of(view), args["power"]
    nation, lands = world.nation(power), sorted(world.lands(power), key=lambda land: -world.value(land))
    rows = {
        world.name(power): "out of the game" if nation.out else _wealth(world, [power]),
        "At war with": world.names(world.enemies(power)) or "nobody",
        "Forces": world.describe(unit for unit in world.state.everyone() if unit.power == power),
        "To be placed": world.describe(nation.bought),
        "Being built": world.describe(world.under_construction(power)),
        "In store": world.describe(nation.stock),
        "Technologies": ", ".join(nation.technologies),
        "Land": listing([f"{land} {world.value(land)}" for land in lands], most=20),
    }
    return "\n".join(f"{title}: {text}." for title, text in rows.items() if text)


def _values(view: AreaView, args: Args) -> str:
    world, lines = World.of(view), []
    playing = [power for power in view.data.playing if world.in_game(power)]
    for side in dict.fromkeys(view.data.powers[power].side for power in playing):
        powers = [power for power in playing if view.data.powers[power].side == side]
        lines += [f"{side.capitalize()}: {_wealth(world, powers)}."] * (len(powers) > 1)
        lines += [f"{'- ' * (len(powers) > 1)}{world.name(p)}: {_wealth(world, [p])}." for p in powers]
    return "\n".join([*lines, *world.points()])


def _units(view: AreaView, args: Args) -> str:
    world = World.of(view)
    return "\n".join(_unit_row(world, view.seat, kind) for kind in view.data.units)


def _told(chance: float, found: Threat) -> list[str]:
    power, area, _, world = found
    name, forces = world.name(power), found.forces()
    if not world.is_attack(power, area):
        peace = any(not world.allied(power, unit.power) for unit in world.at(area))
        return [f"{name}{', at peace with the ships there,' * peace} can bring:", *forces]
    zones = listing(defended_approaches(world, power, area))
    first = f", counting a sea battle in {zones} ({percent(found.approach())})" * bool(zones)
    goal = "take it" if area in world.data.land else "win"
    return [f"{name}: {percent(chance)} to {goal}{first}, with:", *forces]


def _threats(view: AreaView, args: Args) -> str:
    world, area = World.of(view), args["area"]
    found = [each for power in rivals(world, view.seat, area) if (each := worst_threat(world, power, area))]
    if not found:
        return f"No enemy can reach {area} in its next turn, as things stand."
    lines = (line for each in sorted(found, key=lambda each: -each[0]) for line in _told(*each))
    return "\n".join([f"Threats to {area}, and the odds if a power sent all that can reach it:", *lines])


def _attacker(world: World, seat: str, area: str, origins: Sequence[str]) -> str:
    """The asker, unless only others have units in the places named."""
    there = Counter(unit.power for origin in origins for unit in with_cargo(world.at(origin)))
    able = [
        p
        for p, _ in there.most_common()
        if p in world.data.playing and not world.allied(p, world.owner(area))
    ]
    if origins and not able:
        raise OrderError(f"Nothing in {listing(origins, 'or')} could attack {area}.")
    if not (seat or able):
        raise OrderError(f"Say where the attack comes from: “odds {area} from …”.")
    return seat if seat in able or not origins else able[0]


def _attack(view: AreaView, args: Args) -> Threat:
    world, area, origins = World.of(view), args["area"], args["origins"]
    power = _attacker(world, view.seat, area, origins)
    begun = area in pending_attacks(world, power) and power in world.movers()
    found = threat(world, power, area, origins or (() if begun else None))
    if not (found and found.world.is_attack(power, area)):
        raise OrderError(
            f"{world.name(power)} cannot attack {area}{f' from {listing(origins)}' * bool(origins)}."
        )
    return found


def _odds(view: AreaView, found: Threat) -> str:
    power, area, _, world = found
    forecast = battle_forecast(
        world, power, area, LOSSES.of(view.standing if power == view.seat else {}, area)
    )
    return "\n".join([f"{world.name(power)} against {area}:", *found.forces(), *forecast])


def _show(view: AreaView, args: Args) -> str:
    world, area = World.of(view), args["area"]
    same = [key for key in view.data.playing if view.data.powers[key].name == area]
    return "\n".join([show_area(world, area), *(f"For the power, ask “show power {key}”." for key in same)])


def _powers(view: AreaView, args: Args) -> list[Option]:
    return [Option(key, view.data.powers[key].name) for key in view.data.playing]


def _kinds(view: AreaView, args: Args) -> list[Option]:
    return [unit_option(World.of(view), kind) for kind in view.data.units]


def _any_name(view: AreaView, args: Args) -> list[Option]:
    """An area wins over a power of the same name."""
    return [*all_areas(view), *_powers(view, args), *all_units(view)]


def _show_any(view: AreaView, args: Args) -> str:
    name = args["name"]
    if name in view.data.links:
        return _show(view, {"area": name})
    return _show_unit(view, {"unit": name}) if name in view.data.units else _show_power(view, {"power": name})


_AREA = Location[AreaView](
    name="area", ask="Which area?", options=places, spellings=spellings, accepts=lambda *_: True
)
_ORIGINS = Several[AreaView](
    name="origins",
    kind="location",
    ask="From where?",
    word="from",
    optional=True,
    without="From everywhere in reach",
    options=places,
)
_SHOW = AreaQuestion(
    verb="show area",
    label="Look at an area",
    help="Its owner, its units and its neighbours.",
    slots=(_AREA,),
    preview=_show,
    phrasing=without_zone_words,
)
QUESTIONS = (
    # One list of every kind of name, so that a shortened one is never guessed.
    replace(
        _SHOW,
        verb="show",
        aliases=("look", "look at"),
        label="Look at anything",
        listed=False,
        slots=(Pick(name="name", ask="Look at what?", options=_any_name),),
        preview=_show_any,
    ),
    _SHOW,
    AreaQuestion(
        verb="show power",
        label="Look at a power",
        help="Its money, forces, wars and land.",
        slots=(Pick(name="power", ask="Which power?", options=_powers),),
        preview=_show_power,
    ),
    AreaQuestion(
        verb="show unit",
        label="Look at a unit",
        help="Its numbers, and where yours are.",
        slots=(Pick(name="unit", kind="unit", ask="Which unit?", options=_kinds),),
        preview=_show_unit,
    ),
    AreaQuestion(
        verb="threats",
        aliases=("threat", "threats to"),
        label="Threats to an area",
        help="Who can reach it next turn, with what, and the odds.",
        slots=(_AREA,),
        preview=_threats,
        phrasing=without_zone_words,
    ),
    Question[AreaState, AreaData, Threat](
        verb="odds",
        aliases=("odds for", "odds of"),
        label="Odds of an attack",
        help="With all that can come from the areas named.",
        slots=(_AREA, _ORIGINS),
        resolve=_attack,
        preview=_odds,
        phrasing=without_zone_words,
    ),
    AreaQuestion(
        verb="values",
        label="Income and forces",
        help="Each side's income, money and forces.",
        preview=_values,
    ),
    AreaQuestion(verb="units", label="Unit table", help="Each unit's price and numbers.", preview=_units),
)
