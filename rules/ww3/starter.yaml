game: ww3
# A scenario to start from. Change it, then run `whitecell check FILE --picture opening.png --play`.
name: Day three
about: The war is two days old, and NATO is losing the air.
base: standard              # the scenario that this lies over

# The game's data. Only what differs is given.
war_cards:
  nato:
    Home Guard: {type: G, score: 3}   # adds a card; null would take one away
options:
  cumulative_bonus: yes

# Paths of /mod adjust, in any order.
position:
  day: 3                    # 0 is the crisis
  phase: naval              # without a phase, the day begins with its draw
  tokens.nato.air: 11
  tokens.pact.ground: 22
  tokens.pact.europe: +1    # NATO has the rest
  cards.nato.Home Guard: hand
  hands.nato: 6             # filled up at random
  hands.pact: 5
