defaults:
  stock: [King of Clubs, 9 of Diamonds, 2 of Clubs]
  discards: [5 of Hearts]
  p2: {hand: [Queen of Spades, 3 of Clubs]}
scenarios:
  - name: The taken card cannot go straight back
    given: {p1: {hand: [Ace of Clubs]}}
    when: [p1 take]
    cannot: [p1 discard 5 of Hearts]
  - name: Lay off on a run
    given:
      meld_count: 1
      melds: [{card: 2 of Hearts, meld: 1}, {card: 3 of Hearts, meld: 1}, {card: 4 of Hearts, meld: 1}]
      p1: {hand: [7 of Hearts, 4 of Clubs]}
    when: [p1 take, p1 lay off 5 of Hearts on 2 of Hearts]
    then: {melds: 4}
    cannot: [p1 lay off 7 of Hearts on 2 of Hearts, p1 lay off 4 of Clubs on 2 of Hearts]
  - name: Going rummy doubles
    rulings: {target: 20}
    given: {p1: {hand: [5 of Clubs, 5 of Spades, 8 of Clubs]}}
    when: [p1 take, p1 meld 5 of Clubs 5 of Spades 5 of Hearts, p1 discard 8 of Clubs]
    then: {winner: p1, p1: {points: 26}}
  - name: A long run in any order
    given: {p1: {hand: [6 of Hearts, 7 of Hearts, 8 of Hearts, 9 of Hearts, 10 of Hearts, 2 of Spades]}}
    when: [p1 take, p1 meld 10 of Hearts 9 of Hearts 8 of Hearts 7 of Hearts 6 of Hearts 5 of Hearts]
    then: {melds: 6}
