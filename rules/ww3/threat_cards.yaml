# use: who may play it. gain: one token of any one of these kinds. draw: war cards.
# disarm: superpower tokens that the opponent loses.
threat_cards:
  Inclined to Preemptive Action: {use: pact, tension: 5}
  Belief in Conventional Victory: {use: pact, tension: 6}
  French Indecision: {use: both, tension: 2}
  Contingency Plans: {use: both, tension: 4, draw: 1}
  Need to Reinforce Hegemony: {use: pact, tension: 4}
  NATO Preparedness: {use: nato, tension: 7, gain: [ground]}
  Nuclear Stockpiling: {use: both, tension: 7, gain: [superpower]}
  Shorten Mobilization Time: {use: both, tension: 3, draw: 1}
  Deception Arrangements: {use: pact, tension: 8}
  NATO's Nuclear Reluctance: {use: pact, tension: 5}
  Emergency Deployments: {use: nato, tension: 3, gain: [ground]}
  Clandestine KGB Cell Activity: {use: pact, tension: 3, sabotage: yes}
  Clash in Yugoslavia: {use: both, tension: 10}
  Television Coverage: {use: both, tension: 8}
  Pride and Anger: {use: both, tension: 6}
  Propaganda: {use: both, tension: 7}
  Forward Positions: {use: both, tension: 2, gain: [ground]}
  Fly in Personnel: {use: nato, tension: 2, gain: [ground]}
  Prepositioned Equipment: {use: nato, tension: 2, gain: [ground]}
  Ready Frontier Defenses: {use: nato, tension: 2, gain: [ground]}
  Overstrength Divisions: {use: nato, tension: 2, gain: [ground]}
  Numerical Superiority: {use: pact, tension: 4, gain: [ground, air]}
  Careful Dispositions: {use: nato, tension: 2, draw: 1}
  Deploy Additional ATGW: {use: nato, tension: 2, gain: [ground]}
  General Alert: {use: both, tension: 3, gain: [air]}
  Soviet Hawks: {use: pact, tension: 9}
  Pretext Found: {use: pact, tension: 10}
  Full Invasion Planned: {use: pact, tension: 6, gain: [ground]}
  Rearmed West Germany: {use: both, tension: 7, gain: [ground]}
  Necessity to Exploit Opportunity: {use: pact, tension: 7}
  Threat to National Security: {use: both, tension: 4}
  Uncompromising: {use: both, tension: 5}
  US Capitalist Imperialism: {use: pact, tension: 5}
  Future Threat of China: {use: pact, tension: 3}
  Overwhelming Military Advantage: {use: pact, tension: 5, gain: [ground]}
  Belief in Ultimate Triumph: {use: pact, tension: 5}
  Maneuver Season: {use: both, tension: 2, gain: [ground]}
  Summer War Games: {use: pact, tension: 2, gain: [ground]}
  Heightened Activity: {use: both, tension: 4, gain: [air]}
  Air Refueling: {use: nato, tension: 4, gain: [air]}
  Willingness to accept Loses: {use: pact, tension: 6}
  Civil Defense Preparations: {use: pact, tension: 6, gain: [superpower]}
  SALT Talks: {use: both, tension: 1, disarm: 1}
  START Talks: {use: both, tension: 1, disarm: 1}
  Nuclear Summit: {use: both, tension: 1, disarm: 1}
  Hardened Silos: {use: both, tension: 3, gain: [superpower]}
  US Sea Dependent Nation: {use: nato, tension: 5, gain: [naval]}
  Middle Eastern Conflicts: {use: both, tension: 5}
  Move Surface Fleets: {use: both, tension: 5, gain: [naval]}
  International Incident: {use: both, tension: 5}
  Western European Arsenals: {use: nato, tension: 5, gain: [superpower]}
  Repatriation & Evacuation: {use: both, tension: 4}
  Unrest in Poland: {use: both, tension: 8}
  Wide Repercussions: {use: both, tension: 7}
  Let Loose Submarines: {use: both, tension: 5, gain: [naval]}
  Incomplete Surprise: {use: nato, tension: 5, gain: [ground]}
  Lame Duck Administration: {use: pact, tension: 3, gain: [superpower]}
  Turmoil in Africa: {use: both, tension: 3}
  Command of Arabian Oil: {use: both, tension: 9}
  Bay of Pigs Strategy: {use: both, tension: 6}
  Momentum of Events: {use: both, tension: 6}
  Establish Lines of Communication: {use: both, tension: 4, gain: [ground]}
  Improved Operational Procedures: {use: both, tension: 3, draw: 1}
  Optimized Doctrine: {use: both, tension: 2, draw: 1}
  Proxy Wars: {use: both, tension: 5}
