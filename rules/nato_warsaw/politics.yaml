# NW-B12: what each power may buy, by area or by group, and at how many times its value. 0 forbids it.
courting:
  succeeds_on: 3
  rates:
    warsaw: {Chile: 1, Argentina: 1, Peru: 3, Colombia: 3, Brazil: 5, Venezuela: 5, Iraq: 1, Libya: 1, Egypt: 1}
    nato: {pacific: 1, africa: 1, Egypt: 0, Libya: 0}
    usa: {pacific: 1, south america: 1}
  south_america_wakes: 4

cuba: {price: 2, army: "3 infantry, 1 tank, 1 fighter", navy: "1 submarine, 1 transport"}

israel:
  arabs: {Iraq: "4 infantry, 2 tank, 1 fighter", Syria: "2 infantry, 1 tank, 1 fighter", Saudi Arabia: 2 infantry}
  defenders: 4 infantry, 3 tank, 2 fighter
  ground_hits_on: 3
  air_hits_on: 4
  kills: 2

opening:
  targets: [South Korea, Germany, Turkey, Finland, Afghanistan]
  reserve: 5 infantry, 2 tank, 1 fighter
  korea_price: 25
  finnish_kills: 3
  afghan_bonus: 2
  afghan_defence: 3
  second_attack_needs: 5

truce: {ends: 4, china_bonus: 10}

defeat:
  surrender_price: 30
  coasts_price: 30
  britain_price: 15
  britain_forces: 5 infantry, 2 tank
  major_value: 3

missiles:
  fails_on: 6
  half_works_on: {china: 5}
  range: {china: 4}
  consent_needs: 6
  neutral_answer_needs: 5
  closed_rounds: 2
  lasting_damage: 2

spies: {theft_needs: 5, caught_after_success: 1, caught_after_failure: 2, saboteur_dies_on: 1, defection_needs: 6}

special:
  dear_guards: {price: 4, limit: 4}
  marines_in_area: 4
  national_guard: 2 infantry
  nato_loose_placements: 3
  china_infantry_factor: 2
  sun_tzu_attack: 2
  airborne_spetsnaz_attack: 4
  seal_assault: 5
  helicopter_deck_defence: 1
  run_deep_on: 3
  intercepted_bomber_attack: 2
  interceptor_against_bombers: 3

technology:
  heavy_bomber_dice: 3
  infra_red_attack: 4
  stealth_units: 2
  stealth_submarine_attack: 3
  cruise_hits_on: 4
  cruise_range: {bomber: 1, cruiser: 3}
  cruise_dice: {bomber: 2, cruiser: 1}
