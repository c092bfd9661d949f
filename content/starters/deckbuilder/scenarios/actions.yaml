defaults:
  supply: [2 Lighthouse, Guinea, Orchard, Shilling, Ferry, 3 Debt]
  p1: {deck: [10 Cottage]}
  p2: {hand: [4 Cottage, Penny], deck: [10 Penny]}

scenarios:
  - name: Pilot may discard the next card
    given: {p1: {hand: [Pilot], deck: [Cottage, Debt, Penny]}}
    when: [p1 play Pilot, p1 accept]
    then: {p1: {hand: [Cottage], discards: [Debt], deck: [Penny], actions: 1}}

  - name: Ferry carries two more Actions
    given: {p1: {hand: [Ferry, Sea Wall, Watchdog]}}
    when: [p1 play Ferry, p1 play Sea Wall, p1 play Watchdog]
    then: {p1: {hand: 3, actions: 0, coins: 2}}

  - name: Scrap Barge pays for each card
    given: {p1: {hand: [Scrap Barge, Debt, Cottage, Orchard]}}
    when: [p1 play Scrap Barge, p1 choose Debt, p1 choose Cottage]
    then: {trash: [Debt, Cottage], p1: {coins: 2}}

  - name: Scrap Barge may take nothing
    given: {p1: {hand: [Scrap Barge, Orchard]}}
    when: [p1 play Scrap Barge, p1 decline]
    then: {trash: [], p1: {coins: 0}}

  - name: Boatyard gains a card
    given: {p1: {hand: [Boatyard]}}
    when: [p1 play Boatyard, p1 choose Ferry]
    then: {p1: {discards: [Ferry], coins: 1}}

  - name: Boatyard gains nothing dear
    given: {p1: {hand: [Boatyard]}}
    when: [p1 play Boatyard]
    waiting: p1
    cannot: [p1 choose Orchard]

  - name: Map Room draws four, and discards two
    given: {p1: {hand: [Map Room, Debt]}}
    when: [p1 play Map Room, p1 choose Debt]
    then: {p1: {hand: [3 Cottage], discards: [Debt, Cottage]}}

  - name: Assayer turns a Shilling into a Guinea
    given: {p1: {hand: [Assayer, Shilling]}}
    when: [p1 play Assayer, p1 choose Guinea]
    then: {trash: [Shilling], p1: {discards: [Guinea]}}

  - name: Assayer cannot turn a Cottage into a Guinea
    given: {p1: {hand: [Assayer, Cottage]}}
    when: [p1 play Assayer]
    waiting: p1
    cannot: [p1 choose Guinea]

  - name: Night Fair gives a second Buy
    given: {p1: {hand: [Night Fair, 2 Guinea]}}
    when: [p1 play Night Fair, p1 buy Shilling]
    then: {active: p1, p1: {buys: 1, coins: 3, actions: 2}}

  - name: Guildhall lowers prices
    given: {p1: {hand: [Guildhall, 2 Guinea, Penny]}}
    when: [p1 play Guildhall, p1 buy Lighthouse]
    then: {active: p2, p1: {points: 16}}
    cannot: [p2 buy Shilling]

  - name: two Guildhalls do not make a Debt pay
    given: {p1: {hand: [2 Guildhall], buys: 2}}
    when: [p1 play Guildhall, p1 play Guildhall, p1 buy Debt]
    then: {p1: {coins: 0}}

  - name: Toll Keeper spares a small hand
    given: {p1: {hand: [Toll Keeper]}, p3: {hand: [3 Cottage, Penny]}}
    when: [p1 play Toll Keeper, p2 choose Cottage]
    then: {p1: {coins: 2, buys: 2}, p2: {hand: 4}, p3: {hand: 4}}

  - name: Loan Shark gives everyone else a Debt
    given: {players: 3, p1: {hand: [Loan Shark]}}
    when: [p1 play Loan Shark]
    then: {p1: {discards: []}, p2: {discards: [Debt]}, p3: {discards: [Debt]}}

  - name: Sea Wall keeps out one attack, for its holder alone
    given: {players: 3, p1: {hand: [2 Loan Shark], actions: 2}, p2: {hand: [Sea Wall]}}
    when: [p1 play Loan Shark, p2 reveal Sea Wall, p1 play Loan Shark, p2 pass]
    then: {p2: {hand: [Sea Wall], discards: [Debt]}, p3: {discards: [2 Debt]}}

  - name: Watchdog fetches two cards, and stops nothing
    given: {p1: {hand: [Loan Shark]}, p2: {hand: [Watchdog]}}
    when: [p1 play Loan Shark, p2 reveal Watchdog]
    then: {p2: {hand: [2 Penny], discards: [Watchdog, Debt]}}
