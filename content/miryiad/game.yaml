format: 1
name: Miryiad
rules: miryiad
notice: Miryiad belongs to its publisher. Apart from WCM-011 and WCM-109, these sample cards are invented.

terms:
  types: [fire, water, earth, air, undead, familiar, beast, construct, spirit, astral, dark, quick, item]

# Those of the sample cards. A set that extends this game takes over neither the cards nor these.
keywords:
  Rally {n}: Whenever another Soul you control enters the battlefield, this Soul gains +{n} ATTACK this turn.
  Compost {n}: Whenever another Soul you control is destroyed, heal {n} Life.

kinds:
  soul:
    template: miryiad/soul
    back: miryiad/back
    fields:
      attack: {type: integer, min: 0}
      life_cost: {type: integer, min: 0}
      types: {type: list, of: types, optional: true}
  wits:
    template: miryiad/wits
    back: miryiad/back
    fields:
      life_cost: {type: integer, min: 0}
      types: {type: list, of: types, optional: true}
  life:
    template: miryiad/life
    back: miryiad/life-back
    fields:
      life: {type: integer, min: 1}
      types: {type: list, of: types, optional: true}

deck:
  sections: {main: [soul, wits], life: [life]}
  rules:
    - {id: main-size, in: main, count: 39}
    - {id: life-size, in: life, count: 3}
    - {id: copies, copies: 3}
    - {id: life-copies, in: life, copies: 1}
    - {id: astral-dark, exclusive: [{types: astral}, {types: dark}]}
