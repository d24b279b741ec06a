NW-B1:
  title: A turn
  words: [ncm, noncombat, combat move, phases, sequence]
  origin: house
  text: >-
    Research and buy, make combat moves, fight the battles, make other moves, place new units, and collect the
    value of your land. The order of play is Warsaw, NATO, China, USA. Each starts with one income in hand.
  rulings:
    - A land or sea unit that moves, loads or unloads before the battles does none of that after them.
    - Units that you do not place wait for your next turn.
NW-B2:
  title: Units
  words: [stats, unit table]
  values: [units]
  origin: house
  text: >-
    Attack, defence and move: infantry 1/2/1, tank 3/2/2, fighter 3/4/4, bomber 4/1/6, battleship 4/4/2, cruiser
    3/3/2, carrier 1/3/2, submarine 2/2/2, transport 0/1/2. A unit hits on a die at or under its number.
NW-B3:
  title: Battles
  words: [casualties, ool, order of loss, dice]
  origin: house
  text: >-
    In each round both sides roll, and each chooses its own losses. Defenders that are hit still fire. After a
    round the attacker may retreat, with everything, to an area that one of its land or sea units came from.
  rulings:
    - Aircraft alone fight on once no defender can hit back. A battle in which neither side can hit ends.
    - Of allied defenders, the power with the most units chooses the losses.
    - A fleet cannot retreat into enemy ships or through a shut canal.
NW-B4:
  title: Moving and taking land
  words: [blitz, capture]
  origin: house
  text: >-
    Only land units take land. Enemy units end a move. A tank may drive through empty enemy land, and takes it on
    the way. Nothing passes through or over neutral land, or the land of a power at peace.
  rulings:
    - Fleets of powers at peace share a sea zone. If war finds them there, they fight, even in mid-turn.
    - Units that may no longer stay in land that changes hands without a fight withdraw to the nearest friendly land.
NW-B5:
  title: Landing aircraft
  words: [stranded, airfield]
  values: [units.carrier.deck]
  origin: house
  text: >-
    An aircraft must keep the range to land, in land that its side has held since the turn began or on a carrier,
    which holds 2 fighters. One that cannot land is lost.
  rulings:
    - A flight may count on a carrier that can still sail after the battles, or that is bought and can be placed.
    - No combat move may leave an aircraft without a place to land. After the battles you may give one up.
    - A defending aircraft whose carrier sinks may fly one area to land.
    - A carrier takes along the aircraft that would be left without a deck.
NW-B6:
  title: Transports and landings
  words: [amphibious assault, amphib, bombardment, load, unload, tranny]
  values: [units.transport.hold]
  origin: house
  text: >-
    A transport carries 2 infantry or 1 other land unit, which sink with it. A landing comes after the sea battle
    and cannot retreat. Battleships in its zone that had no sea battle fire once in its first round.
  rulings:
    - If the sea battle is not won, the troops stay aboard.
    - A transport that has unloaded sails no further that turn. Its load is for the whole turn.
    - All battleships that can fire do, unless you keep some for another landing. None fires at an empty beach.
NW-B7:
  title: Submarines
  words: [subs, surprise strike, sneak attack]
  origin: house
  text: >-
    Attacking submarines fire first, and their victims do not reply. No submarine can hit an aircraft. Either
    side may withdraw some or all of its own after a round.
  rulings:
    - Attacking submarines go where the fleet could retreat to, and defending ones to any other open zone beside them.
NW-B8:
  title: AA guns and bombing runs
  words: [sbr, strategic bombing, flak, aaa]
  origin: house
  text: >-
    Before a battle or a bombing run, an area's AA fires one die at each attacking aircraft and hits on 1. AA guns
    and factories are captured with their land. Each bomber on a run against a factory costs its owner a die of IPC.
  rulings:
    - In a battle the attacker chooses which aircraft the AA brings down. Passengers die with theirs.
NW-B9:
  title: Placing units
  words: [mobilize, placement, ic, factory]
  origin: house
  text: >-
    A factory that you have held since the turn began raises as many units as its land is worth, or any number if
    you began the game with it. Ships go in a zone beside it. Any such land also raises infantry up to its value.
NW-B10:
  title: Capitals, liberation and canals
  words: [suez, panama, liberate]
  origin: house
  text: >-
    A power without its capital neither collects nor buys. Land that an ally wins back goes to its first owner, if
    that has a capital. A canal is open to a side that has held all its banks since the turn began.
  rulings:
    - Moscow is Russia, London is Great Britain, Washington is the Eastern United States, and China's capital is Hopeh.
NW-B11:
  title: Research
  words: [tech, weapons development]
  values: [research.price, research.needs]
  origin: house
  text: Each die costs 5 IPC. Each 6 is a discovery, and a further die says which. It works at once.
NW-B12:
  title: Economic conquest
  words: [bribe, diplomacy]
  values: [courting.succeeds_on, courting.rates]
  origin: house
  text: >-
    Pay a neutral's value times your rate for it, and roll. On 1 to 3 it joins you with its army. You may try each
    neutral once a turn.
NW-B13:
  title: Paratroopers
  words: [airborne, airdrop, paras]
  origin: house
  text: A paratrooper is infantry that a bomber can carry. A bomber that drops one does not attack.
NW-B14:
  title: Afghanistan's defence
  values: [opening.afghan_defence]
  origin: house
  text: While Afghanistan is neutral, its troops hold their mountains and defend on 3, whoever attacks.
NW-B15:
  title: Nuclear bombs
  origin: house
  text: >-
    Warsaw and the USA can buy one for 12 IPC, and China for 9. In the combat moves a bomber carries it to any land
    that a missile could be aimed at, with the range to land afterwards. Fighters may intercept, and the AA fires
    first. If the bomber comes through, the bomb works and is answered as a missile is, and the bomber flies home.
  rulings:
    - A bomb is the power's one nuclear weapon of the turn. It means war, and the USA needs its 6, as for a missile.
    - A bomb that is lost with its bomber is not answered.
NW-B16:
  title: Bids
  words: [auction, handicap]
  origin: house
  text: >-
    A side that has been given a bid places it before play. It may buy units at their full price, one to an area: in its
    own land, or ships where it has some. The rest is money for any of its powers.
NW-1:
  title: Set-up and prices
  words: [cost, ipc, income]
  values: [powers, land]
  text: Each power has its own land, forces and prices, and neutrals have standing armies. US tanks defend on 3.
  rulings:
    - Italy has 3 infantry and a tank. Mongolia is Chinese, with 2 infantry. The Dutch East Indies have 3 infantry.
    - Northern Balkans is Warsaw's. Greece and Australia are NATO's. South Korea, Panama, Midway and Wake are the USA's.
    - The Eastern United States has one AA gun. Ships start in their land's home sea zone.
NW-2:
  title: Africa
  text: >-
    An African neutral that survives an attack joins the other side: NATO if Warsaw attacked, the USA if China
    did, and Warsaw if the West did.
NW-3:
  title: India and Pakistan
  text: >-
    When Warsaw or China attacks Pakistan, NATO gains Pakistan if it holds and India if it falls. When one attacks
    India, NATO gains Pakistan if India falls; if India holds it joins NATO, and Pakistan joins the attacker.
  rulings:
    - An attack that is still to be fought when its target joins NATO is an attack on NATO, and means war.
NW-4:
  title: South America
  values: [courting.south_america_wakes]
  text: >-
    Only the USA and Warsaw can buy these neutrals. Warsaw pays the plain value for Chile and Argentina, three
    times for Peru and Colombia, and five times for Brazil and Venezuela. Until round 4 their troops stay put, and
    nobody attacks from there. The West may not attack them.
NW-5:
  title: Cuba
  values: [cuba, courting.succeeds_on]
  text: >-
    Warsaw may pay 2 IPC for the West Indies, and on 1 to 3 gains it with 3 infantry, a tank and a fighter. In the
    round of a try the USA may attack it, once in the game; if that fails, it is Warsaw's. After a round as
    Warsaw's it gains a submarine and a transport.
  rulings:
    - The USA's answer starts no war. In a war, Warsaw's Cuba can be attacked like any other land.
NW-6:
  title: The Pacific
  text: >-
    An unowned island of no value goes to whoever lands first. The others are neutral: the West may buy them and
    not attack them, and the East may attack them.
NW-7:
  title: Iraq and Libya
  text: >-
    If Warsaw buys Iraq, NATO gains Saudi Arabia. Warsaw's land units may instead roll in unopposed, and then NATO
    gains Syria and Trans-Jordan too. If Warsaw buys Libya, NATO gains Algeria.
  rulings:
    - After a roll-in the Iraqi army disbands.
NW-8:
  title: Egypt and Israel
  values: [israel]
  text: >-
    If Warsaw buys Egypt, Trans-Jordan joins NATO, and Iraq, Syria and Saudi Arabia attack it with forces that
    exist for this battle only. In NATO, Syria sends half and Saudi Arabia none. Israel's land units hit on 3 and
    its aircraft on 4, and each hit kills 2. If Israel holds, Saudi Arabia and Syria join NATO, and a neutral Iraq
    can no longer be bought or rolled into. If it falls, Trans-Jordan becomes part of Iraq.
  rulings:
    - As part of Iraq, Trans-Jordan loses the army that it had as a neutral, and goes to whoever holds or next wins
      Iraq. Western troops there withdraw.
NW-9:
  title: Staging areas
  text: NATO may use neutral Saudi Arabia, and the USA neutral Syria, as if it were friendly land.
NW-10:
  title: Victory
  words: [win, score]
  values: [defeat.major_value, options.max_rounds]
  text: >-
    Warsaw wins with both US coasts, once the West holds no land worth 3 or more. The West wins with Moscow and
    every Russian factory, and Hopeh too if it is at war with China; the winner is the one that holds Moscow. China
    wins with all its own land and two of Moscow, London and Washington.
  rulings:
    - Victory is checked at the end of each turn. Warsaw first gets the turn that NW-11 gives it.
    - Values are the printed ones, whatever a missile has done.
    - At the round limit, which is a house rule, the greatest gain in income from land wins. In
      central-front a tie goes to NATO.
NW-11:
  title: Surrender
  values: [defeat.surrender_price, defeat.major_value]
  text: >-
    A power surrenders if it ends its own turn beaten: China without Hopeh, Warsaw without a factory, the USA
    without North America or any Western land worth 3. It pays 30 IPC and removes its forces. Its land stays its
    own until taken.
  rulings:
    - The money goes to the last power that took land from it. Its factories stay, to be captured.
    - A seat that resigns leaves everything to its ally. Without one, it removes its forces.
    - A seat may resign during a battle, which goes on with the units that are left.
NW-12:
  title: Britain and the US coasts
  values: [defeat.coasts_price, defeat.britain_price, defeat.britain_forces, defeat.major_value]
  text: >-
    When Britain falls, NATO pays 15 IPC and removes 5 infantry and 2 tanks. When both US coasts have fallen, the
    USA pays the conqueror 30 IPC, and governs from exile.
  rulings:
    - The USA collects and buys for as long as it holds land of any value, or NATO holds land worth 3.
NW-13:
  title: The truce in the East
  values: [truce]
  text: Warsaw and China cannot fight each other before round 4. Until they do, China collects 10 more a turn.
  rulings:
    - A declaration of war does not end the 10. An attack, a missile or an interception does.
    - The truce also bars missiles, bombs, sabotage and defection.
NW-14:
  title: Warsaw's opening
  values: [opening.targets, opening.korea_price, opening.finnish_kills, opening.afghan_bonus]
  text: >-
    In round 1 Warsaw must attack South Korea, Germany, Turkey, Finland or Afghanistan, which means war with NATO
    and the USA. Paying the USA 25 IPC keeps the peace over Korea. Each Finnish hit that turn kills 3. Afghanistan
    yields Warsaw 2 more than its value, and after a failure Warsaw may never attack it again.
  rulings:
    - Afghanistan means war only if it falls. After a failure it is closed to Warsaw's missiles and bombs too.
    - If Warsaw has left itself no such attack, the war begins anyway.
NW-15:
  title: Warsaw's first strike
  words: [reserve, free units, second attack]
  values: [opening.reserve, opening.second_attack_needs]
  text: >-
    In round 1 Warsaw adds 5 infantry, 2 tanks and a fighter in its border areas. After the battles it may roll,
    and on 5 or 6 the survivors of one attack attack again, whether they won or retreated.
NW-16:
  title: Spies and theft
  values:
    - spies.theft_needs
    - spies.caught_after_success
    - spies.caught_after_failure
    - stock.warsaw.spy
    - powers.warsaw.prices.spy
  text: >-
    Warsaw starts with 2 spies, and more cost 15. A spy steals a technology on 5 or 6. After a 6 it is safe. After
    a 5 the victim catches it on 1, and otherwise on 1 or 2.
  rulings:
    - Each spy has one mission a turn, before the combat moves.
NW-17:
  title: Sabotage
  values: [spies.saboteur_dies_on]
  text: A spy attacks a factory as a bomber would. It dies on a 1, and otherwise costs the owner a die of IPC.
NW-18:
  title: Defection
  values: [spies.defection_needs]
  text: Warsaw pays half a unit's price and rolls. On a 6 the unit is Warsaw's, and goes to its nearest land.
  rulings:
    - The price is the owner's, rounded up. A ship goes to the nearest open zone beside Warsaw's land.
NW-19:
  title: Guards and Spetsnaz
  values: [units.guard, units.spetsnaz, special.dear_guards, special.airborne_spetsnaz_attack]
  text: >-
    Guards are placed in the capital, never move, and defend on 4. Warsaw may have 2 Spetsnaz, which attack on 3,
    or 4 when flown in, and defend on 3.
  rulings:
    - The rulebook prices Guards twice. There may be 6 at 3 IPC; the option dear_guards makes it 4 at 4.
NW-20:
  title: NATO's neutrality
  text: NATO starts neutral, and may attack only from the round after it is attacked.
  rulings:
    - To attack a power, or to declare war, puts you at war with it. For Warsaw, that is both NATO and the USA.
    - The USA fights Warsaw only once Warsaw has attacked it or is fighting NATO.
NW-21:
  title: NATO against submarines
  text: NATO's units defend at +1 in a battle in which submarines attack them.
NW-22:
  title: NATO's supply
  values: [special.nato_loose_placements]
  text: >-
    Each turn NATO may place 3 units other than infantry where it has no factory. It may buy any African neutral
    but Egypt and Libya.
NW-23:
  title: China's manpower
  text: In its original land China places infantry up to twice the value, and four times at a factory.
NW-24:
  title: Fighting in China
  values: [special.sun_tzu_attack, special.china_infantry_factor]
  text: Chinese infantry attack China's original land on 2. Every tank moves only 1 in mainland China.
  rulings:
    - The mainland is China's land without Burma, Mongolia and North Korea.
NW-25:
  title: Hit and run
  text: >-
    Chinese cruisers move 3. After their first shot they may leave, before the enemy replies, with the movement
    that they have left.
NW-26:
  title: The SEAL
  values: [units.seal, special.seal_assault, powers.usa.prices.seal]
  text: >-
    The USA may have one, for 6 IPC. It attacks on 3, or 5 from sea or air, and defends on 3. Any ship, helicopter
    or bomber can carry it. It can attack ships, alone or with a fleet, but submarines only in port. It never
    defends at sea.
  rulings:
    - It attacks ships in its own ship's zone or the next. In port means beside land of the submarine's side.
NW-27:
  title: The SEAL's secret
  text: Only the USA knows where the SEAL is.
  rulings:
    - It takes no room and stops no move. It is seen when it fights or dies, and hides again when it moves.
NW-28:
  title: Marines
  values: [units.marine, special.marines_in_area, powers.usa.prices.marine]
  text: Marines attack and defend on 2. The USA may have 9, and 4 in one land area.
  rulings:
    - A marine costs 5.
    - Marines cannot retreat to land that would then hold more than 4.
NW-29:
  title: The National Guard
  values: [special.national_guard]
  text: >-
    It is called when Eastern troops land or attack in the Americas, or when Warsaw buys a South American neutral
    while at war with the USA.
  rulings:
    - It is 2 infantry on each US coast, once.
NW-30:
  title: Satellites
  text: In one attack a turn, US infantry and marines hit at +1.
NW-31:
  title: Japan
  text: >-
    Once at war, the USA may land in Japan. It gains Japan's income and forces only when Japan is attacked, which
    puts it at war with the attacker. NATO follows only if it is already at war with somebody.
  rulings:
    - The Caroline Islands and Marcus Island count as Japan.
NW-32:
  title: Joint attacks
  text: >-
    On NATO's turn, US units may join an attack that starts from an area which both share. US aircraft need US
    troops or ships beside them. At sea the shared fleet must have a NATO battleship, cruiser or carrier. Land taken
    is NATO's, even if it was once the USA's.
  rulings:
    - US units that have joined in do not move on the USA's next turn. The USA can forbid joint attacks.
NW-33:
  title: Allied carriers
  text: NATO aircraft may land on US carriers and defend them, but do not attack on the USA's turn. US aircraft may not use NATO's.
NW-34:
  title: Helicopters
  values: [units.helicopter, special.helicopter_deck_defence]
  text: >-
    They attack and defend on 3 and move 3, but defend on 1 at sea. A carrier holds 3, or 1 and a fighter. They may
    follow a withdrawing submarine one zone and fire once more, which uses range.
NW-35:
  title: Helicopter transport
  values: [units.helicopter.hold]
  text: >-
    A helicopter can carry 1 infantry, and then does not attack. One US helicopter may be a Chinook, which can
    carry a tank, and one of Warsaw's a troop carrier for 2 infantry.
NW-36:
  title: Range
  values: [units.bomber.move, powers.warsaw.move, powers.china.move]
  text: >-
    Western fighters spend no range on entering Western land. Bombers fly 8 for the West, 10 for Warsaw and 6 for
    China.
NW-37:
  title: Interception
  words: [overflight, scramble]
  values: [special.intercepted_bomber_attack, special.interceptor_against_bombers]
  text: >-
    Fighters rise against enemy aircraft that pass over them, and fight at the usual values. Bombers fight only
    when their escort is gone, hitting on 2 against 3. Survivors fly on.
  rulings:
    - The escort is the aircraft named in the same move. The bot flies around fighters when it can.
    - Each power may keep its own fighters down by a standing order, which is a house rule.
NW-38:
  title: Running deep
  words: [dive, submerge]
  values: [special.run_deep_on]
  text: >-
    Each submarine that aircraft attack rolls a die. On 1 to 3, aircraft cannot hit it in that battle. Aircraft
    that this leaves with no target fly on, and lose their move after the battles.
  rulings:
    - The bot lands them when the other moves end. Helicopters among them cannot chase.
NW-39:
  title: Missiles
  words: [icbm, nukes]
  values:
    - stock
    - missiles.fails_on
    - missiles.half_works_on
    - missiles.range
    - powers.warsaw.prices.missile
    - powers.china.prices.missile
    - powers.usa.prices.missile
  text: >-
    The USA starts with 4, and Warsaw and China with 2. They cost 20, or 15 for China. Each power may launch one a
    turn, and it fails on a 6. China's destroys only half the units on a 5, and reaches 4 areas from any of its
    land that has a value.
  rulings:
    - A missile is aimed at land. Half the units are every second one by price, rounded down.
    - It is launched in its owner's turn, while buying or moving.
NW-40:
  title: Fallout
  words: [radiation]
  values: [missiles.closed_rounds, missiles.lasting_damage]
  text: >-
    A strike destroys every unit and factory in the area, closes it for 2 rounds, and takes its value to 0. It then
    regains 1 a round, up to 2 short of what it was.
NW-41:
  title: Who may launch
  values: [missiles.consent_needs]
  text: >-
    The USA launches only at a power that it is at war with, and only after rolling a 6. Warsaw may answer each
    launch with a free missile at US land. A launch by Warsaw or China is a declaration of war.
NW-42:
  title: Retaliation
  values: [missiles.neutral_answer_needs]
  text: >-
    When Warsaw launches a missile, the USA may answer with free missiles at Warsaw's land, up to the same value.
    When an Eastern missile is aimed at a neutral, Japan included, it may do so on a roll of 5 or 6.
  rulings:
    - A missile that fails is answered too, and an answer that fails may be tried again. Answers are not answered.
NW-43:
  title: Technologies
  values: [technology.heavy_bomber_dice, technology.infra_red_attack]
  text: >-
    No power can buy a technology from another. Heavy bombers roll 3 dice. Industry takes 1 off the price of all
    units but infantry. Infra-red tanks attack on 4. Phalanx gives surface ships +1 in defence.
NW-44:
  title: Cruise missiles
  values: [technology.cruise_hits_on, technology.cruise_range, technology.cruise_dice]
  text: >-
    One a turn, from a cruiser up to 3 areas away or a bomber 1 away. It destroys a chosen unit on 1 to 4, or costs
    a factory's owner one die of IPC, or two from a bomber.
NW-45:
  title: Stealth
  values: [technology.stealth_units, technology.stealth_submarine_attack]
  text: >-
    Each turn 2 aircraft or submarines, but no helicopter, may be made stealthy. The aircraft face no AA or
    interception. The submarines attack on 3, and NATO gains no bonus against them.
