- name: Gate Sentry
  kind: minion
  banner: sun
  cost: 1
  attack: 1
  health: 3
  tribes: [soldier]
  icon: shield-halved
  effects:
    - Taunt
  flavor: Nobody has ever known the password.

- name: Deck Rat
  kind: minion
  banner: sun
  cost: 1
  attack: 2
  health: 1
  tribes: [pirate]
  icon: skull-crossbones
  flavor: First aboard, and first off again.

- name: Tin Courier
  kind: minion
  banner: sun
  cost: 2
  attack: 2
  health: 2
  tribes: [machine]
  icon: robot
  effects:
    - "Battlecry: Draw a card."
  flavor: It reads every letter on the way.

- name: Dawn Squire
  kind: minion
  banner: sun
  cost: 2
  attack: 2
  health: 2
  tribes: [soldier]
  icon: sun
  effects:
    - Divine Shield

- name: Powder Runner
  kind: minion
  banner: sun
  cost: 2
  attack: 3
  health: 1
  tribes: [pirate]
  icon: bomb
  effects:
    - "Deathrattle: Deal 2 damage to your opponent."
  flavor: Walk, they told her.

- name: Banner Sergeant
  kind: minion
  banner: sun
  cost: 3
  attack: 2
  health: 3
  tribes: [soldier]
  icon: flag
  effects:
    - Your other minions have +1 Attack.

- name: Boarding Captain
  kind: minion
  banner: sun
  cost: 3
  attack: 3
  health: 2
  tribes: [pirate]
  icon: anchor
  effects:
    - Charge
  flavor: He counts the crew afterwards.

- name: Lens Grinder
  kind: minion
  banner: sun
  cost: 3
  attack: 2
  health: 4
  tribes: [machine]
  icon: gear
  effects:
    - Spell Damage +1
    - Whenever you play a spell, gain 1 Armor.

- name: Field Surgeon
  kind: minion
  banner: sun
  cost: 3
  attack: 3
  health: 4
  tribes: [soldier]
  icon: kit-medical
  effects:
    - "Battlecry: Restore 3 Health to a friendly minion."
  flavor: This will hurt less than the lance did.

- name: Muster Officer
  kind: minion
  banner: sun
  cost: 4
  attack: 2
  health: 3
  tribes: [soldier]
  icon: bullhorn
  effects:
    - "Battlecry: Summon two 1/1 Recruit tokens."

- name: Brass Cannon
  kind: minion
  banner: sun
  cost: 4
  attack: 2
  health: 5
  tribes: [machine]
  icon: crosshairs
  effects:
    - "Pay 2 mana: Deal 1 damage to any target."

- name: Gale Wyvern
  kind: minion
  banner: sun
  cost: 5
  attack: 3
  health: 5
  tribes: [dragon]
  icon: wind
  effects:
    - Windfury
  flavor: You hear it twice, and see it once.

- name: Walking Keep
  kind: minion
  banner: sun
  cost: 6
  attack: 4
  health: 7
  tribes: [machine]
  icon: chess-rook
  effects:
    - Taunt
    - "Battlecry: Gain 2 Armor."

- name: Old Noonfire
  kind: minion
  banner: sun
  cost: 7
  attack: 6
  health: 6
  tribes: [dragon]
  icon: dragon
  effects:
    - "Battlecry: Deal 2 damage to all enemy minions."
  flavor: The second sun of the valley.

- name: Spark
  kind: spell
  banner: sun
  cost: 1
  icon: bolt
  effects:
    - Deal 2 damage to any target.
  flavor: Most great fires are modest at first.

- name: Whetstone
  kind: spell
  banner: sun
  cost: 1
  icon: hammer
  effects:
    - Give a friendly minion +2/+1.

- name: Sound the Charge
  kind: spell
  banner: sun
  cost: 2
  icon: drum
  effects:
    - Your minions get +2 Attack this turn.

- name: Supply Wagon
  kind: spell
  banner: sun
  cost: 3
  icon: boxes-stacked
  effects:
    - Draw 2 cards.
  flavor: Boots, biscuit and bad news.

- name: Sunlance
  kind: spell
  banner: sun
  cost: 4
  icon: meteor
  effects:
    - Deal 5 damage to any target.

- name: Court Martial
  kind: spell
  banner: sun
  cost: 3
  icon: gavel
  effects:
    - Destroy an enemy minion with 4 or more Attack.
  flavor: The bigger the hat, the shorter the trial.
