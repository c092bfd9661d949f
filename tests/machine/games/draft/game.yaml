format: 1
name: Night Market
terms:
  dishes: [skewer, noodles, bun, lantern, pancake, chilli, tongs, mochi]
kinds:
  card:
    size: poker
    fields:
      dish: {type: choice, of: dishes}
      value: {type: integer, default: 0}
