tokens:
  nato: {europe: 10, air: 15, naval: 20, ground: 10, superpower: 10, nuke: 0}
  pact: {europe: 0, air: 15, naval: 10, ground: 25, superpower: 10, nuke: 0}

crisis: {tension: 0, draw: 2, hand_limit: 7, war_at: 100, sabotage_days: 2, sabotage_cards: 1}

war: {opening_draw: 2, logistics_draw: 8, hand_limit: 4, swap_discard: 2, swap_draw: 1}

force_bonus: {lead_needed: 3, lead: 2, double: 4}

contests:
  intelligence_draw: 3
  intelligence_discard: 1
  naval_draw: 2
  rout_factor: 2
  rout_penalty: 2
  strike_floor: 5

# By the total of two dice.
escalation:
  2: dud
  3: stand down
  4: stand down
  5: escalation
  6: escalation
  7: escalation
  8: escalation
  9: escalation
  10: major escalation
  11: major escalation
  12: armageddon

options:
  cumulative_bonus: no
