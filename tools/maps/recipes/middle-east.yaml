# Suez to the Zagros about 1980. Its columns start at 51, so that no two maps share a hex number.
game: east_west
centre: [40.7, 33.15]
hex_km: 46
columns: [51, 94]
rows: [1, 26]

countries:
  Israel: {letter: I, countries: [ISR, PSX], city: [Tel Aviv, Haifa, Jerusalem, Beersheba, Gaza], industry: [Dimona]}
  Jordan:
    letter: J
    countries: [JOR]
    city: [Amman, Irbid, Aqaba, Maan, Karak, Ruwaished, Mafraq, Safawi]
    industry: [Zarqa, Azraq]
  Egypt: {letter: E, countries: [EGY], city: [Port Said, Suez, El Arish, Ismailia]}
  Saudi Arabia:
    letter: A
    countries: [SAU]
    city: [Tabuk, Arar, Sakakah, Qurayyat, Rafha, Tabarjal]
    industry: [Turaif, Hafar]
  Turkey:
    letter: T
    countries: [TUR]
    city: [Adana, Gaziantep, Urfa, Mardin, Antakya, Osmaniye, Viransehir, Cizre, Birecik, Ceylanpinar, Midyat]
    industry: [Iskenderun, Mersin, Ceyhan]
  Cyprus: {letter: C, countries: [CYP, CYN, CNM, ESB, WSB], city: [Limassol]}
  Syria:
    letter: S
    countries: [SYR]
    city: [Damascus, Aleppo, Latakia, Hama, Daraa, Tartus, Raqqa, Palmyra, Idlib, Manbij, Nabk, Qamishli, Abu Kamal,
           Salamiyah, Maarrat, Mayadin]
    industry: [Homs, Deir ez-Zor, Hasakah, Tabqa, Shadadi]
  Iraq:
    letter: Q
    countries: [IRQ]
    city: [Baghdad, Mosul, Basra, Najaf, Ramadi, Rutba, Nasiriyah, Sinjar, Karbala, Tikrit, Tal Afar, Anah, Nukhayb,
           Samarra, Erbil]
    industry: [Kirkuk, Haditha, Akashat, Baiji]
  Iran: {letter: P, countries: [IRN], city: [Kermanshah, Ahvaz], industry: [Abadan]}
  Lebanon: {letter: L, countries: [LBN]}
  Kuwait: {letter: K, countries: [KWT]}
ports: [Tel Aviv, Haifa, Port Said, El Arish, Iskenderun, Limassol, Latakia, Tartus, Abadan]
at: {Hafar: [45.97, 28.43], Rutba: [40.28, 33.04], Haditha: [42.37, 34.14], Palmyra: [38.28, 34.56],
     Daraa: [36.2, 32.8], Abadan: [48.5, 30.2], Ruwaished: [38.2, 32.5], Azraq: [36.82, 31.88],
     Akashat: [39.97, 33.67], Sinjar: [41.87, 36.32], Rafha: [43.49, 29.63], Nabk: [36.73, 34.02],
     Tabqa: [38.55, 35.84], Abu Kamal: [40.92, 34.45], Qurayyat: [37.34, 31.33], Qamishli: [41.22, 37.05],
     Salamiyah: [37.05, 35.01], Mafraq: [36.21, 32.34], Safawi: [37.12, 32.2], Tabarjal: [38.22, 30.5],
     Birecik: [37.98, 37.03], Ceylanpinar: [40.05, 36.85], Midyat: [41.34, 37.42], Ceyhan: [35.82, 37.03],
     Maarrat: [36.67, 35.64], Mayadin: [40.45, 35.02], Shadadi: [40.73, 36.06], Tal Afar: [42.45, 36.37],
     Anah: [41.99, 34.37], Nukhayb: [42.25, 32.04], Baiji: [43.49, 34.93]}

terrain:
  desert:
    Syrian Desert: [400, [38.9, 32.6], [41.4, 32.6]]
    Arabia: [470, [37.6, 29.2], [42.0, 29.6], [46.5, 28.3]]
    Sinai and Negev: [270, [32.6, 29.3], [34.6, 29.7]]
    Coast of the Red Sea: [200, [31.5, 28.0], [36.0, 27.8]]
    Jazira: [130, [40.9, 35.3], [42.6, 34.9]]
    Gulf coast: [150, [48.5, 27.9]]
  mountain:
    Zagros: [170, [44.3, 37.6], [46.6, 35.2], [48.4, 33.4], [50.9, 31.4]]
    Elburz: [90, [47.5, 38.0], [49.3, 36.7], [51.5, 36.2]]
    Taurus: [95, [30.5, 37.4], [32.9, 36.75], [34.6, 37.6], [38.0, 38.15], [41.3, 38.3], [43.3, 37.5]]
    Lebanon: [52, [35.75, 33.35], [36.2, 34.25]]
    Amanus: [36, [36.2, 35.3], [36.4, 36.9]]
    Jabal al-Druze: [52, [36.75, 32.65]]
    Moab and Hejaz: [42, [35.65, 31.1], [35.4, 29.6], [35.5, 28.4], [36.2, 27.6]]
    Sinai: [80, [33.9, 28.7]]
    Palmyra range: [34, [37.2, 33.95], [38.9, 35.0]]
gulfs: ["5322", "5423", "5425", "5822", "5823", "5824", "5725"]
lakes: [Dead Sea, Lake Urmia, Buhayrat ath Tharthar, Lake Razazah, Buhayrat al-Assad]
rivers:
  Euphrates: [Al Furat, Euphrates, Firat, Hindiyah Channel, Shatt al-Arab]
  Tigris: [Dicle, Tigris]
  Jordan: [Jordan]
  Suez Canal: [Suez Canal]
  Karkheh: [Karkheh]

labels:
  sea: {Mediterranean: [32.9, 33.5], Gulf: [49.7, 28.9]}
  country:
    SAUDI ARABIA: [42.3, 28.9]
    IRAQ: [43.0, 32.1]
    IRAN: [48.6, 35.2]
    SYRIA: [39.2, 34.1]
    TURKEY: [33.6, 37.5]
    EGYPT: [33.5, 29.9]
    JORDAN: [36.9, 30.75]
