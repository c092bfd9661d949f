# Water: lie in wait face-down, and send the enemy back where it came from.

- id: SAMPLE-080
  name: Tidepool Lurker
  kind: soul
  types: [water, beast]
  attack: 900
  life_cost: 2
  icon: shrimp
  flavor: Ankle deep is deep enough.
  effects:
    - on_flip: [modify: {target: this, attack: 1200}]

- id: SAMPLE-081
  name: Pearl Diver
  kind: soul
  types: [water]
  attack: 600
  life_cost: 1
  icon: person-swimming
  flavor: She comes up for air as a courtesy.
  effects:
    - on_flip: [draw: 2]

- id: SAMPLE-082
  name: Undertow Siren
  kind: soul
  types: [water, spirit]
  attack: 1000
  life_cost: 2
  icon: music
  flavor: She takes requests. Then she takes the rest.
  effects:
    - on_flip: [return_to_hand: {side: enemy}]

- id: SAMPLE-083
  name: Harbour Golem
  kind: soul
  types: [water, construct]
  attack: 1200
  life_cost: 2
  icon: anchor
  flavor: Has not moved in ninety years, and nor has anything behind it.
  effects:
    - on_block: [modify: {target: this, attack: 800}]

- id: SAMPLE-084
  name: Mudskipper Spy
  kind: soul
  types: [water, beast]
  attack: 1100
  life_cost: 2
  icon: frog
  flavor: Equally unwelcome on land and at sea.
  effects:
    - on_attack: [discard: {who: opponent}]
    - ability: [flip_down: this]

- id: SAMPLE-085
  name: Frostbite Eel
  kind: soul
  types: [water, beast]
  attack: 800
  life_cost: 1
  icon: icicles
  flavor: You will not feel a thing. That is the problem.
  effects:
    - on_play: [make_used: {side: enemy}]

- id: SAMPLE-086
  name: Otter Apothecary
  kind: soul
  types: [water, familiar]
  attack: 900
  life_cost: 1
  icon: otter
  flavor: Take two clams and float till morning.
  effects:
    - on_play: [heal: 2]
    - on_flip: [heal: 3]

- id: SAMPLE-087
  name: Lighthouse Keeper
  kind: soul
  types: [water, spirit]
  attack: 1300
  life_cost: 2
  icon: tower-observation
  flavor: Nothing comes ashore without his say-so.
  effects:
    - ability:
        quick: true
        cost: [discard: {kind: wits}]
        do: [negate: wits]

- id: SAMPLE-088
  name: Drowned Bellringer
  kind: soul
  types: [water, undead]
  attack: 1400
  life_cost: 2
  icon: bell
  flavor: Still keeps the hours for a town beneath the bay.
  effects:
    - when_destroyed: [recover: {kind: wits}]

- id: SAMPLE-089
  name: Glacier Calf
  kind: soul
  types: [water, beast]
  attack: 1900
  life_cost: 3
  icon: hippo
  flavor: Its mother will be along in a century or so.

- id: SAMPLE-090
  name: The Patient Leviathan
  kind: soul
  types: [water, beast]
  attack: 2700
  life_cost: 4
  icon: fish-fins
  flavor: Several maps list it as an archipelago.
  effects:
    - cost: [return_to_hand: {side: yours}]

- id: SAMPLE-091
  name: Fog Ferryman
  kind: soul
  types: [water, spirit]
  attack: 1500
  life_cost: 2
  icon: sailboat
  flavor: The fare is whatever you were about to do.
  effects:
    - on_play: [lose_sp: {who: opponent}]
    - on_block: [lose_sp: {who: opponent}]

- id: SAMPLE-092
  name: Riptide
  kind: wits
  types: [water, quick]
  life_cost: 2
  icon: water
  flavor: The sea would like that back, please.
  effects:
    - do: [return_to_hand: {side: enemy}]

- id: SAMPLE-093
  name: Cold Shoulder
  kind: wits
  types: [water, quick]
  life_cost: 1
  icon: snowflake
  flavor: No.
  effects:
    - do: [negate: wits]

- id: SAMPLE-094
  name: Message in a Bottle
  kind: wits
  types: [water]
  life_cost: 1
  icon: bottle-droplet
  flavor: Dear finder, you will be needing these.
  effects:
    - do: [draw: 2]

- id: SAMPLE-095
  name: Slip Under
  kind: wits
  types: [water, quick]
  life_cost: 0
  icon: droplet
  flavor: A ripple, and then not even that.
  effects:
    - do: [flip_down: {side: yours}, draw: 1]

- id: SAMPLE-096
  name: Spring Tide
  kind: wits
  types: [water]
  life_cost: 1
  icon: house-flood-water
  flavor: Twice a month, the sea shows its hand.
  effects:
    - do: [flip: {side: yours, all: true}]

- id: SAMPLE-097
  name: Barnacle Curse
  kind: wits
  types: [water, item]
  life_cost: 1
  icon: anchor-lock
  flavor: First one. Then its relations.
  effects:
    - static: [modify: {target: host, attack: -900}]

- id: SAMPLE-098
  name: Maelstrom
  kind: wits
  types: [water]
  life_cost: 3
  icon: hurricane
  flavor: All roads lead to the same place, faster and faster.
  effects:
    - do: [return_to_hand: {all: true, face: up}]

- id: SAMPLE-099
  name: Brine the Hermit Crab
  kind: life
  types: [water, familiar]
  life: 7
  icon: shrimp
  flavor: Not at home to visitors.
  effects:
    - when_destroyed: [return_to_hand: {side: enemy}]

- id: SAMPLE-100
  name: Ripple the Koi
  kind: life
  types: [water, familiar]
  life: 5
  icon: fish
  flavor: Grants no wishes, but listens beautifully.
  effects:
    - ability:
        quick: true
        cost: [discard: 1]
        do: [modify: {target: {side: enemy}, attack: -400}]

- id: SAMPLE-101
  name: Drizzle the Tree Frog
  kind: life
  types: [water, familiar]
  life: 6
  icon: frog
  flavor: Forecasts rain, then sees to it.
  effects:
    - ability:
        cost: [discard: 2]
        do: [flip: {side: yours}]
