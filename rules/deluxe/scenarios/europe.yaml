playing: [germany, ussr, usa, uk-europe, italy, canada, france]
options: {max_rounds: 8}
victory:
  fronts: {the Pacific: null}
  at_the_end: 4
theatre: [
  Germany, Western Germany, Greater Southern Germany, Slovakia/Hungary, Poland, Romania, Holland/Belgium,
  Norway, Denmark, Sweden, Finland, Switzerland, France, Normandy/Bordeaux, Southern France, Corsica, Spain,
  Portugal, Gibraltar, United Kingdom, Scotland, Eire, Iceland, Northern Italy, Southern Italy, Sardinia,
  Sicily, Malta, Yugoslavia, Albania, Bulgaria, Greece, Crete, Cyprus, Turkey, Karelia, Vyborg, Novgorod,
  Baltic States, Eastern Poland, Belarus, Western Ukraine, Bessarabia, Ukraine, Rostov, Smolensk, Bryansk,
  Moscow, Russia, Archangel, Vologda, Nenetsia, Samara, Volgograd, Caucasus, Georgia, Urals, Novosibirsk,
  Kazakhstan, Turkmenistan, Evenkiyskiy, Yenisey, Afghanistan, Northwest Persia, Persia, Eastern Persia,
  Iraq, Syria, Trans-Jordan, Saudi Arabia, Morocco, Algeria, Tunisia, Libya, Tobruk, Alexandria, Egypt,
  Sahara, Rio de Oro, French West Africa, French Central Africa, French Equatorial Africa,
  Portuguese Guinea, Sierra Leone, Liberia, Gold Coast, Nigeria, Anglo-Egyptian Sudan, Ethiopia,
  British Somaliland, Italian Somaliland, Kenya, Tanganyika, Belgian Congo, Angola, Rhodesia, Mozambique,
  South West Africa, Union of South Africa, French Madagascar, Greenland, Newfoundland,
  New Brunswick/Nova Scotia, Quebec, Ontario, Alberta/Saskatchewan/Manitoba, British Columbia,
  Yukon Territory, Eastern United States, Central United States, Southeast Mexico, Central America,
  West Indies, Venezuela, Colombia, Ecuador, British Guiana, Suriname, French Guiana, Brazil, Peru, Bolivia,
  Paraguay, Uruguay, Chile, Argentina, A-1, A-2, A-3, A-4, A-5, A-6, A-7, A-8, A-9, A-10, A-11, A-12, A-13,
  A-14, A-15, A-16, A-17, A-18, A-19, A-20, A-21, A-22, A-23, A-24, A-25, A-26, A-27, A-28, A-29, A-30,
  A-31, A-32, A-33, A-34, A-35, A-36, A-37, B-1, B-2, B-3, M-1, M-2, M-3, M-4, M-5, M-6, M-7, M-8, M-9,
  M-10, I-1, I-2, I-3, I-4, I-7, I-8, I-11, I-12, I-13, I-17, P-58, P-59, P-60,
  A-38, A-39, C-1, I-18, Pripet Marshes, Timguska]
