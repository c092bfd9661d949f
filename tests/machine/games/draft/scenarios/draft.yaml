scenarios:
  - name: Hands pass on
    given: {round: 1, p1: {hand: [Bun, 2 Lanterns]}, p2: {hand: [Skewer, Mochi]}}
    when: [p1 keep Bun, p2 keep Mochi]
    then: {p1: {tray: [Bun], hand: [Skewer]}, p2: {desserts: 1, hand: [2 Lanterns]}}
  - name: Tongs keep two alike, and are passed on
    given: {round: 1, p1: {tray: [Tongs], hand: [2 Skewer, Bun]}, p2: {hand: [3 Noodles]}}
    when: [p1 keep Skewer and Skewer, p2 keep Noodles]
    then: {p1: {tray_points: 5}, p2: {hand: [Bun, Tongs]}}
  - name: Chilli triples one pancake
    given: {round: 1, p1: {tray: [Chilli], hand: [Oyster Pancake, 2 Bun]}, p2: {hand: [Plain Pancake, 2 Bun]}}
    when: [p1 keep Oyster Pancake, p2 keep Bun, p1 keep Plain Pancake, p2 keep Bun]
    then: {p1: {tray_points: 10}}
  - name: Majorities
    given:
      phase: scoring
      round: 3
      p1: {tray: [2 3 Lanterns], desserts: [2 Mochi]}
      p2: {tray: [2 Lanterns, 3 Bun]}
      p3: {tray: [2 1 Lantern]}
    then: {winner: p1, p1: {points: 12}, p2: {points: 4}, p3: {points: -2}}
