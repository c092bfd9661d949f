format: 1
name: River Market
language: en
notice: These cards are invented.

terms:
  types: [attack, reaction]

kinds:
  action:
    template: card
    back: back
    fields:
      cost: {type: integer, min: 0}
      types: {type: list, of: types, optional: true}
  treasure:
    template: treasure
    back: back
    fields:
      cost: {type: integer, min: 0}
  victory:
    template: victory
    back: back
    fields:
      cost: {type: integer, min: 0}
      points: integer
