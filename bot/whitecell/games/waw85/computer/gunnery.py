"""Where shells and bombs do most good."""

from collections.abc import Iterator

from whitecell.engine.errors import OrderError
from whitecell.games.waw85.cards import air_support
from whitecell.games.waw85.cards.air_defence import flak
from whitecell.games.waw85.computer.appraisal import MINE_HARM, worth
from whitecell.games.waw85.computer.doctrine import Doctrine
from whitecell.games.waw85.computer.goals import turns_left
from whitecell.games.waw85.concepts import morale
from whitecell.games.waw85.concepts.counters import ENEMY
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire.damage import life
from whitecell.games.waw85.fire.shots import Shot
from whitecell.games.waw85.indirect_fire import missions, munitions
from whitecell.games.waw85.indirect_fire.missions import Mission
from whitecell.kits.hexes.grid import Hex

FRIENDLY_FIRE = -2
BLINDING = 0.16
"""The share of an enemy's worth that smoke on it earns, when it is watching an attack."""


def shot_worth(field: Field, shot: Shot) -> float:
    found = (
        morale.chance_of(morale.night_needs(field, shot.firer, shot.distance))
        if field.data.options.night
        else 1
    )
    return found * shot.harm * worth(field, shot.mark.name)


def _mission_worth(field: Field, mission: Mission) -> float:
    munition, total = mission.salvo.munition, 0.0
    if munition == "smoke":
        watching = [name for name in field.ready(ENEMY[mission.side]) if field.hex(name) in mission.hexes]
        return (
            BLINDING
            * (mission.side == field.state.attacker)
            * sum(field.kind(name).cost for name in watching)
        )
    for name in munitions.struck(field, munition, mission.hexes):
        if munition == "chemical":
            hits = (1 - morale.chance_of(morale.needs(field, name))) * (1 if field.kind(name).armoured else 2)
            share = hits / life(field, name)
        else:
            share = MINE_HARM if munition == "adm" else munitions.shot_at(field, mission.salvo, name).harm
        total += share * worth(field, name) * (FRIENDLY_FIRE if field.units[name].side == mission.side else 1)
    return total * (0.6 if mission.unsure else 1)


def _held(field: Field, side: str) -> list[Hex]:
    return list(dict.fromkeys(map(field.hex, field.on_map(ENEMY[side]))))


def _strikes(field: Field, side: str) -> Iterator[tuple[float, str]]:
    eyes = missions.spotters(field, field.state.active or "", on_board=False)
    stock = [
        munition
        for each, batteries in field.state.strikes.items()
        if each == side
        for munition in batteries
        if batteries[munition].count
    ]
    for hex_ in _held(field, side) if stock else ():
        for munition in stock if any(field.sees(eye, hex_) for eye in eyes) else ():
            yield _mission_worth(field, missions.strike(field, munition, [hex_])), f"strike {munition} {hex_}"


def best_strike(field: Field, side: str, doctrine: Doctrine) -> str | None:
    if field.jammed(field.state.active or ""):
        return None
    gain, text = max(_strikes(field, side), default=(0, ""))
    return text if gain > (doctrine.thrift if turns_left(field, side) > 2 else 1) else None


def best_shelling(field: Field, gun: str) -> tuple[float, str] | None:
    found = []
    for hex_ in () if missions.gun_fault(field, gun) else _held(field, field.units[gun].side):
        try:
            found.append(
                (_mission_worth(field, missions.shelling(field, gun, [hex_])), f"shell {gun} {hex_}")
            )
        except OrderError:
            continue
    return max(found, default=None)


def best_air_strike(field: Field, flight: str) -> str:
    def gain(hex_: Hex) -> float:
        risk = sum(shot.harm for shot in flak(field, flight, hex_)[:1] if shot.arm.weapon.anti_air)
        return (1 - risk) * sum(
            shot.harm * worth(field, shot.mark.name) for shot in air_support.runs(field, flight, hex_)
        ) - 30 * risk

    hexes = air_support.targets(field, flight)
    return f"air {max(hexes, key=gain)}" if hexes else "pass"
