title: World at War 85
credit: >-
  An unofficial aid after the core rules of World at War 85, by Lock 'n Load Publishing. The counters, maps, tables
  and scenarios are our own.
blurb: Tank and infantry platoons on hexes in 1985, with line of sight and every modifier worked out for you. Two players.
primer:
  - >-
    Cards are drawn one at a time, and each gives one formation an impulse. The second End Operations card ends the
    turn, so you never know who acts next, or whether everybody will. Most scenarios are won by holding objectives.
  - >-
    In an impulse each unit takes one action: it moves, fires, moves and fires with fewer dice, or assaults. Name the
    last hex and the bot finds the path. Before you confirm, it shows who could fire on you and your exact chances.
  - >-
    Hits that are not saved disrupt a unit, then reduce it, then eliminate it. A disrupted unit cannot fire until it
    rallies. Woods and towns give save dice and block sight, and hills see over them. Keep units near their HQ.
  - >-
    A unit that has not acted fires at an enemy that moves in its sight. The bot takes that shot for you, unless your
    standing orders say to hold or to ask. A whole impulse can be sent as one text, with an order on each line.
scenarios:
  tutorial: Three units a side fight three turns for a crossroads, with hints.
  tank-meeting: Tanks and missiles race for three objectives among the ridges.
  air-assault: Paratroops and helicopters fall on three villages by night.
  river-town: Motor rifles and sappers force a mined river line.
  generator: Place objectives, buy a force and set it up, or let the bot do it.
  breakthrough: Two maps, with every kind of strike, jamming, events and weather.
full: breakthrough
scenario_keys: [map, formations, units]
