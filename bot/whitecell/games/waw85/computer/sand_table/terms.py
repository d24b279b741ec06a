"""What there is to say for and against a choice. Each term is multiplied by a weight, and all are added."""

import math
from typing import NamedTuple

from whitecell.games.waw85.computer.sand_table import harm
from whitecell.games.waw85.computer.sand_table.harm import Harm
from whitecell.games.waw85.computer.sand_table.table import NONE, Piece, Table
from whitecell.games.waw85.computer.sand_table.ways import Way, gone

FARTHEST = 26
NEAR = 3
GUNS_BEAR = 0.4
"""The chance that a gun is laid on a unit that its side can see."""


class Danger(NamedTuple):
    """What a piece stands to lose in a hex before it acts again."""

    fire: float
    worst_fire: float
    pouncing: float
    """From enemies that must move first."""
    worst_pounce: float
    close_pouncing: float
    """The nearer they are, the likelier to find a line of sight."""
    assault: float
    peril: float
    """The square of the share that it would lose."""
    shelling: float
    stack_shelling: float
    """Shells strike every unit in the hex."""
    spill: float
    """The hits that one unit cannot take go to the other."""
    ambush: float
    """The pouncing that it would meet with opportunity fire."""


class Post(NamedTuple):
    """What a piece could do from a hex, and who is around it."""

    best_shot: float
    shots: float
    prospect: float
    """Its best shot after another move."""
    overwatch: float
    """Its best shot, if it keeps its opportunity fire."""
    spotting: float
    nearest_foe: float
    beside_foe: float
    cover: float
    dug_in: float
    height: float
    stacked: float
    company: float
    strays: float
    """Itself beyond its HQ's range or, if it has the HQ, the others."""
    spread: float
    """From the rest of its formation."""


class Going(NamedTuple):
    idle: float
    aboard: float
    moves: float
    distance: float
    gauntlet: float
    long_gauntlet: float
    stopped: float
    bait: float
    """The shots that it draws, which its friends are spared."""
    can_unload: float


class Blow(NamedTuple):
    """What an attack does, times the chance that it is made."""

    fires: float
    harm: float
    bare_harm: float
    shock: float
    kill: float
    preempts: float
    """Harm to one whose card is still to be drawn."""
    lasting: float
    """Harm to one that has impulses left."""
    blinds: float
    """A hit on one that could take opportunity fire."""
    silences: float
    """A hit on one that has a good shot."""
    shields: float
    """A hit on one that has a good shot at the attacker."""
    staff: float
    assaults: float
    wins: float
    taken: float


NO_BLOW = Blow(0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0)


def is_spotter(table: Table, piece: Piece) -> bool:
    return (piece.hq > 0 or piece.recon) and table.clock.strikes[piece.side] > 0


def salvoes(table: Table, foe: Piece) -> float:
    """About how many it could call down. Its HQ may join it before it does."""
    eyes = foe.recon or table.formations[foe.formation].hq > 0
    return eyes * min(2, table.clock.strikes[foe.side]) * (1.0 if foe.hq or foe.recon else 0.7)


def danger(table: Table, piece: Piece, hex_: int, still: bool) -> Danger:
    ground, shelter = table.ground, harm.shelter_in(table.ground, piece, hex_, still)
    fire = worst_fire = pouncing = worst_pounce = close = assault = shelling = seen = guns = mates = 0.0
    for foe in table.pieces:
        span = ground.spans[foe.hex][hex_]
        guns += foe.present and foe.indirect and foe.side != piece.side
        mates += foe.worth * (foe.present and not span and foe.number != piece.number)
        if not foe.present or foe.side == piece.side or span > FARTHEST:
            continue
        if ground.sight[foe.hex][hex_]:
            loss = foe.menace * harm.shot(foe, piece, span, harm.HALT, shelter).loss
            fire, worst_fire = fire + loss, max(worst_fire, loss)
            shelling, seen = max(shelling, foe.menace * salvoes(table, foe)), 1.0
        loss = foe.menace * harm.pounce(foe, piece, span, shelter)
        pouncing, worst_pounce = pouncing + loss, max(worst_pounce, loss)
        close += loss * max(0.0, 1 - span / (2 * foe.mp + 1))
        if span <= harm.stride(foe) + (foe.mp > 0):
            blow = harm.harm_of(piece, harm.blows(foe, piece, shelter.dug_in))
            assault = max(assault, foe.menace * blow.loss)
    shells = harm.harm_of(piece, harm.shells(piece, harm.STRIKE_DICE, shelter)).loss
    shelling = shells * min(2.0, shelling + GUNS_BEAR * guns * seen)
    worth, share = piece.worth, min(1.0, max(fire + close / 2, assault))
    return Danger(
        worth * min(1.0, fire),
        worth * worst_fire,
        worth * min(1.5, pouncing),
        worth * worst_pounce,
        worth * min(1.0, close),
        worth * assault,
        worth * share**2,
        worth * shelling,
        mates * shelling,
        mates * share,
        worth * min(1.0, close) * (still and not piece.disrupted),
    )


def post(table: Table, piece: Piece, hex_: int, still: bool) -> Post:
    ground, best, shots, prospect, nearest, sees = table.ground, 0.0, 0.0, 0.0, FARTHEST, False
    for foe in table.pieces:
        span = ground.spans[foe.hex][hex_]
        if not foe.present or foe.side == piece.side or span > FARTHEST:
            continue
        nearest, shelter = min(nearest, span), harm.shelter_in(ground, foe, foe.hex, False)
        if ground.sight[foe.hex][hex_]:
            gain = foe.worth * harm.shot(piece, foe, span, harm.HALT, shelter).loss
            best, shots, sees = max(best, gain), shots + gain, True
        prospect = max(prospect, foe.worth * harm.pounce(piece, foe, span, shelter))
    shelter = harm.shelter_in(ground, piece, hex_, False)
    stacked, company, strays, spread = _around(table, piece, hex_)
    return Post(
        best,
        math.sqrt(shots),
        prospect,
        best * (still and not piece.disrupted),
        float(sees and is_spotter(table, piece)),
        math.log(1 + nearest),
        float(nearest <= 1),
        piece.worth * shelter.dice / 2,
        piece.worth * shelter.dug_in,
        ground.levels[hex_] / 2,
        stacked,
        company,
        strays,
        spread,
    )


def _around(table: Table, piece: Piece, hex_: int) -> tuple[float, float, float, float]:
    formation = table.formations[piece.formation]
    stacked = company = strays = spread = mates = 0.0
    for other in table.pieces:
        if not other.present or other.side != piece.side or other.number == piece.number:
            continue
        span = table.ground.spans[other.hex][hex_]
        stacked, company = stacked + (span == 0), company + other.strength * (span <= NEAR)
        if other.formation == piece.formation:
            spread, mates = spread + math.log(1 + span), mates + 1
            stray = piece if formation.host == other.number else other
            if formation.host in (piece.number, other.number) and not (stray.recon or stray.leader):
                strays += stray.worth * max(0.0, min(1.0, (span - formation.range) / 2))
    return stacked * piece.worth, math.log(1 + company), strays, spread / max(1.0, mates)


def going(piece: Piece, way: Way, idle: bool) -> Going:
    moves = way.previous != NONE
    return Going(
        float(idle),
        float(idle and piece.carrier != NONE),
        float(moves),
        way.spent / (2 * max(3, piece.mp)),
        piece.worth * way.loss,
        piece.worth * way.long_loss,
        1 - way.arrives,
        way.shots / 2,
        float(piece.rider != NONE and gone(piece, way) < harm.FULL_MOVE),
    )


def blow(table: Table, piece: Piece, way: Way, foe: Piece, done: Harm, wins: float, taken: float) -> Blow:
    """`wins` and `taken` are of an assault, and 0 for a shot."""
    ground, made, assault = table.ground, way.arrives, wins + taken > 0
    worth, shock = made * done.loss * foe.worth, made * (done.kill if foe.disrupted else done.hit)
    shelter = harm.shelter_in(ground, piece, way.hex, False)
    answer = harm.shot(foe, piece, ground.spans[foe.hex][way.hex], harm.HALT, shelter).loss
    return Blow(
        made * (not assault),
        worth,
        made * done.loss,
        shock * foe.worth,
        made * done.kill * foe.worth,
        worth * table.formations[foe.formation].due * table.clock.draw_now,
        worth * min(1.0, foe.impulses / 3),
        shock * foe.worth * (not (foe.done or foe.disrupted)),
        shock * foe.threat,
        shock * answer * foe.menace * piece.worth,
        made * done.loss * foe.hq / 2,
        made * assault,
        made * wins,
        made * taken * piece.worth,
    )
