"""The units and tables that `/rules` can find, written out from the match's data."""

from collections.abc import Iterator

from whitecell.engine import names
from whitecell.engine.game import Reference
from whitecell.games.east_west.combat.odds import MEANINGS
from whitecell.games.east_west.data import Data
from whitecell.games.east_west.strikes.effects import chance


def references(data: Data) -> Iterator[Reference]:
    columns = "\n".join(f"{column.name}: {' · '.join(column.results)}" for column in data.combat.columns)
    key = ", ".join(f"{result} {meaning}" for result, meaning in MEANINGS.items())
    yield Reference("Combat table (house)", f"By odds, for a die of 1 to 6:\n{columns}\n{key}.", "EW-37")
    for title, table, rule in (
        ("Missile", data.strikes.missile, "EW-11"),
        ("Air", data.strikes.air, "EW-18"),
    ):
        for line, bands in table.items():
            rows = [
                f"{band} band, {target}: {_numbers(row.conventional)}; NBC {_numbers(row.nbc)}"
                for band, targets in bands.items()
                for target, row in targets.items()
            ]
            clears = f"NBC clears the hex on {_numbers(data.strikes.nbc_clears[line])}"
            yield Reference(f"{title} table, {line} line (house)", "\n".join([*rows, clears]), rule)
    losses = [
        f"{least} or more behind: {' · '.join(map(str, row))}" for least, row in data.transport.losses.items()
    ]
    yield Reference(
        "Transit losses (house)", "\n".join(["Combat points lost, for a die of 1 to 6:", *losses]), "EW-10"
    )
    for name, route in data.routes.items():
        way = " → ".join(
            [names.listing(route.origins, "or"), *route.sectors, names.listing(route.ports, "or")]
        )
        yield Reference(f"{name} route (house)", f"{way}.", "EW-33")
    for name, counter in data.units.items():
        kind = data.kinds[name]
        values = {"strength": counter.strength, "movement": kind.move, "range": kind.range}
        facts = [
            f"{counter.nation} {kind.title}",
            *(f"{what} {value}" for what, value in values.items() if value),
        ]
        reserve = f" A reserve in {counter.origin}, ready on turn {counter.turn}." if counter.origin else ""
        yield Reference(name, f"{', '.join(facts)}.{reserve}")


def _numbers(totals: tuple[int, ...]) -> str:
    return f"{' '.join(map(str, totals)) or 'nothing'} ({chance(totals):.0%})"
