# The last card is being told, and p2 has rolled for it. As it stands, The Miri triumphs.
defaults:
  players: 3
  deck: [20 The Tide]
  p1: {aspect: The Scholar, influences: [The Lens], hand: [3 The Scroll]}
  p2: {aspect: The Warrior, influences: [The Weapon], hand: [3 The Steed]}
  p3: {aspect: The Mystic, influences: [The Map], hand: [3 The Dove]}
  spread: [The Key, The Flame, darkened: The Door, mirrored: The Moon, The Grove]
  current: 5
  rolled: [p2]

scenarios:
  - name: an Ordered card of each colour is a triumph for The Miri
    when: [p3 pass]
    then: {miri_tiles: 3, p1: {hand: 3}, deck: 20}

  - name: the clean-up loses Darkened cards, discards the rest, returns the tokens and passes the Teller
    given: {discarded_tokens: 1}
    when: [p3 pass]
    then:
      lost: [The Door]
      discard: [The Key, The Flame, The Moon, The Grove]
      unused_tokens: 3
      discarded_tokens: 0
      teller: p2
      turn: 2

  - name: The Miri's triumph is judged only at the end, so a last fail can spoil it
    dice: [2]
    when: [p3 act]
    then: {miri_tiles: 2, turn: 2}

  - name: a missing colour denies the triumph, even with five Ordered cards
    given: {spread: [3 The Key, 2 The Flame]}
    when: [p3 pass]
    then: {miri_tiles: 2, p1: {hand: 4}, deck: 17}

  - name: the third token ends the spread at once, and unrevealed cards are discarded
    given: {spread: [darkened: 2 The Key, mirrored: The Flame, The Grove, mirrored: The Moon], current: 3}
    dice: [8]
    when: [p3 act]
    then:
      miri_tiles: 1
      lost: [2 The Key, The Flame]
      discard: [The Grove, The Moon, The Lens, The Weapon, The Map]
      p1: {aspect: The Scholar, influences: 0, hand: 5}

  - name: Ichor triumphs on a sixth card although all three colours are Ordered
    given: {players: 6, spread: [The Key, The Flame, The Grove, darkened: 2 The Door, The Moon], current: 6}
    dice: [1]
    when: [p3 act]
    then: {miri_tiles: 1}

  - name: Influences are gained from the Teller clockwise, from the spread or the hand, or not at all
    given: {p2: {hand: [mirrored: The Hound, 2 The Steed]}}
    when: [p3 pass, p1 take The Key, p2 influence The Hound, p3 pass]
    then:
      p1: {influences: [The Lens, The Key]}
      p2: {influences: [The Weapon, The Hound], hand: [2 The Steed, The Tide]}
      p3: {influences: [The Map]}
      discard: [The Flame, The Moon, The Grove]

  - name: only an Ordered card that is still in the spread may be taken, and only up to the limit
    when: [p3 pass, p1 take The Key]
    then: {p1: {influences: 2}}
    cannot: [p2 take The Key, p2 take The Moon, p2 take The Door, p1 take The Flame]

  - name: a player with room may gain an Influence although no tile turned
    given: {spread: [5 The Key], p2: {influences: []}}
    when: [p3 pass, p2 take The Key]
    then: {miri_tiles: 2, p2: {influences: [The Key]}}

  - name: a card that was never revealed cannot be taken
    given:
      miri_tiles: 3
      spread: [darkened: 2 The Key, The Flame, The Grove, The Moon]
      current: 3
      p1: {influences: []}
    dice: [1]
    when: [p3 act]
    then: {miri_tiles: 2}
    cannot: [p1 take The Grove]

  - name: a player over the limit chooses which Influence to discard
    given:
      miri_tiles: 3
      spread: [darkened: 2 The Key, 3 The Flame]
      p2: {influences: [The Weapon, The Hound]}
    dice: [1]
    when: [p3 act, p2 discard The Weapon]
    then: {miri_tiles: 2, p2: {aspect: The Warrior, influences: [The Hound]}, p3: {influences: [The Map]}}

  - name: drawn cards keep their orientation, and the new Teller draws first
    given: {spread: [5 The Key], deck: [mirrored: The Sun, The Star, The Bell]}
    when: [p3 pass]
    then: {winner: none, deck: 0, p2: {mirrored: [The Sun]}, p1: {hand: [3 The Scroll, The Bell], mirrored: 0}}

  - name: by the rulebook's letter, Ichor wins as the last card is drawn into a hand
    rulings: {deck_out: last_card}
    given: {spread: [5 The Key], deck: [The Sun, The Star, The Bell]}
    when: [p3 pass]
    then: {winner: ichor, deck: 0, p1: {hand: [3 The Scroll, The Bell]}}

  - name: Ichor wins when a draw fails, for the discards are never reshuffled
    given: {spread: [5 The Key], deck: [2 The Tide], discard: [10 The Sun]}
    when: [p3 pass]
    then: {winner: ichor, miri_tiles: 2, discard: 15, epilogue: 0}

  - name: the fifth Miri tile wins with an empty deck, and each player gives the Epilogue an Influence
    given: {miri_tiles: 4, deck: [], p1: {hand: []}}
    when: [p3 pass, p1 take The Key, p1 contribute The Key]
    then: {winner: miri, miri_tiles: 5, epilogue: [The Weapon, The Map, The Key]}

  - name: a player with no Influence skips the Epilogue
    given: {miri_tiles: 4, p2: {influences: []}}
    when: [p3 pass]
    then: {winner: miri, epilogue: [The Map, The Lens]}

  - name: the fifth Ichor tile loses the game, and five lost cards are the Epilogue
    given: {miri_tiles: 1, spread: [darkened: 2 The Key, 3 The Flame], lost: [4 The Ghost]}
    dice: [1]
    when: [p3 act]
    then: {winner: ichor, miri_tiles: 0, epilogue: 5, lost: 2, deck: 20}

  - name: Ichor's Epilogue makes do with fewer than five lost cards
    given: {miri_tiles: 1, spread: [darkened: 2 The Key, 3 The Flame]}
    dice: [1]
    when: [p3 act]
    then: {winner: ichor, epilogue: 3, lost: 0}
