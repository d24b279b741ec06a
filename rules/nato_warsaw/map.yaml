canals:
  Suez Canal: {between: [Eastern Mediterranean, Red Sea], banks: [Egypt, Trans-Jordan]}
  Panama Canal: {between: [Caribbean Sea, Gulf of Panama], banks: [Panama]}
  Bosporus: {between: [Black Sea, Eastern Mediterranean], banks: [Turkey]}

# Close-ups, each with the areas that it must show.
regions:
  Europe: [Ireland, Gibraltar, Norway, Russia, Turkey]
  Pacific: [Philippines, Japan, Alaska, Hawaii, Western United States, Fiji]
  Central Front: [France, Germany, Poland, Northern Balkans, Italy]
  Central Europe: [Great Britain, France, Italy, Greece, Ukraine, White Russia, Baltic Sea]
  Western Europe: [Ireland, Portugal, Gibraltar, Malta, Germany, North Sea]
  Scandinavia: [Norwegian Sea, Barents Sea, Komi, Poland, North Sea]
  European Russia: [Finland, Komi, Ural, Kazak, Georgia, Romania]
  Mediterranean: [Spain, Algeria, Libya, Egypt, Turkey, Romania]
  Middle East: [Turkey, Egypt, Saudi Arabia, Persian Gulf, Afghanistan, Georgia]
  Central Asia: [Kazak, Persia, India, Tibet, Sinkiang]
  Siberia: [Ural, Yakut, Kamchatka, Sea of Okhotsk, Mongolia]
  East Asia: [Tsinghai, Manchuria, Japan, Okinawa, Kwangsi]
  South-East Asia: [Burma, Dutch East Indies, Borneo-Celebes, Philippines, Kwangtung]
  Australasia: [Western Australia, New Guinea, Fiji, New Zealand]
  Western Pacific: [Japan, Philippines, Caroline Islands, Gilbert Islands, Midway]
  Eastern Pacific: [Alaska, Hawaii, Mexican Coast, Western United States]
  North America: [Western Canada, Eastern Canada, Eastern Seaboard, Mexico, California Coast]
  The Caribbean: [Mexico, Eastern United States, Venezuela, Gulf of Panama]
  South America: [Colombia, Brazil, Argentina, Chile, Argentine Basin]
  The Atlantic: [Eastern Seaboard, Labrador Sea, Iceland, Great Britain, Iberian Coast]
  Northern Africa: [Morocco, Egypt, Somaliland, Gold Coast]
  Southern Africa: [Congo, Kenya, Madagascar, South Africa, Angola]
