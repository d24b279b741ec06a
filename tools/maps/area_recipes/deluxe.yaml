# The world of 1940. It is cut through the Americas, so that both oceans are whole.
# Positions are [longitude, latitude]; longitudes run from -104 to 256.
# Borders and zones are bent so that the same areas touch as on the 1940 global board.
edition: 2
lens: {centre: [19, 50], radius: 390, push: 640, edges_meet: yes}
squeeze: [[-104, -900], [-60, -470], [-15, -150], [95, 950], [145, 1560], [205, 2160], [232, 2340], [256, 2560]]
frame: {north: [19, 73.5], south: [-70, -57]}

# `centred` takes the provinces whose middle lies in a box, so that a cut follows real borders.
# An earlier area keeps what a later one overlaps.
land:
  Germany:
    provinces:
      DEU: [Sachsen, Brandenburg, Mecklenburg-Vorpommern, Sachsen-Anhalt, Berlin]
      POL: [West Pomeranian, Lubusz, Lower Silesian, Opole]
  Western Germany:
    provinces: {DEU: [Rheinland-Pfalz, Saarland, Schleswig-Holstein, Niedersachsen, Nordrhein-Westfalen, Baden-Württemberg, Bremen, Hamburg, Hessen, Thüringen]}
    also: {countries: DEU AUT LIE, outline: [8,46, 11.9,46, 11.6,48.5, 11.4,50.6, 8,50.6]}
  Slovakia/Hungary:
    countries: SVK HUN
    provinces: {UKR: [Transcarpathia]}
    also: {countries: CZE, outline: [16.9,48.4, 16.2,49.6, 16.2,51, 20,51, 20,48.4]}
  Greater Southern Germany: {countries: AUT CZE, provinces: {DEU: [Bayern]}}
  Poland:
    provinces:
      POL: [Silesian, Lesser Poland, Subcarpathian, Warmian-Masurian, Lublin, Pomeranian, Masovian, Łódź, Kuyavian-Pomeranian, Greater Poland, Świętokrzyskie]
      RUS: [Kaliningrad]
  Romania: {countries: ROU}
  Holland/Belgium: {countries: NLD BEL LUX, within: [2, 49, 8, 54]}
  Finland: {countries: FIN, also: {countries: RUS, outline: [27.5,69, 28,68.2, 31,68.6, 33.5,69.3, 33.5,72, 28,72], also: {countries: NOR, within: [27.7, 68, 32, 72]}}}
  Norway: {countries: NOR, within: [3, 57, 32, 72], at: [8.5, 61]}
  Denmark: {countries: DNK, within: [7, 54, 13, 58]}
  Sweden: {countries: SWE}
  Switzerland: {countries: CHE}
  Normandy/Bordeaux:
    countries: FRA
    centred: [-6, 42.3, 1.15, 52]
    also: {countries: FRA, outline: [0,48.7, 1.6,49, 3.7,50.1, 3.7,52, 0,52]}
    at: [-0.8, 47.6]
  France:
    countries: FRA
    centred: [1.15, 46.45, 8.3, 52]
    also: {countries: FRA, outline: [3.6,47, 4.8,45.6, 7.5,44.9, 7.5,47]}
  Southern France: {countries: FRA, centred: [1.15, 42.3, 8.3, 46.45]}
  Corsica: {countries: FRA, within: [8.3, 41.3, 10, 43.2]}
  Spain: {countries: ESP AND, within: [-10, 36, 0.9, 44], also: {countries: ESP AND, within: [0.9, 40.3, 4, 44]}}
  Portugal: {countries: PRT, within: [-10, 36, 0, 44]}
  Gibraltar: {disc: [-5.3, 36.45], radius: 17}
  United Kingdom: {countries: GBR, centred: [-5.4, 49, 3, 54.95], also: {provinces: {GBR: [Northumberland]}}, at: [-1.5, 52.5]}
  Scotland: {countries: GBR, within: [-9, 54, 3, 59], without: {countries: GBR, within: [-9, 55.3, -5.9, 59]}}
  Eire: {countries: IRL}
  Iceland: {countries: ISL}
  Northern Italy: {countries: ITA SMR, centred: [6, 42.9, 14, 48]}
  Southern Italy: {countries: ITA VAT, centred: [10.5, 38.23, 19, 42.9], at: [15, 41.2]}
  Sardinia: {countries: ITA, within: [8, 38.8, 10, 41.3]}
  Sicily: {countries: ITA, within: [12.3, 36.6, 15.55, 38.3]}
  Malta: {disc: [14.5, 35.2], radius: 15}
  Yugoslavia: {countries: SVN HRV BIH SRB MNE KOS}
  Albania: {countries: ALB}
  Bulgaria: {countries: BGR MKD}
  Greece:
    countries: GRC
    within: [19, 36.3, 24.7, 42]
    also: {countries: GRC TUR, outline: [24.5,40.7, 26,40.7, 26.8,41.2, 29,41.4, 29,42.5, 24.5,42.5]}
  Crete: {countries: GRC, within: [23, 34.7, 26.5, 35.8]}
  Cyprus: {countries: CYP CYN CNM ESB WSB}
  Turkey: {countries: TUR}

  Vyborg: {countries: RUS, outline: [27,60.2, 32.3,60.3, 33.4,62.6, 27,63]}
  Karelia: {provinces: {RUS: [Murmansk, Karelia]}, outline: [27,62, 33.3,62.3, 34.7,64.5, 36,65.3, 43,65, 43,71, 27,71], at: [32.5, 65.5]}
  Baltic States: {countries: LTU LVA EST}
  Pripet Marshes: {countries: BLR UKR, outline: [25.6,51.6, 26.3,52.5, 28.5,52.9, 31,52.6, 31.6,51.7, 31,50.9, 28.5,50.9, 26.5,51]}
  Eastern Poland:
    provinces: {POL: [Podlachian], BLR: [Brest, Grodno], UKR: [Volyn, Rivne, L'viv, Ternopil', Ivano-Frankivs'k]}
    also: {provinces: {UKR: [Chernivtsi]}, outline: [24,47, 25.8,47, 26.2,49, 24,49]}
  Belarus: {countries: BLR RUS, outline: [24,52, 31,52, 32.3,54, 33,55.8, 31.3,57, 24,57]}
  Novgorod: {countries: RUS, outline: [26,56.5, 31.7,56.5, 35,58.7, 38.3,61.3, 38.5,63.9, 36,64.7, 26,65.5], at: [31.5, 58.6]}
  Archangel: {countries: RUS, outline: [31,57.5, 32.5,55.4, 35,56.3, 38,58, 42,59.2, 47,61.5, 46,65, 43.5,66.7, 36,66, 31,60]}
  Smolensk: {countries: BLR RUS, outline: [31,54.1, 35.5,54, 36,56, 39.5,57.2, 40,59.5, 31,59]}
  Moscow: {countries: RUS, outline: [35,54.2, 37.5,53.3, 42.5,54, 44,55.5, 43.5,57.3, 35,57.3]}
  Bryansk: {countries: BLR RUS UKR, outline: [30.5,51.2, 33,50.6, 35,49.9, 38,49.7, 38.8,51, 38.5,55, 30.5,55]}
  Bessarabia: {countries: MDA, provinces: {UKR: [Chernivtsi, Odessa]}, also: {provinces: {UKR: [Khmel'nyts'kyy, Ternopil']}, outline: [25,48, 28,48, 27.6,49.1, 25,49.2]}}
  Western Ukraine: {provinces: {UKR: [Zhytomyr, Kiev, Kiev City, Vinnytsya, Khmel'nyts'kyy, Cherkasy, Chernihiv]}}
  Ukraine:
    provinces:
      UKR: [Sumy, Kharkiv, Kherson, Zaporizhzhya, Mykolayiv, Poltava, Dnipropetrovs'k, Kirovohrad]
      RUS: [Crimea, Sevastopol]
  Georgia: {countries: GEO}
  Caucasus:
    countries: ARM AZE
    provinces: {RUS: [Krasnodar, Karachay-Cherkess, Kabardin-Balkar, North Ossetia, Ingush, Chechnya, Dagestan, Kalmyk, Stavropol', Adygey, Astrakhan']}
  Rostov: {provinces: {UKR: [Luhans'k, Donets'k]}, also: {countries: RUS, outline: [37,45.5, 42.3,45.5, 42.6,49, 41.5,51, 37,51.2]}}
  Russia: {countries: RUS, outline: [38,50, 44,50.8, 46,53, 44.5,55, 38,55]}
  Volgograd: {countries: RUS, outline: [40,45.5, 50,45.5, 51,52, 45.5,52.3, 40,51]}
  Samara: {countries: RUS, outline: [42,51, 52,49.5, 62,50, 58,54, 55,57, 42,56.6]}
  Nenetsia: {countries: RUS, outline: [43,62, 47,61.3, 59,62, 66,68, 62,70.2, 43,70]}
  Vologda: {countries: RUS, outline: [38,56, 56,56, 62,58.5, 60,63, 38,63]}
  Novosibirsk:
    countries: RUS
    outline: [54,49, 84,49, 82,55, 79,59, 54,59]
    also: {countries: KAZ, outline: [76,55, 77.5,48, 79.5,43.7, 84,44, 84.5,47.5, 83.5,52]}
  Urals: {provinces: {RUS: [Yamal-Nenets]}, within: [60, 63, 90, 74], also: {countries: RUS, outline: [58,58, 83,58, 84,64, 66,69, 58,69]}}
  Timguska: {countries: RUS KAZ, outline: [80,45, 91,45, 93,54, 95,61, 80,62]}
  Kazakhstan: {countries: KAZ KAB KGZ TJK}
  Turkmenistan: {countries: TKM UZB}
  Evenkiyskiy: {countries: RUS, outline: [73,60, 95,60, 97,63.5, 103,65, 101,69, 108,72, 116,75, 116,78.5, 73,78.5]}
  Yenisey: {countries: RUS, outline: [89,48, 99,48, 101,55, 107,57.5, 108,62, 113,65, 111,69, 116,71, 116,75, 89,75], at: [99, 58]}
  Yakutia: {countries: RUS, outline: [98,48, 106,48, 108,55, 114,58, 123,60, 125,64, 131,66.5, 129,70, 133,74, 98,74]}
  Buryatia: {countries: RUS, outline: [105,48, 110.5,48, 113,53, 120,56, 128,57, 129,60, 135,62.5, 139,66, 137,69, 138,72, 105,72], at: [122, 59]}
  Eastern Sakha: {countries: RUS, outline: [125,56, 134,56, 137,60, 146,62.5, 148,66, 154,68, 153,73, 125,73]}
  Amur: {countries: RUS, outline: [108,42, 139,42, 141,47, 146,47, 146,55.3, 136,56.8, 108,58], also: {countries: CHN, outline: [129,41.5, 132,41.5, 132,45, 130,44]}, at: [134, 51.5]}
  Siberia: {countries: RUS, outline: [130,55, 154,58, 157,62.5, 165,65, 167,72, 130,72]}
  Soviet Far East: {countries: RUS, outline: [153,50.8, 165,50.8, 192,63, 192,70.5, 153,70.5]}

  Olgiy: {countries: MNG, outline: [87,44, 94,44, 95,52, 87,52]}
  Dzavhan: {countries: MNG, outline: [94,47, 104.5,46.3, 103.5,53, 94,53]}
  Tsagaan Olom: {countries: MNG, outline: [93,40, 102.5,40, 101.5,48, 93,48]}
  Central Mongolia: {countries: MNG, outline: [100,40, 111.5,40, 110.5,46.3, 100,47]}
  Ulaanbaatar: {countries: MNG, outline: [102,45.5, 112,45.5, 113.5,53, 102,53]}
  Buyant-Uhaa: {countries: MNG}
  Hainan: {provinces: {CHN: [Hainan]}}
  Manchuria: {countries: CHN, outline: [114,47.3, 119.5,46.3, 121,43, 120.5,40.3, 120.5,38.4, 136,38, 136,55, 114,55]}
  Jehol: {countries: CHN, outline: [114,47, 114.7,41, 114.5,38, 118.5,38, 122,40, 122,47]}
  Shantung: {countries: CHN, outline: [116.3,38.5, 116.3,34.7, 123,34.5, 123,38.3]}
  Kiangsu: {countries: CHN, outline: [117.2,35, 117,30, 118,28.3, 123,27.8, 123,35]}
  Kwangtung: {countries: CHN HKG, outline: [111.3,20.5, 112,24.3, 116.5,24.8, 118.5,22.5]}
  Kiangsi: {countries: CHN, outline: [112.7,24, 113.3,27, 114,29.6, 122,29.6, 122,22]}
  Kwangsi: {countries: CHN, outline: [105.3,20, 105.6,25.3, 113.5,26, 113.5,20]}
  Hunan: {countries: CHN, outline: [105,25, 105.5,27.6, 110,29.3, 115,29.8, 115,25]}
  Anhwe: {countries: CHN, outline: [111.5,29, 112,33, 112.3,39, 118,39.3, 118,29]}
  Chahar: {countries: CHN, outline: [108.3,44, 109,38.2, 116,37.6, 116,47]}
  Hopei: {countries: CHN, outline: [106.5,33.3, 106.3,38, 113,39, 113,33]}
  Yunnan: {countries: CHN, outline: [97,20, 97,27, 98.3,28.6, 104.5,28.8, 107,27, 107,20]}
  Kweichow: {countries: CHN, outline: [103.5,27, 104.3,33.5, 113,34, 113,27]}
  Szechwan: {countries: CHN, outline: [99.3,28, 95.5,33.7, 105,33, 105,28]}
  Shensi: {countries: CHN, outline: [99,32, 98,39, 107,38.7, 107,32]}
  Suiyuan: {countries: CHN, outline: [101.5,38, 99,44, 110,44, 110,37]}
  Kansu: {countries: CHN, outline: [79,45.6, 88,43, 95,39.7, 98.5,37.5, 103,38, 103,50, 79,50], at: [93, 42.5]}
  Tsinghai: {countries: CHN, outline: [76,42.3, 78,40.8, 88,38.5, 99,35.3, 99,46, 76,46]}
  Himalayas: {countries: NPL BTN KAS, also: {countries: CHN, outline: [72,39, 80,36.3, 90,33.5, 98,31.5, 100,27, 72,27]}}
  Sikang: {countries: CHN, within: [72, 30, 100, 43]}
  Korea: {countries: KOR PRK}
  Japan: {countries: JPN, within: [129.5, 30.5, 146, 46], at: [139, 36.5]}
  Formosa: {countries: TWN}
  French Indo-China: {countries: VNM LAO KHM}
  Shan State:
    countries: MMR
    centred: [96.9, 9, 102, 23.5]
    also: {countries: THA, outline: [97,5, 103,5, 101,12, 97,12.5]}
    at: [98.5, 21]
  Siam: {countries: THA}
  Burma: {countries: MMR, centred: [90, 9, 96.9, 30], also: {countries: MMR, centred: [96.9, 23.5, 102, 30]}}
  Malaya: {countries: MYS SGP, within: [99, 0, 105, 8]}
  India: {countries: IND BGD, centred: [77.3, 7, 100, 29], within: [70, 7, 91.9, 38], also: {countries: IND BGD, within: [91.9, 20, 100, 38]}}
  West India: {countries: IND, centred: [60, 7, 77.3, 29], also: {countries: IND, centred: [60, 29, 85, 38], also: {countries: PAK}}}
  Ceylon: {countries: LKA}
  Afghanistan: {countries: AFG}
  Northwest Persia: {countries: IRN, centred: [40, 34, 50.5, 41]}
  Eastern Persia: {countries: IRN, centred: [56, 20, 65, 41], also: {countries: IRN, outline: [52.7,38, 54,35, 58,33, 58,39]}}
  Persia: {countries: IRN}
  Iraq: {countries: IRQ KWT}
  Syria: {countries: SYR LBN}
  Trans-Jordan: {countries: JOR ISR PSX, also: {countries: EGY, outline: [33.8,32, 33.6,29.3, 33,28.6, 34.2,27.4, 36,29, 36,32]}}
  Saudi Arabia: {countries: SAU YEM OMN ARE QAT}

  Sahara:
    countries: DZA MLI NER TCD
    outline: [-18,20.3, -8,19.5, 5,19, 26,19, 26,26, 11,31.2, 5,30, -3,27.5, -9,25.8, -18,26]
    also: {countries: LBY, outline: [8,18, 26,18, 26,26.5, 13,27, 10.5,31.2, 8,31.2], also: {countries: MRT, outline: [-18,20.3, -8,19.5, -3,19.3, -3,28, -18,28]}}
  Morocco: {countries: MAR, within: [-14, 27.7, 0, 36]}
  Algeria: {countries: DZA}
  Tunisia: {countries: TUN}
  Libya: {countries: LBY, within: [8, 20, 18.5, 34]}
  Tobruk: {countries: LBY}
  Alexandria: {countries: EGY, within: [24, 25.3, 30, 33]}
  Egypt: {countries: EGY, at: [31.8, 26]}
  Rio de Oro: {countries: SAH MAR, within: [-18, 20, -8, 27.7]}
  French West Africa: {countries: MRT SEN GMB GIN CIV BFA BEN TGO, also: {countries: MLI, outline: [-13,9, -3,9, -3.5,14.5, -6,17, -13,17]}, at: [-10, 15]}
  French Central Africa: {countries: MLI NER}
  French Equatorial Africa: {countries: TCD CAF COG GAB GNQ CMR}
  Portuguese Guinea: {countries: GNB}
  Sierra Leone: {countries: SLE}
  Liberia: {countries: LBR}
  Gold Coast: {countries: GHA}
  Nigeria: {countries: NGA}
  Anglo-Egyptian Sudan: {countries: SDN SDS BRT}
  Ethiopia: {countries: ETH ERI}
  British Somaliland: {countries: SOL DJI}
  Italian Somaliland: {countries: SOM}
  Kenya: {countries: KEN UGA}
  Tanganyika: {countries: TZA RWA BDI}
  Belgian Congo: {countries: COD, also: {countries: AGO, outline: [11,-4, 11,-7.6, 17,-7.4, 17,-4]}}
  Angola: {countries: AGO}
  Rhodesia: {countries: ZMB ZWE MWI}
  Mozambique: {countries: MOZ}
  South West Africa: {countries: NAM BWA}
  Union of South Africa: {countries: ZAF LSO SWZ, within: [10, -36, 35, -20]}
  French Madagascar: {countries: MDG}

  Greenland: {countries: GRL}
  Newfoundland: {provinces: {CAN: [Newfoundland and Labrador]}, also: {provinces: {CAN: [Québec]}, outline: [-61,49.9, -62,53, -55,53, -55,49.9]}}
  New Brunswick/Nova Scotia: {provinces: {CAN: [New Brunswick, Nova Scotia, Prince Edward Island]}}
  Quebec: {provinces: {CAN: [Québec]}}
  Ontario: {provinces: {CAN: [Ontario]}}
  Alberta/Saskatchewan/Manitoba:
    provinces: {CAN: [Alberta, Saskatchewan, Manitoba]}
    also: {provinces: {CAN: [Nunavut]}, within: [-104, 55, -80, 69]}
    at: [248, 55]
  British Columbia: {provinces: {CAN: [British Columbia]}, outline: [218,61, 218,50, 232,49.6, 236.5,49.2, 237,48, 248,48, 248,61]}
  Yukon Territory: {provinces: {CAN: [Yukon, Northwest Territories, Nunavut]}, within: [210, 55, 256, 69.8]}
  Alaska: {countries: USA, within: [192, 54, 231, 72]}
  Eastern United States: {countries: USA, centred: [-86, 24, -60, 50]}
  Central United States:
    countries: USA
    centred: [-104, 24, -86, 50]
    within: [-104, 24, -80, 50]
    also: {countries: USA, within: [-104, 24, -100, 50], also: {countries: USA, within: [245.95, 43, 256, 49.2]}}
    at: [-94, 39]
  Western United States: {countries: USA, within: [234, 24, 256, 49.2]}
  Mexico: {countries: MEX, within: [240, 14, 256, 34]}
  Southeast Mexico: {countries: MEX, within: [-104, 14, -80, 34]}
  Central America: {countries: GTM BLZ HND SLV NIC PAN CRI}
  West Indies: {countries: CUB HTI DOM JAM, at: [-78, 21.5]}
  Venezuela: {countries: VEN}
  Colombia: {countries: COL, within: [-80, -6, -60, 13]}
  Ecuador: {countries: ECU, within: [-82, -6, -60, 13]}
  British Guiana: {countries: GUY}
  Suriname: {countries: SUR}
  French Guiana: {countries: FRA, within: [-56, 1, -50, 7]}
  Brazil: {countries: BRA}
  Peru: {countries: PER}
  Bolivia: {countries: BOL}
  Paraguay: {countries: PRY}
  Uruguay: {countries: URY}
  Chile: {countries: CHL, within: [-77, -57, -60, -15], at: [-71, -31]}
  Argentina: {countries: ARG}

  Philippines: {countries: PHL, within: [119.7, 5.4, 127, 19]}
  Sumatra: {countries: IDN, outline: [94,6, 98,6, 104.3,-0.8, 106,-2.8, 106,-5.8, 100,-5.8, 94,2]}
  Java: {countries: IDN, within: [105.7, -9, 116, -5.9]}
  Borneo: {countries: IDN MYS BRN, within: [108.7, -4.5, 118.6, 7.5]}
  Celebes: {countries: IDN, within: [118.9, -5.9, 125.5, 2]}
  Dutch New Guinea: {countries: IDN, within: [130.8, -5.3, 137, 0]}
  New Guinea: {countries: IDN PNG, within: [137, -11, 148, 0], also: {countries: PNG, within: [148, -11, 151, -7.5]}}
  Western Australia: {provinces: {AUS: [Western Australia]}}
  Northern Territory: {provinces: {AUS: [Northern Territory]}}
  South Australia: {provinces: {AUS: [South Australia]}}
  Queensland: {provinces: {AUS: [Queensland]}}
  New South Wales: {provinces: {AUS: [New South Wales, Australian Capital Territory]}}
  Victoria: {provinces: {AUS: [Victoria, Tasmania]}}
  New Zealand: {countries: NZL, within: [165, -48, 179, -34]}
  Aleutian Islands: {disc: [186, 49.5]}
  Okinawa: {disc: [128.3, 26]}
  Iwo Jima: {disc: [143, 25.7]}
  Marianas: {disc: [147, 18.5]}
  Guam: {disc: [139, 14.8]}
  Palau Island: {disc: [134.5, 7]}
  Caroline Islands: {disc: [152, 6.5]}
  Marshall Islands: {disc: [169, 8]}
  Wake Island: {disc: [168, 20]}
  Midway: {disc: [183, 29.5]}
  Hawaiian Islands: {disc: [203, 22], radius: 22}
  Johnston Island: {disc: [192, 12]}
  Line Islands: {disc: [201, 1]}
  Gilbert Islands: {disc: [174, -0.5]}
  New Britain: {disc: [153, -3]}
  Solomon Islands: {disc: [162.5, -9]}
  New Hebrides: {disc: [167.5, -18]}
  Fiji: {disc: [179, -18]}
  Samoa: {disc: [196, -14]}

# Each is cut through the land, so that the water shows: its width in map units, then its course.
channels:
  Strait of Gibraltar: [11, -6.5,35.7, -4.3,35.7]
  Strait of Dover: [8, 0.8,50.6, 2,51.3]
  North Channel: [7, -6.2,55.5, -5.3,54.6]
  The Sound: [7, 12.3,56.3, 12.75,55.9, 12.8,55.3]
  Great Belt: [5, 10.9,55.9, 11,54.6, 11.8,54.4]
  Little Belt: [4, 10,55.7, 9.7,55.45, 10,54.8]
  Strait of Bonifacio: [6, 8.5,41.3, 9.8,41.3]
  Strait of Messina: [7, 15.7,38.5, 15.45,37.9]
  Turkish Strait: [7, 25.9,39.9, 26.8,40.5, 28.8,40.8, 29.2,41.4]
  Kerch Strait: [7, 36.5,44.9, 36.7,45.6]
  Suez Canal: [8, 32.3,31.5, 32.5,29.8, 33,28.7, 33.9,27.6]
  Gulf of Aqaba: [6, 34.4,27.8, 34.8,29]
  Bab-el-Mandeb: [8, 42.9,13.2, 43.7,12.1]
  Strait of Hormuz: [7, 55.5,26.2, 56.5,26.6, 57,25.7]
  Palk Strait: [7, 79,8.6, 80.2,10.2]
  Strait of Malacca: [15, 99.5,4.6, 101.3,2.4, 103.3,0.9, 104.6,0.3]
  Sunda Strait: [15, 105.2,-6.9, 106.7,-5.3]
  Makassar Strait: [12, 119.3,2, 118,-1, 117.8,-4]
  Hainan Strait: [7, 109.3,20.2, 111,20.3]
  Panama Canal: [8, -80,9.7, -79.4,8.5]

ice: [-130,66.3, -60,66.8, -45,66, -37,65.3, -33,65.3, -26,68.3, -10,70.3, 10,71.8, 28,72.6, 44,72, 53,70.3, 56,67.5, 100,66,
     178,66.8, 187,65.6, 196,65.3, 280,64, 280,89, -130,89]

# Each zone is the water in a box (west, south, east, north) or an outline. An earlier zone keeps what a later
# one overlaps. A-25, M-7, P-30, P-52, P-56 and P-57 have no match on the 1940 board, and shorten no route.
zones:
  B-1: [8,58.4, 9,57, 9.3,53.5, 14,53.5, 14,56, 13,60, 8,60]
  B-2: [14,53.5, 21.6,53.5, 21.3,55.2, 20.7,55.35, 19.5,56.6, 14,56.6]
  B-3: [15,55, 31,55, 31,61, 26,66.3, 21,66.3, 15,62]
  M-9: [27.3,41.3, 28.2,40.2, 42,40.2, 42,48, 27.3,48]
  C-1: [46, 36, 55.5, 47.5]
  I-1: [32, 18, 44, 30.3]
  M-4: [-5.3, 34, 2, 39.5]
  M-1: [-0.5, 39.5, 7.5, 44]
  M-10: [2,35, 2,39.5, 7.5,39.5, 7.5,38.2, 11.6,38.2, 11.6,33]
  M-2: [7.5,44.6, 7.5,36.9, 13.7,36.9, 14.5,37.3, 16.6,37.3, 16.1,38.2, 16.4,39, 16,40.3, 11,44.6]
  M-3: [11,46, 11,43, 16.6,37.3, 16.6,36, 22.3,36, 22.3,37.6, 21.5,42, 16,46]
  M-6: [22.3, 34.2, 37, 41.3]
  M-7: [21.5, 30, 28, 33.4]
  M-5: [11, 30, 25.5, 37.3]
  M-8: [25.5, 30, 37, 34.2]
  A-7: [-100, 50, -76, 61.5]
  A-1: [-100,61, -68,57, -64.8,59.5, -64.8,60.8, -52,57.7, -42,57.7, -35,62.5, -35,70, -100,70]
  A-9: [-66,61, -61,52, -61,48.6, -56,45, -46,45, -46,61]
  A-15: [-72,46.5, -67.3,45.5, -66.6,44.9, -66.6,40, -42,40, -42,45, -56,45, -56,52, -72,52]
  A-2: [-46, 54, -30, 70]
  A-12: [-15,53.5, -8,53.5, -6.5,54.8, -5,55.7, -4.3,57, -4.3,60, -15,60]
  A-3: [-30, 57, -11, 80]
  A-10: [-46, 45, -24, 57]
  A-11: [-24, 51, -15, 57]
  A-13: [-4.3, 55.8, 2.5, 60]
  A-4: [-11, 60, 0, 80]
  A-14: [7.1,53.2, 7,53.45, 6.3,53.7, 6.3,54.4, 2.5,55.8, 2.5,60, 10,60, 10,53]
  A-5: [0, 60, 11, 80]
  A-6: [11, 60, 27.7, 80]
  A-8: [27.7, 62, 60, 80]
  A-18: [-18,49.3, -8,49.3, -4,50.5, -2,53, -2.5,56, -18,56]
  A-23: [-8,43, 0,43, 0,47.5, -3.5,48.2, -8,47.3]
  A-19: [-8, 47, 8, 55.8]
  A-38: [-18, 39.5, -8, 49.3]
  A-17: [-30, 42, -18, 51]
  A-16: [-42, 38, -30, 45]
  A-22: [-36, 33, -18, 42]
  A-26: [-26, 20.8, -5.3, 39.5]
  A-21: [-62, 28, -36, 40]
  A-25: [-100, 17.8, -91, 31]
  A-20: [-91,32, -91,24.3, -70,24.3, -66,28, -62,28, -62,46, -80,46]
  A-27: [-91,25, -91,16.5, -86,13.5, -84,10, -82,8.7, -80.5,8.5, -79.7,9.15, -78.5,9.15, -77,7.5, -75,6, -61,6, -60,8.4, -54,14, -54,28, -70,28]
  A-39: [-54, 25, -26, 33]
  A-28: [-62,3, -51.9,4.2, -44,8, -26,8, -26,25, -62,25]
  A-24: [-26, 0, -9.7, 20.8]
  A-30: [-54, -20, -26, 8]
  A-32: [-32, -32, -14, 0]
  A-31: [-69, -46, -32, -20]
  A-29: [-14, -18, -5, 7]
  A-33: [-5, -5.1, 14, 7]
  A-37: [-5, -80, 4, -5.1]
  A-34: [4,-5.1, 17,-5.1, 17,-28.4, 10,-34, 10,-80, 4,-80]
  A-35: [-22, -80, -5, -18]
  A-36: [-52, -80, -22, -32]
  P-58: [-130,22, -76,22, -76,-3.4, -88,-3.4, -95,-16, -130,-16]
  P-59: [-130, -28, -69, -3.4]
  P-60: [-130, -80, -52, -28]
  I-3: [38,18, 50,18, 55,14, 55,-1.7, 38,-1.7]
  I-2: [47, 14, 61.6, 31]
  I-5: [77.2,0, 89,0, 89,16, 92.1,21, 92.1,24, 77.2,24]
  I-4: [61.6, 4, 77.2, 26]
  I-7: [55, -6, 68, 14]
  I-12: [33,-1.7, 58,-1.7, 58,-80, 45,-80, 45,-31, 35.5,-22.5, 33,-22.5]
  I-11: [10, -80, 45, -22]
  I-9: [80, -12, 89, 0]
  P-37: [96,11, 99,11, 99,15, 102.6,15, 102.6,11.9, 102,7.5, 107.8,4, 107.8,0, 109.7,-4.9, 107,-4.9, 107,-2, 104.6,0.3, 103.3,0.9, 101.3,2.4, 99.5,4.6, 97,7, 96,7]
  I-6: [89, 7, 99, 24]
  P-43: [105.2,-6.9, 107,-4.9, 117.8,-4.9, 118.5,-6.8, 129,-6.8, 129,-12, 105.2,-12]
  I-10: [89, -9, 107, 7]
  I-14: [76, -33, 95, -9]
  I-8: [68, -14, 80, 4]
  I-18: [58, -26, 76, -6]
  I-17: [58, -80, 67, -26]
  I-13: [67, -80, 76, -26]
  I-19: [95, -22, 108, -9]
  I-20: [91, -80, 108, -22]
  I-21: [76, -80, 91, -33]
  I-15: [108, -80, 129, -12]
  I-16: [129, -80, 141, -30]
  P-6: [124.3,40.2, 124,37, 124.5,32.5, 128,29.5, 149,29.5, 149,46.3, 141,46.3, 138,43, 133,41.3, 130.6,42.4, 128,42]
  P-7: [149, 39, 172, 48]
  P-5: [129,41, 156.7,41, 156.7,51, 158,55, 165,61, 165,64, 129,64]
  P-8: [168, 44, 210, 53]
  P-4: [156.7, 48, 174, 63]
  P-3: [174,53, 186,53, 186,58, 191,63, 191,68, 174,68]
  P-2: [186,53, 202,53, 202,58, 206,60, 206,68, 186,68]
  P-1: [202,48.3, 234,48.3, 235,48.7, 237,49.05, 240,49.05, 240,63, 202,63]
  P-18: [172, 36, 188, 44]
  P-11: [188, 36, 210, 44]
  P-9: [210, 36, 226, 48.3]
  P-10: [226,49.1, 280,49.1, 280,18.75, 243,18.75, 236,26, 226,26]
  P-17: [149, 31, 176, 39]
  P-19: [176, 25, 197, 36]
  P-20: [197, 28, 215, 36]
  P-13: [215, 20, 230, 36]
  P-27: [192, 17, 215, 28]
  P-16: [139, 22, 156, 31]
  P-23: [156, 25, 176, 31]
  P-30: [175, 9, 186, 19]
  P-26: [163, 15, 192, 25]
  P-25: [153, 11, 163, 25]
  P-21: [143, 11, 153, 22]
  P-15: [132, 19, 143, 29.5]
  P-14: [116,28, 121,28, 124.5,26.3, 124.5,23, 132,23, 132,42, 116,42]
  P-31: [117,19.7, 130,19.7, 130,4, 120.5,4, 120.5,7, 117,10]
  P-22: [111.3, 19.7, 127, 28]
  P-24: [127, 11, 143, 23]
  P-34: [130, 3, 147, 11]
  P-33: [147, 2, 163, 11]
  P-32: [163, 4, 178, 15]
  P-38: [120.5,4, 119.3,2, 118,-1, 117.8,-6.8, 126,-6.8, 126,4]
  P-36: [107,-5, 121,-5, 121,9, 112,9, 107.8,4]
  P-35: [102, 3, 118, 23]
  P-39: [126, -6.8, 136.9, 4]
  P-45: [129,-6.8, 137,-6.8, 137,-10, 138,-10, 138,-18, 129,-18]
  P-44: [150, -6.5, 160, 2]
  P-40: [160, -5, 180, 4]
  P-47: [156, -13, 180, -5]
  P-54: [138,-10, 143.5,-10, 148,-13, 163,-13, 163,-28.2, 138,-28.2]
  P-46: [136.9, -13, 156, 3]
  P-29: [178,17, 200,17, 200,6, 186,6, 186,-9, 178,-9]
  P-41: [186, -9, 214, 6]
  P-28: [200, 6, 230, 20]
  P-12: [230, 0, 280, 26]
  P-42: [214, -9, 280, 6]
  P-50: [163, -28.2, 174, -13]
  P-49: [174, -28.2, 191, -9]
  P-48: [191,-9, 280,-9, 280,-38, 230,-38, 218,-24, 191,-24]
  P-53: [141, -46, 158, -28.2]
  P-55: [158, -50, 185, -28.2]
  P-51: [185, -50, 280, -24]
  P-56: [141, -80, 170, -46]
  P-57: [170, -80, 215, -50]
  P-52: [215, -80, 280, -50]
