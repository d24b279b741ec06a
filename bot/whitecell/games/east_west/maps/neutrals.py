"""Neutral countries: EW-46, EW-51 and EW-55."""

from collections.abc import Sequence
from itertools import pairwise

from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import Side
from whitecell.games.east_west.state import Play
from whitecell.kits.hexes.grid import Hex


def is_closed(field: Field, side: Side, hex_: Hex) -> bool:
    """Whether the side may come here only in retreat."""
    return hex_ in field.atlas.closed_to[side]


def is_neutral(field: Field, side: Side, hex_: Hex) -> bool:
    return field.atlas.country.get(hex_) in field.atlas.theatre(hex_).neutral or is_closed(field, side, hex_)


def trespasses(field: Field, name: str, hex_: Hex) -> bool:
    """A unit's home is never neutral to it, which is what lets the PLO into Lebanon."""
    at_home = field.atlas.country.get(hex_) in field.nation(name).home
    return not at_home and is_neutral(field, field.sides[name], hex_)


def violations(field: Field, name: str, path: Sequence[Hex | None]) -> list[Hex]:
    """Where a path enters a neutral country. It starts with None for a unit from off the map."""
    country = field.atlas.country
    return [
        there
        for here, there in pairwise(path)
        if there and trespasses(field, name, there) and country.get(here or "") != country[there]
    ]


def charge(play: Play, side: Side, hex_: Hex, deed: str) -> None:
    cost, atlas = play.data.scoring.neutrality, play.data.atlas
    play.state.penalties[atlas.map_of[hex_]][side] += cost
    play.say(
        f"{deed} neutral {atlas.country[hex_]}: {side.title()} loses {cost} political point.",
        "EW-46",
        news="story",
    )


def charge_for_path(play: Play, field: Field, name: str, path: Sequence[Hex | None]) -> None:
    for hex_ in violations(field, name, path):
        charge(play, field.sides[name], hex_, f"{name} enters")
