# The world of 1940. It is cut through the Americas, so that both oceans are whole.
# Positions are [longitude, latitude]; longitudes run from -104 to 256.
lens: {centre: [19, 50], radius: 390, push: 640}
squeeze: [[-104, -900], [-60, -470], [-15, -150], [95, 950], [145, 1560], [205, 2160], [232, 2340], [256, 2560]]
frame: {north: [19, 73.5], south: [-70, -57]}

# `centred` takes the provinces whose middle lies in a box, so that a cut follows real borders.
land:
  Germany:
    provinces:
      DEU: [Sachsen, Brandenburg, Mecklenburg-Vorpommern, Sachsen-Anhalt, Berlin]
      POL: [West Pomeranian, Lubusz, Lower Silesian, Opole]
  Western Germany:
    provinces: {DEU: [Rheinland-Pfalz, Saarland, Schleswig-Holstein, Niedersachsen, Nordrhein-Westfalen, Baden-Württemberg, Bremen, Hamburg, Hessen, Thüringen]}
  Greater Southern Germany: {countries: AUT CZE, provinces: {DEU: [Bayern]}}
  Slovakia/Hungary: {countries: SVK HUN, provinces: {UKR: [Transcarpathia]}}
  Poland:
    provinces:
      POL: [Silesian, Lesser Poland, Subcarpathian, Warmian-Masurian, Lublin, Pomeranian, Masovian, Łódź, Kuyavian-Pomeranian, Greater Poland, Świętokrzyskie]
      RUS: [Kaliningrad]
  Romania: {countries: ROU}
  Holland/Belgium: {countries: NLD BEL LUX, within: [2, 49, 8, 54]}
  Norway: {countries: NOR, within: [3, 57, 32, 72], at: [8.5, 61]}
  Denmark: {countries: DNK}
  Sweden: {countries: SWE}
  Finland: {countries: FIN}
  Switzerland: {countries: CHE LIE}
  France: {countries: FRA, centred: [1.15, 46.45, 8.3, 52]}
  Normandy/Bordeaux: {countries: FRA, centred: [-6, 42.3, 1.15, 52]}
  Southern France: {countries: FRA, centred: [1.15, 42.3, 8.3, 46.45]}
  Corsica: {countries: FRA, within: [8.3, 41.3, 10, 43.2]}
  Spain: {countries: ESP AND, within: [-10, 36, 0.9, 44], also: {countries: ESP AND, within: [0.9, 40.3, 4, 44]}}
  Portugal: {countries: PRT, within: [-10, 36, 0, 44]}
  Gibraltar: {disc: [-5.2, 36.5], radius: 13}
  United Kingdom: {countries: GBR, centred: [-5.4, 49, 3, 54.95], also: {provinces: {GBR: [Northumberland]}}, at: [-1.5, 52.5]}
  Scotland: {countries: GBR, centred: [-8, 54.95, 3, 59], without: {provinces: {GBR: [Northumberland]}}, within: [-5.9, 54, 3, 59]}
  Eire: {countries: IRL, also: {countries: GBR, within: [-9, 54, -5.85, 55.25]}}
  Iceland: {countries: ISL}
  Northern Italy: {countries: ITA SMR, centred: [6, 42.9, 14, 48]}
  Southern Italy: {countries: ITA VAT, centred: [10.5, 38.23, 19, 42.9], at: [15, 41.2]}
  Sardinia: {countries: ITA, within: [8, 38.8, 10, 41.3]}
  Sicily: {countries: ITA, within: [12.3, 36.6, 15.55, 38.3]}
  Malta: {disc: [14.5, 35.2], radius: 15}
  Yugoslavia: {countries: SVN HRV BIH SRB MNE KOS MKD}
  Albania: {countries: ALB}
  Bulgaria: {countries: BGR}
  Greece: {countries: GRC, within: [19, 36.3, 24.7, 42], also: {countries: GRC, within: [24.7, 40.7, 27, 42]}}
  Crete: {countries: GRC, within: [23, 34.7, 26.5, 35.8]}
  Cyprus: {countries: CYP CYN CNM ESB WSB}
  Turkey: {countries: TUR}

  Karelia: {provinces: {RUS: [Murmansk]}, also: {provinces: {RUS: [Karelia]}, within: [20, 62.8, 45, 70]}, at: [33, 65]}
  Vyborg: {provinces: {RUS: [Karelia, Leningrad]}, within: [20, 60.3, 45, 62.8]}
  Novgorod: {provinces: {RUS: [Leningrad, City of St. Petersburg, Novgorod, Pskov]}, within: [20, 50, 45, 60.3]}
  Baltic States: {countries: LTU LVA EST}
  Eastern Poland:
    provinces: {POL: [Podlachian], BLR: [Brest, Grodno], UKR: [Volyn, Rivne, L'viv, Ternopil', Ivano-Frankivs'k]}
  Belarus: {provinces: {BLR: [Gomel, Vitebsk, Mogilev, Minsk, City of Minsk]}}
  Western Ukraine: {provinces: {UKR: [Zhytomyr, Kiev, Kiev City, Vinnytsya, Khmel'nyts'kyy, Cherkasy, Chernihiv]}}
  Bessarabia: {countries: MDA, provinces: {UKR: [Chernivtsi, Odessa]}}
  Ukraine:
    provinces:
      UKR: [Sumy, Kharkiv, Kherson, Zaporizhzhya, Mykolayiv, Poltava, Dnipropetrovs'k, Kirovohrad]
      RUS: [Crimea, Sevastopol]
  Rostov: {provinces: {UKR: [Luhans'k, Donets'k], RUS: [Rostov]}}
  Smolensk: {provinces: {RUS: [Smolensk, Tver']}}
  Bryansk: {provinces: {RUS: [Bryansk, Orel, Kursk, Belgorod, Kaluga]}}
  Moscow: {provinces: {RUS: [Moskva, Moskovskaya, Tula, Ryazan', Vladimir, Yaroslavl', Ivanovo]}}
  Russia: {provinces: {RUS: [Voronezh, Lipetsk, Tambov, Penza, Mordovia, Nizhegorod]}}
  Archangel: {provinces: {RUS: [Arkhangel'sk]}, within: [30, 50, 70, 68]}
  Vologda: {provinces: {RUS: [Vologda, Kostroma, Kirov]}}
  Nenetsia: {provinces: {RUS: [Komi, Nenets]}, within: [30, 50, 70, 70.3]}
  Samara: {provinces: {RUS: [Samara, Ul'yanovsk, Chuvash, Mariy-El, Tatarstan, Udmurt, Orenburg, Bashkortostan]}}
  Volgograd: {provinces: {RUS: [Volgograd, Saratov, Astrakhan']}}
  Caucasus:
    provinces: {RUS: [Krasnodar, Karachay-Cherkess, Kabardin-Balkar, North Ossetia, Ingush, Chechnya, Dagestan, Kalmyk, Stavropol', Adygey]}
  Georgia: {countries: GEO ARM AZE}
  Urals: {provinces: {RUS: [Perm', Sverdlovsk, Khanty-Mansiy, Yamal-Nenets]}}
  Novosibirsk: {provinces: {RUS: [Chelyabinsk, Kurgan, Tyumen', Omsk, Tomsk, Novosibirsk, Altay]}}
  Kazakhstan: {countries: KAZ KAB}
  Turkmenistan: {countries: TKM UZB KGZ TJK}
  Evenkiyskiy: {provinces: {RUS: [Krasnoyarsk]}, within: [60, 59, 191, 77.8]}
  Yenisey: {provinces: {RUS: [Krasnoyarsk, Tuva, Khakass, Kemerovo, Gorno-Altay]}, within: [60, 40, 191, 59], also: {provinces: {RUS: [Irkutsk]}}}
  Buryatia: {provinces: {RUS: [Buryat, Chita]}}
  Yakutia: {provinces: {RUS: [Sakha (Yakutia)]}, within: [60, 40, 128, 74]}
  Eastern Sakha: {provinces: {RUS: [Sakha (Yakutia)]}, within: [128, 40, 191, 73]}
  Amur: {provinces: {RUS: [Amur, Yevrey, Khabarovsk, Primor'ye, Sakhalin]}, within: [110, 40, 148, 70], at: [134, 51.5]}
  Soviet Far East: {provinces: {RUS: [Kamchatka, Maga Buryatdan, Chukchi Autonomous Okrug]}}

  Olgiy: {countries: MNG, centred: [80, 40, 94, 55]}
  Dzavhan: {countries: MNG, centred: [94, 40, 102.3, 55]}
  Ulaanbaatar: {countries: MNG, centred: [102.3, 40, 109, 55]}
  Buyant-Uhaa: {countries: MNG, centred: [109, 40, 125, 55]}
  Manchuria: {provinces: {CHN: [Heilongjiang, Jilin, Liaoning]}, also: {provinces: {CHN: [Inner Mongol]}, within: [115, 46, 130, 60]}}
  Jehol: {provinces: {CHN: [Hebei, Beijing, Tianjin]}, also: {provinces: {CHN: [Inner Mongol]}, within: [117, 30, 130, 46]}}
  Chahar: {provinces: {CHN: [Inner Mongol]}, within: [110.5, 30, 117, 46]}
  Suiyuan: {provinces: {CHN: [Inner Mongol, Ningxia]}, within: [90, 30, 110.5, 46]}
  Shantung: {provinces: {CHN: [Shandong]}}
  Kiangsu: {provinces: {CHN: [Jiangsu, Shanghai, Zhejiang]}}
  Kiangsi: {provinces: {CHN: [Jiangxi, Fujian]}}
  Kwangtung: {countries: HKG, provinces: {CHN: [Guangdong]}}
  Kwangsi: {provinces: {CHN: [Guangxi]}}
  Hainan: {provinces: {CHN: [Hainan]}}
  Hopei: {provinces: {CHN: [Shanxi, Henan]}}
  Anhwe: {provinces: {CHN: [Anhui, Hubei]}}
  Hunan: {provinces: {CHN: [Hunan]}}
  Kweichow: {provinces: {CHN: [Guizhou, Chongqing]}}
  Shensi: {provinces: {CHN: [Shaanxi]}}
  Szechwan: {provinces: {CHN: [Sichuan]}}
  Yunnan: {provinces: {CHN: [Yunnan]}}
  Kansu: {provinces: {CHN: [Gansu]}}
  Sikang: {provinces: {CHN: [Qinghai]}}
  Tsinghai: {provinces: {CHN: [Xinjiang]}}
  Himalayas: {countries: NPL BTN KAS, provinces: {CHN: [Xizang]}}
  Korea: {countries: KOR PRK}
  Japan: {countries: JPN, within: [129.5, 30.5, 146, 46], at: [139, 36.5]}
  Formosa: {countries: TWN}
  French Indo-China: {countries: VNM LAO KHM}
  Siam: {countries: THA}
  Shan State: {countries: MMR, centred: [96.9, 9, 102, 23.5]}
  Burma: {countries: MMR, centred: [90, 9, 96.9, 30], also: {countries: MMR, centred: [96.9, 23.5, 102, 30]}}
  Malaya: {countries: MYS SGP, within: [99, 0, 105, 8]}
  India: {countries: IND BGD, centred: [77.3, 7, 100, 29], within: [70, 7, 91.9, 38], also: {countries: IND BGD, within: [91.9, 20, 100, 38]}}
  West India: {countries: IND, centred: [60, 7, 77.3, 29], also: {countries: IND, centred: [60, 29, 85, 38], also: {countries: PAK}}}
  Ceylon: {countries: LKA}
  Afghanistan: {countries: AFG}
  Northwest Persia: {countries: IRN, centred: [40, 34, 50.5, 41]}
  Persia: {countries: IRN, centred: [50.5, 20, 56, 41], also: {countries: IRN, centred: [40, 20, 50.5, 34]}}
  Eastern Persia: {countries: IRN, centred: [56, 20, 65, 41]}
  Iraq: {countries: IRQ KWT}
  Syria: {countries: SYR LBN}
  Trans-Jordan: {countries: JOR ISR PSX}
  Saudi Arabia: {countries: SAU YEM OMN ARE QAT}

  Morocco: {countries: MAR, within: [-14, 27.7, 0, 36]}
  Algeria: {countries: DZA, within: [-10, 29.5, 13, 38]}
  Tunisia: {countries: TUN}
  Libya: {countries: LBY, within: [8, 26.5, 18.5, 34]}
  Tobruk: {countries: LBY, within: [18.5, 26.5, 26, 34]}
  Alexandria: {countries: EGY, within: [24, 26.5, 30, 33]}
  Egypt: {countries: EGY, within: [30, 21, 38, 33], also: {countries: EGY, within: [24, 21, 30, 26.5]}, at: [31.8, 26]}
  Sahara: {countries: DZA, within: [-10, 18, 13, 29.5], also: {countries: LBY, within: [8, 18, 26, 26.5]}}
  Rio de Oro: {countries: SAH MAR, within: [-18, 20, -8, 27.7]}
  French West Africa: {countries: MRT SEN GMB GIN CIV, at: [-11, 18]}
  French Central Africa: {countries: MLI NER BFA BEN TGO}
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
  Belgian Congo: {countries: COD}
  Angola: {countries: AGO}
  Rhodesia: {countries: ZMB ZWE MWI}
  Mozambique: {countries: MOZ}
  South West Africa: {countries: NAM BWA}
  Union of South Africa: {countries: ZAF LSO SWZ, within: [10, -36, 35, -20]}
  French Madagascar: {countries: MDG}

  Greenland: {countries: GRL}
  Newfoundland: {provinces: {CAN: [Newfoundland and Labrador]}}
  New Brunswick/Nova Scotia: {provinces: {CAN: [New Brunswick, Nova Scotia, Prince Edward Island]}}
  Quebec: {provinces: {CAN: [Québec]}}
  Ontario: {provinces: {CAN: [Ontario]}}
  Alberta/Saskatchewan/Manitoba:
    provinces: {CAN: [Alberta, Saskatchewan, Manitoba]}
    also: {provinces: {CAN: [Nunavut]}, within: [-104, 55, -80, 69]}
    at: [248, 55]
  British Columbia: {provinces: {CAN: [British Columbia]}}
  Yukon Territory: {provinces: {CAN: [Yukon, Northwest Territories, Nunavut]}, within: [210, 55, 256, 69.8]}
  Alaska: {countries: USA, within: [192, 54, 231, 72]}
  Eastern United States: {countries: USA, centred: [-86, 24, -60, 50]}
  Central United States: {countries: USA, centred: [-104, 24, -86, 50], also: {countries: USA, within: [-104, 24, -100, 50]}, within: [-104, 24, -80, 50]}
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

  Philippines: {countries: PHL}
  Sumatra: {countries: IDN, within: [94, -5.9, 106, 6]}
  Java: {countries: IDN, within: [105.7, -9, 116, -5.9]}
  Borneo: {countries: IDN MYS BRN, within: [108.7, -4.5, 118.6, 7.5]}
  Celebes: {countries: IDN, within: [118.9, -5.9, 125.5, 2]}
  Dutch New Guinea: {countries: IDN, within: [130.8, -11, 141.1, 0]}
  New Guinea: {countries: PNG, within: [140, -11, 148, 0], also: {countries: PNG, within: [148, -11, 151, -7.5]}}
  Western Australia: {provinces: {AUS: [Western Australia]}}
  Northern Territory: {provinces: {AUS: [Northern Territory]}}
  South Australia: {provinces: {AUS: [South Australia]}}
  Queensland: {provinces: {AUS: [Queensland]}}
  New South Wales: {provinces: {AUS: [New South Wales, Australian Capital Territory]}}
  Victoria: {provinces: {AUS: [Victoria, Tasmania]}}
  New Zealand: {countries: NZL, within: [165, -48, 179, -34]}
  Aleutian Islands: {disc: [183, 51]}
  Okinawa: {disc: [129, 26]}
  Iwo Jima: {disc: [141.5, 25.5]}
  Marianas: {disc: [147.5, 19]}
  Guam: {disc: [143, 12]}
  Palau Island: {disc: [134, 7.5]}
  Caroline Islands: {disc: [153, 7]}
  Marshall Islands: {disc: [169, 8]}
  Wake Island: {disc: [167, 20]}
  Midway: {disc: [183, 29.5]}
  Hawaiian Islands: {disc: [203, 22], radius: 22}
  Johnston Island: {disc: [190.5, 15]}
  Line Islands: {disc: [201, 3]}
  Gilbert Islands: {disc: [176, -2]}
  New Britain: {disc: [153, -3.5]}
  Solomon Islands: {disc: [162.5, -9]}
  New Hebrides: {disc: [167, -19]}
  Fiji: {disc: [179, -18]}
  Samoa: {disc: [190, -13]}

# Each zone is the water nearest to its point, or to any of its points.
sea:
  A-1: [-55, 58]
  A-2: [-34, 62]
  A-3: [-18, 62.5]
  A-4: [-5, 62]
  A-5: [5, 65]
  A-6: [22, 72]
  A-7: [-84, 60]
  A-8: [42, 70]
  A-9: [-43, 52]
  A-10: [-29, 53]
  A-11: [-18, 54]
  A-12: [-9, 57]
  A-13: [0, 57.3]
  A-14: [6.3, 55.8]
  A-15: [-60, 43]
  A-16: [-41, 43]
  A-17: [-22, 45]
  A-18: [-8, 50.8]
  A-19: [-1.5, 50, 2.3, 52]
  A-20: [-73, 35]
  A-21: [-53, 30]
  A-22: [-33, 32]
  A-23: [-6, 45.5]
  A-24: [-14, 30.5]
  A-25: [-90, 25]
  A-26: [-10.5, 36.8]
  A-27: [-73, 15]
  A-28: [-48, 12]
  A-29: [-22, 12]
  A-30: [-30, -9]
  A-31: [-52, -38]
  A-32: [-38, -25]
  A-33: [0, -2]
  A-34: [5, -19]
  A-35: [-17, -32]
  A-36: [-57, -50]
  A-37: [13, -38]
  B-1: [12, 55.6]
  B-2: [17.5, 55.8]
  B-3: [22.5, 59.4]
  M-1: [4.5, 41.6]
  M-2: [11.5, 41]
  M-3: [18.3, 39, 16, 42.6]
  M-4: [-1.5, 36.6]
  M-5: [14, 34.8]
  M-6: [25, 37.6]
  M-7: [22, 33.7]
  M-8: [31, 33]
  M-9: [34, 43, 29.3, 41.6]
  M-10: [6.5, 38]
  I-1: [39, 19.5]
  I-2: [52, 26.5]
  I-3: [53, 11]
  I-4: [66, 17]
  I-5: [83, 12]
  I-6: [95, 9]
  I-7: [47, -4]
  I-8: [66, -3]
  I-9: [84, -8]
  I-10: [99, -8]
  I-11: [32, -34]
  I-12: [51, -21]
  I-13: [72, -27]
  I-14: [92, -28]
  I-15: [110, -28]
  I-16: [126, -39]
  I-17: [40, -18]
  P-1: [215, 56]
  P-2: [195, 59]
  P-3: [172, 59]
  P-4: [150, 55]
  P-5: [140, 50]
  P-6: [134, 38, 141, 35, 132, 32, 142.5, 42.5]
  P-7: [160, 43]
  P-8: [183, 50]
  P-9: [208, 44]
  P-10: [233, 36]
  P-11: [229, 50]
  P-12: [247, 18]
  P-13: [219, 30]
  P-14: [122.5, 35]
  P-15: [129, 25.5]
  P-16: [141.5, 25]
  P-17: [156, 30]
  P-18: [171, 37]
  P-19: [183, 29]
  P-20: [198, 34]
  P-21: [147.5, 19]
  P-22: [119, 23]
  P-23: [134, 17]
  P-24: [143, 11.5]
  P-25: [157.5, 17]
  P-26: [167, 20]
  P-27: [203, 21]
  P-28: [223, 14]
  P-29: [190.5, 14.5]
  P-30: [179, 16]
  P-31: [123, 12]
  P-32: [169, 8]
  P-33: [153, 6.5]
  P-34: [134, 7]
  P-35: [111, 17]
  P-36: [113.5, 8]
  P-37: [104, 5]
  P-38: [123.5, 0]
  P-39: [139, 0]
  P-40: [176, -2]
  P-41: [201, 3]
  P-42: [228, -4]
  P-43: [111, -6]
  P-44: [153, -3.5]
  P-45: [121, -14]
  P-46: [136, -10.5]
  P-47: [162.5, -9]
  P-48: [190, -13]
  P-49: [179, -18]
  P-50: [167, -19]
  P-51: [212, -24]
  P-52: [243, -24]
  P-53: [156, -33]
  P-54: [151, -17]
  P-55: [174, -38]
  P-56: [144, -42]
  P-57: [202, -43]
  P-58: [-88, 5]
  P-59: [-86, -16]
  P-60: [-83, -42]

# Links that the geometry is too coarse to find, and false ones that it finds.
joined:
  - [A-26, M-4]
  - [Gibraltar, A-26]
  - [Gibraltar, M-4]
  - [A-14, B-1]
  - [M-6, M-9]
  - [M-8, I-1]
  - [I-1, I-3]
  - [I-2, I-4]
  - [A-27, P-58]
  - [A-7, A-1]
  - [Trans-Jordan, I-1]
  - [Western United States, Central United States]
  - [Mexico, Southeast Mexico]
  - [Ontario, A-15]
parted:
  - [Gibraltar, Morocco]
  - [Spain, Morocco]
  - [Denmark, Sweden]
  - [India, Ceylon]
  - [Malaya, Sumatra]
  - [Java, Sumatra]
  - [Egypt, Saudi Arabia]
  - [Scotland, Eire]
  - [Sicily, Southern Italy]
  - [Corsica, Sardinia]
  - [Hainan, Kwangtung]
  - [Borneo, Celebes]
