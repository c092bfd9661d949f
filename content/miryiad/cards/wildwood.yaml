# The Wildwood: fill the lanes with tokens, and profit as they come and go. Each effect is written as it is printed.

- id: SAMPLE-102
  name: Sapling
  kind: soul
  token: true
  quantity: 3
  types: [earth]
  attack: 600
  life_cost: 0
  icon: seedling
  flavor: Ask again in forty years.

- id: SAMPLE-103
  name: Hornet
  kind: soul
  token: true
  quantity: 3
  types: [air, beast]
  attack: 300
  life_cost: 1
  icon: mosquito
  flavor: It has one point to make.

- id: SAMPLE-104
  name: Seed Pedlar
  kind: soul
  types: [earth]
  attack: 900
  life_cost: 2
  icon: sack-xmark
  flavor: The hole in the sack is the whole business plan.
  effects:
    - "ON PLAY: Create a Sapling token."

- id: SAMPLE-105
  name: Nurse Log
  kind: soul
  types: [earth, undead]
  attack: 1200
  life_cost: 2
  icon: tree
  flavor: Has done her best work since lying down.
  effects:
    - "WHEN DESTROYED: Create a Sapling token in this lane."

- id: SAMPLE-106
  name: Paper-Nest Queen
  kind: soul
  types: [air, beast]
  attack: 1300
  life_cost: 2
  icon: crown
  flavor: Her palace is made of your fence.
  effects:
    - At the start of your turn, create a Hornet token.

- id: SAMPLE-107
  name: Bristleback Boar
  kind: soul
  types: [earth, beast]
  attack: 1300
  life_cost: 2
  icon: piggy-bank
  flavor: Braver with an audience.
  effects:
    - Rally 500

- id: SAMPLE-108
  name: Drumming Hare
  kind: soul
  types: [earth, beast]
  attack: 700
  life_cost: 2
  icon: drum
  flavor: Knows one tune, and it means run.
  effects:
    - Rally 800

- id: SAMPLE-109
  name: Toadstool Friar
  kind: soul
  types: [earth, spirit]
  attack: 1100
  life_cost: 2
  icon: umbrella
  flavor: Never misses a funeral, or the lunch.
  effects:
    - Compost 1

- id: SAMPLE-110
  name: The Eldest Yew
  kind: soul
  types: [earth, spirit]
  attack: 2300
  life_cost: 3
  icon: tree
  flavor: Remembers when all this was other trees.
  effects:
    - "COST: Sacrifice another Soul."
    - Rally 300
    - Compost 1

- id: SAMPLE-111
  name: Blackthorn Hedge
  kind: soul
  types: [earth]
  attack: 2100
  life_cost: 1
  icon: bars-staggered
  flavor: Going nowhere, and neither are you.
  effects:
    - This Soul can't attack.

- id: SAMPLE-112
  name: Bindweed
  kind: soul
  types: [earth]
  attack: 800
  life_cost: 1
  icon: link
  flavor: Gets attached very quickly.
  effects:
    - Enemy Souls in this lane can't attack.

- id: SAMPLE-113
  name: Canopy Marten
  kind: soul
  types: [air, beast]
  attack: 600
  life_cost: 1
  icon: paw
  flavor: Has heard of the ground.
  effects:
    - This Soul can't be blocked.

- id: SAMPLE-114
  name: Rutting Stag
  kind: soul
  types: [earth, beast]
  attack: 2000
  life_cost: 3
  icon: horse-head
  flavor: Only ever looks forward to things.
  effects:
    - This Soul can't block.
    - Whenever this Soul destroys a Soul in combat, draw a card.

- id: SAMPLE-115
  name: Heartwood Warden
  kind: soul
  types: [earth, construct]
  attack: 1200
  life_cost: 2
  icon: shield-heart
  flavor: Likes to be in the middle of things, by several hundred rings.
  effects:
    - While this Soul is in the center lane, it gains +600 ATTACK.

- id: SAMPLE-116
  name: Spreading Chestnut
  kind: soul
  types: [earth]
  attack: 1000
  life_cost: 2
  icon: leaf
  flavor: Shade for the neighbours, whether they asked or not.
  effects:
    - Souls you control in adjacent lanes gain +500 ATTACK.

- id: SAMPLE-117
  name: Wandering Willow
  kind: soul
  types: [earth, water]
  attack: 1500
  life_cost: 2
  icon: shoe-prints
  flavor: The map was right when it was drawn.
  effects:
    - "ABILITY: Move this Soul to an empty lane."

- id: SAMPLE-118
  name: Trapdoor Weaver
  kind: soul
  types: [earth, beast]
  attack: 900
  life_cost: 2
  icon: spider
  flavor: Her door is always open. Briefly.
  effects:
    - "ON FLIP: The enemy Soul in this lane loses 1000 ATTACK this turn."

- id: SAMPLE-119
  name: Gossiping Jay
  kind: soul
  types: [air, beast]
  attack: 800
  life_cost: 1
  icon: dove
  flavor: You did not hear this from him. Everyone else did.
  effects:
    - Whenever your opponent plays a Wits, draw a card.

- id: SAMPLE-120
  name: Hedge Witch
  kind: soul
  types: [earth, spirit]
  attack: 1100
  life_cost: 2
  icon: hat-wizard
  flavor: The cure and the poison are in the same jar. Shake well.
  effects:
    - "ON PLAY: Choose one: Heal 2 Life; or your opponent loses 1 Life."

- id: SAMPLE-121
  name: Sudden Spring
  kind: wits
  types: [earth]
  life_cost: 1
  icon: sun-plant-wilt
  flavor: It was a road on Tuesday.
  effects:
    - Create 2 Sapling tokens.

- id: SAMPLE-122
  name: Kick the Nest
  kind: wits
  types: [air, quick]
  life_cost: 1
  icon: bugs
  flavor: Step two is running.
  effects:
    - Create a Hornet token. Draw a card.

- id: SAMPLE-123
  name: Fork in the Trail
  kind: wits
  types: [earth]
  life_cost: 1
  icon: signs-post
  flavor: All three signs say that the other two are lying.
  effects:
    - "Choose one: Draw 2 cards; or ready a Soul you control; or destroy an enemy Soul with 1000 or less ATTACK."

- id: SAMPLE-124
  name: Timber
  kind: wits
  types: [earth]
  life_cost: 1
  icon: person-falling-burst
  flavor: The warning is traditionally given afterwards.
  effects:
    - "COST: Sacrifice a Soul."
    - Destroy an enemy Soul.

- id: SAMPLE-125
  name: Tanglefoot
  kind: wits
  types: [earth, quick]
  life_cost: 1
  icon: socks
  flavor: Stay a while. It was not a question.
  effects:
    - An enemy Soul can't attack or block this turn.

- id: SAMPLE-126
  name: Led Astray
  kind: wits
  types: [earth]
  life_cost: 0
  icon: route
  flavor: Left at the oak. No, the other oak.
  effects:
    - Move an enemy Soul to an empty lane.

- id: SAMPLE-127
  name: Harvest Dance
  kind: wits
  types: [earth]
  life_cost: 1
  icon: wheat-awn
  flavor: Mind your feet, and everyone else’s.
  effects:
    - Whenever a Soul you control attacks this turn, your opponent loses 1 Life.

- id: SAMPLE-128
  name: Antler Crown
  kind: wits
  types: [earth, item]
  life_cost: 1
  icon: chess-queen
  flavor: Doorways are the price of command.
  effects:
    - The equipped Soul gains +400 ATTACK and has Rally 400.

- id: SAMPLE-129
  name: Hazel the Dormouse
  kind: life
  types: [earth, familiar]
  life: 6
  icon: bed
  flavor: Buried a forest, and forgot where.
  effects:
    - "WHEN DESTROYED: Create 2 Sapling tokens."

- id: SAMPLE-130
  name: Bramble the Badger
  kind: life
  types: [earth, familiar]
  life: 6
  icon: mound
  flavor: Takes the young ones aside, and teaches them to bite.
  effects:
    - Tokens you control gain +400 ATTACK.

- id: SAMPLE-131
  name: Thimble the Wren
  kind: life
  types: [air, familiar]
  life: 6
  icon: feather
  flavor: The smallest bird has the most to say about it.
  effects:
    - Whenever a Soul you control attacks directly, draw a card.
