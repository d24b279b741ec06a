include: [scenarios/tutorial.yaml]
hints: null
lesson:
  title: An attack
  seat: warsaw
  position:
    areas.Germany.units.nato.infantry: 4
    areas.Poland.units.warsaw.infantry: 4
    areas.Poland.units.warsaw.tank: 1
    areas.Poland.units.warsaw.fighter: 1
    areas.Romania.units.warsaw.tank: 4
  tasks:
    - prompt: move
      ask: You attack by moving into the enemy's land. Move all 4 infantry and the tank from Poland into Germany.
      answer: move from Poland with 4 infantry, 1 tank to Germany
      right: ['^move from Poland with (?=.*4 infantry)(?=.*1 tank).* to Germany']
      reply: No dice are rolled yet. The odds are poor so far, but more can join until you end your moves.
      wrong:
        ^move .*from Poland.* to Germany: Send all of the infantry and the tank. A small attack only feeds the enemy.
    - prompt: move
      ask: Tanks move two areas. Bring all 4 from Romania into the same battle.
      answer: move from Romania with 4 tank to Germany
      right: ['^move from Romania with .*4 tank.* to Germany']
      reply: See how the odds have risen. All that reach an area fight there together.
      wrong:
        ^move .*from Romania.* to Germany: Bring all 4. The more you send, the fewer you lose.
        ^move .*from Romania: That would be a second battle, and both would be weak. Send them to Germany.
        ^done: The odds are still against you. Bring the tanks first.
  moral: Attack a few places with much, and look at the odds before you end your moves.
