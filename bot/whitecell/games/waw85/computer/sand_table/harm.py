"""What a shot or an assault should do. Night, smoke and ammunition are left to the real order."""

from typing import NamedTuple

from whitecell.games.waw85.computer.sand_table.table import ALOFT, HEAVY, TROOPS, Arm, Ground, Piece
from whitecell.games.waw85.fire.odds import net_hits
from whitecell.games.waw85.fire.shots import MOST_ARMOUR_BONUS

HALT, HALF_MOVE, FULL_MOVE = range(3)
MOST_DICE = 9
STRIKE_DICE = 4


class Harm(NamedTuple):
    loss: float
    """The share of the target's worth."""
    hit: float
    kill: float


class Shelter(NamedTuple):
    dice: int
    dug_in: int


class Melee(NamedTuple):
    wins: float
    dealt: Harm
    taken: Harm


NO_HARM = Harm(0.0, 0.0, 0.0)


def shelter_in(ground: Ground, piece: Piece, hex_: int, still: bool) -> Shelter:
    if piece.target == ALOFT:
        return Shelter(0, 0)
    cover = ground.cover[int(piece.target != TROOPS)][hex_]
    return Shelter(cover + int(still and cover > 0), int(ground.dug_in[hex_]))


def can_fire(arm: Arm, target: Piece, span: int, moved: int) -> bool:
    return arm.minimum <= span <= arm.reach[target.target] and (moved < FULL_MOVE or arm.stabilised)


def chances(
    arm: Arm, firer: Piece, target: Piece, span: int, moved: int, shelter: Shelter
) -> tuple[float, ...]:
    """Of no unsaved hit, one, two, and more."""
    dice = arm.dice + max(firer.hq, firer.leader)
    if moved:
        dice -= firer.unsteady + moved - HALF_MOVE if arm.stabilised else 2
    hit = arm.hit + (span > arm.range) - (span <= arm.range // 2)
    if target.target == ALOFT and not arm.anti_air:
        dice, hit = dice - 2, 6
    saves = shelter.dice + (arm.guided and shelter.dice > 0)
    if target.armour:
        saves = target.armour + min(saves, MOST_ARMOUR_BONUS)
    save = max(1, target.save - (arm.guided and target.composite))
    return net_hits(
        max(1, min(MOST_DICE, dice)), max(1, min(6, hit)), min(MOST_DICE, saves), save, shelter.dug_in, 3
    )


def harm_of(target: Piece, hits: tuple[float, ...]) -> Harm:
    loss = hits[1] * target.one_hit + hits[2] * target.two_hits + hits[3] * target.whole
    return Harm(loss, 1 - hits[0], hits[3] + hits[2] * (target.life < 3) + hits[1] * (target.life < 2))


def by_arm(arm: Arm, firer: Piece, target: Piece, span: int, moved: int, shelter: Shelter) -> Harm:
    if not can_fire(arm, target, span, moved):
        return NO_HARM
    return harm_of(target, chances(arm, firer, target, span, moved, shelter))


def shot(firer: Piece, target: Piece, span: int, moved: int, shelter: Shelter) -> Harm:
    """With the better of its own weapons, and any support weapon."""
    ap = by_arm(firer.ap, firer, target, span, moved, shelter)
    he = by_arm(firer.he, firer, target, span, moved, shelter)
    own = ap if ap.loss > he.loss else he
    if not firer.support.dice:
        return own
    more = by_arm(firer.support, firer, target, span, moved, shelter)
    return Harm(
        own.loss + more.loss - own.loss * more.loss / target.whole,
        own.hit + more.hit - own.hit * more.hit,
        own.kill + more.kill - own.kill * more.kill,
    )


def shells(target: Piece, dice: int, shelter: Shelter) -> tuple[float, ...]:
    """W85-14.7: as `chances`, for indirect fire."""
    saves = min(MOST_ARMOUR_BONUS, shelter.dice + 1) if target.armour else min(MOST_DICE, shelter.dice)
    return net_hits(dice, 4, saves, target.save, shelter.dug_in, 3)


def stride(piece: Piece) -> int:
    """About how many hexes it covers in a move."""
    return piece.mp * 3 // 4


def pounce(firer: Piece, target: Piece, span: int, shelter: Shelter) -> float:
    """The loss from a shot after a move, if it can find a line of sight."""
    if not firer.mp:
        return 0.0
    if firer.ap.stabilised and span > stride(firer):
        return shot(firer, target, span - stride(firer), FULL_MOVE, shelter).loss
    nearest = max(1, firer.ap.minimum, firer.support.minimum, span - stride(firer) // 2)
    return shot(firer, target, nearest, HALF_MOVE, shelter).loss


def can_assault(piece: Piece, target: Piece) -> bool:
    pierces = target.target != HEAVY or piece.ap.reach[HEAVY] > 0 or piece.he.reach[HEAVY] > 0
    return piece.assault_dice > 0 and pierces and target.target != ALOFT


def blows(piece: Piece, target: Piece, dug_in: int) -> tuple[float, ...]:
    """W85-13: as `chances`, in an assault."""
    if not can_assault(piece, target):
        return 1.0, 0.0, 0.0, 0.0
    hit = 6 if piece.disrupted else max(1, piece.assault_hit - (piece.infantry and target.target != TROOPS))
    return net_hits(min(MOST_DICE, piece.assault_dice + piece.hq), hit, 0, 6, dug_in, 3)


def melee(attacker: Piece, defender: Piece, dug_in: int) -> Melee:
    dealt, taken = blows(attacker, defender, dug_in), blows(defender, attacker, 0)
    wins = 0.0
    for hits in range(1, 4):
        for reply in range(attacker.life):
            wins += dealt[hits] * taken[reply] * (hits > reply or hits >= defender.life)
    return Melee(wins, harm_of(defender, dealt), harm_of(attacker, taken))
