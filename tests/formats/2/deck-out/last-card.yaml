scenarios:
  - name: Ichor wins as the last card is drawn
    rulings: {deck_out: last_card}
    given: {deck: [3 The Tide], p1: {hand: [The Key]}, p2: {hand: [The Flame]}}
    when: [p1 contribute The Key, p2 contribute The Flame]
    then: {winner: ichor}
