defaults:
  p1: {life: [Alpha, Beta, Gamma], deck: [10 Pawn]}
  p2: {life: [Alpha, Beta, Gamma], deck: [10 Pawn]}

scenarios:
  - name: SP that is left over is lost
    given: {p2: {sp: 2}}
    when: [p1 end]
    then: {p1: {sp: 3}, p2: {sp: 3}}

  - name: the sp_carries_over ruling keeps it
    rulings: {sp_carries_over: true}
    given: {p2: {sp: 2, life_left: [0, 5, 4]}}
    when: [p1 end]
    then: {p2: {sp: 6}}

  - name: a tied roll is rolled again, the winner picks, and only the first turn has no draw
    start: &start
      seed: 1
      decks: [{main: [39 Pawn], life: [Gamma, Alpha, Beta]}, {main: [39 Wisp], life: [Alpha, Beta, Gamma]}]
    dice: [3, 3, 2, 5]
    when: [p2 choose p1]
    then: {turn: 1, active: p1, p1: {hand: 6, sp: 3, life_left: [4, 6, 5]}, p2: {hand: 6, sp: 0}}

  - name: the second player draws on their first turn
    start: *start
    dice: [6, 1]
    when: [p1 choose p2, p2 end]
    then: {turn: 2, active: p1, p1: {hand: 8}, p2: {hand: 6}}

  - name: flipping keeps the position, and a face-down Soul can be readied
    given: {p1: {left: {card: Brute, face: down, position: used}, right: {card: Brute, face: down, position: used}}}
    when: [p1 flip left, p1 ready right]
    then: {p1: {sp: 1, left: {face: up, position: used}, right: {face: down, position: ready}}}
    cannot: [p1 flip left, p1 ready right, p1 attack left, p1 attack right]

  - name: deck-out comes after the move has fully resolved, Life Cost included
    given: {p1: {deck: [2 Pawn], hand: [Insight]}, p2: {deck: [], life_left: [5, 5, 4]}}
    when: [p1 play Insight]
    then: {winner: p2, turn: 3}

  - name: a deck emptied by a response does not cut the attack short
    given: {p1: {deck: [], left: Brute, life_left: [5, 5, 4]}, p2: {deck: [Pawn], hand: [Peek]}}
    when: [p1 attack left, p2 respond Peek]
    then: {winner: p1, p2: {life_left: [4, 5, 4]}}

  - name: decks emptied as the turn ends end the game in that turn
    given: {p1: {deck: []}, p2: {deck: [Pawn], hand: [Peek]}}
    when: [p1 end, p2 respond Peek]
    then: {winner: draw, turn: 3}

  - name: Final Stand against Final Stand at deck-out is a draw
    given: {p1: {deck: [], life_left: [0, 0, 0]}, p2: {deck: [Pawn], life_left: [0, 0, 0]}}
    when: [p1 end]
    then: {winner: draw}

  - name: a winning attack is not undone by deck-out
    given: {p1: {deck: [], left: Wisp, life_left: [0, 0, 0]}, p2: {deck: [], life_left: [0, 0, 0]}}
    when: [p1 attack left]
    then: {winner: p1}

  - name: a saved position keeps its modifiers and its used Life cards
    given:
      p1:
        life: [Oracle]
        life_used: [Oracle]
        left: {card: Pawn, this_turn: {attack: 50}, lasting: {life_cost: 2}, enemy_attached: [Blade]}
    then: {p1: {left: {attack: 1150, life_cost: 3, attached: [Blade]}}}
    cannot: [p1 use Oracle]
