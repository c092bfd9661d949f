# Challenges, duels and Enforcers. A battle's dice are the foe's d20, if any, then aggressor and defender in pairs.
format: 1
defaults:
  p1: {at: Rookhaven}
  pool: [Mend the Mill Wheel]
  mysterion: [Sunlance, Paper Wall, Cinder Drake]
scenarios:
  - name: completing a Quest claims the space and earns one card, and the winner keeps their wounds
    dice: [9, 2, 5, 6, 2]
    when: [p1 challenge]
    then: {pool: 0, discards: [Mend the Mill Wheel], p1: {spaces: [Rookhaven], wp: 17, hand: [Sunlance]}}
    cannot: [p1 challenge, p1 roll]

  - name: the Quest is picked before its WP is rolled
    given: {pool: [Mend the Mill Wheel, Ring the Drowned Bell]}
    when: [p1 challenge]
    waiting: p1
    cannot: [p1 choose Answer the Sphinx]

  - name: a Quest's own reward replaces the one card
    given: {pool: [Mend the Mill Wheel, Ring the Drowned Bell]}
    dice: [1, 2, 1]
    when: [p1 challenge, p1 choose Ring the Drowned Bell]
    then: {pool: [Mend the Mill Wheel], p1: {hand: [Sunlance, Paper Wall]}}

  - name: the pool is refilled at the end of the turn
    given: {pool: [Mend the Mill Wheel, Answer the Sphinx, Guide the Caravan], quests: [Bridge the Gorge, Map the Undercroft]}
    dice: [1, 2, 1]
    when: [p1 challenge, p1 choose Mend the Mill Wheel, p1 end]
    then: {pool: [Answer the Sphinx, Guide the Caravan, Bridge the Gorge], quests: [Map the Undercroft]}

  - name: failing gives a black dot and the retreat, and the Quest stays in the pool
    given: {p1: {wp: 2}}
    dice: [20, 1, 6]
    when: [p1 challenge]
    then: {dots: [Rookhaven], pool: [Mend the Mill Wheel], winner: none, p1: {at: Dawnspire, wp: 10, hand: 0}}

  - name: the loser picks between sanctuaries that are equally near
    given: {p1: {at: Thistledown, wp: 1}}
    dice: [20, 1, 2]
    when: [p1 challenge, p1 choose Mosscloister]
    then: {p1: {at: Mosscloister, wp: 10}}

  - name: the loser cannot retreat to a further sanctuary
    given: {p1: {at: Thistledown, wp: 1}}
    dice: [20, 1, 2]
    when: [p1 challenge]
    waiting: p1
    cannot: [p1 choose Dawnspire]

  - name: there is no battle on one's own space
    given: {p1: {spaces: [Rookhaven]}}
    cannot: [p1 challenge, p1 duel, p1 fight]

  - name: an owner who is present can only be duelled
    given: {p2: {at: Rookhaven, spaces: [Rookhaven]}}
    cannot: [p1 challenge, p1 fight]

  - name: a rival who stands on a space that is not theirs cannot be duelled
    given: {p2: {at: Rookhaven}}
    cannot: [p1 duel]

  - name: winning a duel takes the space, and earns no card
    given: {p2: {at: Rookhaven, spaces: [Rookhaven], wp: 3}}
    dice: [6, 1]
    when: [p1 duel]
    then: {p1: {spaces: [Rookhaven], hand: 0}, p2: {spaces: 0, at: Dawnspire, wp: 10}}

  - name: when the challenger loses a duel, the owner keeps the space
    given: {p1: {wp: 3}, p2: {at: Rookhaven, spaces: [Rookhaven]}}
    dice: [1, 6]
    when: [p1 duel]
    then: {dots: 0, p1: {at: Dawnspire, wp: 10}, p2: {spaces: [Rookhaven], hand: 0}}

  - name: with lost_duel black_dot, the Enforcers take it instead
    rulings: {lost_duel: black_dot}
    given: {p1: {wp: 3}, p2: {at: Rookhaven, spaces: [Rookhaven]}}
    dice: [1, 6]
    when: [p1 duel]
    then: {dots: [Rookhaven], p2: {spaces: 0, at: Rookhaven}}

  - name: an absent owner may come from anywhere, before the Quest is picked, and stays on winning
    given: {pool: [Mend the Mill Wheel, Answer the Sphinx], p1: {wp: 1}, p2: {at: Wrack End, spaces: [Rookhaven]}}
    dice: [3, 4]
    when: [p1 challenge, p2 defend]
    then: {pool: 2, p1: {at: Dawnspire}, p2: {at: Rookhaven, spaces: [Rookhaven]}}

  - name: an owner who comes and loses retreats from the space fought over
    given: {p2: {at: Wrack End, spaces: [Rookhaven], wp: 1}}
    dice: [4, 3]
    when: [p1 challenge, p2 defend]
    then: {p1: {spaces: [Rookhaven]}, p2: {at: Dawnspire, wp: 10}}

  - name: if the owner stays away, a completed Quest replaces their token
    given: {p2: {spaces: [Rookhaven]}}
    dice: [1, 2, 1]
    when: [p1 challenge, p2 decline]
    then: {p1: {spaces: [Rookhaven], hand: 1}, p2: {spaces: 0, at: Tidewatch, wp: 20}}

  - name: if the owner stays away, a failed Quest gives their space to the Enforcers
    given: {p1: {wp: 1}, p2: {spaces: [Rookhaven]}}
    dice: [10, 1, 2]
    when: [p1 challenge, p2 decline]
    then: {dots: [Rookhaven], p2: {spaces: 0}}

  - name: a black dot can only be fought for
    given: {dots: [Rookhaven]}
    cannot: [p1 challenge, p1 duel]

  - name: an Enforcer's card modifies the d20, and beating it replaces the dot
    given: {dots: [Rookhaven], enforcers: [Ash Conscript, The Censor]}
    dice: [10, 6, 1]
    when: [p1 fight]
    then: {dots: 0, enforcers: [The Censor], discards: [Ash Conscript], p1: {spaces: [Rookhaven], hand: 1}}

  - name: an Enforcer has at most 20 WP
    given: {dots: [Rookhaven], enforcers: [Siege Tower]}
    dice: [19, 6, 1, 6, 1, 6, 1, 6, 1]
    when: [p1 fight]
    then: {p1: {spaces: [Rookhaven]}}

  - name: an Enforcer has at least 1 WP
    given: {dots: [Rookhaven], enforcers: [Ash Conscript]}
    dice: [1, 1, 4, 2, 1]
    when: [p1 fight]
    then: {p1: {wp: 17, spaces: [Rookhaven]}}

  - name: an Enforcer may gain more WP than it began with
    given: {dots: [Rookhaven], enforcers: [Ash Conscript], event: [Eclipse]}
    dice: [6, 5, 1, 2, 1]
    when: [p1 fight]
    then: {p1: {spaces: [Rookhaven]}}

  - name: losing to an Enforcer leaves the dot
    given: {dots: [Rookhaven], enforcers: [Ash Conscript], p1: {wp: 1}}
    dice: [10, 1, 2]
    when: [p1 fight]
    then: {dots: [Rookhaven], discards: [Ash Conscript], p1: {at: Dawnspire, wp: 10}}

  - name: a penalty follows the retreat
    given: {dots: [Rookhaven], enforcers: [Toll Collector], p1: {wp: 1, hand: [Sunlance, Paper Wall]}}
    dice: [10, 1, 2]
    when: [p1 fight, p1 choose Paper Wall]
    then: {p1: {at: Dawnspire, hand: [Sunlance]}}

  - name: an empty pile takes its own discards
    given: {dots: [Rookhaven], mysterion: [], discards: [Ash Conscript, Balm of Orrow, Bridge the Gorge]}
    dice: [1, 2, 1]
    when: [p1 fight]
    then: {discards: [Ash Conscript, Bridge the Gorge], p1: {hand: [Balm of Orrow]}}

  - name: a reward can claim a space next to one's own, even from the Enforcers
    given: {pool: [Crown the Harvest Queen], dots: [Highcairn]}
    dice: [1, 2, 1]
    when: [p1 challenge, p1 choose Highcairn]
    then: {dots: 0, p1: {spaces: [Rookhaven, Highcairn], hand: 0}}

  - name: such a claim reaches neither a rival's space nor a distant one
    given: {pool: [Crown the Harvest Queen], p1: {spaces: [Frostmere]}, p2: {spaces: [Highcairn]}}
    dice: [1, 2, 1]
    when: [p1 challenge]
    waiting: p1
    cannot: [p1 choose Highcairn, p1 choose Wrack End, p1 choose Dawnspire]

  - name: a reward can remove a black dot
    given: {pool: [Relight the Beacon], dots: [Highcairn, Wrack End]}
    dice: [1, 2, 1]
    when: [p1 challenge, p1 choose Wrack End]
    then: {dots: [Highcairn]}

  - name: a Creature adds to the reward only if it was sent forward
    given: {p1: {hand: [Inkwing Crow, Tidepool Otter], wp: 5}}
    dice: [1, 2, 1]
    when: [p1 challenge, p1 send Inkwing Crow]
    then: {p1: {wp: 5, hand: [Inkwing Crow, Tidepool Otter, Sunlance, Paper Wall]}}
