"""East & West's blunders. Threats come from real moves and real odds, not from the computer's guess."""

from whitecell.games.east_west.combat.battle import full_totals
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import ENEMY
from whitecell.games.east_west.threats import Threats
from whitecell.games.east_west.victory import is_prize

REAR = 8
"""Hexes from the nearest enemy."""


def count(umpire, turn):
    field, side, lines = Field(umpire.view(turn.seat)), turn.seat, turn.text.splitlines()
    if turn.text.startswith("attack"):
        _, target, _, units = turn.text.split(maxsplit=3)
        attack, defence = full_totals(field, units.split(", "), target)
        yield "attacks below 1:1", attack < defence
    if lines[-1] != "halt":
        return
    ahead, maps = umpire.copy(), umpire.view(side).step.moving
    ahead.order(side, turn.text)
    after, enemies = Field(ahead.view(side)), field.manned(ENEMY[side])
    threats = Threats(field, ENEMY[side])
    for town in field.manned(side):
        if field.atlas.map_of[town] in maps and is_prize(field, side, town):
            yield (
                "towns given up unscored and unthreatened",
                not after.troops(town) and not threats.assault(town),
            )
    if field.state.turn == field.data.turns:
        return
    for name in field.on_map(side, maps):
        if field.kinds[name].role == "troops" and not is_prize(field, side, hex_ := field.hex(name)):
            quiet = all(field.atlas.distance(hex_, other) > REAR for other in enemies)
            yield "troops idle in the rear", quiet and after.units[name].hex == hex_
