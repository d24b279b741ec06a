turns: 6
initiative: [Volga]
map: {title: Tank meeting, boards: [["3"]]}
formations:
  Alpha: {side: nato, nation: US, title: tank team, cards: 2, hq: [2, 1]}
  Panzer: {side: nato, nation: West Germany, title: tank company, cards: 2, hq: [2, 1]}
  Volga: {side: pact, nation: USSR, title: tank battalion, morale: 6, range: [4, 3], hq: [2, 1]}
  Guards: {side: pact, nation: USSR, title: tank battalion, morale: 6, range: [4, 3], hq: [2, 1]}
units:
  abr1: {type: m1, formation: Alpha, hex: B4}
  abr2: {type: m1, formation: Alpha, hex: B5}
  itv1: {type: itv, formation: Alpha, hex: B6}
  leo1: {type: leo1, formation: Panzer, hex: C10}
  leo2: {type: leo1, formation: Panzer, hex: D10}
  leo3: {type: leo1, formation: Panzer, hex: C10}
  lux1: {type: lux, formation: Panzer, hex: E9}
  t72a: {type: t72, formation: Volga, hex: V9}
  t72b: {type: t72, formation: Volga, hex: V9}
  t72c: {type: t72, formation: Volga, hex: W10}
  t72d: {type: t72, formation: Volga, hex: W10}
  brd1: {type: brd, formation: Volga, hex: U9}
  t80a: {type: t80, formation: Guards, hex: V4}
  t80b: {type: t80, formation: Guards, hex: V4}
  t80c: {type: t80, formation: Guards, hex: V5}
  bmp1: {type: bmp, formation: Guards, hex: W4}
leaders:
  Reyes: {unit: abr2}
  Orlov: {unit: t72c}
weapons:
  at8a: {type: at8, formation: Guards}
designated: [{nation: USSR, turns: [2, 4]}]
objectives:
  Rabenstein: {hexes: [L5]}
  Eulenkopf: {hexes: [N10]}
  Hochholz: {hexes: [J2]}
victory: {by: hold, attacker: pact, need: 2, rout: yes}
