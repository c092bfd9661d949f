- id: cardwright-check
  name: cardwright check
  description: Check the cards, templates and decks of a Cardwright game. It does not lay out the faces.
  entry: cardwright check
  language: python
  # A change to one card can make any deck illegal, and so can a deleted file: always check the whole game.
  pass_filenames: false
  always_run: true
- id: cardwright-check-faces
  name: cardwright check --faces
  description: Check as cardwright-check does, and lay out every face, so that a game that passes will print.
  entry: cardwright check --faces
  language: python
  pass_filenames: false
  always_run: true
- id: cardwright-test
  name: cardwright test
  description: Run the scenarios of a Cardwright game.
  entry: cardwright test
  language: python
  pass_filenames: false
  always_run: true
