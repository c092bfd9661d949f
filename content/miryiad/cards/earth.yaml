# Earth: beasts and constructs, to build a fifth deck around or to strengthen any other.

- id: SAMPLE-045
  name: Boulder Ox
  kind: soul
  types: [earth, beast]
  attack: 2000
  life_cost: 3
  icon: cow
  flavor: Has right of way.

- id: SAMPLE-046
  name: Mossback Sentry
  kind: soul
  types: [earth, construct]
  attack: 1400
  life_cost: 2
  icon: chess-rook
  flavor: The password is under the lichen somewhere.
  effects:
    - on_block: [heal: 1]

- id: SAMPLE-047
  name: Acorn Squire
  kind: soul
  types: [earth, familiar]
  attack: 600
  life_cost: 1
  icon: seedling
  flavor: Give him time.
  effects:
    - ability: [modify: {target: this, attack: 600, lasting: true}]
    - ability:
        cost: [sacrifice: {this: true}]
        do: [search: {kind: soul, type: earth}]

- id: SAMPLE-048
  name: Clockwork Locust
  kind: soul
  types: [earth, construct]
  attack: 700
  life_cost: 1
  icon: locust
  flavor: Wound up once, by someone who is very sorry.
  effects:
    - on_attack: [mill: {count: 3, who: opponent}]

- id: SAMPLE-049
  name: Ironbark Graftling
  kind: soul
  types: [earth, spirit]
  attack: 900
  life_cost: 1
  icon: leaf
  flavor: It grows on you.
  effects:
    - ability: [attach: {side: yours, type: beast}]
    - graft: [modify: {target: host, attack: 500, for_each: {type: beast}}]

- id: SAMPLE-050
  name: Pack Matriarch
  kind: soul
  types: [earth, beast]
  attack: 1500
  life_cost: 2
  icon: dog
  flavor: She does not howl. She takes attendance.
  effects:
    - on_play: [draw: {for_each: {type: beast, other: true}}]

- id: SAMPLE-051
  name: Grandmother Mountain
  kind: soul
  types: [earth, spirit]
  attack: 3000
  life_cost: 4
  icon: mountain
  flavor: Remembers when all this was sea, and preferred it.
  effects:
    - cost: [make_used: {side: yours}, lose_sp: 1]

- id: SAMPLE-052
  name: Crossroads Oracle
  kind: soul
  types: [earth, spirit]
  attack: 1000
  life_cost: 2
  icon: signs-post
  flavor: Both ways are the long way.
  effects:
    - on_play: [manual: Look at the top 3 cards of your deck and put them back in any order.]

- id: SAMPLE-053
  name: Landslide
  kind: wits
  types: [earth]
  life_cost: 3
  icon: hill-rockslide
  flavor: The mountain has come to you.
  effects:
    - do: [destroy: {all: true, life_cost: {min: 3}}]

- id: SAMPLE-054
  name: Stampede
  kind: wits
  types: [earth]
  life_cost: 2
  icon: horse-head
  flavor: Nobody remembers who started it.
  effects:
    - do: [ready: {side: yours, type: beast, all: true}]

- id: SAMPLE-055
  name: Pitfall
  kind: wits
  types: [earth, quick]
  life_cost: 2
  icon: person-falling
  flavor: Mind the—
  effects:
    - do: [destroy: {side: enemy, position: used, attack: {max: 1500}}]

- id: SAMPLE-056
  name: Tinker’s Gauntlet
  kind: wits
  types: [earth, item]
  life_cost: 0
  icon: mitten
  flavor: Some of the fingers are spares.
  effects:
    - graft: [modify: {target: host, attack: 400}]

- id: SAMPLE-057
  name: Final Word
  kind: wits
  life_cost: 1
  icon: hourglass-end
  flavor: It was always going to be a short speech.
  effects:
    - do: [if: {final_stand: opponent, do: [make_used: {side: enemy, all: true}], otherwise: [draw: 1]}]

- id: SAMPLE-058
  name: Pebble the Tortoise
  kind: life
  types: [earth, familiar]
  life: 8
  icon: igloo
  flavor: Will get there.

- id: SAMPLE-059
  name: Burrow the Mole
  kind: life
  types: [earth, familiar]
  life: 5
  icon: mound
  flavor: Knows a way round.
  effects:
    - ability:
        cost: [discard: 1]
        do: [heal: 1]
