playing: [warsaw, nato]
options: {max_rounds: 4}
tie_goes_to: nato
theatre: [Ukraine, Poland, Romania, Northern Balkans, Germany, Italy, France, Greece]
powers:
  warsaw:
    prices: {missile: null, nuclear bomb: null, spy: null}
stock:
  warsaw: null
opening: {reserve: 2 infantry}
land:
  Ukraine: {value: 5, forces: "2 infantry, 1 factory"}
  Poland: {forces: "4 infantry, 2 tank, 1 fighter"}
  Romania: {forces: "3 infantry, 1 tank"}
  Germany: {value: 4, forces: "8 infantry, 2 tank, 1 factory"}
  France: {value: 9, forces: "6 infantry, 2 tank, 1 fighter, 1 factory"}
  Italy: {forces: "6 infantry, 1 tank"}
  Greece: {forces: "4 infantry"}
