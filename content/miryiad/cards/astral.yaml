# ASTRAL: raise one champion out of grafts and ITEMs, and keep it in the sky.

- id: SAMPLE-001
  name: Comet Hatchling
  kind: soul
  types: [astral, familiar]
  attack: 600
  life_cost: 1
  icon: egg
  flavor: Back in seventy-six years. Do not wait up.
  effects:
    - on_play: [may: {do: [attach: {side: yours}]}]
    - graft: [modify: {target: host, attack: 600, life_cost: 1}]

- id: SAMPLE-002
  name: Halo Wisp
  kind: soul
  types: [astral, spirit]
  attack: 500
  life_cost: 1
  icon: ring
  flavor: Looking for a head worth hovering over.
  effects:
    - ability: [attach: {side: yours}, draw: 1]
    - graft: [modify: {target: host, attack: 1200}]

- id: SAMPLE-003
  name: Orrery Knight
  kind: soul
  types: [astral, construct]
  attack: 1500
  life_cost: 2
  icon: chess-knight
  flavor: Moves two orbits forward and one to the side.
  effects:
    - on_attack: [modify: {target: this, attack: 200, lasting: true}]

- id: SAMPLE-004
  name: Stargazer Moth
  kind: soul
  types: [astral, familiar]
  attack: 700
  life_cost: 1
  icon: mosquito
  flavor: Gave up on candles. Has bigger plans.
  effects:
    - on_play: [search: {kind: wits, type: item}]

- id: SAMPLE-005
  name: Shepherd of Small Stars
  kind: soul
  types: [astral, spirit]
  attack: 1000
  life_cost: 2
  icon: wand-sparkles
  flavor: Counts them every dawn, and is always one over.
  effects:
    - static: [modify: {target: this, attack: 400, for_each: {type: astral, other: true}}]

- id: SAMPLE-006
  name: Dawn Herald
  kind: soul
  types: [astral, air]
  attack: 1200
  life_cost: 2
  icon: cloud-sun
  flavor: Insufferably good at mornings.
  effects:
    - on_play: [ready: {side: yours, position: used}]

- id: SAMPLE-007
  name: Moonlit Archivist
  kind: soul
  types: [astral, spirit]
  attack: 1100
  life_cost: 2
  icon: book-open
  flavor: Nothing is lost. It is only filed under Dust.
  effects:
    - on_play: [recover: {from: dust}, recover: {kind: wits, type: item}]

- id: SAMPLE-008
  name: Zenith Seraph
  kind: soul
  types: [astral, spirit]
  attack: 2200
  life_cost: 3
  icon: sun
  flavor: Casts no shadow, and takes a dim view of yours.
  effects:
    - cost: [lose_life: 1]
    - on_attack: [heal: 1]

- id: SAMPLE-009
  name: The Great Bear
  kind: soul
  types: [astral, beast]
  attack: 2800
  life_cost: 4
  icon: paw
  flavor: Seven stars, and every one of them has claws.
  effects:
    - cost: [sacrifice: 1]
    - on_play: [send_to_dust: {side: enemy, life_cost: {max: 2}}]

- id: SAMPLE-010
  name: Kite Page
  kind: soul
  types: [air, familiar]
  attack: 800
  life_cost: 1
  icon: paper-plane
  flavor: Let go of the string years ago. Still reports for duty.
  effects:
    - when_destroyed: [search: {kind: soul, type: astral}]

- id: SAMPLE-011
  name: Gale Fencer
  kind: soul
  types: [air]
  attack: 1300
  life_cost: 2
  icon: wind
  flavor: You parried. The weather did not.
  effects:
    - ability:
        quick: true
        do: [modify: {target: this, attack: 700}]

- id: SAMPLE-012
  name: Thunderhead Ram
  kind: soul
  types: [air, beast]
  attack: 1800
  life_cost: 3
  icon: cloud-bolt
  flavor: Count the seconds. Then stop counting and run.
  effects:
    - on_attack: [make_used: {side: enemy, attack: {max: 1000}}]

- id: SAMPLE-013
  name: Crown of Noon
  kind: wits
  types: [astral, item]
  life_cost: 1
  icon: crown
  flavor: Heavy is the head. Also, very well lit.
  effects:
    - static: [modify: {target: host, attack: 1000}]

- id: SAMPLE-014
  name: Starmetal Aegis
  kind: wits
  types: [astral, item, quick]
  life_cost: 1
  icon: shield-halved
  flavor: It fell a long way to be between you and that.
  effects:
    - static: [modify: {target: host, attack: 700}]

- id: SAMPLE-015
  name: Pilgrim’s Astrolabe
  kind: wits
  types: [astral, item]
  life_cost: 1
  icon: compass
  flavor: Points home, which is mostly up.
  effects:
    - do: [draw: 1]
    - static: [modify: {target: host, life_cost: 1}]

- id: SAMPLE-016
  name: Eclipse
  kind: wits
  types: [astral]
  life_cost: 3
  icon: circle-half-stroke
  flavor: When the light came back, there was one fewer.
  effects:
    - do: [send_to_dust: {side: enemy}]

- id: SAMPLE-017
  name: Wish
  kind: wits
  types: [astral]
  life_cost: 1
  icon: star
  flavor: Be specific.
  effects:
    - do: [search: 1]

- id: SAMPLE-018
  name: Alignment
  kind: wits
  types: [astral]
  life_cost: 1
  icon: atom
  flavor: Once in an age, everything is where it should be.
  effects:
    - do: [if: {there_are: {type: astral}, count: {min: 2}, do: [gain_sp: 2], otherwise: [draw: 1]}]

- id: SAMPLE-019
  name: Morning Dew
  kind: wits
  types: [astral]
  life_cost: 0
  icon: hand-holding-droplet
  flavor: The night’s apology.
  effects:
    - do: [heal: {for_each: {type: astral}}]

- id: SAMPLE-020
  name: Vesper the Moon Hare
  kind: life
  types: [astral, familiar]
  life: 6
  icon: moon
  flavor: Has been up there all along, waving.
  effects:
    - ability:
        cost: [discard: 2]
        do: [modify: {target: {side: yours}, attack: 200, lasting: true}]

- id: SAMPLE-021
  name: Lumen the Lantern Owl
  kind: life
  types: [astral, familiar]
  life: 6
  icon: feather-pointed
  flavor: Asks only one question, and already knows.
  effects:
    - when_destroyed: [search: {count: 2, kind: wits, type: item}]

- id: SAMPLE-022
  name: Zephyr the Swift
  kind: life
  types: [air, familiar]
  life: 5
  icon: dove
  flavor: Has heard of the ground.
  effects:
    - static: [if: {life: {max: 8}, do: [modify: {target: {side: yours, all: true}, attack: 400}]}]
