include: [scenarios/tutorial.yaml]
hints: null
lesson:
  title: Breaking a code
  seat: west
  position: {codes.east.attack: "147", codes.east.defence: "546"}
  tasks:
    - prompt: guess
      ask: >-
        The enemy has two secret codes of three digits, and you have one guess at each in a turn. Guess 123 for the
        attack code, and look at the reply.
      answer: guess attack 123
      reply: >-
        A + is a digit in its right place, a - is a digit in the wrong place, and a 0 is a miss. The marks are sorted,
        so you know that one of 1, 2 and 3 is right, but not which.
      wrong:
        ^guess attack: Any first guess is as good as another, but this lesson's reply is for 123.
    - prompt: guess
      ask: >-
        Suppose that earlier guesses at the defence code went so: 456 got +--, and 654 got ---, and 465 got ---. Only
        one code fits all three. Guess it.
      answer: guess defence 546
      reply: Broken. Your strikes now hit more often. In a game, your panel counts the codes that still fit.
      wrong:
        ^guess defence [456]{3}: >-
          The digits are right. 456 has one in its place: 465 shows that it is not the 4, and 654 that it is not the 5.
        ^guess defence: 456 had no miss, so the code is made of 4, 5 and 6.
  moral: Guess only codes that fit every reply so far.
