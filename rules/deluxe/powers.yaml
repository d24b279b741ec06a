options: {max_rounds: 12, advantages: yes, clock: yes}
playing: [germany, japan, ussr, usa, uk-europe, uk-pacific, italy, china, canada, anzac, france]

powers:
  germany: {name: Germany, side: axis, capital: Germany, colour: "#34373d"}
  japan: {name: Japan, side: axis, capital: Japan, colour: "#ec8a1c"}
  ussr: {name: USSR, side: allies, capital: Moscow, colour: "#a3201c"}
  usa: {name: USA, side: allies, capital: Eastern United States, colour: "#3d6e27"}
  uk-europe: {name: UK Europe, side: allies, capital: United Kingdom, colour: "#dcb35a"}
  uk-pacific: {name: UK Pacific, side: allies, capital: India, colour: "#e79aa6"}
  italy: {name: Italy, side: axis, capital: Southern Italy, colour: "#74451f"}
  china: {name: China, side: allies, capital: Szechwan, colour: "#9fd177"}
  canada: {name: Canada, side: allies, capital: Ontario, colour: "#7d3c98"}
  anzac: {name: ANZAC, side: allies, capital: New South Wales, colour: "#0f7c80"}
  france: {name: France, side: allies, capital: France, colour: "#2456b8"}
  vichy: {name: Vichy, side: vichy, capital: Southern France, colour: "#a6a9c9"}

# DX-26 and DX-27.
turns:
  blocks: [[germany, japan], [ussr, usa], [uk-europe, uk-pacific], [italy, china], [canada, anzac], [france]]
  joint: [[ussr, usa], [uk-europe, uk-pacific], [canada, anzac]]
  minutes: 15

# DX-7: half paid.
queues:
  germany: 1 bunker, 1 elite infantry, 1 strategic bomber, 1 carrier
  japan: 1 bunker, 1 elite infantry, 1 battle cruiser, 1 carrier
  ussr: 1 bunker, 1 elite infantry
  usa: 1 elite infantry, 1 strategic bomber, 1 battle cruiser, 1 carrier, 1 battleship
  uk-europe: 1 bunker, 1 battle cruiser
  uk-pacific: 1 carrier
  italy: 1 bunker, 1 battle cruiser, 1 carrier
damaged: {A-31: battleship}

# DX-B7 and DX-38. The powers of a camp go to war together.
politics:
  camps: [[germany, italy], [uk-europe, uk-pacific, canada, anzac, france]]
  wars: [[germany, uk-europe], [japan, china]]
  at_peace: {ussr: [germany], usa: [germany, japan]}
  peace_ends: 4
  leanings: {pro-axis: axis, pro-allies: allies}
  neutral_blocks:
    south america: {axis: usa, allies: germany}
    old world: {axis: uk-europe, allies: germany}
    mongolia: {axis: ussr, allies: japan}
  burma_road: [India, Burma, Yunnan, Szechwan]
  china_may_enter: [Manchuria, Jehol, Shantung, Kiangsu, Kiangsi, Kwangsi, Kwangtung, Burma]

# DX-B8.
victory:
  fronts:
    Europe:
      needs: 8
      cities: {Berlin: Germany, Rome: Southern Italy, Paris: France, Warsaw: Poland, London: United Kingdom, Cairo: Egypt,
        Leningrad: Novgorod, Stalingrad: Volgograd, Moscow: Moscow, Ottawa: Ontario, Washington: Eastern United States}
    the Pacific:
      needs: 6
      cities: {Tokyo: Japan, Shanghai: Kiangsu, Hong Kong: Kwangtung, Manila: Philippines, Calcutta: India,
        Sydney: New South Wales, Honolulu: Hawaiian Islands, San Francisco: Western United States}
  at_the_end: 10

works:
  upgrade: 10
  quota: 3
  neutral_port: 3
  base_range: 1
  scramble: 3
  rail_units: 3
  rail_range: 3
  blocks_at: 3
