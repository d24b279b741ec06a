WW3-1:
  title: Set-up
  values: [tokens]
  text: >-
    NATO begins with 10 Europe, 15 air, 20 naval, 10 ground and 10 superpower tokens. The Pact begins with no
    Europe, 15 air, 10 naval, 25 ground and 10 superpower tokens.
WW3-2:
  title: The three decks
  values: [threat_cards, war_cards]
  text: >-
    Both sides draw from one deck of 65 threat cards. In the war, NATO has a deck of 66 cards and the Pact one
    of 63. No card is in a deck twice.
WW3-3:
  title: An empty deck
  text: When a deck runs out, its discards become the new deck. Threat cards that were played stay out.
  rulings:
    - With no cards in the deck or the discards, you draw only what there is.
WW3-4:
  title: A crisis turn
  values: [crisis.draw, crisis.hand_limit]
  text: >-
    The Pact goes first. Draw 2 threat cards, play at most one that your side may use, then discard down to 7.
  rulings:
    - The limit of 7 counts threat cards only. War cards that you earn early are held apart, and you see them.
WW3-5:
  title: Threat rewards
  text: >-
    A threat card adds its tension. It may also give you a token, a choice between two tokens or a war card, or
    cost the opponent a superpower token.
WW3-6:
  title: Sabotage
  values: [crisis.sabotage_days, crisis.sabotage_cards, war.logistics_draw]
  text: After Clandestine KGB Cell Activity, NATO draws 7 cards instead of 8 on days 1 and 2.
WW3-7:
  title: War breaks out
  values: [crisis.war_at, war.opening_draw]
  text: >-
    At 100 tension the threat cards leave the game. Each side draws 2 war cards, and keeps those that it earned
    in the crisis.
WW3-8:
  title: Logistics
  values: [war.logistics_draw]
  text: Each day begins with both sides drawing 8 cards.
  rulings:
    - >-
      A day has nine phases: logistics, intelligence, naval, air, two of ground war, nuclear, events and
      operations.
WW3-9:
  title: Swapping cards
  values: [war.swap_discard, war.swap_draw]
  text: The strategic option. Discard 2 cards to draw 1.
  rulings:
    - >-
      You may swap at any point in the war, as often as you like, also while you wait, but not with committed
      cards. The opponent learns that you did.
WW3-10:
  title: Card types
  values: [card_types]
  text: >-
    G is for ground, A for air, N for naval and I for intelligence contests. U is a nuke and V an event. C counts
    as G, A or N, and Z as G, A, N or a nuke. A card with two letters serves as either.
WW3-11:
  title: Contests
  text: >-
    Both sides secretly commit any number of cards that fit, or none. The cards are shown together, the higher
    total wins, and the cards are discarded once the result has been carried out.
WW3-12:
  title: Force bonus
  values: [force_bonus, options.cumulative_bonus]
  text: >-
    In a naval, air or ground contest you add 2 for having at least 3 more tokens of that kind than the enemy,
    or 4 for having at least twice as many.
  rulings:
    - Only the larger bonus counts, unless the option cumulative_bonus is on.
    - The bonus counts even if you play no card.
    - Any tokens against none is double. None against none gives nothing.
WW3-13:
  title: Intelligence contest
  values: [contests.intelligence_draw, contests.intelligence_discard]
  text: >-
    The winner sees the loser's hand, and may draw 3 cards and then discard 1. A loser who played no card loses
    one at random. A tie does nothing.
  rulings:
    - The look comes first, then the draw and the discard of any card (or neither), then the random loss.
WW3-14:
  title: Naval contest
  values: [contests.naval_draw]
  text: >-
    The loser gives up a naval token. If the loser played no card, the winner draws 2. A tie does nothing.
WW3-15:
  title: Air contest
  text: The loser gives up an air token. In a tie, both sides do.
WW3-16:
  title: Air rout
  values: [contests.rout_factor, contests.rout_penalty]
  text: >-
    Win the air contest with at least twice the loser's total, and you may strike one of its ground, naval or
    superpower tokens. The loser also has -2 in both of that day's ground contests.
  rulings:
    - Bonuses count towards a rout.
    - The -2 applies even if the winner declines the strike, and it can take a total below zero.
WW3-17:
  title: The limit of air strikes
  values: [contests.strike_floor]
  text: An air strike cannot hit a side's superpower tokens once they are down to 5. Only nukes go further.
WW3-18:
  title: Ground contests
  text: >-
    There are two a day. If NATO loses, it gives up a ground token and the Pact takes 1 Europe token, or 2 if
    NATO played no card. If the Pact loses, it gives up 2 ground tokens, or 3 if it played no card. In a tie,
    each side gives up one ground token.
WW3-19:
  title: Nuclear exchange
  text: >-
    The sides take turns, the Pact first, to fire a nuke card or token. Each destroys one enemy ground, air,
    naval or superpower token, as the firer chooses.
  rulings:
    - The phase ends after two passes in a row. If you pass and the enemy then fires, you may act again.
WW3-20:
  title: Escalation
  values: [escalation]
  text: >-
    Roll two dice for each nuke. On 2 it is a dud. On 3 or 4 nothing more happens. On 5 to 9 the enemy gains a
    nuke token. On 10 or 11 each side gains a die's worth. On 12 it is Armageddon.
  rulings:
    - The roll is two dice, as the table's range shows. On 10 or 11 each side rolls its own die, the firer first.
    - Armageddon comes before that nuke's damage.
WW3-21:
  title: Nuke tokens
  text: A nuke token is fired like a nuke card. It can be fired in the phase that it is gained, or kept.
WW3-22:
  title: Events
  text: The sides take turns, the Pact first, to play one event card.
  rulings:
    - The phase ends after two passes in a row. If you pass and the enemy then plays, you may act again.
    - Heavy Air Transports gives a ground token, or brings back one air token that was lost that day.
WW3-23:
  title: Attacking the convoy
  text: Attack Convoys cancels Fast Military Convoy.
  rulings:
    - It is played from the hand in answer, and both cards are discarded.
    - The Pact is asked whatever it holds, so that the question tells NATO nothing.
WW3-24:
  title: Operations
  values: [war.hand_limit]
  text: Each day ends with both sides discarding down to 4 cards or fewer.
  rulings:
    - With 4 or fewer you are not asked, unless you set the standing order “discards” to “ask”.
WW3-25:
  title: Pact victory
  text: The Pact wins when NATO has no Europe, air, naval, ground or superpower tokens left, in any one of these.
  rulings:
    - Victory is checked after each threat card, contest, air strike, nuke and event, with all its losses applied.
    - Tokens stop at 0.
WW3-26:
  title: NATO victory
  text: NATO wins when it has more ground tokens than the Pact, or when the Pact has no superpower tokens.
WW3-27:
  title: Clean and dirty wins
  text: A win without nukes is clean, and one with them is dirty. After Armageddon nobody wins.
  rulings:
    - A win is dirty if the winner fired a nuke, even a dud.
WW3-H1:
  title: Plans
  origin: house
  text: >-
    You may put cards on any later contest of the day, and name the cards to keep overnight. The bot plays them
    when the time comes, as far as you still hold them. A plan is secret and can be changed until it is used. It
    pauses whenever you draw, lose or see cards, until you resume it.
WW3-H2:
  title: Standing orders
  origin: house
  text: >-
    The bot can answer for you on nukes, events, the convoy, air strikes, the intelligence reward and discards.
    Every standing order is offered whatever you hold, so using one betrays nothing.
