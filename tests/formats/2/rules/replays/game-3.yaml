format: 1
game: ..
rulings: {goal: 6, locks: [upper, lower]}
seed: 3
players: 2
moves:
  - p1 launch punt upper
  - p2 launch skiff lower at once
  - p1 launch barge upper
  - p2 launch punt upper
  - p1 launch skiff upper
  - p2 wait
