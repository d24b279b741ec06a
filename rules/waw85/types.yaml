# House values: the rulebook prints no counters. A weapon is [range, dice, hit, colour], armour [dice, save] and
# an assault [dice, hit]. `worn` is the dice that each attack loses on the reduced side.
types:
  # NATO
  m1: {title: M1 Abrams, class: heavy, symbol: tank, nations: [US], cost: 95, mp: 7, armor: [4, 5], ap: [10, 4, 4, orange], he: [6, 3, 5, orange], assault: [3, 4], worn: 1, abilities: [composite, night_sights]}
  m60: {title: M60A3, class: heavy, symbol: tank, nations: [US], cost: 65, mp: 5, armor: [3, 5], ap: [9, 4, 4], he: [6, 3, 5], assault: [2, 4], worn: 1, abilities: [night_sights]}
  leo2: {title: Leopard 2, class: heavy, symbol: tank, nations: [West Germany], cost: 95, mp: 7, armor: [4, 5], ap: [10, 4, 4, orange], he: [6, 3, 5, orange], assault: [3, 4], worn: 1, abilities: [composite, night_sights]}
  leo1: {title: Leopard 1, class: heavy, symbol: tank, nations: [West Germany], cost: 55, mp: 6, armor: [2, 5], ap: [9, 3, 4, orange], he: [6, 3, 5, orange], assault: [2, 4], worn: 1}
  m2: {title: M2 Bradley, class: light, symbol: ifv, nations: [US], cost: 55, mp: 6, armor: [1, 5], ap: [14, 4, 4, green], he: [5, 3, 5, orange], assault: [2, 5], worn: 1, abilities: [transport, amphibious, min_range, night_sights]}
  mar: {title: Marder, class: light, symbol: ifv, nations: [West Germany], cost: 30, mp: 6, armor: [1, 5], he: [5, 3, 5], assault: [2, 5], worn: 1, abilities: [transport]}
  apc: {title: M113, class: light, symbol: apc, nations: [US, West Germany], cost: 15, mp: 6, armor: [1, 6], he: [3, 2, 5], assault: [1, 5], worn: 1, abilities: [transport, amphibious]}
  itv: {title: M901 ITV, class: light, symbol: launcher, nations: [US], cost: 45, mp: 5, armor: [1, 6], ap: [15, 4, 4, green], worn: 1, abilities: [min_range, night_sights]}
  lux: {title: Luchs, class: light, symbol: car, nations: [West Germany], cost: 25, mp: 8, steps: 1, armor: [1, 6], he: [4, 2, 5], assault: [1, 5], abilities: [recon, amphibious]}
  inf: {title: Infantry, class: troops, symbol: infantry, nations: [US, West Germany], cost: 30, mp: 3, ap: [1, 3, 4], he: [3, 3, 5], assault: [3, 4], worn: 1}
  cdo: {title: Commandos, class: troops, symbol: infantry airborne, nations: [West Germany], cost: 45, mp: 4, ap: [1, 3, 4], he: [3, 3, 4], assault: [4, 4], worn: 1, abilities: [elite, night_sights]}
  eng: {title: Engineers, class: troops, symbol: engineer, nations: [US, West Germany], cost: 35, mp: 3, ap: [1, 3, 4], he: [2, 2, 5], assault: [4, 4], worn: 1, abilities: [engineer]}
  mor: {title: M106 mortars, class: light, symbol: apc, nations: [US, West Germany], cost: 30, mp: 5, steps: 1, armor: [1, 6], he: [16, 3, 4], abilities: [mortar, no_spotting]}
  how: {title: M109 howitzers, class: light, symbol: howitzer, nations: [US, West Germany], cost: 55, mp: 5, armor: [1, 6], he: [30, 4, 4], worn: 1, abilities: [indirect, no_spotting]}
  gep: {title: Gepard, class: light, symbol: flak, nations: [West Germany], cost: 45, mp: 6, steps: 1, armor: [1, 5], he: [8, 3, 4, blue], assault: [1, 5], abilities: [high_rate, night_sights]}
  rol: {title: Roland, class: light, symbol: launcher, nations: [US, West Germany], cost: 35, mp: 5, steps: 1, armor: [1, 6], ap: [20, 3, 4, sam], abilities: [night_sights]}
  bib: {title: Biber bridge layer, class: heavy, symbol: bridge, nations: [US, West Germany], cost: 20, mp: 5, armor: [2, 5], abilities: [bridge]}
  ah1: {title: AH-1 Cobra, class: light, symbol: helicopter, nations: [US], cost: 70, armor: [1, 6], he: [4, 3, 5], back: {ap: [15, 4, 4, green]}, abilities: [helicopter, min_range]}
  uh1: {title: UH-1 Huey, class: soft, symbol: helicopter, nations: [US, West Germany], cost: 15, abilities: [helicopter, transport]}
  mil: {title: Milan, role: infantry weapon, nations: [US, West Germany], cost: 20, ap: [12, 3, 4, green], abilities: [min_range]}
  sti: {title: Stinger, role: infantry weapon, nations: [US, West Germany], cost: 15, ap: [12, 2, 4, sam]}
  a10: {title: A-10, role: aircraft, class: light, nations: [US], cost: 90, armor: [1, 5], ap: [1, 5, 4], he: [1, 4, 4]}

  # Warsaw Pact
  t80: {title: T-80, class: heavy, symbol: low tank, nations: [USSR], cost: 75, mp: 7, armor: [4, 5], ap: [8, 4, 4, orange], he: [5, 3, 5, orange], assault: [2, 4], worn: 1, abilities: [composite]}
  t72: {title: T-72, class: heavy, symbol: low tank, nations: [USSR, East Germany], cost: 60, mp: 6, armor: [3, 5], ap: [8, 4, 4, orange], he: [5, 3, 5, orange], assault: [2, 4], worn: 1, abilities: [composite]}
  t62: {title: T-62, class: heavy, symbol: low tank, nations: [USSR], cost: 45, mp: 5, armor: [3, 5], ap: [7, 3, 4], he: [5, 3, 5], assault: [2, 4], worn: 1}
  t55: {title: T-55, class: heavy, symbol: low tank, nations: [East Germany], cost: 35, mp: 5, armor: [2, 5], ap: [7, 3, 4], he: [5, 2, 5], assault: [2, 4], worn: 1}
  bmp: {title: BMP-2, class: light, symbol: ifv, nations: [USSR, East Germany], cost: 40, mp: 6, armor: [1, 6], ap: [12, 3, 4, green], he: [4, 3, 5], assault: [2, 5], worn: 1, abilities: [transport, amphibious, min_range]}
  btr: {title: BTR-70, class: light, symbol: car, nations: [USSR, East Germany], cost: 15, mp: 6, armor: [1, 6], he: [3, 2, 5], assault: [1, 5], worn: 1, abilities: [transport, amphibious]}
  brd: {title: BRDM-2, class: light, symbol: car, nations: [USSR, East Germany], cost: 20, mp: 7, steps: 1, armor: [1, 6], he: [3, 2, 5], assault: [1, 5], abilities: [recon, amphibious]}
  rif: {title: Motor rifles, class: troops, symbol: infantry, nations: [USSR, East Germany], cost: 25, mp: 3, ap: [1, 2, 4], he: [3, 3, 5], assault: [3, 4], worn: 1}
  vdv: {title: Paratroops, class: troops, symbol: infantry airborne, nations: [USSR], cost: 35, mp: 3, ap: [1, 3, 4], he: [3, 3, 5], assault: [4, 4], worn: 1, abilities: [parachute]}
  spz: {title: Spetsnaz, class: troops, symbol: infantry airborne, nations: [USSR], cost: 45, mp: 4, ap: [1, 3, 4], he: [3, 3, 4], assault: [4, 4], worn: 1, abilities: [elite, night_sights]}
  sap: {title: Sappers, class: troops, symbol: engineer, nations: [USSR, East Germany], cost: 30, mp: 3, ap: [1, 2, 4], he: [2, 2, 5], assault: [4, 4], worn: 1, abilities: [engineer]}
  tub: {title: 120 mm mortars, class: troops, symbol: mortar, nations: [USSR, East Germany], cost: 25, steps: 1, he: [18, 3, 4], abilities: [heavy_mortar, towed, no_spotting]}
  gvo: {title: 2S1 Gvozdika, class: light, symbol: howitzer, nations: [USSR, East Germany], cost: 45, mp: 5, armor: [1, 6], he: [28, 3, 4], worn: 1, abilities: [indirect, amphibious, no_spotting]}
  zsu: {title: ZSU-23-4, class: light, symbol: flak, nations: [USSR, East Germany], cost: 35, mp: 5, steps: 1, armor: [1, 6], he: [6, 3, 4, blue], assault: [1, 5]}
  sam: {title: SA-13, class: light, symbol: launcher, nations: [USSR], cost: 30, mp: 5, steps: 1, armor: [1, 6], ap: [16, 3, 4, sam], abilities: [amphibious]}
  mtu: {title: MTU bridge layer, class: heavy, symbol: bridge, nations: [USSR, East Germany], cost: 20, mp: 5, armor: [2, 5], abilities: [bridge]}
  mi24: {title: Mi-24 Hind, class: light, symbol: helicopter, nations: [USSR], cost: 70, armor: [1, 5], he: [4, 4, 5], back: {ap: [13, 3, 4, green]}, abilities: [helicopter, min_range]}
  mi8: {title: Mi-8 Hip, class: soft, symbol: helicopter, nations: [USSR], cost: 20, he: [3, 2, 5], abilities: [helicopter, transport]}
  at4: {title: AT-4 Spigot, role: infantry weapon, nations: [USSR, East Germany], cost: 15, ap: [12, 3, 4, green], abilities: [min_range]}
  sa7: {title: SA-7, role: infantry weapon, nations: [USSR, East Germany], cost: 10, ap: [10, 2, 5, sam]}
  at8: {title: AT-8 Songster, role: armour weapon, nations: [USSR], cost: 20, ap: [14, 3, 4, green], abilities: [min_range], fits: [t80]}
  su25: {title: Su-25, role: aircraft, class: light, nations: [USSR], cost: 75, armor: [1, 6], ap: [1, 4, 4], he: [1, 4, 4]}

  # Both sides
  atg: {title: Towed anti-tank guns, class: troops, symbol: anti-tank, nations: [West Germany, USSR, East Germany], cost: 30, ap: [7, 3, 4], he: [5, 2, 5], assault: [1, 5], worn: 1, abilities: [towed]}
  trk: {title: Trucks, class: soft, symbol: truck, nations: [US, West Germany, USSR, East Germany], cost: 5, mp: 6, steps: 1, abilities: [transport, no_spotting]}
  plow: {title: Mine plow, role: armour weapon, nations: [US, West Germany, USSR, East Germany], cost: 10, abilities: [plow]}
