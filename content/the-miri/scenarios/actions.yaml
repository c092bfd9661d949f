# p1 is the Teller. The Weapon has the colour of p2's Aspect; The Map does not have that of p3's.
defaults:
  players: 3
  deck: [20 The Tide]
  p1: {aspect: The Scholar, influences: [The Lens], hand: [3 The Scroll]}
  p2: {aspect: The Warrior, influences: [The Weapon], hand: [3 The Steed]}
  p3: {aspect: The Mystic, influences: [The Map], hand: [3 The Dove]}
  spread: [The Key, The Flame, The Grove, The Door, The Moon]

scenarios:
  - name: a 9 keeps an Ordered card Ordered
    dice: [9]
    when: [p2 act]
    then: {ordered: [The Key], rolled: [p2], unused_tokens: 3}

  - name: an 8 Mirrors an Ordered card
    dice: [8]
    when: [p2 act]
    then: {mirrored: [The Key], unused_tokens: 3}

  - name: a success Orders a Mirrored card
    given: {spread: [mirrored: The Key, 4 The Flame]}
    dice: [9]
    when: [p2 act]
    then: {ordered: [The Key]}

  - name: a fail Darkens a Mirrored card, and Darkened is final
    given: {spread: [mirrored: The Key, 4 The Flame]}
    dice: [8]
    when: [p2 act]
    then: {darkened: [The Key], unused_tokens: 2, current: 2}
    cannot: [p3 act]

  - name: an Ordered card that nobody acts on Darkens
    when: [p2 pass, p3 pass]
    then: {darkened: [The Key], unused_tokens: 2, current: 2}

  - name: a later fail undoes a success
    dice: [10, 4]
    when: [p2 act, p3 act]
    then: {mirrored: [The Key], current: 2}

  - name: two fails Darken an Ordered card
    dice: [4, 4]
    when: [p2 act, p3 act]
    then: {darkened: [The Key]}

  - name: a card that has had one roll stays as it is when the rest pass
    dice: [4]
    when: [p2 act, p3 pass]
    then: {mirrored: [The Key], darkened: 0, current: 2}

  - name: players act in turn from the Teller's left
    given: {teller: p2}
    when: [p3 pass]
    then: {passed: [p3], current: 1}
    cannot: [p2 pass, p3 pass]

  - name: another player's roll gives whoever passed a new chance
    dice: [4, 9]
    when: [p2 pass, p3 act, p2 act]
    then: {ordered: [The Key, The Flame], current: 2}

  - name: each player rolls once for a card, and the Teller not at all
    given: {players: 4}
    dice: [9, 9]
    when: [p2 act, p3 act]
    then: {current: 1, rolled: [p2, p3]}
    cannot: [p1 pass, p2 pass]

  - name: with teller_acts, the Teller is asked last
    rulings: {teller_acts: true}
    dice: [4]
    when: [p2 pass, p3 pass, p1 act with The Scholar and The Lens]
    then: {ordered: [The Key], rolled: [p1], current: 1}

  - name: an Aspect adds 3
    dice: [6, 9, 5]
    when: [p2 act with The Warrior, p3 act, p2 act with The Warrior]
    then: {ordered: [The Key], mirrored: [The Flame]}

  - name: an Influence of the Aspect's colour adds 2
    dice: [7, 6]
    when: [p2 act with The Weapon, p3 pass, p2 act with The Weapon]
    then: {ordered: [The Key], mirrored: [The Flame]}

  - name: an Influence of another colour adds 1
    given: {p2: {influences: [The Moon]}}
    dice: [8, 7]
    when: [p2 act with The Moon, p3 pass, p2 act with The Moon]
    then: {ordered: [The Key], mirrored: [The Flame]}

  - name: The Warrior with her Weapon adds 5, named either way round, and spends neither
    dice: [4, 3]
    when: [p2 act with The Warrior and The Weapon, p3 pass, p2 act with The Weapon and The Warrior]
    then: {ordered: [The Key], mirrored: [The Flame], p2: {aspect: The Warrior, influences: [The Weapon]}}

  - name: an Aspect card that is an Influence adds only what an Influence does
    given: {p2: {influences: [The Hunter]}}
    dice: [6]
    when: [p2 act with The Hunter]
    then: {mirrored: [The Key]}

  - name: two Influences add up
    given: {miri_tiles: 3, p2: {influences: [The Weapon, The Hound]}}
    dice: [5]
    when: [p2 act with The Weapon and The Hound]
    then: {ordered: [The Key]}

  - name: an action uses at most two cards, from the player's own on the table
    given: {miri_tiles: 3, p2: {influences: [The Weapon, The Hound]}}
    then: {rolled: []}
    cannot:
      - p2 act with The Warrior and The Weapon and The Hound
      - p2 act with The Warrior and The Warrior
      - p2 act with The Steed
      - p2 act with The Map

  - name: a card that the Teller declines adds nothing, and the other still counts
    dice: [5, 6]
    when:
      - p2 act with The Warrior and The Weapon
      - p1 decline The Weapon
      - p3 pass
      - p2 act with The Warrior and The Weapon
      - p1 decline The Weapon
    then: {mirrored: [The Key], ordered: [The Flame]}
