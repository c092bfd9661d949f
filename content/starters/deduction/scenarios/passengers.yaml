defaults:
  deck: [Sleuth, Sleuth, Porter]
  spare: [Cardsharp]

scenarios:
  - name: the Sleuth guesses right, and the last one free wins
    given: {p1: {hand: [Sleuth, Porter]}, p2: {hand: [Forger]}}
    when: [p1 play Sleuth, p1 choose 7]
    then: {winner: p1, ending: last one free}

  - name: the Sleuth guesses wrong
    given: {p1: {hand: [Sleuth, Porter]}, p2: {hand: [Forger]}}
    when: [p1 play Sleuth, p1 choose 8]
    then: {winner: none, active: p2}

  - name: the Sleuth picks one opponent, though two hold that rank
    given: {p1: {hand: [Sleuth, Porter]}, p2: {hand: [Sleeper]}, p3: {hand: [Sleeper]}}
    when: [p1 play Sleuth, p1 choose p3, p1 choose 4]
    then: {out: p3, p3: {hand: [], discards: [Sleeper]}}

  - name: the Sleuth may not guess 1
    given: {p1: {hand: [Sleuth, Porter]}, p2: {hand: [Sleuth]}}
    when: [p1 play Sleuth]
    waiting: p1
    cannot: [p1 choose 1]

  - name: the Porter only looks
    given: {p1: {hand: [Porter, Sleuth]}, p2: {hand: [Spy]}, p3: {hand: [Forger]}}
    when: [p1 play Porter, p1 choose p3]
    then: {p3: {hand: [Forger]}, active: p2}

  - name: the Cardsharp catches a lower rank
    given: {p1: {hand: [Cardsharp, Forger]}, p2: {hand: [Sleeper]}}
    when: [p1 play Cardsharp]
    then: {winner: p1}

  - name: the Cardsharp is caught by a higher rank
    given: {p1: {hand: [Cardsharp, Porter]}, p2: {hand: [Sleeper]}, p3: {hand: [Sleuth]}}
    when: [p1 play Cardsharp, p1 choose p2]
    then: {out: p1}

  - name: equal ranks catch no one
    given: {p1: {hand: [Cardsharp, Sleeper]}, p2: {hand: [Sleeper]}}
    when: [p1 play Cardsharp]
    then: {winner: none}

  - name: the Sleeper cannot be caught
    given: {p1: {hand: [Sleeper, Forger]}, p2: {hand: [Porter]}}
    when: [p1 play Sleeper, p2 play Sleuth, p2 choose 7]
    then: {winner: none, active: p1}

  - name: the Sleeper wakes at their next turn
    given: {p1: {hand: [Sleeper, Spy]}, p2: {hand: [Porter]}}
    when: [p1 play Sleeper, p2 play Porter, p1 play Spy]
    then: {winner: p2}

  - name: the Conductor can change your own card
    given: {p1: {hand: [Conductor, Porter]}, p2: {hand: [Forger]}}
    when: [p1 play Conductor, p1 choose p1]
    then: {p1: {hand: [Sleuth], discards: [Conductor, Porter]}}

  - name: with no deck, the Conductor hands out the spare card
    given: {deck: [], p1: {hand: [Conductor, Sleeper]}, p2: {hand: [Forger]}}
    when: [p1 play Conductor, p1 choose p2]
    then: {p2: {hand: [Cardsharp]}, winner: p1}

  - name: a Spy who is discarded is caught
    given: {p1: {hand: [Conductor, Porter]}, p2: {hand: [Spy]}}
    when: [p1 play Conductor, p1 choose p2]
    then: {winner: p1}

  - name: the Conjuror swaps hands
    given: {p1: {hand: [Conjuror, Porter]}, p2: {hand: [Spy]}}
    when: [p1 play Conjuror]
    then: {p1: {hand: [Spy]}, p2: {hand: [Porter, Sleuth]}}

  - name: the Forger keeps one of two cards
    given: {p1: {hand: [Forger, Sleeper]}, p2: {hand: [Spy]}}
    when: [p1 play Forger, p1 choose Sleeper]
    then: {p1: {hand: [Sleuth]}, deck: [Porter, Sleeper]}
