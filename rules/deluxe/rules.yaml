DX-B1:
  title: Moves, battles and capitals
  words: [retreat, casualties, blitz, liberate, amphibious assault, landing]
  origin: house
  text: >-
    Units that enter hostile land or sea in the combat moves attack it. In each round of a battle every unit rolls a
    die and hits at or under its number, and each side chooses its own losses. After a round the attacker may retreat
    to an area that an attacker came from, but not if any of its troops came by sea or air. Only land
    units take land. Aircraft must end the turn on a carrier, or on land that was friendly when the turn began. An
    ally's land is given back to it if it has its capital. Whoever takes a capital takes its money, and a power without
    its capital neither buys nor collects.
  rulings:
    - When neither side can hit the other, the attacker retreats or the battle ends.
    - Troops retreat only to friendly land. Ships may also retreat among enemies that are too weak to block them.
    - Of allied defenders, the power with the most units chooses the losses.
    - A flight may count on a carrier that can still sail after the battles, or that is bought and can be placed. No
      combat move may leave an aircraft without a place to land.
    - A land or sea unit that moves, loads or unloads before the battles does none of that after them.
    - Nothing enters or flies over the Sahara, the Himalayas or the Pripet Marshes.
DX-B2:
  title: Capital ships
  words: [two hits, damaged ship, carrier deck]
  values: [units.carrier.lives, units.carrier.deck, units.battleship.lives]
  origin: house
  text: A battleship or a carrier takes two hits, and stays damaged until it is repaired. A carrier holds 2 aircraft.
DX-B3:
  title: Repairs
  origin: house
  text: >-
    While you spend your income, a point of damage to a facility costs 1 IPC to repair, with effect at once. Each
    point of damage to a factory is one unit less that it builds.
DX-B4:
  title: Canals and straits
  words: [suez, panama, gibraltar, bosporus]
  values: [canals]
  origin: house
  text: >-
    Ships pass only if their side has held the banks since the turn began: Egypt and Trans-Jordan for Suez, Central
    America for Panama, and Gibraltar, Denmark and Turkey for their straits.
DX-B5:
  title: Neutrals
  words: [pro-axis, pro-allied]
  origin: house
  text: >-
    A neutral that leans to your side joins you, with its army, when one of your land units enters it. Any other
    neutral must be attacked, and its army defends it. Aircraft cannot pass over those.
DX-B6:
  title: China
  origin: house
  text: >-
    China buys only infantry, and artillery while the Allies hold the Burma Road: India, Burma, Yunnan and Szechwan.
    It needs no factory and no capital, and builds in any land that it has held since the turn began. Its units stay in
    China, Kwangtung and Burma.
DX-B7:
  title: War and peace
  words: [dow, declaration, neutrality]
  values: [politics.wars, politics.at_peace, politics.peace_ends]
  origin: house
  text: >-
    Germany and Italy start at war with Britain, the Commonwealth and France, and Japan with China. The USSR and the
    USA stay on their own land, and keep their allies off it, until they are attacked or round 4 begins. Then both go
    to war with Germany and Italy, and the USA with Japan. Other wars begin with a declaration or an attack on land.
  rulings:
    - Germany and Italy go to war together, and so do both UK powers, Canada, ANZAC and France.
    - Fleets at peace share a sea zone.
DX-B8:
  title: Victory
  words: [win, vc, victory cities]
  values: [victory]
  origin: house
  text: >-
    The Axis win by holding 8 of the 11 victory cities in Europe, or 6 of the 8 in the Pacific, while every other
    block takes a turn. The Allies win on holding Berlin, Rome and Tokyo. After the last round the Axis win with 10 of
    the 19, and otherwise the Allies do. The smaller scenarios have their own numbers, which /status shows.
  rulings:
    - The forces of a power that resigns stay and defend themselves. A side loses when all its powers have resigned.
DX-B9:
  title: Bids
  words: [auction, handicap]
  origin: house
  text: >-
    A side that has been given a bid places it before play. It may buy units at their full price, one to an area: in its
    own land, or ships where it has some. The rest is money for any of its powers.
DX-1:
  title: Set-up
  values: [land]
  text: >-
    Each power starts with the listed forces, facilities and build queue. Its money is Germany 35, Japan 34, USSR 45,
    USA 65, UK Europe 30, UK Pacific 23, Italy 15, China 12, Canada 14, ANZAC 13 and France 20.
  rulings:
    - What starts in a build queue is half paid, and may be finished in the first turn.
    - The map and the value of each land are Whitecell's. A power's land adds up to its starting money.
DX-2:
  title: Unit profiles
  words: [cost, price, stats, unit table, ipc]
  text: >-
    Each kind of unit has a cost, a move, block points, capacity points, an attack and a defence, and some have
    dogfight and escape numbers. Ask /rules for a unit by name to see its card.
DX-3:
  title: Factories
  words: [ic, production, industrial complex]
  values: [units.industrial complex, units.major factory, units.minor factory]
  text: >-
    An industrial complex costs 30 IPC and builds 10 units a turn, a major factory 20 and 5, and a minor factory 14
    and 3. They take at most 20, 10 and 6 damage, and are shut at 10, 5 and 3.
DX-4:
  title: Limits on factories
  values:
    - works.quota
    - units.industrial complex.needs_value
    - units.major factory.needs_value
    - units.minor factory.needs_value
  text: >-
    No factory goes on an island. A minor one needs land worth 2, a major one land worth 3, and a complex land worth 3
    that was yours at the start. Land that was neutral takes only a minor one. A minor factory builds only infantry of
    the three kinds, artillery, tanks, transports, fighters, submarines and destroyers. In a turn a factory builds at
    most 3 heavy tanks, 3 strategic bombers and 3 capital ships.
  rulings:
    - An island is land with no land beside it, but a capital never counts as one. A land has one factory at most.
    - Land that was neutral must still be worth 2. The printed value counts, whatever damage lowers the income.
    - Both kinds of transport count as transports. Capital ships are battleships and carriers.
DX-5:
  title: Capture and upgrades
  values: [works.upgrade]
  text: >-
    A complex or a major factory drops one level when it is captured. For 10 IPC a factory goes up one level, once a
    turn, if the land could take the larger kind.
  rulings:
    - An upgrade takes effect when the turn's units are placed.
    - An upgrade needs no time in the build queue. A factory that is freed drops a level too.
DX-6:
  title: Assigning purchases
  words: [mobilize, placement]
  text: Before your combat moves, each purchase is assigned to the factory that will build it, and appears there.
  rulings:
    - If you name no land, the bot fills your capital first and then your largest factories.
    - A facility or a bunker needs no factory, only land that you have held since the turn began.
    - A new ship may go in any sea zone beside its factory.
DX-7:
  title: The build queue
  words: [shipyard, half price]
  text: >-
    Complexes, major factories, bunkers, elite infantry, heavy tanks, strategic bombers, battle cruisers, carriers and
    battleships spend at least a turn in your build queue. You pay half to put one in, and the other half to take it
    out. War planes, cruisers and dreadnoughts are obsolete and cannot be bought, and nor can rail stations and oil
    derricks.
  rulings:
    - A unit is assigned to a factory, and counts against its output, when it leaves the queue.
DX-8:
  title: Air and naval bases
  words: [airbase, harbour, harbor, port]
  values: [works.base_range, works.scramble, works.neutral_port, units.air base.cost, units.naval base.cost]
  text: >-
    An air base gives aircraft that start there +1 range, and up to 3 of its aircraft may scramble to defend a sea zone
    beside it. A naval base gives ships that start beside it +1 range, and repairs those that end their moves there for
    nothing. A neutral port asks 3 IPC a ship. A base with any damage does nothing. Each costs 14 IPC.
  rulings:
    - Any neutral coast is a neutral port. You pay during your other moves, and the ship then stays there.
    - Allies share bases. Strategic bombers do not scramble. Aircraft may scramble against the ships of a landing.
    - Each power decides for its own aircraft, and a base's 3 are shared.
    - A base or a rail station does nothing for its captor in the turn in which it is taken.
DX-9:
  title: Rail stations
  words: [train, railway, railroad]
  values: [works.rail_units, works.rail_range]
  text: >-
    After the battles an undamaged rail station can send 3 land units up to 3 areas. It repairs the heavy tanks that
    end their moves there for nothing.
  rulings:
    - The units start at the station, have not moved this turn, and pass only through friendly land.
DX-10:
  title: Oil derricks
  text: Each point of damage to an oil derrick takes 1 IPC off its land's income, down to 0, until it is repaired.
DX-11:
  title: Bunkers
  values: [units.bunker]
  text: >-
    A bunker gives 3 defending infantry +1, and one fewer for each of its 3 points of damage. A land has one at most.
    It stays when the land is taken, and its new owner can restore it for 6 IPC.
  rulings:
    - It shelters only regular infantry.
    - It takes no hits in a battle. A captor may restore it in any later turn.
    - Bombers, partisans and the atom bomb damage it as they do a facility, but it has no guns of its own.
DX-12:
  title: Support
  words: [combined arms, artillery support]
  text: >-
    An attacker gets +1 when it is paired with a helper: infantry or mechanized infantry with artillery or elite
    infantry; elite infantry with artillery or a tank; a heavy tank with a fighter or a tactical bomber; a dreadnought
    with a battleship.
  rulings:
    - Each helper supports one unit. Heavy artillery counts as artillery, and a heavy tank as a tank.
DX-13:
  title: Superiority
  text: >-
    A tank, a war plane or a cruiser gets +1, in attack and in defence, while the enemy has no stronger land, air or sea
    unit, respectively, in the battle.
  rulings:
    - Stronger means a higher printed number in the role that the unit has in this battle.
DX-14:
  title: First strikes
  words: [surprise strike, sneak attack]
  text: >-
    Heavy artillery fires first if the enemy has no tactical bomber, a tactical bomber if the enemy has no fighter, and
    a submarine if the enemy has no destroyer. What they hit does not fire back.
  rulings:
    - This holds in every round. The two sides' first strikes fall at the same time.
    - In the first round tactical bombers strike after the dogfight, which all aircraft must fight first.
DX-15:
  title: U-boats
  words: [subs, wolf pack]
  text: In the first round of the game, destroyers do not hinder German submarines.
DX-16:
  title: Dogfights
  words: [aa, aaa, flak, air combat]
  values: [units.aa.shots]
  text: >-
    Before the first round's general combat, the two sides' aircraft fire once at each other with their dogfight
    numbers. Defending AA guns fire then too, up to 3 shots each, and the aircraft that they hit still fire in the
    dogfight.
  rulings:
    - The AA fires no more shots than there are aircraft, and never again. It can be taken as a loss.
DX-17:
  title: Strategic bombers
  values: [units.strategic bomber]
  text: >-
    A strategic bomber rolls 3 dice in a battle's first round and none later. It hits on 5 when it attacks land, on 4
    at sea, and on 1 in defence against land units.
  rulings:
    - Outside the dogfight it cannot hit aircraft.
DX-18:
  title: Aircraft and submarines
  text: Of the aircraft only tactical bombers can hit submarines. Submarines cannot hit aircraft.
DX-19:
  title: Escapes
  words: [dive, flee]
  values: [units.submarine.escape, units.strategic bomber.escape, units.transport.escape, units.air transport.escape]
  text: >-
    Before it fires, a defender may roll to escape: a submarine on 3, a strategic bomber on 2, a sea transport on 1.
    Each power says which of its units try. After the first round a submarine of either side can submerge. It is then
    out of the battle, unless the enemy has a destroyer: until it makes its escape roll, destroyers alone can hit it.
  rulings:
    - A unit that fails its roll still fires.
    - A submarine that has submerged does not surface again in that battle, and rolls in every round.
    - A submarine stays in its zone, out of reach for the rest of the block. A transport makes for a clear zone next
      to it, and a bomber for the nearest airfield. With none in range the bomber is lost.
DX-20:
  title: Heavy tanks and towing
  text: >-
    A heavy tank takes two hits. After the battles each mechanized infantry can tow one artillery or heavy artillery
    as far as it goes itself.
  rulings:
    - The two are named in one order, and the gun moves no further.
DX-21:
  title: Sea transports
  words: [tranny, cargo, load, unload, amphib]
  values: [units.transport.hold, units.infantry.bulk, units.artillery.bulk, units.tank.bulk, units.heavy tank.bulk]
  text: >-
    A transport carries 3 capacity points: infantry of any kind is 1; artillery, an AA gun or a tank 2; a heavy unit 3.
    In the combat moves it needs an elite infantry aboard, and cannot carry heavy artillery or a heavy tank.
  rulings:
    - An empty transport may still sail to a quiet zone in the combat moves.
DX-22:
  title: Air transports
  words: [paratroopers, airborne, airdrop]
  values: [units.air transport.hold]
  text: >-
    An air transport carries 2 infantry or elite infantry. For a drop into battle one must be an elite, and the
    aircraft lands somewhere else. Otherwise it lands where its cargo does.
  rulings:
    - The troops jump after the dogfight, and are lost with a transport that is shot down in it.
    - A first strike can hit the transport or its troops before they jump.
    - The 2 are for the whole turn, so after a full drop it takes no other load.
DX-23:
  title: Transports as losses
  words: [fodder]
  text: Three sea transports absorb one hit. Fewer than three do so only when no full three is left.
  rulings:
    - An air transport takes a hit of its own, like any other aircraft.
DX-24:
  title: Block points
  words: [blocker, blockade, screen]
  values: [works.blocks_at]
  text: It takes enemy units with 3 block points in all to stop a move through a land or a sea zone.
  rulings:
    - Against fewer the mover may pass by and take nothing, or stop and fight. A tank takes land that nobody defends.
    - Facilities count their block points.
    - Land units pass through enemy land only in the combat moves. Ships may pass in the other moves too.
    - Any enemy ship in a zone must be beaten before troops go ashore from it.
DX-25:
  title: Bombardment and damaged carriers
  words: [shore bombardment, offshore]
  text: >-
    Cruisers, battle cruisers, dreadnoughts and battleships bombard in support of a landing. A damaged carrier holds
    only 1 aircraft.
  rulings:
    - Each ship fires once, in the first round, and only if it has fought no sea battle this turn. It then stays put.
    - All that can fire do, unless you keep some for another landing. None fires at an empty beach.
    - It fires at its printed attack, with no bonus, and what it hits still fires back.
DX-26:
  title: Turn blocks
  words: [simultaneous, turn order]
  values: [turns.blocks, turns.joint]
  text: >-
    A round has six blocks: Germany and Japan; the USSR and the USA; UK Europe and UK Pacific; Italy and China; Canada
    and ANZAC; France and then the special missions. The two powers of a block play at the same time. The USSR and the
    USA may attack together, and so may the two UK powers, and Canada and ANZAC.
  rulings:
    - Orders apply as they come, and neither power can undo the other's.
    - Whoever chooses a joint battle fights it for both, with the units that are there by then.
    - The two UK powers each keep their own money, land and units, and so do Canada and ANZAC.
DX-27:
  title: Time limits
  words: [clock, timer]
  values: [turns.minutes, options.max_rounds, options.clock]
  text: A block has 15 minutes, and a game 12 rounds at most.
  rulings:
    - The clock runs in live games against people. When it runs out, the bot ends each phase, fights the battles that
      are declared and places what was bought.
DX-28:
  title: Phases
  words: [ncm, noncombat, combat move, sequence]
  text: >-
    A turn is: spend income, combat moves, battles, other moves, repairs to ships, place new units, collect income. A
    battle's round is: first strikes, submerging and escapes, the dogfight (first round only), general combat. A sea
    battle comes before the landing that depends on it. The special missions are: Vichy, bombing, convoys, partisans,
    kamikaze, handing over transports, national advantages.
DX-29:
  title: Bombing raids
  words: [sbr, strategic bombing, interceptors]
  values: [missions.bombing, units.strategic bomber.bombs, units.tactical bomber.bombs]
  text: >-
    In the special missions any power may send bombers against enemy facilities. Interceptors dogfight the bombers and
    their escorts for one round. The facility then fires at each bomber and hits on 1. A heavy bomber that is left does
    6 damage, a strategic bomber 3 and a tactical bomber 2, with +1 if it flew from a working air base and met no
    interceptor. Tactical bombers cannot harm a complex or a major factory. All can still fight in their own turn.
  rulings:
    - Each aircraft needs the range to fly there and back.
    - A tactical bomber can harm a minor factory. The facility's guns down the cheapest bombers first.
    - Fighters and war planes escort and intercept. US strategic bombers are heavy after Super Fortress Bombers.
DX-30:
  title: Convoy raids
  words: [convoy disruption]
  values: [missions.convoys]
  text: >-
    In the special missions, a warship in a convoy zone costs 3 IPC to each enemy power with land beside it, however
    many ships there are. While the Allies hold London and Nova Scotia, each open Atlantic convoy zone with an Axis
    warship costs UK Europe 6.
  rulings:
    - The map marks the convoy zones. The open ones are A-10, A-16 and A-17. A submarine is a warship.
DX-31:
  title: Partisans
  values: [missions.partisans]
  text: >-
    The Allies have 12 partisan tokens, and may use 3 a round against facilities in Allied land that the Axis hold,
    but not on islands. Each elite infantry there kills a token on 2. The facility's security stops its raid on 1. Each
    token that is left does it the most damage that it can take on 3.
  rulings:
    - The land's first owner sends them, once a round for each land. A token that is used is spent.
    - The tokens named last are the first to be killed.
    - Partisans and the atom bomb can damage a complex or a major factory, which among aircraft only strategic bombers can.
DX-32:
  title: Kamikaze
  values: [missions.kamikaze]
  text: >-
    Japan has 12 kamikaze tokens, and may use 3 a round in each kamikaze zone against an enemy's surface warships.
    Aircraft on carriers there, or that could scramble, fire first: a fighter downs a token on 2 and a tactical bomber
    on 1. Each token that is left hits its ship on 3.
  rulings:
    - The map marks the zones. The tokens named last are the first to be downed, and a damaged ship is hit first.
    - The aircraft risk nothing by firing, so they always do.
DX-33:
  title: Handing over transports
  text: >-
    In the special missions a power may give an ally its sea transports that lie beside a friendly naval base, and its
    air transports that stand on a friendly air base.
  rulings:
    - Give the order at any time in the round. The transports must be empty and the base undamaged. China takes none.
DX-34:
  title: National advantages
  words: [na, tech, technology, research]
  values: [advantages, options.advantages, missions.atom_bomb.round]
  text: >-
    One comes at the end of each round: Enigma Decoded, British Radar Tower, Defending the Motherland, Russian Winter,
    American War Production, Super Fortress Bombers, Essex Class Carriers, Russian Rocket Launchers, Banzai Attack, Jet
    Fighters, and after round 11 the atom bomb.
  rulings:
    - The first ten are only named, so their effects are Whitecell's. Ask /rules for each. The option “advantages”
      turns them off.
DX-35:
  title: The atom bomb
  words: [nuke, a-bomb, nuclear]
  values: [missions.atom_bomb]
  text: >-
    The USA gets one in the Western United States. In its combat moves it can drop it on enemy land up to 8 areas away,
    and nothing can stop it. In its other moves it can fly it to other American land. The blast does every facility the
    most damage that it can take, destroys 10 units of the defender's choice, and leaves a crater with damage equal to
    the land's value, which comes off its income until repaired.
  rulings:
    - The bomb is lost if the land where it stands is taken.
    - The USA gets no bomb unless it holds the Western United States at that time.
DX-36:
  title: Vichy France
  text: >-
    When the Axis take Paris, all other French land, troops and fleets pass to Vichy, but those in London stay Free
    French. If Southern France is attacked before Paris falls, all stay Free French.
  rulings:
    - An attack on Southern France in the same turn counts as before.
    - An attack on land that passes to Vichy goes on. One on a fleet lapses, unless its battle has begun.
    - Vichy takes no turn, and defends its land against anybody. What is left of it returns when Paris is freed.
    - Vichy is at war with nobody, so its fleets cannot be attacked. Only the rolls take or sink them.
DX-37:
  title: Resolving Vichy
  values: [vichy]
  text: >-
    In each round's special missions each of five powers may roll a die for each listed place that is still Vichy's.
    Japan takes French Indo-China on 3. The UK sinks the fleets in A-24, M-1 and I-12 on 3. Italy takes Corsica,
    Morocco, Algeria, Tunisia and Syria on 1. The Free French take the three fleets, Italy's five places, French West,
    Central and Equatorial Africa, Madagascar and Indo-China on 1. Germany takes the same, except Indo-China, on 3.
  rulings:
    - Troops of the other side in land that is won withdraw to the nearest land of their own side.
DX-38:
  title: Neutral blocks
  words: [strict neutrals, true neutrals]
  text: >-
    An attack on a strict neutral gives the rest of its block, with their armies, to the other side. South America goes
    to the USA or Germany. Europe, Africa and the Middle East go to UK Europe or Germany. Mongolia goes to the USSR or
    Japan.
  rulings:
    - The land that is attacked stays neutral. So does the whole block, if the power that would get it is not playing.
    - Getting a block does not put a power at war.
