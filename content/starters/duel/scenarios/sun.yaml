defaults:
  p1: {mana: 10, crystals: 10, deck: [10 Deck Rat]}
  p2: {deck: [10 Deck Rat]}

scenarios:
  - name: Gate Sentry must be attacked first
    given: {p1: {board: [Deck Rat]}, p2: {board: [Gate Sentry, Tin Courier]}}
    cannot: [p1 attack Deck Rat p2, p1 attack Deck Rat Tin Courier]

  - name: Tin Courier draws a card
    given: {p1: {hand: [Tin Courier]}}
    when: [p1 play Tin Courier]
    then: {p1: {hand: [Deck Rat]}}

  - name: Dawn Squire's shield takes one hit
    given: {p1: {hand: [Sunlance]}, p2: {board: [Dawn Squire]}}
    when: [p1 play Sunlance, p1 choose Dawn Squire]
    then: {p2: {board: [{card: Dawn Squire, damage: 0, keywords: []}]}}

  - name: Powder Runner goes off as it dies
    given: {p1: {board: [Powder Runner]}, p2: {board: [Moss Giant]}}
    when: [p1 attack Powder Runner Moss Giant]
    then: {p1: {board: []}, p2: {life: 18}}

  - name: Banner Sergeant helps the others
    given: {p1: {board: [Banner Sergeant, Deck Rat]}}
    then: {p1: {board: [{card: Banner Sergeant, attack: 2}, {card: Deck Rat, attack: 3}]}}

  - name: Boarding Captain attacks at once
    given: {p1: {hand: [Boarding Captain]}}
    when: [p1 play Boarding Captain, p1 attack Boarding Captain p2]
    then: {p2: {life: 17}}

  - name: Lens Grinder makes a Spark hotter, and gives Armor
    given: {p1: {board: [Lens Grinder], hand: [Spark]}}
    when: [p1 play Spark, p1 choose p2]
    then: {p1: {armor: 1, graveyard: [Spark]}, p2: {life: 17}}

  - name: Field Surgeon heals a minion
    given: {p1: {board: [{card: Moss Giant, damage: 4}], hand: [Field Surgeon]}}
    when: [p1 play Field Surgeon, p1 choose Moss Giant]
    then: {p1: {board: [{card: Moss Giant, damage: 1}, Field Surgeon]}}

  - name: Muster Officer brings two Recruits
    given: {p1: {hand: [Muster Officer]}}
    when: [p1 play Muster Officer]
    then: {p1: {board: [Muster Officer, 2 Recruit]}}

  - name: Brass Cannon fires for 2 mana
    given: {p1: {mana: 3, board: [Brass Cannon]}}
    when: [p1 use Brass Cannon, p1 choose p2]
    then: {p1: {mana: 1}, p2: {life: 19}}
    cannot: [p1 use Brass Cannon]

  - name: Gale Wyvern attacks twice
    given: {p1: {board: [Gale Wyvern]}}
    when: [p1 attack Gale Wyvern p2, p1 attack Gale Wyvern p2]
    then: {p2: {life: 14}}
    cannot: [p1 attack Gale Wyvern p2]

  - name: Walking Keep gives Armor
    given: {p1: {hand: [Walking Keep]}}
    when: [p1 play Walking Keep]
    then: {p1: {armor: 2}}

  - name: Old Noonfire burns only enemies
    given: {p1: {hand: [Old Noonfire], board: [Deck Rat]}, p2: {board: [Thicket Cat, Moss Giant]}}
    when: [p1 play Old Noonfire]
    then: {p1: {board: 2}, p2: {board: [{card: Moss Giant, damage: 2}]}}

  - name: Whetstone lasts, and Sound the Charge does not
    given: {p1: {hand: [Whetstone, Sound the Charge], board: [Deck Rat]}}
    when: [p1 play Whetstone, p1 play Sound the Charge, p1 attack Deck Rat p2, p1 end]
    then: {p1: {board: [{card: Deck Rat, attack: 4, health: 2}]}, p2: {life: 14}}

  - name: Court Martial takes only the strong
    given: {p1: {hand: [Court Martial]}, p2: {board: [Moss Giant, Barrow Queen]}}
    when: [p1 play Court Martial]
    then: {p2: {board: [Moss Giant]}}
