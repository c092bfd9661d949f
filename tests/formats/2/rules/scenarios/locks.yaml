scenarios:
  - name: A toll lands a boat at once
    given: {phase: main, yard: [3 Punt], p1: {hand: [Skiff]}, p2: {lower: {card: Barge, waited: 1}}}
    dice: [2]
    when: [p1 launch Skiff upper at once]
    then: {river: rough, p1: {tolls: 0, landed: 2, hand: [Punt]}, p2: {lower: empty, quay: [Barge]}}
