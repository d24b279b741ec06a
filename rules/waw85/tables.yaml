# House values: the rulebook refers to charts that it does not print. Pairs are for troops, then vehicles.
terrain:
  clear: {letter: ., mp: [1, 1]}
  cultivated: {letter: f, mp: [1, 1], obscures: yes}
  rough: {letter: r, mp: [1, 2], cover: [1, 0], obscures: yes, landing: no}
  woods: {letter: w, mp: [2, 3], cover: [1, 1], height: 1, burns: yes, landing: no}
  jungle: {letter: j, mp: [2, 4], cover: [2, 1], height: 1, burns: yes, landing: no}
  town: {letter: t, mp: [2, 3], cover: [2, 1], height: 1, burns: yes, built: yes, landing: no}
  city: {letter: c, mp: [2, 3], cover: [3, 2], height: 1, burns: yes, built: yes, landing: no}
  water: {letter: '~', mp: [3, 3], water: yes, landing: no}
  rubble: {mp: [2, 4], cover: [2, 1], height: 1, landing: no}
  cleared: {mp: [2, 3], cover: [2, 1], height: 1, landing: no}
  burnt: {mp: [1, 2], cover: [1, 0], obscures: yes, landing: no}
tables:
  costs: {road: [1, 0.5], trail: [1, 1], climb: 1, ford: 1, mud: [0, 1]}
  wreck_cover: [1, 0]
  fire_height: 2
  reload: {11: low_ammo, 12: no_ammo}
  weather:
    - {title: Clear}
    - {title: Haze, sight: 14}
    - {title: Rain, sight: 9, conceals: yes}
    - {title: Storm, sight: 5, conceals: yes, no_aircraft: yes, mud: yes}
  weather_change: {1: -1, 2: -1, 3: 1, 4: 1, 5: 1, 6: 2}
  squall: {title: Squall, sight: 6, conceals: yes}
  events:
    2: [step, Stragglers rejoin a reduced unit]
    3: [impulse, One formation gets a bonus impulse]
    4: [missiles, A supply truck brings missiles]
    5: [squall, A squall blows in for the rest of the turn]
    6: [weather, The weather changes]
    8: [rally, A sergeant rallies one unit]
    9: [weather, The weather changes]
    10: [missiles, A supply truck brings missiles]
    11: [impulse, One formation gets a bonus impulse]
    12: [step, Stragglers rejoin a reduced unit]
  friction:
    2: [jam, An HQ loses its radio net]
    3: [low ammo, A batch of missiles proves faulty]
    4: [disrupt, A stray shell disrupts one unit]
    5: [halt, One unit misreads its orders]
    6: [halt, One unit misreads its orders]
    7: [nothing, A false alarm]
    8: [halt, One unit stops to check its map]
    9: [disrupt, A stray shell disrupts one unit]
    10: [disrupt, A rumour shakes one unit]
    11: [low ammo, A batch of missiles proves faulty]
    12: [jam, An HQ loses its radio net]
  objective_cards: [1, 1, 1, 2, 2, 2, 3, 3, 4, 4]
  degrees: {49: decisive, 79: clear, 99: narrow}
