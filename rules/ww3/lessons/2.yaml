include: [scenarios/balanced.yaml]
crisis: {tension: 99}
# So that the enemy cannot take the card that the next step needs.
contests: {intelligence_discard: 0}
lesson:
  title: Contests
  seat: nato
  position:
    cards.nato.Electronic Intelligence: hand
    cards.nato.Battlefield Interdiction: hand
    cards.nato.Allied Navies: hand
  tasks:
    - prompt: contest
      ask: >-
        A day has five contests. In each, both sides play cards in secret, and the higher total wins. The first is for
        intelligence. You have two cards worth 10 in it. Play the one that is good for nothing else.
      answer: play Electronic Intelligence
      reply: A card serves once, so keep those that have several uses for the ground.
      wrong:
        Battlefield Interdiction: That one also counts on the ground, where the war is decided. Keep it.
        ^play .*,: One strong card is enough here. Play Electronic Intelligence alone.
    - prompt: contest
      ask: Now the sea. Your best hope is small, but whoever loses without a card loses more. Play Allied Navies.
      answer: play Allied Navies
      right: ['^play (?!.*Battlefield Interdiction).*Allied Navies']
      reply: Even a weak card denies the enemy the reward for an unopposed win.
      wrong:
        Battlefield Interdiction: Keep that for the ground.
        ^pass: Lose with no card, and the enemy draws 2 as well.
  moral: Spend narrow cards freely, and save the flexible ones for the ground.
