include: [scenarios/tutorial.yaml]
hints: null
lesson:
  title: Money and the build queue
  seat: italy
  position: {money.italy: 9}
  tasks:
    - prompt: buy
      ask: >-
        You are Italy. Each land pays the number beside its name in IPC, the money. Some units are paid for over two
        turns, and an elite infantry waits in your queue. Finish it.
      answer: finish 1 elite infantry in Libya
      right: ['^finish 1 elite infantry']
      reply: It will appear at your factory in Libya, at the end of the turn.
      wrong:
        ^buy: That begins something new. Choose “Finish from the queue”, as half of this one is paid already.
    - prompt: buy
      ask: You have 7 left. Each gun gives one infantry +1 in attack. Buy a pair of them, an infantry and an artillery.
      answer: buy 1 infantry, 1 artillery in Libya
      right: ['^buy (?=.*1 infantry)(?=.*1 artillery)']
      reply: Together they attack on 2 and 2, for 7 IPC.
      wrong:
        ^buy \d infantry( in|$): Infantry alone attacks on only a 1. Buy it with an artillery, in one order.
        ^done: Money in the bank defends nothing. Spend it first.
  moral: Finish what you have begun, and buy units that help each other.
