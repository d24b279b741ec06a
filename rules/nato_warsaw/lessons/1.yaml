include: [scenarios/tutorial.yaml]
hints: null
lesson:
  title: Money
  seat: warsaw
  position: {money.warsaw: 20}
  tasks:
    - prompt: buy
      ask: >-
        You are red. Each land pays the number beside its name in IPC, the money, and you have 20. Infantry costs 2,
        and takes the first losses. Buy 5 infantry.
      answer: buy 5 infantry
      reply: They arrive at the end of your turn, so buy for the next turn's fight.
      wrong:
        ^buy \d+ infantry$: Buy exactly 5, as you will need the rest of the money.
        ^buy: That can come next. First 5 infantry, and nothing else.
    - prompt: buy
      ask: In attack, infantry hits on a die of 1 and a tank on 3 or less. Spend the other 10 on tanks.
      answer: buy 2 tank
      reply: The infantry will fall first, and the tanks go on firing.
      wrong:
        ^buy 1 tank$: That leaves 5 IPC idle. Money in the bank defends nothing.
        ^buy: An army of cheap units cannot attack, and aircraft cannot take land. Buy 2 tanks.
  moral: Buy a mix, and spend what you have.
