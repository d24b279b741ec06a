title: WW III
credit: A card game by Warp Spawn Games.
blurb: Europe, 1985. A crisis slides into a week of war, fought with sealed bids of cards. Two players.
primer:
  - >-
    First comes the crisis. You take turns to play one threat card. Many give you extra forces, and all raise
    the tension. At 100, war breaks out.
  - >-
    Each day of war you draw 8 cards and fight five contests: intelligence, sea, air, and two on the ground.
    In each, both sides commit cards in secret. The higher total wins, and the loser gives up tokens. Losing
    with no card at all costs extra, so even a weak card is worth playing.
  - >-
    After the contests you may fire nukes and play events. Every nuke can arm your enemy, and one in 36 ends
    the world. You keep only 4 cards overnight, so spend freely.
  - >-
    The Pact wins by taking all of Europe, or by wiping out any one of NATO's forces. NATO wins by having
    more ground tokens than the Pact, or by wiping out its superpower tokens.
scenarios:
  tutorial: A short crisis and the edge to NATO, with a hint at each step of the first two days.
  standard: The game as printed. The Pact is the clear favourite.
  balanced: NATO starts with more ground forces, for an even game.
full: standard
