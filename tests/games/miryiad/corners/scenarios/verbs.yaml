defaults:
  p1: {life: [Alpha, Beta, Gamma], deck: [10 Pawn]}
  p2: {life: [Alpha, Beta, Gamma], deck: [10 Pawn]}

scenarios:
  - name: search takes the chosen card that fits
    given: {p1: {hand: [Muster], deck: [Pawn, Brute, Insight, Giant]}}
    when: [p1 play Muster, p1 choose Giant]
    then: {p1: {hand: [Giant], deck: [Pawn, Brute, Insight]}}

  - name: a search may find nothing
    given: {p1: {hand: [Muster]}}
    when: [p1 play Muster]
    then: {p1: {hand: 0}}

  - name: recover knows a type of two words
    given: {p1: {hand: [Dredge], abyss: [Pawn, Angler]}}
    when: [p1 play Dredge]
    then: {p1: {hand: [Angler], abyss: [Pawn, Dredge]}}

  - name: recover reaches the Dust, and does as much as it can
    given: {p1: {hand: [Sift], dust: [Giant], abyss: [Pawn]}}
    when: [p1 play Sift]
    then: {p1: {hand: [Giant], dust: 0}}

  - name: Souls return to empty lanes without COST or ON PLAY
    given: {p1: {center: Pawn, hand: [Raise], abyss: [Butcher, Herald, Wisp, Deny]}}
    when: [p1 play Raise, p1 choose Butcher, p1 choose p1 right, p1 choose Herald]
    then: {p1: {left: Herald, center: Pawn, right: {card: Butcher, position: ready, face: up}, hand: 0}}

  - name: and only as many as there is room for
    given: {p1: {left: Pawn, center: Pawn, hand: [Raise], abyss: [Brute, Giant]}}
    when: [p1 play Raise, p1 choose Giant]
    then: {p1: {right: Giant, abyss: [Brute, Raise]}}

  - name: the Dust is not destruction
    given: {p1: {hand: [Banish]}, p2: {left: Martyr}}
    when: [p1 play Banish]
    then: {p2: {dust: [Martyr], hand: 0, life_left: [6, 5, 4]}}

  - name: a Soul flipped by an effect is paid for by its controller, and its ON FLIP triggers
    given: {p1: {hand: [Expose]}, p2: {left: {card: Glutton, face: down}, right: Pawn, hand: [Wisp, Brute, Giant]}}
    when: [p1 play Expose, p2 choose Wisp, p2 choose Giant]
    then: {p2: {left: {face: up}, hand: [Brute, Pawn], sp: 3}}

  - name: ready chooses among all the Souls that fit
    given: {p1: {left: {card: Pawn, position: used}, right: Pawn, hand: [Rouse]}}
    when: [p1 play Rouse, p1 choose p1 left]
    then: {p1: {sp: 3, left: {position: ready}}}

  - name: healing goes top first, never past a card's Life, and skips the destroyed
    given: {p1: {hand: [Mend], life_left: [0, 3, 1]}}
    when: [p1 play Mend]
    then: {p1: {life_left: [0, 5, 2]}}

  - name: SP is lost down to none, and gained
    given: {p1: {hand: [Sap]}}
    when: [p1 play Sap]
    then: {p1: {sp: 5}, p2: {sp: 0}}

  - name: an amount can count
    given: {p1: {left: Pawn, right: {card: Pawn, face: down}, hand: [Census]}, p2: {left: Pawn}}
    when: [p1 play Census]
    then: {p1: {hand: 2}}

  - name: a condition takes one branch or the other
    given: {p1: {hand: [2 Omen, Ember]}, p2: {left: Ember}}
    when: [p1 play Omen, p1 play Ember left, p1 play Omen]
    then: {p1: {hand: [2 Pawn], abyss: [Pawn, 2 Omen]}}

  - name: a condition can read Life
    given: {p1: {hand: [2 Despair, Pact], life_left: [0, 0, 4]}}
    when: [p1 play Despair, p1 play Pact, p1 play Despair]
    then: {p1: {hand: 1}}

  - name: manual words are passed over, and the rest runs
    given: {p1: {hand: [Riddle]}}
    when: [p1 play Riddle]
    then: {p1: {hand: [Pawn], life_left: [5, 5, 4]}}
