format: 1
name: Spades
terms:
  suits: [clubs, diamonds, hearts, spades]
kinds:
  card:
    size: poker
    fields:
      suit: {type: choice, of: suits}
      rank: {type: integer}
