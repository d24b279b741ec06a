include: [scenarios/tutorial.yaml]
hints: null
lesson:
  title: A landing
  seat: italy
  tasks:
    - prompt: move
      ask: >-
        Malta is an island, and you have a transport beside it. A landing must be led by elite infantry. Move it and
        both infantry from Sicily to Malta.
      answer: move from Sicily with 2 infantry, 1 elite infantry to Malta
      right: ['^move from Sicily with (?=.*2 infantry)(?=.*elite).* to Malta']
      reply: You name the troops and the goal, and the referee finds the transport.
      wrong:
        ^move from Sicily with .*infantry.* to Malta: There is room for all three. Send them together.
        ^move from M-5: The transport need not be moved. Move the troops, from Sicily.
    - prompt: move
      ask: Three against three is a gamble. Add air support, from Sicily or Libya.
      answer: move from Sicily with 1 strategic bomber to Malta
      right: ['^move from \w+ with 1 (fighter|strategic bomber|war plane) to Malta']
      reply: A transport carries little, so aircraft give a landing most of its punch.
      wrong:
        ^done: If this landing fails, the troops are lost. Bring an aircraft first.
  moral: Lead a landing with elite infantry, and cover it from the air.
