"""The orders for off-board strikes (W85-7.0) and on-board guns (W85-14.1)."""

from collections.abc import Callable, Iterable

from whitecell.engine.errors import OrderError, passes
from whitecell.engine.orders.order import Args
from whitecell.engine.orders.slots import Option
from whitecell.engine.orders.units import Unit
from whitecell.games.waw85.cards.impulse import absent, action, begin, unready
from whitecell.games.waw85.concepts.counters import ENEMY
from whitecell.games.waw85.field import Fault, Field
from whitecell.games.waw85.fire import firing
from whitecell.games.waw85.fire.direct import open_fire
from whitecell.games.waw85.fire.shots import Shot, Stance, best, mark_of, shots_at
from whitecell.games.waw85.fire.weapons import printed_arms
from whitecell.games.waw85.indirect_fire import missions
from whitecell.games.waw85.indirect_fire.missions import Mission
from whitecell.games.waw85.indirect_fire.munitions import EXPLOSIVE, NAMES
from whitecell.games.waw85.slots import flag, path_slot, unit_slot, word_slot
from whitecell.games.waw85.state import Play, SeatView
from whitecell.kits.hexes.grid import Hex

MOST_STRIKES = 2


def may_strike(field: Field) -> bool:
    state = field.state
    return bool(state.active) and state.stage != "actions" and state.strikes_called < MOST_STRIKES


def _strike(field: Field, args: Args) -> Mission:
    if not may_strike(field):
        raise OrderError(
            f"A formation calls {MOST_STRIKES} strikes at most, and before any action.", "W85-7.0"
        )
    return missions.strike(field, args["munition"], args["hexes"], args["spotter"], bool(args["only"]))


def _call_strike(play: Play, mission: Mission) -> None:
    play.state.strikes_called += 1
    for unit in play.state.units.values():
        unit.sequels = ()
    missions.carry_out(play, mission)


def _munitions(view: SeatView, args: Args) -> list[Option]:
    field, formation = Field(view), view.state.active or ""
    if not may_strike(field) or field.jammed(formation) or not missions.spotters(field, formation, False):
        return []
    return [
        Option(
            munition, NAMES[munition], f"{count} left" + f", {dice} dice on {hit}+" * (munition in EXPLOSIVE)
        )
        for munition, each in view.state.strikes.get(field.side_of(formation), {}).items()
        for count, dice, hit in [(each.count, each.dice, each.hit)]
        if count
    ]


def _aiming_points(field: Field, eyes: list[str], hexes: Iterable[Hex]) -> list[Option]:
    """Those that hold the enemy come first, then those nearest to them."""
    foes = field.on_map(ENEMY[field.units[eyes[0]].side]) if eyes else []
    held = {field.hex(foe) for foe in foes}
    seen = [hex_ for hex_ in hexes if any(field.sees(eye, hex_) for eye in eyes)]
    seen.sort(key=lambda hex_: min((field.distance(hex_, each) for each in held), default=0))
    return [
        Option(
            hex_,
            field.atlas.label(hex_),
            ", ".join([*(field.at(hex_) if hex_ in held else ()), field.describe(hex_)]),
        )
        for hex_ in seen
    ]


def _strike_hexes(view: SeatView, args: Args) -> list[Option]:
    field = Field(view)
    return _aiming_points(field, missions.spotters(field, view.state.active or "", False), field.atlas.grid)


def _shell_hexes(view: SeatView, args: Args) -> list[Option]:
    field, gun = Field(view), args["unit"]
    reach, here = missions.gun_range(field.kind(gun)), field.hex(gun)
    eyes = [gun, *missions.spotters(field, field.units[gun].formation, True)]
    return _aiming_points(
        field, eyes, (hex_ for hex_ in field.atlas.grid if field.distance(here, hex_) in reach)
    )


def _shelling(field: Field, args: Args) -> Mission:
    return missions.shelling(
        field, args["unit"], args["hexes"], bool(args["smoke"]), args["spotter"], bool(args["only"])
    )


def _shell(field: Field, args: Args) -> Mission | Shot:
    """W85-14.1: a gun that sees an enemy in the hex fires directly, with no scatter, or not at all."""
    gun, (target, *more) = args["unit"], args["hexes"]
    stance, foes = Stance(gun, field.hex(gun)), missions.foes_under(field, field.units[gun].side, target)
    arms = [
        arm for arm in printed_arms(field.kind(gun)) if arm.firepower == "he" and not (args["smoke"] or more)
    ]
    direct = [shot for foe in foes for shot in shots_at(field, stance, arms, mark_of(field, foe))]
    return best(direct) if direct else _shelling(field, args)


def _describe_shell(field: Field, attack: Mission | Shot) -> str:
    return firing.describe(field, attack) if isinstance(attack, Shot) else missions.describe(field, attack)


def _open_fire(play: Play, attack: Mission | Shot) -> None:
    if isinstance(attack, Shot):
        open_fire(play, attack)
    else:
        begin(play, [attack.firer])
        missions.carry_out(play, attack)


def _gun_fault(field: Field, args: Args, name: str) -> Fault | None:
    return unready(field, name) or absent(field, name) or missions.gun_fault(field, name)


def _spotter_slot(plan: Callable[[Field, Args], Mission]) -> Unit[SeatView]:
    def others(view: SeatView, args: Args) -> list[Option]:
        field, members = Field(view), Field(view).members(view.state.active)
        able = {
            plan(field, named).spotter
            for name in members
            if passes(plan, field, named := {**args, "spotter": name})
        }
        return [
            Option(name, location=field.units[name].hex) for name in members if name in able and len(able) > 1
        ]

    return unit_slot(
        "spotter", "Another spotter", lambda field, args, name: None, word="by", extra=True, options=others
    )


ORDERS = (
    action(
        _strike,
        _call_strike,
        missions.describe,
        missions.waste,
        verb="strike",
        label="Call a strike",
        help="Off-board fire on a hex that your HQ or a recon unit sees. Smoke and mines take up to 3 hexes.",
        rule="W85-14.3",
        slots=(
            word_slot("munition", "Strike with what?", _munitions, NAMES),
            path_slot("hexes", "On which hex?", _strike_hexes),
            flag("only", "That hex only", lambda field, args: args["munition"] in ("smoke", "adm")),
            _spotter_slot(_strike),
        ),
        weight=3,
    ),
    action(
        _shell,
        _open_fire,
        _describe_shell,
        lambda field, attack: missions.waste(field, attack) if isinstance(attack, Mission) else None,
        verb="shell",
        label="Shell",
        help="A gun or mortar fires on a hex that it or its formation sees. It can lay smoke instead.",
        rule="W85-14.1",
        slots=(
            unit_slot("unit", "Shell with which gun?", _gun_fault),
            path_slot("hexes", "On which hex?", _shell_hexes),
            flag("smoke", "Fire smoke", lambda field, args: True),
            flag(
                "only",
                "That hex only",
                lambda field, args: args["smoke"] and not field.kind(args["unit"]).has("mortar"),
            ),
            _spotter_slot(_shelling),
        ),
    ),
)
