playing: [warsaw, nato]
options: {max_rounds: 3}
head_starts: {nato: 28}
tie_goes_to: nato
theatre: [Poland, Romania, Karelia, White Russia, Ukraine, Komi, Orel, Georgia, Russia, Northern Balkans, France, Spain,
  Turkey, Portugal, Great Britain, Gibraltar, Italy, Malta, Germany, Norway, Sweden, Finland, Greece, Switzerland, Ireland,
  Barents Sea, Norwegian Sea, North Sea, Baltic Sea, Western Approaches, Bay of Biscay, Iberian Coast,
  Western Mediterranean, Central Mediterranean, Eastern Mediterranean, Black Sea]

# No missiles or spies.
stock:
  warsaw: null
powers:
  warsaw:
    prices: {missile: null, nuclear bomb: null, spy: null}

hints:
  warsaw buy 1: >-
    Each land pays the number beside its name in IPC, the money. To win, take more than 14 of NATO's income in
    three rounds. Tap Deploy, and put your free reserve in Poland. Then buy: infantry is cheap and holds land, and
    tanks hit hard. They arrive at the end of the turn.
  warsaw combat moves 1: >-
    Tap Move, and send everything from Poland and Northern Balkans into Germany, with the tanks from Romania
    and your bombers. Each move shows your odds before you confirm it, and Undo takes it back.
  nato buy 1: >-
    Each land pays the number beside its name in IPC, the money. Warsaw is far stronger, so you win by losing no
    more than 14 of your income in three rounds. You cannot strike back until round 2, so buy infantry for the front, and a tank or two.
  nato combat moves 1: >-
    NATO cannot attack yet. Ship troops to the Continent: move them from Great Britain to France, and the bot
    finds the transports.
  buy: Infantry defends on 2 and takes the first losses. Tanks and aircraft do the killing. Buy a mix.
  combat moves: >-
    Attack where the odds are 70% or better, and bring a land unit, since aircraft cannot take land. The gain
    in income after round 3 decides, and NATO has a head start of 28.
  battles: >-
    A die at or under a unit's number is a hit. After each round you can fight on or retreat. “Fight all to the
    end” leaves it to the bot.
  other moves: Bring up the units that did not fight. If you do not land your aircraft, the bot does.
  place: Infantry can go in any land that you held when the turn began, up to its value. The rest needs a factory.
