"""What is printed on a counter: the schema of a unit type, and the values that the rules read from it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field, structs

Side = Literal["nato", "pact"]
SIDES: tuple[Side, Side] = ("nato", "pact")
ENEMY: dict[str, Side] = {"nato": "pact", "pact": "nato"}
SEATS: dict[str, Side] = {"nato": "nato", "pact": "pact"}
TITLES = {"nato": "NATO", "pact": "Pact"}

Small = Annotated[int, Meta(ge=0, le=30)]
Reach = Annotated[int, Meta(ge=1, le=99)]
Pips = Annotated[int, Meta(ge=1, le=6)]
Points = Annotated[int, Meta(ge=0, le=99_999)]
Ability = Literal[
    "recon",
    "indirect",
    "composite",
    "min_range",
    "elite",
    "transport",
    "amphibious",
    "towed",
    "helicopter",
    "high_rate",
    "night_sights",
    "engineer",
    "plow",
    "bridge",
    "mortar",
    "heavy_mortar",
    "parachute",
    "no_spotting",
]
_IMPLIED: dict[str, tuple[Ability, ...]] = {
    "elite": ("recon", "parachute"),
    "mortar": ("indirect",),
    "heavy_mortar": ("mortar", "indirect"),
}


class Weapon(Struct, frozen=True, array_like=True):
    range: Reach
    dice: Small
    hit: Pips
    colour: Literal["black", "orange", "green", "blue", "sam"] = "black"
    """`sam` is a blue value with a blue range."""

    @property
    def missile(self) -> bool:
        return self.colour in ("green", "sam")

    @property
    def anti_air(self) -> bool:
        return self.colour in ("blue", "sam")


class Armor(Struct, frozen=True, array_like=True):
    dice: Small
    save: Pips


class AssaultFactor(Struct, frozen=True, array_like=True):
    dice: Small
    hit: Pips


class Face(Struct, frozen=True, omit_defaults=True):
    """The values on one side of a counter."""

    ap: Weapon | None = None
    he: Weapon | None = None
    assault: AssaultFactor | None = None
    armor: Armor | None = None
    mp: Small | None = None


class UnitType(Face, frozen=True, omit_defaults=True):
    title: str = ""
    role: Literal["unit", "infantry weapon", "armour weapon", "aircraft"] | None = None
    target: Literal["heavy", "light", "soft", "troops"] | None = field(default=None, name="class")
    steps: Annotated[int, Meta(ge=1, le=2)] | None = None
    abilities: tuple[Ability, ...] | None = None
    cost: Points | None = None
    worn: Small | None = None
    """Dice that each attack loses on the reduced side, where `back` does not give its values."""
    back: Face | None = None
    """The reduced side, or a helicopter's hovering side."""
    symbol: str = ""
    nations: tuple[str, ...] = ()
    """Who may buy it in a generated battle."""
    fits: tuple[str, ...] = ()
    """The only types that may carry this support weapon."""


class Kind:
    """One side of a counter, with its defaults filled in."""

    def __init__(self, name: str, printed: UnitType, back: bool = False) -> None:
        self.name, self.title, self.printed = name, printed.title or name, printed
        listed = printed.abilities or ()
        self.abilities = frozenset({*listed, *(more for each in listed for more in _IMPLIED.get(each, ()))})
        self.role, self.target = printed.role or "unit", printed.target or "soft"
        self.helicopter = "helicopter" in self.abilities
        self.steps = 1 if self.helicopter or "bridge" in self.abilities else printed.steps or 2
        self.cost = 10 if printed.cost is None else printed.cost
        face = _back_of(printed) if back else printed
        self.ap, self.he, self.assault = face.ap, face.he, face.assault
        self.mp = 0 if "towed" in self.abilities else face.mp or 0
        self.armoured = self.target in ("heavy", "light")
        armor = face.armor or Armor(1, 6)
        self.armor = Armor(armor.dice if self.target == "heavy" else 1, armor.save) if self.armoured else None
        self.vehicle = self.target != "troops"
        self.infantry = not self.vehicle and not self.abilities & {"towed", "mortar"}
        self.armed = bool(self.ap or self.he)
        self.back: Kind = self if back else Kind(name, printed, back=True)

    def has(self, ability: Ability) -> bool:
        return ability in self.abilities


def laid_over(under: UnitType, over: Face, names: tuple[str, ...]) -> UnitType:
    given = {name: value for name in names if (value := getattr(over, name)) not in (None, "")}
    return structs.replace(under, **{name: value for name, value in given.items() if value != ()})


def _back_of(printed: UnitType) -> Face:
    worn = {
        name: structs.replace(value, dice=max(1, value.dice - (printed.worn or 0)))
        for name in ("ap", "he", "assault")
        if (value := getattr(printed, name))
    }
    return laid_over(structs.replace(printed, **worn), printed.back or Face(), Face.__struct_fields__)
