"""The best tactics: a battle cut down to numbers, in which every choice of a unit is weighed.

`layout`, `orders`, `set_up`, `reasons` and `headquarters.helps` join it to the game. `tools.sand_table`
compiles the rest to fit the weights, so that keeps to the Python that Numba knows: numbers, tuples, lists and
a record's fields.
"""
