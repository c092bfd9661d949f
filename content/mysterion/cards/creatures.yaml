# Creature Tomes are sent forward as a battle begins, and are kept.

- id: CRE-01
  name: Cinder Drake
  kind: creature
  icon: dragon
  scene: mountains
  effects:
    - in_battle: [might: 2]
  flavor: It sleeps between the pages, which are replaced weekly.

- id: CRE-02
  name: Barrow Hound
  kind: creature
  icon: dog
  scene: ruins
  effects:
    - in_battle: [might: 1]
    - ability: [raise: 2]
  flavor: Loyal unto death, and for a good while afterwards.

- id: CRE-03
  name: Marsh Colossus
  kind: creature
  icon: hippo
  scene: forest
  effects:
    - in_battle: [armor: 2]
  flavor: Three maps show it as a hill.

- id: CRE-04
  name: Inkwing Crow
  kind: creature
  icon: crow
  scene: city
  effects:
    - ability: [lower: 3]
    - reward: [draw: 1]
  flavor: It brings you shiny words from other people’s books.

- id: CRE-05
  name: Dawn Dove
  kind: creature
  icon: dove
  scene: clouds
  effects:
    - in_battle: [heal: 4]
    - ability: [shield: 4]
  flavor: Wherever it lands, it is briefly six in the morning.

- id: CRE-06
  name: Glass Spider
  kind: creature
  icon: spider
  scene: cave
  effects:
    - on_roll: {who: foe, shows: [1, 2], do: [damage: 2]}
  flavor: You will not see the web. You will hear it ring.

- id: CRE-07
  name: Storm Courser
  kind: creature
  icon: horse
  scene: clouds
  effects:
    - on_roll: {shows: [5, 6], do: [strike: 2]}
    - ability: [reroll: you]
  flavor: Count the seconds between the hoofbeat and the horse.

- id: CRE-08
  name: Ninefold Cat
  kind: creature
  icon: cat
  scene: space
  effects:
    - on_roll: {shows: 1, do: [reroll: you]}
    - ability: [heal: 4]
  flavor: It has lent out eight lives, at interest.

- id: CRE-09
  name: Oracle Toad
  kind: creature
  icon: frog
  scene: forest
  effects:
    - ability: [swap: rolls, damage: 2]
  flavor: It knew that you would say that.

- id: CRE-10
  name: Tidepool Otter
  kind: creature
  icon: otter
  scene: sea
  effects:
    - on_roll: {shows: [3, 4], do: [heal: 1]}
    - reward: [heal: 4]
  flavor: It keeps a favourite stone, and now a favourite Mystic.

- id: CRE-11
  name: Deep Leviathan
  kind: creature
  icon: fish-fins
  scene: sea
  effects:
    - ability: [damage: 7]
  flavor: Only the first chapter has ever surfaced.

- id: CRE-12
  name: Dune Wyrm
  kind: creature
  icon: worm
  scene: dunes
  effects:
    - in_battle: [damage: 3]
    - ability: [turn: 5]
  flavor: The desert has one wrinkle that moves against the wind.

- id: CRE-13
  name: Amber Swarm
  kind: creature
  icon: locust
  scene: dunes
  effects:
    - in_battle: [might: 1]
    - in_battle: {against: mystic, do: [damage: 4]}
  flavor: Ten thousand opinions, held unanimously.

- id: CRE-14
  name: Temple Ox
  kind: creature
  icon: cow
  scene: hills
  effects:
    - in_battle: [armor: 1]
    - reward: {against: quest, do: [claim: 1]}
  flavor: Where it ploughs, people stay.

- id: CRE-15
  name: Lantern Wraith
  kind: creature
  icon: ghost
  scene: ruins
  effects:
    - in_battle: {against: enforcer, do: [might: 3]}
    - ability: [lower: 2]
  flavor: It served the Dark Kingdom once, and remembers all the passwords.

- id: CRE-16
  name: Ironshell Scarab
  kind: creature
  icon: bug
  scene: cave
  effects:
    - in_battle: [armor: 1, might: 1]
  flavor: It rolls the sun uphill each day, and is in no mood.

- id: CRE-17
  name: Hush Gnat
  kind: creature
  icon: mosquito
  scene: space
  effects:
    - in_battle: {against: mystic, do: [silence: foe]}
    - ability: [turn: 6]
  flavor: It eats only the verbs.

- id: CRE-18
  name: Wandering Kiwi
  kind: creature
  icon: kiwi-bird
  scene: hills
  effects:
    - ability: [raise: 3]
    - reward: {against: enforcer, do: [claim: 1]}
  flavor: Flightless, fearless, and somehow always there first.
