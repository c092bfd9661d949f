- {name: Pawn, kind: minion, cost: 0, attack: 1, health: 1}
- {name: Ox, kind: minion, cost: 0, attack: 4, health: 6}
- {name: Sage, kind: minion, cost: 0, attack: 1, health: 3,
   effects: ["Spell Damage +1"]}
- {name: Sparks, kind: spell, cost: 0,
   effects: ["Deal 3 damage randomly split among all enemy minions."]}
- {name: Zap, kind: spell, cost: 0,
   effects: ["Deal 2 damage to an enemy minion."]}
- {name: Shrink, kind: spell, cost: 0,
   effects: ["Set an enemy minion's Health to 1."]}
- {name: Echo, kind: minion, cost: 0, attack: 1, health: 3,
   effects: ["Battlecry: If you cast a spell last turn, gain 3 Armor."]}
- {name: Tally, kind: spell, cost: 0,
   effects: ["Gain 1 Armor for each minion you've played this game."]}
- {name: Bard, kind: minion, cost: 0, attack: 1, health: 3,
   effects: ["Your Battlecries trigger twice."]}
- {name: Baron, kind: minion, cost: 0, attack: 1, health: 3,
   effects: ["Your Deathrattles trigger twice."]}
- {name: Smith, kind: minion, cost: 0, attack: 1, health: 3,
   effects: ["Battlecry: Gain 2 Armor."]}
- {name: Husk, kind: minion, cost: 0, attack: 1, health: 3,
   effects: ["Deathrattle: Gain 2 Armor."]}
- {name: Snipe, kind: spell, cost: 0,
   effects: ["Destroy the left-most enemy minion."]}
- {name: Shove, kind: minion, cost: 0, attack: 1, health: 3,
   effects: ["Battlecry: Destroy the minion to the left of this."]}
- {name: Rise, kind: spell, cost: 0,
   effects: ["Resurrect all friendly minions that died this turn."]}
- {name: Shell, kind: minion, cost: 0, attack: 1, health: 3,
   effects: ["Can't take more than 2 damage at a time."]}
- {name: Horde, kind: spell, cost: 0,
   effects: ["Fill your board with 1/1 Recruits."]}
