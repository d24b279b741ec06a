include: [scenarios/tutorial.yaml]
hints: null
units:
  leo1: {hex: D4}
  leo2: {hex: D6}
  inf1: {hex: A5}
  tank1: {hex: L1}
  tank2: {hex: L9}
  tank3: {hex: F5}
objectives:
  Kreuzdorf: {holder: pact}
lesson:
  title: Disruption and assault
  seat: nato
  position: {units.tank1.done: yes, units.tank2.done: yes, units.tank3.disrupted: yes}
  tasks:
    - prompt: action
      ask: >-
        tank3 holds the village, but its yellow name says that it is disrupted: it cannot fire until it rallies. So it
        is safe to come close. Move inf1 along the road to C5.
      answer: move inf1 C5
      right: ['^move inf1 (.* )?[CD]5$']
      reply: Nothing fired at it. Infantry is slow, so it starts early, to hold what the tanks will take.
    - prompt: action
      ask: Fire cannot take a hex, but an assault can, and a disrupted unit fights back badly. Assault F5 with a tank.
      answer: assault leo1 F5
      right: ['^assault leo[12] (.* )?F5$']
      reply: Both sides roll at once, and nobody saves. The defender leaves if it takes more hits than it gives.
      wrong:
        ^fire: A shot might destroy it, but the village would still be theirs. Choose Assault.
        ^move: To enter a hex that the enemy holds, choose Assault and not Move.
  moral: First disrupt with fire, and then assault.
