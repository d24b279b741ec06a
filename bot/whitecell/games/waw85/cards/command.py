"""W85-7.1 to 7.4: refresh, the HQ, command, reloading and rallying."""

from whitecell.games.waw85 import standing
from whitecell.games.waw85.concepts import morale
from whitecell.games.waw85.concepts.counters import ENEMY
from whitecell.games.waw85.field import Fault, Field
from whitecell.games.waw85.state import Hq, Play, Unit, WeaponState
from whitecell.kits.hexes.grid import Hex
from whitecell.kits.hexes.paths import cheapest


def refresh(unit: Unit) -> None:
    unit.done = unit.out_of_command = unit.mode_chosen = False
    unit.spent, unit.sequels = 0, ()


def ready_hq(field: Field, formation: str | None) -> Hq | None:
    hq = field.state.formations[formation].hq if formation else None
    return hq if hq and hq.status == "ready" else None


def command_range(field: Field, formation: str) -> int:
    """0 for a jammed HQ, which commands only its own hex (W85-5.2)."""
    hq = ready_hq(field, formation)
    return field.state.formations[formation].card.range[hq.reduced] if hq and not hq.jam else 0


def in_range(field: Field, formation: str, host: str) -> int:
    """How many of a formation's units an HQ with this one would command."""
    centre, reach = field.units[host].hex, command_range(field, formation)
    hexes = [field.units[name].hex for name in field.members(formation)]
    return sum(field.distance(centre, hex_) <= reach for hex_ in hexes if hex_) if centre else 0


def hq_fault(field: Field, name: str) -> Fault | None:
    """W85-7.2.2: why the active HQ cannot join a unit."""
    unit, hq = field.units[name], ready_hq(field, field.state.active)
    if not hq or unit.formation != field.state.active:
        return f"{name} is not in {field.state.active}, or its HQ is suppressed.", "W85-7.2.2"
    start = field.units[hq.unit].hex if hq.unit and not field.state.hq_from_box else None
    if not start or start == unit.hex:
        return None
    if not unit.hex:
        return f"{name} is not on the map.", "W85-7.2.2"
    foes = field.on_map(ENEMY[unit.side])
    shut = {field.hex(foe) for foe in foes if field.kind(foe).armed or field.kind(foe).assault}
    shut = (shut | set(field.state.fires)) - {unit.hex}

    def steps(here: Hex) -> list[tuple[Hex, int]]:
        return [
            (there, 1)
            for there in field.atlas.neighbours[here]
            if there not in shut and not field.ground(there).water
        ]

    if unit.hex not in cheapest([start], steps, goal=unit.hex).costs:
        return f"The enemy, water or fire cuts every path from the HQ in {start} to {name}.", "W85-7.2.2"
    return None


def must_check(field: Field, name: str) -> bool:
    """W85-7.2.4 and 7.2.5: whether a unit depends on a roll to be in command."""
    unit, kind = field.units[name], field.kind(name)
    if not unit.hex or kind.has("recon"):
        return False
    if unit.mode and all(other.mode for other in field.units.values() if other.formation == unit.formation):
        return False
    led = (field.units[leader.unit] for leader in field.state.leaders.values())
    if any(other.hex == unit.hex and other.side == unit.side for other in led):
        return False
    hq = ready_hq(field, unit.formation)
    centre = field.units[hq.unit].hex if hq and hq.unit else None
    return not centre or field.distance(centre, unit.hex) > command_range(field, unit.formation)


def rolls_due(field: Field) -> list[str]:
    """The active units that have a check to make."""
    return [
        name
        for name in field.members(field.state.active)
        if field.units[name].disrupted or _reloading(field, name) or must_check(field, name)
    ]


def _reloading(field: Field, name: str) -> list[Unit | WeaponState]:
    stores: list[Unit | WeaponState] = [field.units[name]]
    stores += [weapon for weapon in field.state.weapons.values() if weapon.unit == name]
    return [store for store in stores if store.ammo == "reloading"]


def take_command(play: Play) -> None:
    field, state = Field(play), play.state
    assert state.active
    state.stage = "strikes"
    members, card = field.members(state.active), state.formations[state.active].card
    doubtful = [name for name in members if must_check(field, name)]
    for hex_ in dict.fromkeys(field.hex(name) for name in doubtful):
        there = [name for name in doubtful if field.hex(name) == hex_]
        if not morale.check_against(
            play, card.side, card.morale, f"{', '.join(there)}, command", "W85-7.2.4"
        ):
            for name in there:
                field.units[name].out_of_command = True
    for name in members:
        if _reloading(field, name) and not field.units[name].disrupted:
            said = standing.setting(play.standing(card.side), standing.RELOADS, name)
            if said == standing.AUTO:
                reload(play, name)
            elif said == standing.ASK:
                field.units[name].sequels = ("reload",)
    for name in members:
        _rally(play, name)


def reload(play: Play, name: str) -> None:
    field = Field(play)
    needed = morale.needs(field, name)
    for store in _reloading(field, name):
        total = sum(morale.roll(play, field.units[name].side, f"{name} reloading", 2))
        store.ammo = "ready" if total <= needed else play.data.tables.reload.get(total, "reloading")
        now = store.ammo.replace("_", " ")
        play.say(f"{name}, reload: rolls {total}, needs {needed} or less. Now: {now}.", "W85-7.3")


def _rally(play: Play, name: str) -> None:
    field = Field(play)
    unit = field.units[name]
    if not unit.disrupted or (unit.carrier and field.units[unit.carrier].disrupted):
        return
    if unit.mode:
        play.say(f"{name} recovers.", "W85-7.4")
    elif not morale.check(play, name, "rally", "W85-7.4", unit.out_of_command + field.jammed(unit.formation)):
        return
    for each in filter(None, (name, field.rider(name))):
        field.units[each].disrupted = False
