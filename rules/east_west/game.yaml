title: East & West
credit: >-
  After the board game East & West: The Third Mondial War. Maps made with Natural Earth, and with towns from
  GeoNames (CC BY 4.0).
blurb: The world war of 1980 on up to three hex maps, in which each side hunts the other's secret codes. Two players.
primer:
  - >-
    You win by taking enemy cities and industries. Stand in one for a whole turn, or hit it twice from the air, and
    it is worth a point. After ten turns you need a clear lead: 25 in Europe, 8 on the other maps.
  - >-
    Each side has two secret codes of three digits. Every turn you guess once at each of the enemy's, and the bot
    tells you how close you came. While you know a code, your strikes hit more often, or theirs less.
  - >-
    Then missile bases fire and aircraft fly. After that each side in turn moves its units and attacks. Name a city
    or a hex and the bot finds the path. You see the odds before every attack; 3:1 is good.
  - >-
    The bot answers small questions for you, such as where to retreat, unless your standing orders say to ask.
    A whole turn can be sent as one text, with an order on each line.
scenarios:
  tutorial: Three turns in the Fulda Gap, with a hint at each step.
  fulda: Five turns in the Fulda Gap, with even forces.
  china: The Chinese border, from Alma Ata to Urumchi.
  middle-east: From Suez to the Zagros.
  europe: From the Rhine to the Vistula. Often drawn, unless close_victory is on.
  asia: The Middle East and the Chinese border, with transport control. Often drawn, unless close_victory is on.
  europe-china: Europe and China, with transport control.
  europe-middle-east: Europe and the Middle East, with transport control.
  world: All three maps, with transport control.
full: world
