defaults:
  p1: {life: [Alpha, Beta, Gamma], deck: [10 Pawn]}
  p2: {life: [Alpha, Beta, Gamma], deck: [10 Pawn]}

scenarios:
  - name: a Soul's ability is repeatable while SP lasts
    given: {p1: {left: Scholar}}
    when: [p1 use left, p1 use left, p1 use left ability 1]
    then: {p1: {hand: 3, sp: 0}}
    cannot: [p1 use left]

  - name: a face-down Soul has no ability
    given: {p1: {left: {card: Scholar, face: down}}}
    cannot: [p1 use left]

  - name: one whose cost cannot be paid cannot be used
    given: {p1: {sp: 1, left: Trader, right: Spender}}
    cannot: [p1 use left, p1 use right]

  - name: a cost in SP comes on top of the usual one
    given: {p1: {sp: 2, right: Spender}}
    when: [p1 use right]
    then: {p1: {sp: 0, hand: 2}}

  - name: an ability's cost is paid before its window
    given: {p1: {left: Trader, hand: [Wisp]}, p2: {hand: [Peek]}}
    when: [p1 use left]
    waiting: p2
    then: {p1: {abyss: [Wisp], hand: 0}}

  - name: a Soul may pay for its ability with itself
    given: {p1: {left: Offering}}
    when: [p1 use left]
    then: {p1: {left: empty, hand: 2}}

  - name: several abilities are told apart by number, and only a QUICK one responds
    given: {p1: {left: Twin}, p2: {left: Twin}}
    when: [p1 use left ability 1, p2 respond left ability 2]
    then: {p1: {hand: 1}, p2: {abyss: 1, sp: 2}}
    cannot: [p2 respond left ability 1, p1 use left ability 3]

  - name: with no number, the first that can be used is meant
    given: {p1: {left: Twin}, p2: {left: Twin}}
    when: [p1 use left, p2 respond left]
    then: {p1: {hand: 1, abyss: 0}, p2: {abyss: 1}}

  - name: an attacker is USED, so its own QUICK ability cannot help it
    given: {p1: {left: Duelist}, p2: {left: Brute}}
    when: [p1 attack left]
    cannot: [p1 respond left]

  - name: any undestroyed Life card can be used, each once, whichever ability it uses
    given: {p1: {life: [Oracle, Miller, Warden], life_left: [5, 5, 0]}}
    when: [p1 use Miller ability 2, p1 use Oracle]
    then: {p1: {sp: 4, hand: 1}}
    cannot: [p1 use Oracle, p1 use Miller ability 1, p1 use Warden]

  - name: the life_abilities ruling allows one in all
    rulings: {life_abilities: one}
    given: {p1: {life: [Oracle, Miller]}}
    when: [p1 use Oracle]
    cannot: [p1 use Miller ability 1]

  - name: a Life card that is not QUICK waits for its own turn
    given: {p2: {life: [Oracle]}}
    when: [p1 end]
    cannot: [p2 respond Oracle]

  - name: the count resets as every turn starts
    given: {p1: {life: [Warden]}}
    when: [p1 use Warden, p1 end, p2 end, p1 respond Warden, p1 use Warden]
    then: {p1: {hand: 5}}

  - name: two copies of a Life card are used once each
    given: {p1: {life: [2 Oracle]}}
    when: [p1 use Oracle, p1 use Oracle]
    cannot: [p1 use Oracle]
