# The ways to the prompts that play seldom reaches. Each order is given as soon as it is legal, and until then
# everybody says `done`.
nato-warsaw:
  - scenario: full  # Withdrawal, Chase
    adjust:
      round: 2
      wars.usa and warsaw: "yes"
      areas.Germany.units.usa.helicopter: 1
      areas.Baltic Sea.units.warsaw.submarine: 6
    orders:
      - [warsaw, standing submarines ask]
      - [usa, move 1 helicopter from Germany to Baltic Sea]
      - [usa, fight Baltic Sea]
      - [warsaw, withdraw]
  - scenario: full  # HitAndRun
    adjust:
      round: 2
      wars.china and usa: "yes"
      areas.South China Sea.units.china.cruiser: 2
      areas.Philippine Sea.units.usa.battleship: 3
    orders:
      - [china, move 2 cruisers from South China Sea to Philippine Sea]
      - [china, fight Philippine Sea]
  - scenario: full  # Disbanding
    adjust:
      round: 2
      wars.nato and warsaw: "yes"
      areas.Norway.owner: warsaw
      areas.Norway.units.nato.infantry: 0
      areas.Norway.units.warsaw.tank: 20
      areas.North Sea.units.warsaw.battleship: 10
      areas.North Sea.units.warsaw.transport: 20
    orders:
      - [nato, standing disbanding ask]
      - [warsaw, move 20 tanks from Norway to Great Britain]
deluxe:
  - scenario: full  # Blast
    adjust:
      wars.japan and usa: "yes"
      atom_bomb: Midway
      areas.Japan.units.japan.infantry: 12
      areas.Japan.units.japan.tank: 3
    orders:
      - [japan, standing losses ask]
      - [usa, drop bomb on Japan]
east-west:
  - scenario: asia  # TakeLosses
    orders:
      - [west, standing losses ask]
      - [west, control 52 5 5]
      - [east, control 5 48 5]
      - [west, "ship 24Mech, 1Mar by Levant"]
waw85:
  - scenario: generator  # Terms
    options: {battle: offensive, victory: length}
