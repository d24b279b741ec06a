# House tables. Each row lists the 2d6 totals that hit: first with a conventional warhead, then with NBC.
# The lines lie far apart, since a code stays broken for only two turns. A reduced launcher loses the first two of its list.
strikes:
  reduced_loses: 2
  place_hits: 2
  nbc_clears:
    favourable: [2, 3, 11, 12]
    even: [2, 3, 12]
    unfavourable: [2]
  missile:
    favourable:
      better:
        base: [[2, 3, 4, 5, 6, 7], [2, 12, 3, 11, 4, 10, 5, 9, 6, 7]]
        armour: [[12, 11, 4, 10, 9, 6, 8, 7], [2, 12, 3, 11, 4, 10, 9, 6, 8, 7]]
        infantry: [[2, 3, 4, 10, 5, 6, 8, 7], [2, 12, 3, 11, 4, 10, 5, 6, 8, 7]]
      worse:
        base: [[2, 3, 5, 6, 7], [2, 12, 3, 11, 4, 5, 9, 6, 7]]
        armour: [[12, 11, 10, 9, 6, 8, 7], [2, 12, 3, 11, 10, 9, 6, 8, 7]]
        infantry: [[2, 3, 4, 5, 6, 8, 7], [2, 12, 3, 11, 4, 5, 6, 8, 7]]
    even:
      better:
        base: [[2, 4, 5], [2, 12, 3, 4, 5, 6]]
        armour: [[12, 9, 8], [2, 12, 3, 10, 5, 9, 8]]
        infantry: [[2, 3, 4, 6], [2, 12, 3, 4, 5, 6, 7]]
      worse:
        base: [[2, 3, 4], [2, 12, 3, 4, 6]]
        armour: [[12, 10, 9], [2, 12, 3, 10, 9, 8]]
        infantry: [[2, 3, 7], [2, 12, 3, 4, 6, 7]]
    unfavourable:
      better:
        base: [[2], [2, 3]]
        armour: [[2, 12], [2, 12, 11]]
        infantry: [[2, 12], [2, 12, 3]]
      worse:
        base: [[2], [2, 12]]
        armour: [[12], [2, 12]]
        infantry: [[2], [2, 12]]
  air:
    favourable:
      better:
        base: [[2, 3, 4, 5, 6, 7], [2, 12, 3, 11, 4, 10, 5, 9, 6, 7]]
        armour: [[12, 11, 4, 10, 9, 6, 8, 7], [2, 12, 3, 11, 4, 10, 9, 6, 8, 7]]
        infantry: [[2, 3, 4, 10, 5, 6, 8, 7], [2, 12, 3, 11, 4, 10, 5, 6, 8, 7]]
      worse:
        base: [[2, 3, 5, 6, 7], [2, 12, 3, 11, 4, 5, 9, 6, 7]]
        armour: [[12, 11, 10, 9, 6, 8, 7], [2, 12, 3, 11, 10, 9, 6, 8, 7]]
        infantry: [[2, 3, 4, 5, 6, 8, 7], [2, 12, 3, 11, 4, 5, 6, 8, 7]]
    even:
      better:
        base: [[3, 4, 5], [2, 12, 3, 11, 4, 5, 6]]
        armour: [[12, 11, 10, 8], [2, 12, 3, 11, 10, 5, 9, 8]]
        infantry: [[2, 4, 7], [2, 12, 3, 4, 10, 5, 7]]
      worse:
        base: [[2, 3, 5], [2, 12, 3, 5, 7]]
        armour: [[11, 10, 9], [2, 12, 3, 11, 10, 9, 8]]
        infantry: [[2, 3, 6], [2, 12, 3, 4, 5, 6]]
    unfavourable:
      better:
        base: [[2], [2, 3]]
        armour: [[2, 12], [2, 12, 11]]
        infantry: [[2, 12], [2, 12, 3]]
      worse:
        base: [[2], [2, 12]]
        armour: [[12], [2, 12]]
        infantry: [[2], [2, 12]]
