defaults:
  p1: {life: [Alpha, Beta, Gamma], deck: [10 Pawn]}
  p2: {life: [Alpha, Beta, Gamma], deck: [10 Pawn]}

scenarios:
  - name: an ITEM needs a Soul in play
    given: {p1: {hand: [Blade]}}
    cannot: [p1 play Blade]

  - name: it may equip an enemy Soul, even a face-down one, and goes to its owner's Abyss
    given: {p1: {left: Giant, hand: [Blade]}, p2: {left: {card: Pawn, face: down}}}
    when: [p1 play Blade, p1 choose p2 left, p1 attack left, p2 defend]
    then: {p1: {abyss: [Blade], life_left: [5, 5, 4]}, p2: {abyss: [Pawn]}}

  - name: with no Soul left as it resolves, it goes to the Abyss and still costs Life
    given: {p1: {left: Wisp, hand: [Blade]}, p2: {hand: [Ambush]}}
    when: [p1 play Blade, p2 respond Ambush]
    then: {p1: {abyss: [Wisp, Blade], life_left: [5, 5, 4]}}

  - name: a negated ITEM equips nothing
    given: {p1: {left: Wisp, hand: [Blade]}, p2: {hand: [Deny]}}
    when: [p1 play Blade, p2 respond Deny]
    then: {p1: {left: {attached: []}, abyss: [Blade]}}

  - name: a QUICK ITEM responds, and does its effect to its host
    given: {p1: {left: Brute, hand: [Shackle]}, p2: {left: Giant}}
    when: [p1 attack left, p1 respond Shackle, p1 choose p2 left]
    then: {p2: {left: {position: used, life_cost: 6}, life_left: [4, 5, 4]}}

  - name: an attached Soul has only its GRAFT, and sheds what it carried
    given: {p1: {left: {card: Parasite, attached: [Blade]}, right: Brute}, p2: {left: Pawn}}
    when: [p1 use left, p1 choose p1 right]
    then: {p1: {abyss: [Blade], right: {attack: 1700, attached: [Parasite]}}, p2: {left: {attack: 100}}}

  - name: GRAFT does nothing in a lane, and a Soul never attaches to itself
    given: {p1: {left: Parasite}}
    when: [p1 use left]
    then: {p1: {sp: 2, left: {attack: 100, attached: []}}}

  - name: an attached Soul is not destroyed with its host
    given: {p1: {hand: [Smite]}, p2: {left: {card: Pawn, attached: [Parasite]}}}
    when: [p1 play Smite]
    then: {p2: {abyss: [Pawn, Parasite], hand: 0, life_left: [5, 5, 4]}}

  - name: a Soul that has left cannot attach
    given: {p1: {left: Parasite}, p2: {left: Pawn, right: Pawn, hand: [Ambush]}}
    when: [p1 use left, p2 respond Ambush]
    then: {p1: {abyss: [Parasite]}, p2: {left: {attached: []}, right: {attached: []}}}

  - name: a Soul attached to an enemy is still its owner's
    given: {p1: {left: Leech, right: Pawn}, p2: {right: Brute}}
    when: [p1 attack left]
    then: {p1: {right: {attack: 110}}, p2: {right: {attack: 1000, position: used}, life_left: [6, 5, 4]}}
