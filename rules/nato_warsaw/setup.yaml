# NW-1: owners and forces are the rulebook's. So are the values of France, Russia, Ukraine and Georgia; the
# other values are ours, and so are the armies that it leaves to a card of the base game.
land:
  Poland: {value: 3, owner: warsaw, forces: "4 infantry, 1 tank, 1 fighter, 1 aa"}
  Romania: {value: 3, owner: warsaw, forces: "4 infantry, 2 tank, 1 fighter"}
  Karelia:
    {value: 3, owner: warsaw, port: Barents Sea,
     forces: "1 factory, 2 infantry, 1 tank, 1 aa, 3 submarine, 2 cruiser, 1 battleship, 1 transport"}
  White Russia: {value: 2, owner: warsaw, forces: 3 infantry}
  Ukraine: {value: 3, owner: warsaw, forces: 4 infantry}
  Komi: {value: 1, owner: warsaw}
  Orel: {value: 2, owner: warsaw}
  Georgia: {value: 3, owner: warsaw, forces: "1 factory, 4 infantry, 2 tank, 1 aa, 1 fighter"}
  Persia: {value: 2, owner: warsaw, forces: 2 infantry, aliases: [Iran]}
  Turkmen: {value: 1, owner: warsaw, forces: 2 infantry}
  Russia: {value: 8, owner: warsaw, forces: "1 factory, 2 guard, 1 tank, 2 bomber, 1 fighter, 1 aa", aliases: [Moscow]}
  Uzbek: {value: 1, owner: warsaw, forces: 3 infantry}
  Kazak: {value: 2, owner: warsaw, forces: 3 infantry}
  Ural: {value: 2, owner: warsaw}
  Buryat: {value: 1, owner: warsaw, forces: 2 infantry}
  Yakut: {value: 1, owner: warsaw, forces: 1 infantry}
  Soviet Far East:
    {value: 2, owner: warsaw, port: Sea of Okhotsk, aliases: [SFE],
     forces: "1 factory, 3 infantry, 2 tank, 1 fighter, 2 bomber, 1 aa, 2 submarine, 2 transport, 1 cruiser"}
  Kamchatka: {value: 1, owner: warsaw, forces: 2 infantry}
  French Indo-China: {value: 2, owner: warsaw, forces: 2 infantry, aliases: [FIC, Vietnam]}
  Northern Balkans: {value: 2, owner: warsaw, forces: "2 infantry, 1 tank", aliases: [Balkans]}

  Manchuria: {value: 4, owner: china, group: china, forces: "5 infantry, 1 tank"}
  Hopeh: {value: 5, owner: china, group: china, forces: "4 infantry, 1 tank, 1 factory, 1 aa, 1 fighter", aliases: [Beijing]}
  Kwangtung: {value: 3, owner: china, group: china, port: South China Sea, forces: "3 infantry, 2 cruiser, 1 submarine, 1 transport"}
  Kwangsi: {value: 3, owner: china, group: china, forces: "1 factory, 3 infantry, 1 tank, 1 aa"}
  Shensi: {value: 2, owner: china, group: china, forces: "2 infantry, 1 fighter, 2 bomber"}
  Burma: {value: 2, owner: china, forces: 4 infantry}
  Tibet: {value: 1, owner: china, group: china, forces: 2 infantry}
  Sinkiang: {value: 1, owner: china, group: china, forces: 3 infantry}
  Tsinghai: {value: 1, owner: china, group: china, forces: "5 infantry, 1 tank"}
  North Korea: {value: 2, owner: china, forces: "3 infantry, 2 tank"}
  Mongolia: {value: 1, owner: china, forces: 2 infantry}

  France: {value: 6, owner: nato, forces: "3 infantry, 1 fighter"}
  Spain: {value: 2, owner: nato, forces: 1 infantry}
  Turkey: {value: 2, owner: nato, port: Eastern Mediterranean, forces: "4 infantry, 1 tank, 1 fighter"}
  Portugal: {value: 1, owner: nato}
  Great Britain:
    {value: 7, owner: nato, port: North Sea, aliases: [Britain, UK, London], on_deck: 1 fighter,
     forces: "3 infantry, 2 fighter, 1 bomber, 1 factory, 1 aa, 1 tank, 2 transport, 1 battleship, 2 cruiser, 1 carrier"}
  Eastern Australia: {value: 3, owner: nato, port: Tasman Sea, forces: "1 factory, 1 aa, 2 infantry"}
  Western Australia: {value: 1, owner: nato}
  South Africa: {value: 2, owner: nato, forces: "1 factory, 2 infantry, 1 aa"}
  Gibraltar: {owner: nato, forces: 1 infantry}
  Italy: {value: 4, owner: nato, forces: "3 infantry, 1 tank, 1 factory, 1 aa, 1 fighter"}
  Malta: {owner: nato}
  Germany:
    {value: 6, owner: nato, port: Baltic Sea, aliases: [West Germany],
     forces: "8 infantry, 2 tank, 1 fighter, 1 aa, 1 factory, 1 submarine"}
  Iceland: {owner: nato, forces: 1 bomber}
  Norway: {value: 2, owner: nato, port: Norwegian Sea, forces: 2 infantry}
  Sweden: {value: 2, owner: nato, forces: 3 infantry}
  Finland: {value: 1, owner: nato, forces: 3 infantry}
  Greece: {value: 1, owner: nato, forces: 3 infantry}

  Alaska: {value: 2, owner: usa, group: north america, port: Gulf of Alaska, forces: "1 fighter, 2 infantry, 1 submarine"}
  Hawaii: {value: 2, owner: usa, forces: "1 infantry, 1 submarine, 1 transport, 1 cruiser, 1 carrier", on_deck: 2 fighter}
  Western United States:
    {value: 12, owner: usa, group: north america, port: California Coast, aliases: [WUS, Western US],
     forces: "1 factory, 2 infantry, 1 tank, 1 fighter, 1 bomber, 1 aa, 1 battleship, 1 transport, 1 cruiser"}
  Eastern United States:
    {value: 14, owner: usa, group: north america, port: Eastern Seaboard, aliases: [EUS, Eastern US, Washington], on_deck: 2 fighter,
     forces: "1 factory, 2 infantry, 1 tank, 1 fighter, 1 aa, 1 battleship, 1 carrier, 1 cruiser, 1 transport, 2 submarine"}
  Western Canada: {value: 2, owner: usa, group: north america, port: Gulf of Alaska}
  Eastern Canada: {value: 2, owner: usa, group: north america}
  Central Canada: {value: 3, owner: usa, group: north america, port: Hudson Bay, forces: "1 factory, 1 aa, 2 infantry, 1 fighter"}
  Mexico: {value: 2, owner: usa, group: north america, forces: 1 infantry}
  Greenland: {owner: usa, group: americas}
  Central America: {value: 1, owner: usa, group: americas}
  Panama: {value: 1, owner: usa, group: americas, forces: 1 infantry}
  Okinawa: {value: 1, owner: usa, forces: "2 infantry, 1 fighter"}
  Philippines:
    {value: 3, owner: usa, port: Philippine Sea, aliases: [The Philippines],
     forces: "2 infantry, 1 bomber, 1 transport, 1 cruiser, 1 factory, 1 aa"}
  Midway: {owner: usa, forces: 1 infantry}
  Wake: {owner: usa, forces: 1 infantry}
  Thailand: {value: 2, owner: usa, forces: "2 infantry, 1 fighter"}
  South Korea: {value: 3, owner: usa, forces: "3 infantry, 1 tank"}

  India: {value: 4, forces: "5 infantry, 1 tank, 1 fighter, 1 aa"}
  Pakistan: {value: 2, forces: 3 infantry}
  Afghanistan: {value: 1, forces: 3 infantry}
  Ceylon: {value: 1, forces: 1 infantry}
  Malaya: {value: 2, forces: 1 infantry}
  Iraq: {value: 2, forces: "3 infantry, 2 tank, 1 fighter"}
  Syria: {value: 1, forces: 3 infantry}
  Trans-Jordan: {value: 1, forces: "2 infantry, 2 tank, 1 fighter, 1 aa", aliases: [Israel]}
  Saudi Arabia: {value: 3, forces: 2 infantry}
  Switzerland: {value: 1, forces: 4 infantry}
  Ireland: {value: 1, forces: 1 infantry}
  Japan:
    {value: 6, group: japan, port: Japan Trench,
     forces: "3 infantry, 1 tank, 2 fighter, 1 aa, 1 submarine, 1 factory, 1 transport"}
  Caroline Islands: {group: japan}
  Marcus Island: {group: japan, aliases: [Marcus Islands]}
  West Indies: {value: 1, group: americas, port: Caribbean Sea, forces: "2 infantry, 1 fighter", aliases: [Cuba]}

  Dutch East Indies: {value: 3, group: pacific, forces: 3 infantry}
  New Guinea: {value: 1, group: pacific, forces: 2 infantry}
  Borneo-Celebes: {value: 2, group: pacific, forces: 1 infantry}
  New Zealand: {value: 1, group: pacific, forces: 1 infantry}
  Formosa: {value: 1, group: pacific, forces: 2 infantry, aliases: [Taiwan]}
  Mariana Islands: {group: pacific}
  Marshall Islands: {group: pacific}
  Gilbert Islands: {group: pacific}
  Solomon Islands: {group: pacific}
  New Caledonia: {group: pacific}
  Fiji: {group: pacific}

  Colombia: {value: 1, group: south america, forces: 2 infantry, aliases: [Columbia]}
  Venezuela: {value: 2, group: south america, forces: 2 infantry}
  Brazil: {value: 3, group: south america, forces: "3 infantry, 1 tank"}
  Peru: {value: 1, group: south america, forces: 2 infantry}
  Chile: {value: 1, group: south america, forces: 2 infantry}
  Argentina: {value: 2, group: south america, forces: 3 infantry}

  Egypt: {value: 2, group: africa, forces: "3 infantry, 1 tank"}
  Libya: {value: 2, group: africa, forces: 2 infantry}
  Algeria: {value: 2, group: africa, forces: 2 infantry}
  Morocco: {value: 1, group: africa, forces: 2 infantry}
  West Africa: {value: 1, group: africa, forces: 2 infantry}
  Gold Coast: {value: 1, group: africa, forces: 2 infantry}
  Nigeria: {value: 2, group: africa, forces: 2 infantry}
  Equatorial Africa: {value: 1, group: africa, forces: 2 infantry}
  Sudan: {value: 1, group: africa, forces: 2 infantry}
  Ethiopia: {value: 1, group: africa, forces: 2 infantry}
  Somaliland: {value: 1, group: africa, forces: 2 infantry}
  Kenya: {value: 1, group: africa, forces: 2 infantry}
  Tanganyika: {value: 1, group: africa, forces: 2 infantry}
  Congo: {value: 2, group: africa, forces: 2 infantry}
  Angola: {value: 1, group: africa, forces: 2 infantry}
  Rhodesia: {value: 1, group: africa, forces: 2 infantry}
  Mozambique: {value: 1, group: africa, forces: 2 infantry}
  South West Africa: {value: 1, group: africa, forces: 2 infantry}
  Madagascar: {value: 1, group: africa, forces: 2 infantry}
