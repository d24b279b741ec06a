# NW-B2, and the units that the variant adds. Prices are in powers.yaml.
units:
  infantry: {domain: land, attack: 1, defence: 2, move: 1, bulk: 1, traits: [foot], plural: infantry, aliases: [inf, troop, troops], icon: soldier}
  paratrooper: {domain: land, attack: 1, defence: 2, move: 1, bulk: 1, traits: [foot], aliases: [para], icon: parachute, about: A bomber can drop it}
  marine: {domain: land, attack: 2, defence: 2, move: 1, bulk: 1, traits: [foot], limit: 9, icon: anchor, about: "At most 9, and 4 in one area"}
  spetsnaz:
    {domain: land, attack: 3, defence: 3, move: 1, bulk: 1, traits: [foot], limit: 2, plural: spetsnaz, aliases: [spetznatz], icon: dagger,
     about: Attacks on 4 by air. At most 2}
  seal:
    {domain: land, attack: 3, defence: 3, move: 1, bulk: 0, traits: [foot, secret], limit: 1, aliases: [navy seal], icon: trident,
     about: Hidden. Attacks on 5 from sea or air}
  guard: {domain: land, defence: 4, bulk: 1, traits: [foot], limit: 6, icon: shield, about: Stays in the capital}
  tank: {domain: land, attack: 3, defence: 2, move: 2, traits: [blitz], aliases: [arm, armor, armour, tnk], icon: tank}
  aa: {domain: land, move: 1, traits: [flak], plural: aa, aliases: [aa gun, aa guns], icon: gun, about: Fires once at each attacking aircraft}
  factory: {domain: land, traits: [factory], plural: factories, aliases: [ic], icon: factory, about: Raises units from the next turn}
  fighter: {domain: air, attack: 3, defence: 4, move: 4, bulk: 3, aliases: [ftr, fig], icon: fighter}
  bomber:
    {domain: air, attack: 4, defence: 1, move: 6, bulk: 99, traits: [raider], hold: {room: 1, only: [paratrooper, spetsnaz]},
     aliases: [bmb, bmr], icon: bomber}
  helicopter: {domain: air, attack: 3, defence: 3, move: 3, hold: {room: 1}, aliases: [heli, helo], icon: helicopter, about: Can carry 1 infantry}
  chinook:
    {domain: air, attack: 3, defence: 3, move: 3, hold: {room: 2, seats: 1, only: [tank, infantry, paratrooper, marine]}, limit: 1, icon: chinook,
     about: The one US helicopter that can carry a tank}
  troop helicopter:
    {domain: air, attack: 3, defence: 3, move: 3, hold: {room: 2, only: [infantry, paratrooper, spetsnaz]}, limit: 1, aliases: [troop carrier],
     icon: chinook, about: The one Warsaw helicopter that can carry 2 infantry}
  transport: {domain: sea, defence: 1, move: 2, hold: {room: 2}, aliases: [trn], icon: transport, about: Carries 2 infantry or 1 other}
  submarine: {domain: sea, attack: 2, defence: 2, move: 2, traits: [submarine], aliases: [sub, subs], icon: submarine}
  cruiser: {domain: sea, attack: 3, defence: 3, move: 2, aliases: [ca], icon: cruiser}
  carrier: {domain: sea, attack: 1, defence: 3, move: 2, deck: 6, aliases: [cv, ac, aircraft carrier], icon: carrier, about: Holds 2 fighters}
  battleship: {domain: sea, attack: 4, defence: 4, move: 2, traits: [bombard], aliases: [bb], icon: battleship}
  missile: {domain: stock, aliases: [nuke, nukes], about: "A nuclear missile, ready next turn"}
  nuclear bomb: {domain: stock, about: "A bomber can drop it, from next turn"}
  spy: {domain: stock, plural: spies, about: "Steals, sabotages or turns a unit, from next turn"}

research:
  price: 5
  needs: 6
  technologies:
    heavy bombers: Bombers roll 3 dice, in battle and on bombing runs.
    cruise missiles: A cruiser or a bomber can fire one cruise missile a turn.
    stealth: Two aircraft or submarines a turn can be made stealthy.
    industry: Everything but infantry costs 1 less.
    infra-red: Tanks attack on 4.
    phalanx: Surface ships defend at +1.
