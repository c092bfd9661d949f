# The last Miri face in the row gives the limit on Influences, and the first Ichor face the size of a hand.
- name: Conflict Tile 1
  kind: tile
  number: 1
  side: miri
  influences: 0
  hand: 6
  back: {side: ichor}

- name: Conflict Tile 2
  kind: tile
  number: 2
  side: miri
  influences: 1
  hand: 5
  back: {side: ichor}

- name: Conflict Tile 3
  kind: tile
  number: 3
  side: miri
  influences: 2
  hand: 4
  back: {side: ichor}

- name: Conflict Tile 4
  kind: tile
  number: 4
  side: miri
  influences: 3
  hand: 3
  back: {side: ichor}

- name: Conflict Tile 5
  kind: tile
  number: 5
  side: miri
  influences: 4
  hand: 2
  back: {side: ichor}

- name: Ichor’s Clutch
  kind: token
  icon: hand
  quantity: 3
