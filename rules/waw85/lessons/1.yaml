include: [scenarios/tutorial.yaml]
hints: null
lesson:
  title: Hexes and movement
  seat: nato
  position: {units.tank1.done: yes, units.tank2.done: yes, units.tank3.done: yes}
  tasks:
    - prompt: action
      ask: >-
        The map is cut into hexes, named by column and row. You are blue. A unit spends movement points, MP, on each hex
        that it enters: leo1 has 7, and open ground costs 1. Move leo1 from A3 to D5.
      answer: move leo1 D5
      reply: The referee found the cheapest way. Each unit takes one action when its formation's card comes up.
      wrong:
        ^move leo1: That is another hex. D5 is in the fourth column, on the road west of the village.
        ^move: That is another unit. The name leo1 is on its counter, at A3.
    - prompt: action
      ask: Woods cost more MP, but give cover against fire. Move leo2 into the woods at D6 or D7.
      answer: move leo2 D6
      right: ['^move leo2 (.* )?D7$']
      reply: Cover is extra dice with which to save against hits. Stop in woods or a town whenever you can.
      wrong:
        ^move leo2: That is not D6 or D7, the dark green hexes just south of the road.
    - prompt: action
      ask: inf1 holds Kreuzdorf, the village that decides the game. Leave it there, and end your impulse.
      answer: end
      reply: A unit that has not acted stays ready, and fires at an enemy that moves in its sight.
      wrong:
        ^move: The village belongs to whoever stood in it last, and it gives infantry good cover. Stay.
  moral: Move from cover to cover, and hold what you must.
