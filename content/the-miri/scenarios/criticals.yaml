defaults:
  players: 3
  deck: [20 The Tide]
  p1: {aspect: The Scholar, influences: [The Lens], hand: [3 The Scroll]}
  p2: {aspect: The Warrior, influences: [The Weapon], hand: [3 The Steed]}
  p3: {aspect: The Mystic, influences: [The Map], hand: [3 The Dove]}
  spread: [mirrored: The Key, 4 The Flame]

scenarios:
  - name: a 12 is a success, and discards an unused token
    dice: [12]
    when: [p2 act]
    then: {ordered: [The Key], unused_tokens: 2, discarded_tokens: 1}

  - name: a 1 Darkens an Ordered card at once, whatever the bonus
    given: {spread: [The Key, 4 The Flame]}
    dice: [1]
    when: [p2 act with The Warrior and The Weapon]
    then: {darkened: [The Key], current: 2}

  - name: a bonus does not make a critical
    dice: [11]
    when: [p2 act with The Warrior and The Weapon]
    then: {ordered: [The Key], discarded_tokens: 0}

  - name: with total criticals, 12 or more in all discards a token
    rulings: {criticals: total}
    dice: [7, 9]
    when: [p2 act with The Warrior and The Weapon, p3 act with The Mystic and The Map]
    then: {discarded_tokens: 2}

  - name: with total criticals, a 1 with a bonus is only a fail
    rulings: {criticals: total}
    given: {spread: [The Key, 4 The Flame]}
    dice: [1]
    when: [p2 act with The Warrior]
    then: {mirrored: [The Key]}

  - name: with total criticals, a bare 1 still Darkens
    rulings: {criticals: total}
    given: {spread: [The Key, 4 The Flame]}
    dice: [1]
    when: [p2 act]
    then: {darkened: [The Key]}

  - name: a discarded token keeps Ichor from triumphing, but a card Darkened with no token is still lost
    given: {spread: [darkened: The Key, The Sun, darkened: The Flame, The Door, The Moon], current: 4, discarded_tokens: 1}
    dice: [1, 1]
    when: [p2 act, p2 act]
    then: {miri_tiles: 2, turn: 2, lost: [The Key, The Flame, The Door, The Moon], unused_tokens: 3}

  - name: with lowers, placing all the tokens that remain is a triumph for Ichor
    rulings: {discarded_token: lowers}
    dice: [12, 1, 1]
    when: [p2 act, p3 pass, p2 act, p2 act]
    then: {miri_tiles: 1, turn: 2, lost: 2}

  - name: with lowers, discarding the last unused token leaves Ichor with all that remain
    rulings: {discarded_token: lowers}
    given: {spread: [darkened: 2 The Key, 3 The Flame], current: 3}
    dice: [12]
    when: [p2 act]
    then: {miri_tiles: 1, turn: 2, lost: [2 The Key]}

  - name: with lowers, Ichor cannot triumph once every token is discarded
    rulings: {discarded_token: lowers}
    given: {discarded_tokens: 2}
    dice: [12, 1]
    when: [p2 act, p3 act]
    then: {miri_tiles: 2, current: 2, darkened: [The Key], unused_tokens: 0}

  - name: a 12 takes no token back from a card
    given: {spread: [darkened: 2 The Key, 3 The Flame], current: 3, discarded_tokens: 1}
    dice: [12]
    when: [p2 act]
    then: {darkened: 2, unused_tokens: 0, discarded_tokens: 1}
