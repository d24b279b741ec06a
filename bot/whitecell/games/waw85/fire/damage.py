"""W85-10.7 and 10.8: what unsaved hits do to units, riders, HQs and leaders."""

from whitecell.games.waw85.concepts.control import take_control
from whitecell.games.waw85.concepts.counters import ENEMY
from whitecell.games.waw85.concepts.morale import one_die
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.state import Hq, Play
from whitecell.kits.hexes.grid import Hex

KILL_PENALTY = 2
CRASH_PENALTY = 3
"""An HQ or leader always steps down, once, when his helicopter is lost."""


def life(field: Field, name: str) -> int:
    """The hits that it takes to eliminate a unit."""
    unit = field.units[name]
    return field.kind(name).steps - unit.reduced + (not unit.disrupted)


def halt(play: Play, name: str) -> None:
    """W85-10.11: a unit under way stops, and is done. So is its rider."""
    if name in play.state.moving:
        play.state.moving.remove(name)
        for each in filter(None, (name, Field(play).rider(name))):
            play.state.units[each].done = True
        play.halt(f"{name} was stopped.")


def take_hits(play: Play, name: str, hits: int, melee: bool = False) -> int:
    """W85-10.7.1: hits disrupt, reduce and eliminate. Returns those left over."""
    field, unit = Field(play), play.state.units[name]
    if hits <= 0 or unit.eliminated:
        return max(0, hits)
    if hits >= (needed := life(field, name)):
        eliminate(play, name, melee=melee)
        return hits - needed
    halt(play, name)
    reduced = hits > (not unit.disrupted)
    disrupt(field, name)
    play.say(f"{name} is {'reduced and ' * reduced}disrupted.", "W85-10.7.1", news="turn")
    if reduced:
        unit.reduced = True
        _staff_losses(play, field.hex(name), name, 0)
        if (rider := field.rider(name)) and play.dice.roll(unit.side, f"{rider} in {name}") >= 4:
            _reduce_rider(play, rider)
    return 0


def disrupt(field: Field, name: str) -> None:
    for each in filter(None, (name, field.rider(name))):
        field.units[each].disrupted = True


def eliminate(
    play: Play, name: str, how: str = "is eliminated", rule: str = "W85-10.7.1", melee: bool = False
) -> None:
    """Only in a `melee` can a rider get out among the enemy, since the assault then parts the two sides."""
    field, state = Field(play), play.state
    unit, rider, aloft = field.units[name], field.rider(name), field.aloft(name)
    hex_ = unit.hex
    halt(play, name)
    play.say(f"{name} {how}.", rule, news="turn")
    unit.eliminated, unit.hex, unit.carrier, unit.sequels, unit.bridge = True, None, None, (), None
    unit.disrupted = unit.done = unit.out_of_command = False
    _lose_weapon(play, name, "is lost", rule)
    wet = not hex_ or field.ground(hex_).water
    wrecked = field.kind(name).vehicle and (not wet or play.data.scenario_rules.wrecks_in_water)
    if hex_ and wrecked and hex_ not in state.wrecks:
        state.wrecks.append(hex_)
    surrounded = bool(hex_ and not melee and field.holders(hex_, ENEMY[unit.side]))
    stranded = wet or aloft or surrounded or hex_ in state.fires
    if rider and (stranded or play.dice.roll(unit.side, f"{rider} in {name}") >= 4):
        _lose_staff(play, rider)
        eliminate(play, rider, f"is lost with {name}", "W85-10.7.3")
    elif rider:
        field.units[rider].carrier, field.units[rider].disrupted = None, True
        _reduce_rider(play, rider, CRASH_PENALTY * bool(unit.mode))
        take_control(play, rider)
    _staff_losses(play, hex_, name, KILL_PENALTY, spared=rider if unit.mode else None)


def _lose_weapon(play: Play, name: str, how: str, rule: str) -> None:
    for each in [each for each, weapon in play.state.weapons.items() if weapon.unit == name]:
        del play.state.weapons[each]
        play.say(f"{each} {how} with {name}.", rule)


def _reduce_rider(play: Play, name: str, penalty: int = 0) -> None:
    field = Field(play)
    if field.units[name].reduced or field.kind(name).steps == 1:
        eliminate(play, name, "loses its last step in its transport", "W85-10.7.3")
        return
    field.units[name].reduced = True
    play.say(f"{name} is reduced in its transport.", "W85-10.7.3", news="turn")
    _staff_losses(play, field.hex(name), name, penalty, only_its_own=True)


def _lose_staff(play: Play, rider: str) -> None:
    state = play.state
    for formation, force in state.formations.items():
        if force.hq and force.hq.unit == rider:
            force.hq.unit, force.hq.status = None, "lost"
            play.say(f"The HQ of {formation} is eliminated.", "W85-10.7.3", news="turn")
    for name in [name for name, leader in state.leaders.items() if leader.unit == rider]:
        _kill_leader(play, name)


def _staff_losses(
    play: Play,
    hex_: Hex | None,
    struck: str,
    penalty: int,
    only_its_own: bool = False,
    spared: str | None = None,
) -> None:
    """W85-10.7.2: each HQ and leader in the hex of a unit that has lost a step."""
    field, state = Field(play), play.state
    unit = field.units[struck]
    side = unit.side
    left = [name for name in field.at(hex_, side) if field.stacked(name, struck)] if hex_ else []
    riders = filter(None, (field.rider(name) for name in left if name != struck))
    exposed = {struck} if only_its_own else {struck, *left, *riders} - {spared}
    heirs = left if unit.eliminated else [struck]
    for formation, force in state.formations.items():
        if (hq := force.hq) and hq.unit in exposed:
            if hq.unit == struck:
                own = [heir for heir in heirs if field.units[heir].formation == formation]
                hq.unit = next(iter(own or heirs), None)
            _risk_hq(play, formation, hq, penalty)
    for name, leader in list(state.leaders.items()):
        if leader.unit not in exposed:
            continue
        if not heirs:
            _kill_leader(play, name)
            continue
        if leader.unit == struck:
            leader.unit = heirs[0]
            if field.units[leader.unit].nation != unit.nation:
                leader.nation = leader.nation or unit.nation
        if (die := play.dice.roll(side, name)) + penalty < 4:
            continue
        if leader.wounded:
            _kill_leader(play, name, one_die(die, 4, penalty))
        else:
            leader.wounded = True
            play.say(f"{name} is wounded.", "W85-10.7.2", why=one_die(die, 4, penalty))


def _risk_hq(play: Play, formation: str, hq: Hq, penalty: int) -> None:
    if not hq.unit:
        _step_down(play, formation, hq)
    elif (die := play.dice.roll(Field(play).side_of(formation), f"the HQ of {formation}")) + penalty >= 4:
        _step_down(play, formation, hq, one_die(die, 4, penalty))


def _step_down(play: Play, formation: str, hq: Hq, why: str = "") -> None:
    if hq.reduced or not hq.unit:
        hq.unit, hq.status = None, "suppressed"
    hq.reduced = True
    play.say(
        f"The HQ of {formation} is {'reduced' if hq.unit else 'suppressed'}.",
        "W85-10.7.2",
        news="turn",
        why=why,
    )


def _kill_leader(play: Play, name: str, why: str = "") -> None:
    del play.state.leaders[name]
    play.say(f"{name} is killed.", "W85-10.7.2", news="turn", why=why)


def withdraw(play: Play, name: str, rule: str) -> None:
    """Take a unit out of the game, with no loss to its side. Its HQ goes to the box."""
    state = play.state
    del state.units[name]
    _lose_weapon(play, name, "leaves", rule)
    for each in [each for each, leader in state.leaders.items() if leader.unit == name]:
        del state.leaders[each]
        play.say(f"{each} leaves with {name}.", rule)
    for formation, force in state.formations.items():
        if force.hq and force.hq.unit == name:
            force.hq.unit = None
            play.say(f"The HQ of {formation} leaves the map until its next impulse.", rule)
