include: [scenarios/tutorial.yaml]
hints: null
units:
  leo1: {hex: D5}
  leo2: {hex: E6}
  tank1: {hex: L5}
  tank2: null
  inf2: {type: inf, formation: Red, hex: H5}
  tank3: {hex: G7}
lesson:
  title: Firing
  seat: nato
  tasks:
    - prompt: action
      ask: >-
        A counter's AP is for firing at armour. AP 4/4/10 means 4 dice, each hitting on a 4 or more, out to 10 hexes,
        and one better from close by. Fire leo2 at the enemy tank that is nearest to it.
      answer: fire leo2 at tank3
      right: ['^fire leo2 at tank3']
      reply: The target rolls its armour to cancel hits. One hit left disrupts it, two reduce it, and three destroy it.
      wrong:
        ^fire leo2: There is a nearer tank, tank3 at G7, and from so close your dice hit more often.
        ^move: A unit that moves first fires with fewer dice. This one has its shot already.
    - prompt: action
      ask: HE is for firing at infantry and trucks. inf2, at H5, is infantry in the open. Fire inf1 at it.
      answer: fire inf1 at inf2
      right: ['^fire inf1 at inf2']
      reply: The referee picks AP or HE for you. Infantry in the open has no cover dice, so each hit counts.
      wrong:
        ^fire inf1: The AP of infantry reaches only the next hex. Its HE reaches 3, and inf2 is 2 away.
  moral: AP is for armour and HE for the rest. Every shot shows its chances before you confirm it.
