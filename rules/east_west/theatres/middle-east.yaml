# Thresholds, neutrals and the list of reserves are the rulebook's. Units, hexes and routes are house values.
theatres:
  middle-east:
    title: Middle East
    moral: 8
    actual: 12
    better_band: [Israel, USA, Cuba, USSR]
    territory:
      west: [Israel, Jordan, Egypt, Saudi Arabia, Turkey, Cyprus]
      east: [Syria, Iraq, Iran]
    neutral: [Lebanon, Kuwait]
    carrier_seas: {Mediterranean: "5713", Persian Gulf: "9323"}
    entries:
      ET: {hex: "6220", side: west, origins: [Egypt], capacity: 3}
      EAF: {hex: "6418", side: west, air: Egypt}
      A West: {hex: "6726", side: east, origins: [Cuba, Africa, Yemen]}
      A East: {hex: "7826", side: east, origins: [Cuba, Africa, Yemen]}
      Tabriz: {hex: "8203", side: east, origins: [Russia]}
      VVS South: {hex: "8305", side: east, air: USSR}

routes:
  Levant:
    {origins: [America], sectors: [Atlantic, Mediterranean], ports: [Haifa, Tel Aviv, Iskenderun, Port Said]}
  Bosporus: {origins: [Russia], sectors: [Mediterranean], ports: [Latakia, Tartus]}
  Havana: {origins: [Cuba], sectors: [Atlantic, Mediterranean], ports: [Latakia, Tartus]}

units:
  # West, in the field
  36IL: {nation: Israel, type: armour, strength: 8, at: "6114"}
  162IL: {nation: Israel, type: armour, strength: 8, at: "6015"}
  146IL: {nation: Israel, type: armour, strength: 8, at: "5915"}
  252IL: {nation: Israel, type: armour, strength: 7, at: "5918"}
  90IL: {nation: Israel, type: mech, strength: 6, at: "6016"}
  Gol: {nation: Israel, type: infantry, strength: 4, at: "6114"}
  35IL: {nation: Israel, type: airborne, strength: 4, at: "5915"}
  Jer: {nation: Israel, type: launcher, strength: 2, at: "6015"}
  3JO: {nation: Jordan, type: armour, strength: 6, at: "6215"}
  5JO: {nation: Jordan, type: armour, strength: 5, at: "6515"}
  4JO: {nation: Jordan, type: mech, strength: 5, at: "6115"}
  12JO: {nation: Jordan, type: mech, strength: 4, at: "6216"}
  5TR: {nation: Turkey, type: armour, strength: 5, at: "6504"}
  39TR: {nation: Turkey, type: mech, strength: 6, at: "6205"}
  20TR: {nation: Turkey, type: mech, strength: 4, at: "6804"}
  7TR: {nation: Turkey, type: infantry, strength: 4, at: "7304"}
  2TR: {nation: Turkey, type: infantry, strength: 4, at: "6404"}
  4SA: {nation: Saudi Arabia, type: armour, strength: 4, at: "6817"}
  8SA: {nation: Saudi Arabia, type: mech, strength: 4, at: "7319"}
  20SA: {nation: Saudi Arabia, type: mech, strength: 4, at: "8525"}
  SANG: {nation: Saudi Arabia, type: infantry, strength: 3, at: "6225"}
  Base4: {nation: Israel, type: base, strength: 1, at: "5819"}
  Ramat: {nation: Israel, type: airfield, strength: 2, at: "6014"}
  Base5: {nation: USA, type: base, strength: 1, at: "5502"}
  Incirlik: {nation: USA, type: airfield, strength: 2, at: "6104"}
  # West, with the option of a carrier
  Nimitz: {nation: USA, type: carrier, at: "5713"}
  Hornet1: {nation: USA, type: vstol, aboard: Nimitz}
  Hornet2: {nation: USA, type: vstol, aboard: Nimitz}
  # West, in reserve
  4EG: {nation: Egypt, type: armour, strength: 6, origin: Egypt, turn: 1}
  21EG: {nation: Egypt, type: armour, strength: 6, origin: Egypt, turn: 2}
  3EG: {nation: Egypt, type: mech, strength: 5, origin: Egypt, turn: 1}
  6EG: {nation: Egypt, type: mech, strength: 5, origin: Egypt, turn: 2}
  23EG: {nation: Egypt, type: mech, strength: 5, origin: Egypt, turn: 3}
  2EG: {nation: Egypt, type: infantry, strength: 3, origin: Egypt, turn: 1}
  101Ab: {nation: USA, type: airborne, strength: 4, origin: America, turn: 1}
  1Mar: {nation: USA, type: mech marine, strength: 6, origin: America, turn: 1}
  24Mech: {nation: USA, type: mech, strength: 7, origin: America, turn: 1}
  1Cav: {nation: USA, type: armour, strength: 8, origin: America, turn: 2}
  Tomah: {nation: USA, type: launcher, strength: 2, origin: America, turn: 2}
  Harrier3: {nation: USA, type: vstol}
  Harrier4: {nation: USA, type: vstol}
  # East, in the field
  1SY: {nation: Syria, type: armour, strength: 7, at: "6213"}
  3SY: {nation: Syria, type: armour, strength: 7, at: "6212"}
  9SY: {nation: Syria, type: armour, strength: 7, at: "6314"}
  11SY: {nation: Syria, type: armour, strength: 6, at: "6406"}
  5SY: {nation: Syria, type: mech, strength: 6, at: "6214"}
  7SY: {nation: Syria, type: mech, strength: 6, at: "6213"}
  10SY: {nation: Syria, type: mech, strength: 6, at: "6405"}
  17SY: {nation: Syria, type: mech, strength: 5, at: "6907"}
  18SY: {nation: Syria, type: armour, strength: 6, at: "6310"}
  14SY: {nation: Syria, type: mech, strength: 5, at: "6207"}
  15SY: {nation: Syria, type: mech, strength: 5, at: "6409"}
  Frog: {nation: Syria, type: launcher, strength: 2, at: "6313"}
  3IQ: {nation: Iraq, type: armour, strength: 7, at: "7114"}
  12IQ: {nation: Iraq, type: armour, strength: 6, at: "7409"}
  6IQ: {nation: Iraq, type: armour, strength: 7, at: "7913"}
  10IQ: {nation: Iraq, type: armour, strength: 7, at: "7806"}
  1IQ: {nation: Iraq, type: mech, strength: 6, at: "7114"}
  5IQ: {nation: Iraq, type: mech, strength: 6, at: "8618"}
  7IQ: {nation: Iraq, type: mech, strength: 6, at: "7611"}
  2IQ: {nation: Iraq, type: infantry, strength: 4, at: "7605"}
  4IQ: {nation: Iraq, type: infantry, strength: 4, at: "8113"}
  11IQ: {nation: Iraq, type: infantry, strength: 4, at: "9019"}
  Fatah: {nation: PLO, type: infantry, strength: 2, at: "6012"}
  Yarm: {nation: PLO, type: infantry, strength: 2, at: "6111"}
  Site4: {nation: Syria, type: base, strength: 1, at: "7208"}
  Dumayr: {nation: Syria, type: airfield, strength: 2, at: "6412"}
  Site5: {nation: USSR, type: base, strength: 1, at: "8210"}
  Asad: {nation: Iraq, type: airfield, strength: 2, at: "7612"}
  # East, in reserve
  1CU: {nation: Cuba, type: mech, strength: 6, origin: Cuba, turn: 1}
  2CU: {nation: Cuba, type: infantry, strength: 4, origin: Cuba, turn: 1}
  Libya: {nation: Africa, type: armour, strength: 6, origin: Africa, turn: 2}
  Ethio: {nation: Africa, type: infantry, strength: 3, origin: Africa, turn: 1}
  1YE: {nation: Yemen, type: infantry, strength: 3, origin: Yemen, turn: 1}
  2YE: {nation: Yemen, type: infantry, strength: 3, origin: Yemen, turn: 3}
  6MR: {nation: USSR, type: mech, strength: 6, origin: Russia, turn: 1}
  15MR: {nation: USSR, type: mech, strength: 6, origin: Russia, turn: 1}
  23MR: {nation: USSR, type: mech, strength: 6, origin: Russia, turn: 1}
  60MR: {nation: USSR, type: mech, strength: 6, origin: Russia, turn: 1}
  75MR: {nation: USSR, type: mech, strength: 6, origin: Russia, turn: 2}
  127MR: {nation: USSR, type: mech, strength: 6, origin: Russia, turn: 2}
  145MR: {nation: USSR, type: mech, strength: 6, origin: Russia, turn: 2}
  164MR: {nation: USSR, type: mech, strength: 6, origin: Russia, turn: 2}
  42GT: {nation: USSR, type: armour, strength: 8, origin: Russia, turn: 1}
  75GT: {nation: USSR, type: armour, strength: 8, origin: Russia, turn: 2}
  810NI: {nation: USSR, type: marine, strength: 4, origin: Russia, turn: 1}
