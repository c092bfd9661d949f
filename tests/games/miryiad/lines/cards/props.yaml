# What the scenarios need beside the eighty cards. test_lines.py makes those, L1 to L80, from miryiad-lines.tsv.
- {name: Heart, kind: life, life: 9}
- {name: Pawn, kind: soul, attack: 500, life_cost: 1}
- {name: Giant, kind: soul, attack: 2000, life_cost: 3}
- {name: Imp, kind: soul, types: [fire], attack: 500, life_cost: 1}
- {name: Cub, kind: soul, types: [beast], attack: 500, life_cost: 1}
- {name: Ghoul, kind: soul, types: [undead], attack: 500, life_cost: 1}
- {name: Wish, kind: wits, life_cost: 2, effects: [do: [gain_sp: 1]]}
- {name: Smite, kind: wits, life_cost: 0, effects: [do: [destroy: {side: any}]]}
- {name: Purge, kind: wits, life_cost: 0, effects: [do: [discard: 1]]}
- {name: Rouse, kind: wits, life_cost: 0, effects: [do: [ready: {side: any}]]}

# Lines about an attachment's host, for when that has left play.
- name: Locket
  kind: wits
  types: [item]
  life_cost: 0
  effects: [static: "When the equipped Soul is destroyed, draw 2 cards."]
- name: Anchor
  kind: wits
  types: [item]
  life_cost: 0
  effects: [static: "If the equipped Soul would leave the battlefield, send this card to the Dust instead."]
- name: Buckler
  kind: wits
  types: [item]
  life_cost: 0
  effects: [static: "While defending, the equipped Soul has +1500 ATTACK."]
