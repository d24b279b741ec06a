title: A&A Deluxe
credit: After Young Grasshopper's house edition of the 1940 global game. The base rules and the map are Whitecell's own.
blurb: The Second World War for eleven powers, two at a time, with build queues, dogfights and raids. Up to eleven players.
primer:
  - >-
    Germany, Japan and Italy fight eight Allied powers. Two powers take their turns at the same time. On yours you
    spend your income, make combat moves, fight, move the rest, place what you bought, and collect your land's value.
  - >-
    Each purchase is assigned to a factory. The largest kinds go into your build queue at half price, and you finish
    them in a later turn for the other half.
  - >-
    To move, say where from, which units and where to. The bot finds the path and the transports, and shows your odds
    first. A landing or an air drop needs an elite infantry in each transport.
  - >-
    In battle each unit rolls a die, and hits at or under its number. Aircraft dogfight first, some units strike
    first, and pairs such as infantry and artillery get +1. “/rules tank” shows a unit's card.
  - >-
    After each round come the special missions: Vichy, bombing, convoys, partisans and kamikaze. The Axis win by
    holding enough victory cities, and the Allies by taking the Axis capitals or lasting to the end of the last round.
scenarios:
  tutorial: Four rounds in North Africa for two seats, with hints. It favours Italy.
  pacific: Japan against the USA, China, UK Pacific and ANZAC.
  europe: Germany and Italy against five Allies. They win with four cities after round 8.
  short: The whole world for seven rounds, made even. The Axis win with nine cities.
  full: The whole world for up to twelve rounds. The printed set-up favours the Allies; “short” is even.
full: full
