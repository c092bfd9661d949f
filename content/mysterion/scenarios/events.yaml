# p2 is last in turn order, so `p2 end` begins a new round.
format: 1
defaults:
  active: p2
  turn: 2
scenarios:
  - name: no Event is turned up in the middle of a round
    given: {active: p1, turn: 1, events: [Festival of Lanterns]}
    when: [p1 end]
    then: {event: [], events: 1}

  - name: an Event is turned up as a new round begins, and the last is discarded
    given: {event: [Blood Moon], events: [Festival of Lanterns], p1: {wp: 10}, p2: {wp: 17}}
    when: [p2 end]
    then: {active: p1, event: [Festival of Lanterns], discards: [Blood Moon], p1: {wp: 16}, p2: {wp: 20}}

  - name: with events never, there are none
    rulings: {events: never}
    given: {events: [Festival of Lanterns], p1: {wp: 10}}
    when: [p2 end]
    then: {event: [], p1: {wp: 10}}

  - name: an Event can lengthen moves
    given: {event: [Fair Winds]}
    dice: [1]
    when: [p2 roll, p2 move Lanternfen]
    then: {p2: {at: Lanternfen}}

  - name: an Event can shorten a move to nothing
    given: {event: [The Long Rain]}
    dice: [1]
    when: [p2 roll]
    waiting: p2
    cannot: [p2 move Gullstair]

  - name: an Event holds for both sides of a duel
    given: {event: [Blood Moon], p1: {at: Gullstair, spaces: [Gullstair], wp: 3}, p2: {at: Gullstair}}
    dice: [1, 2, 2, 1]
    when: [p2 duel]
    then: {p2: {wp: 17, spaces: 1}}

  - name: an Event helps a player against a Quest, and not the Quest
    given: {event: [Blood Moon], pool: [Mend the Mill Wheel], p2: {at: Gullstair}}
    dice: [8, 1, 2, 2, 1]
    when: [p2 challenge]
    then: {p2: {wp: 19, spaces: 1}}

  - name: an Event that takes a player to 0 WP makes them retreat
    given: {events: [Bitter Frost], p1: {at: Rookhaven, wp: 3}}
    when: [p2 end]
    then: {p1: {at: Dawnspire, wp: 10}, p2: {wp: 17}}

  - name: players give up spaces in turn order, each their own choice
    given: {events: [The Dark Tithe], p1: {spaces: [Rookhaven, Millrace]}, p2: {spaces: [Gullstair, Wrack End]}}
    when: [p2 end, p1 choose Millrace, p2 choose Gullstair]
    then: {dots: [Millrace, Gullstair], p1: {spaces: [Rookhaven]}, p2: {spaces: [Wrack End]}}

  - name: black dots can spread to unclaimed spaces
    given: {events: [Black Sails]}
    when: [p2 end, p1 choose Saltmarrow, p2 choose Wrack End]
    then: {dots: [Saltmarrow, Wrack End]}

  - name: all who tie for the fewest spaces are singled out
    given: {active: p3, events: [The Long Rain], mysterion: [Sunlance, Paper Wall], p2: {spaces: [Millrace]}, p3: {}}
    when: [p3 end]
    then: {p1: {hand: [Sunlance]}, p2: {hand: 0}, p3: {hand: [Paper Wall]}}

  - name: the leader takes only what borders their own spaces
    given: {events: [Word Spreads], p1: {spaces: [Rookhaven, Candlewick, Thistledown]}, p2: {spaces: [Highcairn, Wrack End]}}
    when: [p2 end]
    then: {p1: {spaces: 4}, p2: {spaces: [Wrack End]}}
