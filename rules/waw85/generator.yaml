# House values, but for the medium meeting battle's two maps and points, and the formations' morale, range and cards.
generator:
  sizes:
    small:
      maps: "1"
      turns: 7
      points: {meeting: {pact: 750, nato: 750}, offensive: {pact: 1050, nato: 600}, counterattack: {pact: 650, nato: 850}}
    medium:
      maps: 1/3
      turns: 9
      points: {meeting: {pact: 1700, nato: 1400}, offensive: {pact: 2000, nato: 1150}, counterattack: {pact: 1300, nato: 1650}}
    large:
      maps: 1 3/2 4
      turns: 12
      points: {meeting: {pact: 2400, nato: 2000}, offensive: {pact: 2800, nato: 1600}, counterattack: {pact: 1800, nato: 2300}}
    regimental:
      maps: 2 1/4 3
      turns: 15
      points: {meeting: {pact: 3200, nato: 2700}, offensive: {pact: 3700, nato: 2100}, counterattack: {pact: 2400, nato: 3100}}
  companies:
    Alpha: {side: nato, nation: US, title: tank team, cards: 2, units: [m1, m1, itv]}
    Bravo: {side: nato, nation: US, title: mechanized team, cards: 2, units: [m2, m2, inf, inf, mil]}
    Charlie: {side: nato, nation: US, title: tank company, cards: 2, units: [m60, m60, m60]}
    Panzer: {side: nato, nation: West Germany, title: tank company, cards: 2, units: [leo2, leo2, leo2]}
    Grenadier: {side: nato, nation: West Germany, title: mechanized company, cards: 2, units: [mar, mar, inf, inf, leo1, mil]}
    Jaeger: {side: nato, nation: West Germany, title: commandos, cards: 2, morale: 8, units: [cdo, cdo, mil]}
    Viper: {side: nato, nation: US, title: attack helicopters, cards: 2, units: [ah1, ah1]}
    Taskforce: {side: nato, nation: US, title: scratch force, cards: 2}
    Echo: {side: nato, nation: US, title: bonus formation, morale: 6}
    Foxtrot: {side: nato, nation: West Germany, title: bonus formation, morale: 6}
    Guards: {side: pact, nation: USSR, title: tank battalion, morale: 6, range: [4, 3], units: [t80, t80, t80, t80]}
    Volga: {side: pact, nation: USSR, title: tank battalion, morale: 6, range: [4, 3], units: [t72, t72, t72, t72]}
    Don: {side: pact, nation: USSR, title: motor rifle battalion, morale: 6, range: [4, 3], units: [bmp, bmp, bmp, rif, rif, rif, at4]}
    Ural: {side: pact, nation: USSR, title: tank battalion, morale: 6, range: [4, 3], units: [t62, t62, t62, t62, t62]}
    Elbe: {side: pact, nation: East Germany, title: tank battalion, morale: 6, units: [t55, t55, t55, t55, t55]}
    Saale: {side: pact, nation: East Germany, title: motor rifle battalion, morale: 6, units: [btr, btr, btr, rif, rif, rif, t72, at4]}
    Desant: {side: pact, nation: USSR, title: paratroops, cards: 2, units: [vdv, vdv, vdv, at4]}
    Krokodil: {side: pact, nation: USSR, title: attack helicopters, cards: 2, units: [mi24, mi24]}
    Gruppa: {side: pact, nation: USSR, title: scratch force, morale: 6, range: [4, 3]}
    Neva: {side: pact, nation: USSR, title: bonus formation, morale: 6, range: [4, 3]}
    Oder: {side: pact, nation: East Germany, title: bonus formation, morale: 6}
  reserves: {nato: [Echo, Foxtrot], pact: [Neva, Oder]}
  prices:
    hq: {5: 5, 6: 10, 7: 25, 8: 45}
    leader: 25
    designated: 80
    position: 15
    minefield: 10
    strikes: {he: 25, smoke: 10, mlrs: 60, adm: 30, dpicm: 40, chemical: 40}
  strikes: {he: [6, 4, 4], smoke: [4], mlrs: [2, 3, 4], adm: [2], dpicm: [3, 5, 4], chemical: [2]}
  hq: [2, 1]
  ranges: {6: [[5, 4], [4, 3]]}
  shopping:
    nato: [Alpha, Grenadier, Panzer, Bravo, he, Charlie, mor, leader, Viper, gep, lux, he, a10, m60, dpicm, leo1, inf, leo2, m1]
    pact: [Volga, Don, Guards, he, Saale, Ural, leader, brd, zsu, Elbe, Krokodil, gvo, he, su25, t72, mlrs, t62, t80, t55]
  stock: 4
  needed: {0: [2, 3, 3, 4, 4], 10: [2, 2, 3, 3, 4], 20: [1, 2, 2, 3, 3]}
