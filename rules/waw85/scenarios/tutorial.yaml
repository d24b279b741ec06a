turns: 3
initiative: [Blue, Red]
map:
  title: The crossroads
  cols: 12
  rows: 9
  sketch:
    - w w . . . . . f f . w w
    - w . . ^ ^ . . f . . . w
    - . . . ^ W . . . w . . .
    - . . . . . . . . w . . .
    - . f . . . t . . . . r .
    - . f . w . . . . . . . .
    - . . . w . . . ^ ^ . . .
    - w . . . r . . W ^ . . w
    - w w . . . . . . . . w w
  roads: [A5 F5 L5, F1 F5 F9]
  names: {F5: Kreuzdorf}
formations:
  Blue: {side: nato, nation: West Germany, title: tank platoons, morale: 7, cards: 2}
  Red: {side: pact, nation: USSR, title: tank platoons, morale: 7, cards: 2}
units:
  leo1: {type: leo2, formation: Blue, hex: A3, hq: 1}
  leo2: {type: leo2, formation: Blue, hex: A7}
  inf1: {type: inf, formation: Blue, hex: F5}
  tank1: {type: t72, formation: Red, hex: J3, hq: 1}
  tank2: {type: t72, formation: Red, hex: J3}
  tank3: {type: t62, formation: Red, hex: J8}
objectives:
  Kreuzdorf: {hexes: [F5], holder: nato}
victory: {by: hold, attacker: pact, need: 1, rout: yes}
hints:
  1:
    pact action: >-
      Whoever holds Kreuzdorf after turn 3 wins. Red is your formation, and this is its impulse: each of its units may
      take one action. The HQ adds a die to the unit that you place it with. Try Move, then end the impulse.
    nato action: >-
      Whoever holds Kreuzdorf after turn 3 wins. Blue is your formation, and this is its impulse: each of its units may
      take one action. The HQ adds a die to the unit that you place it with. One that does nothing fires at movers.
    command: >-
      Whoever holds Kreuzdorf after turn 3 wins. Some of your units must first pass a check on two dice. One that was
      hit is disrupted, and cannot fire until it passes. Place the HQ with it to help, or just roll the checks.
  2:
    action: >-
      One hit disrupts a unit, so that it cannot fire. A second reduces it and a third eliminates it. Woods and towns
      give save dice. Line of sight, under More, shows what blocks a view.
    command: A disrupted unit rallies by passing a check. Place the HQ with it to help, or just roll the checks.
  3:
    pact action: The last turn. An assault allows no saves, and works best against the disrupted.
    nato action: The last turn. The village belongs to whoever stood in it last.
