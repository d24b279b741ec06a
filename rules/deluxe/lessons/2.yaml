include: [scenarios/tutorial.yaml]
hints: null
lesson:
  title: An attack
  seat: italy
  position: {areas.Alexandria.units.uk-europe.infantry: 3}
  tasks:
    - prompt: move
      ask: You attack by moving into the enemy's land. Move everything from Tobruk into Alexandria.
      answer: move from Tobruk with 3 infantry, 1 mechanized infantry, 1 artillery, 1 tank, 1 war plane to Alexandria
      right: ['^move from Tobruk with (?=.*3 infantry)(?=.*artillery)(?=.*tank).* to Alexandria']
      reply: No dice are rolled yet. The odds are close so far, but more can join until you end your moves.
      wrong:
        ^move from Tobruk .* to Alexandria: Send all of it. A small attack only feeds the enemy.
    - prompt: move
      ask: Aircraft come from afar, and must keep enough range to land again. Add the fighter from Libya.
      answer: move from Libya with 1 fighter to Alexandria
      reply: See how the odds have risen. Aircraft fight each other first, and none of them can take land.
      wrong:
        ^move from Libya: Only the fighter can get that far. Send it to Alexandria.
        ^done: The odds are too close. Bring the fighter first.
  moral: Attack a few places with much, and look at the odds before you end your moves.
