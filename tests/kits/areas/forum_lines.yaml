# Lines as forums write them, and the orders that each means. Germany moves, in the position of test_wording.py.
buy 3inf 2arm: buy 3 infantry, 2 tank
buy 3x inf: buy 3 infantry
buy 3 x inf, 1 x art: buy 3 infantry, 1 artillery
buy inf x3, tank x2: buy 3 infantry, 2 tank
buy 2 armour: buy 2 tank
buy 2 armor and 3 mechs: buy 2 tank, 3 mechanized infantry
buy three infantry and two tanks: buy 3 infantry, 2 tank
buy a fighter and an artillery: buy 1 fighter, 1 artillery
"Purchase: 10 inf": buy 10 infantry
"Purchases: 4 inf, 2 arty": buy 4 infantry, 2 artillery
Germany buys 10 inf: buy 10 infantry
Germany purchases 2 tanks: buy 2 tank
I buy 2 ftrs: buy 2 fighter
Bought 5 infs: buy 5 infantry
buy 10 inf (30 IPC): buy 10 infantry
buy 10 inf for 30 IPCs: buy 10 infantry
buy 10 inf = 30 IPC: buy 10 infantry
buy 9 inf, save 8 IPC: buy 9 infantry
buy 4 inf (12 IPC), 2 tanks (10 IPC): buy 4 infantry, 2 tank
"**Buy:** 3 inf + 1 tank": buy 3 infantry, 1 tank
"[b]Buy[/b] 3 inf": buy 3 infantry
"1. buy 3 inf": buy 3 infantry
"2) buy 3 inf": buy 3 infantry
"> buy 3 inf": buy 3 infantry
"• buy 3 inf": buy 3 infantry
"“buy 3 inf”": buy 3 infantry
/order buy 3 inf: buy 3 infantry
"/order text: buy 3 inf": buy 3 infantry
"Purchase:\n- 3 inf\n- 1 tank": "buy 3 infantry\nbuy 1 tank"
"## Purchases\n3 inf": buy 3 infantry
3inf from Holland to France: &three move 3 infantry from Holland/Belgium to France
3x inf from Holland to France: *three
three infantry from Holland to France: *three
-3 inf from Holland to France: *three
"- 3 inf Holland -> France": *three
3inf Holland → France: *three
3 inf moved from Holland to France: *three
3 infantry move from Holland into France: *three
moved 3 inf from Holland to France: *three
move 3 inf from Holland into France: *three
move 3 inf to France from Holland: *three
Germany moves 3 inf from Holland to France: *three
send 3 inf from Holland to France: *three
"Holland -> France: 3 inf": *three
"From Holland to France: 3 inf": *three
move from Holland to France with 3 inf: *three
3 inf in Holland attack France: *three
3 inf from Holland attack France: *three
attack France with 3 inf from Holland: *three
attack France from Holland with 3 inf: *three
"Attack France: 3 inf from Holland": *three
invade France with three inf from Holland: *three
"Combat: 3 inf from Holland to France": *three
"Combat moves:\n1. 3 inf from Holland to France": *three
"Germany, round 5\n**Combat Move**\n3 inf from Holland to France": *three
"France:\n- 3 inf from Holland": *three
move all tanks from Holland to France: move 2 tank from Holland/Belgium to France
move all of my inf and 1 tank from Holland to France: move 6 infantry, 1 tank from Holland/Belgium to France
move everything from Holland to France: &all move 6 infantry, 2 artillery, 2 tank from Holland/Belgium to France
move all from Holland to France: *all
all Holland -> France: *all
all tanks Holland -> France: move 2 tank from Holland/Belgium to France
move 1 inf, all tanks Holland to France: move 1 infantry, 2 tank from Holland/Belgium to France
all mechanized infantry Western Germany -> France: move 2 mechanized infantry from Western Germany to France
attack France with everything from Holland: *all
2 tanks Germany -> Western Germany -> France: &via move 2 tank from Germany to France via Western Germany
2 tanks from Germany to France through Western Germany: *via
2 arm from Germany -> Western Germany -> France: *via
1 sub from SZ A-14 to SZ A-19: &sub move 1 submarine from A-14 to A-19
1 sub sz A14 -> sz A19: *sub
move a sub from sea zone A-14 into sea zone A-19: *sub
"A-14 -> A-19: 1 sub": *sub
attack France with 3 inf from Holland, 2 mechs from Western Germany: &two |-
  move 3 infantry from Holland/Belgium to France
  move 2 mechanized infantry from Western Germany to France
attack France with 3inf from Holland and two mechs from Western Germany: *two
"attack France with:\n- 3 inf from Holland\n- 2 mechs from Western Germany": *two
"Attack France:\n1. 3 inf from Holland\n2. 2 mech from Western Germany": *two
attack France with 3 inf, 1 art from Holland + 1 ftr from Germany: |-
  move 3 infantry, 1 artillery from Holland/Belgium to France
  move 1 fighter from Germany to France
? |-
  # Germany Turn 5
  **Purchase:** 3inf 2arm (19 IPC)

  **Combat moves**
  Attack France with:
  > - 3 inf from Holland
  > - all mechs from Western Germany
  1 sub SZ A-14 -> SZ A-19
: |-
  buy 3 infantry, 2 tank
  move 3 infantry from Holland/Belgium to France
  move 2 mechanized infantry from Western Germany to France
  move 1 submarine from A-14 to A-19
"Buys: 3 Inf, 2 Arm": "buy 3 infantry, 2 tank"
"PURCHASE - 3 infantry, 2 tanks": "buy 3 infantry, 2 tank"
"Germany will buy 3 inf and 2 tanks": "buy 3 infantry, 2 tank"
"buying 3inf/2arm": "buy 3 infantry, 2 tank"
"buy 3 inf, 2 arm - 19 IPCs": "buy 3 infantry, 2 tank"
"Buy 3 inf (9), 2 arm (10)": "buy 3 infantry, 2 tank"
"buy 3 inf & 2 armours, saving 81": "buy 3 infantry, 2 tank"
"buy: 3xInf, 2xArm": "buy 3 infantry, 2 tank"
"Germany: buy 3 inf 2 tanks": "buy 3 infantry, 2 tank"
"a) buy 3 inf 2 arm": "buy 3 infantry, 2 tank"
"buy 3 inf 2 arm [19 IPC]": "buy 3 infantry, 2 tank"
"buy 3 inf., 2 arm.": "buy 3 infantry, 2 tank"
"3 inf Holland to France": "move 3 infantry from Holland/Belgium to France"
"3 Inf (Holland) -> France": "move 3 infantry from Holland/Belgium to France"
"3 inf Holland --> France": "move 3 infantry from Holland/Belgium to France"
"3 inf Holland => France": "move 3 infantry from Holland/Belgium to France"
"3 inf Holland > France": "move 3 infantry from Holland/Belgium to France"
"Holland to France: 3 inf": "move 3 infantry from Holland/Belgium to France"
"France <- 3 inf from Holland": "move 3 infantry from Holland/Belgium to France"
"3 infantry moved from Holland/Belgium to France": "move 3 infantry from Holland/Belgium to France"
"We attack France with three infantry from Holland.": "move 3 infantry from Holland/Belgium to France"
"Attacking France with 3 inf from Holland": "move 3 infantry from Holland/Belgium to France"
"3 inf from Holland attacks France": "move 3 infantry from Holland/Belgium to France"
"move 3 of my inf from Holland to France": "move 3 infantry from Holland/Belgium to France"
"Move three infantry out of Holland into France": "move 3 infantry from Holland/Belgium to France"
"march 3 inf from Holland to France": "move 3 infantry from Holland/Belgium to France"
"* 3x Infantry from Holland to France": "move 3 infantry from Holland/Belgium to France"
"into France: 3 inf from Holland": "move 3 infantry from Holland/Belgium to France"
"France: 3 inf from Holland": "move 3 infantry from Holland/Belgium to France"
"From Holland: 3 inf to France": "move 3 infantry from Holland/Belgium to France"
"From Holland:\n- 3 inf to France": "move 3 infantry from Holland/Belgium to France"
"Attack on France:\n3 inf from Holland": "move 3 infantry from Holland/Belgium to France"
"Attack France:\n3 inf from Holland to France": "move 3 infantry from Holland/Belgium to France"
"COMBAT MOVEMENT\n---\n3 inf from Holland to France": "move 3 infantry from Holland/Belgium to France"
"Combat Move - Germans\n    3 infantry moved from Holland to France": "move 3 infantry from Holland/Belgium to France"
"[quote]3 inf from Holland to France[/quote]": "move 3 infantry from Holland/Belgium to France"
"`move 3 inf from Holland to France`": "move 3 infantry from Holland/Belgium to France"
"hit France with 3 inf from Holland": "move 3 infantry from Holland/Belgium to France"
"Attack France with 3 inf from Holland; 2 mech from Western Germany": "move 3 infantry from Holland/Belgium to France\nmove 2 mechanized infantry from Western Germany to France"
"Attack France: 3 inf (Holland), 2 mech (Western Germany)": "move 3 infantry from Holland/Belgium to France\nmove 2 mechanized infantry from Western Germany to France"
"**Attack France with**\n• 3 inf from Holland\n• 2 mech from W Germany": "move 3 infantry from Holland/Belgium to France\nmove 2 mechanized infantry from Western Germany to France"
"3 inf from Holland and 2 mech from Western Germany to France": "move 3 infantry from Holland/Belgium to France\nmove 2 mechanized infantry from Western Germany to France"
"Germany attacks France with 3 inf from Holland and 2 mechs from Western Germany": "move 3 infantry from Holland/Belgium to France\nmove 2 mechanized infantry from Western Germany to France"
"Battle of France:\n1) 3 inf from Holland\n2) 2 mechs from Western Germany": "move 3 infantry from Holland/Belgium to France\nmove 2 mechanized infantry from Western Germany to France"
"Round 5 - Germany\n\nBuy:\n3 inf\n2 tanks\n\nCombat:\nFrance:\n- 3 inf from Holland\n- 2 mech from Western Germany": "buy 3 infantry\nbuy 2 tank\nmove 3 infantry from Holland/Belgium to France\nmove 2 mechanized infantry from Western Germany to France"
"1 sub from sz A-14 into sz A-19": "move 1 submarine from A-14 to A-19"
