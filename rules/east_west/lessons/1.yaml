include: [scenarios/tutorial.yaml]
hints: null
theatres: {fulda: {first: west}}
units: {Lance: null, Base1: null, Bitburg: null, Scud1: null, Site1: null, Zerbst: null}
lesson:
  title: Moving, and taking towns
  seat: west
  tasks:
    - prompt: move
      ask: >-
        You are blue. Each hex has a number, and costs 1 movement point, or more for woods, a river or an enemy
        beside it. The enemy is massing near Kassel. Move 3Arm there, to 1416.
      answer: move 3Arm to 1416
      reply: The referee found the cheapest way. The number on a counter is its strength, in attack and defence.
      wrong:
        ^move 3Arm: Kassel is 1416, two hexes north of 3Arm. The lit hexes are those that it can reach.
    - prompt: move
      ask: You score by holding the enemy's towns. Nobody guards Plauen, at 1919. Move 12Pz into it.
      answer: move 12Pz to 1919
      reply: Stay there through your next turn, and it is worth a point. The enemy has that long to drive you out.
      wrong:
        ^move 12Pz: That hex scores nothing. Plauen is just across the red border, to the north-east.
        ^attack: There is nobody in Plauen to attack, and the first attack would end your moving.
  moral: Guard your own towns, and walk into any that the enemy leaves open.
