scenarios:
  - name: each player picks an Aspect that nobody else has
    start: {seed: 1, players: 2}
    when: [p1 choose The Warrior]
    waiting: p2
    then: {p1: {aspect: The Warrior}}
    cannot: [p2 choose The Warrior, p2 choose The Key]
