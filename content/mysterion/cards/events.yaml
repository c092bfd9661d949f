# From round two on, each round starts with a new Event, which lasts until the next.

- id: EVT-01
  name: Fair Winds
  kind: event
  icon: wind
  scene: clouds
  effects:
    - stride: 2
    - at_once: [heal: 2]
  flavor: Even the milestones seem to be coming to meet you.

- id: EVT-02
  name: The Long Rain
  kind: event
  icon: cloud-showers-heavy
  scene: hills
  effects:
    - stride: -2
    - at_once: {players: fewest_spaces, do: [draw: 1]}
  flavor: The road is still there, somewhere underneath.

- id: EVT-03
  name: Festival of Lanterns
  kind: event
  icon: fire-flame-simple
  scene: city
  effects:
    - at_once: [heal: 6]
  flavor: For one night, nobody can find a shadow to plot in.

- id: EVT-04
  name: Rain of Pages
  kind: event
  icon: scroll
  scene: clouds
  effects:
    - at_once: [draw: 1]
  flavor: Somewhere above, a shelf has given way.

- id: EVT-05
  name: Blood Moon
  kind: event
  icon: moon
  scene: ruins
  effects:
    - in_battle: [might: 2]
  flavor: Old quarrels wake up hungry.

- id: EVT-06
  name: The Great Hush
  kind: event
  icon: bell-slash
  scene: ruins
  effects:
    - in_battle: [silence: you]
  flavor: Ink lies flat on the page, and means only what it says.

- id: EVT-07
  name: Comet of Promise
  kind: event
  icon: meteor
  scene: space
  effects:
    - reward: [seize: 1]
  flavor: "Every village reads it the same way: someone is coming."

- id: EVT-08
  name: Word Spreads
  kind: event
  quantity: 2
  icon: bullhorn
  scene: city
  effects:
    - at_once: {players: most_spaces, do: [seize: 2]}
  flavor: By the third tavern, you had slain it barehanded.

- id: EVT-09
  name: Pilgrims’ Season
  kind: event
  icon: person-hiking
  scene: mountains
  effects:
    - at_once: {players: most_spaces, do: [claim: 1, seize: 1, heal: 6]}
  flavor: They bring gifts, blisters and a great many questions.

- id: EVT-10
  name: Black Sails
  kind: event
  icon: sailboat
  scene: sea
  effects:
    - at_once: [spread: 1]
    - in_battle: {against: enforcer, do: [might: {amount: 1, who: foe}]}
  flavor: The lookout counted to forty, and then just pointed.

- id: EVT-11
  name: The Dark Tithe
  kind: event
  quantity: 2
  icon: sack-xmark
  scene: cave
  effects:
    - at_once: [forfeit: 1]
  flavor: One village in ten, they said. They count badly.

- id: EVT-12
  name: Night of Long Shadows
  kind: event
  icon: cloud-moon
  scene: forest
  effects:
    - at_once: {players: fewest_spaces, do: [forfeit: 1, draw: 1]}
    - in_battle: {against: enforcer, do: [silence: you]}
  flavor: They start with the places that nobody is watching.

- id: EVT-13
  name: Eclipse
  kind: event
  icon: circle-half-stroke
  scene: dunes
  effects:
    - at_once: {players: fewest_spaces, do: [forfeit: 2]}
    - in_battle: {against: enforcer, do: [heal: {amount: 4, who: foe}]}
  flavor: The Dark Kingdom calls it a state visit.

- id: EVT-14
  name: Bitter Frost
  kind: event
  icon: snowflake
  scene: mountains
  effects:
    - at_once: [damage: {amount: 3, who: you}]
    - stride: -1
  flavor: Prayers freeze on the way up, and fall as hail.

- id: EVT-15
  name: The People Rise
  kind: event
  icon: hand-fist
  scene: hills
  effects:
    - in_battle: {against: enforcer, do: [might: 2]}
    - reward: {against: enforcer, do: [draw: 1]}
  flavor: A pitchfork is a kind of Script, if enough people are holding one.

- id: EVT-16
  name: Oaths of Fealty
  kind: event
  icon: hands-praying
  scene: city
  effects:
    - at_once: {players: most_spaces, do: [seize: 1, draw: 2]}
  flavor: Everyone has always been on the winning side.

- id: EVT-17
  name: The Gates Open
  kind: event
  icon: dungeon
  scene: ruins
  effects:
    - at_once: [forfeit: 1, draw: 1]
    - in_battle: {against: enforcer, do: [armor: {amount: 1, who: foe}]}
  flavor: They were never locked. That was the frightening part.

- id: EVT-18
  name: Season of Omens
  kind: event
  icon: eye
  scene: dunes
  effects:
    - on_roll: {shows: 1, do: [turn: 6]}
  flavor: The last shall be first, and very surprised.
