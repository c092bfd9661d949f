defaults:
  p1: {life: [Alpha, Beta, Gamma], deck: [10 Pawn]}
  p2: {life: [Alpha, Beta, Gamma], deck: [10 Pawn]}

scenarios:
  - name: a trigger waits for the rest of the effect
    given: {p1: {left: Martyr, hand: [Raid], deck: [Brute, Giant, Pawn]}}
    when: [p1 play Raid]
    then: {p1: {hand: [Giant], abyss: [Martyr, Brute, Raid]}}

  - name: a destroyed Soul's trigger comes before those of the Life cards that it broke, top first
    given:
      p1: {hand: [Smite]}
      p2: {left: Digger, life: [Drawing Urn, Milling Urn, Gamma], deck: [Brute, Giant, Ember, Pawn]}
    when: [p1 play Smite]
    then: {p2: {hand: [Giant], abyss: [Digger, Brute, Ember], life_left: [0, 0, 4]}}

  - name: several destroyed at once go turn player first
    given: {active: p2, p1: {left: Gale, deck: [Brute, Giant, Pawn]}, p2: {right: Haunt, hand: [Doom]}}
    when: [p2 play Doom]
    then: {p1: {hand: [Brute], abyss: [Gale, Giant]}}

  - name: and then left to right
    given: {p1: {left: Digger, right: Martyr, hand: [Doom], deck: [Brute, Giant, Pawn]}}
    when: [p1 play Doom]
    then: {p1: {hand: [Giant]}}

  - name: all their Life Costs are read first
    given: {p1: {left: Tax Man, right: Pawn, hand: [Doom]}, p2: {left: Pawn}}
    when: [p1 play Doom]
    then: {p1: {life_left: [3, 5, 4]}, p2: {life_left: [4, 5, 4]}}

  - name: a face-down Soul that is destroyed costs Life and triggers
    given: {p1: {hand: [Smite]}, p2: {left: {card: Martyr, face: down}}}
    when: [p1 play Smite]
    then: {p2: {hand: [Pawn], life_left: [4, 5, 4]}}

  - name: what a Wits's COST triggers waits for the Wits, and for every response to it
    given: {p1: {hand: [Pact], life: [Drawing Urn, Beta], deck: [Brute, Giant, Ember, Pawn]}, p2: {hand: [Erode]}}
    when: [p1 play Pact, p2 respond Erode]
    then: {p1: {hand: [Ember]}}

  - name: and it resolves although the Wits is negated
    given: {p1: {hand: [Pact], life: [Drawing Urn, Beta]}, p2: {hand: [Deny]}}
    when: [p1 play Pact, p2 respond Deny]
    then: {p1: {hand: [Pawn], abyss: [Pact]}}

  - name: what a response triggers resolves before the Wits that it answered
    given: {p1: {left: Digger, hand: [Insight], deck: [Brute, Giant, Ember, Pawn]}, p2: {hand: [Ambush]}}
    when: [p1 play Insight, p2 respond Ambush]
    then: {p1: {hand: [Giant, Ember]}}

  - name: what a Soul's COST triggers arose before its ON PLAY
    given: {p1: {hand: [Zealot], life: [Drawing Urn, Beta], deck: [Brute, Giant, Pawn]}}
    when: [p1 play Zealot left]
    then: {p1: {hand: [Brute], abyss: [Giant]}}

  - name: a trigger that arises from a trigger goes to the back of the queue
    given:
      p1: {left: Brute, life: [Drawing Urn, Beta], deck: [Brute, Giant, Pawn]}
      p2: {life: [Cursed Urn, Windy Urn, Gamma]}
    when: [p1 attack left]
    then: {p1: {life_left: [0, 5], hand: [Giant], abyss: [Brute]}}

  - name: a Wits's Life Cost can break a Life card, and may be more than is left
    given: {p1: {hand: [Insight], life: [Milling Urn], deck: [Brute, Giant, Ember, Pawn]}}
    when: [p1 play Insight]
    then: {winner: none, p1: {hand: [Brute, Giant], abyss: [Insight, Ember], life_left: [0]}}

  - name: each starts with the turn player, and players choose their own
    given: {active: p2, p1: {left: Pawn, right: Pawn}, p2: {left: Brute, right: Martyr, hand: [Tithe]}}
    when: [p2 play Tithe, p2 choose p2 right, p1 choose p1 left]
    then: {p1: {left: empty, life_left: [6, 5, 4]}, p2: {right: empty, hand: 0}}

  - name: no choice is asked once only copies are left, in whatever printing
    given: {p1: {hand: [Purge, Wisp, Pawn, pawn-foil]}, p2: {hand: [Brute]}}
    when: [p1 play Purge, p1 choose Wisp]
    then: {p1: {hand: [Pawn]}, p2: {hand: 0}}

  - name: a may that is accepted is paid, then done
    given: {p1: {left: Spinner, hand: [Wisp]}}
    when: [p1 attack left, p1 accept]
    then: {p1: {hand: [2 Pawn], abyss: [Wisp, Pawn]}}

  - name: a may that is declined does nothing, to the end of its sentence
    given: {p1: {left: Spinner, hand: [Wisp]}}
    when: [p1 attack left, p1 decline]
    then: {p1: {hand: [Wisp], abyss: 0}}

  - name: a may that cannot be paid is not asked
    given: {p1: {left: Spinner}}
    when: [p1 attack left]
    then: {p1: {hand: 0}}
