defaults:
  p1: {life: [Wick, Glass, Hook], deck: [5 Soot]}
  p2: {life: [Wick, Glass, Hook], deck: [5 Soot]}
scenarios:
  - name: the moth draws and discards as it attacks
    rulings: {combat_tie: neither}
    given: {turn: 5, p1: {left: {card: Lamp Moth, attached: [Soot]}, hand: [Snuff], abyss: [Lamp Moth]}}
    when: [p1 attack left, p1 choose Snuff]
    then:
      p1: {sp: 2, hand: 1, abyss: [Lamp Moth, Snuff, Soot], left: {position: used, attack: 700}}
      p2: {life_left: [3, 5, 4]}
      winner: none
    cannot: [p1 attack left]
