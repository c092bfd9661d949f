defaults:
  p1: {life: [Heart], deck: [10 Pawn]}

scenarios:
  - name: an ITEM sees its host destroyed, though it leaves with it
    given: {p1: {left: {card: Pawn, attached: [Locket]}, hand: [Smite]}}
    when: [p1 play Smite]
    then: {p1: {hand: 2, abyss: [Pawn, Locket, Smite]}}
  - name: an ITEM that goes instead of its host leaves the host where it is
    given: {p1: {left: {card: Pawn, attached: [Anchor]}, hand: [L58]}}
    when: [p1 play L58]
    then: {p1: {left: {card: Pawn, attached: 0}, dust: [Anchor]}}
  - name: "`while defending` on an ITEM speaks of its host"
    given: {p1: {left: Pawn}, p2: {left: {card: Pawn, attached: [Buckler]}, life: [Heart]}}
    when: [p1 attack left]
    then: {p1: {abyss: [Pawn]}, p2: {left: Pawn}}
