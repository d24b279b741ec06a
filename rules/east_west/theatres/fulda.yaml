# The tutorial's corner of Europe. All of it is house values.
theatres:
  fulda:
    title: Fulda Gap
    first: east
    moral: 1
    actual: 3
    better_band: [west]
    territory:
      west: [West Germany]
      east: [East Germany, Czechoslovakia, Poland]
    entries:
      Rhine: {hex: "1320", side: west, origins: [America]}
      Oder: {hex: "2416", side: east, origins: [Russia]}

units:
  3Arm: {nation: USA, type: armour, strength: 8, at: "1418"}
  8Mech: {nation: USA, type: mech, strength: 7, at: "1619"}
  11Cav: {nation: USA, type: mech, strength: 4, at: "1518"}
  Lance: {nation: USA, type: launcher, strength: 2, at: "1419"}
  Base1: {nation: USA, type: base, strength: 1, at: "1622"}
  Bitburg: {nation: USA, type: airfield, strength: 2, at: "1318"}
  1Mech: {nation: USA, type: mech, strength: 7, origin: America, turn: 2}
  1Pz: {nation: West Germany, type: armour, strength: 8, at: "1514"}
  2PG: {nation: West Germany, type: mech, strength: 6, at: "1516"}
  12Pz: {nation: West Germany, type: armour, strength: 7, at: "1820"}
  7GT: {nation: USSR, type: armour, strength: 8, at: "1814"}
  79GT: {nation: USSR, type: armour, strength: 8, at: "1717"}
  39MR: {nation: USSR, type: mech, strength: 6, at: "1617"}
  57MR: {nation: USSR, type: mech, strength: 6, at: "1618"}
  Scud1: {nation: USSR, type: launcher, strength: 2, at: "1817"}
  Site1: {nation: USSR, type: base, strength: 1, at: "2219"}
  Zerbst: {nation: USSR, type: airfield, strength: 2, at: "1915"}
  8GT: {nation: USSR, type: armour, strength: 8, origin: Russia, turn: 2}
  4NVA: {nation: East Germany, type: mech, strength: 5, at: "1719"}
  11NVA: {nation: East Germany, type: mech, strength: 6, at: "1715"}
