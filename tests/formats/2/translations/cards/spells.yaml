- name: Spark
  kind: spell
  cost: 1
  clan: fire
  text: Deal 2 damage to a water spell. Gain [gem].
- name: Tide
  kind: spell
  cost: 3
  clan: water
  text: Draw two cards.
  flavor: It always comes back.
