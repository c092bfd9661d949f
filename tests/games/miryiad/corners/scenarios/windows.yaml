defaults:
  p1: {life: [Alpha, Beta, Gamma], deck: [10 Pawn]}
  p2: {life: [Alpha, Beta, Gamma], deck: [10 Pawn]}

scenarios:
  - name: the other player is asked first
    given: {p1: {hand: [Pawn, Peek]}, p2: {hand: [Peek]}}
    when: [p1 play Pawn left]
    waiting: p2

  - name: then the one who acted
    given: {p1: {hand: [Pawn, Peek]}, p2: {hand: [Peek]}}
    when: [p1 play Pawn left face-down, p2 pass, p1 respond Peek]
    then: {p1: {hand: [Pawn]}}

  - name: a player with no legal response is not asked
    given: {p1: {hand: [Pawn]}, p2: {hand: [Deny, Insight]}}
    when: [p1 play Pawn left]
    cannot: [p2 pass, p2 respond Deny, p2 respond Insight]

  - name: the last response resolves first
    given: {p1: {hand: [Insight], deck: [Brute, Giant, Ember, Pawn]}, p2: {hand: [Erode]}}
    when: [p1 play Insight, p2 respond Erode]
    then: {p1: {hand: [Giant, Ember], abyss: [Brute, Insight]}}

  - name: the earlier window goes on from its start
    given: {p1: {left: Brute, hand: [Peek]}, p2: {hand: [Ambush]}}
    when: [p1 attack left, p2 pass, p1 respond Peek, p2 pass, p2 respond Ambush]
    then: {p1: {left: empty, hand: [Pawn]}, p2: {life_left: [4, 5, 4]}}

  - name: a QUICK Wits drawn in a window can be played in it
    given: {p1: {left: Giant}, p2: {hand: [Peek], deck: [Ambush, Pawn]}}
    when: [p1 attack left, p2 respond Peek, p2 respond Ambush]
    then: {p1: {left: empty}}

  - name: there is a window after a flip, and after a ready
    given: {p1: {left: {card: Pawn, face: down, position: used}}, p2: {hand: [2 Peek]}}
    when: [p1 flip left, p2 respond Peek, p1 ready left, p2 respond Peek]
    then: {p2: {hand: [2 Pawn]}}

  - name: there is none as a turn starts, or after a Wits has resolved
    given: {p1: {hand: [Peek]}, p2: {hand: [Insight]}}
    when: [p1 end, p1 pass, p2 play Insight, p1 pass]
    cannot: [p1 respond Peek]

  - name: a direct attack has one window
    given: {p1: {left: Brute}, p2: {hand: [Peek]}}
    when: [p1 attack left, p2 pass]
    cannot: [p2 respond Peek]

  - name: a defended attack has two, and none after the combat
    given: {p1: {left: Brute}, p2: {left: Pawn, hand: [Peek]}}
    when: [p1 attack left, p2 pass, p2 pass]
    then: {p2: {left: empty}}
    cannot: [p2 respond Peek]

  - name: in the second window too the defending player is asked first
    given: {p1: {left: Brute, hand: [Peek]}, p2: {left: Pawn, hand: [Peek]}}
    when: [p1 attack left, p2 pass, p1 pass]
    waiting: p2

  - name: a QUICK Wits is played like any other in one's own turn
    given: {p1: {hand: [Peek]}}
    when: [p1 play Peek]
    then: {p1: {hand: [Pawn], sp: 3}}

  - name: a negation needs a waiting Wits
    given: {p1: {left: Scholar, hand: [Deny]}, p2: {hand: [Deny]}}
    when: [p1 use left]
    cannot: [p2 respond Deny, p1 play Deny]

  - name: a negation hits the Wits whose window it is, and the earlier one can be negated afterwards
    given: {p1: {hand: [Insight, Peek]}, p2: {hand: [2 Deny]}}
    when: [p1 play Insight, p2 pass, p1 respond Peek, p2 respond Deny, p2 pass, p2 respond Deny]
    then: {p1: {hand: 0, abyss: [Peek, Insight], life_left: [6, 5, 4]}, p2: {life_left: [4, 5, 4]}}

  - name: a Wits is negated only once
    given: {p1: {hand: [Insight]}, p2: {hand: [2 Deny]}}
    when: [p1 play Insight, p2 respond Deny, p2 pass]
    then: {p1: {abyss: [Insight]}}
    cannot: [p2 respond Deny]

  - name: a QUICK ability can negate, and cannot itself be negated
    given: {p1: {hand: [Insight, Deny]}, p2: {sp: 1, left: Censor}}
    when: [p1 play Insight, p2 respond left]
    then: {p1: {hand: [Deny], abyss: [Insight]}, p2: {sp: 0}}
    cannot: [p1 respond Deny]

  - name: a Wits whose COST is not paid opens no window
    given: {p1: {hand: [Pact], life_left: [0, 0, 0]}, p2: {hand: [Deny]}}
    when: [p1 play Pact]
    then: {p1: {dust: [Pact]}}
    cannot: [p2 respond Deny]

  - name: a target is chosen as the step resolves
    given: {p1: {hand: [Smite, Gust]}, p2: {left: Pawn, right: Giant}}
    when: [p1 play Smite, p1 respond Gust, p1 choose p2 left]
    then: {p2: {left: empty, right: empty, hand: [Pawn], abyss: [Giant]}}
