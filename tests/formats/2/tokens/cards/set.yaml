- {name: Ember, kind: soul, attack: 100, life_cost: 0, token: true, quantity: 3}
- name: Kindler
  kind: soul
  attack: 500
  life_cost: 1
  effects:
    - Scavenge 2
    - "ON PLAY: Create an Ember token."
    - when_destroyed: Create a 300 ATTACK Ash token with 0 Life Cost in this lane.
