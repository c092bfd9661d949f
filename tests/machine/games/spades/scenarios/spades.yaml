scenarios:
  - name: A low spade trumps
    given:
      phase: tricks
      p1: {hand: [Ace of Hearts, 2 of Clubs]}
      p2: {hand: [2 of Spades, 3 of Clubs]}
      p3: {hand: [3 of Hearts, Ace of Spades]}
      p4: {hand: [4 of Hearts, 5 of Clubs]}
    when: [p1 play Ace of Hearts, p2 play 2 of Spades, p3 play 3 of Hearts, p4 play 4 of Hearts]
    then: {active: p2, broken: true, p2: {tricks: 1}}
  - name: No spade lead until broken
    given: {phase: tricks, p1: {hand: [Ace of Spades, 2 of Clubs]}}
    cannot: [p1 play Ace of Spades]
  - name: Nil made, and ten bags
    given:
      phase: scoring
      p1: {nil: true, tricks: 0}
      p3: {bid: 4, tricks: 5}
      p2: {bid: 3, tricks: 4, bags: 9}
      p4: {bid: 3, tricks: 4, bags: 9}
    then: {phase: bidding, p1: {score: 141, bags: 1}, p2: {score: -38, bags: 1}}
  - name: The target wins
    rulings: {target: 100}
    given:
      phase: scoring
      p1: {bid: 5, tricks: 5}
      p3: {bid: 5, tricks: 5}
      p2: {bid: 3, tricks: 2}
      p4: {nil: true, tricks: 1}
    then: {winner: [p1, p3], p2: {score: -129}}
