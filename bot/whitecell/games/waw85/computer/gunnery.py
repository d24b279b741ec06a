"""Where shells and bombs do most good."""

from collections.abc import Iterator

from whitecell.engine.errors import OrderError
from whitecell.games.waw85.cards import air_support
from whitecell.games.waw85.cards.air_defence import flak
from whitecell.games.waw85.computer.appraisal import MINE_HARM
from whitecell.games.waw85.computer.doctrine import Doctrine
from whitecell.games.waw85.computer.estimates import expected, losses
from whitecell.games.waw85.computer.foes import bounty
from whitecell.games.waw85.computer.tempo import turns_left
from whitecell.games.waw85.concepts import morale
from whitecell.games.waw85.concepts.counters import ENEMY
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire.direct import shots_from, volley_partner
from whitecell.games.waw85.fire.shots import Shot, harmless, mark_of, stance_of
from whitecell.games.waw85.indirect_fire import missions, munitions
from whitecell.games.waw85.indirect_fire.missions import Mission
from whitecell.kits.hexes.grid import Hex

FRIENDLY_FIRE = -2


def harm(field: Field, shot: Shot, doctrine: Doctrine, spills: bool = False) -> float:
    """W85-10.7.1: in direct fire the hits that are left over go to the other unit in the hex."""
    name = shot.mark.name
    lost = [share * bounty(field, name, doctrine) for share in losses(field, name, doctrine.shock)]
    for other in field.at(shot.mark.hex, shot.mark.side) if spills else ():
        if other != name and field.stacked(name, other) and not harmless(shot.arm, mark_of(field, other)):
            more = losses(field, other, doctrine.shock)[1:]
            lost += [lost[-1] + share * bounty(field, other, doctrine) for share in more]
    return expected(shot.dice, shot.hit, shot.save_dice, shot.save, shot.ignored, tuple(map(round, lost)))


def hit_chance(field: Field, shot: Shot) -> float:
    return _found(field, shot) * expected(
        shot.dice, shot.hit, shot.save_dice, shot.save, shot.ignored, (0, 1)
    )


def shot_worth(field: Field, shot: Shot, doctrine: Doctrine) -> float:
    return _found(field, shot) * harm(field, shot, doctrine, spills=True)


def fire_order(field: Field, name: str, target: str) -> str:
    """A volley adds one die, so it pays only if the partner has no shot of its own."""
    partner = volley_partner(field, name)
    volley = partner and not shots_from(field, stance_of(field, partner))
    return f"fire {name} at {target}" + " volley" * bool(volley)


def _found(field: Field, shot: Shot) -> float:
    night = field.data.options.night
    return morale.chance_of(morale.night_needs(field, shot.firer, shot.distance)) if night else 1


def _mission_worth(field: Field, mission: Mission, doctrine: Doctrine) -> float:
    munition, total = mission.salvo.munition, 0.0
    if munition == "smoke":
        watching = [name for name in field.ready(ENEMY[mission.side]) if field.hex(name) in mission.hexes]
        return (
            doctrine.blinding
            * (mission.side == field.state.attacker)
            * sum(field.kind(name).cost for name in watching)
        )
    for name in munitions.struck(field, munition, mission.hexes):
        lost, worth = losses(field, name, doctrine.shock), bounty(field, name, doctrine)
        if munition == "chemical":
            fails = 1 - morale.chance_of(morale.needs(field, name))
            value = fails * worth * lost[1 if field.kind(name).armoured else min(2, len(lost) - 1)]
        elif munition == "adm":
            value = MINE_HARM * worth * lost[-1]
        else:
            value = harm(field, munitions.shot_at(field, mission.salvo, name), doctrine)
        total += value * (FRIENDLY_FIRE if field.units[name].side == mission.side else 1)
    return total * (0.6 if mission.unsure else 1)


def _held(field: Field, side: str) -> list[Hex]:
    return list(dict.fromkeys(map(field.hex, field.on_map(ENEMY[side]))))


def _strikes(field: Field, side: str, doctrine: Doctrine) -> Iterator[tuple[float, str]]:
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
            yield (
                _mission_worth(field, missions.strike(field, munition, [hex_]), doctrine),
                f"strike {munition} {hex_}",
            )


def best_strike(field: Field, side: str, doctrine: Doctrine) -> str | None:
    if field.jammed(field.state.active or ""):
        return None
    gain, text = max(_strikes(field, side, doctrine), default=(0, ""))
    return text if gain > (doctrine.thrift if turns_left(field, side) > 2 else 1) else None


def best_shelling(field: Field, gun: str, doctrine: Doctrine) -> tuple[float, str] | None:
    found = []
    for hex_ in () if missions.gun_fault(field, gun) else _held(field, field.units[gun].side):
        try:
            found.append(
                (
                    _mission_worth(field, missions.shelling(field, gun, [hex_]), doctrine),
                    f"shell {gun} {hex_}",
                )
            )
        except OrderError:
            continue
    return max(found, default=None)


def best_air_strike(field: Field, flight: str, doctrine: Doctrine) -> str:
    def gain(hex_: Hex) -> float:
        risk = sum(shot.harm for shot in flak(field, flight, hex_)[:1] if shot.arm.weapon.anti_air)
        return (1 - risk) * sum(
            harm(field, shot, doctrine) for shot in air_support.runs(field, flight, hex_)
        ) - 30 * risk

    hexes = air_support.targets(field, flight)
    return f"air {max(hexes, key=gain)}" if hexes else "pass"
