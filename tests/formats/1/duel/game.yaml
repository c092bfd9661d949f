format: 1
name: Lantern Duel
extends: miryiad
notice: Invented cards, kept to test the file formats.
rulings: {combat_tie: neither}
terms:
  types: [moth]
kinds:
  soul:
    template: soul
    fields:
      rarity: {type: choice, of: [common, rare], default: common}
deck:
  rules:
    - {id: main-size, in: main, count: {min: 18, max: 24}}
    - {id: astral-dark, remove: true}
  formats:
    gentle:
      rules:
        - {id: banned, ban: {name: [Snuff]}}
