# A scenario starts in the main phase: the turn has begun, and its card has been drawn.
defaults:
  p1: {mana: 10, crystals: 10, deck: [10 Deck Rat]}
  p2: {deck: [10 Deck Rat]}

scenarios:
  - name: whoever goes second has one more card, and Armor
    start: {seed: 1, decks: [{main: [30 Deck Rat]}, {main: [30 Deck Rat]}]}
    then: {turn: 1, active: p2, p1: {hand: 4, life: 20, armor: 5}, p2: {hand: 4, life: 20, armor: 0}}

  - name: a turn starts with one more Mana Crystal, full mana and a card
    given: {p2: {crystals: 3, mana: 0}}
    when: [p1 end]
    then: {active: p2, p2: {crystals: 4, mana: 4, hand: 1}}

  - name: no one has more than 10 Mana Crystals
    given: {p2: {crystals: 10}}
    when: [p1 end]
    then: {p2: {crystals: 10}}

  - name: a card costs mana
    given: {p1: {mana: 3, hand: [Dawn Squire, Thicket Cat]}}
    when: [p1 play Dawn Squire]
    then: {p1: {mana: 1, board: [Dawn Squire]}}
    cannot: [p1 play Thicket Cat]

  - name: a board holds seven minions
    given: {p1: {hand: [Gate Sentry], board: [7 Deck Rat]}}
    cannot: [p1 play Gate Sentry]

  - name: a new minion waits a turn to attack
    given: {p1: {hand: [Deck Rat]}}
    when: [p1 play Deck Rat]
    cannot: [p1 attack Deck Rat p2]

  - name: a minion attacks once a turn
    given: {p1: {board: [Deck Rat]}}
    when: [p1 attack Deck Rat p2]
    then: {p2: {life: 18}}
    cannot: [p1 attack Deck Rat p2]

  - name: minions damage each other, and the damage stays
    given: {p1: {board: [Deck Rat]}, p2: {board: [Pack Mother]}}
    when: [p1 attack Deck Rat Pack Mother, p1 end]
    then: {p1: {graveyard: [Deck Rat]}, p2: {board: [{card: Pack Mother, damage: 2}]}}

  - name: Armor is lost before life
    given: {p1: {board: [Deck Rat]}, p2: {armor: 1}}
    when: [p1 attack Deck Rat p2]
    then: {p2: {armor: 0, life: 19}}

  - name: a player with no life loses
    given: {p1: {board: [Deck Rat]}, p2: {life: 2}}
    when: [p1 attack Deck Rat p2]
    then: {winner: p1}

  - name: each draw from an empty deck costs more life than the last
    given: {p1: {hand: [Supply Wagon], deck: []}}
    when: [p1 play Supply Wagon]
    then: {p1: {life: 17, fatigue: 2}}

  - name: a card drawn into a full hand is lost
    given: {p2: {hand: [10 Spark]}}
    when: [p1 end]
    then: {p2: {hand: 10, graveyard: [Deck Rat]}}
