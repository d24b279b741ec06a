include: [scenarios/balanced.yaml]
crisis: {tension: 10}
lesson:
  title: The crisis
  seat: nato
  position:
    threats.Fly in Personnel: nato
    threats.Careful Dispositions: nato
    threats.NATO Preparedness: nato
  tasks:
    - prompt: threat
      ask: >-
        You are NATO, and win by having more ground tokens than the Pact. Each card raises the tension, and at 100 the
        war begins. Play Fly in Personnel, for a ground token.
      answer: play Fly in Personnel
      right: ['^play Fly in Personnel']
      reply: A token for only 2 tension. The longer the crisis lasts, the more of the gap you can close.
      wrong:
        ^play NATO Preparedness: That gives a ground token too, but it adds 7 tension, and time is on your side.
        ^pass: A pass gains you nothing, and the Pact goes on arming.
    - prompt: threat
      ask: The war is fought with other cards, and some crisis cards draw them. Play Careful Dispositions.
      answer: play Careful Dispositions
      reply: You keep that war card, in secret, for the first day.
  moral: Play the cards that give most for the least tension.
