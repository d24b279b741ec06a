title: NATO vs. WARSAW
credit: A fan's Cold War variant of World at War. The base rules and the map are Whitecell's own.
blurb: The Cold War turns hot across a world map, with armies, fleets, spies and missiles. One to four players.
primer:
  - >-
    Warsaw, NATO, China and the USA take turns. NATO and the USA are allies. On your turn you buy units, make
    combat moves, fight the battles, move the rest, place what you bought, and collect the value of your land.
  - >-
    To move, say where from, which units and where to. The bot finds the path, the transports and a place for
    aircraft to land, and shows your odds first. You can undo until dice are rolled.
  - >-
    In battle each unit rolls a die, and hits at or under its attack or defence. The bot rolls, and takes the
    defender's cheapest losses. The attacker chooses when to retreat. Only land units take land.
  - >-
    Warsaw must open the war in round 1. Missiles, spies, bought neutrals and every other special rule appear as
    buttons when you can use them.
  - >-
    Warsaw wins by taking all the West's major land, the West by taking Moscow and every Russian factory, and
    China by keeping its own land and taking two capitals. At the round limit, the greatest gain in income wins,
    counting any head start.
scenarios:
  tutorial: Three rounds in Europe for two seats, with hints. It favours Warsaw.
  central-front: Four even rounds on land for two seats. Warsaw must end with more income than it began with.
  short: The whole world for six rounds. The greatest gain in income wins, and head starts even it.
  full: The whole world, to victory or round 30. The set-up favours Warsaw, so the rest get head starts.
full: full
