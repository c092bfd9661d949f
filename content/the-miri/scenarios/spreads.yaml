defaults:
  deck: [mirrored: The Sun, The Star, The Bell, The Tide]
  p1: {aspect: The Scholar, hand: [The Key, mirrored: The Door]}
  p2: {aspect: The Warrior, hand: [The Flame, mirrored: The Steed]}

scenarios:
  - name: the spread runs from the Teller clockwise, and the deck makes it up to five
    given: {teller: p2}
    when: [p2 contribute The Flame, p1 contribute The Key]
    then: {spread: [The Flame, The Key, The Sun, The Star, The Bell], deck: [The Tide], current: 1, p1: {hand: [The Door]}}

  - name: a player contributes in turn, from their own hand, and cannot pass
    then: {spread: 0}
    cannot: [p2 contribute The Flame, p1 contribute The Flame, p1 contribute The Scholar, p1 pass]

  - name: a card keeps its orientation from the hand, and from the deck
    dice: [9, 9]
    when: [p1 contribute The Door, p2 contribute The Flame, p2 act, p2 act]
    then: {ordered: [The Door, The Flame], mirrored: [The Sun], current: 3}

  - name: a player who holds a card both ways says which
    given: {p1: {hand: [The Key, mirrored: The Key]}}
    when: [p1 contribute The Key mirrored, p2 contribute The Flame]
    then: {mirrored: [The Key], p1: {hand: [The Key], mirrored: 0}}

  - name: six players make a spread of six, with nothing from the deck
    given:
      players: 6
      p3: {hand: [The Cat]}
      p4: {hand: [The Coin]}
      p5: {hand: [The Web]}
      p6: {hand: [The Ring]}
    when:
      - p1 contribute The Key
      - p2 contribute The Flame
      - p3 contribute The Cat
      - p4 contribute The Coin
      - p5 contribute The Web
      - p6 contribute The Ring
    then: {spread: 6, deck: 4}

  - name: a deck that is emptied by filling the spread is not yet a loss
    given: {deck: [3 The Tide]}
    when: [p1 contribute The Key, p2 contribute The Flame]
    then: {winner: none, deck: 0, spread: 5}

  - name: by the rulebook's letter, Ichor wins as the last card fills the spread
    rulings: {deck_out: last_card}
    given: {deck: [3 The Tide]}
    when: [p1 contribute The Key, p2 contribute The Flame]
    then: {winner: ichor, deck: 0}

  - name: by the rulebook's letter, one card left in the deck is enough to go on
    rulings: {deck_out: last_card}
    when: [p1 contribute The Key, p2 contribute The Flame]
    then: {winner: none, deck: 1}

  - name: Ichor wins when the deck cannot fill the spread
    given: {deck: [2 The Tide], lost: [The Ghost]}
    when: [p1 contribute The Key, p2 contribute The Flame]
    then: {winner: ichor, miri_tiles: 2, epilogue: [The Ghost]}
