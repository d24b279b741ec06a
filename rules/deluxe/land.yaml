# The owners are the rulebook's, where it names the land. The values and the neutrals' armies are ours: each
# power's land adds up to its starting money (DX-1).
land:
  Germany: {value: 6, owner: germany, port: B-2, aliases: [Berlin]}
  Western Germany: {value: 6, owner: germany, port: A-14}
  Greater Southern Germany: {value: 4, owner: germany, aliases: [Southern Germany], label: Southern Germany}
  Slovakia/Hungary: {value: 3, owner: germany, aliases: [Hungary], label: Slovakia}
  Poland: {value: 3, owner: germany, aliases: [Warsaw]}
  Romania: {value: 4, owner: germany}
  Holland/Belgium: {value: 3, owner: germany, aliases: [Belgium], label: Holland}
  Norway: {value: 4, owner: germany}
  Denmark: {value: 2, owner: germany}

  Japan: {value: 10, owner: japan, port: P-6, aliases: [Tokyo]}
  Korea: {value: 3, owner: japan}
  Manchuria: {value: 4, owner: japan}
  Jehol: {value: 1, owner: japan}
  Shantung: {value: 2, owner: japan}
  Kiangsu: {value: 3, owner: japan, aliases: [Shanghai]}
  Kiangsi: {value: 2, owner: japan}
  Kwangsi: {value: 1, owner: japan}
  Siam: {value: 2, owner: japan}
  Iwo Jima: {value: 1, owner: japan}
  Okinawa: {value: 1, owner: japan}
  Formosa: {value: 2, owner: japan}
  Hainan: {value: 1, owner: japan}
  Caroline Islands: {value: 1, owner: japan}
  Marianas: {value: 0, owner: japan}
  Marshall Islands: {value: 0, owner: japan, aliases: [Marshal Islands]}
  Palau Island: {value: 0, owner: japan}

  Moscow: {value: 4, owner: ussr}
  Russia: {value: 2, owner: ussr}
  Novgorod: {value: 3, owner: ussr, port: B-3, aliases: [Leningrad]}
  Archangel: {value: 1, owner: ussr}
  Karelia: {value: 1, owner: ussr}
  Vyborg: {value: 1, owner: ussr}
  Baltic States: {value: 1, owner: ussr}
  Belarus: {value: 1, owner: ussr}
  Eastern Poland: {value: 1, owner: ussr}
  Western Ukraine: {value: 2, owner: ussr}
  Bessarabia: {value: 1, owner: ussr}
  Ukraine: {value: 2, owner: ussr}
  Smolensk: {value: 1, owner: ussr}
  Bryansk: {value: 1, owner: ussr}
  Volgograd: {value: 3, owner: ussr, aliases: [Stalingrad]}
  Caucasus: {value: 3, owner: ussr, port: M-9}
  Georgia: {value: 2, owner: ussr}
  Yenisey: {value: 1, owner: ussr}
  Buryatia: {value: 1, owner: ussr}
  Eastern Sakha: {value: 1, owner: ussr}
  Amur: {value: 1, owner: ussr}
  Rostov: {value: 2, owner: ussr}
  Vologda: {value: 1, owner: ussr}
  Samara: {value: 1, owner: ussr}
  Urals: {value: 1, owner: ussr}
  Novosibirsk: {value: 1, owner: ussr}
  Kazakhstan: {value: 1, owner: ussr}
  Turkmenistan: {value: 1, owner: ussr}
  Evenkiyskiy: {value: 1, owner: ussr}
  Yakutia: {value: 1, owner: ussr}
  Soviet Far East: {value: 1, owner: ussr}
  Nenetsia: {value: 0, owner: ussr}
  Timguska: {value: 0, owner: ussr}
  Siberia: {value: 0, owner: ussr}

  Eastern United States: {value: 20, owner: usa, port: A-20, aliases: [Washington, Eastern US]}
  Central United States: {value: 14, owner: usa, port: A-25, aliases: [Central US]}
  Western United States: {value: 14, owner: usa, port: P-10, aliases: [San Francisco, Western US]}
  Mexico: {value: 3, owner: usa}
  Southeast Mexico: {value: 1, owner: usa}
  Central America: {value: 1, owner: usa}
  West Indies: {value: 2, owner: usa}
  Alaska: {value: 3, owner: usa}
  Hawaiian Islands: {value: 3, owner: usa, aliases: [Honolulu, Hawaii]}
  Philippines: {value: 3, owner: usa, aliases: [Manila]}
  Aleutian Islands: {value: 1, owner: usa}
  Greenland: {value: 0, owner: usa}
  Johnston Island: {value: 0, owner: usa}
  Midway: {value: 0, owner: usa}
  Wake Island: {value: 0, owner: usa}
  Guam: {value: 0, owner: usa}
  Line Islands: {value: 0, owner: usa}

  United Kingdom: {value: 8, owner: uk-europe, port: A-18, aliases: [London, UK]}
  Scotland: {value: 3, owner: uk-europe}
  Egypt: {value: 3, owner: uk-europe, port: M-8, aliases: [Cairo]}
  Alexandria: {value: 1, owner: uk-europe}
  Gibraltar: {value: 1, owner: uk-europe}
  Malta: {value: 1, owner: uk-europe}
  Cyprus: {value: 0, owner: uk-europe}
  Iceland: {value: 0, owner: uk-europe}
  Anglo-Egyptian Sudan: {value: 1, owner: uk-europe, aliases: [Sudan], label: Sudan}
  British Somaliland: {value: 0, owner: uk-europe}
  Union of South Africa: {value: 3, owner: uk-europe, aliases: [South Africa], label: South Africa}
  Trans-Jordan: {value: 1, owner: uk-europe}
  Kenya: {value: 1, owner: uk-europe}
  Tanganyika: {value: 1, owner: uk-europe}
  Rhodesia: {value: 1, owner: uk-europe}
  Belgian Congo: {value: 1, owner: uk-europe}
  Nigeria: {value: 1, owner: uk-europe}
  Gold Coast: {value: 1, owner: uk-europe}
  South West Africa: {value: 1, owner: uk-europe}
  British Guiana: {value: 0, owner: uk-europe}
  Newfoundland: {value: 1, owner: uk-europe}

  India: {value: 5, owner: uk-pacific, port: I-5, aliases: [Calcutta]}
  West India: {value: 3, owner: uk-pacific}
  Burma: {value: 2, owner: uk-pacific}
  Malaya: {value: 3, owner: uk-pacific}
  Kwangtung: {value: 3, owner: uk-pacific, aliases: [Hong Kong]}
  Borneo: {value: 4, owner: uk-pacific}
  Shan State: {value: 1, owner: uk-pacific}
  Ceylon: {value: 1, owner: uk-pacific}
  Fiji: {value: 1, owner: uk-pacific}
  Gilbert Islands: {value: 0, owner: uk-pacific}
  Samoa: {value: 0, owner: uk-pacific}

  Northern Italy: {value: 5, owner: italy, port: M-2}
  Southern Italy: {value: 4, owner: italy, port: M-3, aliases: [Rome]}
  Albania: {value: 1, owner: italy}
  Sardinia: {value: 0, owner: italy}
  Sicily: {value: 1, owner: italy}
  Libya: {value: 1, owner: italy}
  Tobruk: {value: 1, owner: italy, port: M-7}
  Ethiopia: {value: 1, owner: italy}
  Italian Somaliland: {value: 1, owner: italy}

  Suiyuan: {value: 1, owner: china}
  Shensi: {value: 1, owner: china}
  Kweichow: {value: 1, owner: china}
  Hunan: {value: 1, owner: china}
  Yunnan: {value: 1, owner: china}
  Szechwan: {value: 1, owner: china}
  Chahar: {value: 1, owner: china}
  Hopei: {value: 1, owner: china}
  Anhwe: {value: 1, owner: china}
  Kansu: {value: 1, owner: china}
  Tsinghai: {value: 1, owner: china}
  Sikang: {value: 1, owner: china}

  Ontario: {value: 3, owner: canada, aliases: [Ottawa]}
  Quebec: {value: 3, owner: canada, port: A-15}
  New Brunswick/Nova Scotia: {value: 2, owner: canada, aliases: [Nova Scotia], label: Nova Scotia}
  Alberta/Saskatchewan/Manitoba: {value: 3, owner: canada, label: Alberta}
  British Columbia: {value: 2, owner: canada}
  Yukon Territory: {value: 1, owner: canada}

  New South Wales: {value: 3, owner: anzac, port: P-53, aliases: [Sydney]}
  Queensland: {value: 2, owner: anzac}
  New Zealand: {value: 2, owner: anzac}
  Western Australia: {value: 1, owner: anzac}
  Victoria: {value: 2, owner: anzac}
  South Australia: {value: 1, owner: anzac}
  Northern Territory: {value: 1, owner: anzac}
  New Guinea: {value: 1, owner: anzac}
  New Britain: {value: 0, owner: anzac}
  Solomon Islands: {value: 0, owner: anzac}

  France: {value: 5, owner: france, aliases: [Paris]}
  Normandy/Bordeaux: {value: 2, owner: france, aliases: [Bordeaux], label: Normandy}
  Southern France: {value: 3, owner: france}
  Corsica: {value: 0, owner: france}
  Morocco: {value: 1, owner: france}
  Algeria: {value: 1, owner: france}
  Tunisia: {value: 1, owner: france}
  Syria: {value: 1, owner: france, port: M-8}
  French Equatorial Africa: {value: 1, owner: france}
  French Central Africa: {value: 1, owner: france}
  French Madagascar: {value: 1, owner: france, aliases: [Madagascar], label: Madagascar}
  French West Africa: {value: 1, owner: france}
  French Indo-China: {value: 2, owner: france, aliases: [FIC]}
  French Guiana: {value: 0, owner: france}
  New Hebrides: {value: 0, owner: france}

  Finland: {value: 2, group: pro-axis, port: B-3, forces: 4 infantry}
  Bulgaria: {value: 1, group: pro-axis, forces: 4 infantry}
  Iraq: {value: 2, group: pro-axis, forces: 3 infantry}
  Yugoslavia: {value: 2, group: pro-allies, forces: 5 infantry}
  Greece: {value: 2, group: pro-allies, forces: 4 infantry}
  Crete: {value: 0, group: pro-allies}
  Eire: {value: 0, group: pro-allies, aliases: [Ireland]}
  Northwest Persia: {value: 0, group: pro-allies}
  Persia: {value: 2, group: pro-allies, port: I-2, forces: 2 infantry}
  Eastern Persia: {value: 0, group: pro-allies, port: I-2}
  Brazil: {value: 2, group: pro-allies, forces: 3 infantry}
  Suriname: {value: 0, group: pro-allies}
  Sumatra: {value: 4, group: pro-allies}
  Java: {value: 4, group: pro-allies}
  Celebes: {value: 3, group: pro-allies}
  Dutch New Guinea: {value: 0, group: pro-allies}
  Sweden: {value: 3, group: old world, forces: 6 infantry}
  Switzerland: {value: 0, group: old world, forces: 2 infantry}
  Spain: {value: 2, group: old world, forces: 6 infantry}
  Portugal: {value: 1, group: old world, forces: 2 infantry}
  Turkey: {value: 2, group: old world, forces: 8 infantry}
  Saudi Arabia: {value: 2, group: old world, forces: 2 infantry}
  Afghanistan: {value: 0, group: old world, forces: 4 infantry}
  Angola: {value: 1, group: old world, forces: 2 infantry}
  Mozambique: {value: 1, group: old world, forces: 2 infantry}
  Liberia: {value: 0, group: old world, forces: 1 infantry}
  Sierra Leone: {value: 0, group: old world, forces: 1 infantry}
  Rio de Oro: {value: 0, group: old world, forces: 1 infantry}
  Portuguese Guinea: {value: 0, group: old world, forces: 1 infantry}
  Venezuela: {value: 2, group: south america, forces: 2 infantry}
  Colombia: {value: 1, group: south america, forces: 1 infantry}
  Ecuador: {value: 0, group: south america, forces: 1 infantry}
  Peru: {value: 1, group: south america, forces: 1 infantry}
  Bolivia: {value: 0, group: south america, forces: 1 infantry}
  Paraguay: {value: 0, group: south america, forces: 1 infantry}
  Uruguay: {value: 0, group: south america, forces: 1 infantry}
  Chile: {value: 2, group: south america, forces: 2 infantry}
  Argentina: {value: 2, group: south america, forces: 4 infantry}
  Olgiy: {value: 0, group: mongolia, forces: 2 infantry}
  Dzavhan: {value: 0, group: mongolia, forces: 1 infantry}
  Ulaanbaatar: {value: 0, group: mongolia, forces: 1 infantry}
  Buyant-Uhaa: {value: 0, group: mongolia, forces: 2 infantry}
  Tsagaan Olom: {value: 0, group: mongolia}
  Central Mongolia: {value: 0, group: mongolia}
  Pripet Marshes: {value: 0, group: impassable, label: Pripet}
  Sahara: {value: 0, group: impassable}
  Himalayas: {value: 0, group: impassable}
