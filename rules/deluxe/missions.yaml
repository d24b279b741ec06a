missions:
  # DX-29.
  bombing: {heavy: 6, from_base: 1, flak: 1}
  # DX-30. Where the zones lie is ours.
  convoys:
    loss: 3
    zones: [A-5, A-8, A-12, A-15, A-18, A-20, A-23, A-25, A-27, A-33, M-1, M-3, M-8, M-10, I-2, I-5, I-11, P-6, P-10, P-14, P-22, P-27,
      P-31, P-37, P-43, P-53, P-54]
    open_loss: 6
    open_zones: [A-10, A-16, A-17]
    open_ends: [United Kingdom, New Brunswick/Nova Scotia]
  # DX-31 and DX-32.
  partisans: {tokens: 12, most: 3, hits_on: 3, security: 1, elites: 2}
  kamikaze:
    tokens: 12
    most: 3
    hits_on: 3
    zones: [P-6, P-14, P-16, P-21, P-22, P-31]
    interceptors: {fighter: 2, tactical bomber: 1}
  # DX-35.
  atom_bomb: {round: 11, home: Western United States, range: 8, kills: 10}

# DX-36 and DX-37.
vichy:
  seat: Southern France
  rolls:
    - {power: japan, needs: 3, areas: [French Indo-China]}
    - {power: uk-europe, needs: 3, sinks: yes, areas: [A-24, M-1, I-12]}
    - {power: italy, needs: 1, areas: [Corsica, Morocco, Algeria, Tunisia, Syria]}
    - power: france
      needs: 1
      areas: [A-24, M-1, I-12, Corsica, Morocco, Algeria, Tunisia, French West Africa, French Central Africa,
        French Equatorial Africa, Syria, French Madagascar, French Indo-China]
    - power: germany
      needs: 3
      areas: [A-24, M-1, I-12, Corsica, Morocco, Algeria, Tunisia, French West Africa, French Central Africa,
        French Equatorial Africa, Syria, French Madagascar]

# DX-34. The rulebook gives the names and the rounds. The effects are ours.
advantages:
  Enigma Decoded: {round: 1, power: uk-europe, unit: destroyer, attack: 1, about: UK Europe's destroyers attack at +1.}
  British Radar Tower: {round: 2, power: uk-europe, unit: aa, defence: 1, about: UK Europe's AA guns hit on 2.}
  Defending the Motherland:
    {round: 3, power: ussr, unit: infantry, defence: 1, areas: [Moscow, Novgorod, Volgograd],
     about: "Soviet infantry defend Moscow, Leningrad and Stalingrad at +1."}
  Russian Winter: {round: 4, power: ussr, forces: 4 infantry, about: 4 infantry on skis join the Soviet capital.}
  American War Production: {round: 5, power: usa, income: 5, about: The USA collects 5 IPC more each turn.}
  Super Fortress Bombers: {round: 6, power: usa, unit: strategic bomber, heavy: yes, about: "US strategic bombers are heavy, and do 6 damage in a raid."}
  Essex Class Carriers: {round: 7, power: usa, unit: carrier, deck: 1, about: An undamaged US carrier holds 3 aircraft.}
  Russian Rocket Launchers: {round: 8, power: ussr, unit: artillery, attack: 1, about: Soviet artillery attacks at +1.}
  Banzai Attack: {round: 9, power: japan, unit: infantry, attack: 1, about: Japanese infantry attack at +1.}
  Jet Fighters: {round: 10, power: germany, unit: fighter, dogfight: 1, about: German fighters dogfight at +1.}
