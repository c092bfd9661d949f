format: 1
game: ..
by_hand: true
seed: 1
players: 2
moves:
  - p1 play juggler
  - p1 change coins by 4
  - p1 move top of deck to hand
  - p1 done
undone:
  - after: 0
    moves: [p1 pass, p2 pass]
