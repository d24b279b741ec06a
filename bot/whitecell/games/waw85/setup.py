"""W85-18: a scenario's opening position, and the secrets dealt with it."""

from msgspec import structs

from whitecell.engine.rules.play import Step
from whitecell.games.waw85.concepts.control import take_control
from whitecell.games.waw85.concepts.counters import SIDES, Side
from whitecell.games.waw85.data import Ammo, Counter, Data, Formation, own_kind
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.indirect_fire.munitions import FRESH_SMOKE
from whitecell.games.waw85.state import (
    FormationState,
    Hq,
    LeaderState,
    Play,
    Secrets,
    State,
    Unit,
    WeaponState,
)

_AMMO: tuple[Ammo, ...] = ("no_ammo", "low_ammo", "reloading")


def new_state(data: Data) -> State:
    markers = data.markers
    state = State(
        {side: Secrets(list(markers.hidden.get(side, ()))) for side in SIDES},
        data.victory.attacker,
        units={name: _unit(data, name, counter) for name, counter in data.units.items()},
        formations={
            name: FormationState(_card(data, card), Hq(card.hq) if card.hq else None)
            for name, card in data.formations.items()
        },
        leaders={name: LeaderState(card, card.unit) for name, card in data.leaders.items()},
        weapons={
            name: WeaponState(each.type, each.formation, each.unit) for name, each in data.weapons.items()
        },
        air=dict(data.air),
        strikes={side: dict(batteries) for side, batteries in data.strikes.items()},
        designated=list(data.designated),
        ew_advantage=data.ew_advantage,
        ground=dict.fromkeys(markers.rubble, "rubble"),
        fires=list(markers.fires),
        smoke=dict.fromkeys(markers.smoke, FRESH_SMOKE),
        wrecks=list(markers.wrecks),
        positions=list(markers.positions),
        mines=dict(markers.mines),
        hidden_mines={side: len(hexes) for side, hexes in markers.hidden.items()},
        weather=data.weather,
        mud=data.tables.weather[data.weather].mud,
        objectives={name: structs.replace(objective) for name, objective in data.objectives.items()},
        control={
            hex_: each.holder for each in data.objectives.values() if each.holder for hex_ in each.hexes
        },
    )
    for name, counter in data.units.items():
        if counter.hq is not None:
            state.formations[counter.formation].hq = Hq((counter.hq, max(0, counter.hq - 1)), name)
    return state


def _card(data: Data, card: Formation) -> Formation:
    return structs.replace(card, enter=data.stretch(card.enter), exit=data.stretch(card.exit))


def _unit(data: Data, name: str, counter: Counter) -> Unit:
    card, status, carrier = data.formations[counter.formation], counter.status, data.carrier_of(name)
    return Unit(
        own_kind(name),
        card.side,
        counter.formation,
        counter.nation or card.nation or card.side,
        None if "eliminated" in status else data.units[carrier or name].hex,
        disrupted="disrupted" in status,
        reduced="reduced" in status,
        eliminated="eliminated" in status,
        done="done" in status,
        out_of_command="out_of_command" in status,
        ammo=next((ammo for ammo in _AMMO if ammo in status), "ready"),
        carrier=carrier,
        mode=(counter.mode or "flying") if data.kinds[own_kind(name)].helicopter else None,
    )


def valuers(data: Data) -> tuple[Side, ...]:
    """The sides that are dealt secret objective values (W85-17.4)."""
    if data.scoring == "values" and data.victory.need:
        return (data.victory.attacker,)
    return SIDES if data.scoring in ("values", "kills") else ()


class DealValues(Step, tag="DealValues"):
    def run(self, play: Play) -> None:
        deck = [str(card) for card in play.data.tables.objective_cards]
        for side in valuers(play.data):
            for name in play.state.objectives:
                worth = play.state.secrets[side].values[name] = int(
                    play.dice.draw(deck, side, "objective value")
                )
                play.tell(side, f"{name} is worth {worth} to you.", "W85-17.4")


class TakePositions(Step, tag="TakePositions"):
    def run(self, play: Play) -> None:
        for name in Field(play).on_map():
            take_control(play, name)
