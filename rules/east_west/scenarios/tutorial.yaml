include:
  - maps/fulda.yaml
  - theatres/fulda.yaml
turns: 3
options: {ready_setup: true}
hints:
  1:
    code: >-
      West is blue and East is red. You score by holding or destroying the enemy's towns, and the side that leads after
      three turns wins. First come two secret numbers, which the enemy will try to guess: tap Random codes.
    guess: >-
      Tap a code and type any three digits, such as 123. In the reply, + is a digit in its right place, - a digit in the
      wrong place and 0 a miss. The marks are sorted, so they do not say which digit earned which.
    missiles: >-
      Pick your base, then a target: you see the chances before you confirm. A hit takes a step from every unit
      of one type in the hex, so stacks are good targets. Then tap Finish aiming.
    air: >-
      Bombers strike as missiles do, but an enemy interceptor over the target stops one. Left at home, they add 2
      to each combat within 4 hexes. Send an interceptor to where the enemy bombs, then tap Finish air missions.
    move: >-
      Tap Move a stack: the hexes that it can reach light up. Gather two or three units beside one enemy, then tap
      Attack. Aim for 3:1 or better: low odds can cost you the attackers. Move everything first, since the first attack ends movement.
    combat: >-
      Each unit attacks once. If a hex is emptied, your attackers may advance into it. Then tap End the turn.
    retreat: Rivers cost a retreating unit a step, so choose a dry path for your own.
    support: Support is not used up, so it costs nothing to give.
    airfield: Fighter-bombers can hurt the enemy; interceptors can only stop the enemy hurting you.
  2:
    guess: >-
      Your panel shows how many codes still fit. Pick one that agrees with the last reply. Breaking the enemy's
      defence code makes your strikes hit three times as often; breaking the attack code all but stops theirs.
    missiles: >-
      Two hits destroy an enemy city, for a point. An NBC warhead, offered beside the preview, about doubles the
      chance, but whoever uses them first in a turn pays a point for each.
    air: >-
      Interceptors cancel each other, so one of yours sent along with a bomber is its escort.
    move: >-
      A reserve is ready: tap Reserves by land. Enter an enemy city now and stay there through turn 3 to score it.
      A launcher that has not moved can fire before your attacks.
  3:
    guess: This is your last guess at each code, so try one that still fits.
    missiles: A damaged city needs only one more hit, and this is the last turn.
    air: There is no next turn to save anything for. Finish off a damaged city, or support your last attack.
    move: >-
      Units that stand in enemy cities should stay. An enemy city that only you could reach at the end is worth half
      a point, so push forward, and keep a unit within reach of your own. A lead of 1 wins.
