EW-1:
  title: Maps and set-up
  text: >-
    A game uses one map, two or all three. Each side rolls a die for each map, and the higher sets up after the
    other. Units start in their own country.
  rulings:
    - The maps, the forces and their ready set-up are house values. You may accept the set-up or change it.
    - The winner of the die always takes the right to set up second.
    - Forces stationed abroad, such as the Americans and the Soviets, start in the countries that host them.
EW-2:
  title: Siting fixed bases
  values: [base_spacing]
  text: Fixed bases stand at least 6 hexes apart, and never on a city, an industry or an entry hex.
  rulings:
    - Missile bases and airfields are both fixed bases. The distance holds among those of one side.
EW-3:
  title: Initiative
  text: >-
    Each turn, each side rolls a die for each map, again on a tie, and the higher goes first there. On turn 1 the
    scenario may name the first side. A side can so get two turns running.
  rulings:
    - >-
      A turn runs: initiative, codes and transport control, fixed missiles, air missions. Then the first side moves,
      fires its launchers and attacks, and the second does the same.
EW-4:
  title: Electronic codes
  text: Each side has a secret attack code and a secret defence code, each of three different digits from 1 to 9.
  rulings:
    - One pair of codes serves on all the maps.
EW-5:
  title: Guessing a code
  text: >-
    Every turn you may guess once at each enemy code. The reply has a + for each digit in its right place, a - for
    each that belongs elsewhere, and a 0 for each that is not in the code.
  rulings:
    - The marks are sorted, + first. With the option positional_codes they follow the order of the digits.
    - A guess with a 0 or a repeated digit is refused, and is not used up.
EW-6:
  title: A broken code
  values: [code_lasts]
  text: >-
    A broken code stands for that turn and the next. After that its owner may change it, and the search begins
    afresh. The other code is not affected.
  rulings:
    - A code that is kept stays broken.
EW-7:
  title: Lines of the strike tables
  text: Broken codes decide whether missiles and bombers use the favourable, the even or the unfavourable line.
  rulings:
    - >-
      Knowing the target's defence code makes a strike favourable. Having your attack code known makes it
      unfavourable. With both or neither it is even.
EW-8:
  title: Transport control
  values: [transport.points, transport.least, transport.turns]
  text: >-
    The West has 62 points and the East 58. Each shares them in secret among the North Sea, the Atlantic and the
    Mediterranean, at least 5 to each, and both shares are then shown.
  rulings:
    - Points may be moved every turn. Ending your preparations without an order keeps them where they are.
EW-9:
  title: Shifting transport points
  text: >-
    Once placed, points move only to a neighbouring sector. The Atlantic touches both others; the North Sea and the
    Mediterranean do not touch.
EW-10:
  title: Losses in transit
  text: >-
    Where the side with fewer points has reserves in a sector, a die and the difference give the combat points that
    it loses. The owner chooses which units are reduced or eliminated.
  rulings:
    - The table is a house value. Steps are lost until the points are made up or passed.
EW-11:
  title: Fixed missiles
  values: [types]
  text: >-
    Each missile base may aim at one hex within 20, the side with the initiative first. Then two dice are rolled for
    each, and read by line, band and type of target.
  rulings:
    - The table is a house value. The missiles land together, so a base that is hit has still fired.
    - You cannot strike a hex that holds your own units.
EW-12:
  title: Hits
  text: >-
    A hit reduces a unit, and a second eliminates it. It falls on every unit of one type in the hex, and each other
    type there is checked on its own row.
  rulings:
    - One roll serves all the rows. Mechanized infantry is on the infantry row.
EW-13:
  title: Types of target
  text: >-
    Mobile launchers, cities and industries are struck as armour. The aircraft of an entry hex cannot be struck, and
    are never lost.
EW-14:
  title: NBC warheads
  words: [nuke, nukes, nuclear, chemical]
  text: A missile or a bomber may carry a nuclear, biological or chemical warhead. It hits on more numbers, and may clear the hex.
  rulings:
    - The numbers that eliminate every unit in the hex are house values. A town there takes one hit.
EW-15:
  title: First use of NBC
  values: [scoring.nbc]
  text: >-
    The side that first uses NBC on a map in a turn loses a political point for each such launch. The other side's
    NBC strikes on that map in that turn are free.
  rulings:
    - The point is paid when the strike is declared, even if its bombers are stopped.
EW-16:
  title: Air groups
  values: [air.interceptor_range, air.bomber_range]
  text: >-
    Each airfield and air entry hex has interceptors, of range 25, and fighter-bombers, of range 20. The first side
    places its missions, then the second. No route may pass over an enemy ground unit.
  rulings:
    - A route may bend, and its length counts against the range. Bases, airfields and partisans do not block it.
EW-17:
  title: Interception
  text: >-
    Opposing interceptors in a hex cancel out, one for one. Each that is left stops one enemy bomber there. Aircraft
    that stay at their base are in its hex: its interceptors defend it, and its fighter-bombers can be stopped from
    giving support. Every aircraft is back for the next turn.
  rulings:
    - Bombers with NBC warheads are stopped first, and those at their base last.
EW-18:
  title: Bombing
  text: The bombers that get through strike as missiles do, on the air table, both sides at the same time.
  rulings:
    - The table is a house value.
EW-19:
  title: Ground support
  words: [cas, air support]
  values: [combat.support, air.support_range]
  text: Fighter-bombers that stay at their base add 2 to a friendly unit within 4 hexes of it, in attack or defence.
  rulings:
    - Each group adds its 2 once to every combat in range, not to each unit. Bombers that flew a mission give none.
    - >-
      Both sides' support counts towards the lowest odds, and what an attack needs to reach them must be given,
      whatever your standing order. The attacker commits first.
EW-20:
  title: VSTOL
  values: [air.vstol_depth]
  text: >-
    VSTOL aircraft wait off the map. Each flies one mission a turn, as bomber or interceptor, from any friendly hex
    and within 10 hexes of the border between the blocs. They give no ground support.
EW-21:
  title: Movement
  values: [movement.costs]
  text: >-
    A hex costs 1 point. A strait adds 3, a river 2, woods 1 and mountains 3. Sea and lake hexes are closed, and so
    is any hex that a unit lacks the points for.
  rulings:
    - A unit moves once in a turn. The allowances are house values.
EW-22:
  title: Foot units
  text: Foot infantry, foot marines and paratroops pay nothing extra for rivers, woods or mountains.
EW-23:
  title: High mountains
  text: >-
    Only foot units enter high mountains, one hex as their whole move. A unit that could not enter them cannot attack
    into them.
EW-24:
  title: Desert and marsh
  values: [types]
  text: >-
    A move that stays in desert has 1 point less for mechanized infantry and 2 less for armour. A marsh costs
    mechanized infantry 1 more, and armour and launchers 2 more.
  rulings:
    - A move stays in desert if its first hex and every hex that it enters are desert.
EW-25:
  title: Stacking
  words: [stack]
  values: [movement.stack, movement.rough_stack]
  text: >-
    A hex holds 3 units at most, even in passing. Units that move together go as far as the slowest. None may pass
    through an enemy.
  rulings:
    - Bases, airfields and partisans do not count towards the 3.
EW-26:
  title: Enemy units nearby
  words: [zoc, zone of control]
  values: [movement.costs.beside_enemy, movement.costs.leaving_enemy]
  text: >-
    A hex next to an enemy costs 1 more to enter. A unit that starts next to an enemy pays 2 more to leave. A base or
    an airfield with no ground unit in it costs neither.
  rulings:
    - The 2 are paid even by a unit that then attacks from its new hex, since it left before any attack.
    - Partisans and units at sea cost neither.
    - A marine that has just landed did not start there, and pays nothing to leave.
EW-27:
  title: Supply
  values: [movement.supply_depth, movement.supply_loss]
  text: A unit that starts in enemy territory, 5 or more hexes from the border, has 1 point less. Foot units are exempt.
  rulings:
    - A hex that touches the border is 1 from it.
EW-28:
  title: Sea transfer
  values: [movement.sea_range, movement.sea_transfers]
  text: >-
    One unit a turn may sail from the port where it began to any port within 15 sea hexes that has room and no enemy.
    It stops there, and fights on its reduced side for the turn.
  rulings:
    - Each side has one transfer on each map.
EW-29:
  title: Marines
  text: >-
    A marine unit that takes the sea transfer may stay at sea, or land on any coast in range. It lands at full
    strength and may then move.
  rulings:
    - Landing from a sea hex on a later turn uses that turn's transfer.
EW-30:
  title: Airborne transfer
  words: [paradrop, paratroops]
  text: >-
    An airborne unit beside a friendly or captured airfield may fly to any hex of any map. Leaving from a captured
    airfield destroys it.
  rulings:
    - An enemy airfield with no ground unit in it counts as captured by an airborne unit beside it.
    - >-
      A drop is a move on both of its maps. Order it while you are moving on either, and before your movement has ended
      on the other.
EW-31:
  title: The drop
  values: [movement.drop_lost_on]
  text: >-
    If more enemy interceptors than friendly ones could reach the hex, the unit is lost on a 6. Once down, it cannot
    move or attack that turn, and defends on its reduced side.
  rulings:
    - Interceptors count whether or not they flew this turn. VSTOL aircraft do not count.
EW-32:
  title: Reserves by land
  text: >-
    Reserves with a land route come in at an entry hex that is free of the enemy, as many a turn as it takes, and
    stop there. Airborne reserves may drop anywhere.
  rulings:
    - The entry hexes, and the turn on which each reserve is ready, are house values.
EW-33:
  title: Reserves by air-sea
  values: [movement.departures]
  text: >-
    Up to 3 units a turn may leave for each sector. They move one sector a turn, and from the last to a city of their
    route that is not in enemy hands, destroyed or full. There they stop, and fight on their reduced side for the
    turn, or at half of it, rounded up, if reduced already.
  rulings:
    - The routes are house values.
EW-34:
  title: Routes and beaches
  text: >-
    Arriving marines may land on the coast beside their city, at full strength and free to move. A unit may turn
    back or change its route only when all that route's cities are closed. The airlift to Alma Ata is never
    contested.
  rulings:
    - The condition holds for turning back too. The new route must pass through the sector that the unit is in.
EW-35:
  title: Mobile launchers
  text: >-
    After movement, a launcher that has not moved may fire as a base does, at its own range. All of a side's launchers
    on a map name their targets before any is rolled for.
EW-36:
  title: Attacks
  words: [odds, combat]
  values: [combat.columns]
  text: >-
    Attacking is voluntary, and comes after all movement. Units in several hexes may join in one attack, and a stack
    may split between targets, but each unit attacks once. The odds and a die give the result. Below 1:2 there is no
    attack.
  rulings:
    - Odds are rounded in the defender's favour, and no modifier takes a unit below 1.
EW-37:
  title: Combat results
  words: [crt, rout]
  values: [combat.rout_hexes]
  text: >-
    AE and DE eliminate the attacker or the defender. A1, A2, D1 and D2 drive that side back 1 or 2 hexes. N does
    nothing. A2/3R and D2/3R reduce the loser and drive it back 1, 2 or 3 hexes along a path of the winner's
    choosing, which must spare it if any can.
  rulings:
    - The table is a house value.
EW-38:
  title: Retreats
  text: >-
    A retreat leads away from the enemy, and avoids hexes next to an enemy if it can. A unit with no path is
    eliminated. High mountains, a marsh or a river cost it a step.
  rulings:
    - A retreat costs one step at most. Only in a rout does sparing the unit come before avoiding the enemy.
EW-39:
  title: Retreats and stacks
  text: >-
    The units of a stack may retreat by different paths. A unit that meets a full hex pushes a friend back, and is
    eliminated if it cannot. If its new hex is attacked in the same turn, it adds nothing to the defence and shares
    the result.
  rulings:
    - The same turn is the same side's half of it. Units that have retreated defend as usual if no other is with them.
    - The friend that gives way is one that loses no step by it, and of those the weakest.
EW-40:
  title: Counters that cannot move
  text: Bases, airfields and partisans ignore D1 and D2, and are eliminated by D2/3R.
EW-41:
  title: Reconstitution
  text: >-
    Two reduced units of one type and nation that were already reduced and stacked in the last turn may become
    one at full strength: the weaker of the two.
EW-42:
  title: Damaged bases
  values: [strikes.reduced_loses]
  text: >-
    A reduced missile base or launcher loses the first two of its numbers on the table. A reduced airfield loses one
    air group, of its owner's choice, for good; an eliminated one loses both.
  rulings:
    - With an NBC warhead, the lost numbers no longer clear the hex either.
EW-43:
  title: Terrain in combat
  values: [combat.river, combat.mountain]
  text: >-
    No unit attacks across a strait. Across a river each attacker has 2 less, unless it is foot. Infantry of any kind
    defends mountains with 2 more, and foot is doubled in high mountains.
EW-44:
  title: Mixed nations
  values: [combat.mixed_nations]
  text: Each unit that attacks from a stack of several nations has 1 less, even if the others stay out of it.
EW-45:
  title: Advance
  values: [combat.advance]
  text: Up to 3 attackers may at once move into the hex that they have emptied, but not across a river.
EW-46:
  title: Political points
  words: [vp, points, score]
  values: [scoring.neutrality]
  text: >-
    The game lasts ten turns. A side gains a point for each enemy city or industry that it occupies or destroys, which
    takes two hits, and for each of its own that it liberates. It loses one for each unit that enters a neutral
    country.
  rulings:
    - A town has one marker, so a liberation also takes the occupier's point away.
EW-47:
  title: Occupation
  text: >-
    A unit takes a town by staying in it for a whole turn after the one in which it came. A destroyed town keeps its
    destroyer's marker, and cannot be retaken.
EW-48:
  title: Potential occupation
  text: At the end, each enemy city or industry that your units could reach, and the enemy's could not, is worth half a point.
  rulings:
    - To reach a hex is to stand in it, or to be within one legal move by land.
EW-49:
  title: Victory on a map
  values: [theatres.*.moral, theatres.*.actual]
  text: >-
    In Europe a lead of 25 points is a moral victory, and 35 an actual one. On the other maps the figures are 8 and
    12. A smaller lead is a draw.
  rulings:
    - "House: with the option close_victory, a lead of 1 is a moral victory on any map."
EW-50:
  title: Victory on several maps
  values: [scoring.actual, scoring.moral]
  text: Each actual victory scores 2 and each moral victory 1. The higher total wins.
EW-51:
  title: Europe
  text: >-
    The East moves first, and the West has the better band of the strike tables. Yugoslavia and Switzerland are
    closed to both sides, and France to the East. A unit that retreats into one costs a point, and must leave as
    soon as it can.
  rulings:
    - Sweden is closed to both sides. No ground attack may be made into a closed country.
    - A unit that is still there unmoved when its turn ends is moved out by the shortest way.
    - One that is too deep inside to get out in one move may stop there, nearer to a way out.
EW-52:
  title: The Danish straits
  text: >-
    The straits are open to the side that controls Denmark, with no enemy ground unit there. Its units may then sail
    through, and its reserves from Britain, Norway or Russia may land in free enemy ports.
  rulings:
    - With no ground unit at all in Denmark, the West controls it.
EW-53:
  title: Partisans
  values: [movement.partisans]
  text: >-
    On turn 1 and every second turn after it, the West may place partisans in vacant hexes of its territory in
    Europe. They neither move nor fight, but the East cannot enter their hex.
  rulings:
    - Two a turn, and six in all, are house values.
    - They cannot be struck from the air. An attack on them alone is at the best odds of the table.
EW-54:
  title: The Warsaw Pact
  text: >-
    A Pact unit that must retreat 2 or more hexes surrenders unless a Soviet unit could reach it in one move. The
    Soviet Union's allies count as one nation for stacks and for reconstitution.
  rulings:
    - The Soviet unit's move is counted by the terrain alone.
EW-55:
  title: Middle East
  text: >-
    A die decides who moves first. Cubans, Yemenis and Africans enter at the A hexes, Soviets in Iran, and 3
    Egyptians a turn at ET. Kuwait and Lebanon are neutral, but the PLO comes and goes in Lebanon freely, and may be
    struck there freely.
  rulings:
    - Other units may enter these two countries for a point each. Any other strike on a neutral hex costs a point.
EW-56:
  title: Cubans and technology
  values: [combat.cuban]
  text: >-
    Cubans stack with Arab or African units without penalty, and give each of them 1 more. In the Middle East,
    Israel, the USA, Cuba and the USSR have the better band.
  rulings:
    - The 1 counts in attack and in defence, and a second Cuban unit adds no more.
EW-57:
  title: Chinese border
  text: >-
    China, played by the West, moves first. Reserves come by land, except for the Soviet airlift to Alma Ata and
    airborne drops. The USSR has the better band.
EW-58:
  title: One map
  text: With one map there is no transport control, so nothing is lost in transit. Each side has that map's list of reserves.
  rulings:
    - Reserves still take their routes' time. With several maps the lists are pooled, and a reserve may go to any.
EW-O1:
  title: "Option: contamination"
  text: A hex that an NBC strike hits can never be entered again, and scores for nobody. So you may spoil a town that you have lost.
EW-O2:
  title: "Option: carrier"
  text: >-
    A US carrier stands in the Mediterranean or the Persian Gulf, on the Middle East map, and is struck as a base.
    Its two VSTOL aircraft have the usual ranges, and give ground support if they stay aboard. Each that patrols
    over it cancels one missile hit.
  rulings:
    - The carrier does not move after set-up. Its aircraft may go on guard in the missile phase, and are lost with it.
EW-O3:
  title: "Option: flak"
  values: [air.flak_range, air.flak_hits_on]
  text: >-
    A mobile launcher may fire at aircraft whose route comes within 3 hexes. It stops those of the better band on a
    6, and those of the worse on a 5 or 6.
  rulings:
    - Each launcher has one shot a turn, and you say which kind of aircraft comes first. Aircraft fly round launchers if their range allows.
EW-O4:
  title: "Option: rough_stacking"
  text: Mountain, marsh and woods hexes hold one unit only.
EW-O5:
  title: "Option: sea_shields"
  text: An enemy on the other side of a strait does not make a hex cost 1 more.
EW-O6:
  title: "Option: easy_withdrawal"
  values: [movement.costs.leaving_enemy]
  text: The 2 points for leaving an enemy are paid only if both hexes are clear, with no river or strait between them.
EW-O7:
  title: "Option: minimum_move"
  text: A unit may always move one hex that it could enter, whatever the cost.
EW-O8:
  title: "Option: risky_drops"
  text: A drop rolls a die for each interceptor by which the enemy outnumbers yours.
EW-O9:
  title: "Option: hard_retreats"
  text: A unit that is not foot also loses a step by retreating into woods or mountains, or over a strait.
EW-O10:
  title: "Option: woods_defence"
  values: [combat.mountain]
  text: Infantry defends woods with 2 more, as it does mountains.
EW-O11:
  title: "Option: city_defence"
  text: Foot units are doubled when they defend a city.
EW-O12:
  title: "Option: home_defence"
  values: [nations]
  text: In their own country West Germans and Austrians defend with 1 more and Israelis with 2 more, after any doubling.
EW-O13:
  title: "Option: river_advance"
  text: One attacker may advance across a river.
EW-O14:
  title: "Option: forward_allies"
  text: One Dutch and one Belgian division may start in West Germany.
