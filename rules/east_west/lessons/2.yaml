include: [scenarios/tutorial.yaml]
hints: null
theatres: {fulda: {first: west}}
units: {Lance: null, Base1: null, Bitburg: null, Scud1: null, Site1: null, Zerbst: null}
lesson:
  title: Odds
  seat: west
  tasks:
    - prompt: move
      ask: >-
        57MR, at 1618, has a strength of 6. Beside it you have 8Mech and 11Cav, but the river takes 2 from each.
        7 against 6 is 1:1, and as likely to hurt you as them. Bring up 3Arm, to 1519.
      answer: move 3Arm to 1519
      reply: Now three units touch it. Make all your moves first, as the first attack ends movement.
      wrong:
        ^attack: Not yet. At these odds you could lose your own units, and after an attack nothing more can move.
        ^move 3Arm: From there it cannot attack 1618. It must stand next to it, in 1519.
    - prompt: move
      ask: Attack 1618 with all three. The preview shows the chance of each result.
      answer: attack 1618
      right: ['^attack 1618 advance', '^attack 1618 with [^,]+,[^,]+,']
      reply: One die picks the result, in the column for the odds.
      wrong:
        ^attack 1618: Each unit that you leave out lowers the odds. Use all three.
        ^attack: Fewer of your units touch that hex, so the odds there are worse. The target is 1618.
  moral: Gather first, and attack at the best odds that you can make.
