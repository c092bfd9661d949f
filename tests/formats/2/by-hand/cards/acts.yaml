- name: Juggler
  kind: act
  skill: 3
  effects:
    - manual: "Encore: Gain a coin for each ball that you catch."
    - "Encore: Gain 10 coins."
- {name: Clown, kind: act, skill: 1, quantity: 4}
- {name: Road to Ruin, kind: story}
