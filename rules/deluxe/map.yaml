# DX-B4.
canals:
  Suez Canal: {between: [M-8, I-1], banks: [Egypt, Trans-Jordan]}
  Panama Canal: {between: [A-27, P-58], banks: [Central America]}
  Strait of Gibraltar: {between: [A-26, M-4], banks: [Gibraltar]}
  Danish Strait: {between: [A-14, B-1], banks: [Denmark]}
  Turkish Strait: {between: [M-6, M-9], banks: [Turkey]}

# Close-ups, each with the areas that it must show.
regions:
  Europe: [Eire, Gibraltar, Norway, Moscow, Volgograd, Egypt]
  Pacific: [India, Manchuria, Western United States, Hawaiian Islands, New South Wales]
  Western Front: [United Kingdom, Normandy/Bordeaux, Holland/Belgium, Western Germany, France]
  Mediterranean: [Gibraltar, Northern Italy, Greece, Egypt, Libya]
  Western Europe: [United Kingdom, Normandy/Bordeaux, Southern France, Western Germany, Denmark]
  Central Europe: [Western Germany, Denmark, Poland, Romania, Northern Italy]
  British Isles: [A-11, Scotland, A-14, A-18, A-19]
  Scandinavia: [A-5, Norway, Karelia, Vyborg, Finland]
  Eastern Front: [Poland, Novgorod, Bryansk, Ukraine, Romania]
  Russian Heartland: [Novgorod, Vologda, Samara, Caucasus, Ukraine]
  The Balkans: [Northern Italy, Romania, Greece, Sicily]
  Western Mediterranean: [A-26, Southern France, Tunisia, Morocco]
  Italian Waters: [Northern Italy, Southern Italy, M-2, M-3, Sardinia, Sicily]
  North Africa: [Libya, Malta, Tobruk, Egypt]
  Eastern Mediterranean: [M-6, M-7, M-8, Cyprus, Egypt]
  Middle East: [Turkey, Egypt, Saudi Arabia, Eastern Persia, Caucasus]
  East Africa: [Anglo-Egyptian Sudan, Italian Somaliland, Tanganyika, I-3]
  West Africa: [A-29, Rio de Oro, French Equatorial Africa, A-33]
  Southern Africa: [Angola, Tanganyika, I-12, Union of South Africa, A-37]
  The Subcontinent: [West India, Afghanistan, Burma, Ceylon]
  Eastern Siberia: [Yenisey, Eastern Sakha, Amur, Olgiy]
  Chinese Front: [Szechwan, Suiyuan, Jehol, Kiangsu, Kwangsi]
  Northern China: [Kansu, Manchuria, Korea, Kiangsu]
  Southern China: [Szechwan, Kiangsu, Kwangtung, Yunnan]
  Home Waters: [Korea, Japan, Iwo Jima, Okinawa, P-7]
  China Seas: [P-22, Formosa, Philippines, P-31]
  East Indies: [Siam, Sumatra, Java, P-43, Celebes]
  Central Pacific: [Iwo Jima, Palau Island, Caroline Islands, Marshall Islands, Wake Island]
  Eastern Pacific: [Midway, Johnston Island, Hawaiian Islands, Western United States]
  South Pacific: [New Guinea, New Britain, Samoa, New Hebrides, Queensland]
  Australasia: [Western Australia, Queensland, New Zealand, Victoria]
  North America: [Western United States, Central United States, Ontario, A-15, West Indies]
  South America: [Colombia, Brazil, A-31, Chile]
  North Atlantic: [A-15, A-2, A-11, A-17, A-22]
