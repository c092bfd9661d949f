# Scripts are used after a roll in battle, and are then spent.

- id: SCR-01
  name: Word of Ascent
  kind: script
  quantity: 2
  icon: feather-pointed
  scene: clouds
  effects:
    - use: [raise: 2]
  flavor: The first word that a novice learns, and the last that a master forgets.

- id: SCR-02
  name: Hymn of the High Road
  kind: script
  quantity: 2
  icon: music
  scene: mountains
  effects:
    - use: [raise: 3]
  flavor: It has nine verses, all of them uphill.

- id: SCR-03
  name: The Perfect Syllable
  kind: script
  icon: gem
  scene: space
  effects:
    - use: [turn: 6]
  flavor: Said once, correctly, it has never needed saying again.

- id: SCR-04
  name: Word of Stumbling
  kind: script
  quantity: 2
  icon: person-falling
  scene: hills
  effects:
    - use: [lower: 2]
  flavor: There was no root across the path until you mentioned it.

- id: SCR-05
  name: Leaden Psalm
  kind: script
  quantity: 2
  icon: weight-hanging
  scene: cave
  effects:
    - use: [lower: 3]
  flavor: Four monks carry the page. Two more turn it.

- id: SCR-06
  name: The Unsaying
  kind: script
  icon: wind
  scene: ruins
  effects:
    - use: [turn: {amount: 1, who: foe}]
  flavor: What blow? Nobody here remembers a blow.

- id: SCR-07
  name: Second Thoughts
  kind: script
  icon: dice
  scene: hills
  effects:
    - use: [reroll: you, draw: 1]
  flavor: The margin is wider than the text, and wiser.

- id: SCR-08
  name: Seed of Doubt
  kind: script
  icon: seedling
  scene: forest
  effects:
    - use: [reroll: foe, draw: 1]
  flavor: “Are you quite sure?” it begins. That is also how it ends.

- id: SCR-09
  name: Mirror Verse
  kind: script
  quantity: 2
  icon: hurricane
  scene: sea
  effects:
    - use: [swap: rolls]
  flavor: It reads the same backwards, but to the other person.

- id: SCR-10
  name: Rite of the Scales
  kind: script
  icon: scale-balanced
  scene: city
  effects:
    - use: [raise: 1, lower: 2]
  flavor: The thumb is part of the ritual.

- id: SCR-11
  name: Thunder Gloss
  kind: script
  quantity: 2
  icon: bolt
  scene: clouds
  effects:
    - use: [raise: 1, strike: 3]
  flavor: A short note on the preceding lightning.

- id: SCR-12
  name: Sunlance
  kind: script
  icon: sun
  scene: dunes
  effects:
    - use: [damage: 5]
  flavor: Copied at noon, in one stroke, with the eyes shut.

- id: SCR-13
  name: Ember Footnote
  kind: script
  quantity: 2
  icon: fire-flame-curved
  scene: ruins
  effects:
    - use: [damage: 3]
  flavor: See below. No, further below.

- id: SCR-14
  name: The Last Candle
  kind: script
  icon: fire
  scene: cave
  effects:
    - use: [damage: 7, damage: {amount: 3, who: you}]
  flavor: It burns at both ends, and you are holding one.

- id: SCR-15
  name: Leech Litany
  kind: script
  icon: droplet
  scene: forest
  effects:
    - use: [damage: 3, heal: 3]
  flavor: Give, and it shall be taken unto me.

- id: SCR-16
  name: Balm of Orrow
  kind: script
  quantity: 2
  icon: mortar-pestle
  scene: hills
  effects:
    - use: [heal: 6]
  flavor: Half prayer, half recipe. Nobody is sure which half works.

- id: SCR-17
  name: Wellspring Canticle
  kind: script
  icon: hand-holding-droplet
  scene: sea
  effects:
    - use: [heal: 10]
  flavor: Sung in a dry year, and the village has had wet feet since.

- id: SCR-18
  name: Paper Wall
  kind: script
  icon: shield-halved
  scene: city
  effects:
    - use: [shield: 5, draw: 1]
  flavor: A thousand pages thick, and every one says no.

- id: SCR-19
  name: Vow of Iron
  kind: script
  icon: shield
  scene: mountains
  effects:
    - use: [armor: 1]
  flavor: I shall not be moved. I shall barely be dented.

- id: SCR-20
  name: Kindled Tongue
  kind: script
  icon: fire-flame-simple
  scene: dunes
  effects:
    - use: [might: 2]
  flavor: After this, even your good mornings scorch.

- id: SCR-21
  name: Seal of Hush
  kind: script
  icon: stamp
  scene: space
  effects:
    - use: [raise: 2]
    - use: {against: mystic, do: [silence: foe]}
  flavor: The librarians’ one great contribution to warfare.

- id: SCR-22
  name: Writ of Banishing
  kind: script
  icon: scroll
  scene: ruins
  effects:
    - use: [raise: 1]
    - use: {against: enforcer, do: [damage: 7]}
  flavor: Signed, sealed, and served at arm’s length.

- id: SCR-23
  name: Pilgrim’s Shortcut
  kind: script
  icon: route
  scene: hills
  effects:
    - use: [raise: 1]
    - use: {against: quest, do: [damage: 6]}
  flavor: The long way builds character. This is the other way.

- id: SCR-24
  name: Rival’s True Name
  kind: script
  icon: signature
  scene: city
  effects:
    - use: [lower: 1]
    - use: {against: mystic, do: [damage: 6]}
  flavor: It turns out to be Nigel.

- id: SCR-25
  name: Feigned Fall
  kind: script
  icon: masks-theater
  scene: forest
  effects:
    - use: [lower: {amount: 2, who: you}, might: 3]
  flavor: Lie still. Let them come and look.

- id: SCR-26
  name: Borrowed Glory
  kind: script
  icon: crown
  scene: space
  effects:
    - use: [raise: {amount: 1, who: foe}, draw: 2]
  flavor: Let them have the moment. Take notes.
