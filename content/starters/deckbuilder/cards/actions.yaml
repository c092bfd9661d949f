- name: Pilot
  kind: action
  cost: 2
  quantity: 8
  icon: compass
  effects:
    - +1 Card
    - +1 Action
    - Look at the top card of your deck. You may discard it.

- name: Sea Wall
  kind: action
  cost: 2
  types: [reaction]
  quantity: 8
  icon: water
  effects:
    - +1 Card
    - +1 Coin
    - "Reaction: Ignore the attack."

- name: Ferry
  kind: action
  cost: 3
  quantity: 8
  icon: ferry
  effects:
    - +2 Actions
    - +1 Coin
  flavor: Room for one more. There always is.

- name: Scrap Barge
  kind: action
  cost: 3
  quantity: 8
  icon: recycle
  effects:
    - Trash up to 2 cards from your hand. +1 Coin for each card trashed.

- name: Watchdog
  kind: action
  cost: 3
  types: [reaction]
  quantity: 8
  icon: dog
  effects:
    - +2 Cards
    - "Reaction: Discard this card, then draw 2 cards."

- name: Boatyard
  kind: action
  cost: 4
  quantity: 8
  icon: sailboat
  effects:
    - +1 Coin
    - Gain a card costing up to 4.

- name: Map Room
  kind: action
  cost: 4
  quantity: 8
  icon: map
  effects:
    - +4 Cards
    - Discard 2 cards.
  flavor: Most of the coast is a guess.

- name: Toll Keeper
  kind: action
  cost: 4
  types: [attack]
  quantity: 8
  icon: bridge
  effects:
    - +1 Buy
    - +2 Coins
    - Each other player with 5 or more cards in hand discards a card.

- name: Assayer
  kind: action
  cost: 5
  quantity: 8
  icon: scale-balanced
  effects:
    - Trash a card from your hand. Gain a card costing up to 3 more than it.

- name: Loan Shark
  kind: action
  cost: 5
  types: [attack]
  quantity: 8
  icon: fish-fins
  effects:
    - +1 Card
    - +1 Coin
    - Each other player gains a Debt.

- name: Night Fair
  kind: action
  cost: 5
  quantity: 8
  icon: tents
  effects:
    - +1 Card
    - +2 Actions
    - +1 Buy
  flavor: Everything looks a bargain by lantern.

- name: Guildhall
  kind: action
  cost: 6
  quantity: 8
  icon: landmark
  effects:
    - +2 Cards
    - +1 Action
    - Cards cost 1 less this turn.
