- {name: Wick, kind: life, life: 4, effects: [when_destroyed: [draw: 1]]}
- name: Glass
  kind: life
  life: 5
  effects:
    - ability: {cost: [discard: 1], do: [heal: 1], quick: true}
- name: Hook
  kind: life
  life: 4
  effects:
    - static: [if: {final_stand: you, do: [modify: {target: {side: yours, all: true}, attack: 500}]}]
- id: L-011
  name: Lamp Moth
  kind: soul
  types: [fire, moth]
  attack: 500
  life_cost: 1
  icon: bug
  quantity: 3
  flavor: It has never once arrived.
  effects:
    - on_attack: Draw 2 cards, discard 2 cards.
- name: Lamplighter
  kind: soul
  rarity: rare
  attack: 1500
  life_cost: 2
  effects:
    - cost: [mill: 1]
    - on_play: [search: {kind: soul, type: moth}]
    - on_flip: [make_used: {side: enemy}]
    - on_block: [gain_sp: 1, lose_sp: {who: opponent}]
    - regenerate: 1
- name: Soot
  kind: soul
  attack: 300
  life_cost: 1
  effects:
    - ability: [attach: {side: yours}]
    - graft: [modify: {target: host, attack: 200, for_each: {in: abyss, type: moth}}]
- name: Snuff
  kind: wits
  types: [quick]
  life_cost: 1
  effects:
    - do: [negate: wits]
- name: Draught
  kind: wits
  life_cost: 1
  effects:
    - do:
        - may: {pay: [sacrifice: 1], do: [destroy: {side: enemy, attack: {max: 1500}}]}
        - recover: {kind: soul}
- name: Shutter
  kind: wits
  life_cost: 1
  text: Shuffle quietly.
  effects:
    - do: [return_to_hand: {side: enemy}, lose_life: {count: 1, who: each}]
    - manual: Dim the lights.
