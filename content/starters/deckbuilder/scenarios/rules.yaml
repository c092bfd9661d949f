defaults:
  supply: [2 Lighthouse, 2 Shilling, Cottage, Ferry]
  piles: 4
  p1: {deck: [10 Penny]}
  p2: {hand: [5 Cottage], deck: [10 Penny]}

scenarios:
  - name: everyone starts with ten cards, and draws five
    start: {seed: 1, players: 3}
    then: {piles: 19, p3: {hand: 5, deck: 5, points: 3}}

  - name: a turn has one Action
    given: {p1: {hand: [2 Sea Wall]}}
    when: [p1 play Sea Wall]
    then: {phase: buy}
    cannot: [p1 play Sea Wall]

  - name: Treasures are played as the buying begins
    given: {p1: {hand: [Ferry, Penny, Shilling, Guinea, Cottage]}}
    when: [p1 pass]
    then: {phase: buy, p1: {coins: 6, hand: [Ferry, Cottage]}}
    cannot: [p1 buy Lighthouse, p1 buy Guinea]

  - name: after one Buy, all is discarded and five cards are drawn
    given: {p1: {hand: [Guinea, Guinea, Cottage]}}
    when: [p1 buy Shilling]
    then: {active: p2, p1: {discards: [2 Guinea, Cottage, Shilling], hand: [5 Penny], coins: 0}}

  - name: the discard pile becomes a new deck when a card is needed
    given: {p1: {hand: [Cottage], deck: [3 Penny], discards: [4 Shilling]}}
    when: [p1 pass]
    then: {p1: {hand: 5, deck: 3, discards: []}}

  - name: the game ends with the last Lighthouse
    given: {supply: [Lighthouse, Cottage, Shilling], p1: {hand: [3 Guinea]}}
    when: [p1 buy Lighthouse]
    then: {winner: p1, p1: {points: 6}, p2: {points: 5}}

  - name: the game ends when a third pile is empty
    given: {piles: 6, p1: {hand: [Guinea]}}
    when: [p1 buy Ferry]
    then: {winner: p2}
