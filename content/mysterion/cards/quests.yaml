# Quests lie in the Challenge Pool. One with no `reward` earns one card.

- id: QST-01
  name: Mend the Mill Wheel
  kind: quest
  will: -5
  icon: gear
  scene: hills
  flavor: No prophecy mentions it, but everybody likes bread.

- id: QST-02
  name: Find the Lost Flock
  kind: quest
  will: -4
  icon: paw
  scene: hills
  effects:
    - reward: [draw: 1, heal: 4]
  flavor: Forty went up the hill. Forty-one came down.

- id: QST-03
  name: Ring the Drowned Bell
  kind: quest
  icon: bell
  scene: sea
  effects:
    - reward: [draw: 2]
  flavor: It can be heard at low tide, asking.

- id: QST-04
  name: Relight the Beacon
  kind: quest
  will: -2
  icon: tower-observation
  scene: mountains
  effects:
    - reward: [draw: 1, cleanse: 1]
  flavor: Six hundred steps, and you have left the flint at the bottom.

- id: QST-05
  name: Answer the Sphinx
  kind: quest
  will: -2
  icon: circle-question
  scene: dunes
  effects:
    - in_battle: [silence: you]
    - reward: [draw: 3]
  flavor: No notes.

- id: QST-06
  name: Break the Long Fever
  kind: quest
  will: -1
  icon: staff-snake
  scene: city
  effects:
    - on_roll: {shows: 1, do: [damage: {amount: 1, who: you}]}
    - reward: [draw: 1, heal: 8]
  flavor: Boil the water. Then, if you must, chant over it.

- id: QST-07
  name: Bridge the Gorge
  kind: quest
  will: 2
  icon: bridge
  scene: mountains
  effects:
    - reward: [draw: 1, claim: 1]
  flavor: Two villages have been shouting pleasantries for a century.

- id: QST-08
  name: Settle the Old Feud
  kind: quest
  will: 3
  icon: handshake
  scene: hills
  effects:
    - reward: [claim: 1, heal: 4]
    - penalty: [spread: 1]
  flavor: It began with a goat. The goat has long since apologised.

- id: QST-09
  name: Map the Undercroft
  kind: quest
  icon: map
  scene: cave
  effects:
    - in_battle: [armor: {amount: 1, who: foe}]
    - reward: [draw: 2, heal: 4]
  flavor: It is larger on the way out.

- id: QST-10
  name: Calm the Mountain
  kind: quest
  will: 4
  icon: volcano
  scene: mountains
  effects:
    - on_roll: {who: foe, shows: 6, do: [strike: {amount: 2, who: foe}]}
    - reward: [draw: 2, claim: 1]
  flavor: Mostly it wants someone to listen.

- id: QST-11
  name: Keep the Night Vigil
  kind: quest
  will: -3
  icon: moon
  scene: space
  effects:
    - reward: [heal: 10]
  flavor: Nothing happens. It is very difficult.

- id: QST-12
  name: Raise the Sunken Library
  kind: quest
  will: 2
  icon: book-open
  scene: sea
  effects:
    - reward: [draw: 3]
    - penalty: [discard: 1]
  flavor: The fines alone could fund a kingdom.

- id: QST-13
  name: Weed the Thornwood
  kind: quest
  will: -1
  icon: tree
  scene: forest
  effects:
    - on_roll: {who: foe, shows: 6, do: [heal: {amount: 2, who: foe}]}
    - reward: [draw: 2]
  flavor: Start anywhere. You will be starting there again.

- id: QST-14
  name: Guide the Caravan
  kind: quest
  will: -2
  icon: compass
  scene: dunes
  effects:
    - reward: [draw: 1, heal: 3]
  flavor: Keep the singing dune on your left until it changes key.

- id: QST-15
  name: Soothe the Grey Lady
  kind: quest
  will: 1
  icon: ghost
  scene: ruins
  effects:
    - on_roll: {shows: 6, do: [damage: 2]}
    - reward: [draw: 1, cleanse: 2]
  flavor: She only wants to know who moved the furniture.

- id: QST-16
  name: Unseal the Granary
  kind: quest
  will: -3
  icon: wheat-awn
  scene: city
  effects:
    - reward: [draw: 1, heal: 5]
    - penalty: [spread: 1]
  flavor: The seal is the Dark Kingdom’s. The hunger is everyone’s.

- id: QST-17
  name: Outsail the Squall
  kind: quest
  icon: cloud-bolt
  scene: sea
  effects:
    - on_roll: {who: foe, shows: 1, do: [reroll: foe]}
    - reward: [draw: 2, heal: 3]
  flavor: The ferryman charges double, and prays for free.

- id: QST-18
  name: Catch a Falling Star
  kind: quest
  will: 5
  icon: meteor
  scene: space
  effects:
    - reward: [draw: 3, heal: 6]
  flavor: Bring gloves.

- id: QST-19
  name: Free the Quarry Gang
  kind: quest
  will: 1
  icon: hammer
  scene: cave
  effects:
    - in_battle: [might: {amount: 1, who: foe}]
    - reward: [draw: 1, claim: 1]
    - penalty: [spread: 1]
  flavor: They have been cutting stone for their own prison.

- id: QST-20
  name: Teach the Children
  kind: quest
  will: -6
  icon: children
  scene: city
  effects:
    - in_battle: [silence: you]
  flavor: Veterans of three wars have asked to be excused.

- id: QST-21
  name: Crown the Harvest Queen
  kind: quest
  icon: crown
  scene: forest
  effects:
    - reward: [claim: 1]
  flavor: Eleven candidates, eleven mothers, one of you.

- id: QST-22
  name: Climb the Cloud Stair
  kind: quest
  will: 3
  icon: stairs
  scene: clouds
  effects:
    - in_battle: [damage: {amount: 2, who: you}]
    - reward: [draw: 2, heal: 10]
  flavor: Each step holds for exactly as long as you believe in it.
