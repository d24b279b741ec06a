# Italy has the edge, since a learner takes the first seat.
playing: [italy, uk-europe]
options: {max_rounds: 4, advantages: no, clock: no}
theatre: [Libya, Tobruk, Alexandria, Egypt, Sicily, Malta, M-5, M-7, M-8]
powers:
  italy: {capital: Libya}
  uk-europe: {capital: Egypt}
turns:
  blocks: [[italy], [uk-europe]]
land:
  Libya: {value: 9}
  Tobruk: {value: 2}
  Sicily: {value: 3}
  Alexandria: {value: 3}
  Egypt: {value: 9}
  Malta: {value: 2}
setup:
  italy:
    Libya: 3 infantry, 1 elite infantry, 1 artillery, 1 fighter, 1 major factory, 1 air base
    Tobruk: 3 infantry, 1 mechanized infantry, 1 artillery, 1 tank, 1 war plane
    Sicily: 2 infantry, 1 elite infantry, 1 strategic bomber
    M-5: 1 transport, 1 destroyer
    M-7: 1 submarine
  uk-europe:
    Alexandria: 3 infantry, 1 artillery, 1 war plane
    Egypt: 4 infantry, 1 elite infantry, 1 heavy artillery, 1 tactical bomber, 1 aa, 1 major factory, 1 naval base
    Malta: 2 infantry
    M-5: null
    M-8: 1 transport, 1 destroyer, 1 cruiser
queues:
  italy: 1 elite infantry
  uk-europe: 1 heavy tank
victory:
  fronts:
    Europe: null
    the Pacific: null
    North Africa:
      needs: 5
      cities: {Tripoli: Libya, Tobruk: Tobruk, Alexandria: Alexandria, Cairo: Egypt, Valletta: Malta}
  at_the_end: 3

hints:
  italy buy 1: >-
    The stars are victory cities. You have Libya and Tobruk, and win if you hold any three after round 4. IPC is
    money: each land pays the number beside its name. Tap “Finish from the queue” for your elite infantry, then Buy:
    infantry takes the losses, and each gun gives one infantry +1 in attack.
  italy combat moves 1: >-
    Tap Move, and try Tobruk against Alexandria, with your aircraft. Or land on Malta from Sicily: the transport
    needs the elite infantry aboard. Each move shows your odds before you confirm it, and Undo takes it back.
  uk-europe buy 1: >-
    The stars are victory cities. You began with Malta, Alexandria and Egypt, and win if you hold any three after
    round 4. IPC is money: each land pays the number beside its name. Finish the heavy tank in your queue, which takes
    two hits. Then buy infantry and guns.
  buy: Heavy artillery hits on 4, and fires first unless the enemy has a tactical bomber. Screen it with infantry.
  combat moves: >-
    Attack where the odds are 70% or better, and bring a land unit, since aircraft cannot take land. Keep enough at
    home: whoever takes a capital takes its money.
  battles: >-
    Aircraft dogfight first. The report gives the reason for each number, such as “3, +1 ground superiority”. After
    each round you can fight on or retreat.
  other moves: Bring up the units that did not fight. Mechanized infantry can tow a gun two areas now.
  place: Your purchases appear where you assigned them. “Place all” does it in one tap.
  special missions: Each point of damage to a factory is one unit less that it builds, until its owner pays to mend it.
