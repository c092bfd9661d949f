defaults:
  p1: {life: [Alpha, Beta, Gamma], deck: [10 Pawn]}
  p2: {life: [Alpha, Beta, Gamma], deck: [10 Pawn]}

scenarios:
  - name: several targets go at once, left to right, whichever is chosen first
    given: {p1: {hand: [Volley], left: Digger, center: Wisp, right: Martyr, deck: [Brute, Giant, Pawn]}}
    when: [p1 play Volley, p1 choose p1 right, p1 choose p1 left]
    then: {p1: {center: Wisp, hand: [Giant], life_left: [2, 5, 4]}}

  - name: with no more Souls than targets, no one is asked
    given: {p1: {hand: [Volley], left: Pawn}, p2: {left: Pawn}}
    when: [p1 play Volley]
    then: {p1: {left: empty}, p2: {left: empty}}

  - name: up to asks all the same, and may stop early
    given: {p1: {hand: [Pruning], left: Pawn}, p2: {left: Pawn}}
    when: [p1 play Pruning, p1 choose p2 left, p1 decline]
    then: {p1: {left: Pawn}, p2: {left: empty}}

  - name: up to stops asking when nothing is left
    given: {p1: {hand: [Pruning]}, p2: {left: Pawn}}
    when: [p1 play Pruning, p1 choose p2 left]
    then: {p2: {left: empty}}

  - name: declining ends that step alone, even among copies
    given: {p1: {hand: [Largesse, 2 Pawn], left: Wisp, right: Brute}}
    when: [p1 play Largesse, p1 decline, p1 choose p1 right, p1 decline]
    then: {p1: {hand: 2, left: Wisp, right: empty}}

  - name: up to 2 Souls return
    given: {p1: {hand: [Gleaning], abyss: [Brute, Giant]}}
    when: [p1 play Gleaning, p1 choose Giant, p1 choose p1 right, p1 decline]
    then: {p1: {right: Giant, abyss: [Brute, Gleaning]}}

  - name: a search for up to 2 may take none
    given: {p1: {hand: [Quest]}}
    when: [p1 play Quest, p1 decline]
    then: {p1: {hand: 0}}

  - name: each player says how far they draw
    given: {p1: {hand: [Truce]}}
    when: [p1 play Truce, p1 accept, p1 decline, p2 accept, p2 accept]
    then: {p1: {hand: 1}, p2: {hand: 2}}

  - name: a die picks a random card, counting by id
    given: {p1: {hand: [Fumble]}, p2: {hand: [Wisp, Giant, Brute]}}
    dice: [3, 1]
    when: [p1 play Fumble]
    then: {p2: {hand: [Giant]}}

  - name: no die is rolled when every card must go
    given: {p1: {hand: [Fumble]}, p2: {hand: [Wisp, Giant]}}
    when: [p1 play Fumble]
    then: {p2: {hand: 0}}

  - name: a die picks a random Soul, counting from the turn player's left
    given: {p1: {right: Pawn}, p2: {hand: [Stray Bolt], left: Brute, center: Giant}}
    dice: [2]
    when: [p1 end, p2 respond Stray Bolt]
    then: {p1: {right: Pawn}, p2: {left: empty, center: Giant}}

  - name: a cost of several Souls leaves one for its next step
    given: {p1: {hand: [Toil], left: Ember, center: Ember, right: Pawn}}
    when: [p1 play Toil, p1 choose p1 left]
    then: {p1: {hand: 1, left: {position: used}, center: {position: used}, right: {position: used}}}

  - name: and is not paid with too few
    given: {p1: {hand: [Toil], left: Ember, right: Pawn}}
    when: [p1 play Toil]
    then: {p1: {dust: [Toil], left: {position: ready}}}
