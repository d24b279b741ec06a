# House values: the rulebook names these types and nations, and prints none of their numbers.
types:
  armour: {title: armour, symbol: [armour], move: 6, target: armour, desert: 2, marsh: 2}
  mech: {title: mechanized infantry, symbol: [infantry, armour], move: 6, target: infantry, desert: 1, marsh: 1}
  infantry: {title: infantry, symbol: [infantry], move: 4, target: infantry, foot: true}
  airborne: {title: airborne, symbol: [infantry, airborne], move: 4, target: infantry, foot: true, airborne: true}
  marine: {title: marines, symbol: [infantry, amphibious], move: 4, target: infantry, foot: true, marine: true}
  mech marine:
    {title: mechanized marines, symbol: [armour, amphibious], move: 6, target: infantry, marine: true, desert: 1, marsh: 1}
  launcher: {title: mobile launcher, symbol: [missile], role: launcher, move: 5, range: 6, target: armour, marsh: 2}
  base: {title: missile base, symbol: [missile, installation], role: missile base, range: 20, target: base}
  airfield: {title: airfield, symbol: [fixed wing, installation], role: airfield, target: base}
  carrier: {title: carrier, symbol: [ship], role: carrier, target: base}
  vstol: {title: VSTOL wing, symbol: [fixed wing], role: vstol}
  partisan: {title: partisans, symbol: [irregular], role: partisan}

nations:
  USA: {side: west, home: [West Germany, Italy, Turkey, Saudi Arabia]}
  West Germany: {side: west, home: [West Germany], home_bonus: 1}
  Britain: {side: west, home: [West Germany]}
  Canada: {side: west, home: [West Germany]}
  France: {side: west, home: [France]}
  Netherlands: {side: west, home: [Netherlands], forward: West Germany}
  Belgium: {side: west, home: [Belgium], forward: West Germany}
  Denmark: {side: west, home: [Denmark]}
  Norway: {side: west}
  Austria: {side: west, home: [Austria], home_bonus: 1}
  Italy: {side: west, home: [Italy]}
  Resistance: {side: west}
  Israel: {side: west, home: [Israel], home_bonus: 2}
  Jordan: {side: west, home: [Jordan]}
  Egypt: {side: west, home: [Egypt]}
  Saudi Arabia: {side: west, home: [Saudi Arabia]}
  Turkey: {side: west, home: [Turkey]}
  China: {side: west, home: [China]}
  USSR: {side: east, bloc: soviet, home: [Soviet Union, East Germany, Poland, Czechoslovakia, Hungary, Syria, Iraq, Iran]}
  East Germany: {side: east, bloc: pact, home: [East Germany]}
  Poland: {side: east, bloc: pact, home: [Poland]}
  Czechoslovakia: {side: east, bloc: pact, home: [Czechoslovakia]}
  Hungary: {side: east, bloc: pact, home: [Hungary]}
  Syria: {side: east, bloc: arab, home: [Syria]}
  Iraq: {side: east, bloc: arab, home: [Iraq]}
  PLO: {side: east, bloc: arab, home: [Lebanon, Syria]}
  Yemen: {side: east, bloc: arab}
  Africa: {side: east, bloc: african}
  Cuba: {side: east, bloc: cuban}
