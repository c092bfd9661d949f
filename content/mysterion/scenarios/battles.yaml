# Rolls, Scripts and Creatures, shown in duels. The dice come in pairs: p1's, then p2's.
format: 1
defaults:
  p1: {at: Rookhaven}
  p2: {at: Rookhaven, spaces: [Rookhaven], wp: 5}
scenarios:
  - name: only the lower roller takes damage, once, and a tie deals none
    dice: [4, 4, 2, 5, 5, 1, 2, 1]
    when: [p1 duel]
    then: {p1: {wp: 17, spaces: [Rookhaven]}}

  - name: a Script raises a roll, and is spent
    given: {p1: {hand: [Word of Ascent]}}
    dice: [4, 1]
    when: [p1 duel, p1 use Word of Ascent]
    then: {discards: [Word of Ascent], p1: {hand: 0, spaces: 1}}

  - name: a roll is never raised above 6
    given: {p1: {hand: [Hymn of the High Road]}, p2: {hand: [Paper Wall]}}
    dice: [5, 2, 1, 1]
    when: [p1 duel, p1 use Hymn of the High Road, p2 pass]
    waiting: p2
    then: {p2: {wp: 1}}

  - name: a roll is never lowered below 1
    given: {p1: {hand: [Leaden Psalm]}, p2: {hand: [Paper Wall]}}
    dice: [4, 2, 1, 1]
    when: [p1 duel, p1 use Leaden Psalm, p2 pass]
    waiting: p2
    then: {p2: {wp: 2}}

  - name: a side may use several Scripts in its one chance
    given: {p1: {hand: [Word of Ascent, Word of Stumbling]}}
    dice: [4, 3]
    when: [p1 duel, p1 use Word of Ascent, p1 use Word of Stumbling]
    then: {p1: {spaces: 1, hand: 0}}

  - name: the defender has the last word
    given: {p1: {wp: 5, hand: [Word of Ascent, Sunlance]}, p2: {hand: [Mirror Verse]}}
    dice: [4, 1]
    when: [p1 duel, p1 use Word of Ascent, p1 pass, p2 use Mirror Verse]
    then: {p1: {at: Dawnspire, hand: [Sunlance]}, p2: {wp: 5, spaces: 1}}

  - name: a die can be turned, or rolled again
    given: {mysterion: [Cinder Drake], p1: {hand: [The Unsaying, Second Thoughts]}}
    dice: [1, 6, 6]
    when: [p1 duel, p1 use The Unsaying, p1 use Second Thoughts]
    then: {p1: {wp: 20, spaces: 1, hand: [Cinder Drake]}}

  - name: a Script cannot draw itself back from an empty pile
    given: {p1: {hand: [Second Thoughts]}}
    dice: [1, 1, 6]
    when: [p1 duel, p1 use Second Thoughts]
    then: {discards: [Second Thoughts], p1: {hand: 0}}

  - name: a card that takes a side to 0 ends the battle before the roll is dealt
    given: {p1: {hand: [Sunlance]}, p2: {hand: [Balm of Orrow]}}
    dice: [1, 6]
    when: [p1 duel, p1 use Sunlance]
    then: {p1: {wp: 20, spaces: 1}, p2: {hand: [Balm of Orrow]}}

  - name: if a card takes both sides to 0, the defender wins with 1 WP
    given: {p1: {wp: 3, hand: [The Last Candle]}}
    dice: [6, 1]
    when: [p1 duel, p1 use The Last Candle]
    then: {p1: {at: Dawnspire, wp: 10}, p2: {wp: 1, spaces: [Rookhaven]}}

  - name: WP never goes above 20
    given: {p1: {wp: 17, hand: [Balm of Orrow]}}
    dice: [6, 1]
    when: [p1 duel, p1 use Balm of Orrow]
    then: {p1: {wp: 20}}

  - name: a shield holds for one roll
    given: {p1: {hand: [Paper Wall]}, mysterion: [Cinder Drake]}
    dice: [1, 6, 1, 3, 6, 1]
    when: [p1 duel, p1 use Paper Wall]
    then: {p1: {wp: 18}}

  - name: extra damage from a Script needs a hit, and holds for one roll
    given: {p1: {hand: [2 Thunder Gloss]}}
    dice: [1, 2, 2, 1, 1, 1]
    when: [p1 duel, p1 use Thunder Gloss, p1 pass, p1 pass, p1 use Thunder Gloss]
    then: {p1: {wp: 20, spaces: 1}}

  - name: a line for another sort of foe does nothing
    given: {p1: {hand: [Writ of Banishing]}, p2: {hand: [Paper Wall]}}
    dice: [1, 1, 1, 1]
    when: [p1 duel, p1 use Writ of Banishing, p2 pass]
    waiting: p2
    then: {p2: {wp: 4}}

  - name: a silenced side cannot use Scripts
    given: {p1: {hand: [Seal of Hush]}, p2: {hand: [Barrow Hound, Paper Wall]}}
    dice: [1, 1]
    when: [p1 duel, p2 send Barrow Hound, p1 use Seal of Hush]
    waiting: p2
    cannot: [p2 use Paper Wall]

  - name: each side sends one Creature, the aggressor first
    given: {p1: {hand: [Cinder Drake, Barrow Hound]}, p2: {hand: [Marsh Colossus]}}
    when: [p1 duel, p1 send Cinder Drake]
    waiting: p2
    cannot: [p1 send Barrow Hound, p2 send Cinder Drake]

  - name: a Creature helps with every hit, and is kept by winner and loser
    given: {p1: {hand: [Cinder Drake]}, p2: {hand: [Inkwing Crow]}}
    dice: [2, 1, 2, 1]
    when: [p1 duel, p1 send Cinder Drake, p2 send Inkwing Crow]
    then: {p1: {hand: [Cinder Drake], spaces: 1}, p2: {hand: [Inkwing Crow]}}

  - name: a Creature that is not sent does nothing
    given: {p1: {hand: [Marsh Colossus]}}
    dice: [1, 6, 6, 1]
    when: [p1 duel, p1 pass]
    then: {p1: {wp: 15}}

  - name: armor lessens each hit, but never below 1
    given: {p1: {hand: [Marsh Colossus]}}
    dice: [1, 6, 1, 2, 6, 1]
    when: [p1 duel, p1 send Marsh Colossus]
    then: {p1: {wp: 16}}

  - name: armor is taken from the whole hit, extra damage included
    given: {p1: {hand: [Thunder Gloss]}, p2: {hand: [Marsh Colossus, Paper Wall]}}
    dice: [1, 1, 1, 1]
    when: [p1 duel, p2 send Marsh Colossus, p1 use Thunder Gloss, p2 pass]
    waiting: p2
    then: {p2: {wp: 3}}

  - name: a shield can stop the 1 damage that armor lets through
    given: {p1: {hand: [Marsh Colossus, Paper Wall]}}
    dice: [1, 2, 6, 1]
    when: [p1 duel, p1 send Marsh Colossus, p1 use Paper Wall]
    then: {p1: {wp: 20, spaces: 1}}

  - name: an ability works once a battle
    given: {p1: {hand: [Inkwing Crow, Paper Wall]}}
    dice: [1, 4, 1, 4]
    when: [p1 duel, p1 send Inkwing Crow, p1 use Inkwing Crow, p1 pass]
    waiting: p1
    then: {p1: {wp: 20}}
    cannot: [p1 use Inkwing Crow]

  - name: an ability works again in the next battle, where the last one's armor is gone
    given: {p1: {hand: [Deep Leviathan, Vow of Iron]}}
    dice: [1, 1, 1, 6, 1, 1, 4]
    when:
      - p1 duel
      - p1 send Deep Leviathan
      - p1 use Vow of Iron
      - p1 use Deep Leviathan
      - p1 end
      - p2 roll
      - p2 move Rookhaven
      - p2 duel
      - p1 send Deep Leviathan
      - p1 pass
      - p1 use Deep Leviathan
    then: {p1: {wp: 15, spaces: [Rookhaven]}}

  - name: a card that waits for a number sees the die as it fell
    given: {p1: {hand: [Glass Spider, The Unsaying]}, p2: {wp: 3}}
    dice: [1, 6, 2, 2, 2, 2]
    when: [p1 duel, p1 send Glass Spider, p1 use The Unsaying]
    then: {p1: {wp: 20, spaces: 1}}

  - name: a die that a card rolls again does not set that card off again
    given: {p1: {hand: [Ninefold Cat]}}
    dice: [1, 3, 1, 6, 1]
    when: [p1 duel, p1 send Ninefold Cat]
    then: {p1: {wp: 18, spaces: 1}}

  - name: an effect at the start can win a battle without a roll
    given: {p1: {hand: [Dune Wyrm]}, p2: {wp: 3}}
    when: [p1 duel, p1 send Dune Wyrm]
    then: {p1: {spaces: 1}}

  - name: a Quest fights with its own card
    given: {pool: [Calm the Mountain], p1: {at: Millrace}}
    dice: [1, 5, 6, 6, 1]
    when: [p1 challenge, p1 choose Candlewick]
    then: {p1: {wp: 17}}
