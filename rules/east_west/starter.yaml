game: east-west
# A scenario to start from. Change it, then run `whitecell check FILE --picture opening.png --play`.
name: Second day
about: The East is over the border, and the West answers.
base: fulda                 # the scenario that this lies over

# The game's data. Only what differs is given.
options:
  rough_stacking: yes

# Paths of /mod adjust, in any order.
position:
  round: 2
  initiative: east
  phase: ground             # or codes, missiles, air
  turn: west                # whose half of the ground phase it is
  points.east: 1
  units:                    # a path can also be written as mappings
    11Cav: {status: lost}
    3Arm: {reduced: yes}
    79GT: {hex: 1518}
  units.1Mech.hex: Kassel
