format: 1
name: Duel
notice: These cards are invented.

terms:
  tribes: [beast, undead, machine, dragon, elemental, pirate, soldier]

kinds:
  minion:
    fields:
      cost: {type: integer, min: 0}
      attack: {type: integer, min: 0}
      health: {type: integer, min: 1}
      tribes: {type: list, of: tribes, optional: true}
  spell:
    fields:
      cost: {type: integer, min: 0}

deck:
  sections: {main: [minion, spell]}
  rules:
    - {id: size, count: 30}
    - {id: copies, copies: 2}
