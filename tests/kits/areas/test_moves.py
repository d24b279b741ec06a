"""Planning a move."""

from unittest import mock

import pytest

from tests.games.nato_warsaw.positions import at, start
from tests.rigging import refusal
from whitecell.kits.areas.movement import orders
from whitecell.kits.areas.movement.routes import routes, routes_to
from whitecell.kits.areas.world import World


def test_a_move_typed_in_full_is_planned_once():
    match = start(units={"Poland": "warsaw: 2 tank"})
    with mock.patch.object(orders, "plan", wraps=orders.plan) as plan:
        match.order("warsaw", "move 2 tanks from Poland to Ukraine")
    assert plan.call_count == 1 and at(match, "Ukraine") == {"warsaw": {"tank": 2}}


@pytest.mark.parametrize("kind", ["tank", "bomber"])
def test_a_search_that_stops_at_its_goal_finds_the_same_routes(kind):
    match = start(units={"Poland": f"warsaw: 1 {kind}", "Germany": "nato: 1 fighter"})
    view = match._umpire.view("warsaw")
    (unit,) = view.state.units["Poland"]
    whole, world = routes(World.of(view), unit, "Poland"), World.of(view)
    each = {area: routes_to(world, unit, "Poland", area) for area in view.data.links}
    assert {area: found for area, found in each.items() if found} == whole and len(whole) > 1


@pytest.mark.parametrize(("origin", "place"), [("Poland", "North Sea"), ("Caribbean Sea", "Gulf of Panama")])
def test_a_place_that_is_named_in_full_and_refused_is_not_read_as_another(origin, place):
    match = start(units={origin: "warsaw: 1 fighter", "Gulf of Mexico": "warsaw: 1 carrier"})
    assert place in refusal(match, "warsaw", f"move 1 fighter from {origin} to {place}").reason
