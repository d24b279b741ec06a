turns: 8
map: {title: River town, boards: [["2"]]}
formations:
  Garrison: {side: nato, nation: West Germany, title: infantry company, cards: 2, hq: [2, 1]}
  Panzer: {side: nato, nation: West Germany, title: relief platoons, hq: [1, 1], turn: 3}
  Don: {side: pact, nation: USSR, title: motor rifle battalion, morale: 7, hq: [2, 1]}
  Saale: {side: pact, nation: East Germany, title: tanks and sappers, morale: 6, hq: [2, 1]}
units:
  inf1: {type: inf, formation: Garrison, hex: L7}
  inf2: {type: inf, formation: Garrison, hex: K7}
  inf3: {type: inf, formation: Garrison, hex: L11}
  eng1: {type: eng, formation: Garrison, hex: M11}
  atg1: {type: atg, formation: Garrison, hex: K8}
  mar1: {type: mar, formation: Garrison, hex: J7}
  mor1: {type: mor, formation: Garrison, hex: G9}
  leo1: {type: leo1, formation: Panzer}
  leo2: {type: leo1, formation: Panzer}
  leo3: {type: leo2, formation: Panzer}
  bmp1: {type: bmp, formation: Don, hex: S4}
  bmp2: {type: bmp, formation: Don, hex: T4}
  bmp3: {type: bmp, formation: Don, hex: T5}
  rif1: {type: rif, formation: Don, on: bmp1}
  rif2: {type: rif, formation: Don, on: bmp2}
  rif3: {type: rif, formation: Don, on: bmp3}
  trk1: {type: trk, formation: Don, hex: U5}
  tub1: {type: tub, formation: Don, on: trk1}
  t72a: {type: t72, formation: Saale, hex: S8}
  t72b: {type: t72, formation: Saale, hex: S9}
  t55a: {type: t55, formation: Saale, hex: T8}
  btr1: {type: btr, formation: Saale, hex: T9}
  sap1: {type: sap, formation: Saale, on: btr1}
  mtu1: {type: mtu, formation: Saale, hex: N5}
weapons:
  mil1: {type: mil, formation: Garrison}
  plow1: {type: plow, formation: Saale}
strikes:
  pact: {he: [5, 4, 4], smoke: [2]}
markers:
  positions: [M11, K8]
  rubble: [M11]
  mines: {N7: nato}
setup:
  nato: {depth: 15, mines: 3, mine_sites: [N6, N8, O6, O7, O8, N10, O10, N11, N3, M4, O9]}
designated: [{nation: USSR}]
objectives:
  Bridge: {hexes: [L7], holder: nato}
  Werrbruck: {hexes: [K6, K7], holder: nato}
  Unterfurt: {hexes: [M11], holder: nato}
victory: {by: hold, attacker: pact, need: 2, rout: yes}
