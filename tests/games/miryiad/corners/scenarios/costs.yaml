defaults:
  p1: {life: [Alpha, Beta, Gamma], deck: [10 Pawn]}
  p2: {life: [Alpha, Beta, Gamma], deck: [10 Pawn]}

scenarios:
  - name: a Soul cannot pay its COST with itself, and its SP stays spent
    given: {p1: {hand: [Butcher]}}
    when: [p1 play Butcher left]
    then: {p1: {sp: 2, left: empty, dust: [Butcher], hand: 0, life_left: [6, 5, 4]}}

  - name: no COST is due face-down
    given: {p1: {hand: [Butcher]}}
    when: [p1 play Butcher left face-down]
    then: {p1: {left: Butcher}}

  - name: a Soul that goes to the Dust loses what was attached, and triggers nothing
    given: {p1: {left: {card: Glutton, face: down, attached: [Blade]}}}
    when: [p1 flip left]
    then: {p1: {dust: [Glutton], abyss: [Blade], hand: 0}}

  - name: two steps cannot share one card, and none of the COST is paid
    given: {p1: {hand: [Epicure, Ember]}}
    when: [p1 play Epicure left]
    then: {p1: {dust: [Epicure], hand: [Ember]}}

  - name: a card that a later step needs is kept for it
    given: {p1: {hand: [Epicure, Ember, Wisp]}}
    when: [p1 play Epicure left]
    then: {p1: {left: Epicure, abyss: [Wisp, Ember]}}

  - name: and cannot be chosen
    given: {p1: {hand: [Epicure, Ember, Wisp, Brute]}}
    when: [p1 play Epicure left]
    waiting: p1
    cannot: [p1 choose Ember]

  - name: unless there is another
    given: {p1: {hand: [Epicure, 2 Ember, Wisp]}}
    when: [p1 play Epicure left, p1 choose Ember]
    then: {p1: {hand: [Wisp]}}

  - name: the same holds for Souls, and for two COST lines
    given: {p1: {left: Ember, center: Pawn, hand: [Pyre]}}
    when: [p1 play Pyre right]
    then: {p1: {right: Pyre, abyss: [Pawn, Ember]}}

  - name: a face-down Soul has no types to pay with
    given: {p1: {left: {card: Ember, face: down}, center: Pawn, hand: [Pyre]}}
    when: [p1 play Pyre right]
    then: {p1: {dust: [Pyre], abyss: 0}}

  - name: draws and mills share the deck
    given: {p1: {hand: [Gambler, Wisp], deck: [Pawn]}}
    when: [p1 play Gambler left]
    then: {p1: {dust: [Gambler], deck: 1}}

  - name: a card that a COST draws can pay a later step
    given: {p1: {hand: [Gambler], deck: [Brute, Giant]}}
    when: [p1 play Gambler left]
    then: {p1: {left: Gambler, abyss: [Giant, Brute]}}

  - name: Life can be paid down to the last point
    given: {p1: {hand: [Zealot], life_left: [0, 1, 1]}}
    when: [p1 play Zealot left]
    then: {p1: {left: Zealot, life_left: [0, 0, 0]}}

  - name: but not beyond it
    given: {p1: {hand: [Zealot], life_left: [0, 0, 1]}}
    when: [p1 play Zealot left]
    then: {p1: {dust: [Zealot], life_left: [0, 0, 1]}}

  - name: a COST for each player needs both
    given: {p1: {hand: [Tyrant, Wisp]}}
    when: [p1 play Tyrant left]
    then: {p1: {dust: [Tyrant], hand: [Wisp]}}

  - name: a USED Soul cannot pay by becoming USED
    given: {p1: {left: {card: Pawn, position: used}, hand: [Bully]}}
    when: [p1 play Bully right]
    then: {p1: {dust: [Bully]}}

  - name: a READY one can
    given: {p1: {left: {card: Pawn, position: used}, center: Pawn, hand: [Bully]}}
    when: [p1 play Bully right]
    then: {p1: {center: {position: used}, right: {position: ready}}}
