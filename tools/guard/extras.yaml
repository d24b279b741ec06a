# What `Match.suggest` never gives: options, standing orders and the other orders that are open at any time.
# In an order, * stands for a word of an earlier one.
ww3:
  options:
    cumulative_bonus: [false, true]
  standing:
    convoy: [ask, allow, cancel]
    discards: [ask, auto, excess]
    events: [ask, hold, play]
    intelligence: [ask, decline, draw]
    nukes: [ask, hold, never]
    pause: ["off", "on"]
    strike: [ask, ground, naval, superpower]
  orders: [standing quick, plan air, plan naval with *, plan * for ground, keep *, resume, unplan air]
east-west:
  options:
    contamination: &either [false, true]
    carrier: *either
    flak: *either
    rough_stacking: *either
    sea_shields: *either
    easy_withdrawal: *either
    minimum_move: *either
    risky_drops: *either
    hard_retreats: *either
    woods_defence: *either
    city_defence: *either
    home_defence: *either
    river_advance: *either
    forward_allies: *either
    positional_codes: *either
    ready_setup: *either
  standing:
    airfields: [ask, bomber, interceptor]
    codes: [ask, random]
    flak: [bomber, interceptor]
    losses: [ask, cheapest]
    retreats: [ask, auto]
    support: [ask, auto, never]
  orders: [standing *]
nato-warsaw:
  options:
    dear_guards: *either
  standing:
    attacks: [ask, careful, end]
    chases: [always, ask, never]
    disbanding: [ask, rear]
    interception: [ask, always, even, never]
    losses: [ask, cheapest, hold, weakest]
    retaliation: [ask, always, never, war]
    runs: [always, ask, never]
    submarines: [ask, helpless, stay, withdraw]
  orders: [withhold, lend, fight * until 1, fight * while 50]
deluxe:
  options:
    advantages: *either
  standing:
    attacks: [ask, careful, end]
    escapes: [ask, always, helpless, never]
    interception: [ask, always, even, never]
    losses: [ask, cheapest, hold, weakest]
    missions: [ask, skip]
    scrambles: [ask, always, even, never]
    vichy: [always, ask, never]
  orders: [hand over 1 transport in * to usa, fight * until 1, fight * while 50]
waw85:
  options:
    events: *either
    night: *either
    ready_setup: *either
    ew: *either
    third_end: *either
    battle: [meeting, offensive, counterattack]
    victory: [points, values, length, kills]
  standing:
    aa: [ask, any, auto, hold]
    drops: [ask, auto]
    jamming: [ask, auto]
    misses: [ask, auto]
    opfire: [ask, auto, hold]
    range: [close, long, printed]
    reloads: [ask, auto, hold]
    retreats: [ask, auto]
    screens: [ask, auto, scatter]
    swaps: [ask, auto, hold]
    target: [any, heavy, troops, vehicles]
    weapons: [auto, hold]
  questions: [los, survey, preview]
  orders: [los * *, survey *, preview fire * at *, preview move * *, standing * opfire hold]
