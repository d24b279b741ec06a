include: [scenarios/tutorial.yaml]
hints: null
lesson:
  title: Aircraft
  seat: warsaw
  position:
    areas.Greece.units.nato.infantry: 2
    areas.Romania.units.warsaw.fighter: 2
    areas.Romania.units.warsaw.infantry: 4
  tasks:
    - prompt: move
      ask: A fighter hits on 3 or less, and flies 4 areas, there and back. Send both in Romania against Greece.
      answer: move from Romania with 2 fighter to Greece
      reply: The referee allows a flight only if there is somewhere to land afterwards.
      wrong:
        ^move from Romania with .*(infantry|tank): Only the fighters for now, to see what they can do alone.
    - prompt: move
      ask: They may well win, but aircraft cannot take land, and any loss would be 12 IPC. Add 3 or 4 infantry.
      answer: move from Romania with 3 infantry to Greece
      right: ['^move from Romania with .*[34] infantry.* to Greece']
      reply: Now the cheap units take the hits, and one that lives takes the land. The fighters fly home after it.
      wrong:
        ^done: Greece would stay NATO's even if you won. Send infantry too.
        to Greece$: With so few, all may fall and leave nobody to take the land. Send 3 or 4 infantry.
  moral: Aircraft do the killing, and infantry takes the losses and the land.
