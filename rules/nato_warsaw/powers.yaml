playing: [warsaw, nato, china, usa]

# NW-1. The marine's price is a ruling, and the nuclear bomb's are ours.
powers:
  warsaw:
    name: Warsaw
    side: warsaw
    capital: Russia
    colour: "#a8231f"
    move: {bomber: 10}
    prices: {infantry: 2, tank: 5, fighter: 12, bomber: 15, helicopter: 8, paratrooper: 3, guard: 3, spetsnaz: 4, aa: 5,
      transport: 7, submarine: 6, cruiser: 12, carrier: 20, battleship: 26, factory: 15, missile: 20, nuclear bomb: 12, spy: 15}
  nato:
    name: NATO
    side: west
    capital: Great Britain
    colour: "#1f4f9c"
    move: {bomber: 8}
    prices: {infantry: 3, tank: 6, fighter: 12, bomber: 16, helicopter: 9, paratrooper: 4, aa: 5,
      transport: 6, submarine: 8, cruiser: 11, carrier: 18, battleship: 22, factory: 15}
  china:
    name: China
    side: china
    capital: Hopeh
    colour: "#f0b91c"
    move: {cruiser: 3}
    prices: {infantry: 2, tank: 6, fighter: 15, bomber: 17, helicopter: 12, paratrooper: 4, aa: 5,
      transport: 6, submarine: 8, cruiser: 11, carrier: 35, battleship: 28, factory: 15, missile: 15, nuclear bomb: 9}
  usa:
    name: USA
    side: west
    capital: Eastern United States
    colour: "#4fbfa8"
    defence: {tank: 3}
    move: {bomber: 8}
    prices: {infantry: 4, tank: 5, fighter: 11, bomber: 15, helicopter: 9, paratrooper: 5, marine: 5, seal: 6, aa: 5,
      transport: 7, submarine: 7, cruiser: 12, carrier: 16, battleship: 24, factory: 15, missile: 20, nuclear bomb: 12}

stock:
  warsaw: {missile: 2, spy: 2}
  china: {missile: 2}
  usa: {missile: 4}

options: {max_rounds: 30, dear_guards: no}
