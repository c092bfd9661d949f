defaults:
  p1: {life: [Heart], deck: [10 Pawn]}
  p2: {life: [Heart], deck: [10 Pawn]}

scenarios:
  - name: a Soul is played from the Abyss, USED
    given: {p1: {hand: [Raise], abyss: [Herald]}}
    when: [p1 play Raise, p1 choose left]
    then: {p1: {left: {card: Herald, position: used}, hand: [Pawn]}}
  - name: one that is played face-down has no ON PLAY
    given: {p1: {hand: [Bury], abyss: [Herald]}}
    when: [p1 play Bury, p1 choose left]
    then: {p1: {left: {card: Herald, face: down}, hand: 0}}
  - name: no Life is lost for a Soul that is let off
    given: {p1: {hand: [Mercy]}, p2: {left: Giant}}
    when: [p1 play Mercy]
    then: {p2: {left: empty, life_left: [9]}}
  - name: a Soul lets its own player off
    given: {p1: {left: Giant}, p2: {left: Wisp}}
    when: [p1 attack left]
    then: {p2: {left: empty, life_left: [9]}}
  - name: only the Soul that won is destroyed
    given: {p1: {left: Giant, right: Pawn}, p2: {left: Avenger}}
    when: [p1 attack left]
    then: {p1: {left: empty, right: Pawn}}
  - name: direct damage is a number
    given: {p1: {left: Leech, life_left: [4]}}
    when: [p1 attack left]
    then: {p1: {life_left: [5]}, p2: {life_left: [8]}}
  - name: the opponent's ON PLAY is stopped
    given: {p1: {hand: [Herald]}, p2: {right: Hush}}
    when: [p1 play Herald left]
    then: {p1: {hand: 0}}
  - name: one's own ON PLAY is not
    given: {p1: {hand: [Herald], right: Hush}}
    when: [p1 play Herald left]
    then: {p1: {hand: [Pawn]}}
  - name: a lane is chosen
    given: {p1: {hand: [Sweep], left: Pawn, right: Pawn}, p2: {right: Pawn}}
    when: [p1 play Sweep, p1 choose 3]
    then: {p1: {left: Pawn, right: empty}, p2: {right: empty}}
  - name: only what was destroyed this turn comes back
    given: {p1: {hand: [Recall], left: Pawn, abyss: [Giant]}, p2: {left: Giant}}
    when: [p1 attack left, p1 play Recall]
    then: {p1: {hand: [Pawn]}}
  - name: ATTACK is swapped for the combat
    given: {p1: {left: Giant}, p2: {left: Mirror}}
    when: [p1 attack left]
    then: {p1: {left: empty}, p2: {left: {card: Mirror, attack: 1000}}}
  - name: a Soul is READY after its attack
    given: {p1: {left: Tireless}}
    when: [p1 attack left]
    then: {p1: {left: {card: Tireless, position: ready}}, p2: {life_left: [8]}}
  - name: ON ATTACK knows which Soul is to defend
    given: {p1: {left: Bully}, p2: {left: Giant}}
    when: [p1 attack left]
    then: {p1: {left: Bully}, p2: {left: empty}}
