# Hands are short here, to keep each position easy to read.
scenarios:
  - name: everyone is dealt 13 cards
    start: {seed: 1}
    then: {deck: 0, p1: {hand: 13}, p2: {hand: 13}, p3: {hand: 13}, p4: {hand: 13}}

  - name: three cards go to the next seat, and the 2 of Clubs opens
    given:
      p1: {hand: [2 of Clubs, 3 of Clubs, 4 of Clubs]}
      p2: {hand: [2 of Hearts, 3 of Hearts, 4 of Hearts]}
      p3: {hand: [2 of Spades, 3 of Spades, 4 of Spades]}
      p4: {hand: [2 of Diamonds, 3 of Diamonds, 4 of Diamonds]}
    when:
      - p1 give 2 of Clubs
      - p1 give 3 of Clubs
      - p1 give 4 of Clubs
      - p2 give 2 of Hearts
      - p2 give 3 of Hearts
      - p2 give 4 of Hearts
      - p3 give 2 of Spades
      - p3 give 3 of Spades
      - p3 give 4 of Spades
      - p4 give 2 of Diamonds
      - p4 give 3 of Diamonds
      - p4 give 4 of Diamonds
    then: {active: p2, p1: {hand: [2 of Diamonds, 3 of Diamonds, 4 of Diamonds]}}
    cannot: [p2 play 3 of Clubs]

  - name: you must follow suit
    given: {phase: tricks, turn: 4, p1: {hand: [5 of Clubs]}, p2: {hand: [9 of Clubs, 2 of Spades]}}
    when: [p1 play 5 of Clubs]
    cannot: [p2 play 2 of Spades]

  - name: no points fall on the first trick
    given: {phase: tricks, p1: {hand: [2 of Clubs]}, p2: {hand: [Queen of Spades, 5 of Hearts, 2 of Spades]}}
    when: [p1 play 2 of Clubs]
    cannot: [p2 play Queen of Spades, p2 play 5 of Hearts]

  - name: unless there is no other way
    given: {phase: tricks, p1: {hand: [2 of Clubs]}, p2: {hand: [Queen of Spades, 5 of Hearts]}, p3: {hand: [3 of Clubs]}}
    when: [p1 play 2 of Clubs, p2 play Queen of Spades]
    then: {broken: true}

  - name: no Heart is led until Hearts are broken
    given: {phase: tricks, turn: 4, p1: {hand: [5 of Hearts, 5 of Clubs]}}
    cannot: [p1 play 5 of Hearts]

  - name: the highest card of the suit that was led takes the trick, and leads
    given:
      phase: tricks
      turn: 4
      p1: {hand: [5 of Clubs, 6 of Clubs]}
      p2: {hand: [Ace of Hearts, 2 of Spades]}
      p3: {hand: [Jack of Clubs, 3 of Hearts, 3 of Spades]}
      p4: {hand: [9 of Clubs, 4 of Hearts]}
    when: [p1 play 5 of Clubs, p2 play Ace of Hearts, p3 play Jack of Clubs, p4 play 9 of Clubs, p3 play 3 of Hearts]
    then: {p3: {won: 4}, trick: [3 of Hearts]}

  - name: a Heart is 1 point, the Queen of Spades is 13, and the fewest win
    given:
      phase: scoring
      p1: {won: [Queen of Spades, 2 of Hearts]}
      p2: {won: [3 of Hearts, 4 of Hearts]}
      p3: {won: [Ace of Spades]}
      p4: {won: [5 of Hearts]}
    then: {winner: p3, p1: {points: 14}, p2: {points: 2}, p3: {points: 0}}

  - name: whoever takes all 26 shoots the moon
    given:
      phase: scoring
      p2:
        won: [Queen of Spades, 2 of Hearts, 3 of Hearts, 4 of Hearts, 5 of Hearts, 6 of Hearts, 7 of Hearts, 8 of Hearts,
              9 of Hearts, 10 of Hearts, Jack of Hearts, Queen of Hearts, King of Hearts, Ace of Hearts]
    then: {winner: p2, p1: {points: 26}, p2: {points: 0}}
