game: deluxe
# A scenario to start from. Change it, then run `whitecell check FILE --picture opening.png --play`.
name: Barbarossa
about: Paris has fallen, and Germany turns east.
base: europe                # the scenario that this lies over

# The game's data. Only what differs is given.
units:
  artillery: {cost: 3}
options:
  max_rounds: 8
bid: allies 6               # placed before play

# Paths of /mod adjust, in any order.
position:
  round: 3
  turn: germany
  phase: combat moves       # or buy, other moves, place
  money.ussr: 45
  wars.germany and ussr: yes
  vichy_settled: yes
  areas:                    # a path can also be written as mappings
    France:
      owner: germany
      forces: germany 6 infantry, 2 artillery; italy 1 tank
  areas.Poland.units.germany.tank: +5
  areas.Baltic States.units.ussr.infantry: 6
