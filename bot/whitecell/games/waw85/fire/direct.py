"""W85-10: the direct fire action, with its choice of weapon, volleys and support weapons."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args
from whitecell.engine.orders.slots import Option, Pick
from whitecell.engine.orders.units import Unit
from whitecell.engine.orders.words import Word
from whitecell.engine.rules.modifiers import Modifier
from whitecell.games.waw85.cards.impulse import absent, action, begin, finish, unready
from whitecell.games.waw85.field import Fault, Field, refuse
from whitecell.games.waw85.fire import firing, shots
from whitecell.games.waw85.fire.shots import Shot, Stance, mark_of, stance_of
from whitecell.games.waw85.fire.weapons import Armament, arms_of, equip, equip_fault, in_box
from whitecell.games.waw85.slots import WITH, flag, unit_slot
from whitecell.games.waw85.state import Play, SeatView, Sequel
from whitecell.games.waw85.wording import weapon_text

SHOTS: tuple[Sequel, ...] = ("own shot", "weapon shot")
VOLLEY = Modifier(1, "volley", "W85-10.6.10")
StanceOf = Callable[[Field, Args], Stance | None]


def shot_of(arm: Armament) -> Sequel:
    return "weapon shot" if arm.support else "own shot"


def unfired(field: Field, name: str) -> list[Armament]:
    unit = field.units[name]
    return [arm for arm in arms_of(field, name) if not unit.done or shot_of(arm) in unit.sequels]


def choose_shot(
    field: Field, stance: Stance, target: str, weapon: str | None, extra: Sequence[Modifier] = ()
) -> Shot:
    """With no weapon named, the best. One still in the box is taken only if nothing else will do."""
    name, mark = stance.name, mark_of(field, target)
    refuse(shots.posture_fault(field, stance))
    if not (arms := [arm for arm in unfired(field, name) if weapon in (None, arm.name)]):
        what = weapon.upper() if weapon in ("ap", "he") else weapon or "weapon"
        raise OrderError(
            f"{name} has no {what} to fire.", "W85-10.5" if weapon in field.state.weapons else "W85-10.1"
        )
    refuse(shots.sight_fault(field, stance, mark))
    if not (usable := [arm for arm in arms if not shots.aim_fault(field, stance, arm, mark)]):
        refuse(
            shots.aim_fault(field, stance, min(arms, key=lambda arm: bool(shots.harmless(arm, mark))), mark)
        )
    at_hand = [arm for arm in usable if not in_box(field, arm)]
    return shots.best(shots.direct(field, stance, arm, mark, extra) for arm in at_hand or usable)


def shots_from(field: Field, stance: Stance) -> list[Shot]:
    """The best shot at each enemy, the likeliest to hurt first."""
    arms, found = unfired(field, stance.name), []
    for foe in field.enemies(stance.name):
        if legal := shots.shots_at(field, stance, arms, mark_of(field, foe)):
            found.append(shots.best([shot for shot in legal if not in_box(field, shot.arm)] or legal))
    return sorted(found, key=lambda shot: -shot.harm)


def open_fire(play: Play, shot: Shot) -> None:
    """As a unit's action. W85-10.5: its support weapon may fire just before or after it."""
    field = Field(play)
    begin(play, [shot.firer])
    left = dict.fromkeys(
        shot_of(arm) for arm in unfired(field, shot.firer) if arm.support != shot.arm.support
    )
    finish(field, shot.firer, *((*left, "fired") if left else ()))
    firing.shoot(play, shot)


def _target_fault(field: Field, args: Args, name: str) -> Fault | None:
    if carrier := field.units[name].carrier:
        return f"{name} rides in {carrier}, and can be hurt only through it.", "W85-10.7.3"
    return absent(field, name)


def target_slot(stance: StanceOf, ask: str, word: str, extra: bool = False) -> Unit[SeatView]:
    def options(view: SeatView, args: Args) -> list[Option]:
        where = stance(field := Field(view), args)
        return [
            Option(
                mark.name,
                f"{mark.name}, {mark.kind.title} in {mark.hex}",
                firing.outlook(field, shot),
                location=mark.hex,
            )
            for shot in (shots_from(field, where) if where else ())
            for mark in (shot.mark,)
        ]

    return unit_slot("target", ask, _target_fault, own=False, word=word, extra=extra, options=options)


def weapon_slot(stance: StanceOf) -> Word[SeatView]:
    def options(view: SeatView, args: Args) -> list[Option]:
        field = Field(view)
        if not (where := stance(field, args)):
            return []
        legal = shots.shots_at(field, where, unfired(field, where.name), mark_of(field, args["target"]))
        choices = {
            shot.arm.name: Option(
                shot.arm.name,
                weapon_text(shot.arm.title, shot.arm.weapon),
                firing.outlook(field, shot),
            )
            for shot in legal
        }
        return list(choices.values()) if len(choices) > 1 else []

    return Word(
        name="weapon",
        ask="Another weapon",
        extra=True,
        needed=lambda view, args: bool(args["target"]),
        options=options,
        filler=WITH,
        words=lambda view: ["ap", "he", *view.state.weapons],
    )


def volley_partner(field: Field, name: str) -> str | None:
    unit = field.units[name]
    if unit.side != "pact" or unit.done or field.kind(name).target != "heavy":
        return None
    for other in field.at(field.hex(name), unit.side):
        mate = field.units[other]
        fresh = not (mate.done or mate.disrupted or mate.out_of_command)
        gun = field.kind(other).target == "heavy" and field.kind(other).armed
        if other != name and fresh and gun and mate.nation == unit.nation:
            return other
    return None


class Fire(NamedTuple):
    shot: Shot
    partner: str | None
    """The unit that joins a volley."""


def plan(field: Field, args: Args) -> Fire:
    partner = volley_partner(field, args["unit"]) if args["volley"] else None
    if args["volley"] and not partner:
        cause = "A volley needs two Pact heavy units of one nation in a hex, both armed, fresh and unmoved."
        raise OrderError(cause, VOLLEY.rule)
    stance, extra = stance_of(field, args["unit"]), [VOLLEY] if partner else []
    return Fire(choose_shot(field, stance, args["target"], args["weapon"], extra), partner)


def _fire(play: Play, fire: Fire) -> None:
    if fire.partner:
        play.state.units[fire.partner].done = True
        play.say(f"{fire.partner} joins the volley.", VOLLEY.rule)
    open_fire(play, fire.shot)


def _firer_fault(field: Field, args: Args, name: str) -> Fault | None:
    return (
        unready(field, name, *SHOTS)
        or absent(field, name)
        or shots.posture_fault(field, stance_of(field, name))
    )


def _stance(field: Field, args: Args) -> Stance:
    return stance_of(field, args["unit"])


def _boxed(view: SeatView, args: Args) -> list[Option]:
    field = Field(view)
    members = [name for name, unit in field.units.items() if unit.side == view.seat and not unit.eliminated]
    return [
        Option(each, each, view.data.kinds[weapon.kind].title)
        for each, weapon in view.state.weapons.items()
        if any(not equip_fault(field, each, name) for name in members)
    ]


FIRE_SLOTS = (
    unit_slot(
        "unit",
        "Fire with which unit?",
        _firer_fault,
        lambda field, name: shots_from(field, stance_of(field, name)),
        obvious=True,
    ),
    target_slot(_stance, "At which unit?", "at"),
    weapon_slot(_stance),
    flag("volley", "Fire a volley", lambda field, args: volley_partner(field, args["unit"])),
)
FIRE = action(
    plan,
    _fire,
    lambda field, fire: firing.describe(field, fire.shot),
    verb="fire",
    label="Fire",
    help="Shoot at an enemy in sight. You see the chances first.",
    rule="W85-10.4",
    slots=FIRE_SLOTS,
    confirm=True,
    weight=3,
)
EQUIP = action(
    lambda field, args: (args["weapon"], args["unit"]),
    lambda play, named: equip(play, *named),
    verb="equip",
    label="Deploy a weapon",
    help="Give a support weapon from the box to a unit, for good.",
    rule="W85-10.5",
    slots=(
        Pick(name="weapon", ask="Deploy which support weapon?", options=_boxed),
        unit_slot(
            "unit",
            "To which unit?",
            lambda field, args, name: equip_fault(field, args["weapon"], name),
            word="to",
        ),
    ),
    weight=0.3,
)
