defaults:
  p1: {life: [Alpha, Beta, Gamma], deck: [10 Pawn]}
  p2: {life: [Alpha, Beta, Gamma], deck: [10 Pawn]}

scenarios:
  - name: a number never counts as less than 0
    given: {p1: {left: Pawn, hand: [Wither]}}
    when: [p1 play Wither]
    then: {p1: {left: {attack: 0, life_cost: 0}}}

  - name: but modifiers add up first
    given: {p1: {left: Pawn, hand: [Wither, Temper]}}
    when: [p1 play Wither, p1 play Temper]
    then: {p1: {left: {attack: 200, life_cost: 0}}}

  - name: a lasting modifier outlasts the turn
    given: {p1: {left: Pawn, hand: [Wither, Temper]}}
    when: [p1 play Wither, p1 play Temper, p1 end]
    then: {p1: {left: {attack: 700, life_cost: 2}}}

  - name: a boost for all reaches face-down Souls, and not those that come later
    given: {p1: {left: {card: Pawn, face: down}, hand: [Rally, Pawn]}}
    when: [p1 play Rally, p1 play Pawn right]
    then: {p1: {left: {attack: 200}, right: {attack: 100}}}

  - name: a face-down Soul has no types
    given: {p1: {left: {card: Ember, face: down}, right: Captain, hand: [Douse]}}
    when: [p1 play Douse]
    then: {p1: {left: {attack: 300}}}

  - name: a Life card's STATIC holds until it is destroyed
    given: {p1: {life: [Banner, Beta], left: Pawn}, p2: {life: [Banner, Beta], right: Pawn}}
    when: [p1 attack left]
    then: {p1: {left: {attack: 600}}, p2: {right: {attack: 100}}}

  - name: a filter reads numbers as they stand, and never a face-down Soul's
    given: {p1: {hand: [Culling]}, p2: {left: Ember, center: {card: Giant, face: down}, right: Captain}}
    when: [p1 play Culling]
    then: {p2: {abyss: [Ember]}}

  - name: a STATIC's filter reads them as printed
    given: {p1: {left: Pawn, right: Nurse}}
    then: {p1: {left: {attack: 5100}, right: {attack: 400}}}

  - name: a STATIC can have a condition, and count
    given:
      p1: {left: Last Hope, right: Bone Heap, abyss: [Ghoul, Wight, Pawn]}
      p2: {left: Last Hope, right: Bone Heap, life_left: [0, 0, 0]}
    then: {p1: {left: {attack: 400}, right: {attack: 600}}, p2: {left: {attack: 1300}, right: {attack: 0}}}
