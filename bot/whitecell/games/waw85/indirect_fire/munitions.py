"""W85-14.7 to 14.12: what each kind of shell does where it lands."""

from collections.abc import Sequence
from typing import NamedTuple

from whitecell.engine.rules.modifiers import Modifier
from whitecell.games.waw85.concepts import morale
from whitecell.games.waw85.concepts.tables import Munition
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire import firing, rubble
from whitecell.games.waw85.fire.damage import take_hits
from whitecell.games.waw85.fire.shots import Shot, against, mark_of, spotted
from whitecell.games.waw85.fire.weapons import Armament
from whitecell.games.waw85.series_rules import mines
from whitecell.games.waw85.state import Play
from whitecell.kits.hexes.grid import Hex

NAMES: dict[Munition, str] = {
    "he": "HE",
    "smoke": "Smoke",
    "mlrs": "MLRS",
    "adm": "ADM",
    "dpicm": "DPICM",
    "chemical": "Gas",
}
EXPLOSIVE: dict[Munition, str] = {"he": "W85-14.7", "mlrs": "W85-14.9", "dpicm": "W85-14.11"}
DUDS: dict[Munition, tuple[int, ...]] = {"mlrs": (2, 12), "dpicm": (2, 3, 11, 12)}
FRESH_SMOKE = 2


class Salvo(NamedTuple):
    firer: str
    munition: Munition
    arm: Armament
    hit_terms: Sequence[Modifier] = ()


def area(field: Field, munition: Munition, hexes: Sequence[Hex]) -> Sequence[Hex]:
    return field.atlas.grid.within(hexes[0], 1) if munition in ("mlrs", "chemical") else hexes


def struck(field: Field, munition: Munition, hexes: Sequence[Hex]) -> list[str]:
    """Of either side. Shells pass by helicopters that fly or hover."""
    under = [] if munition == "smoke" else area(field, munition, hexes)
    return [name for name in field.on_map() if field.units[name].hex in under and not field.aloft(name)]


def shot_at(field: Field, salvo: Salvo, name: str, dice_terms: Sequence[Modifier] = ()) -> Shot:
    weapon, mark, title = salvo.arm.weapon, mark_of(field, name), NAMES[salvo.munition]
    dice, hit = [Modifier(weapon.dice, title), *dice_terms], [Modifier(weapon.hit, title), *salvo.hit_terms]
    if spotted(field, mark):
        mark = mark._replace(still=False)
    overhead = not (salvo.arm.kind.has("mortar") and mark.kind.target == "heavy")
    return against(field, salvo.firer, salvo.arm, mark, 0, dice, hit, overhead)


def land(play: Play, side: str, salvo: Salvo, hexes: Sequence[Hex]) -> None:
    if salvo.munition in ("smoke", "adm"):
        screen(play, salvo.munition, hexes)
    elif salvo.munition == "chemical":
        _gas(play, hexes[0])
    else:
        _explode(play, side, salvo, hexes)


def screen(play: Play, munition: Munition, hexes: Sequence[Hex]) -> None:
    if munition == "adm":
        _sow(play, hexes)
    else:
        play.state.smoke |= dict.fromkeys(hexes, FRESH_SMOKE)
        play.say(f"Smoke fills {', '.join(hexes)}.", "W85-14.8")


def _explode(play: Play, side: str, salvo: Salvo, hexes: Sequence[Hex]) -> None:
    field, rule, duds = Field(play), EXPLOSIVE[salvo.munition], []
    if salvo.munition in DUDS and (total := sum(morale.roll(play, side, "duds", 2))) in DUDS[salvo.munition]:
        duds.append(Modifier(-1, "duds", rule))
        play.say(f"Many rounds are duds (rolled {total}): one die fewer.", rule)
    if not (shots := [shot_at(field, salvo, name, duds) for name in struck(field, salvo.munition, hexes)]):
        play.say("The shells fall on empty ground.", rule)
    bombard(play, side, shots, rule)


def bombard(play: Play, side: str, shots: Sequence[Shot], rule: str) -> None:
    """Each unit is attacked by itself. The hits in a hex count together towards rubble and fire."""
    net: dict[Hex, int] = {}
    for shot in shots:
        hits = firing.roll_hits(play, side, shot, rule)
        take_hits(play, shot.mark.name, hits)
        net[shot.mark.hex] = net.get(shot.mark.hex, 0) + hits
    for hex_, hits in net.items():
        rubble.after_hits(play, hex_, hits)


def _sow(play: Play, hexes: Sequence[Hex]) -> None:
    field = Field(play)
    dry = [hex_ for hex_ in hexes if not field.ground(hex_).water]
    play.say(f"Mines are scattered over {', '.join(dry) or 'open water'}.", "W85-14.10")
    for hex_ in dry:
        mines.lay(play, hex_, "random")
        caught = [name for name in field.at(hex_) if field.units[name].mode in (None, "landed")]
        mines.attack(play, hex_, caught)


def _gas(play: Play, centre: Hex) -> None:
    field = Field(play)
    play.state.gas.append(centre)
    play.say(f"Gas covers {centre} and the hexes around it.", "W85-14.12")
    for name in struck(field, "chemical", [centre]):
        if not morale.check(play, name, "gas", "W85-14.12"):
            take_hits(play, name, (1 if field.kind(name).armoured else 2) - field.dug_in(name))
