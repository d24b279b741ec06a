# Thresholds, neutrals and the list of reserves are the rulebook's. Units, hexes and routes are house values.
theatres:
  europe:
    title: Europe
    first: east
    moral: 25
    actual: 35
    better_band: [west]
    partisans: true
    territory:
      west: [West Germany, Netherlands, Belgium, Denmark, France, Austria, Italy]
      east: [East Germany, Poland, Czechoslovakia, Hungary, Romania, Soviet Union]
    closed:
      west: [Switzerland, Yugoslavia, Sweden]
      east: [Switzerland, Yugoslavia, Sweden, France]
    channel: {country: Denmark, ends: ["1204", "1703", "1708"]}
    entries:
      Flanders: {hex: "0116", side: west, origins: [Low Countries, France]}
      Paris: {hex: "0121", side: west, origins: [France]}
      Bologna: {hex: "1734", side: west, origins: [Italy]}
      RAF: {hex: "0709", side: west, air: Britain}
      Brest: {hex: "4013", side: east, origins: [Russia]}
      Lvov: {hex: "4020", side: east, origins: [Russia]}
      VVS West: {hex: "3712", side: east, air: USSR}

routes:
  Atlantic:
    {origins: [America], sectors: [Atlantic, North Sea], ports: [Rotterdam, Amsterdam, Emden, Bremen, Esbjerg]}
  Adriatic: {origins: [America], sectors: [Atlantic, Mediterranean], ports: [Venice]}
  North Sea:
    origins: [Britain, Norway]
    sectors: [North Sea]
    ports: [Rotterdam, Amsterdam, Emden, Bremen, Esbjerg]
    beyond_channel: [Rostock, Stralsund, Szczecin, Koszalin, Gdansk, Kaliningrad]
  Baltic:
    origins: [Russia]
    sectors: [North Sea]
    ports: [Rostock, Stralsund, Szczecin, Koszalin, Gdansk]
    beyond_channel: [Esbjerg, Bremen, Emden, Amsterdam, Rotterdam]

units:
  # West, in the field
  3Arm: {nation: USA, type: armour, strength: 8, at: "1418"}
  1Arm: {nation: USA, type: armour, strength: 8, at: "1721"}
  8Mech: {nation: USA, type: mech, strength: 7, at: "1519"}
  3Mech: {nation: USA, type: mech, strength: 7, at: "1720"}
  11Cav: {nation: USA, type: mech, strength: 4, at: "1518"}
  2Cav: {nation: USA, type: mech, strength: 4, at: "1920"}
  Lance: {nation: USA, type: launcher, strength: 2, at: "1419"}
  1Pz: {nation: West Germany, type: armour, strength: 8, at: "1713"}
  3Pz: {nation: West Germany, type: armour, strength: 8, at: "1611"}
  5Pz: {nation: West Germany, type: armour, strength: 8, at: "1417"}
  7Pz: {nation: West Germany, type: armour, strength: 7, at: "1514"}
  10Pz: {nation: West Germany, type: armour, strength: 7, at: "1923"}
  12Pz: {nation: West Germany, type: armour, strength: 7, at: "1620"}
  2PG: {nation: West Germany, type: mech, strength: 6, at: "1516"}
  4PG: {nation: West Germany, type: mech, strength: 6, at: "2022"}
  6PG: {nation: West Germany, type: mech, strength: 6, at: "1709"}
  11PG: {nation: West Germany, type: mech, strength: 6, at: "1613"}
  1Geb: {nation: West Germany, type: infantry, strength: 4, at: "2224"}
  1LL: {nation: West Germany, type: airborne, strength: 3, at: "1825"}
  1UK: {nation: Britain, type: armour, strength: 7, at: "1714"}
  3UK: {nation: Britain, type: armour, strength: 7, at: "1515"}
  4UK: {nation: Britain, type: armour, strength: 6, at: "1314"}
  1NL: {nation: Netherlands, type: mech, strength: 5, at: "0912"}
  4NL: {nation: Netherlands, type: mech, strength: 5, at: "0913"}
  1BE: {nation: Belgium, type: mech, strength: 5, at: "0718"}
  16BE: {nation: Belgium, type: mech, strength: 5, at: "0617"}
  Jut: {nation: Denmark, type: mech, strength: 5, at: "1507"}
  Zea: {nation: Denmark, type: infantry, strength: 3, at: "2004"}
  1FR: {nation: France, type: armour, strength: 6, at: "0923"}
  3FR: {nation: France, type: armour, strength: 6, at: "1023"}
  Plut: {nation: France, type: launcher, strength: 2, at: "0823"}
  1AU: {nation: Austria, type: mech, strength: 5, at: "2825"}
  2AU: {nation: Austria, type: infantry, strength: 3, at: "2424"}
  3AU: {nation: Austria, type: infantry, strength: 3, at: "2728"}
  Ari: {nation: Italy, type: armour, strength: 6, at: "2131"}
  Jul: {nation: Italy, type: infantry, strength: 4, at: "2230"}
  Base1: {nation: USA, type: base, strength: 1, at: "1420"}
  Base2: {nation: USA, type: base, strength: 1, at: "1225"}
  Bitburg: {nation: USA, type: airfield, strength: 2, at: "0821"}
  Base3: {nation: Britain, type: base, strength: 1, at: "0815"}
  Wunstorf: {nation: Britain, type: airfield, strength: 2, at: "1413"}
  Erding: {nation: West Germany, type: airfield, strength: 2, at: "1824"}
  # West, in reserve
  2UK: {nation: Britain, type: armour, strength: 6, origin: Britain, turn: 1}
  3Cdo: {nation: Britain, type: marine, strength: 3, origin: Britain, turn: 1}
  Nord: {nation: Norway, type: infantry, strength: 3, origin: Norway, turn: 2}
  4Can: {nation: Canada, type: mech, strength: 5, origin: America, turn: 1}
  5FR: {nation: France, type: armour, strength: 6, origin: France, turn: 2}
  7FR: {nation: France, type: mech, strength: 5, origin: France, turn: 3}
  11FR: {nation: France, type: airborne, strength: 3, origin: France, turn: 2}
  5NL: {nation: Netherlands, type: mech, strength: 4, origin: Low Countries, turn: 3}
  Cent: {nation: Italy, type: armour, strength: 6, origin: Italy, turn: 2}
  Folg: {nation: Italy, type: mech, strength: 5, origin: Italy, turn: 3}
  82Ab: {nation: USA, type: airborne, strength: 4, origin: America, turn: 1}
  2Mar: {nation: USA, type: marine, strength: 4, origin: America, turn: 1}
  1Mech: {nation: USA, type: mech, strength: 7, origin: America, turn: 1}
  4Mech: {nation: USA, type: mech, strength: 7, origin: America, turn: 2}
  2Arm: {nation: USA, type: armour, strength: 8, origin: America, turn: 2}
  Persh: {nation: USA, type: launcher, strength: 2, origin: America, turn: 2}
  Harrier1: {nation: USA, type: vstol}
  Harrier2: {nation: USA, type: vstol}
  Part1: {nation: Resistance, type: partisan}
  Part2: {nation: Resistance, type: partisan}
  Part3: {nation: Resistance, type: partisan}
  Part4: {nation: Resistance, type: partisan}
  Part5: {nation: Resistance, type: partisan}
  Part6: {nation: Resistance, type: partisan}
  # East, in the field
  7GT: {nation: USSR, type: armour, strength: 8, at: "1814"}
  10GT: {nation: USSR, type: armour, strength: 8, at: "1813"}
  12GT: {nation: USSR, type: armour, strength: 8, at: "1813"}
  47GT: {nation: USSR, type: armour, strength: 8, at: "1814"}
  16GT: {nation: USSR, type: armour, strength: 8, at: "1910"}
  9Tk: {nation: USSR, type: armour, strength: 8, at: "1817"}
  11GT: {nation: USSR, type: armour, strength: 7, at: "2018"}
  79GT: {nation: USSR, type: armour, strength: 8, at: "1717"}
  25Tk: {nation: USSR, type: armour, strength: 8, at: "2013"}
  90GT: {nation: USSR, type: armour, strength: 8, at: "2113"}
  32GT: {nation: USSR, type: armour, strength: 8, at: "2115"}
  20Tk: {nation: USSR, type: armour, strength: 7, at: "2515"}
  15GT: {nation: USSR, type: armour, strength: 7, at: "2221"}
  13GT: {nation: USSR, type: armour, strength: 7, at: "3027"}
  21MR: {nation: USSR, type: mech, strength: 6, at: "1711"}
  94MR: {nation: USSR, type: mech, strength: 6, at: "1810"}
  207MR: {nation: USSR, type: mech, strength: 6, at: "1812"}
  27MR: {nation: USSR, type: mech, strength: 6, at: "1716"}
  39MR: {nation: USSR, type: mech, strength: 6, at: "1617"}
  57MR: {nation: USSR, type: mech, strength: 6, at: "1618"}
  20MR: {nation: USSR, type: mech, strength: 6, at: "1918"}
  35MR: {nation: USSR, type: mech, strength: 6, at: "2014"}
  18MR: {nation: USSR, type: mech, strength: 6, at: "2121"}
  93MR: {nation: USSR, type: mech, strength: 6, at: "3026"}
  Scud1: {nation: USSR, type: launcher, strength: 2, at: "1914"}
  Scud2: {nation: USSR, type: launcher, strength: 2, at: "1818"}
  7NVA: {nation: East Germany, type: armour, strength: 6, at: "1919"}
  1NVA: {nation: East Germany, type: mech, strength: 6, at: "2113"}
  9NVA: {nation: East Germany, type: armour, strength: 7, at: "1909"}
  4NVA: {nation: East Germany, type: mech, strength: 5, at: "1719"}
  8NVA: {nation: East Germany, type: mech, strength: 5, at: "1809"}
  11NVA: {nation: East Germany, type: mech, strength: 6, at: "1715"}
  5PL: {nation: Poland, type: armour, strength: 6, at: "2514"}
  11PL: {nation: Poland, type: armour, strength: 6, at: "2616"}
  12PL: {nation: Poland, type: mech, strength: 6, at: "2410"}
  8PL: {nation: Poland, type: mech, strength: 6, at: "2610"}
  6PL: {nation: Poland, type: airborne, strength: 3, at: "2816"}
  7PL: {nation: Poland, type: marine, strength: 3, at: "2409"}
  1CS: {nation: Czechoslovakia, type: armour, strength: 6, at: "2222"}
  9CS: {nation: Czechoslovakia, type: armour, strength: 6, at: "2423"}
  2CS: {nation: Czechoslovakia, type: mech, strength: 5, at: "2122"}
  20CS: {nation: Czechoslovakia, type: mech, strength: 5, at: "2020"}
  3CS: {nation: Czechoslovakia, type: mech, strength: 6, at: "2823"}
  11HU: {nation: Hungary, type: armour, strength: 6, at: "2927"}
  8HU: {nation: Hungary, type: mech, strength: 4, at: "2928"}
  Site1: {nation: USSR, type: base, strength: 1, at: "2609"}
  Site2: {nation: USSR, type: base, strength: 1, at: "2820"}
  Site3: {nation: USSR, type: base, strength: 1, at: "3125"}
  Zerbst: {nation: USSR, type: airfield, strength: 2, at: "1915"}
  Laage: {nation: USSR, type: airfield, strength: 2, at: "2009"}
  Zatec: {nation: USSR, type: airfield, strength: 2, at: "2220"}
  Sagan: {nation: USSR, type: airfield, strength: 2, at: "2715"}
  # East, in reserve
  336NI: {nation: USSR, type: marine, strength: 4, origin: Russia, turn: 1}
  1GM: {nation: USSR, type: mech, strength: 6, origin: Russia, turn: 1}
  24MR: {nation: USSR, type: mech, strength: 6, origin: Russia, turn: 1}
  120MR: {nation: USSR, type: mech, strength: 6, origin: Russia, turn: 2}
  128MR: {nation: USSR, type: mech, strength: 6, origin: Russia, turn: 2}
  8GT: {nation: USSR, type: armour, strength: 8, origin: Russia, turn: 1}
  7VDV: {nation: USSR, type: airborne, strength: 4, origin: Russia, turn: 1}
  76VDV: {nation: USSR, type: airborne, strength: 4, origin: Russia, turn: 2}
