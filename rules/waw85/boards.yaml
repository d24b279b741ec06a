# Our own maps of invented German country. A sketch has a letter for each hex, from A1 in the north-west:
# . clear, f cultivated, r rough, w woods, t town, c city, ~ water. A capital stands on a hill, and ^ is a bare hill.
# Roads leave every board at rows 4 and 10 and at columns F and R, and rivers between L and M, so any two join.
boards:
  "1":
    title: Lindenfeld plain
    cols: 24
    rows: 13
    sketch:
      - w w . . . . . . w w . . . . r . . . . w w w . .
      - w . . . f . . . . w w . . . . . . . ^ ^ W w . .
      - . . . f f . . t . . . . . . . f f . ^ ^ . . . .
      - . . . . . . . t t . . w . . . f f . . . . . . .
      - . w w . . . . . . . . w w . . . . . . . r . . .
      - . w w w . . r . . . . . w . . . t t . . . . w .
      - . . . . . . . f f . . . . . . . t . . . . w w .
      - . . ^ ^ . . . f f . t t . . . r . . . . . . . .
      - . ^ ^ W . . . . . . t . . . . w w . . f f . . .
      - . . . . . t . . . . . . . . . w . . . f f . . .
      - . . r . . t t . . w w . . . . . . . . . . r . .
      - w w . . . . . . . w w w . . ^ ^ W . . . . . . .
      - w w w . . . . . r . . . . . ^ W W . . . w w . .
    roads: [A4 H4 K5 Q6 U4 X4, A10 F10 K8 Q6, K8 N10 R9 X10, F1 H4 F10 F13, R1 Q6 R9 R13]
    trails: [H4 K8]
    names: {H4: Lindenfeld, F10: Oberau, K8: Marbach, Q6: Steinach, C8: Galgenberg, S2: Hohe Warte}
  "2":
    title: Werrbruck
    cols: 24
    rows: 13
    sketch:
      - w w . . . . . . . . . . . . . . . w w . . ^ ^ .
      - w . . ^ ^ . . f f . . . . . w . . . . . . ^ W .
      - . . ^ ^ W . . f f . . . . . w w . . f f . . . .
      - . . . . . . . . . w . . . . . . . . f f . . . .
      - . w . . t . . . . w . . . . . . . r . . . w w .
      - . w . . t t . . . . c c . . . w . . . . . w . .
      - . . . . . . . r . t c c t . . w w . . . . . . .
      - . . f f . . . . . . t . . . . . . . t t . . . .
      - . . f f . . w w . . . . . . . r . . t . . . r .
      - . . . . . . w . . f f . . . . . . . . . . . w w
      - . ^ ^ . . . . . . f f . t . . w w . . . f f . .
      - . ^ W W . . . . . . . r t . . w w w . . f f . .
      - . . w w . . . . . ~ ~ . . . . . . . w . . . . .
    roads: [A4 E5 J7 M7 S8 X10, X4 S4 M7, A10 F10 J7, F1 E5 F10 F13, R1 S4 S8 R13, F10 M11 S8]
    rivers:
      - L1-M1 L1-M2 L2-M2 M3-M2 M3-N2 M3-N3 M4-N3 M4-N4 L5-M6 M5-N4 M5-N5 M5-M6
      - L6-M6 L6-M7 L7-M7 L7-M8 L8-M8 L8-M9 L9-M9 L9-M10 L9-L10 K10-L10 K11-L10 K11-L11
      - K12-L11 L12-L11 L12-M12 L12-M13 L13-M13
    fords: [M3-N3]
    names: {K7: Werrbruck, E5: Eschenrod, S8: Ostheim, M11: Unterfurt, D3: Wachtkopf}
  "3":
    title: Rabenstein ridges
    cols: 24
    rows: 13
    sketch:
      - . . w w . . . . . ^ ^ W . . . . . . . w w . . .
      - . . w . . . . . ^ ^ W W . . . r . . . . w . . .
      - . . . . . . . . . ^ ^ . . . f f . . ^ ^ . . . .
      - . . . ^ ^ . . r . . . . . . f f . . ^ ^ W . . .
      - . . ^ ^ W . . . . . . t t . . . . . . ^ . . . .
      - . . ^ W . . . f f . . . t . . w . . . . . . . .
      - . . . . . . . f f . . . . . . w w . . . . f f .
      - . w . . . . . . . . w . . . . . . . . . t f f .
      - . w w . t . . . . w w . . ^ ^ . . . . . t . . .
      - . . . . t t . . . . . . ^ ^ ^ W . . . . . . . .
      - . . . . . . . . r . . . . ^ W W . . r . . . w .
      - . f f . . w w . . . . . . . . . . . . . . w w .
      - . f f . . w w w . . . r . . . . w w . . . . . .
    roads: [A4 B3 F3 L5 P5 R6 X4, A10 E10 H8 L5, H8 L11 P12 U9 X10, F1 F3, E10 F13, R1 P5, R6 U9, P12 R13]
    trails: [L5 N9 P12]
    names: {L5: Rabenstein, E10: Weidach, U9: Kaltenborn, N10: Eulenkopf, J2: Hochholz, D5: Sandberg}
  "4":
    title: Auenheim heath
    cols: 24
    rows: 13
    sketch:
      - w w w . . . . . . . r . . . . . w w . . . . . .
      - w w . . . f f . . . . . . . . . . . ^ ^ W . . .
      - . . . . . f f . . w . . . . t . . . ^ ^ . . . .
      - . . t . . . . . . w w . . . t t . . . . . . . .
      - . . t t . . . . . . . . . . . . . . . f f . w .
      - . . . . . . r . . . . . . . . . . . . f f . w .
      - . w . . . . . . . . t t . . . . w . . . . . . .
      - . w . . f f . . . . t . . . . . w w . . r . . .
      - . . . . f f . . . . . . . . . . . . . . . . . .
      - . . . . . . . w w . . . . . f f . . . t t . . .
      - . ^ ^ . . . . w . . . . . . f f . . . t . . . .
      - . ^ W . . . . . . . r . . . . . . . . . . . w w
      - . . . . . . ~ ~ . . . . . . . w w w . . . . w w
    roads: [A4 C4 K7 N7 T10 X10, X4 O4 N7, A10 F10 K7, F1 H5, F10 F13, R1 O4, T10 R13]
    trails: [F10 K11 P9]
    rivers:
      - L1-M1 L1-M2 L2-M2 L2-M3 L2-L3 K3-L3 K4-L3 K4-L4 K5-L4 L5-L4 L5-M5 L5-M6
      - L6-M6 L6-M7 L7-M7 L7-M8 L8-M8 M9-M8 M9-N8 M9-N9 L10-M11 M10-N9 M10-N10 M10-M11
      - L11-M11 L11-M12 L12-M12 L12-M13 L13-M13
    names: {K7: Auenheim, C4: Birkach, O4: Moosbach, T10: Heidrode, S2: Geiersberg}
