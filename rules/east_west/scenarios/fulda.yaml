include:
  - maps/fulda.yaml
  - theatres/fulda.yaml
turns: 5
options: {ready_setup: true}
units:
  20MR: {nation: USSR, type: mech, strength: 6, at: "1816"}
  9T: {nation: USSR, type: armour, strength: 7, at: "1818"}
