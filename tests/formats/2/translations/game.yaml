format: 1
name: Embers
terms:
  clans: [fire, water]
kinds:
  spell:
    template: spell
    fields:
      cost: integer
      clan: {type: choice, of: clans}
