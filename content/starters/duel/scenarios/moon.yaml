defaults:
  p1: {mana: 10, crystals: 10, deck: [10 Deck Rat]}
  p2: {deck: [10 Deck Rat]}

scenarios:
  - name: Bog Adder destroys whatever it bites
    given: {p1: {board: [Bog Adder]}, p2: {board: [Walking Keep]}}
    when: [p1 attack Bog Adder Walking Keep]
    then: {p2: {graveyard: [Walking Keep]}}

  - name: Thicket Cat cannot be attacked
    given: {p1: {board: [Deck Rat]}, p2: {board: [Thicket Cat]}}
    cannot: [p1 attack Deck Rat Thicket Cat]

  - name: Thicket Cat loses Stealth when it attacks
    given: {p1: {board: [Thicket Cat]}, p2: {board: [Deck Rat]}}
    when: [p1 attack Thicket Cat p2, p1 end, p2 attack Deck Rat Thicket Cat]
    then: {p1: {graveyard: [Thicket Cat]}}

  - name: Rattling Pile leaves a Skeleton, and Carrion Crow grows
    given: {p1: {board: [Rattling Pile, Carrion Crow]}, p2: {board: [Moss Giant]}}
    when: [p1 attack Rattling Pile Moss Giant]
    then: {p1: {board: [{card: Carrion Crow, attack: 3, health: 4}, Skeleton]}}

  - name: Rime Sprite costs a minion its next attack
    given: {p1: {hand: [Rime Sprite]}, p2: {board: [Deck Rat]}}
    when: [p1 play Rime Sprite, p1 end]
    cannot: [p2 attack Deck Rat p1]

  - name: a Frozen minion thaws once it has missed an attack
    given: {p1: {board: [{card: Deck Rat, frozen: true}]}}
    when: [p1 end, p2 end, p1 attack Deck Rat p2]
    then: {p2: {life: 18}}

  - name: Pale Leech gives life
    given: {p1: {life: 10, board: [Pale Leech]}}
    when: [p1 attack Pale Leech p2]
    then: {p1: {life: 13}, p2: {life: 17}}

  - name: Dusk Hound attacks a minion at once
    given: {p1: {hand: [Dusk Hound]}, p2: {board: [Deck Rat]}}
    when: [p1 play Dusk Hound, p1 attack Dusk Hound Deck Rat]
    then: {p2: {board: []}}

  - name: Dusk Hound waits a turn to attack a player
    given: {p1: {hand: [Dusk Hound]}}
    when: [p1 play Dusk Hound]
    cannot: [p1 attack Dusk Hound p2]

  - name: a Beast that needs Pack Mother dies with her
    given: {p1: {hand: [Sunlance]}, p2: {board: [Pack Mother, {card: Bog Adder, damage: 2}]}}
    when: [p1 play Sunlance, p1 choose Pack Mother]
    then: {p2: {graveyard: [Pack Mother, Bog Adder]}}

  - name: Spring Keeper gives life in its owner's turn only
    given: {p1: {life: 10, board: [Spring Keeper]}}
    when: [p1 end, p2 end]
    then: {p1: {life: 12}}

  - name: Mad Hippo is worse for a wound
    given: {p1: {board: [{card: Mad Hippo, damage: 1}]}, p2: {board: [Mad Hippo]}}
    then: {p1: {board: [{card: Mad Hippo, attack: 7}]}, p2: {board: [{card: Mad Hippo, attack: 4}]}}

  - name: Barrow Queen brings back a minion, and never a spell
    given: {p1: {hand: [Barrow Queen], graveyard: [Spark, Grave Moth]}}
    when: [p1 play Barrow Queen]
    then: {p1: {hand: [Grave Moth]}}

  - name: Eclipse Wyrm is cheaper against a crowd
    given: {p1: {hand: [Eclipse Wyrm]}, p2: {board: [3 Deck Rat]}}
    when: [p1 play Eclipse Wyrm]
    then: {p1: {mana: 5}}

  - name: Fairy Ring gives a Mana Crystal
    given: {p1: {mana: 2, crystals: 2, hand: [Fairy Ring]}}
    when: [p1 play Fairy Ring]
    then: {p1: {crystals: 3, mana: 0}}

  - name: Undertow returns a minion unhurt
    given: {p1: {hand: [Thorn Snare, Undertow]}, p2: {board: [Moss Giant], crystals: 3}}
    when: [p1 play Thorn Snare, p1 play Undertow, p1 end, p2 play Moss Giant]
    then: {p2: {board: [{card: Moss Giant, damage: 0}]}}

  - name: Moonwell offers a choice
    given: {p1: {life: 10, hand: [2 Moonwell]}}
    when: [p1 play Moonwell, p1 choose 1, p1 play Moonwell, p1 choose 2]
    then: {p1: {hand: 2, life: 16}}

  - name: Grim Bargain trades Grave Moth for a giant and two cards
    given: {p1: {hand: [Grim Bargain], board: [Grave Moth]}, p2: {board: [Moss Giant]}}
    when: [p1 play Grim Bargain]
    then: {p1: {board: [], hand: 2}, p2: {board: []}}

  - name: Grim Bargain needs a minion to sacrifice
    given: {p1: {hand: [Grim Bargain]}, p2: {board: [Moss Giant]}}
    cannot: [p1 play Grim Bargain]

  - name: Long Winter freezes what it does not kill
    given: {p1: {hand: [Long Winter]}, p2: {board: [Deck Rat, Moss Giant]}}
    when: [p1 play Long Winter]
    then: {p2: {board: [{card: Moss Giant, damage: 2, frozen: true}]}}
