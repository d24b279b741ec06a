# Built from tools/maps/recipes/europe.yaml. Natural Earth; towns from GeoNames (CC BY 4.0).
sheets:
  fulda:
    first: [13, 13]
    terrain:
      - "............"
      - ".........w.."
      - ".w.m......w."
      - "..w........."
      - "w.ww........"
      - "..w......m.."
      - ".ww.ww..m..."
      - ".w....ww...."
      - "w....www...."
      - ".....w..mm.."
    country:
      - "WWWWWEEEEEEE"
      - "WWWWWEEEEEEE"
      - "WWWWEEEEEEEE"
      - "WWWEEEEEEEEE"
      - "WWWEEEEEEEEE"
      - "WWWEEEEEEEEC"
      - "WWWWEWECECCC"
      - "WWWWWWWCCCCC"
      - "WWWWWWWWCCCC"
      - "WWWWWWWWCCCC"
    letters:
      "E": East Germany
      "W": West Germany
      "C": Czechoslovakia
    rivers: [1313-1413, 1314-1413, 1314-1414, 1315-1414, 1320-1321, 1321-1420, 1414-1415, 1415-1515,
      1415-1516, 1416-1516, 1420-1421, 1420-1521, 1516-1517, 1517-1616, 1517-1617, 1518-1617, 1518-1618,
      1519-1618, 1520-1521, 1520-1620, 1618-1619, 1619-1620, 1619-1719, 1620-1720, 1719-1720, 1719-1819,
      1720-1721, 1721-1820, 1820-1821, 1913-2013, 1914-2013, 1914-2014, 1915-2014, 2014-2015, 2015-2115,
      2115-2116, 2116-2215, 2116-2216, 2117-2216, 2216-2217, 2217-2317, 2317-2318, 2318-2417, 2318-2418,
      2319-2418, 2319-2419, 2320-2419, 2320-2420, 2321-2420, 2321-2421, 2322-2421, 2322-2422, 2418-2419]
    straits: []
    places:
      Berlin: {hex: "2213", kind: city}
      Leipzig: {hex: "2016", kind: city}
      Dresden: {hex: "2217", kind: city}
      Magdeburg: {hex: "1814", kind: city}
      Erfurt: {hex: "1718", kind: city}
      Cottbus: {hex: "2415", kind: city}
      Stendal: {hex: "1913", kind: city}
      Görlitz: {hex: "2417", kind: city}
      Plauen: {hex: "1919", kind: city}
      Torgau: {hex: "2116", kind: city}
      Nordhausen: {hex: "1716", kind: city}
      Halle: {hex: "1916", kind: industry}
      Chemnitz: {hex: "2118", kind: industry}
      Jena: {hex: "1817", kind: industry}
      Suhl: {hex: "1618", kind: industry}
      Brandenburg: {hex: "2013", kind: industry}
      Dessau: {hex: "2015", kind: industry}
      Guben: {hex: "2414", kind: industry}
      Hanover: {hex: "1514", kind: city}
      Kassel: {hex: "1416", kind: city}
      Nuremberg: {hex: "1722", kind: city}
      Würzburg: {hex: "1521", kind: city}
      Fulda: {hex: "1418", kind: city}
      Bamberg: {hex: "1721", kind: city}
      Celle: {hex: "1513", kind: city}
      Coburg: {hex: "1720", kind: city}
      Amberg: {hex: "1922", kind: city}
      Minden: {hex: "1314", kind: city}
      Wolfsburg: {hex: "1714", kind: industry}
      Heilbronn: {hex: "1422", kind: industry}
      Paderborn: {hex: "1315", kind: industry}
      Salzgitter: {hex: "1614", kind: industry}
      Prague: {hex: "2420", kind: city}
      Karlovy Vary: {hex: "2120", kind: city}
      Pisek: {hex: "2322", kind: city}
      Plzen: {hex: "2221", kind: industry}
      Usti: {hex: "2319", kind: industry}
