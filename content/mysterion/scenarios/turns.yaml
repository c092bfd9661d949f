# Setup, moving and trade. Unless placed, p1 is at Dawnspire, p2 at Tidewatch and p3 at Emberhall.
format: 1
scenarios:
  - name: setup gives each player a sanctuary and 20 WP, and turns up three Quests
    start: {seed: 1, players: 3}
    dice: [2, 6, 4]
    when: [p1 choose Starfall, p2 choose Dawnspire, p3 choose Emberhall]
    then:
      order: [p2, p3, p1]
      active: p2
      pool: 3
      event: []
      p1: {at: Starfall, wp: 20, hand: 0, spaces: 0}

  - name: players start on different sanctuaries
    start: {seed: 1}
    when: [p1 choose Starfall]
    waiting: p2
    cannot: [p2 choose Starfall, p2 choose Rookhaven]

  - name: those who tie for turn order roll again, for the places that they share
    start: {seed: 1, players: 3}
    dice: [3, 5, 3, 4, 4, 1, 6]
    when: [p1 choose Starfall, p2 choose Dawnspire, p3 choose Emberhall]
    then: {order: [p2, p3, p1]}

  - name: with starting_hand, everyone draws at setup
    rulings: {starting_hand: 2}
    start: {seed: 1}
    dice: [6, 1]
    when: [p1 choose Starfall, p2 choose Dawnspire]
    then: {p1: {hand: 2}, p2: {hand: 2}}

  - name: a pawn moves along routes, no further than the roll
    dice: [2]
    when: [p1 roll]
    waiting: p1
    cannot: [p1 move Millrace, p1 move Dawnspire]

  - name: a pawn may stop short, and moves once a turn
    dice: [6]
    when: [p1 roll, p1 move Rookhaven]
    then: {phase: battle, p1: {at: Rookhaven}}
    cannot: [p1 roll]

  - name: a pawn may stay where it is
    dice: [3]
    when: [p1 roll, p1 stay]
    then: {p1: {at: Dawnspire}}

  - name: neither rivals nor black dots block the way
    given: {dots: [Candlewick], p2: {at: Rookhaven, spaces: [Rookhaven]}}
    dice: [3]
    when: [p1 roll, p1 move Millrace]
    then: {p1: {at: Millrace}}

  - name: every part of a turn is optional, and play follows the turn order
    given: {order: [p3, p1, p2], p3: {}}
    when: [p3 end]
    then: {turn: 2, active: p1, phase: move}
    cannot: [p2 end]

  - name: no battle takes place on a sanctuary
    given: {pool: [Mend the Mill Wheel], p2: {at: Dawnspire}}
    cannot: [p1 challenge, p1 duel, p1 fight]

  - name: a sanctuary does not heal
    given: {p1: {wp: 7}}
    when: [p1 end]
    then: {p1: {wp: 7}}

  - name: with sanctuary_heals, ending a turn there heals, up to 20, and only there
    rulings: {sanctuary_heals: 5}
    given: {p1: {wp: 7}, p2: {wp: 18}, p3: {wp: 7, at: Millrace}}
    when: [p1 end, p2 end, p3 end]
    then: {p1: {wp: 12}, p2: {wp: 20}, p3: {wp: 7}}

  - name: players on one space trade Scripts and Creature Tomes if both agree
    given: {p1: {hand: [2 Word of Ascent, Sunlance]}, p2: {at: Dawnspire, hand: [Cinder Drake]}}
    when: [p1 trade p2, p1 offer Word of Ascent, p1 offer Sunlance, p1 accept, p2 offer Cinder Drake, p2 accept, p1 accept]
    then: {p1: {hand: [Word of Ascent, Cinder Drake]}, p2: {hand: [Word of Ascent, Sunlance]}}

  - name: the partner may decline, and is asked once a turn
    given: {p1: {hand: [Sunlance]}, p2: {at: Dawnspire}}
    when: [p1 trade p2, p1 offer Sunlance, p1 accept, p2 decline]
    then: {asked: [p2], p1: {hand: [Sunlance]}, p2: {hand: 0}}
    cannot: [p1 trade p2]

  - name: the proposer may decline after seeing the other offer
    given: {p1: {hand: [Cinder Drake]}, p2: {at: Dawnspire, hand: [Sunlance]}}
    when: [p1 trade p2, p1 offer Cinder Drake, p1 accept, p2 offer Sunlance, p2 accept, p1 decline]
    then: {p1: {hand: [Cinder Drake]}, p2: {hand: [Sunlance]}}

  - name: there is no trade at a distance
    given: {p1: {hand: [Sunlance]}}
    cannot: [p1 trade p2]

  - name: after a trade it is too late to move or do battle
    given: {pool: [Mend the Mill Wheel], p1: {at: Millrace, hand: [Sunlance]}, p2: {at: Millrace}}
    when: [p1 trade p2, p1 decline]
    cannot: [p1 roll, p1 challenge]
