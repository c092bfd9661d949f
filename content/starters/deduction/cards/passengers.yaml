- name: Sleuth
  kind: passenger
  rank: 1
  quantity: 5
  icon: magnifying-glass
  effects:
    - Guess the rank of an opponent. If they have that rank, they are caught.
  text: You may not guess 1.
  flavor: She suspects everyone, to save time.

- name: Porter
  kind: passenger
  rank: 2
  quantity: 2
  icon: suitcase
  effects:
    - Look at an opponent's hand.
  flavor: The catch on your case is loose, sir.

- name: Cardsharp
  kind: passenger
  rank: 3
  quantity: 2
  icon: dice
  effects:
    - Compare ranks with an opponent. If you outrank them, they are caught. If they outrank you, you are caught.

- name: Sleeper
  kind: passenger
  rank: 4
  quantity: 2
  icon: bed
  effects:
    - Until your next turn, you can't be caught.
  flavor: Not to be woken before the border.

- name: Conductor
  kind: passenger
  rank: 5
  quantity: 2
  icon: ticket
  effects:
    - Choose a player. That player discards their hand and draws a card.
  flavor: This ticket was for yesterday.

- name: Conjuror
  kind: passenger
  rank: 6
  icon: hat-wizard
  effects:
    - Swap hands with an opponent.
  flavor: And is this your passport?

- name: Forger
  kind: passenger
  rank: 7
  icon: pen-nib
  effects:
    - Draw a card. Then put a card from your hand on the bottom of the deck.
  flavor: Who would you like to have been?

- name: Spy
  kind: passenger
  rank: 8
  icon: user-secret
  effects:
    - You are caught.
    - When you discard this card, you are caught.
