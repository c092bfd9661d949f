format: 1
name: Rummy
terms:
  suits: [clubs, diamonds, hearts, spades]
kinds:
  card:
    size: poker
    fields:
      suit: {type: choice, of: suits}
      rank: {type: integer}
