# Built from tools/maps/recipes/europe.yaml. Natural Earth; towns from GeoNames (CC BY 4.0).
sheets:
  europe:
    first: [1, 1]
    terrain:
      - "~~~~~~~~~~~~~...~~~..wwwww.~~~~~~~......"
      - "~~~~~~~~~~~~....~~~~wwwwww.~~~~~~~......"
      - "~~~~~~~~~~~~.....~~~..w.w.~~~~~~~~~....."
      - "~~~~~~~~~~~~...~~.~....~~~~~~~~~~~~....."
      - "~~~~~~~~~~~~....~..~...~~~~~~~~~~~~....."
      - "~~~~~~~~~~~~~....~.~~~~~~~~~~~~~~.~....."
      - "~~~~~~~~~~~~~..~~..~~~~~~~~~~.~~~......."
      - "~~~~~~~~~~~~~...~~~.~.~~~~~............."
      - "~~~~~~~~~~~~~.........~.~....w.....www.."
      - "~~~~~~~.~...................ww....w.w..."
      - "~~~~~..............www...ww............."
      - "~~~~~.........ww.....w...ww............."
      - "~~~~...................................."
      - "~~~..................w.................."
      - "~~...........w.m......w................."
      - "...........w..w.........ww.........w...."
      - "..........www.ww....................ww.w"
      - ".......w......w......m...m............w."
      - "...wwwwww....ww.ww..m.....mmm..........."
      - "....w.w..w...w....ww........m..........."
      - "........w...w....www......w....m.m.mmmmm"
      - "....w............w..mm...ww....m.mmmmmmm"
      - "....w..........ww...mm..w.......mmmmm..."
      - "....w...m.m..ww.......m................."
      - "...ww..mm.m.w..........m.m.............."
      - "...ww.....m..m..mmmm.mmmmmm............."
      - ".ww....m...mmmmmm.mmmmmmm.m............."
      - ".......mmmmmmmmmmmmmmmmmm..............."
      - ".....mmmmmmmmmmmmmmmmmmmmm.............."
      - ".....mmmmmmmmmmmmmmmm.m.m..............."
      - ".....mmmmmm.mmmmmmm....m................"
      - "....mmmmm.......m....~.mm..............."
      - "...mmmmmm..........~~~..mm.............."
      - "...mmmmm...........~~~.~~mm............."
    country:
      - "~~~~~~~~~~~~~DDD~~~XXXXXXXX~~~~~~~UUUUUU"
      - "~~~~~~~~~~~~DDDD~~~~XXXXXXX~~~~~~~UUUUUU"
      - "~~~~~~~~~~~~DDDDD~~~XXXXXX~~~~~~~~~UUUUU"
      - "~~~~~~~~~~~~DDD~~D~DXXX~~~~~~~~~~~~UUUUU"
      - "~~~~~~~~~~~~DDDD~DD~XXX~~~~~~~~~~~~UUUUU"
      - "~~~~~~~~~~~~~DDDD~D~~~~~~~~~~~~~~U~UUUUU"
      - "~~~~~~~~~~~~~WD~~DD~~~~~~~~~~P~~~UUUUPUU"
      - "~~~~~~~~~~~~~WWW~~~E~E~~~~~PPPPPPPPPPPPP"
      - "~~~~~~~~~~~~~WWWWEEEEE~P~PPPPPPPPPPPPPPP"
      - "~~~~~~~N~WWWWWWWWEEEEEEPPPPPPPPPPPPPPPPP"
      - "~~~~~NNNNNWWWWWWEEEEEEEPPPPPPPPPPPPPPPPP"
      - "~~~~~NNNNWWWWWWWWEEEEEEPPPPPPPPPPPPPPPPP"
      - "~~~~NNNNNWWWWWWWWEEEEEEEPPPPPPPPPPPPPPPP"
      - "~~~NNNNNNWWWWWWWWEEEEEEEPPPPPPPPPPPPPPPP"
      - "~~NNNNNWWWWWWWWWEEEEEEEEPPPPPPPPPPPPPPPP"
      - "BBBBBBNWWWWWWWWEEEEEEEEEPPPPPPPPPPPPPPPP"
      - "BBBBBBNWWWWWWWWEEEEEEEEEPPPPPPPPPPPPPPPP"
      - "FFBBBBBWWWWWWWWEEEEEEEECCCPPPPPPPPPPPPPP"
      - "FFFBBBBWWWWWWWWWEWECECCCCCCCPCPPPPPPPPPP"
      - "FFFFBBBWWWWWWWWWWWWCCCCCCCCCCCCCPPPPPPPP"
      - "FFFFFFBWWWWWWWWWWWWWCCCCCCCCCCCCPCPCPCPP"
      - "FFFFFFFFWWWWWWWWWWWWCCCCCCCCCCCCCCCCCCCC"
      - "FFFFFFFFFFWWWWWWWWWWWWCCCACCCCCCCCCCCHCC"
      - "FFFFFFFFFFWWWWWWWWWWWWAAAAAAACCCCCCCHHHH"
      - "FFFFFFFFFWWWWWWWWWWWWAAAAAAAACCCCHHHHHHH"
      - "FFFFFFFFFWWSWWWWWWWWAAAAAAAAAHHHHHHHHHHH"
      - "FFFFFFFFSSSSSAWAWAAAAAAAAAAAHHHHHHHHHHHR"
      - "FFFFFFFSSSSSSSAAAIAAAAAAAAAAHHHHHHHHHHHR"
      - "FFFFFFSSSSSSSSSIIIIIAAAAAYAYHHHHHHHHHHHR"
      - "FFFFFFFSSSSSSIIIIIIIIIYYYYYYYYHHHHHYHRRR"
      - "FFFFFFFISIIIIIIIIIIIIIYYYYYYYYHYHYYYYYRR"
      - "FFFFFFFFIIIIIIIIIIIII~YYYYYYYYYYYYYYYYRR"
      - "FFFFFFFIIIIIIIIIIII~~~YYYYYYYYYYYYYYYYYY"
      - "FFFFFFFIIIIIIIIIIII~~~Y~~YYYYYYYYYYYYYYY"
    letters:
      "E": East Germany
      "W": West Germany
      "N": Netherlands
      "B": Belgium
      "D": Denmark
      "A": Austria
      "I": Italy
      "F": France
      "P": Poland
      "C": Czechoslovakia
      "H": Hungary
      "U": Soviet Union
      "R": Romania
      "S": Switzerland
      "Y": Yugoslavia
      "X": Sweden
    rivers: [0123-0124, 0124-0223, 0223-0224, 0224-0324, 0233-0334, 0234-0334, 0324-0325, 0325-0424,
      0325-0425, 0326-0425, 0326-0426, 0331-0431, 0332-0431, 0332-0432, 0333-0334, 0333-0432, 0333-0433,
      0414-0415, 0414-0515, 0418-0519, 0419-0519, 0419-0520, 0420-0520, 0430-0431, 0430-0531, 0514-0515,
      0515-0614, 0518-0519, 0518-0618, 0520-0521, 0521-0620, 0521-0621, 0522-0621, 0522-0622, 0523-0622,
      0523-0623, 0524-0623, 0524-0624, 0525-0624, 0530-0531, 0530-0630, 0614-0615, 0614-0715, 0615-0715,
      0616-0717, 0617-0618, 0617-0717, 0617-0718, 0622-0723, 0623-0723, 0629-0630, 0629-0730, 0714-0715,
      0715-0716, 0715-0814, 0716-0717, 0716-0815, 0716-0816, 0721-0821, 0722-0723, 0722-0821, 0722-0822,
      0723-0724, 0724-0823, 0724-0824, 0725-0824, 0729-0730, 0730-0829, 0814-0815, 0815-0915, 0815-0916,
      0816-0916, 0820-0821, 0820-0921, 0824-0825, 0829-0830, 0830-0930, 0833-0834, 0833-0934, 0916-0917,
      0917-1016, 0917-1017, 0918-1017, 0918-1018, 0919-1018, 0919-1019, 0920-0921, 0920-1019, 0920-1020,
      0925-1025, 0926-1025, 0930-0931, 0930-1030, 0933-0934, 0933-1033, 0934-1033, 1018-1019, 1019-1119,
      1019-1120, 1020-1120, 1023-1124, 1024-1025, 1024-1124, 1024-1125, 1025-1026, 1026-1126, 1029-1030,
      1029-1130, 1032-1033, 1033-1133, 1120-1121, 1121-1220, 1121-1221, 1122-1221, 1122-1222, 1123-1124,
      1123-1222, 1123-1223, 1126-1127, 1126-1225, 1127-1226, 1129-1130, 1133-1134, 1134-1233, 1211-1311,
      1219-1220, 1220-1320, 1225-1226, 1225-1326, 1226-1227, 1226-1327, 1228-1229, 1228-1329, 1233-1234,
      1233-1334, 1311-1312, 1312-1411, 1312-1412, 1313-1412, 1313-1413, 1314-1413, 1314-1414, 1315-1414,
      1320-1321, 1321-1420, 1325-1326, 1325-1425, 1326-1327, 1327-1426, 1327-1427, 1328-1329, 1328-1427,
      1328-1428, 1329-1428, 1333-1334, 1334-1433, 1414-1415, 1415-1515, 1415-1516, 1416-1516, 1420-1421,
      1420-1521, 1424-1425, 1424-1525, 1429-1530, 1433-1434, 1433-1534, 1511-1610, 1516-1517, 1517-1616,
      1517-1617, 1518-1617, 1518-1618, 1519-1618, 1520-1521, 1520-1620, 1524-1525, 1524-1624, 1528-1628,
      1529-1530, 1529-1628, 1529-1629, 1533-1534, 1534-1633, 1610-1611, 1611-1711, 1618-1619, 1619-1620,
      1619-1719, 1620-1720, 1623-1624, 1623-1724, 1627-1628, 1627-1728, 1633-1634, 1633-1734, 1711-1712,
      1712-1811, 1719-1720, 1719-1819, 1720-1721, 1721-1820, 1723-1724, 1724-1823, 1727-1728, 1728-1827,
      1733-1734, 1734-1833, 1811-1812, 1812-1912, 1820-1821, 1823-1824, 1823-1924, 1827-1828, 1827-1928,
      1833-1834, 1833-1934, 1912-1913, 1913-2012, 1913-2013, 1914-2013, 1914-2014, 1915-2014, 1923-1924,
      1923-2023, 1925-2025, 1926-2025, 1926-2026, 1927-1928, 1927-2026, 1927-2027, 1933-1934, 2014-2015,
      2015-2115, 2022-2023, 2023-2123, 2024-2025, 2024-2125, 2028-2029, 2029-2129, 2115-2116, 2116-2215,
      2116-2216, 2117-2216, 2123-2124, 2124-2125, 2124-2223, 2124-2224, 2129-2130, 2129-2229, 2216-2217,
      2217-2317, 2223-2224, 2223-2323, 2224-2324, 2228-2229, 2229-2329, 2310-2410, 2311-2410, 2311-2411,
      2312-2411, 2312-2412, 2313-2412, 2317-2318, 2318-2417, 2318-2418, 2319-2418, 2319-2419, 2320-2419,
      2320-2420, 2321-2420, 2321-2421, 2322-2421, 2322-2422, 2323-2324, 2323-2422, 2323-2423, 2324-2325,
      2325-2424, 2329-2330, 2330-2429, 2410-2411, 2412-2413, 2413-2513, 2413-2514, 2414-2514, 2418-2419,
      2419-2519, 2424-2425, 2425-2525, 2429-2430, 2429-2530, 2514-2515, 2515-2614, 2519-2520, 2520-2619,
      2525-2526, 2525-2625, 2529-2530, 2529-2629, 2614-2615, 2615-2715, 2618-2718, 2618-2719, 2619-2620,
      2619-2719, 2619-2720, 2624-2625, 2624-2725, 2628-2629, 2629-2729, 2715-2716, 2716-2815, 2724-2725,
      2725-2824, 2729-2730, 2730-2829, 2815-2816, 2816-2916, 2816-2917, 2817-2917, 2824-2825, 2825-2925,
      2829-2830, 2830-2930, 2917-2918, 2918-3017, 2925-2926, 2925-3025, 2930-2931, 2930-3030, 3017-3018,
      3018-3118, 3020-3121, 3024-3025, 3025-3125, 3108-3208, 3109-3208, 3109-3209, 3110-3209, 3110-3210,
      3111-3210, 3111-3211, 3112-3211, 3118-3119, 3119-3218, 3119-3219, 3120-3121, 3120-3219, 3120-3220,
      3125-3126, 3126-3225, 3211-3212, 3212-3312, 3225-3226, 3226-3326, 3312-3313, 3313-3412, 3320-3321,
      3320-3420, 3326-3327, 3327-3426, 3327-3427, 3328-3427, 3328-3428, 3329-3428, 3329-3429, 3330-3429,
      3330-3430, 3331-3430, 3412-3413, 3413-3513, 3419-3420, 3419-3520, 3430-3431, 3431-3531, 3431-3532,
      3432-3532, 3513-3514, 3513-3613, 3519-3520, 3519-3619, 3532-3533, 3533-3632, 3612-3613, 3613-3713,
      3613-3714, 3614-3714, 3618-3619, 3618-3719, 3626-3727, 3627-3727, 3627-3728, 3628-3728, 3628-3729,
      3629-3729, 3629-3730, 3630-3730, 3630-3731, 3631-3731, 3632-3633, 3632-3733, 3714-3715, 3715-3814,
      3718-3719, 3718-3818, 3725-3825, 3726-3727, 3726-3825, 3726-3826, 3731-3732, 3732-3733, 3732-3831,
      3732-3832, 3733-3832, 3814-3815, 3815-3915, 3815-3916, 3816-3916, 3816-3917, 3817-3818, 3817-3917,
      3817-3918, 3824-3825, 3824-3925, 3832-3833, 3833-3933, 3924-3925, 3924-4024, 3933-3934, 3934-4033,
      4023-4024, 4033-4034]
    straits: [0315-0316, 0315-0414, 0316-0415, 0911-1010, 1010-1011, 1210-1310, 1302-1303, 1302-1401,
      1302-1402, 1310-1409, 1401-1402, 1401-1501, 1401-1502, 1409-1410, 1410-1510, 1501-1502, 1505-1605,
      1506-1507, 1506-1605, 1506-1606, 1507-1606, 1601-1602, 1706-1805, 1709-1809, 1807-1907, 2004-2104,
      2004-2105, 2109-2208, 2208-2209, 2310-2409, 2433-2533, 2601-2702, 2602-2702, 2701-2702]
    places:
      Berlin: {hex: "2213", kind: city}
      Leipzig: {hex: "2016", kind: city}
      Dresden: {hex: "2217", kind: city}
      Magdeburg: {hex: "1814", kind: city}
      Rostock: {hex: "1909", kind: city, port: true}
      Erfurt: {hex: "1718", kind: city}
      Schwerin: {hex: "1810", kind: city}
      Cottbus: {hex: "2415", kind: city}
      Stralsund: {hex: "2109", kind: city, port: true}
      Neubrandenburg: {hex: "2210", kind: city}
      Stendal: {hex: "1913", kind: city}
      Görlitz: {hex: "2417", kind: city}
      Wittenberge: {hex: "1912", kind: city}
      Plauen: {hex: "1919", kind: city}
      Greifswald: {hex: "2209", kind: city}
      Parchim: {hex: "1911", kind: city}
      Torgau: {hex: "2116", kind: city}
      Neuruppin: {hex: "2112", kind: city}
      Nordhausen: {hex: "1716", kind: city}
      Halle: {hex: "1916", kind: industry}
      Chemnitz: {hex: "2118", kind: industry}
      Jena: {hex: "1817", kind: industry}
      Suhl: {hex: "1618", kind: industry}
      Schwedt: {hex: "2312", kind: industry}
      Brandenburg: {hex: "2013", kind: industry}
      Dessau: {hex: "2015", kind: industry}
      Guben: {hex: "2414", kind: industry}
      Hamburg: {hex: "1610", kind: city}
      Bremen: {hex: "1210", kind: city, port: true}
      Hanover: {hex: "1514", kind: city}
      Kassel: {hex: "1416", kind: city}
      Frankfurt: {hex: "1219", kind: city}
      Cologne: {hex: "0917", kind: city}
      Munich: {hex: "1825", kind: city}
      Nuremberg: {hex: "1722", kind: city}
      Stuttgart: {hex: "1323", kind: city}
      Kiel: {hex: "1608", kind: city, port: true}
      Lübeck: {hex: "1709", kind: city, port: true}
      Münster: {hex: "1115", kind: city}
      Würzburg: {hex: "1521", kind: city}
      Regensburg: {hex: "1923", kind: city}
      Koblenz: {hex: "1019", kind: city}
      Freiburg: {hex: "1025", kind: city}
      Fulda: {hex: "1418", kind: city}
      Emden: {hex: "1010", kind: city, port: true}
      Ulm: {hex: "1525", kind: city}
      Bielefeld: {hex: "1214", kind: city}
      Passau: {hex: "2224", kind: city}
      Trier: {hex: "0820", kind: city}
      Bamberg: {hex: "1721", kind: city}
      Giessen: {hex: "1218", kind: city}
      Oldenburg: {hex: "1211", kind: city}
      Flensburg: {hex: "1407", kind: city}
      Aachen: {hex: "0817", kind: city}
      Bonn: {hex: "0918", kind: city}
      Celle: {hex: "1513", kind: city}
      Coburg: {hex: "1720", kind: city}
      Amberg: {hex: "1922", kind: city}
      Landshut: {hex: "1924", kind: city}
      Kempten: {hex: "1626", kind: city}
      Minden: {hex: "1314", kind: city}
      Verden: {hex: "1412", kind: city}
      Essen: {hex: "0916", kind: industry}
      Dortmund: {hex: "1015", kind: industry}
      Mannheim: {hex: "1221", kind: industry}
      Wolfsburg: {hex: "1714", kind: industry}
      Saarbrücken: {hex: "0922", kind: industry}
      Augsburg: {hex: "1725", kind: industry}
      Karlsruhe: {hex: "1222", kind: industry}
      Osnabrück: {hex: "1114", kind: industry}
      Ingolstadt: {hex: "1823", kind: industry}
      Heilbronn: {hex: "1422", kind: industry}
      Paderborn: {hex: "1315", kind: industry}
      Siegen: {hex: "1118", kind: industry}
      Aalen: {hex: "1523", kind: industry}
      Lingen: {hex: "1013", kind: industry}
      Salzgitter: {hex: "1614", kind: industry}
      Amsterdam: {hex: "0513", kind: city, port: true}
      Rotterdam: {hex: "0514", kind: city, port: true}
      Groningen: {hex: "0911", kind: city}
      Arnhem: {hex: "0714", kind: city}
      Zwolle: {hex: "0813", kind: city}
      Eindhoven: {hex: "0615", kind: industry}
      Brussels: {hex: "0417", kind: city}
      Antwerp: {hex: "0416", kind: city}
      Liège: {hex: "0618", kind: industry}
      Copenhagen: {hex: "2004", kind: city, port: true}
      Aarhus: {hex: "1603", kind: city, port: true}
      Esbjerg: {hex: "1305", kind: city, port: true}
      Odense: {hex: "1605", kind: industry}
      Vienna: {hex: "2825", kind: city}
      Salzburg: {hex: "2126", kind: city}
      Graz: {hex: "2628", kind: city}
      Innsbruck: {hex: "1827", kind: city}
      Krems: {hex: "2624", kind: city}
      Linz: {hex: "2424", kind: industry}
      Leoben: {hex: "2627", kind: industry}
      Venice: {hex: "2032", kind: city, port: true}
      Verona: {hex: "1733", kind: city}
      Udine: {hex: "2230", kind: city}
      Milan: {hex: "1332", kind: industry}
      Warsaw: {hex: "3613", kind: city}
      Szczecin: {hex: "2409", kind: city, port: true}
      Gdansk: {hex: "3108", kind: city, port: true}
      Poznan: {hex: "2914", kind: city}
      Wroclaw: {hex: "2917", kind: city}
      Krakow: {hex: "3520", kind: city}
      Bydgoszcz: {hex: "3011", kind: city}
      Koszalin: {hex: "2709", kind: city, port: true}
      Gorzow: {hex: "2513", kind: city}
      Opole: {hex: "3118", kind: city}
      Zielona Gora: {hex: "2614", kind: city}
      Torun: {hex: "3211", kind: city}
      Czestochowa: {hex: "3318", kind: city}
      Leszno: {hex: "2815", kind: city}
      Slupsk: {hex: "2908", kind: city}
      Stargard: {hex: "2511", kind: city}
      Gniezno: {hex: "3013", kind: city}
      Szczecinek: {hex: "2810", kind: city}
      Lodz: {hex: "3315", kind: industry}
      Katowice: {hex: "3319", kind: industry}
      Legnica: {hex: "2717", kind: industry}
      Kalisz: {hex: "3115", kind: industry}
      Pila: {hex: "2811", kind: industry}
      Konin: {hex: "3114", kind: industry}
      Walbrzych: {hex: "2818", kind: industry}
      Zagan: {hex: "2615", kind: industry}
      Prague: {hex: "2420", kind: city}
      Brno: {hex: "2822", kind: city}
      Bratislava: {hex: "3025", kind: city}
      Budweis: {hex: "2423", kind: city}
      Karlovy Vary: {hex: "2120", kind: city}
      Liberec: {hex: "2518", kind: city}
      Olomouc: {hex: "3021", kind: city}
      Jihlava: {hex: "2621", kind: city}
      Tabor: {hex: "2522", kind: city}
      Nitra: {hex: "3224", kind: city}
      Znojmo: {hex: "2723", kind: city}
      Pisek: {hex: "2322", kind: city}
      Trencin: {hex: "3123", kind: city}
      Plzen: {hex: "2221", kind: industry}
      Ostrava: {hex: "3220", kind: industry}
      Usti: {hex: "2319", kind: industry}
      Kolin: {hex: "2520", kind: industry}
      Zlin: {hex: "3122", kind: industry}
      Pardubice: {hex: "2720", kind: industry}
      Zilina: {hex: "3322", kind: industry}
      Budapest: {hex: "3426", kind: city}
      Szombathely: {hex: "2928", kind: city}
      Pecs: {hex: "3230", kind: city}
      Veszprem: {hex: "3227", kind: city}
      Sopron: {hex: "2927", kind: city}
      Gyor: {hex: "3126", kind: industry}
      Nagykanizsa: {hex: "3029", kind: industry}
      Kaliningrad: {hex: "3507", kind: city, port: true}
