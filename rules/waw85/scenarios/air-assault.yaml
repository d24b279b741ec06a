turns: 6
options: {night: yes}
initiative: [Desant]
map: {title: Air assault, boards: [["4"]]}
formations:
  Watch: {side: nato, nation: West Germany, title: scratch force, cards: 2, hq: [1, 1]}
  Bravo: {side: nato, nation: US, title: mechanized team, cards: 2, hq: [2, 1], turn: 2}
  Viper: {side: nato, nation: US, title: attack helicopters, turn: 2}
  Desant: {side: pact, nation: USSR, title: paratroops, morale: 8, cards: 2, hq: [2, 1], drop: [H6, G9], drop_radius: 2}
  Sokol: {side: pact, nation: USSR, title: air assault company, morale: 7, cards: 2, hq: [2, 1]}
  Krokodil: {side: pact, nation: USSR, title: attack helicopters, morale: 7, cards: 2}
units:
  inf1: {type: inf, formation: Watch, hex: K7}
  inf2: {type: inf, formation: Watch, hex: O4, nation: US}
  inf3: {type: inf, formation: Watch, hex: C4}
  gep1: {type: gep, formation: Watch, hex: L7}
  rol1: {type: rol, formation: Watch, hex: D5, nation: US}
  m2a: {type: m2, formation: Bravo}
  inf4: {type: inf, formation: Bravo, on: m2a}
  m60a: {type: m60, formation: Bravo}
  ah1a: {type: ah1, formation: Viper, mode: noe}
  vdv1: {type: vdv, formation: Desant}
  vdv2: {type: vdv, formation: Desant}
  vdv3: {type: vdv, formation: Desant}
  spz1: {type: spz, formation: Desant}
  mi8a: {type: mi8, formation: Sokol, mode: noe}
  mi8b: {type: mi8, formation: Sokol, mode: noe}
  rif1: {type: rif, formation: Sokol, on: mi8a}
  rif2: {type: rif, formation: Sokol, on: mi8b}
  hind1: {type: mi24, formation: Krokodil, mode: noe}
weapons:
  sti1: {type: sti, formation: Watch}
  at4a: {type: at4, formation: Desant}
  sa7a: {type: sa7, formation: Desant}
air:
  su25a: {type: su25, side: pact}
  a10a: {type: a10, side: nato, turn: 3}
objectives:
  Auenheim: {hexes: [K7], holder: nato}
  Moosbach: {hexes: [O4], holder: nato}
  Birkach: {hexes: [C4], holder: nato}
victory: {by: hold, attacker: pact, need: 2, rout: yes}
