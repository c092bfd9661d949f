
# After a change to this file, run `cardwright schema` so that your editor knows of it.

# Closed lists of words, so that a slip such as `frie` is caught.
terms:
  elements: [fire, water, forest]

# Each kind of card, and what its cards say. Every card also has a name and a kind,
# and may have an id, a quantity, art, an icon, text and flavor.
# A field is text, integer, number, boolean, date, choice or list.
kinds:
  creature:
    fields:
      cost: {type: integer, min: 0}
      power: {type: integer, min: 0}
      element: {type: choice, of: elements}
  spell:
    fields:
      cost: {type: integer, min: 0, also: [X]}
      element: {type: choice, of: elements, optional: true}

# `cardwright check` holds every file in decks/ to these rules.
deck:
  sections:
    main: [creature, spell]
  rules:
    - {id: size, count: {min: 9, max: 20}}
    - {id: copies, copies: 3}
    - {id: fire-and-water, exclusive: [{element: fire}, {element: water}]}
