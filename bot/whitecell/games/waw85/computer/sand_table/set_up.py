"""Changing a ready set-up. Each unit in turn takes its best hex, among those that the others have left."""

from collections.abc import Iterator

from whitecell.games.waw85.computer.sand_table import ways
from whitecell.games.waw85.computer.sand_table.choices import staying
from whitecell.games.waw85.computer.sand_table.layout import lay_out
from whitecell.games.waw85.computer.sand_table.orders import Judge, knows
from whitecell.games.waw85.concepts.counters import Side
from whitecell.games.waw85.deployment import stand_fault, zone
from whitecell.games.waw85.field import STACKING, Field


def placings(field: Field, side: Side) -> Iterator[str]:
    table, numbers = lay_out(field, side, setting_up=True), field.atlas.ordinals
    for name, piece in zip(field.units, table.pieces, strict=True):
        if not (piece.present and field.units[name].side == side and knows(field, name)):
            continue
        here, crowds = field.hex(name), ways.crowds(table, piece)
        sites = [
            hex_
            for hex_ in zone(field, side)
            if crowds[numbers[hex_]] < STACKING and not stand_fault(field, name, hex_)
        ]
        judge = Judge(table, piece)
        merits = {
            hex_: judge.merit(staying(table, piece, ways.nowhere(numbers[hex_]))) for hex_ in (here, *sites)
        }
        if (best := max(merits, key=merits.__getitem__)) != here:
            for moved in table.pieces:
                if piece.number in (moved.number, moved.carrier):
                    moved.hex = numbers[best]
            yield f"place {name} {best}"
