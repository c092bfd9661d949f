- {name: Pawn, kind: soul, attack: 100, life_cost: 1}
- {name: Pawn, id: pawn-foil, kind: soul, attack: 100, life_cost: 1}
- {name: Wisp, kind: soul, attack: 200, life_cost: 0}
- {name: Brute, kind: soul, attack: 1000, life_cost: 2}
- {name: Giant, kind: soul, attack: 3000, life_cost: 4}
- {name: Ember, kind: soul, types: [fire], attack: 300, life_cost: 1}
- {name: Angler, kind: soul, types: [deep sea], attack: 300, life_cost: 1}

# Triggers
- {name: Herald, kind: soul, attack: 600, life_cost: 1, effects: [on_block: Mill 1., on_flip: Draw 1., on_play: Draw 1.]}
- {name: Martyr, kind: soul, attack: 100, life_cost: 2, effects: [when_destroyed: Draw 1.]}
- {name: Digger, kind: soul, attack: 100, life_cost: 2, effects: [when_destroyed: Mill 1.]}
- {name: Haunt, kind: soul, attack: 100, life_cost: 0, effects: [when_destroyed: Each player draws 1.]}
- {name: Gale, kind: soul, attack: 100, life_cost: 0, effects: [when_destroyed: Each player mills 1.]}
- {name: Bomb, kind: soul, attack: 100, life_cost: 3, effects: [on_attack: Sacrifice this Soul.]}
- {name: Trap, kind: soul, attack: 100, life_cost: 1, effects: [on_flip: Destroy an enemy Soul., on_block: Mill 1.]}
- {name: Shy One, kind: soul, attack: 100, life_cost: 1, effects: [on_block: Flip this Soul face-down.]}
- name: Spinner
  kind: soul
  attack: 100
  life_cost: 1
  effects: [on_attack: "You may discard 1 card to draw 2 cards, then mill 1."]

# REGENERATE
- {name: Ghoul, kind: soul, types: [undead], attack: 500, life_cost: 1, effects: [regenerate: 1]}
- {name: Wight, kind: soul, types: [undead], attack: 500, life_cost: 1, effects: [regenerate: 1, when_destroyed: Draw 1.]}
- {name: Revenant, kind: soul, attack: 500, life_cost: 1, effects: [cost: Mill 1., on_play: Draw 1., regenerate: 2]}
- name: Cuckoo
  kind: soul
  attack: 100
  life_cost: 0
  effects: [regenerate: 1, when_destroyed: Return a Fire Soul from your Abyss to the battlefield.]

# COST
- {name: Butcher, kind: soul, attack: 2500, life_cost: 3, effects: [cost: Sacrifice a Soul., on_play: Draw 1.]}
- {name: Glutton, kind: soul, attack: 2000, life_cost: 3, effects: [cost: Discard 2., on_flip: Draw 1., when_destroyed: Draw 1.]}
- {name: Zealot, kind: soul, attack: 900, life_cost: 1, effects: [cost: Lose 2 Life., on_play: Mill 1.]}
- {name: Epicure, kind: soul, attack: 900, life_cost: 1, effects: [cost: "Discard 1 card, discard 1 Fire card."]}
- {name: Pyre, kind: soul, attack: 900, life_cost: 1, effects: [cost: Sacrifice a Soul., cost: Sacrifice a Fire Soul.]}
- {name: Gambler, kind: soul, attack: 900, life_cost: 1, effects: [cost: Draw 1 and mill 1 and discard 1.]}
- {name: Tyrant, kind: soul, attack: 900, life_cost: 1, effects: [cost: Each player discards 1.]}
- {name: Bully, kind: soul, attack: 900, life_cost: 1, effects: [cost: Make a Soul you control USED.]}

# ABILITY
- {name: Scholar, kind: soul, attack: 300, life_cost: 1, effects: [ability: Draw 1.]}
- {name: Trader, kind: soul, attack: 300, life_cost: 1, effects: [ability: Discard 1 card to draw 2 cards.]}
- {name: Spender, kind: soul, attack: 300, life_cost: 1, effects: [ability: Pay 1 SP to draw 2 cards.]}
- {name: Offering, kind: soul, attack: 300, life_cost: 1, effects: [ability: {cost: [sacrifice: 1], do: [draw: 2]}]}
- {name: Twin, kind: soul, attack: 300, life_cost: 1, effects: [ability: Draw 1., ability: {quick: true, do: Mill 1.}]}
- {name: Censor, kind: soul, attack: 300, life_cost: 1, effects: [ability: {quick: true, do: Negate a Wits.}]}
- {name: Duelist, kind: soul, attack: 500, life_cost: 1, effects: [ability: {quick: true, do: This Soul gains +1000 ATTACK this turn.}]}

# STATIC and GRAFT
- {name: Captain, kind: soul, attack: 400, life_cost: 1, effects: [static: Fire Souls you control gain +1000 ATTACK.]}
- {name: Tax Man, kind: soul, attack: 400, life_cost: 1, effects: [static: Each other Soul gains +1 Life Cost.]}
- {name: Nurse, kind: soul, attack: 400, life_cost: 1, effects: [static: Souls with 200 or less ATTACK gain +5000 ATTACK.]}
- {name: Last Hope, kind: soul, attack: 400, life_cost: 1, effects: [static: This Soul gains +900 ATTACK while you are in Final Stand.]}
- {name: Bone Heap, kind: soul, attack: 0, life_cost: 1, effects: [static: This Soul gains +300 ATTACK for each Undead in your Abyss.]}
- name: Parasite
  kind: soul
  attack: 100
  life_cost: 3
  effects:
    - ability: Attach this Soul to another Soul.
    - graft: The host gains +700 ATTACK.
    - static: Enemy Souls lose 50 ATTACK.
    - when_destroyed: Draw 1.
- name: Leech
  kind: soul
  attack: 100
  life_cost: 1
  effects:
    - on_attack: Attach this Soul to an enemy Soul, then make the host USED.
    - graft: Souls you control gain +10 ATTACK.
