"""Units in words, for menus and summaries."""

from whitecell.games.waw85.concepts.counters import Kind, Weapon
from whitecell.games.waw85.data import ScenarioRules
from whitecell.games.waw85.field import Field

_COLOURS = {"black": "", "orange": " stabilised", "green": " ATGM", "blue": " AA", "sam": " SAM"}


def statuses(field: Field, name: str) -> list[str]:
    unit = field.units[name]
    if unit.eliminated:
        return ["eliminated"]
    flags = {
        "disrupted": unit.disrupted,
        "reduced": unit.reduced,
        "done": unit.done and bool(unit.spent or "move" not in unit.sequels),
        "out_of_command": unit.out_of_command,
        "loaded": bool(unit.carrier),
        unit.ammo: unit.ammo != "ready",
    }
    return [status for status, holds in flags.items() if holds]


def unit_note(field: Field, name: str) -> str:
    unit = field.units[name]
    where = f"in {unit.carrier}" if unit.carrier else f"at {unit.hex}" if unit.hex else "off the map"
    extras = [each for each in (unit.mode, *statuses(field, name)) if each and each != "loaded"]
    extras += ["HQ"] * bool(field.hq_with(name))
    return ", ".join([f"{field.kind(name).title} {where}", *extras]).replace("_", " ")


def weapon_text(name: str, weapon: Weapon) -> str:
    return f"{name}{_COLOURS[weapon.colour]} {weapon.dice} dice on {weapon.hit}+ to {weapon.range}"


def values_text(kind: Kind) -> str:
    parts = [weapon_text(name, weapon) for name, weapon in (("AP", kind.ap), ("HE", kind.he)) if weapon]
    if kind.assault:
        parts.append(f"assault {kind.assault.dice} on {kind.assault.hit}+")
    if kind.armor:
        parts.append(f"{kind.target} armour {kind.armor.dice} on {kind.armor.save}+")
    parts += [f"{kind.mp} MP"] * bool(kind.mp)
    return "; ".join([*parts, *sorted(each.replace("_", " ") for each in kind.abilities)])


def scenario_rule_texts(rules: ScenarioRules) -> list[str]:
    """W85-18.5: each that differs from the core rules."""
    texts = {
        "noe_fire": "Helicopters may fire at nap of earth.",
        "fly_and_fire": f"Helicopters may fire after flying {rules.fly_and_fire} hexes.",
        "fire_from_water": "Amphibians may fire from open water.",
        "wrecks_in_water": "Vehicles leave wrecks in open water.",
        "wade_rivers": "Any ground unit may cross a river with its whole move.",
        "no_bridging": "No bridge can be laid.",
        "ew_nato": f"NATO jams on a roll of {rules.ew_nato} or less.",
        "designate_any": "A designated formation card serves any formation of its side.",
    }
    core = ScenarioRules()
    return [*(text for key, text in texts.items() if getattr(rules, key) != getattr(core, key)), *rules.notes]
