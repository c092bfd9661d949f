format: 1
name: Duel
language: en
notice: These cards are invented.

terms:
  tribes: [beast, undead, machine, dragon, elemental, pirate, soldier]
  banners: [sun, moon]

kinds:
  minion:
    template: minion
    back: back
    fields:
      cost: {type: integer, min: 0}
      attack: {type: integer, min: 0}
      health: {type: integer, min: 1}
      tribes: {type: list, of: tribes, optional: true}
      banner: {type: choice, of: banners, optional: true}
  spell:
    template: spell
    back: back
    fields:
      cost: {type: integer, min: 0}
      banner: {type: choice, of: banners, optional: true}

deck:
  sections: {main: [minion, spell]}
  rules:
    - {id: size, count: 30}
    - {id: copies, copies: 2}
