# Thresholds and the list of reserves are the rulebook's. Units, hexes and routes are house values.
theatres:
  china:
    title: Chinese border
    first: west
    moral: 8
    actual: 12
    better_band: [east]
    territory:
      west: [China]
      east: [Soviet Union]
    entries:
      Sinkiang North: {hex: "4060", side: west, origins: [Sinkiang], capacity: 3}
      Sinkiang East: {hex: "4063", side: west, origins: [Sinkiang], capacity: 3}
      PLAAF: {hex: "3861", side: west, air: China}
      Kazakhstan West: {hex: "0163", side: east, origins: [Kazakhstan, Russia]}
      Kazakhstan North: {hex: "1251", side: east, origins: [Kazakhstan, Russia]}
      VVS East: {hex: "0852", side: east, air: USSR}

routes:
  # No side allots points to this sector, so nothing is ever lost in it.
  Airlift: {origins: [Russia], sectors: [Steppe airway], ports: [Alma Ata]}

units:
  # West, in the field
  1Tank: {nation: China, type: armour, strength: 7, at: "2064"}
  2Tank: {nation: China, type: armour, strength: 7, at: "2656"}
  3Tank: {nation: China, type: armour, strength: 7, at: "2461"}
  4Tank: {nation: China, type: armour, strength: 6, at: "2264"}
  4PLA: {nation: China, type: mech, strength: 6, at: "2063"}
  6PLA: {nation: China, type: mech, strength: 6, at: "2557"}
  7PLA: {nation: China, type: mech, strength: 6, at: "2560"}
  8PLA: {nation: China, type: mech, strength: 6, at: "2164"}
  11PLA: {nation: China, type: mech, strength: 6, at: "2656"}
  10PLA: {nation: China, type: infantry, strength: 5, at: "2065"}
  19PLA: {nation: China, type: infantry, strength: 5, at: "2063"}
  21PLA: {nation: China, type: infantry, strength: 5, at: "2558"}
  55PLA: {nation: China, type: infantry, strength: 5, at: "2461"}
  56PLA: {nation: China, type: infantry, strength: 5, at: "2262"}
  61PLA: {nation: China, type: infantry, strength: 5, at: "3253"}
  62PLA: {nation: China, type: infantry, strength: 5, at: "2166"}
  63PLA: {nation: China, type: mech, strength: 6, at: "2067"}
  139PL: {nation: China, type: infantry, strength: 4, at: "0875"}
  140PL: {nation: China, type: infantry, strength: 4, at: "1973"}
  141PL: {nation: China, type: infantry, strength: 4, at: "3254"}
  43Ab: {nation: China, type: airborne, strength: 4, at: "2762"}
  DF2: {nation: China, type: launcher, strength: 2, at: "2264"}
  Base6: {nation: China, type: base, strength: 1, at: "3564"}
  Base7: {nation: China, type: base, strength: 1, at: "2470"}
  Manas: {nation: China, type: airfield, strength: 2, at: "2863"}
  Nilka: {nation: China, type: airfield, strength: 2, at: "2265"}
  # West, in reserve
  11Tank: {nation: China, type: armour, strength: 7, origin: Sinkiang, turn: 1}
  12Tank: {nation: China, type: armour, strength: 7, origin: Sinkiang, turn: 1}
  47PLA: {nation: China, type: mech, strength: 6, origin: Sinkiang, turn: 1}
  49PLA: {nation: China, type: mech, strength: 6, origin: Sinkiang, turn: 1}
  79PLA: {nation: China, type: mech, strength: 6, origin: Sinkiang, turn: 1}
  80PLA: {nation: China, type: mech, strength: 6, origin: Sinkiang, turn: 1}
  81PLA: {nation: China, type: infantry, strength: 5, origin: Sinkiang, turn: 1}
  82PLA: {nation: China, type: infantry, strength: 5, origin: Sinkiang, turn: 1}
  83PLA: {nation: China, type: infantry, strength: 5, origin: Sinkiang, turn: 1}
  11Ab: {nation: USA, type: airborne, strength: 4, origin: America, turn: 1}
  17Ab: {nation: USA, type: airborne, strength: 4, origin: America, turn: 1}
  # East, in the field
  78Tk: {nation: USSR, type: armour, strength: 8, at: "2052"}
  69Tk: {nation: USSR, type: armour, strength: 8, at: "1763"}
  67Tk: {nation: USSR, type: armour, strength: 8, at: "2158"}
  62MR: {nation: USSR, type: mech, strength: 7, at: "2255"}
  13MR: {nation: USSR, type: mech, strength: 7, at: "1664"}
  8MR: {nation: USSR, type: mech, strength: 7, at: "1863"}
  68MR: {nation: USSR, type: mech, strength: 7, at: "1765"}
  155MR: {nation: USSR, type: mech, strength: 7, at: "2359"}
  167MR: {nation: USSR, type: mech, strength: 7, at: "2356"}
  203MR: {nation: USSR, type: mech, strength: 7, at: "3053"}
  71MR: {nation: USSR, type: mech, strength: 7, at: "1860"}
  80MR: {nation: USSR, type: mech, strength: 6, at: "1066"}
  16MR: {nation: USSR, type: mech, strength: 6, at: "2058"}
  68Mtn: {nation: USSR, type: infantry, strength: 4, at: "0871"}
  30Mtn: {nation: USSR, type: infantry, strength: 4, at: "1667"}
  Scud3: {nation: USSR, type: launcher, strength: 2, at: "1663"}
  Site6: {nation: USSR, type: base, strength: 1, at: "1060"}
  Site7: {nation: USSR, type: base, strength: 1, at: "1953"}
  Kulan: {nation: USSR, type: airfield, strength: 2, at: "1365"}
  Lepsy: {nation: USSR, type: airfield, strength: 2, at: "1858"}
  # East, in reserve
  5MR: {nation: USSR, type: mech, strength: 6, origin: Russia, turn: 1}
  34MR: {nation: USSR, type: mech, strength: 6, origin: Russia, turn: 1}
  56MR: {nation: USSR, type: mech, strength: 6, origin: Russia, turn: 1}
  58MR: {nation: USSR, type: mech, strength: 6, origin: Russia, turn: 1}
  85MR: {nation: USSR, type: mech, strength: 6, origin: Russia, turn: 1}
  88MR: {nation: USSR, type: mech, strength: 6, origin: Russia, turn: 1}
  108MR: {nation: USSR, type: mech, strength: 6, origin: Russia, turn: 1}
  201MR: {nation: USSR, type: mech, strength: 6, origin: Russia, turn: 1}
  15Tk: {nation: USSR, type: armour, strength: 7, origin: Russia, turn: 1}
  44Tk: {nation: USSR, type: armour, strength: 7, origin: Russia, turn: 1}
  98VDV: {nation: USSR, type: airborne, strength: 4, origin: Russia, turn: 1}
  103VD: {nation: USSR, type: airborne, strength: 4, origin: Russia, turn: 1}
  105VD: {nation: USSR, type: airborne, strength: 4, origin: Russia, turn: 1}
  Scud4: {nation: USSR, type: launcher, strength: 2, origin: Russia, turn: 1}
