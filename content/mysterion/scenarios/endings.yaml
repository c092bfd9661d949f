# p1 stands on Rookhaven. Dice of [1, 2, 1] complete its Quest; at 1 WP, [9, 1, 2] fail it.
format: 1
defaults:
  p1: {at: Rookhaven}
  pool: [Mend the Mill Wheel]
scenarios:
  - name: seven spaces are not a majority
    given: {p1: {spaces: &six [Frostmere, Candlewick, Highcairn, Bellmarket, Gullstair, Thistledown]}}
    dice: [1, 2, 1]
    when: [p1 challenge]
    then: {winner: none, p1: {spaces: 7}}

  - name: the eighth space wins at once
    given: {p1: {spaces: &seven [Frostmere, Candlewick, Highcairn, Bellmarket, Gullstair, Thistledown, Millrace]}}
    dice: [1, 2, 1]
    when: [p1 challenge]
    then: {winner: p1}
    cannot: [p1 end]

  - name: a player can win outside their own turn
    given: {active: p2, events: [Oaths of Fealty], p1: {spaces: *seven}, p2: {spaces: [Lanternfen]}}
    when: [p2 end]
    then: {winner: p1}

  - name: seven black dots do not end the game
    given: {dots: *six, p1: {wp: 1}}
    dice: [9, 1, 2]
    when: [p1 challenge]
    then: {winner: none, dots: 7}

  - name: with the eighth black dot, everyone loses
    given: {dots: *seven, p1: {wp: 1}}
    dice: [9, 1, 2]
    when: [p1 challenge]
    then: {winner: enforcers}

  - name: only the black dots now on the board count
    given: {dots: *seven, enforcers: [Ash Conscript], p1: {at: Frostmere}, p2: {at: Rookhaven, wp: 1}}
    dice: [1, 2, 1, 9, 1, 2]
    when: [p1 fight, p1 end, p2 challenge]
    then: {winner: none, dots: 7}

  - name: enforcer_limit is read for the number who play
    rulings: {enforcer_limit: {2: 9, 3: 7}}
    given: {dots: *six, p1: {wp: 1}, p3: {}}
    dice: [9, 1, 2]
    when: [p1 challenge]
    then: {winner: enforcers}

  - name: a count that enforcer_limit leaves out keeps 8
    rulings: {enforcer_limit: {3: 7}}
    given: {dots: *six, p1: {wp: 1}}
    dice: [9, 1, 2]
    when: [p1 challenge]
    then: {winner: none}

  - name: enforcer_limit may be one number for all
    rulings: {enforcer_limit: 9}
    given: {dots: *seven, p1: {wp: 1}}
    dice: [9, 1, 2]
    when: [p1 challenge]
    then: {winner: none, dots: 8}

  - name: teammates pool their spaces, and win together
    rulings: {teams: 2}
    given: {p3: {spaces: *seven}, p4: {}}
    dice: [1, 2, 1]
    when: [p1 challenge]
    then: {winner: [p1, p3]}

  - name: without teams, each counts alone
    given: {p3: {spaces: *seven}, p4: {}}
    dice: [1, 2, 1]
    when: [p1 challenge]
    then: {winner: none}

  - name: teammates do not fight each other
    rulings: {teams: 2}
    given: {p3: {at: Rookhaven, spaces: [Rookhaven]}, p4: {}}
    cannot: [p1 duel, p1 challenge]

  - name: a card never takes a teammate's space
    rulings: {teams: 2}
    given: {active: p3, events: [Word Spreads], p1: {spaces: [Rookhaven, Candlewick]}, p2: {spaces: [Millrace]}, p3: {spaces: [Highcairn]}}
    when: [p3 end]
    then: {p2: {spaces: 0}, p3: {spaces: [Highcairn]}}

  - name: a game that reaches the cap on turns is over, with no winner
    given: {turn: 500}
    when: [p1 end]
    then: {winner: none, turn: 500}
    cannot: [p2 end]
