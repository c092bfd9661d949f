format: 1
name: Sluice
terms:
  waters: [calm, rough]
kinds:
  boat:
    size: poker
    fields:
      water: {type: choice, of: waters}
      cargo: {type: integer}
rulings: {goal: 6}
