defaults:
  p1: {life: [Alpha, Beta, Gamma], deck: [10 Pawn]}
  p2: {life: [Alpha, Beta, Gamma], deck: [10 Pawn]}

scenarios:
  - name: a blocker removed in the first window lets the attack through
    given: {p1: {left: Brute, hand: [Gust]}, p2: {left: Giant}}
    when: [p1 attack left, p1 respond Gust]
    then: {p2: {life_left: [4, 5, 4]}}

  - name: so does one that is made USED
    given: {p1: {left: Brute, hand: [Lull]}, p2: {left: Giant}}
    when: [p1 attack left, p1 respond Lull]
    then: {p2: {left: {position: used}, life_left: [4, 5, 4]}}

  - name: a declared defender that leaves ends the attack
    given: {p1: {left: Brute, hand: [Gust]}, p2: {left: Giant}}
    when: [p1 attack left, p1 pass, p1 respond Gust]
    then: {p1: {left: Brute}, p2: {hand: [Giant], life_left: [6, 5, 4]}}

  - name: a defender that cannot meet its COST ends the attack
    given: {p1: {left: Brute}, p2: {left: {card: Glutton, face: down}, life_left: [0, 0, 0]}}
    when: [p1 attack left, p2 defend]
    then: {winner: none, p2: {left: empty, dust: [Glutton], hand: 0}}

  - name: an attacker that leaves by its own trigger ends the attack at once
    given: {p1: {left: Bomb}, p2: {hand: [Peek]}}
    when: [p1 attack left]
    then: {p1: {abyss: [Bomb]}, p2: {life_left: [6, 5, 4]}}
    cannot: [p2 respond Peek]

  - name: a defender that goes face-down ends the attack
    given: {p1: {left: Brute}, p2: {left: Shy One}}
    when: [p1 attack left]
    then: {p2: {left: {face: down}, life_left: [6, 5, 4]}}

  - name: a USED face-down Soul is not asked to defend
    given: {p1: {left: Brute}, p2: {left: {card: Giant, face: down, position: used}}}
    when: [p1 attack left]
    then: {p2: {life_left: [4, 5, 4]}}

  - name: a flip to defend runs ON FLIP, then ON BLOCK
    given: {p1: {left: Pawn}, p2: {left: {card: Herald, face: down}, deck: [Brute, Giant, Pawn]}}
    when: [p1 attack left, p2 defend]
    then: {p2: {hand: [Brute], abyss: [Giant]}}

  - name: ON BLOCK still resolves when ON FLIP has destroyed the attacker
    given: {p1: {left: Giant}, p2: {left: {card: Trap, face: down}}}
    when: [p1 attack left, p2 defend]
    then: {p1: {left: empty}, p2: {left: Trap, abyss: [Pawn]}}

  - name: a face-down Soul that lets the attack through can lose the game
    given: {p1: {left: Wisp}, p2: {left: {card: Giant, face: down}, life_left: [0, 0, 0]}}
    when: [p1 attack left, p2 decline]
    then: {winner: p1}

  - name: a Life Cost paid in the window can bring on Final Stand, and so the loss
    given: {p1: {left: Wisp}, p2: {right: Pawn, hand: [Surge], life_left: [0, 0, 1]}}
    when: [p1 attack left, p2 respond Surge]
    then: {winner: p1}

  - name: a regenerated defender is a new Soul, with no modifiers and nothing attached
    given:
      p1: {left: Giant}
      p2: {left: {card: Ghoul, attached: [Blade], lasting: {life_cost: 1}}, hand: [Wisp]}
    when: [p1 attack left, p2 accept]
    then:
      p2: {left: {attack: 500, life_cost: 1, position: ready, attached: []}, abyss: [Blade, Wisp], life_left: [4, 5, 4]}

  - name: REGENERATE may be declined
    given: {p1: {left: Giant}, p2: {left: Ghoul, hand: [Wisp]}}
    when: [p1 attack left, p2 decline]
    then: {p2: {left: empty, hand: [Wisp]}}

  - name: REGENERATE is not asked if it cannot be paid in full
    given: {p1: {left: Giant}, p2: {left: Revenant, hand: [Wisp]}}
    when: [p1 attack left]
    then: {p2: {left: empty, hand: [Wisp]}}

  - name: REGENERATE runs neither COST nor ON PLAY
    given: {p1: {left: Giant}, p2: {left: Revenant, hand: [Wisp, Brute, Ember]}}
    when: [p1 attack left, p2 accept, p2 choose Ember, p2 choose Wisp]
    then: {p2: {left: Revenant, hand: [Brute], deck: 10}}

  - name: WHEN DESTROYED comes first, and can pay for REGENERATE
    given: {p1: {left: Giant}, p2: {left: Wight}}
    when: [p1 attack left, p2 accept]
    then: {p2: {left: Wight, abyss: [Pawn]}}

  - name: a broken Life card's trigger comes too late to pay for it
    given: {p1: {left: Giant}, p2: {left: Ghoul, life: [Drawing Urn, Beta]}}
    when: [p1 attack left]
    then: {p2: {left: empty, hand: [Pawn]}}

  - name: REGENERATE is not asked if the lane has been taken
    given: {p1: {left: Giant}, p2: {left: Cuckoo, center: Pawn, right: Pawn, abyss: [Ember], hand: [Wisp]}}
    when: [p1 attack left]
    then: {p2: {left: Ember, abyss: [Cuckoo]}}

  - name: after a tie that destroys both, the turn player regenerates first
    rulings: {combat_tie: both}
    given: {active: p2, p1: {left: Ghoul, hand: [Wisp]}, p2: {left: Ghoul, hand: [Wisp]}}
    when: [p2 attack left, p2 accept, p1 accept]
    then: {p1: {left: {position: ready}}, p2: {left: {position: used}}}
