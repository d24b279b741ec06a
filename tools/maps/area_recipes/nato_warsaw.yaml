# The world of NATO vs. WARSAW. Positions are [longitude, latitude]; longitudes run from -169 to 191.
edition: 2
lens: {centre: [16, 50], radius: 340, push: 400}
squeeze: [[-169, -1400], [-60, -470], [-15, -150], [150, 1500], [191, 1900]]
frame: {north: [16, 73.5], south: [-70, -58]}

# An area is `countries` and `provinces`, cut to `within` (west, south, east, north), or a `disc`.
land:
  Poland: {countries: POL CZE SVK, provinces: {DEU: [Sachsen, Brandenburg, Mecklenburg-Vorpommern, Thüringen, Sachsen-Anhalt, Berlin]}}
  Romania: {countries: ROU BGR MDA}
  Northern Balkans: {countries: HUN SVN HRV BIH SRB MNE KOS MKD ALB}
  Karelia: {provinces: {RUS: [Murmansk, Karelia, Leningrad, City of St. Petersburg, Novgorod, Pskov]}, at: [33, 62]}
  White Russia: {countries: BLR LTU LVA EST, provinces: {RUS: [Kaliningrad]}}
  Ukraine: {countries: UKR, provinces: {RUS: [Crimea, Sevastopol]}}
  Komi: {provinces: {RUS: [Komi, Nenets, Arkhangel'sk, Vologda, Kirov]}, within: [30, 50, 70, 70.3]}
  Orel: {provinces: {RUS: [Orel, Bryansk, Kursk, Belgorod, Voronezh, Lipetsk, Tambov, Saratov, Volgograd, Smolensk]}}
  Georgia:
    countries: GEO ARM AZE
    provinces: {RUS: [Krasnodar, Karachay-Cherkess, Kabardin-Balkar, North Ossetia, Ingush, Chechnya, Dagestan, Rostov, Astrakhan', Kalmyk, Stavropol', Adygey]}
  Russia:
    provinces: {RUS: [Moskva, Moskovskaya, Tver', Kaluga, Tula, Ryazan', Vladimir, Yaroslavl', Ivanovo, Kostroma, Nizhegorod, Mordovia, Penza, Chuvash, Mariy-El, Ul'yanovsk, Tatarstan, Samara, Udmurt]}
  Ural:
    provinces: {RUS: [Perm', Bashkortostan, Orenburg, Chelyabinsk, Sverdlovsk, Kurgan, Tyumen', Khanty-Mansiy, Yamal-Nenets, Omsk, Tomsk, Novosibirsk]}
  Buryat: {provinces: {RUS: [Buryat, Chita, Irkutsk, Tuva, Khakass, Kemerovo, Altay, Gorno-Altay]}}
  Yakut: {provinces: {RUS: [Sakha (Yakutia), Krasnoyarsk]}, within: [60, 40, 191, 77.8]}
  Soviet Far East: {provinces: {RUS: [Amur, Yevrey, Khabarovsk, Primor'ye, Sakhalin]}, within: [110, 40, 148, 70]}
  Kamchatka: {provinces: {RUS: [Kamchatka, Maga Buryatdan, Chukchi Autonomous Okrug]}}
  Kazak: {countries: KAZ KAB}
  Uzbek: {countries: UZB KGZ TJK}
  Turkmen: {countries: TKM}
  Persia: {countries: IRN}
  French Indo-China: {countries: VNM LAO KHM}
  Manchuria: {provinces: {CHN: [Heilongjiang, Jilin, Liaoning]}, also: {provinces: {CHN: [Inner Mongol]}, within: [115, 30, 130, 60]}}
  Hopeh: {provinces: {CHN: [Hebei, Beijing, Tianjin, Shandong, Shanxi, Henan, Jiangsu, Anhui]}}
  Kwangtung: {countries: HKG, provinces: {CHN: [Guangdong, Fujian, Zhejiang, Shanghai, Jiangxi]}}
  Kwangsi: {provinces: {CHN: [Guangxi, Yunnan, Guizhou, Hunan, Hainan]}}
  Shensi: {provinces: {CHN: [Shaanxi, Hubei, Chongqing, Sichuan]}, also: {provinces: {CHN: [Inner Mongol]}, within: [105.5, 30, 115, 60]}}
  Tsinghai: {provinces: {CHN: [Qinghai, Gansu, Ningxia]}, also: {provinces: {CHN: [Inner Mongol]}, within: [90, 30, 105.5, 60]}}
  Sinkiang: {provinces: {CHN: [Xinjiang]}}
  Tibet: {provinces: {CHN: [Xizang]}}
  Mongolia: {countries: MNG}
  Burma: {countries: MMR}
  North Korea: {countries: PRK}
  France: {countries: FRA BEL NLD LUX AND, within: [-6, 42.3, 8.3, 54]}
  Spain: {countries: ESP, within: [-10, 36, 0.9, 44], also: {countries: ESP, within: [0.9, 40.3, 4, 44]}}
  Portugal: {countries: PRT, within: [-10, 36, 0, 44]}
  Gibraltar: {disc: [-5.2, 36.45], radius: 14}
  Great Britain: {countries: GBR, within: [-9, 49, 3, 59], without: {countries: GBR, within: [-9, 54, -5.4, 55.25]}, at: [-1.5, 52.6]}
  Ireland: {countries: IRL, also: {countries: GBR, within: [-9, 54, -5.4, 55.25]}}
  Iceland: {countries: ISL}
  Norway: {countries: NOR, within: [3, 57, 32, 72], at: [8.5, 61]}
  Sweden: {countries: SWE}
  Finland: {countries: FIN}
  Germany:
    countries: DNK AUT
    provinces: {DEU: [Bayern, Rheinland-Pfalz, Saarland, Schleswig-Holstein, Niedersachsen, Nordrhein-Westfalen, Baden-Württemberg, Bremen, Hamburg, Hessen]}
    at: [8.8, 50.6]
  Switzerland: {countries: CHE LIE}
  Italy: {countries: ITA SMR, also: {countries: FRA, within: [8.3, 41, 10, 43.2]}, at: [12, 43.3]}
  Malta: {disc: [14.6, 35.3]}
  Greece: {countries: GRC}
  Turkey: {countries: TUR}
  South Africa: {countries: ZAF LSO SWZ, within: [10, -36, 35, -20]}
  Eastern Australia: {countries: AUS, within: [138, -45, 155, -10]}
  Western Australia: {countries: AUS, within: [110, -45, 138, -10]}
  Eastern United States: {countries: USA, within: [-97, 24, -60, 50]}
  Western United States: {countries: USA, within: [-126, 24, -97, 49.2]}
  Alaska: {countries: USA, within: [-169, 52, -129, 72]}
  Western Canada: {provinces: {CAN: [British Columbia, Alberta, Yukon, Northwest Territories]}, within: [-142, 40, -50, 70.5]}
  Central Canada: {provinces: {CAN: [Saskatchewan, Manitoba, Ontario, Nunavut]}, within: [-125, 40, -79.3, 69.5], also: {provinces: {CAN: [Ontario]}}}
  Eastern Canada: {provinces: {CAN: [Québec, New Brunswick, Newfoundland and Labrador, Nova Scotia, Prince Edward Island]}}
  Greenland: {countries: GRL}
  Mexico: {countries: MEX}
  Central America: {countries: GTM BLZ HND SLV NIC}
  Panama: {countries: PAN CRI}
  Hawaii: {disc: [-157, 21]}
  Midway: {disc: [183, 29]}
  Wake: {disc: [167, 19]}
  Okinawa: {disc: [128.5, 26]}
  Philippines: {countries: PHL}
  Thailand: {countries: THA}
  South Korea: {countries: KOR}
  India: {countries: IND NPL BTN BGD KAS, within: [60, 7, 91.9, 38], also: {countries: IND BGD BTN, within: [91.9, 20, 100, 38]}}
  Pakistan: {countries: PAK}
  Afghanistan: {countries: AFG}
  Ceylon: {countries: LKA}
  Iraq: {countries: IRQ KWT}
  Syria: {countries: SYR LBN}
  Trans-Jordan: {countries: JOR ISR PSX}
  Saudi Arabia: {countries: SAU YEM OMN ARE QAT}
  Egypt: {countries: EGY}
  Libya: {countries: LBY}
  Algeria: {countries: DZA TUN}
  Morocco: {countries: MAR SAH}
  West Africa: {countries: MRT MLI SEN GMB GNB GIN NER BFA}
  Gold Coast: {countries: SLE LBR CIV GHA TGO BEN}
  Nigeria: {countries: NGA CMR}
  Equatorial Africa: {countries: TCD CAF COG GAB GNQ}
  Sudan: {countries: SDN SDS BRT}
  Ethiopia: {countries: ETH ERI DJI}
  Somaliland: {countries: SOM SOL}
  Kenya: {countries: KEN UGA}
  Tanganyika: {countries: TZA RWA BDI}
  Congo: {countries: COD}
  Angola: {countries: AGO}
  Rhodesia: {countries: ZMB ZWE MWI}
  Mozambique: {countries: MOZ}
  South West Africa: {countries: NAM BWA}
  Madagascar: {countries: MDG}
  West Indies: {countries: CUB HTI DOM JAM, at: [-78, 21.5]}
  Colombia: {countries: COL ECU, within: [-82, -6, -60, 13]}
  Venezuela: {countries: VEN GUY SUR, also: {countries: FRA, within: [-56, 1, -50, 7]}}
  Brazil: {countries: BRA}
  Peru: {countries: PER BOL}
  Chile: {countries: CHL, within: [-77, -57, -60, -15], at: [-71, -31]}
  Argentina: {countries: ARG PRY URY}
  Japan: {countries: JPN, within: [129.5, 30.5, 146, 46], at: [139, 36.5]}
  Formosa: {countries: TWN}
  Malaya: {countries: MYS SGP, within: [99, 0, 105, 8]}
  Dutch East Indies: {countries: IDN, within: [94, -9, 107, 6], also: {countries: IDN, within: [107, -9, 116, -5.7]}}
  Borneo-Celebes: {countries: IDN MYS BRN, within: [108.7, -5.7, 125.5, 7.5]}
  New Guinea: {countries: IDN PNG, within: [130.8, -11, 151, 0]}
  New Zealand: {countries: NZL, within: [165, -48, 179, -34]}
  Caroline Islands: {disc: [151, 7]}
  Marcus Island: {disc: [155, 27]}
  Mariana Islands: {disc: [143, 17]}
  Marshall Islands: {disc: [169, 8]}
  Gilbert Islands: {disc: [177, -2]}
  Solomon Islands: {disc: [161, -8]}
  New Caledonia: {disc: [165, -21]}
  Fiji: {disc: [180, -18]}

# Each zone is the water nearest to its point.
sea:
  Barents Sea: [40, 71.5]
  Kara Sea: [75, 75]
  Laptev Sea: [140, 75]
  Norwegian Sea: [4, 66]
  North Sea: [3, 56.5]
  Baltic Sea: [18.5, 56.5]
  Denmark Strait: [-24, 61.5]
  Western Approaches: [-14, 54]
  Bay of Biscay: [-7, 46.5]
  Iberian Coast: [-14, 37]
  Western Mediterranean: [4, 39]
  Central Mediterranean: [17, 36.5]
  Eastern Mediterranean: [29, 34]
  Black Sea: [34, 43]
  Labrador Sea: [-56, 58]
  Hudson Bay: [-84, 60]
  Beaufort Sea: [-135, 73]
  Grand Banks: [-50, 44]
  North Atlantic: [-31, 46]
  Eastern Seaboard: [-70, 35]
  Sargasso Sea: [-48, 28]
  Gulf of Mexico: [-90, 25]
  Caribbean Sea: [-72, 15]
  Cape Verde Basin: [-25, 16]
  Guiana Basin: [-45, 9]
  Gulf of Guinea: [0, -2]
  Brazil Basin: [-29, -14]
  Angola Basin: [4, -20]
  Argentine Basin: [-52, -42]
  South Atlantic: [-17, -40]
  Cape of Good Hope: [22, -40]
  Mozambique Channel: [42, -20]
  Somali Basin: [52, -2]
  Red Sea: [39, 19.5]
  Persian Gulf: [52, 26.5]
  Arabian Sea: [65, 14]
  Bay of Bengal: [88, 12]
  Central Indian Ocean: [76, -12]
  South Indian Ocean: [68, -40]
  Java Sea: [106, -9]
  Perth Basin: [104, -32]
  Australian Bight: [132, -41]
  Timor Sea: [127, -11]
  South China Sea: [112, 11]
  East China Sea: [123.5, 27]
  Yellow Sea: [123, 36]
  Sea of Japan: [134.5, 39]
  Sea of Okhotsk: [150, 53]
  Bering Sea: [178, 56]
  Japan Trench: [152, 32]
  Philippine Sea: [135, 15]
  Caroline Basin: [149, 4]
  Marshall Basin: [169, 14]
  Midway Rise: [181, 33]
  Coral Sea: [158, -16]
  Fiji Basin: [181, -10]
  Tasman Sea: [165, -39]
  Gulf of Alaska: [-150, 51]
  Hawaiian Waters: [-155, 22]
  California Coast: [-128, 34]
  Mexican Coast: [-113, 13]
  Gulf of Panama: [-87, 2]
  Polynesia: [-148, -16]
  Humboldt Current: [-84, -28]
  South Pacific: [-125, -42]

# Water that a zone has although another's point is nearer.
zones:
  Western Mediterranean: [-5.2, 35, 0, 38]
  North Sea: [8, 57.3, 13, 60]
  Red Sea: [32, 22, 37, 30.3]
  Japan Trench: [140.3,35.6, 143,33.5, 147,33.5, 147,39.5, 141.5,39]
  Sea of Japan: [130.3,33.7, 131,32.5, 131,30, 141,30, 141,36, 130.3,36]

# Each is cut through the land, so that the water shows: its width in map units, then its course.
channels:
  Strait of Gibraltar: [9, -6.5,35.7, -4.3,35.7]
  North Channel: [7, -6.2,55.5, -5.3,54.6]
  Strait of Dover: [7, 0.8,50.6, 2,51.3]
  The Sound: [7, 12.3,56.3, 12.75,55.9, 12.8,55.3]
  Bosporus: [7, 25.9,39.9, 26.8,40.5, 28.8,40.8, 29.2,41.4]
  Kerch Strait: [6, 36.5,44.9, 36.7,45.6]
  Suez Canal: [8, 32.3,31.5, 32.5,29.8, 33,28.7, 33.9,27.6]
  Gulf of Aqaba: [7, 34.4,27.8, 35,29.8]
  Bab-el-Mandeb: [8, 42.9,13.2, 43.7,12.1]
  Strait of Hormuz: [7, 55.5,26.2, 56.5,26.6, 57,25.7]
  Palk Strait: [7, 79,8.6, 80.2,10.2]
  Strait of Malacca: [7, 99.5,4.6, 101.3,2.4, 103.3,0.9, 104.6,0.3]
  Inland Sea: [7, 130.6,34.3, 131.4,33.8, 132,33.2, 132.2,32.5]
  Panama Canal: [8, -80,9.7, -79.4,8.5]

# It meets the land in Canada, Greenland and Siberia, which closes both northern passages.
ice: [-200,74.5, -140,74.5, -127,73, -122,68, -95,66.5, -60,67, -40,68, -22,70.3, 0,71.5, 28,72.8, 55,75, 78,76, 88,74, 111,73,
     120,76.6, 140,77.3, 160,75.5, 180,73.5, 220,73, 220,89, -200,89]
