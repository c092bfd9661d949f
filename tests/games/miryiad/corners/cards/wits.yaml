- {name: Insight, kind: wits, life_cost: 2, effects: [do: Draw 2.]}
- {name: Smite, kind: wits, life_cost: 1, effects: [do: Destroy an enemy Soul.]}
- {name: Doom, kind: wits, life_cost: 0, effects: [do: Destroy all Souls.]}
- {name: Culling, kind: wits, life_cost: 0, effects: [do: Destroy an enemy Soul with 1000 or more ATTACK.]}
- {name: Douse, kind: wits, life_cost: 0, effects: [do: Destroy a Fire Soul.]}
- {name: Raid, kind: wits, life_cost: 1, effects: [do: "Destroy a Soul you control, then mill 1."]}
- {name: Purge, kind: wits, life_cost: 0, effects: [do: Each player discards 2 cards.]}
- {name: Tithe, kind: wits, life_cost: 0, effects: [do: Each player sacrifices a Soul.]}
- {name: Pact, kind: wits, life_cost: 0, effects: [cost: Lose 1 Life., do: Mill 1.]}
- {name: Rally, kind: wits, life_cost: 0, effects: [do: Souls you control gain +100 ATTACK this turn.]}
- {name: Wither, kind: wits, life_cost: 0, effects: [do: A Soul loses 500 ATTACK and 3 Life Cost this turn.]}
- {name: Temper, kind: wits, life_cost: 0, effects: [do: A Soul gains +600 ATTACK and +1 Life Cost permanently.]}
- {name: Muster, kind: wits, life_cost: 0, effects: [do: Search your deck for a Soul with a Life Cost of 2 or more.]}
- {name: Dredge, kind: wits, life_cost: 0, effects: [do: Return a Deep Sea Soul from your Abyss to your hand.]}
- {name: Sift, kind: wits, life_cost: 0, effects: [do: Return 2 cards from your Dust to your hand.]}
- {name: Raise, kind: wits, life_cost: 0, effects: [do: Return 2 Souls from your Abyss to the battlefield.]}
- {name: Banish, kind: wits, life_cost: 0, effects: [do: Send an enemy Soul to the Dust.]}
- {name: Expose, kind: wits, life_cost: 0, effects: [do: Flip an enemy Soul face-up.]}
- {name: Rouse, kind: wits, life_cost: 0, effects: [do: Ready a Soul you control.]}
- {name: Mend, kind: wits, life_cost: 0, effects: [do: Heal 3 Life.]}
- {name: Sap, kind: wits, life_cost: 0, effects: [do: "Your opponent loses 5 SP, then you gain 2 SP."]}
- {name: Census, kind: wits, life_cost: 0, effects: [do: Draw 1 card for each Soul you control.]}
- {name: Omen, kind: wits, life_cost: 0, effects: [do: "If you control a Fire Soul, draw 2. Otherwise, mill 1."]}
- {name: Despair, kind: wits, life_cost: 0, effects: [do: "If you have 3 or less Life, draw 1."]}
- {name: Riddle, kind: wits, life_cost: 1, effects: [do: [manual: Swap two lanes., draw: 1]]}

- {name: Surge, kind: wits, types: [quick], life_cost: 1, effects: [do: A Soul you control gains +1500 ATTACK this turn.]}
- {name: Ambush, kind: wits, types: [quick], life_cost: 2, effects: [do: Destroy an enemy Soul.]}
- {name: Deny, kind: wits, types: [quick], life_cost: 1, effects: [do: Negate a Wits.]}
- {name: Peek, kind: wits, types: [quick], life_cost: 0, effects: [do: Draw 1.]}
- {name: Erode, kind: wits, types: [quick], life_cost: 0, effects: [do: Each player mills 1.]}
- {name: Gust, kind: wits, types: [quick], life_cost: 0, effects: [do: Return an enemy Soul to its owner's hand.]}
- {name: Lull, kind: wits, types: [quick], life_cost: 0, effects: [do: Make an enemy Soul USED.]}

- {name: Blade, kind: wits, types: [item], life_cost: 1, effects: [static: The equipped Soul gains +1000 ATTACK.]}
- name: Shackle
  kind: wits
  types: [item, quick]
  life_cost: 1
  effects: [do: Make the equipped Soul USED., static: The equipped Soul gains +2 Life Cost.]

# Several, up to, and at random
- {name: Volley, kind: wits, life_cost: 0, effects: [do: Destroy 2 Souls.]}
- {name: Pruning, kind: wits, life_cost: 0, effects: [do: Destroy up to 2 Souls.]}
- {name: Largesse, kind: wits, life_cost: 0, effects: [do: "Discard up to 2 cards, then sacrifice up to 2 Souls."]}
- {name: Gleaning, kind: wits, life_cost: 0, effects: [do: Return up to 2 Souls from your Abyss to the battlefield.]}
- {name: Quest, kind: wits, life_cost: 0, effects: [do: Search your deck for up to 2 Souls.]}
- {name: Truce, kind: wits, life_cost: 0, effects: [do: Each player draws up to 2 cards.]}
- {name: Fumble, kind: wits, life_cost: 0, effects: [do: Your opponent discards 2 cards at random.]}
- {name: Stray Bolt, kind: wits, types: [quick], life_cost: 0, effects: [do: Destroy a random Soul.]}
- {name: Toil, kind: wits, life_cost: 0, effects: [cost: Make 2 Souls USED and make a Fire Soul USED., do: Draw 1.]}
