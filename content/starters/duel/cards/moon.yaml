- name: Bog Adder
  kind: minion
  banner: moon
  cost: 2
  attack: 1
  health: 2
  tribes: [beast]
  icon: worm
  effects:
    - Poisonous
  flavor: Mind where you stand.

- name: Grave Moth
  kind: minion
  banner: moon
  cost: 1
  attack: 1
  health: 1
  tribes: [undead]
  icon: bug
  effects:
    - "Deathrattle: Draw a card."
  flavor: It goes to the light, and comes back.

- name: Thicket Cat
  kind: minion
  banner: moon
  cost: 2
  attack: 3
  health: 1
  tribes: [beast]
  icon: cat
  effects:
    - Stealth

- name: Rattling Pile
  kind: minion
  banner: moon
  cost: 2
  attack: 2
  health: 2
  tribes: [undead]
  icon: bone
  effects:
    - "Deathrattle: Summon a 1/1 Skeleton token."
  flavor: Some assembly is required.

- name: Rime Sprite
  kind: minion
  banner: moon
  cost: 2
  attack: 2
  health: 2
  tribes: [elemental]
  icon: snowflake
  effects:
    - "Battlecry: Freeze an enemy minion."

- name: Pale Leech
  kind: minion
  banner: moon
  cost: 3
  attack: 3
  health: 2
  tribes: [undead]
  icon: droplet
  effects:
    - Lifesteal
  flavor: It only wants to share.

- name: Dusk Hound
  kind: minion
  banner: moon
  cost: 3
  attack: 3
  health: 2
  tribes: [beast]
  icon: dog
  effects:
    - Rush
  flavor: It was let out years ago.

- name: Carrion Crow
  kind: minion
  banner: moon
  cost: 3
  attack: 2
  health: 3
  tribes: [beast]
  icon: crow
  effects:
    - Whenever another friendly minion dies, this minion gets +1/+1.

- name: Moss Giant
  kind: minion
  banner: moon
  cost: 4
  attack: 3
  health: 6
  tribes: [elemental]
  icon: mountain
  effects:
    - Taunt
  flavor: Often mistaken for the way home.

- name: Pack Mother
  kind: minion
  banner: moon
  cost: 4
  attack: 3
  health: 4
  tribes: [beast]
  icon: paw
  effects:
    - Your other Beasts have +1/+1.

- name: Spring Keeper
  kind: minion
  banner: moon
  cost: 4
  attack: 3
  health: 5
  tribes: [elemental]
  icon: water
  effects:
    - At the end of your turn, gain 2 life.

- name: Mad Hippo
  kind: minion
  banner: moon
  cost: 5
  attack: 4
  health: 6
  tribes: [beast]
  icon: hippo
  effects:
    - While this minion is damaged, it has +3 Attack.
  flavor: Do not make it worse.

- name: Barrow Queen
  kind: minion
  banner: moon
  cost: 6
  attack: 5
  health: 5
  tribes: [undead]
  icon: crown
  effects:
    - "Battlecry: Return a minion from your graveyard to your hand."
  flavor: Her subjects never leave.

- name: Eclipse Wyrm
  kind: minion
  banner: moon
  cost: 8
  attack: 8
  health: 8
  tribes: [dragon]
  icon: dragon
  effects:
    - Taunt
    - This card costs 1 less for each enemy minion.

- name: Fairy Ring
  kind: spell
  banner: moon
  cost: 2
  icon: seedling
  effects:
    - Gain 1 Mana Crystal.
  flavor: A year in a night.

- name: Thorn Snare
  kind: spell
  banner: moon
  cost: 2
  icon: spider
  effects:
    - Deal 3 damage to an enemy minion.

- name: Undertow
  kind: spell
  banner: moon
  cost: 2
  icon: hurricane
  effects:
    - Return an enemy minion to its owner's hand.
  flavor: The sea gives everything back, somewhere else.

- name: Moonwell
  kind: spell
  banner: moon
  cost: 2
  icon: moon
  effects:
    - "Choose one: draw 2 cards; or gain 6 life."

- name: Grim Bargain
  kind: spell
  banner: moon
  cost: 3
  icon: scale-unbalanced
  effects:
    - "Extra cost: Sacrifice a minion."
    - Destroy an enemy minion. Draw a card.

- name: Long Winter
  kind: spell
  banner: moon
  cost: 5
  icon: icicles
  effects:
    - Deal 2 damage to all enemy minions. Freeze them.
  flavor: Even the echoes froze.
