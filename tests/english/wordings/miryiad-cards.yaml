- {name: Heart, kind: life, life: 9}
- {name: Pawn, kind: soul, attack: 500, life_cost: 1}
- {name: Giant, kind: soul, attack: 2000, life_cost: 3}
- {name: Herald, kind: soul, attack: 1000, life_cost: 1,
   effects: [on_play: "Draw a card."]}
- {name: Raise, kind: wits, life_cost: 0,
   effects: [do: "Play a Soul from your Abyss in the USED position."]}
- {name: Bury, kind: wits, life_cost: 0,
   effects: [do: "Play a Soul from your Abyss face-down."]}
- {name: Mercy, kind: wits, life_cost: 0,
   effects: [do: "Destroy an enemy Soul. Its controller doesn't lose Life for it."]}
- {name: Wisp, kind: soul, attack: 1000, life_cost: 1,
   effects: [when_destroyed: "You don't lose Life for this Soul."]}
- {name: Avenger, kind: soul, attack: 1000, life_cost: 1,
   effects: [when_destroyed: "Destroy the Soul that destroyed it."]}
- {name: Leech, kind: soul, attack: 1000, life_cost: 1,
   effects: [static: "Whenever this Soul deals direct damage, gain that much Life."]}
- {name: Hush, kind: soul, attack: 1000, life_cost: 1,
   effects: [static: "The ON PLAY effects of your opponent's Souls do not activate."]}
- {name: Sweep, kind: wits, life_cost: 0,
   effects: [do: "Choose a lane. Destroy all Souls in that lane."]}
- {name: Recall, kind: wits, life_cost: 0,
   effects: [do: "Return a Soul that was destroyed this turn to your hand."]}
- {name: Mirror, kind: soul, attack: 1000, life_cost: 1,
   effects: [on_block: "Swap this Soul's ATTACK with the attacking Soul's until combat ends."]}
- {name: Tireless, kind: soul, attack: 1000, life_cost: 1,
   effects: [static: "This Soul doesn't become USED when it attacks."]}
- {name: Bully, kind: soul, attack: 1000, life_cost: 1,
   effects: [on_attack: "The defending Soul loses 1500 ATTACK this combat."]}
