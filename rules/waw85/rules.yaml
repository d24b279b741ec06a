W85-1.5:
  title: Only what is allowed
  text: A unit does only what a rule lets it do. A scenario may override any rule.
W85-1.6:
  title: Steps and attachments
  text: A unit has one step or two, and weaker values once reduced. An attached unit counts as one of its formation.
W85-1.8:
  title: The formation deck
  text: >-
    Each formation has one card or two. With them go two or three End Operations cards, and any event, electronic
    warfare, air support or designated formation cards.
W85-1.9:
  title: Kinds of weapon
  text: >-
    An ATGM fires only at vehicles and landed helicopters. An anti-aircraft gun fires at anything with its full
    values. A SAM with AP fires only at aircraft in the air. One with HE also fires at what HE hurts on the ground.
  rulings:
    - Blue HE whose range is not blue is a gun, as 10.6.1 and 10.10 have it, though 1.9.2 calls it a missile.
    - A landed helicopter is no aircraft, so a SAM with AP cannot fire at it.
    - Every range has all three bands, whatever its colour.
W85-1.9.11:
  title: HQs, leaders and checks
  text: >-
    A check passes on 2d6 no higher than morale. An HQ takes its bonus off the rolls of the unit that it is with. A
    leader lends that unit his own morale.
  rulings:
    - >-
      An HQ that a loss leaves with another formation's unit, or a leader with another nation's, stays with that
      unit and does nothing for it.
    - A check that cannot fail, or cannot pass, is not rolled.
W85-1.9.12:
  title: Special abilities
  text: >-
    Recon units are always in command, spot for artillery and unmask enemies within 5 hexes. Other abilities are
    indirect fire, composite armour and a minimum missile range. Elite units are recon units that can parachute.
W85-2.1:
  title: Initiative
  text: >-
    A scenario may give formations a free impulse before turn 1, in the order that their player likes. Their cards
    stay in the deck.
W85-2.3:
  title: Clean-up
  text: >-
    After the last card, done and out-of-command markers come off, smoke thins, jamming fades and fires burn.
    Suppressed HQs return, infantry in one hex may hand over a support weapon, and squalls and gas clear.
  rulings:
    - Hand-overs follow your standing orders. By default a weapon goes to the fitter unit.
W85-2.3.4:
  title: Fires
  text: >-
    Each turn a fire goes out on a 6, leaving rubble in a town and burnt ground elsewhere. Then a bridge beside it
    falls on 4+, its mines go on a 6, and it spreads to each wood or town beside it on 4+.
  rulings:
    - A new fire does not spread until the next turn.
    - Rubble burns as the town or wood beneath it did. A hex that has burnt out never burns again.
W85-2.3.7:
  title: Missed formations
  text: >-
    If a formation got no impulse, its HQ leaves the map until it does, and all End Operations cards but one are
    kept out of the deck. A side returns what it holds once all of its missed formations have acted.
  rulings:
    - Where both sides hold back the same card, it waits for both. An empty deck ends the turn.
W85-2.4:
  title: Victory
  words: [vp, points]
  text: >-
    The scenario says who wins after its last turn. Where losses count, a kill scores the unit's cost, and a
    reduction half of it, rounded up.
  rulings:
    - Support weapons and leaders score nothing when lost.
W85-3.0:
  title: End Operations
  words: [end ops]
  text: Cards are drawn one at a time. The second End Operations card ends the turn, even in a deck with three.
W85-4.1:
  title: Air support
  text: >-
    When its card is drawn, air support is lost for good on a 6. Otherwise its player picks a hex, over which it
    counts as flying.
  rulings:
    - A player may pass. It makes no attack, and so no roll for its ordnance.
W85-4.2:
  title: Fire at air support
  text: >-
    The enemy makes one attack on it. Each other unit that could fire may add a die, up to two. A weapon from the
    box serves one of them, and is then deployed.
  rulings:
    - Helpers are done, but make no ammunition or night check.
    - By default only anti-aircraft weapons fire.
W85-4.3:
  title: Air attack
  text: >-
    Air support attacks each enemy in the hex, with AP or HE as suits, and no range modifier. Smoke there makes
    it hit 1 less easily. It comes again if 2d6 shows 7 or less.
  rulings:
    - It leaves flying and hovering helicopters alone, since fire at them is anti-aircraft fire.
    - Each unit is attacked by itself, and no excess hit passes to the other.
W85-5.1:
  title: Electronic warfare
  words: [ew]
  text: >-
    On this card a die gives NATO (1-3) or the Pact (4-6) the right to jam an enemy HQ on the map or in its box. The
    side with the advantage shifts the die by 1.
W85-5.2:
  title: Jamming
  text: A jammed HQ commands only its own hex. Its formation rallies at +1, and has no indirect fire.
W85-5.3:
  title: Ending jamming
  text: At clean-up, fading jamming ends. Then fresh jamming starts to fade if the formation passes a check.
W85-6.0:
  title: Events and friction
  text: >-
    If the players use this card, 2d6 picks an event, and a 7 leads to the friction table. Where one side is
    affected, 1-3 is NATO and 4-6 the Pact.
  rulings:
    - A side chooses the unit that gains by an event, and a die the one that suffers.
W85-7.0:
  title: The impulse
  text: >-
    A formation sheds its done and out-of-command markers, places its HQ, checks command, reloads, rallies, calls up
    to two off-board strikes, and then acts.
  rulings:
    - Reloading comes after command, as the sections are numbered.
    - Any action accepts the HQ's place, and rolls the checks first.
W85-7.2.1:
  title: Transferring leaders
  text: Before command is checked, a leader may join another unit of his nation in his hex.
W85-7.2.2:
  title: Placing the HQ
  text: >-
    The HQ joins any unit of its formation. From one hex to another it needs a path free of armed enemies, open
    water and fire. One that is in its box may stay there.
W85-7.2.4:
  title: Command
  text: >-
    Each hex beyond the HQ's range makes one check. If it fails, the units there cannot act, but keep their
    opportunity fire.
W85-7.2.5:
  title: Always in command
  text: >-
    No check is needed by recon units, helicopter formations, units in a hex with their HQ or any leader, or units
    about to enter the map.
  rulings:
    - Helicopters count as attached if their formation ever had a ground unit.
    - A unit that waits off the map is in command until it enters.
W85-7.3:
  title: Reloading
  values: [tables.reload]
  text: An undisrupted unit that is reloading may make a check in each impulse. If it passes, its missiles are ready.
  rulings:
    - >-
      House table: a failed roll of 11 leaves it one more shot, and 12 none.
W85-7.4:
  title: Rallying
  words: [rally, morale]
  text: >-
    A disrupted unit recovers by passing a check, at +1 when out of command. Helicopters always recover, and a rider
    does with its transport.
W85-7.6:
  title: Actions
  text: >-
    Each unit takes one action, and is then done: it moves, fires, moves and fires, assaults or shells. Two units in
    a hex may move or assault together, but fire one by one.
  rulings:
    - The limit is one action an impulse, not one a turn, as 7.1 and the second cards need.
    - One unit of a moving stack may go on alone, and the other's action then ends.
W85-9.0:
  title: Movement
  words: [mp]
  text: >-
    A unit pays for each hex, hexside and climb, as troops or as a vehicle, and can never spend more than it has.
    Until another unit acts, it may go on with what is left, or end its move with a shot or an assault.
  rulings:
    - Given only the last hex, the bot takes the cheapest path that avoids known mines.
W85-9.2:
  title: Stacking
  text: >-
    A hex holds two units of a side at all times, even in passing. Riders, HQs, leaders, support weapons and flying
    or hovering helicopters do not count.
W85-9.4:
  title: Roads and trails
  text: Along a road or trail a unit pays its cost instead of the terrain's. Rubble cuts both until it is cleared.
  rulings:
    - A climb costs extra on a road too.
W85-9.5:
  title: Rivers and water
  text: >-
    A river is crossed by a bridge or a ford. An amphibian may also enter open water, or swim a river by spending
    its whole move from the bank.
W85-9.6:
  title: Towed units
  text: A towed unit moves only when loaded on a transport.
W85-9.7:
  title: Helicopters
  text: >-
    A helicopter has one step, and picks its mode once as it begins to act. It ignores the cost of terrain, cannot
    enter a fire, and meets mines only by landing.
  rulings:
    - Heights follow this section, where 10.2.1 differs.
    - It may take its mode and act later in the impulse, after other units.
W85-9.7.1:
  title: Flying
  text: >-
    A flying helicopter is 2 above the obstacle in its hex, and goes any distance. It may fire after 12 hexes or
    fewer, and then stops. It can share a hex with the enemy, at a range of 1.
W85-9.7.2:
  title: Nap of earth
  words: [noe]
  text: >-
    At nap of earth a helicopter skims the obstacle in its hex, moves 12 hexes and cannot fire. It has the cover of the
    hex, and over open ground holds it as a ground unit does.
W85-9.7.3:
  title: Hovering
  text: A hovering helicopter is 1 above the obstacle in its hex. It stays put, and fires with its hovering values.
W85-9.7.4:
  title: Landed
  text: A landed helicopter stays put, counts as a ground unit and cannot fire an ATGM.
  rulings:
    - >-
      House: it lands only in clear or cultivated ground.
W85-9.8.1:
  title: Loading
  text: >-
    A transport carries one troop or towed unit, and neither may be disrupted as it loads. From one hex, the
    transport may then use half its move. Or it uses half its move and the rider 1 MP to meet, which a towed unit
    cannot do.
W85-9.8.2:
  title: Unloading
  text: >-
    A rider gets out into the transport's hex or the next, and is done. The transport may use half its move before
    or after. Nothing loads and unloads in one impulse. A disrupted rider keeps away from the enemy as if it moved.
W85-9.8.3:
  title: Unloading into an assault
  text: >-
    Riders, but not towed units, may unload straight into an assault. They face opportunity fire in the transport's
    hex. If they end there with no room, they are lost.
W85-9.8.4:
  title: Fire at loading and unloading
  text: A rider draws opportunity fire as it unloads, and as it loads without having moved.
W85-9.8.5:
  title: Helicopter transport
  text: >-
    A helicopter loads and unloads only when landed, picks up only from its own hex, and never unloads into the
    enemy.
W85-9.9:
  title: Combat lift-off
  text: After loading or unloading, a helicopter that passes a check takes a new mode, and may move in it.
  rulings:
    - A roll equal to morale passes.
W85-10.1:
  title: AP and HE
  text: AP cannot hurt troops. HE cannot hurt heavy armour, except high-rate HE within its printed range.
W85-10.2:
  title: Line of sight
  words: [sight]
  text: >-
    Sight runs from centre to centre, and holds both ways. Units never block it, and neighbouring hexes always see
    each other.
  rulings:
    - A hex that the line touches only at a corner does not count.
W85-10.2.2:
  title: Sight on one level
  text: One blocking hex stops sight, and so do two obscuring hexes, or the edges of two blocking hexes.
  rulings:
    - The two edges may lie on either side of the line.
    - Obscuring terrain counts only on the level that both units share.
W85-10.2.3:
  title: Sight between levels
  text: >-
    An obstacle as high as the higher unit blocks. One that is 1 lower hides as many hexes behind it as it is
    distant. One that is 2 or more lower hides one hex.
  rulings:
    - An obstacle counts only if it rises above the lower unit.
W85-10.3:
  title: Range
  text: >-
    Up to half the printed range, rounded down, a shot hits 1 more easily. Beyond it, up to double, it hits 1 less
    easily. Air support has neither.
  rulings:
    - Indirect fire reaches double range at +1, and is never point blank.
W85-10.3.5:
  title: Minimum range
  text: Some ATGMs cannot fire at 1 or 2 hexes.
W85-10.4:
  title: Direct fire
  text: >-
    An undisrupted unit that is not done rolls its dice against its hit number. The target rolls its armour dice
    (light armour has 1) and its cover dice, and each save cancels a hit. Soft targets save on 5+.
  rulings:
    - Armour rolls its cover dice against its own save number.
W85-10.5:
  title: Support weapons
  text: >-
    A support weapon leaves the box when wanted, and stays on the map for good. It gives its unit a second shot,
    just before or after its own, at any target.
  rulings:
    - A unit carries one.
    - The HQ's or leader's bonus dice count for both shots.
W85-10.6.1:
  title: Fire at aircraft
  text: >-
    A weapon that is not anti-aircraft reaches an aircraft only at printed range, loses 2 dice and hits on 6. No
    missile is fired at a helicopter at nap of earth.
W85-10.6.2:
  title: Command bonus
  text: An HQ or a leader, but not both, adds bonus dice to its unit's direct fire.
W85-10.6.9:
  title: Against ATGMs
  words: [atgm]
  text: Composite or reactive armour saves 1 more easily. Any target in woods or a town has one more save die.
W85-10.6.10:
  title: Volley fire
  text: >-
    A Pact heavy unit adds a die if another of its nation in the hex joins in. Both are then done. There is no
    volley in opportunity fire.
  rulings:
    - Nor is there one after moving.
    - The other unit must be able to fire, but may be of another formation.
W85-10.6.11:
  title: Fire at a landed helicopter
  text: The shot gains a die, and hits 1 more easily.
W85-10.6.13:
  title: Concealment
  words: [concealed, spotting]
  text: >-
    A unit in cover has one more save die, unless it is moving, done, next to an enemy or within 5 hexes of enemy
    recon.
  rulings:
    - Weather that conceals gives that same die to every target, and never a second one.
W85-10.6.14:
  title: Limits
  text: >-
    Armour adds at most 2 dice for cover and concealment. A shot always has at least 1 die, and hits on a 6 at
    worst.
W85-10.6.17:
  title: Open water
  text: An amphibian cannot fire from open water.
W85-10.7.1:
  title: Hits
  text: >-
    Unsaved hits disrupt a unit, then reduce it, then eliminate it. Any left over go to the other unit in the hex,
    if the weapon can hurt it.
  rulings:
    - What is in the air and what is on the ground are not one stack, for hits or for HQs and leaders.
W85-10.7.2:
  title: HQs and leaders under fire
  text: >-
    When a unit in the hex loses a step, each HQ and leader there steps down on 4+, or on 2+ if the unit died. A
    reduced HQ is then suppressed for the turn, and a wounded leader dies. Left with no unit, an HQ is suppressed
    and a leader dies.
  rulings:
    - One who is with a rider does not roll when only its own transport is reduced.
W85-10.7.3:
  title: Riders under fire
  text: >-
    A rider is disrupted with its transport. If that is reduced, so is the rider on 4+. If it is eliminated, the
    rider dies on 4+ or in the air, and is otherwise reduced and disrupted.
  rulings:
    - A rider that would be left in water or in a fire dies.
    - >-
      One whose transport falls to an assault's hits may survive, and then stays or goes back with its side. Left
      among the enemy in any other way, it dies.
    - >-
      When a ground transport is lost, a surviving rider's HQ or leader rolls for the rider's step and again for the
      kill. In a helicopter's crash he steps down once, unrolled.
W85-10.7.4:
  title: Hits on air support
  text: Two hits shoot it down. One drives it off, and on 4+ it never returns.
W85-10.8:
  title: Wrecks and disruption
  text: >-
    A dead vehicle leaves a wreck, one to a hex. A disrupted unit cannot fire, spot or assault. It cannot close on
    an enemy in sight, or enter or leave a hex next to one, and it stops on coming into sight.
W85-10.9:
  title: Rubble and fire
  text: >-
    Three or more unsaved hits in woods or a town call for a die: 4 makes rubble, 5 a fire, and 6 both. Units
    retreat from a fire, or die.
W85-10.10:
  title: Missile ammunition
  text: After a missile shot, a unit that fails a check is reloading. One that was low has none left, with no roll.
W85-10.11:
  title: Opportunity fire
  words: [opfire, op fire, overwatch, reaction fire]
  text: >-
    One ready enemy may fire, itself or with its support weapon, for each hex entered, change of mode, loading or
    unloading. It is then done. Guns may do this through a spotter. Any unit that is hurt stops and is done, and so
    is its rider. One that is missed may go on, stop or change course.
  rulings:
    - Standing orders decide. By default the best shot within printed range is taken, and a missed unit goes on.
W85-11.0:
  title: Move and fire
  text: >-
    A unit spends from 1 MP to half its move, rounded down, and may then fire with 2 dice fewer. A stabilised gun
    may go farther: for half or a whole move, NATO loses 0 or 1 dice, and the Pact 1 or 2.
  rulings:
    - The units of a stack fire one after the other, and the first shot ends the move of both.
W85-13.0:
  title: Assault
  text: >-
    A unit with an assault value makes up to a full move into the enemy's hex, and pays to enter it. Only AP or
    high-rate HE lets it fight heavy armour. Disrupted defenders hit on 6.
  rulings:
    - There is no opportunity fire in the enemy's hex itself.
    - A deployed support weapon's AP counts, and a SAM does not.
    - A unit that cannot fight may go along, and halts in the hex before the enemy's.
W85-13.1:
  title: Assault bonuses
  text: >-
    An HQ adds its bonus dice. Undisrupted infantry hits vehicles that have no infantry with them 1 more easily, and
    in a town gains a die too.
W85-13.1.3:
  title: Assault over a river
  text: >-
    Against an undisrupted defender, each attacker loses a die and hits 1 less easily, and the defender hits 1 more
    easily. A bridge makes no difference.
W85-13.1.5:
  title: Advance
  text: Undisrupted vehicles that win an assault may go one hex farther, and draw no fire.
W85-13.2:
  title: Resolving an assault
  text: >-
    There are no saves. Hits are shared within a stack, the odd one by a die. Attackers who do not score more than
    they take go back. Otherwise the defenders retreat to one of the three far hexes, or die. All are then done.
  rulings:
    - Both sides roll before either takes losses.
    - Retreats follow your standing orders. Where only one unit of two has room, by default it is the dearer.
    - >-
      An amphibian may retreat over a river. A towed unit, a landed helicopter or a layer with its bridge down
      cannot retreat.
    - A unit of either side that retreats into mines is attacked by them, and stays there even if hit.
    - A hit that an improved position stops does not count towards winning.
W85-14.1:
  title: Guns on the map
  text: >-
    A gun or mortar that sees its target fires directly, and so cannot hurt heavy armour with HE. Otherwise it
    shells the hex through a spotter, as its action.
  rulings:
    - Smoke, or HE on an empty hex, has no unit to fire at directly. A gun that sees the hex spots for itself.
W85-14.3:
  title: Spotters
  text: >-
    The formation's HQ and recon units spot for any artillery. For guns on the map, another unit may do so by
    passing a check. If it fails, the gun's action is wasted.
  rulings:
    - An HQ spots only while its unit is undisrupted.
    - A spotter with a leader checks against his morale, and takes his bonus or the HQ's off the roll.
    - A unit that is done or out of command may still spot.
W85-14.4:
  title: Indirect range
  text: >-
    Guns shell from 7 hexes, and mortars of 120 mm or more from 2. Off-board strikes reach any hex that is spotted.
W85-14.5:
  title: Scatter
  text: On a 6 the fire falls one hex off. A second die then moves it one more on 4 or 5, and loses it on a 6.
W85-14.7:
  title: High explosive
  text: >-
    Each unit in the hex is attacked by itself. Armour rolls only its cover and one more die, except that heavy
    armour keeps its own dice against mortars.
  rulings:
    - Shells and gas do not touch flying or hovering helicopters, which are above the hex.
    - No excess hit passes from one unit to the other.
W85-14.8:
  title: Smoke
  text: >-
    Smoke fills the hex where it falls. Unless a mortar fired it, its player may then add two more, each next to
    one that is placed. It lasts to the second clean-up, and blocks sight at every height. A shot into or out of it
    needs the next hex, and hits 1 less easily. There is no sight from smoke into smoke.
W85-14.9:
  title: MLRS
  text: Rockets strike a hex and the six around it, with a die fewer if 2d6 shows 2 or 12.
W85-14.10:
  title: Artillery-delivered mines
  text: The strike lays up to 3 minefields, placed as smoke is. They attack both sides, at once and later.
  rulings:
    - All the units in a hex are attacked before its mines can be used up.
W85-14.11:
  title: DPICM
  text: Bomblets strike one hex as HE does, with a die fewer if 2d6 shows 2, 3, 11 or 12.
W85-14.12:
  title: Gas
  text: >-
    In a hex and the six around it, each unit that fails a check takes 2 hits, or 1 if armoured, with no saves. For
    the rest of the turn those hexes cost 2 MP more.
W85-15.0:
  title: Designated formations and scratch forces
  text: >-
    A designated formation card gives an extra impulse to any formation of its nation. A scratch force may mix any
    units and nations.
W85-16.1:
  title: Improved positions
  words: [dug in, ip]
  text: >-
    Each unit in one ignores the first hit that it takes in an attack, be that fire, an assault, gas or mines.
    Helicopters gain nothing.
W85-16.2:
  title: Minefields
  text: >-
    Mines hit a unit that enters once on 4 or 5 and twice on a 6, with no saves, and a hit throws it back. They are
    then used up on a 6. Leaving costs 2 MP more. Placed mines spare their owner, and may be laid openly at
    set-up.
  rulings:
    - Several markers in a hex make one attack on a unit, and are used up or breached one at a time.
    - A stack enters one unit at a time, so the first may use the mines up.
W85-16.2.1:
  title: Hidden mines
  text: >-
    A side's own mines may stay secret until an enemy enters them. They cannot be hidden in a town or an improved
    position.
  rulings:
    - While hidden, they cost their owner nothing to leave, and a fire does not use them up.
W85-16.3:
  title: Engineers
  text: >-
    Each task takes a whole move. Engineers or a tank with a plow enter the next hex and remove its mines by a
    check. Engineers clear unmined rubble in their hex by a harder one. A bridge layer lays or lifts one bridge, and
    cannot move while it is down. A disrupted unit cannot breach.
  rulings:
    - Clearing needs a roll of morale less 3.
    - A unit that is hurt as it goes in to breach makes no check, and the mines attack it.
W85-16.5:
  title: Weather
  text: >-
    The weather is clear unless the scenario or an event says otherwise. A squall replaces it for the rest of the
    turn. Mud, and the loss of aircraft, last for good.
  rulings:
    - A loaded helicopter stays. It leaves if it is empty when a later turn begins in such weather.
W85-16.6:
  title: Night
  text: >-
    Sight ends at 7 hexes, and a unit must pass a check to fire or spot, or be done. Beyond the next hex it hits 1
    less easily, and without night sights its morale is halved, rounded up. In an assault, the undisrupted hit 1
    more easily.
  rulings:
    - >-
      Off-board strikes and air support hit as by day. A spotter's failure wastes the gun's action, or one of the
      impulse's two calls, but no strike.
W85-16.7:
  title: Parachute drops
  text: >-
    Each unit picks open ground in the drop zone. It drifts 1 or 2 hexes on 4 or 5, and 1d6+1 on a 6, and dies
    anywhere but in open ground free of the enemy. Once all have drifted, their player chooses who is lost from a
    hex with too many. HE guns may fire once at each stack, which has one save die. Then each unit that fails a check
    takes a hit.
  rulings:
    - Drifting into water or a fire kills, since no troops can be there.
    - A gun that is not anti-aircraft fires at them as it would at aircraft.
W85-17.1:
  title: Generating a battle
  text: >-
    Choose the size, the kind of battle, the maps and the home edges. The defender places three objectives within 20
    hexes of home, and the attacker two in the defender's half.
W85-17.4:
  title: Winning a generated battle
  values: [generator.needed, tables.objective_cards]
  text: >-
    Points: 200 an objective, less your losses. Values: each objective has a secret worth to each side. Length: the
    attacker secretly moves the end by up to two turns, the defender secretly takes a bonus of 0, 10 or 20%, and a
    table gives the objectives needed. Kills: enemy losses, and twice your objectives' worth.
  rulings:
    - Both kinds of loss are subtracted from points, and a score stops at 0.
    - A bonus formation's card joins the deck even if it is a bluff, which shows when it is drawn.
W85-17.5:
  title: Bidding for the EW advantage
  text: >-
    With electronic warfare, each side makes a sealed bid. The higher wins the advantage, and is paid from that
    side's points.
  rulings:
    - >-
      House: a bid is at most a quarter of the points.
W85-17.6:
  title: Buying forces
  text: >-
    Each side buys formations, attachments and support in secret. A formation with two cards costs a quarter more.
    There may be one leader for every three HQs. At morale 6 a formation chooses a command range of 5 or 4, and a
    designated formation card is bought for one nation.
  rulings:
    - Every formation pays for an HQ and counts towards a leader, even one of helicopters, which has no HQ counter.
W85-17.7:
  title: Setting up
  text: >-
    The defender sets up within 12 hexes of home or 3 of an objective, and keeps at least one formation back until
    turn 3. The attacker may then set up one formation for each map within 6 hexes of home, but none on a single
    map. HQs and support weapons start with a unit or in the box, and each leader with the unit that his player likes.
W85-18.0:
  title: Scenarios and objectives
  text: >-
    A scenario gives the map, the forces and when they enter, and how to win. A hex belongs to the last armed ground
    unit that was in it.
  rulings:
    - An objective of several hexes changes hands when all of them have.
    - In the built-in scenarios, a side with no armed ground unit left at the end of a turn loses.
W85-18.3:
  title: Sudden death
  text: A scenario may end as soon as a turn closes with the attacker having what it needs to win.
W85-18.4:
  title: Leaving the map
  text: >-
    A scenario may let a formation leave the map from certain hexes, or require it to by a certain turn. A unit that
    has left takes its rider with it, and does not come back.
  rulings:
    - Leaving costs 1 MP, and draws no fire. An HQ that leaves goes to its box.
    - A unit that had to leave, and has not, is eliminated.
W85-18.5:
  title: Scenario rules
  text: A scenario may set a core rule aside. The summary of the game lists each that it does.
W85-H1:
  title: Counters
  text: >-
    The unit types, their values and their costs are our own. An owner of the game can lay the printed ones over
    them as a pack.
  origin: house
W85-H2:
  title: Maps and terrain
  values: [terrain, tables.wreck_cover, tables.fire_height]
  text: >-
    The four boards, the terrain chart and the scenarios are our own. Hills are level 2, and woods and towns stand 1
    high. A wreck gives troops a die of cover, and a fire blocks sight as an obstacle 2 high.
  origin: house
W85-H3:
  title: Tables
  text: The event, friction, weather, reloading and Battle Generator tables are our own.
  origin: house
