turns: 8
options: {events: yes, ew: yes, third_end: yes}
ew_advantage: pact
weather: 1
initiative: [Guards]
map: {title: Breakthrough, boards: [["1"], ["3"]]}
formations:
  Alpha: {side: nato, nation: US, title: cavalry troop, cards: 2, hq: [2, 1]}
  Grenadier: {side: nato, nation: West Germany, title: mechanized company, cards: 2, hq: [2, 1]}
  Panzer: {side: nato, nation: West Germany, title: the reserve, cards: 2, hq: [2, 1], turn: 2}
  Guards: {side: pact, nation: USSR, title: tank battalion, morale: 7, range: [4, 3], hq: [2, 1]}
  Don: {side: pact, nation: USSR, title: motor rifle battalion, morale: 6, range: [4, 3], hq: [2, 1]}
  Elbe: {side: pact, nation: East Germany, title: second echelon, morale: 6, hq: [2, 1], turn: 2}
units:
  abr1: {type: m1, formation: Alpha, hex: L5}
  m2a: {type: m2, formation: Alpha, hex: H4}
  inf1: {type: inf, formation: Alpha, hex: K8}
  how1: {type: how, formation: Alpha, hex: E7}
  leo1: {type: leo1, formation: Grenadier, hex: K15}
  inf2: {type: inf, formation: Grenadier, hex: L18}
  mar1: {type: mar, formation: Grenadier, hex: L18}
  gep1: {type: gep, formation: Grenadier, hex: J15}
  leo2: {type: leo2, formation: Panzer}
  leo3: {type: leo1, formation: Panzer}
  t80a: {type: t80, formation: Guards, hex: W6}
  t80b: {type: t80, formation: Guards, hex: W6}
  t80c: {type: t80, formation: Guards, hex: W7}
  t80d: {type: t80, formation: Guards, hex: W7}
  brd1: {type: brd, formation: Guards, hex: V7}
  bmp1: {type: bmp, formation: Don, hex: V17}
  bmp2: {type: bmp, formation: Don, hex: V18}
  rif1: {type: rif, formation: Don, on: bmp1}
  rif2: {type: rif, formation: Don, on: bmp2}
  t72a: {type: t72, formation: Don, hex: U17}
  t72b: {type: t72, formation: Don, hex: U17}
  gvo1: {type: gvo, formation: Don, hex: W18}
  t55a: {type: t55, formation: Elbe}
  t55b: {type: t55, formation: Elbe}
  t55c: {type: t55, formation: Elbe}
  zsu1: {type: zsu, formation: Elbe}
leaders:
  Orlov: {unit: t80c}
weapons:
  mil1: {type: mil, formation: Grenadier}
  plow1: {type: plow, formation: Guards}
strikes:
  nato: {he: [2, 4, 4], dpicm: [2, 5, 4], adm: [1], smoke: [1]}
  pact: {he: [3, 4, 4], mlrs: [1, 3, 4], chemical: [1], smoke: [2]}
air:
  a10a: {type: a10, side: nato, turn: 3}
  su25a: {type: su25, side: pact}
designated: [{nation: USSR}]
markers:
  positions: [K8]
setup:
  nato: {depth: 14, mines: 3, mine_sites: [M7, L7, M8, M9, L9, N6, M17, N17, N18, M19, J4, K5]}
objectives:
  Lindenfeld: {hexes: [H4], holder: nato}
  Marbach: {hexes: [K8], holder: nato}
  Rabenstein: {hexes: [L18], holder: nato}
  Weidach: {hexes: [E23], holder: nato}
victory: {by: values, attacker: pact, need: 3, rout: yes}
