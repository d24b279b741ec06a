game: nato-warsaw
# A scenario to start from. Change it, then run `whitecell check FILE --picture opening.png --play`.
name: Counterstroke
about: Warsaw has taken Germany, and NATO strikes back.
base: central-front         # the scenario that this lies over

# The game's data. Only what differs is given.
options:
  max_rounds: 5

# Paths of /mod adjust, in any order.
position:
  round: 2
  turn: nato
  phase: buy                # or combat moves, other moves, place
  money.nato: 40
  wars.nato and warsaw: yes
  nato_attacked_in: 1
  events.opening_attack: yes
  areas:                    # a path can also be written as mappings
    Germany:
      owner: warsaw
      forces: warsaw 5 infantry, 2 tanks
  areas.Poland.units.warsaw.tank: +2
