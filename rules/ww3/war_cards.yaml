# type: one or more letters from card_types. An event's gain is one token of any one of those kinds.
card_types:
  G: [ground]
  I: [intelligence]
  A: [air]
  N: [naval]
  U: [nuke]
  V: [event]
  C: [ground, air, naval]
  Z: [ground, air, naval, nuke]

war_cards:
  nato:
    Delaying Action: {type: G, score: 9}
    American Tanks: {type: G, score: 10}
    Antitank Missiles: {type: G, score: 8}
    Attack Helicopters: {type: G, score: 7}
    Artillery & Self Propelled Guns: {type: G, score: 6}
    Airmobile Divisions: {type: G, score: 5}
    Allied Tanks: {type: G, score: 6}
    Close Air Support: {type: G, score: 7}
    Ambush: {type: G, score: 7}
    Attack Choke Points: {type: G, score: 8}
    Attack Supply Columns & Dumps: {type: G, score: 2}
    Defense in Depth: {type: G, score: 6}
    Erode Soviet Operational Command: {type: G, score: 5}
    Defensive Battle: {type: G, score: 5}
    Comprehensive Deception Plans: {type: NI, score: 2}
    US Marines: {type: NG, score: 1}
    Carrier Strike Fleet: {type: NA, score: 5}
    Fighter Bombers: {type: C, score: 6}
    High Altitude Bombing: {type: AG, score: 3}
    Targeting Technology: {type: CI, score: 9}
    Advanced Munitions: {type: C, score: 7}
    Battlefield Interdiction: {type: CI, score: 10}
    Cruise Missiles: {type: Z, score: 4}
    Scramble: {type: Z, score: 8}
    Jet Fighters: {type: A, score: 7}
    Superiority Fighters: {type: A, score: 8}
    Air Defense Missiles: {type: A, score: 5}
    Attack Airfields: {type: A, score: 6}
    Early Warning System: {type: A, score: 4}
    Relocation Plans: {type: A, score: 1}
    In Flight Refueling: {type: A, score: 2}
    Air Base Defenses: {type: A, score: 3}
    Centrally Organized Flexibility: {type: A, score: 9}
    Superior Training & Technology: {type: A, score: 10}
    Patrol Ships: {type: N, score: 7}
    Escort and Support Groups: {type: N, score: 5}
    Aegis Equipped Cruisers: {type: N, score: 2}
    Patrol Subs and Aircraft: {type: N, score: 8}
    Anti-Ship Missiles: {type: N, score: 1}
    Submarine Warfare: {type: N, score: 9}
    Maritime Strike Aircraft: {type: N, score: 6}
    US 6th Fleet: {type: N, score: 4}
    Soviet Fleets Bottled Up: {type: N, score: 10}
    Allied Navies: {type: N, score: 3}
    Satellite Systems: {type: I, score: 3}
    Unmanned Recon Vehicles: {type: I, score: 2}
    Signal Intelligence: {type: I, score: 6}
    Electronic Intelligence: {type: I, score: 10}
    Analysis & Assessment: {type: I, score: 5}
    Reconnaissance Aircraft: {type: I, score: 4}
    Joint Action: {type: I, score: 9}
    Electronic Warfare: {type: I, score: 7}
    Electronic Counter Measures: {type: I, score: 8}
    Redeployment: {type: I, score: 1}
    Mutually Assured Destruction: {type: U}
    Nuclear Submarine: {type: U}
    Strategic Bombers: {type: U}
    ICBM's: {type: U}
    Nuclear Fire Support: {type: U}
    Counter Offensive: {type: V, event: {draw: 2}}
    Heavy Air Transports: {type: V, event: {gain: [ground], recover_air: yes}}
    Commit Reserves: {type: V, event: {gain: [ground, air]}}
    Russian Defections: {type: V, event: {enemy_loses: naval}}
    Fast Military Convoy: {type: V, event: {gain: [ground], convoy: yes}}
    Failure to Achieve Tactical Surprise: {type: V, event: {enemy_discards: 2}}
    Sabotage by Partisan Forces: {type: V, event: {enemy_discards: 2}}
  pact:
    Airborne & Undercover Forces: {type: G, score: 2}
    Chemical Warfare: {type: G, score: 1}
    Artillery Suppression: {type: G, score: 5}
    Mass Attack Tactics: {type: G, score: 10}
    Deep Penetration Action: {type: G, score: 9}
    Bypass Pockets of Resistance: {type: G, score: 3}
    Maximum Air Support: {type: G, score: 6}
    Bomber Sorties: {type: G, score: 5}
    Motorized Rifle Divisions: {type: G, score: 6}
    Soviet Armies: {type: G, score: 7}
    Large Armored Formations: {type: G, score: 7}
    Second Line Divisions: {type: G, score: 4}
    Forward NATO Forces Cut-Off: {type: G, score: 5}
    Secure Objectives: {type: G, score: 8}
    High Intensity Air Operations: {type: A, score: 10}
    Interrupt Atlantic Air Bridge: {type: A, score: 9}
    Air to Air Missiles: {type: A, score: 4}
    Long Range Air Force: {type: A, score: 3}
    Mig Fighters: {type: A, score: 6}
    Superiority Fighters: {type: A, score: 7}
    Attrition: {type: A, score: 8}
    Mobile Flak: {type: A, score: 1}
    SSM Mobile Systems: {type: A, score: 6}
    Surface to Air Missiles: {type: A, score: 5}
    Kiev Class Carriers: {type: N, score: 1}
    Heavy Cruisers: {type: N, score: 4}
    Ambush US Carriers: {type: N, score: 3}
    Attack Convoys: {type: N, score: 10, cancels_convoy: yes}
    Independent Missions: {type: N, score: 5}
    Attack Submarines: {type: N, score: 8}
    Anti-Ship Cruise Missiles: {type: N, score: 9}
    Soviet Naval Bases: {type: N, score: 7}
    Fleets: {type: N, score: 6}
    Attack World Shipping: {type: N, score: 2}
    Long Range High Speed Bombers: {type: GN, score: 4}
    Major Attack: {type: AG, score: 8}
    Radar Jamming: {type: AI, score: 2}
    Soviet Merchant Fleet: {type: NI, score: 1}
    All Out Assault: {type: C, score: 9}
    NATO Defenses Swamped: {type: C, score: 10}
    Ignore Casualties: {type: C, score: 5}
    General Offensive: {type: C, score: 7}
    Invading Forces: {type: C, score: 6}
    Combined Arms Operations: {type: C, score: 3}
    Large Stockpiles: {type: U}
    Nuclear Missile Cruiser: {type: U}
    Nuclear Submarines: {type: U}
    Mutual Deterrence: {type: U}
    ICBM's: {type: U}
    Medium Range Missiles: {type: U}
    Counter Satellite Action: {type: I, score: 4}
    Intercept Radio Communications: {type: I, score: 5}
    Disinformation: {type: I, score: 6}
    Determination to Achieve Surprise: {type: I, score: 8}
    Radar and Radio Silence: {type: I, score: 7}
    Planning: {type: I, score: 9}
    ECM and ECCM: {type: I, score: 2}
    Reconnaissance Missions: {type: I, score: 3}
    Requests for Orders: {type: I, score: 1}
    Reinforcements: {type: V, event: {gain: [ground]}}
    Reserve Divisions: {type: V, event: {gain: [ground]}}
    Lines of Communication: {type: V, event: {gain: [ground]}}
    Mobilization: {type: V, event: {draw: 2}}
