# Numbers from the rulebook, except those marked "house".
turns: 10
base_spacing: 6
code_lasts: 2

movement:
  costs: {strait: 3, river: 2, woods: 1, mountain: 3, beside_enemy: 1, leaving_enemy: 2}
  stack: 3
  rough_stack: 1
  supply_depth: 5
  supply_loss: 1
  sea_range: 15
  sea_transfers: 1
  drop_lost_on: 6
  departures: 3
  partisans: 2  # house

combat:
  columns:  # house: attack, defence, and the results for a die of 1 to 6
    - [1, 2, [AE, AE, A2/3R, A2, A1, N]]
    - [1, 1, [AE, A2/3R, N, D1, D2/3R, DE]]
    - [2, 1, [AE, A1, D2/3R, DE, DE, DE]]
    - [3, 1, [A2/3R, D2, DE, DE, DE, DE]]
    - [4, 1, [D1, D2/3R, DE, DE, DE, DE]]
    - [5, 1, [D2/3R, DE, DE, DE, DE, DE]]
    - [6, 1, [DE, DE, DE, DE, DE, DE]]
  rout_hexes: [1, 2, 3]
  river: 2
  mountain: 2
  mixed_nations: 1
  cuban: 1
  support: 2
  advance: 3

air:
  interceptor_range: 25
  bomber_range: 20
  support_range: 4
  vstol_depth: 10
  flak_range: 3
  flak_hits_on: {better: 6, worse: 5}

transport:
  points: {west: 62, east: 58}
  least: 5
  sectors: [North Sea, Atlantic, Mediterranean]
  turns: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
  losses:  # house: by the least difference, the combat points lost for a die of 1 to 6
    1: [0, 0, 0, 0, 2, 3]
    6: [0, 0, 2, 3, 4, 5]
    13: [0, 2, 4, 5, 6, 8]
    25: [2, 4, 6, 8, 10, 12]

scoring: {actual: 2, moral: 1, nbc: 1, neutrality: 1}
