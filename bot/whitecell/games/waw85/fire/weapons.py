"""What a unit can fire: its own AP and HE, and a support weapon (W85-10.5)."""

from typing import Literal, NamedTuple

from whitecell.games.waw85.concepts.counters import Kind, Weapon
from whitecell.games.waw85.field import Fault, Field
from whitecell.games.waw85.state import Play, Unit, WeaponState


class Armament(NamedTuple):
    name: str
    """As typed: `ap`, `he`, or a support weapon's name."""
    firepower: Literal["ap", "he"]
    weapon: Weapon
    kind: Kind
    """The counter that it is printed on."""

    @property
    def support(self) -> bool:
        return self.name != self.firepower

    @property
    def title(self) -> str:
        return self.name if self.support else self.name.upper()


def printed_arms(kind: Kind, name: str = "") -> list[Armament]:
    arms = [Armament(name or "ap", "ap", kind.ap, kind)] if kind.ap else []
    return [*arms, Armament(name or "he", "he", kind.he, kind)] if kind.he else arms


def carried_by(field: Field, name: str) -> str | None:
    return next((each for each, weapon in field.state.weapons.items() if weapon.unit == name), None)


def fits(field: Field, weapon: str, name: str) -> bool:
    carried, kind = field.data.kinds[field.state.weapons[weapon].kind], field.kind(name)
    if carried.printed.fits:
        return kind.name in carried.printed.fits
    return kind.infantry if carried.role == "infantry weapon" else kind.target == "heavy"


def equip_fault(field: Field, weapon: str, name: str) -> Fault | None:
    carried = field.state.weapons[weapon]
    if carried.unit:
        return f"{weapon} is with {carried.unit} for good.", "W85-10.5"
    if carried.formation != field.units[name].formation or not fits(field, weapon, name):
        return f"{name} cannot carry {weapon}.", "W85-10.5"
    if other := carried_by(field, name):
        return f"{name} has {other} already.", "W85-10.5"
    return None


def weapons_for(field: Field, name: str) -> list[str]:
    """The support weapon that a unit has, or those that it could take from the box."""
    formation = field.units[name].formation
    return [
        each
        for each, weapon in field.state.weapons.items()
        if weapon.unit == name or (weapon.formation == formation and not equip_fault(field, each, name))
    ]


def arms_of(field: Field, name: str) -> list[Armament]:
    arms = printed_arms(field.kind(name))
    for each in weapons_for(field, name):
        arms += printed_arms(field.data.kinds[field.state.weapons[each].kind], each)
    return arms


def magazine(field: Field, name: str, arm: Armament) -> Unit | WeaponState:
    return field.state.weapons[arm.name] if arm.support else field.units[name]


def equip(play: Play, weapon: str, name: str) -> None:
    carried = play.state.weapons[weapon]
    if not carried.unit:
        carried.unit = name
        play.say(f"{name} deploys {weapon}.", "W85-10.5")


def in_box(field: Field, arm: Armament) -> bool:
    return arm.support and not field.state.weapons[arm.name].unit
