"""The forces as they stand, as a scenario's data."""

from msgspec.structs import replace

from whitecell.engine.errors import OrderError
from whitecell.games.waw85.data import Counter, Data, Deployment, Status, SupportWeapon
from whitecell.games.waw85.state import SeatView, Unit

ANYWHERE = 99


def without_secrets(data: Data) -> Data:
    return replace(data, markers=replace(data.markers, hidden={}))


def as_scenario(view: SeatView) -> Data:
    """Hidden mines are hidden afresh. Units that have left the map count against the need to leave it."""
    data, state = view.data, view.state
    if data.scoring == "length":
        raise OrderError("A battle that is won by its length has secret terms, so it cannot be saved.")
    if not state.units:
        raise OrderError("This battle has no forces yet, so there is nothing to save.")
    gone = sum(data.kinds[unit.kind].armed for unit in state.exited.values() if unit.side == state.attacker)
    need = max(0, data.victory.need - gone * (data.scoring == "exit"))
    return replace(
        data,
        generated=False,
        turns=data.length,
        map=data.sheet,
        victory=replace(data.victory, by=data.scoring, attacker=state.attacker, need=need),
        initiative=(),
        formations={
            name: replace(force.card, hq=force.hq.bonus if force.hq else None)
            for name, force in state.formations.items()
        },
        units={name: _counter(view, name, unit) for name, unit in state.units.items()},
        leaders={name: replace(each.card, unit=each.unit) for name, each in state.leaders.items()},
        weapons={name: _weapon(view, name) for name in state.weapons},
        air=state.air,
        strikes=state.strikes,
        designated=tuple(state.designated),
        ew_advantage=state.ew_advantage,
        objectives=state.objectives,
        setup={
            side: replace(data.setup.get(side, Deployment(ANYWHERE)), mines=count)
            for side, count in state.hidden_mines.items()
            if count
        },
    )


def _counter(view: SeatView, name: str, unit: Unit) -> Counter:
    card, riding = view.state.formations[unit.formation].card, _rides_with_its_own(view, unit)
    marks: dict[Status, bool] = {
        "eliminated": unit.eliminated,
        "reduced": unit.reduced and not unit.eliminated,
    }
    return replace(
        view.data.units.get(name) or Counter(type=unit.kind),
        formation=unit.formation,
        hex=None if riding else unit.hex,
        nation="" if unit.nation == (card.nation or card.side) else unit.nation,
        status=tuple(status for status, holds in marks.items() if holds),
        mode=unit.mode,
        on=unit.carrier if riding else None,
        hq=None,
    )


def _rides_with_its_own(view: SeatView, unit: Unit) -> bool:
    return unit.carrier is not None and view.state.units[unit.carrier].formation == unit.formation


def _weapon(view: SeatView, name: str) -> SupportWeapon:
    weapon = view.state.weapons[name]
    formation = view.state.units[weapon.unit].formation if weapon.unit else weapon.formation
    return SupportWeapon(weapon.kind, formation, weapon.unit)
