# DX-1: the rulebook's set-up, unit for unit.
setup:
  germany:
    Germany: 22 infantry, 4 elite infantry, 3 artillery, 2 fighter, 2 tactical bomber, 1 strategic bomber,
      1 industrial complex, 1 aa, 1 air base, 1 naval base, 1 rail station
    Western Germany: 11 infantry, 1 elite infantry, 6 mechanized infantry, 1 artillery, 1 heavy artillery,
      2 fighter, 2 tactical bomber, 1 industrial complex, 1 air base, 1 naval base
    Greater Southern Germany: 16 infantry, 2 artillery, 3 tank, 1 strategic bomber, 1 aa
    Slovakia/Hungary: 4 infantry, 2 tank, 1 fighter, 1 tactical bomber
    Poland: 4 infantry, 2 tank, 1 fighter, 1 tactical bomber, 1 strategic bomber, 1 aa
    Romania: 4 infantry, 1 tank, 1 fighter, 1 tactical bomber, 1 aa, 1 oil derrick
    Holland/Belgium: 6 infantry, 1 elite infantry, 2 artillery, 3 tank, 1 air transport
    Norway: 11 infantry, 2 fighter, 2 tactical bomber
    Denmark: 11 infantry, 1 fighter, 1 tactical bomber
    A-4: 1 submarine
    A-5: 1 submarine
    A-11: 1 submarine
    A-16: 1 submarine
    A-17: 1 submarine
    A-22: 1 submarine
    A-31: 1 battleship
    B-1: 1 destroyer, 1 battleship
    B-2: 1 transport, 1 destroyer, 1 battle cruiser
  japan:
    Japan: 6 infantry, 1 elite infantry, 2 artillery, 4 tank, 1 air transport, 1 fighter, 1 tactical bomber,
      2 strategic bomber, 1 industrial complex, 1 aa, 1 air base, 1 naval base, 1 rail station
    Korea: 4 infantry, 1 tank, 1 fighter
    Manchuria: 6 infantry, 1 elite infantry, 1 mechanized infantry, 1 artillery, 3 tank, 1 fighter,
      1 tactical bomber, 1 aa
    Jehol: 3 infantry, 1 artillery
    Shantung: 3 infantry, 1 artillery
    Kiangsu: 3 infantry, 1 artillery, 1 fighter, 1 tactical bomber
    Kiangsi: 3 infantry, 1 elite infantry, 1 artillery
    Kwangsi: 3 infantry, 1 artillery
    Siam: 3 infantry
    Iwo Jima: 1 infantry, 1 fighter, 1 air base
    Okinawa: 1 infantry, 1 fighter, 1 tactical bomber, 1 air base
    Marianas: 1 infantry
    Marshall Islands: 1 infantry
    Formosa: 1 infantry, 1 fighter
    Hainan: 1 infantry
    Palau Island: 1 infantry
    Caroline Islands: 4 infantry, 1 aa, 1 air base, 1 naval base
    P-6: 1 transport, 2 submarine, 1 destroyer, 1 battle cruiser, 1 battleship, 2 carrier, 2 fighter,
      2 tactical bomber
    P-14: 1 transport, 1 submarine, 1 destroyer, 1 battleship
    P-22: 1 transport, 1 destroyer, 1 battle cruiser, 1 battleship
    P-30: 1 submarine
    P-33: 1 transport, 1 destroyer, 1 battle cruiser, 1 carrier, 1 fighter, 1 tactical bomber
    P-44: 1 submarine
  ussr:
    Moscow: 4 infantry, 1 war plane, 1 fighter, 1 tactical bomber, 1 aa, 1 air base, 1 rail station,
      1 industrial complex
    Russia: 4 infantry, 1 mechanized infantry, 1 tank, 1 war plane, 1 aa
    Novgorod: 6 infantry, 1 artillery, 1 heavy artillery, 1 tank, 1 heavy tank, 1 war plane, 1 fighter,
      1 major factory, 1 aa, 1 air base, 1 naval base
    Archangel: 1 infantry
    Karelia: 1 infantry
    Vyborg: 4 infantry
    Baltic States: 9 infantry, 1 war plane
    Belarus: 6 infantry, 1 artillery, 1 tank, 1 war plane
    Eastern Poland: 9 infantry, 1 war plane
    Western Ukraine: 6 infantry, 1 artillery, 1 tank, 1 war plane
    Bessarabia: 9 infantry, 1 war plane
    Ukraine: 6 infantry, 1 mechanized infantry, 1 artillery, 1 tank, 1 war plane, 1 minor factory, 1 aa
    Smolensk: 1 infantry, 1 tank
    Bryansk: 1 infantry, 1 tank
    Volgograd: 1 mechanized infantry, 1 artillery, 1 tank, 1 heavy tank, 1 war plane, 1 aa, 1 rail station,
      1 major factory
    Caucasus: 4 infantry, 1 war plane, 1 aa, 1 oil derrick
    Georgia: 1 infantry, 1 aa, 1 oil derrick
    Yenisey: 6 infantry, 1 elite infantry, 1 artillery, 1 war plane, 1 rail station
    Buryatia: 4 infantry, 1 war plane, 1 aa, 1 rail station
    Eastern Sakha: 4 infantry
    Amur: 6 infantry, 1 aa
    A-8: 1 submarine
    B-3: 1 transport, 1 submarine, 1 dreadnought
  usa:
    Eastern United States: 6 infantry, 1 artillery, 1 fighter, 1 tactical bomber, 1 air transport,
      1 major factory, 1 aa, 1 air base, 1 naval base, 1 oil derrick, 1 rail station
    Central United States: 6 infantry, 1 elite infantry, 4 mechanized infantry, 1 tank, 1 war plane, 1 fighter,
      1 tactical bomber, 1 strategic bomber, 1 major factory, 1 oil derrick
    Western United States: 6 infantry, 1 artillery, 1 fighter, 1 tactical bomber, 1 major factory, 1 aa,
      1 air base, 1 naval base, 1 rail station, 1 oil derrick
    Mexico: 1 oil derrick
    Alaska: 1 infantry, 1 oil derrick
    Aleutian Islands: 1 infantry
    Hawaiian Islands: 4 infantry, 2 fighter, 1 tactical bomber, 1 air base, 1 naval base
    Johnston Island: 1 infantry
    Philippines: 2 infantry, 1 fighter, 1 air base, 1 naval base
    Midway: 1 infantry, 1 fighter, 1 air base
    Wake Island: 1 infantry, 1 fighter, 1 air base
    Guam: 1 infantry, 1 fighter, 1 air base
    A-20: 1 transport, 1 destroyer, 1 battle cruiser
    P-10: 1 transport, 1 submarine, 1 destroyer, 1 battle cruiser, 1 carrier, 1 fighter, 1 tactical bomber
    P-27: 1 transport, 1 submarine, 1 destroyer, 1 battle cruiser, 1 battleship
    P-31: 1 submarine, 1 destroyer
  uk-europe:
    United Kingdom: 4 infantry, 2 fighter, 1 tactical bomber, 1 strategic bomber, 1 industrial complex, 1 aa,
      1 air base, 1 naval base, 1 rail station
    Scotland: 1 infantry, 1 artillery, 1 fighter, 1 aa, 1 air base, 1 naval base
    France: 1 artillery, 1 tank
    Normandy/Bordeaux: 3 elite infantry
    Iceland: 1 fighter, 1 air base
    Gibraltar: 1 infantry, 1 fighter, 1 air base, 1 naval base
    Malta: 1 infantry, 1 war plane, 1 fighter, 1 aa, 1 air base
    Cyprus: 1 infantry
    Alexandria: 4 infantry, 1 artillery, 1 tank, 1 war plane
    Egypt: 6 infantry, 1 elite infantry, 1 mechanized infantry, 1 artillery, 1 tank, 1 fighter,
      1 tactical bomber, 1 aa, 1 naval base
    Anglo-Egyptian Sudan: 4 infantry
    British Somaliland: 2 infantry
    Union of South Africa: 4 infantry, 1 minor factory, 1 naval base, 1 rail station
    A-10: 1 destroyer
    A-12: 1 destroyer, 1 carrier, 2 war plane
    A-13: 1 cruiser, 1 dreadnought, 1 battle cruiser, 1 battleship
    A-18: 1 transport, 1 cruiser, 1 destroyer
    A-19: 1 cruiser, 1 dreadnought, 1 battle cruiser, 1 battleship
    A-26: 2 cruiser
    A-32: 1 cruiser
    A-36: 1 cruiser
    I-1: 1 destroyer
    I-11: 1 transport, 1 submarine, 1 destroyer
    M-5: 1 submarine, 1 destroyer
    M-8: 1 transport, 1 submarine, 1 destroyer, 1 battle cruiser, 1 carrier, 1 fighter, 1 tactical bomber,
      1 battleship
  uk-pacific:
    India: 6 infantry, 1 elite infantry, 1 mechanized infantry, 1 artillery, 1 war plane, 1 fighter,
      1 major factory, 1 aa, 1 air base, 1 naval base, 1 rail station
    Burma: 4 infantry, 1 fighter, 1 aa, 1 oil derrick
    Malaya: 4 infantry, 1 naval base
    Kwangtung: 2 infantry, 1 aa, 1 naval base, 1 rail station
    West India: 6 infantry, 1 major factory, 1 aa
    I-5: 1 transport, 1 submarine, 1 destroyer, 1 dreadnought, 1 battleship
    I-6: 1 submarine, 1 destroyer, 1 battle cruiser
    P-37: 1 destroyer, 1 dreadnought
    P-43: 1 submarine, 1 cruiser
  italy:
    Northern Italy: 11 infantry, 2 artillery, 1 tank, 1 strategic bomber, 1 major factory, 1 aa
    Southern Italy: 11 infantry, 2 elite infantry, 2 war plane, 2 fighter, 1 minor factory, 1 aa, 1 air base,
      1 naval base, 1 rail station
    Albania: 6 infantry, 1 tank
    Sardinia: 4 infantry
    Sicily: 4 infantry
    Libya: 6 infantry, 1 elite infantry, 1 artillery, 1 war plane
    Tobruk: 5 infantry, 1 mechanized infantry, 1 artillery, 1 tank, 1 war plane, 1 aa
    Ethiopia: 6 infantry, 1 artillery
    Italian Somaliland: 6 infantry
    M-2: 1 transport, 2 submarine, 2 destroyer, 1 battle cruiser
    M-3: 1 transport, 1 submarine, 1 destroyer, 1 battle cruiser, 1 battleship
    M-4: 1 submarine
    M-6: 1 submarine, 1 destroyer
    M-7: 1 transport, 1 submarine, 2 destroyer
  china:
    Suiyuan: 2 infantry
    Shensi: 2 infantry
    Kweichow: 2 infantry
    Hunan: 2 infantry
    Yunnan: 6 infantry
    Szechwan: 6 infantry, 1 artillery, 2 fighter
  canada:
    Scotland: 1 fighter
    Ontario: 4 infantry, 1 tank, 1 war plane, 1 minor factory, 1 aa, 1 air base, 1 naval base, 1 rail station
    Quebec: 2 infantry, 1 artillery, 1 war plane, 1 major factory
    New Brunswick/Nova Scotia: 1 infantry, 1 war plane, 1 naval base
    Alberta/Saskatchewan/Manitoba: 1 infantry, 1 oil derrick
    British Columbia: 1 infantry
    Yukon Territory: 1 infantry
    A-15: 1 transport, 1 destroyer
  anzac:
    Queensland: 4 infantry, 1 artillery, 1 war plane, 1 fighter, 1 minor factory, 1 air base, 1 naval base
    New South Wales: 4 infantry, 1 elite infantry, 1 major factory, 1 aa, 1 air base, 1 naval base,
      1 rail station
    New Zealand: 1 infantry, 1 fighter, 1 air base, 1 naval base
    Western Australia: 1 infantry, 1 war plane
    Malaya: 4 infantry
    Egypt: 4 infantry, 1 elite infantry
    P-53: 1 transport, 1 destroyer
    P-55: 1 battle cruiser
    I-1: 1 destroyer
  france:
    France: 19 infantry, 3 artillery, 3 tank, 3 war plane, 1 bunker, 1 major factory, 1 aa, 1 air base,
      1 rail station
    Normandy/Bordeaux: 6 infantry, 1 war plane, 1 minor factory, 1 aa, 1 naval base
    Southern France: 6 infantry, 1 elite infantry, 1 artillery, 1 war plane, 1 minor factory, 1 aa, 1 naval base
    United Kingdom: 4 infantry, 2 fighter
    Corsica: 1 infantry
    Morocco: 1 infantry, 1 elite infantry
    Algeria: 1 infantry
    Tunisia: 1 infantry
    Syria: 1 infantry
    French Equatorial Africa: 1 infantry
    French Central Africa: 1 infantry
    French Madagascar: 1 infantry
    French West Africa: 1 infantry
    French Indo-China: 1 infantry
    A-24: 1 destroyer, 1 battle cruiser
    M-1: 1 destroyer, 1 battleship
    I-12: 1 destroyer
