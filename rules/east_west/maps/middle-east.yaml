# Built from tools/maps/recipes/middle-east.yaml. Natural Earth; towns from GeoNames (CC BY 4.0).
sheets:
  middle-east:
    first: [51, 1]
    terrain:
      - ".........m.m.mmmmmmmmmmmmm...m......mm..~~~~"
      - "mm.....mmmmmmmmmmmmmm.mmmmmmmmmmo...mmmm..~~"
      - "mmmm.mmmmmm.m...........m.mmmmmmo.....mmmm.."
      - "m~mmmmm.....................mmmmmm.....mmmmm"
      - "~~..m..~~~..m.................mmmmm.....mmmm"
      - "~~~~.~~~~~~.m.................mmmmmm........"
      - "~~~~~~~~~~~..........d.d........mmmmm......."
      - "~~~....~~~~m.........ddddd.d....mmmmmm......"
      - "~~~..~~~~~~......m...ddddddd......mmmmmm...."
      - "~~~~~~~~~~~m...m......dddddd......mmmmmm...."
      - "~~~~~~~~~~.m..mddddddddddd.o.........mmmmm.."
      - "~~~~~~~~~.m...dddddddddddddd........mmmmmmm."
      - "~~~~~~~~~.m..ddddddddddddddd..........mmmmmm"
      - "~~~~~~~~~....dddddddddddddddd..........mmmmm"
      - "~~~~~~~~....mdddddddddddddddd...........mmmm"
      - "~~~~~~~~.....dddddddddddddddd.............mm"
      - ".~~~~~~.......dddddddddddddd................"
      - "....~....m...ddddddddddddddddd.............."
      - "...d.ddddm.ddddddddddddddddddddddd.........."
      - "ddddddddd.dddddddddddddddddddddddddddd.....~"
      - "dddddddddmdddddddddddddddddddddddddddddd.~~~"
      - "dd~dddd~dmdddddddddddddddddddddddddddddd~~~~"
      - "dd~~dmd~dmdddddddddddddddddddddddddddddd~~~~"
      - "ddd~mmd~dmddddddddddddddddddddddddddddddd~~~"
      - "ddd~dd~ddmdddddddddddddddddddddddddddddddd~~"
      - "dddd~~~~ddmddddddddddddddddddddddddddddddd~~"
    country:
      - "TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTPPPPPPPPPP~~~~"
      - "TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTPP~PPPPPPPPP~~"
      - "TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTP~PPPPPPPPPPP"
      - "T~TTTTTTTTTTTTTTTTTTTSTSTQQQQQTPPPPPPPPPPPPP"
      - "~~TTTTT~~~TTTSTSSSTSSSSSSQQQQQQQPPPPPPPPPPPP"
      - "~~~~T~~~~~~TTSSSSSSSSSSQQQQQQQQQPPPPPPPPPPPP"
      - "~~~~~~~~~~~SSSSSSSSSSSSQQQQQQQQQQQPPPPPPPPPP"
      - "~~~CCCC~~~~SSSSSSSSSSSSQQQQQQQQQQQPPPPPPPPPP"
      - "~~~CC~~~~~~SSSSSSSSSSSSQQQQQQQQQQQPPPPPPPPPP"
      - "~~~~~~~~~~~LSSSSSSSSSSSQQQQQQQQQQPPPPPPPPPPP"
      - "~~~~~~~~~~LLSSSSSSSSSQQQQQQ~QQQQQPPPPPPPPPPP"
      - "~~~~~~~~~LLSSSSSSSSQQQQQQQQQQQQQQQPPPPPPPPPP"
      - "~~~~~~~~~LLSSSSSSJQQQQQQQQQQQQQQQQQPPPPPPPPP"
      - "~~~~~~~~~IISSSSJJJQQQQQQQQQQQQQQQQQQPPPPPPPP"
      - "~~~~~~~~IIJJSJJJJJQQQQQQQQQQQQQQQQQQQQPPPPPP"
      - "~~~~~~~~IIJJJJJJJJQAQQQQQQQQQQQQQQQQQQPPPPPP"
      - "E~~~~~~IIJJJJJJAAAAAAAQQQQQQQQQQQQQQQQQPPPPP"
      - "EEEE~EIIIJJJJJAAAAAAAAAAQQQQQQQQQQQQQQQPPPPP"
      - "EEEEEEEIIJJJJJAAAAAAAAAAAAQQQQQQQQQQQQQQPPPP"
      - "EEEEEEEIIJJJJJJAAAAAAAAAAAAAQQQQQQQQQQQQPPP~"
      - "EEEEEEEEJJJJJAAAAAAAAAAAAAAAAQQQQQQQQKKKK~~~"
      - "EE~EEEE~JJJJAAAAAAAAAAAAAAAAAAQQQQQQQKKK~~~~"
      - "EE~~EEE~AAAAAAAAAAAAAAAAAAAAAAAAQAQAQAKK~~~~"
      - "EEE~EEE~AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAK~~~"
      - "EEE~EE~AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA~~"
      - "EEEE~~~~AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA~~"
    letters:
      "I": Israel
      "J": Jordan
      "E": Egypt
      "A": Saudi Arabia
      "T": Turkey
      "C": Cyprus
      "S": Syria
      "Q": Iraq
      "P": Iran
      "L": Lebanon
      "K": Kuwait
    rivers: [5218-5318, 5218-5319, 5219-5319, 5219-5320, 5220-5320, 5917-6017, 5918-6017, 6012-6113,
      6013-6113, 6013-6114, 6014-6114, 6014-6115, 6015-6115, 6015-6116, 6016-6017, 6016-6116, 6016-6117,
      6112-6113, 6603-6704, 6604-6704, 6604-6705, 6605-6705, 6605-6706, 6606-6706, 6701-6801, 6702-6801,
      6703-6704, 6703-6803, 6706-6707, 6707-6806, 6801-6802, 6802-6803, 6802-6902, 6802-6903, 6806-6807,
      6807-6907, 6901-7001, 6902-7001, 6907-6908, 6907-7007, 7001-7002, 7001-7102, 7006-7007, 7007-7107,
      7007-7108, 7008-7108, 7101-7102, 7102-7201, 7108-7109, 7109-7208, 7201-7202, 7202-7302, 7208-7209,
      7209-7309, 7209-7310, 7210-7310, 7302-7303, 7303-7402, 7310-7311, 7311-7410, 7402-7403, 7403-7503,
      7410-7411, 7410-7511, 7503-7504, 7504-7603, 7510-7511, 7511-7610, 7603-7604, 7604-7704, 7604-7705,
      7605-7705, 7610-7611, 7611-7711, 7705-7706, 7706-7805, 7711-7712, 7712-7812, 7713-7812, 7805-7806,
      7806-7906, 7806-7907, 7807-7907, 7807-7908, 7808-7908, 7808-7909, 7809-7909, 7812-7813, 7813-7913,
      7909-7910, 7910-8009, 7910-8010, 7911-8010, 7913-7914, 7914-8013, 8010-8011, 8011-8111, 8013-8014,
      8014-8114, 8014-8115, 8015-8115, 8111-8112, 8112-8211, 8112-8212, 8113-8212, 8113-8213, 8114-8213,
      8115-8116, 8116-8215, 8116-8216, 8117-8216, 8213-8214, 8214-8314, 8216-8217, 8217-8317, 8314-8315,
      8315-8414, 8317-8318, 8318-8417, 8414-8415, 8414-8515, 8417-8418, 8418-8518, 8514-8515, 8515-8614,
      8518-8519, 8519-8618, 8614-8615, 8615-8715, 8618-8619, 8618-8719, 8712-8812, 8713-8812, 8715-8716,
      8716-8815, 8716-8816, 8717-8816, 8718-8719, 8719-8818, 8810-8911, 8811-8812, 8811-8911, 8811-8912,
      8812-8813, 8813-8913, 8816-8817, 8817-8917, 8817-8918, 8818-8819, 8818-8918, 8818-8919, 8910-8911,
      8910-9010, 8913-8914, 8914-9013, 8914-9014, 8915-9014, 8917-8918, 8917-9017, 8918-8919, 8919-9018,
      8919-9019, 8920-9019, 9009-9010, 9010-9110, 9014-9015, 9015-9115, 9015-9116, 9016-9017, 9016-9116,
      9016-9117, 9019-9020, 9020-9120, 9110-9111, 9111-9210, 9120-9121, 9121-9220]
    straits: []
    places:
      Tel Aviv: {hex: "5916", kind: city, port: true}
      Haifa: {hex: "5915", kind: city, port: true}
      Jerusalem: {hex: "5917", kind: city}
      Beersheba: {hex: "5918", kind: city}
      Gaza: {hex: "5817", kind: city}
      Dimona: {hex: "5919", kind: industry}
      Amman: {hex: "6116", kind: city}
      Irbid: {hex: "6115", kind: city}
      Aqaba: {hex: "5922", kind: city}
      Maan: {hex: "6020", kind: city}
      Karak: {hex: "6118", kind: city}
      Ruwaished: {hex: "6715", kind: city}
      Mafraq: {hex: "6215", kind: city}
      Safawi: {hex: "6415", kind: city}
      Zarqa: {hex: "6216", kind: industry}
      Azraq: {hex: "6317", kind: industry}
      Port Said: {hex: "5318", kind: city, port: true}
      Suez: {hex: "5321", kind: city}
      El Arish: {hex: "5618", kind: city, port: true}
      Ismailia: {hex: "5219", kind: city}
      Tabuk: {hex: "6225", kind: city}
      Arar: {hex: "7319", kind: city}
      Sakakah: {hex: "7121", kind: city}
      Qurayyat: {hex: "6518", kind: city}
      Rafha: {hex: "7922", kind: city}
      Tabarjal: {hex: "6720", kind: city}
      Turaif: {hex: "6817", kind: industry}
      Hafar: {hex: "8525", kind: industry}
      Adana: {hex: "6004", kind: city}
      Gaziantep: {hex: "6504", kind: city}
      Urfa: {hex: "6804", kind: city}
      Mardin: {hex: "7304", kind: city}
      Antakya: {hex: "6206", kind: city}
      Osmaniye: {hex: "6304", kind: city}
      Viransehir: {hex: "7003", kind: city}
      Cizre: {hex: "7603", kind: city}
      Birecik: {hex: "6604", kind: city}
      Ceylanpinar: {hex: "7104", kind: city}
      Midyat: {hex: "7403", kind: city}
      Iskenderun: {hex: "6205", kind: industry, port: true}
      Mersin: {hex: "5904", kind: industry}
      Ceyhan: {hex: "6204", kind: industry}
      Limassol: {hex: "5509", kind: city, port: true}
      Damascus: {hex: "6212", kind: city}
      Aleppo: {hex: "6406", kind: city}
      Latakia: {hex: "6207", kind: city, port: true}
      Hama: {hex: "6309", kind: city}
      Daraa: {hex: "6214", kind: city}
      Tartus: {hex: "6209", kind: city, port: true}
      Raqqa: {hex: "6907", kind: city}
      Palmyra: {hex: "6710", kind: city}
      Idlib: {hex: "6307", kind: city}
      Manbij: {hex: "6605", kind: city}
      Nabk: {hex: "6312", kind: city}
      Qamishli: {hex: "7404", kind: city}
      Abu Kamal: {hex: "7310", kind: city}
      Salamiyah: {hex: "6409", kind: city}
      Maarrat: {hex: "6308", kind: city}
      Mayadin: {hex: "7209", kind: city}
      Homs: {hex: "6310", kind: industry}
      Deir ez-Zor: {hex: "7108", kind: industry}
      Hasakah: {hex: "7306", kind: industry}
      Tabqa: {hex: "6807", kind: industry}
      Shadadi: {hex: "7307", kind: industry}
      Baghdad: {hex: "8113", kind: city}
      Mosul: {hex: "7806", kind: city}
      Basra: {hex: "9019", kind: city}
      Najaf: {hex: "8116", kind: city}
      Ramadi: {hex: "7913", kind: city}
      Rutba: {hex: "7114", kind: city}
      Nasiriyah: {hex: "8618", kind: city}
      Sinjar: {hex: "7506", kind: city}
      Karbala: {hex: "8014", kind: city}
      Tikrit: {hex: "7910", kind: city}
      Tal Afar: {hex: "7706", kind: city}
      Anah: {hex: "7511", kind: city}
      Nukhayb: {hex: "7616", kind: city}
      Samarra: {hex: "8011", kind: city}
      Erbil: {hex: "8006", kind: city}
      Kirkuk: {hex: "8108", kind: industry}
      Haditha: {hex: "7611", kind: industry}
      Akashat: {hex: "7112", kind: industry}
      Baiji: {hex: "7909", kind: industry}
      Kermanshah: {hex: "8711", kind: city}
      Ahvaz: {hex: "9217", kind: city}
      Abadan: {hex: "9220", kind: industry, port: true}
