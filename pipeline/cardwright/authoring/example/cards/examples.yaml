# yaml-language-server: $schema=../schemas/cards.schema.json
# Every file in this folder is a list of cards. Add as many files as you like.

- name: Cinder Drake
  kind: creature
  cost: 4
  power: 5
  element: fire
  icon: dragon  # any solid Font Awesome Free icon; for your own picture, write `art: art/drake.png`
  text: When this attacks, deal 1 damage to every other creature.
  flavor: It sleeps in chimneys, and wakes in a temper.

- name: Thicket Crow
  kind: creature
  quantity: 3  # how many `cardwright print` puts on the sheet
  cost: 1
  power: 1
  element: forest
  icon: crow
  text: When you play this, look at the top card of your deck.

- name: Millpond Otter
  kind: creature
  quantity: 2
  cost: 2
  power: 2
  element: water
  icon: otter
  flavor: Nothing dropped in the pond stays lost, or is given back.

- name: Wildfire
  kind: spell
  cost: X
  element: fire
  icon: fire
  text: Deal X damage to each creature.

- name: Second Thoughts
  kind: spell
  quantity: 2
  cost: 1
  icon: hourglass-half
  text: "Choose one: draw 2 cards, or return a creature to its owner's hand."  # quoted, as it holds a colon
