# DX-2. `bulk` is capacity points for a land unit, and room on a deck for an aircraft. A unit without a `cost`
# is obsolete, or cannot be built. `worth` only sets its place in the order of losses.
units:
  infantry:
    {domain: land, cost: 3, move: 1, block: 1, bulk: 1, attack: 1, defence: 2, light: yes, plural: infantry, icon: soldier,
     support: [elite infantry, artillery, heavy artillery], aliases: [inf, regular infantry]}
  mechanized infantry:
    {domain: land, cost: 4, move: 2, block: 1, bulk: 1, attack: 1, defence: 2, light: yes, plural: mechanized infantry, icon: halftrack,
     support: [elite infantry, artillery, heavy artillery], tows: [artillery, heavy artillery], aliases: [mech, mec, mechanised infantry]}
  elite infantry:
    {domain: land, cost: 4, move: 1, block: 2, bulk: 1, attack: 2, defence: 2, light: yes, queued: yes, plural: elite infantry, icon: elite,
     support: [tank, heavy tank, artillery, heavy artillery], aliases: [elite, elites], about: Leads every landing and air drop}
  artillery:
    {domain: land, cost: 4, move: 1, block: 1, bulk: 2, attack: 2, defence: 2, light: yes, plural: artillery, icon: howitzer,
     aliases: [art, arty, light artillery]}
  heavy artillery:
    {domain: land, cost: 5, move: 1, block: 2, bulk: 3, attack: 4, defence: 4, heavy: yes, plural: heavy artillery, icon: siege gun,
     first_without: tactical bomber, aliases: [hart]}
  tank:
    {domain: land, cost: 5, move: 2, block: 2, bulk: 2, attack: 3, defence: 3, light: yes, traits: [blitz], superiority: yes, icon: tank,
     aliases: [arm, armor, armour, tnk, light tank, light tanks]}
  heavy tank:
    {domain: land, cost: 8, move: 2, block: 3, bulk: 3, attack: 4, defence: 4, heavy: yes, queued: yes, traits: [blitz], lives: 2,
     support: [fighter, tactical bomber], quota: heavy tanks, icon: heavy tank, aliases: [harm]}
  aa:
    {domain: land, cost: 5, move: 1, block: 1, bulk: 2, defence: 1, traits: [flak], shots: 3, plural: aa, icon: gun,
     aliases: [aa artillery, aa gun, aa guns, anti-aircraft artillery]}

  air transport:
    {domain: air, cost: 6, move: 4, bulk: 99, light: yes, traits: [unarmed], hold: {room: 2, only: [infantry, elite infantry]},
     icon: parachute, aliases: [atr], about: Carries 2 infantry or elite infantry}
  war plane:
    {domain: air, worth: 6, move: 3, block: 1, bulk: 1, attack: 1, defence: 1, dogfight: [1, 1], superiority: yes, escort: yes,
     blind: [submarine], icon: biplane, aliases: [wp]}
  fighter:
    {domain: air, cost: 10, move: 4, block: 3, bulk: 1, attack: 4, defence: 5, dogfight: [2, 3], light: yes, escort: yes,
     blind: [submarine], icon: monoplane, aliases: [ftr, fig, fgt]}
  tactical bomber:
    {domain: air, cost: 9, move: 4, block: 3, bulk: 1, attack: 3, defence: 3, dogfight: [1, 1], first_without: fighter, bombs: 2,
     icon: dive bomber, aliases: [tac, tacs, tactical]}
  strategic bomber:
    {domain: air, cost: 12, move: 6, block: 1, bulk: 99, attack: 5, attack_at_sea: 4, defence: 1, dogfight: [1, 1], escape: 2, salvo: 3,
     queued: yes, bombs: 3, traits: [raider], blind: [submarine, air], quota: strategic bombers, icon: bomber, aliases: [bomber, bombers, bmb, bmr, strat]}

  transport:
    {domain: sea, cost: 6, move: 2, light: yes, traits: [unarmed], hold: {room: 3}, escape: 1, crowd: 3, icon: transport,
     aliases: [trn, tranny, sea transport, sea transports], about: Carries 3 capacity points}
  submarine:
    {domain: sea, cost: 8, move: 2, block: 1, attack: 3, defence: 2, escape: 3, light: yes, traits: [submarine], first_without: destroyer,
     blind: [air], icon: submarine, aliases: [sub, subs]}
  destroyer: {domain: sea, cost: 7, move: 2, block: 2, attack: 2, defence: 2, light: yes, icon: destroyer, aliases: [dd]}
  cruiser:
    {domain: sea, worth: 9, move: 2, block: 2, attack: 3, defence: 3, traits: [bombard], superiority: yes, icon: cruiser,
     aliases: [ca, light cruiser, light cruisers]}
  battle cruiser:
    {domain: sea, cost: 10, move: 2, block: 3, attack: 5, defence: 5, queued: yes, traits: [bombard], icon: battle cruiser, aliases: [bc]}
  carrier:
    {domain: sea, cost: 16, move: 2, block: 2, attack: 1, defence: 2, queued: yes, lives: 2, deck: 2, quota: capital ships, icon: carrier,
     aliases: [cv, ac, aircraft carrier, aircraft carriers], about: "Holds 2 aircraft, or 1 when damaged"}
  dreadnought:
    {domain: sea, worth: 10, move: 2, block: 3, attack: 4, defence: 4, traits: [bombard], support: [battleship], icon: dreadnought,
     aliases: [dn]}
  battleship:
    {domain: sea, cost: 18, move: 2, block: 3, attack: 6, defence: 6, queued: yes, lives: 2, traits: [bombard], quota: capital ships,
     icon: battleship, aliases: [bb]}

  industrial complex:
    {domain: land, cost: 30, block: 1, queued: yes, traits: [factory], output: 10, needs_value: 3, most_damage: 20, hardened: yes,
     plural: industrial complexes, icon: complex, aliases: [ic, complex]}
  major factory:
    {domain: land, cost: 20, block: 1, queued: yes, traits: [factory], output: 5, needs_value: 3, most_damage: 10, hardened: yes,
     plural: major factories, icon: factory, aliases: [major]}
  minor factory:
    {domain: land, cost: 14, block: 1, traits: [factory], output: 3, needs_value: 2, most_damage: 6, plural: minor factories,
     icon: workshop, aliases: [minor]}
  air base: {domain: land, cost: 14, block: 1, most_damage: 6, icon: airfield, about: "Gives aircraft +1 range, and scrambles 3"}
  naval base: {domain: land, cost: 14, block: 1, most_damage: 6, icon: anchor, about: "Gives ships +1 range, and repairs them"}
  rail station:
    {domain: land, block: 1, most_damage: 6, icon: locomotive, aliases: [rail], about: "Moves 3 land units 3 areas, and repairs heavy tanks"}
  oil derrick: {domain: land, block: 1, most_damage: 99, icon: derrick, aliases: [oil], about: Its damage comes off the land's income}
  bunker:
    {domain: land, cost: 6, block: 2, queued: yes, most_damage: 3, icon: bunker, aliases: [concrete bunker],
     about: "Gives 3 infantry +1 in defence, less its damage"}
  crater: {domain: land, most_damage: 99, icon: mushroom, aliases: [bomb marker], about: Left by the atom bomb. Its damage comes off the land's income}
