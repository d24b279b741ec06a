"""The map's borders and shapes, and the distances that the set-up was made for."""

import pytest

from tests.games.deluxe.positions import board
from tests.kits.areas import maps
from whitecell import Match, OrderError

MATCH = Match.new("deluxe", seed=1)
AREAS, DATA = board(MATCH)["areas"], MATCH._umpire.ruleset.data
# The fewest moves on the second edition of the 1940 global board.
DISTANCES = [
    ("land", "Northern Italy", "Western Germany", 1),
    ("land", "Northern Italy", "France", 1),
    ("land", "Germany", "Moscow", 5),
    ("land", "Poland", "Volgograd", 5),
    ("land", "Novgorod", "Moscow", 3),
    ("land", "Belarus", "Western Ukraine", 2),
    ("land", "Albania", "Bulgaria", 1),
    ("land", "Norway", "Novgorod", 3),
    ("land", "Tobruk", "Iraq", 4),
    ("land", "Amur", "Moscow", 7),
    ("land", "Kiangsu", "Moscow", 7),
    ("land", "Kwangsi", "India", 3),
    ("land", "Manchuria", "Szechwan", 4),
    ("land", "Caucasus", "India", 4),
    ("land", "Siam", "Malaya", 2),
    ("land", "Morocco", "French West Africa", 10),
    ("land", "Eire", "United Kingdom", 2),
    ("land", "Mexico", "Brazil", 4),
    ("sea", "Alaska", "Norway", 9),
    ("sea", "India", "Philippines", 4),
    ("sea", "Japan", "India", 6),
    ("sea", "Japan", "Western United States", 4),
    ("sea", "Japan", "New South Wales", 6),
    ("sea", "Japan", "Caroline Islands", 3),
    ("sea", "Kwangsi", "India", 3),
    ("sea", "Hawaiian Islands", "Philippines", 5),
    ("sea", "Western United States", "Queensland", 5),
    ("sea", "United Kingdom", "Gibraltar", 2),
    ("sea", "Quebec", "United Kingdom", 3),
    ("sea", "Gibraltar", "Southern Italy", 2),
    ("sea", "Southern France", "Egypt", 3),
    ("sea", "Western Germany", "Archangel", 3),
    ("sea", "Union of South Africa", "Persia", 3),
    ("sea", "Brazil", "French West Africa", 1),
    ("sea", "Chile", "New Zealand", 2),
    ("sea", "Western Australia", "French Madagascar", 4),
    ("air", "Eastern United States", "Soviet Far East", 7),
    ("air", "Eastern United States", "Evenkiyskiy", 11),
    ("air", "Eastern United States", "United Kingdom", 6),
    ("air", "United Kingdom", "Western Germany", 3),
    ("air", "United Kingdom", "Moscow", 8),
    ("air", "Scotland", "Novgorod", 5),
    ("air", "Western Germany", "Southern Italy", 2),
    ("air", "Germany", "Moscow", 5),
    ("air", "Southern Italy", "Alexandria", 4),
    ("air", "Persia", "Moscow", 4),
    ("air", "India", "Moscow", 5),
    ("air", "Kwangsi", "India", 3),
    ("air", "Japan", "Yunnan", 6),
    ("air", "Iwo Jima", "Japan", 3),
    ("air", "Midway", "Japan", 4),
    ("air", "Guam", "Philippines", 3),
    ("air", "Algeria", "Nigeria", 5),
]


def test_the_map_hangs_together():
    maps.check_borders(MATCH)
    maps.check_anchors(MATCH)
    maps.check_drawn_neighbours(MATCH)


@pytest.mark.parametrize("scenario", ["europe", "pacific", "tutorial"])
def test_all_of_a_theatre_can_be_reached(scenario):
    links = Match.new("deluxe", scenario=scenario, seed=1)._umpire.ruleset.data.links
    reached = [next(iter(links))]
    for area in reached:
        reached += [other for other in links[area] if other not in reached]
    assert set(reached) == set(links)


@pytest.mark.parametrize(("by", "start", "end", "moves"), DISTANCES)
def test_places_are_as_far_apart_as_on_the_1940_board(by, start, end, moves):
    assert maps.moves(MATCH, by, start, end) == moves


def test_ice_closes_the_arctic():
    northern = ["Urals", "Evenkiyskiy", "Yenisey", "Yakutia", "Buryatia", "Eastern Sakha", "Yukon Territory"]
    assert not any(map(DATA.coast, northern))
    assert set(DATA.coast("A-8")) == {"A-6"} and set(DATA.coast("A-7")) == {"A-1"}


@pytest.mark.rule("DX-B1")
def test_no_aircraft_enters_the_pripet_marshes():
    match = Match.new("deluxe", scenario="europe", seed=1)
    match.order("germany", "done")
    with pytest.raises(OrderError, match="Nothing may enter or fly over"):
        match.order("germany", "move 1 fighter from Poland to Pripet Marshes")


@pytest.mark.parametrize(
    ("zone", "land"),
    [
        ("A-20", "Eastern United States"),
        ("A-15", "New Brunswick/Nova Scotia"),
        ("P-6", "Japan"),
        ("P-10", "Western United States"),
        ("P-27", "Hawaiian Islands"),
        ("P-33", "Caroline Islands"),
        ("M-1", "Southern France"),
        ("M-8", "Egypt"),
        ("I-12", "French Madagascar"),
        ("A-13", "Scotland"),
        ("A-18", "United Kingdom"),
        ("A-19", "Normandy/Bordeaux"),
        ("A-26", "Gibraltar"),
        ("A-8", "Archangel"),
        ("B-3", "Novgorod"),
        ("M-2", "Sardinia"),
        ("M-3", "Albania"),
        ("M-5", "Malta"),
        ("I-5", "Ceylon"),
        ("I-11", "Union of South Africa"),
        ("P-14", "Okinawa"),
        ("P-22", "Formosa"),
        ("P-31", "Philippines"),
        ("P-37", "Malaya"),
        ("P-53", "New South Wales"),
        ("P-55", "New Zealand"),
        ("Spain", "Southern France"),
    ],
)
def test_known_neighbours(zone, land):
    assert zone in AREAS[land]["neighbours"]


def test_britain_and_japan_touch_no_other_land_and_every_naval_base_has_a_coast():
    assert maps.land_beside(AREAS, "United Kingdom") == {"Scotland"} and not maps.land_beside(AREAS, "Japan")
    ports = [
        name for name, area in AREAS.items() if any("naval base" in own for own in area["units"].values())
    ]
    assert ports and all(map(DATA.coast, ports))
