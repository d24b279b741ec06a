game: waw85
# A scenario to start from. Change it, then run `whitecell check FILE --picture opening.png --play`.
name: Road to the bridge
about: Get two tank platoons off the west edge before NATO's reserve shuts the road.

# With its own map, formations and units, and no `base`, it is a whole scenario.
turns: 6
map: {title: Road to the bridge, boards: [["1"]]}
# Your own picture under the hexes, with the pixels at the centres of two of them:
# map_picture: {file: map.jpg, hexes: {A1: [58, 50], W13: [1962, 1250]}}

# Unit values, pasted from a spreadsheet. `unit_sheet: values.csv` reads a file instead.
unit_sheet: |
  name, title,     class, symbol, mp, ap,           he,    armor, assault, cost
  t64,  T-64,      heavy, tank,   6,  9 4 4 orange, 6 3 5, 3 5,   2 4,     70
  chf,  Chieftain, heavy, tank,   4,  10 4 4,       6 3 5, 4 5,   2 4,     75

formations:
  Watch: {side: nato, nation: UK, cards: 2, hq: [2, 1]}
  Reserve: {side: nato, nation: UK, turn: 3, enter: north}   # or a run, such as A3-A9
  Spear: {side: pact, nation: USSR, hq: [2, 1], enter: east, exit: west}
units:
  chf1: {type: chf, formation: Watch, hex: H4}
  inf1: {type: inf, formation: Watch, hex: K8}
  chf2: {type: chf, formation: Reserve}                      # no hex, so it enters
  t64a: {type: t64, formation: Spear}
  t64b: {type: t64, formation: Spear}
  t64c: {type: t64, formation: Spear}
  t64d: {type: t64, formation: Spear}
victory: {by: exit, attacker: pact, need: 2, sudden_death: yes}
scenario_rules: {no_bridging: yes}

# Paths of /mod adjust, in any order.
position:
  active: Spear             # it has the first impulse
  markers.K8.position: yes
