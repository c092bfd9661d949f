defaults:
  p1: {deck: [10 Pawn], armor: 0}
  p2: {deck: [10 Pawn], armor: 0}

scenarios:
  - name: Spell Damage adds one point to split damage
    given: {p1: {hand: [Sparks], board: [Sage]}, p2: {board: [Ox]}}
    when: [p1 play Sparks]
    then: {p2: {board: [{card: Ox, damage: 4}]}}
  - name: Health that is set starts afresh
    given: {p1: {hand: [Zap, Shrink]}, p2: {board: [Ox]}}
    when: [p1 play Zap, p1 play Shrink]
    then: {p2: {board: [{card: Ox, damage: 0, health: 1}]}}
  - name: last turn is your own last
    given: {p1: {hand: [Zap, Echo]}}
    when: [p1 play Zap, p1 end, p2 end, p1 play Echo]
    then: {p1: {armor: 3}}
  - name: this turn is not last turn
    given: {p1: {hand: [Zap, Echo]}}
    when: [p1 play Zap, p1 play Echo]
    then: {p1: {armor: 0}}
  - name: the game is all its turns
    given: {p1: {hand: [Ox, Sage, Tally]}}
    when: [p1 play Ox, p1 end, p2 end, p1 play Sage, p1 play Tally]
    then: {p1: {armor: 2}}
  - name: a Battlecry triggers twice
    given: {p1: {hand: [Smith, Bard]}}
    when: [p1 play Bard, p1 play Smith]
    then: {p1: {armor: 4}}
  - name: a Deathrattle triggers twice
    given: {p1: {board: [Baron, Husk]}, p2: {board: [Ox]}}
    when: [p1 attack Husk Ox]
    then: {p1: {armor: 4}}
  - name: the left-most is the first
    given: {p1: {hand: [Snipe]}, p2: {board: [Ox, Pawn]}}
    when: [p1 play Snipe]
    then: {p2: {board: [Pawn]}}
  - name: the one to the left is the nearest
    given: {p1: {hand: [Shove], board: [Ox, Pawn]}}
    when: [p1 play Shove]
    then: {p1: {board: [Ox, Shove]}}
  - name: only those that died this turn return
    given: {p1: {hand: [Rise], board: [Pawn], graveyard: [Sage]}, p2: {board: [Ox]}}
    when: [p1 attack Pawn Ox, p1 play Rise]
    then: {p1: {board: [Pawn]}}
  - name: damage is capped, and not prevented
    given: {p1: {board: [Shell]}, p2: {board: [Ox]}}
    when: [p1 attack Shell Ox]
    then: {p1: {board: [{card: Shell, damage: 2}]}}
  - name: a board is filled
    given: {p1: {hand: [Horde], board: [Ox]}}
    when: [p1 play Horde]
    then: {p1: {board: 7}}
