# An Enforcer is drawn for each fight on a black dot. One with no `reward` earns one card.

- id: ENF-01
  name: Toll Collector
  kind: enforcer
  will: -3
  icon: coins
  scene: city
  effects:
    - penalty: [discard: 1]
  flavor: There is a fee for asking what the fee is for.

- id: ENF-02
  name: Ash Conscript
  kind: enforcer
  will: -5
  icon: chess-pawn
  scene: dunes
  flavor: He was told that there would be soup.

- id: ENF-03
  name: Gallows Crow
  kind: enforcer
  will: -2
  icon: crow
  scene: ruins
  effects:
    - on_roll: {shows: 1, do: [damage: {amount: 2, who: you}]}
  flavor: It arrives a little before it is needed.

- id: ENF-04
  name: Iron Bailiff
  kind: enforcer
  will: 1
  icon: gavel
  scene: city
  effects:
    - in_battle: [armor: {amount: 1, who: foe}]
    - reward: [draw: 2]
  flavor: It has come for the furniture, the house and the hill.

- id: ENF-05
  name: The Censor
  kind: enforcer
  icon: eye-slash
  scene: cave
  effects:
    - in_battle: [silence: you]
    - reward: [draw: 2]
  flavor: This line has been approved.

- id: ENF-06
  name: Night Rider
  kind: enforcer
  will: 2
  icon: horse-head
  scene: hills
  effects:
    - in_battle: [might: {amount: 1, who: foe}]
    - reward: [seize: 1, heal: 6]
  flavor: Dusk follows him at a respectful distance.

- id: ENF-07
  name: Plague Warden
  kind: enforcer
  icon: flask
  scene: forest
  effects:
    - in_battle: [damage: {amount: 3, who: you}]
    - reward: [draw: 1, cleanse: 1]
    - penalty: [spread: 1]
  flavor: He keeps it, feeds it, and takes it for walks.

- id: ENF-08
  name: Bone Surveyor
  kind: enforcer
  will: -1
  icon: compass-drafting
  scene: dunes
  effects:
    - reward: [claim: 1]
    - penalty: [spread: 1]
  flavor: By his measurements, all of this is already theirs.

- id: ENF-09
  name: Hollow Knight
  kind: enforcer
  will: 4
  icon: chess-knight
  scene: ruins
  effects:
    - on_roll: {who: foe, shows: 1, do: [damage: 2]}
    - reward: [seize: 1, draw: 1]
  flavor: The armour was promoted. The man was not.

- id: ENF-10
  name: Whisper Agent
  kind: enforcer
  will: -2
  icon: user-secret
  scene: city
  effects:
    - on_roll: {shows: 6, do: [lower: {amount: 2, who: you}]}
    - reward: [draw: 2]
  flavor: Your neighbour of twenty years, as of last Tuesday.

- id: ENF-11
  name: Drowned Admiral
  kind: enforcer
  will: 3
  icon: skull-crossbones
  scene: sea
  effects:
    - on_roll: {who: foe, shows: 6, do: [heal: {amount: 2, who: foe}]}
    - reward: [draw: 1, claim: 1]
  flavor: He went down with his ship, and came up with a fleet.

- id: ENF-12
  name: Siege Tower
  kind: enforcer
  will: 6
  icon: chess-rook
  scene: mountains
  effects:
    - reward: [draw: 2, cleanse: 1]
    - penalty: [spread: 1]
  flavor: Nobody has seen it move. It is nearer every morning.

- id: ENF-13
  name: Ember Inquisitor
  kind: enforcer
  will: 1
  icon: fire
  scene: cave
  effects:
    - on_roll: {who: foe, shows: [5, 6], do: [strike: {amount: 1, who: foe}]}
    - reward: [draw: 1, heal: 5]
  flavor: She has only one question, and it is already lit.

- id: ENF-14
  name: The Pale Regent
  kind: enforcer
  will: 8
  icon: chess-king
  scene: space
  effects:
    - in_battle: [might: {amount: 1, who: foe}]
    - reward: [draw: 2, seize: 2]
    - penalty: [forfeit: 1]
  flavor: He rules until the true king returns, and has seen to that.
