# NATO has the edge, since a learner takes the first seat.
tokens:
  nato: {ground: 18}
crisis: {tension: 70}
hints:
  threat: >-
    Tokens are your forces. The Pact wins by taking all of Europe, and NATO by having more ground tokens than the
    Pact. Play cards that give ground tokens: the war starts at tension 100 whatever you do.
  intelligence: >-
    The first of a day's five contests. Its winner may draw cards and sees the enemy's hand. A card serves once, so
    one that also counts on the ground may be better kept.
  naval: The loser gives up a token. Lose with no card and the enemy draws 2 as well, so a weak card is worth playing.
  air: Winning by double or more gives you a free strike, and weakens the enemy in both ground contests.
  ground1: Ground contests decide the war, and there are two a day. Keep something for the second.
  ground2: You keep only 4 cards overnight and draw 8 tomorrow, so spend freely.
  nuclear: A nuke takes an enemy token, but can arm the enemy, and one in 36 ends the world. Passing is safe.
  event: Events cost nothing, and most give you a token. Play those that you have.
  operations: Keep your best ground cards. Plans and standing orders, under More, will spare you many questions.
