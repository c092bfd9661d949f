format: 1
name: Hearts

terms:
  suits: [clubs, diamonds, hearts, spades]

kinds:
  card:
    size: poker
    template: card
    back: back
    fields:
      suit: {type: choice, of: suits}
      rank: {type: integer, min: 2, max: 14}
      points: {type: integer, default: 0}
