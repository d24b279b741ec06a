include: [scenarios/balanced.yaml]
crisis: {tension: 99}
lesson:
  title: Nukes and events
  seat: nato
  position:
    cards.nato.Strategic Bombers: hand
    cards.nato.Commit Reserves: hand
  tasks:
    - prompt: nuke
      ask: >-
        After the contests, either side may go nuclear. A nuke takes an enemy token, but may arm the enemy, and one in 36
        ends the world. You are not desperate. Pass.
      answer: pass
      reply: The enemy cannot tell whether you had one.
      wrong:
        ^nuke: One token is seldom worth that risk, and a victory after it is a dirty one.
    - prompt: event
      ask: Events cost nothing. Play Commit Reserves, and take the kind of token that wins the war for NATO.
      answer: play Commit Reserves for ground
      reply: You win as soon as you have more ground tokens than the Pact.
      wrong:
        for air$: Air tokens help in one contest, but it is ground tokens that you must have more of.
        ^pass: An event that is not played is a token lost.
  moral: Play every event, and keep nukes for when you would lose without them.
