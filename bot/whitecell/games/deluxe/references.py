"""A card for each unit and each national advantage, for `/rules`."""

from collections.abc import Iterator

from whitecell.engine.game import Reference
from whitecell.engine.names import listing
from whitecell.games.deluxe.data import OIL, Data, Profile
from whitecell.games.deluxe.state import GameWorld
from whitecell.kits.areas.view import gazetteer

_STATED = {
    "air base": ("works.base_range", "works.scramble"),
    "naval base": ("works.base_range",),
    "rail station": ("works.rail_units", "works.rail_range"),
    "bunker": ("units.bunker.most_damage",),
}
"""What a unit's `about` states, beside its hold and its deck."""


def _figures(card: Profile) -> str:
    figures = {
        "Cost": card.cost or ("obsolete" if card.fights else "not for sale"),
        "Move": card.move,
        "Block": card.block,
        "Capacity": card.bulk if card.domain == "land" and card.move else None,
        "Attack": card.attack if card.fights else None,
        "Defence": card.defence if card.fights else None,
        "Dogfight": "{} in attack, {} in defence".format(*card.dogfight) if card.domain == "air" else None,
        "Escape": card.escape or None,
    }
    return " · ".join(f"{name} {figure}" for name, figure in figures.items() if figure is not None)


def _abilities(data: Data, kind: str, card: Profile) -> Iterator[str]:
    unseen = {"air": "aircraft", "submarine": "submarines"}
    notes = (
        (card.about, card.about),
        (card.lives > 1, f"Takes {card.lives} hits"),
        (card.crowd > 1, f"Up to {card.crowd} absorb one hit"),
        (card.support, f"+1 in attack when paired with 1 {listing(card.support, 'or')}"),
        (card.superiority, f"+1 while the enemy has no stronger {card.domain} unit"),
        (card.first_without, f"Strikes first unless the enemy has a {card.first_without}"),
        (card.salvo, f"Rolls {card.salvo} dice in the first round, and none later"),
        (card.attack_at_sea, f"Attacks at sea on {card.attack_at_sea}"),
        (card.shots, f"Fires only in the dogfight, at up to {card.shots} aircraft"),
        (card.blind, f"Cannot hit {listing([unseen.get(layer, layer) for layer in card.blind], 'or')}"),
        ("bombard" in card.traits, "Bombards for a landing"),
        (card.tows, f"Tows 1 {listing(card.tows, 'or')} after the battles"),
        (card.heavy, "Cannot be carried in the combat moves"),
        (card.bombs, f"Does {card.bombs} damage in a bombing raid"),
        (card.output, f"Builds {card.output} units a turn, less its damage"),
        (card.needs_value, f"Needs land worth {card.needs_value}"),
        (card.most_damage and card.block and kind != OIL, f"Takes up to {card.most_damage} damage"),
        (card.hardened, "Only strategic bombers can damage it"),
        (
            card.queued,
            f"Waits a turn in the build queue: {card.cost - card.cost // 2} IPC, then {card.cost // 2}",
        ),
        (card.cost and card.move and not card.light, "A minor factory cannot build it"),
        (card.quota, f"A factory builds {data.works.quota} {card.quota} a turn"),
    )
    return (note for applies, note in notes if applies)


def references(world: GameWorld) -> Iterator[Reference]:
    data = world.data
    for kind, card in data.units.items():
        text = ". ".join([_figures(card), *_abilities(data, kind, card)]) + "."
        values = (f"units.{kind}.hold", f"units.{kind}.deck", *_STATED.get(kind, ()))
        yield Reference(kind.capitalize(), text, "DX-2", values)
    for name, each in data.advantages.items():
        text = f"The national advantage that comes after round {each.round}. {each.about}"
        yield Reference(name, text, "DX-34", (f"advantages.{name}",))
    yield from gazetteer(world)
