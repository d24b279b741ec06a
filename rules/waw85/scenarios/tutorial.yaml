turns: 3
initiative: [Red]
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
  leo2: {type: leo2, formation: Blue, hex: C3, hq: 1}
  leo1: {type: leo1, formation: Blue, hex: C6}
  inf1: {type: inf, formation: Blue, hex: F5}
  tank1: {type: t72, formation: Red, hex: L4, hq: 1}
  tank2: {type: t72, formation: Red, hex: L4}
  tank3: {type: t62, formation: Red, hex: L6}
objectives:
  Kreuzdorf: {hexes: [F5], holder: nato}
victory: {by: hold, attacker: pact, need: 1, rout: yes}
hints:
  1:
    pact action: >-
      You need Kreuzdorf by the end of turn 3. Each unit takes one action. Choose Move: the preview shows who could
      fire on the way, and offers a shot on arrival. Then end the impulse.
    nato action: >-
      Hold Kreuzdorf for three turns. Fire shows the exact chances first. A unit that does nothing keeps its
      opportunity fire, which the bot takes for you when an enemy moves in sight.
    command: The HQ adds a die to its unit's shots, and helps it to rally. Units too far from it must roll to act.
  2:
    action: >-
      One hit disrupts, and a disrupted unit cannot fire until it rallies. Woods and towns give save dice. Line of
      sight, under More, shows what blocks a view.
    command: Put the HQ with a disrupted unit to help it rally.
  3:
    pact action: The last turn. An assault allows no saves, and works best against the disrupted.
    nato action: The last turn. The village belongs to whoever stood in it last.
