# A scenario starts when the player has drawn, and holds two cards.
scenarios:
  - name: with two players, three cards are shown
    start: {seed: 1, players: 2}
    then: {spare: 1, shown: 3, deck: 9, p1: {hand: 2}, p2: {hand: 1}}

  - name: with more players, none is shown
    start: {seed: 1, players: 4}
    then: {spare: 1, shown: 0, deck: 10}

  - name: the next player draws a card
    given: {deck: [Porter, Spy], p1: {hand: [Sleeper, Sleuth]}, p2: {hand: [Forger]}}
    when: [p1 play Sleeper]
    then: {active: p2, p1: {discards: [Sleeper]}, p2: {hand: [Forger, Porter]}}

  - name: a player who is caught misses their turns
    given: {deck: [Porter, Spy], out: p2, p1: {hand: [Sleeper, Sleuth]}, p3: {hand: [Forger]}}
    when: [p1 play Sleeper]
    then: {active: p3}

  - name: when the deck runs out, the highest rank wins
    given: {p1: {hand: [Sleeper, Sleuth]}, p2: {hand: [Forger]}}
    when: [p1 play Sleeper]
    then: {winner: p2, ending: highest rank}

  - name: a tie goes to the higher total of discards
    given: {p1: {hand: [Sleeper, Sleuth]}, p2: {hand: [Sleuth], discards: [Cardsharp]}}
    when: [p1 play Sleeper]
    then: {winner: p1}
