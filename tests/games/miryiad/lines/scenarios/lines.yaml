defaults:
  p1: {life: [Heart], deck: [10 Pawn]}
  p2: {life: [Heart], deck: [10 Pawn]}

scenarios:
  - name: "L1: draws when it is played"
    given: {p1: {hand: [L1]}}
    when: [p1 play L1 left]
    then: {p1: {hand: [Pawn]}}
  - name: "L1: not when it is played face-down"
    given: {p1: {hand: [L1]}}
    when: [p1 play L1 left face-down]
    then: {p1: {hand: 0}}
  - name: "L2: both mill when it is destroyed"
    given: {p1: {left: L2, hand: [Smite]}}
    when: [p1 play Smite]
    then: {p1: {deck: 7}, p2: {deck: 7}}
  - name: "L2: not when it is sacrificed"
    given: {p1: {left: L2, hand: [L58]}}
    when: [p1 play L58]
    then: {p2: {deck: 10}}
  - name: "L3: returns a Soul as it is flipped"
    given: {p1: {left: {card: L3, face: down}}, p2: {right: Giant}}
    when: [p1 flip left, p1 choose p2 right]
    then: {p2: {right: empty, hand: [Giant], life_left: [9]}}
  - name: "L3: not when it is played"
    given: {p1: {hand: [L3]}, p2: {right: Giant}}
    when: [p1 play L3 left]
    then: {p2: {right: Giant}}
  - name: "L4: the opponent loses 1, and its player does not"
    given: {p1: {hand: [L4]}}
    when: [p1 play L4 left]
    then: {p1: {life_left: [9]}, p2: {life_left: [8]}}
  - name: "L5: heals its player alone"
    given: {p1: {hand: [L5], life_left: [4]}, p2: {life_left: [4]}}
    when: [p1 play L5 left]
    then: {p1: {life_left: [6]}, p2: {life_left: [4]}}
  - name: "L6: is stronger when it defends"
    given: {p1: {left: Pawn}, p2: {left: L6}}
    when: [p1 attack left]
    then: {p2: {left: {attack: 1500}}}
  - name: "L6: not once the turn is over"
    given: {p1: {left: Pawn}, p2: {left: L6}}
    when: [p1 attack left, p1 end]
    then: {p2: {left: {attack: 1000}}}
  - name: "L7: chance picks the opponent's discard, and its player keeps their hand"
    given: {p1: {left: L7, hand: [Cub]}, p2: {hand: [Cub, Imp]}}
    when: [p1 attack left]
    then: {p1: {hand: 1}, p2: {hand: [Cub], abyss: [Imp]}}
    dice: [2]
  - name: "L8: helps one's other Fire Souls, and no others"
    given: {p1: {left: L8, center: Imp, right: Pawn}, p2: {left: Imp}}
    then: {p1: {left: {attack: 1000}, center: {attack: 800}, right: {attack: 500}}, p2: {left: {attack: 500}}}
  - name: "L9: destroys the chosen Soul alone"
    given: {p1: {hand: [L9], left: Pawn}, p2: {left: Giant}}
    when: [p1 play L9, p1 choose p2 left]
    then: {p1: {left: Pawn}, p2: {left: empty, life_left: [6]}}
  - name: "L10: its player draws, and the opponent does not"
    given: {p1: {hand: [L10]}}
    when: [p1 play L10]
    then: {p1: {hand: 2}, p2: {hand: 0}}
  - name: "L11: adds ATTACK"
    given: {p1: {hand: [L11], left: Pawn}}
    when: [p1 play L11]
    then: {p1: {left: {attack: 1500}}}
  - name: "L11: not past the turn"
    given: {p1: {hand: [L11], left: Pawn}}
    when: [p1 play L11, p1 end]
    then: {p1: {left: {attack: 500}}}
  - name: "L12: stops a Wits"
    given: {p1: {hand: [Wish]}, p2: {hand: [L12]}}
    when: [p1 play Wish, p2 respond L12]
    then: {p1: {sp: 3, life_left: [9], abyss: [Wish]}}
  - name: "L12: cannot be played with nothing to negate"
    given: {p1: {hand: [L12]}}
    cannot: [p1 play L12]
  - name: "L13: strengthens its host alone"
    given: {p1: {hand: [L13], left: Pawn, right: Pawn}}
    when: [p1 play L13, p1 choose p1 left]
    then: {p1: {left: {attack: 1200}, right: {attack: 500}}}
  - name: "L14: returns one's own Soul, not a Wits or the opponent's"
    given: {p1: {hand: [L14], abyss: [Wish, Cub]}, p2: {abyss: [Giant]}}
    when: [p1 play L14]
    then: {p1: {hand: [Cub]}, p2: {abyss: [Giant]}}
  - name: "L15: clears both sides, and no hand"
    given: {p1: {hand: [L15, Cub], left: Pawn}, p2: {right: Giant}}
    when: [p1 play L15]
    then: {p1: {left: empty, hand: [Cub]}, p2: {right: empty}}
  - name: "L16: readies one's own Soul, and not the opponent's"
    given: {p1: {hand: [L16], left: {card: Pawn, position: used}}, p2: {left: {card: Pawn, position: used}}}
    when: [p1 play L16]
    then: {p1: {left: {position: ready}}, p2: {left: {position: used}}}
  - name: "L17: gives its player SP"
    given: {p1: {hand: [L17]}}
    when: [p1 play L17]
    then: {p1: {sp: 5}, p2: {sp: 3}}
  - name: "L18: makes an enemy Soul USED, and not one's own"
    given: {p1: {hand: [L18]}, p2: {right: Giant}}
    when: [p1 play L18 left]
    then: {p1: {left: {position: ready}}, p2: {right: {position: used}}}
  - name: "L19: finds a Beast, and nothing else"
    given: {p1: {hand: [L19], deck: [Pawn, Cub, Imp]}}
    when: [p1 play L19 left]
    then: {p1: {hand: [Cub], deck: 2}}
  - name: "L20: cannot attack, while others can"
    given: {p1: {left: L20, right: Pawn}}
    when: [p1 attack right]
    then: {p2: {life_left: [8]}}
    cannot: [p1 attack left]
  - name: "L21: lets an attack through"
    given: {p1: {left: Pawn}, p2: {left: L21}}
    when: [p1 attack left]
    then: {p1: {left: Pawn}, p2: {life_left: [8]}}
  - name: "L21: still attacks"
    given: {p1: {left: L21}, p2: {left: Pawn}}
    when: [p1 attack left]
    then: {p2: {left: empty}}
  - name: "L22: gets past a defender"
    given: {p1: {left: L22}, p2: {left: Giant}}
    when: [p1 attack left]
    then: {p1: {left: L22}, p2: {life_left: [8]}}
  - name: "L22: still defends"
    given: {p1: {left: Pawn}, p2: {left: L22}}
    when: [p1 attack left]
    then: {p1: {left: empty}}
  - name: "L23: sends the opponent's cards, as many as are wished"
    given: {p1: {hand: [L23], abyss: [Giant]}, p2: {abyss: [Cub, Imp, Wish]}}
    when: [p1 play L23 left, p1 choose Imp, p1 decline]
    then: {p1: {abyss: [Giant], dust: 0}, p2: {abyss: [Cub, Wish], dust: [Imp]}}
  - name: "L24: helps its host, and not from a lane"
    given: {p1: {left: {card: Pawn, attached: [L24]}, right: L24}}
    then: {p1: {left: {attack: 900}, right: {attack: 1000}}}
  - name: "L25: is paid with another Soul"
    given: {p1: {hand: [L25], right: Pawn}}
    when: [p1 play L25 left]
    then: {p1: {left: L25, abyss: [Pawn]}}
  - name: "L25: not with itself"
    given: {p1: {hand: [L25]}}
    when: [p1 play L25 left]
    then: {p1: {left: empty, dust: [L25]}}
  - name: "L26: weakens an enemy, and not one's own"
    given: {p1: {hand: [L26], left: Giant}, p2: {left: Giant}}
    when: [p1 play L26]
    then: {p1: {left: {attack: 2000}}, p2: {left: {attack: 1200}}}
  - name: "L27: reorders three cards, and not the fourth"
    given: {p1: {hand: [L27], deck: [Pawn, Cub, Imp, Giant]}}
    when: [p1 play L27 left, p1 choose Imp, p1 choose Pawn]
    then: {p1: {hand: 0, deck: [Imp, Pawn, Cub, Giant]}}
  - name: "L28: leaves a token in its lane"
    given: {p1: {center: L28, hand: [Smite]}}
    when: [p1 play Smite]
    then: {p1: {left: empty, center: {card: Skeleton, attack: 300, life_cost: 0}}}
  - name: "L28: the token does not go to the Abyss"
    given: {p1: {center: L28, hand: [2 Smite]}}
    when: [p1 play Smite, p1 play Smite]
    then: {p1: {center: empty, abyss: [L28, 2 Smite]}}
  - name: "L29: draws and discards, once a turn"
    given: {p1: {life: [L29], hand: [Cub]}}
    when: [p1 use L29, p1 choose Cub]
    then: {p1: {hand: [Pawn], abyss: [Cub]}}
    cannot: [p1 use L29]
  - name: "L30: pays out when it is destroyed"
    given: {p1: {left: Giant}, p2: {life: [L30, Heart], life_left: [3, 9]}}
    when: [p1 attack left]
    then: {p2: {hand: 2, sp: 4}}
  - name: "L30: not when it is only damaged"
    given: {p1: {left: Pawn}, p2: {life: [L30, Heart]}}
    when: [p1 attack left]
    then: {p2: {hand: 0, sp: 3}}
  - name: "L31: follows another Soul's destruction"
    given: {p1: {left: L31, right: Pawn, hand: [Smite]}}
    when: [p1 play Smite, p1 choose p1 right]
    then: {p2: {life_left: [8]}}
  - name: "L31: not its own"
    given: {p1: {left: L31, hand: [Smite]}}
    when: [p1 play Smite]
    then: {p2: {life_left: [9]}}
  - name: "L32: follows one's Beast, and no other Soul"
    given: {p1: {left: L32, hand: [Cub, Imp]}}
    when: [p1 play Cub center, p1 play Imp right]
    then: {p1: {hand: 1}}
  - name: "L32: not a face-down Beast, or the opponent's"
    given: {p1: {left: L32, hand: [Cub]}, p2: {left: L32}}
    when: [p1 play Cub center face-down]
    then: {p1: {hand: 0}, p2: {hand: 0}}
  - name: "L33: follows one's Wits, and not the opponent's"
    given: {p1: {left: L33, hand: [Wish]}, p2: {left: L33}}
    when: [p1 play Wish]
    then: {p1: {left: {attack: 1500}}, p2: {left: {attack: 1000}}}
  - name: "L34: heals as its own turn starts, and not the opponent's"
    given: {p1: {left: L34, life_left: [4]}, p2: {left: L34, life_left: [4]}}
    when: [p1 end]
    then: {p1: {life_left: [4]}, p2: {life_left: [5]}}
  - name: "L35: goes as its own turn ends, and not the opponent's"
    given: {p1: {left: L35}, p2: {left: L35}}
    when: [p1 end]
    then: {p1: {left: empty, life_left: [9]}, p2: {left: L35}}
  - name: "L36: draws, and then does not destroy"
    given: {p1: {hand: [L36]}, p2: {left: Pawn}}
    when: [p1 play L36, p1 choose 1]
    then: {p1: {hand: 2}, p2: {left: Pawn}}
  - name: "L36: destroys a weak Soul, and then does not draw"
    given: {p1: {hand: [L36]}, p2: {left: Pawn, right: Giant}}
    when: [p1 play L36, p1 choose 2]
    then: {p1: {hand: 0}, p2: {left: empty, right: Giant}}
  - name: "L37: the readied Soul gains, and no other"
    given: {p1: {hand: [L37], left: {card: Pawn, position: used}, right: Pawn}}
    when: [p1 play L37, p1 choose p1 left]
    then: {p1: {left: {position: ready, attack: 1000}, right: {attack: 500}}}
  - name: "L38: the opponent's Wits cannot choose it"
    given: {p1: {hand: [Smite]}, p2: {left: L38}}
    when: [p1 play Smite]
    then: {p2: {left: L38}}
  - name: "L38: one's own can"
    given: {p1: {hand: [Smite], left: L38}}
    when: [p1 play Smite]
    then: {p1: {left: empty}}
  - name: "L38: what chooses no target still destroys it"
    given: {p1: {hand: [L15]}, p2: {left: L38}}
    when: [p1 play L15]
    then: {p2: {left: empty}}
  - name: "L39: survives a lost combat"
    given: {p1: {left: Giant}, p2: {left: L39}}
    when: [p1 attack left]
    then: {p2: {left: L39, life_left: [9]}}
  - name: "L39: not a Wits"
    given: {p1: {hand: [Smite]}, p2: {left: L39}}
    when: [p1 play Smite]
    then: {p2: {left: empty}}
  - name: "L40: also deals its Life Cost when it wins as the attacker"
    given: {p1: {left: L40}, p2: {left: Pawn}}
    when: [p1 attack left]
    then: {p2: {left: empty, life_left: [7]}}
  - name: "L40: not when it wins as the defender"
    given: {p1: {left: Pawn}, p2: {left: L40}}
    when: [p1 attack left]
    then: {p1: {left: empty, life_left: [8]}}
  - name: "L41: one's Wits cost less"
    given: {p1: {left: L41, hand: [Wish]}}
    when: [p1 play Wish]
    then: {p1: {life_left: [8], left: {life_cost: 1}}}
  - name: "L41: not the opponent's"
    given: {p1: {hand: [Wish]}, p2: {left: L41}}
    when: [p1 play Wish]
    then: {p1: {life_left: [7]}}
  - name: "L42: may be played as it is discarded"
    given: {p1: {hand: [Purge, L42]}}
    when: [p1 play Purge, p1 accept, p1 choose p1 right]
    then: {p1: {right: L42, sp: 3, abyss: [Purge]}}
  - name: "L42: not when another card is discarded"
    given: {p1: {hand: [Purge, L42, Cub]}}
    when: [p1 play Purge, p1 choose Cub]
    then: {p1: {hand: [L42]}}
  - name: "L43: works once a turn"
    given: {p1: {left: L43, hand: [2 Cub]}}
    when: [p1 use left, p1 accept]
    then: {p1: {sp: 3, hand: 1}}
    cannot: [p1 use left]
  - name: "L44: keeps its counter past the turn"
    given: {p1: {left: L44}}
    when: [p1 attack left, p1 end]
    then: {p1: {left: {attack: 1200}}}
  - name: "L44: gets none for defending"
    given: {p1: {left: Pawn}, p2: {left: L44}}
    when: [p1 attack left]
    then: {p2: {left: {attack: 1000}}}
  - name: "L45: counts one's own Undead Souls alone"
    given: {p1: {left: L45, abyss: [2 Ghoul, Cub]}, p2: {abyss: [Ghoul]}}
    then: {p1: {left: {attack: 1400}}}
  - name: "L46: returns a cheap Soul, and not a dear one"
    given: {p1: {hand: [L46], abyss: [Giant, Cub]}}
    when: [p1 play L46, p1 choose p1 center]
    then: {p1: {center: Cub, abyss: [Giant, L46]}}
  - name: "L47: draws when behind"
    given: {p1: {hand: [L47], life_left: [8]}}
    when: [p1 play L47 left]
    then: {p1: {hand: 2}}
  - name: "L47: not when level"
    given: {p1: {hand: [L47]}}
    when: [p1 play L47 left]
    then: {p1: {hand: 0}}
  - name: "L48: holds with an empty hand, and not with a card"
    given: {p1: {left: L48}, p2: {left: L48, hand: [Cub]}}
    then: {p1: {left: {attack: 2000}}, p2: {left: {attack: 1000}}}
  - name: "L49: destroys a weaker Soul that faces it, and no other"
    given: {p1: {hand: [L49]}, p2: {left: Pawn, center: Pawn}}
    when: [p1 play L49 left]
    then: {p2: {left: empty, center: Pawn}}
  - name: "L49: not a stronger one"
    given: {p1: {hand: [L49]}, p2: {left: Giant}}
    when: [p1 play L49 left]
    then: {p2: {left: Giant}}
  - name: "L50: moves one lane, and stays the same Soul"
    given: {p1: {left: {card: L50, this_turn: {attack: 100}}}}
    when: [p1 use left]
    then: {p1: {left: empty, center: {card: L50, attack: 1100}}}
  - name: "L50: not past a Soul"
    given: {p1: {left: L50, center: Pawn}}
    when: [p1 use left]
    then: {p1: {left: L50, right: empty}}
  - name: "L51: helps the next lane on its side, and no other"
    given: {p1: {left: L51, center: Pawn, right: Pawn}, p2: {center: Pawn}}
    then: {p1: {left: {attack: 1000}, center: {attack: 900}, right: {attack: 500}}, p2: {center: {attack: 500}}}
  - name: "L52: its player picks the opponent's discard"
    given: {p1: {hand: [L52, Imp]}, p2: {hand: [Cub, Giant]}}
    when: [p1 play L52, p1 choose Giant]
    then: {p1: {hand: [Imp]}, p2: {hand: [Cub], abyss: [Giant]}}
  - name: "L53: ends an attack"
    given: {p1: {left: Giant}, p2: {hand: [L53]}}
    when: [p1 attack left, p2 respond L53]
    then: {p1: {left: {position: used}}, p2: {life_left: [9]}}
  - name: "L53: not the next one"
    given: {p1: {left: Giant, right: Pawn}, p2: {hand: [L53]}}
    when: [p1 attack left, p2 respond L53, p1 attack right]
    then: {p2: {life_left: [8]}}
  - name: "L54: draws for a won combat"
    given: {p1: {left: L54}, p2: {left: Pawn}}
    when: [p1 attack left]
    then: {p1: {hand: 1}}
  - name: "L54: not for another's, or a direct attack"
    given: {p1: {left: L54, right: Giant}, p2: {right: Pawn}}
    when: [p1 attack left, p1 attack right]
    then: {p1: {hand: 0}}
  - name: "L55: follows a direct attack"
    given: {p1: {left: L55}, p2: {hand: [Cub]}}
    when: [p1 attack left]
    then: {p2: {abyss: [Cub]}}
  - name: "L55: not a defended one"
    given: {p1: {left: L55}, p2: {left: Pawn, hand: [Cub]}}
    when: [p1 attack left]
    then: {p2: {hand: [Cub]}}
  - name: "L56: the Soul cannot be readied in its controller's next turn"
    given: {p1: {hand: [L56]}, p2: {left: Pawn}}
    when: [p1 play L56, p1 end]
    then: {p2: {left: {position: used}}}
    cannot: [p2 ready left]
  - name: "L56: but can in the turn after"
    given: {p1: {hand: [L56]}, p2: {left: Pawn}}
    when: [p1 play L56, p1 end, p2 end, p1 end, p2 ready left]
    then: {p2: {left: {position: ready}}}
  - name: "L56: and can before that turn"
    given: {p1: {hand: [L56, Rouse]}, p2: {left: Pawn}}
    when: [p1 play L56, p1 play Rouse]
    then: {p2: {left: {position: ready}}}
  - name: "L57: takes a Soul of the four, and puts the rest under"
    given: {p1: {hand: [L57], deck: [Wish, Cub, Wish, Wish, Giant]}}
    when: [p1 play L57]
    then: {p1: {hand: [Cub], deck: [Giant, 3 Wish]}}
  - name: "L58: draws for a sacrifice"
    given: {p1: {hand: [L58], left: Pawn}}
    when: [p1 play L58]
    then: {p1: {hand: 2, left: empty, life_left: [9]}}
  - name: "L58: not without one"
    given: {p1: {hand: [L58]}, p2: {left: Pawn}}
    when: [p1 play L58]
    then: {p1: {hand: 0}, p2: {left: Pawn}}
  - name: "L59: the opponent picks their own"
    given: {p1: {hand: [L59], left: Pawn}, p2: {left: Pawn, right: Giant}}
    when: [p1 play L59, p2 choose p2 left]
    then: {p1: {left: Pawn}, p2: {left: empty, right: Giant}}
  - name: "L60: destroys the attacker"
    given: {p1: {left: Giant, right: Pawn}, p2: {left: {card: L60, face: down}}}
    when: [p1 attack left, p2 defend]
    then: {p1: {left: empty, right: Pawn}, p2: {left: L60}}
  - name: "L60: nothing when no one attacks"
    given: {p1: {left: {card: L60, face: down}}, p2: {left: Giant}}
    when: [p1 flip left]
    then: {p1: {left: L60}, p2: {left: Giant}}
  - name: "L61: turns itself down, and no other"
    given: {p1: {left: L61, right: Pawn}}
    when: [p1 use left]
    then: {p1: {left: {face: down}, right: {face: up}}}
  - name: "L62: takes a Soul's effects away"
    given: {p1: {hand: [L62], left: L20}}
    when: [p1 play L62, p1 attack left]
    then: {p2: {life_left: [8]}}
  - name: "L62: not past the turn"
    given: {p1: {hand: [L62], left: L48}}
    when: [p1 play L62, p1 end]
    then: {p1: {left: {attack: 2000}}}
  - name: "L63: draws 2 beside a Fire Soul"
    given: {p1: {hand: [L63], right: Imp}}
    when: [p1 play L63 left]
    then: {p1: {hand: 2}}
  - name: "L63: only 1 if that is the opponent's"
    given: {p1: {hand: [L63]}, p2: {right: Imp}}
    when: [p1 play L63 left]
    then: {p1: {hand: 1}}
  - name: "L64: attaches to one's own Soul, and not the opponent's"
    given: {p1: {left: L64, right: Pawn}, p2: {left: Pawn}}
    when: [p1 use left]
    then: {p1: {left: empty, right: {attached: [L64]}}}
  - name: "L65: both hands are replaced"
    given: {p1: {hand: [L65, Cub]}, p2: {hand: [Imp, Giant]}}
    when: [p1 play L65]
    then: {p1: {hand: [4 Pawn], abyss: [Cub, L65]}, p2: {hand: [4 Pawn], abyss: [Imp, Giant]}}
  - name: "L66: borrows a Soul, READY"
    given: {p1: {hand: [L66]}, p2: {right: {card: Giant, position: used}}}
    when: [p1 play L66, p1 choose p1 left, p1 attack left]
    then: {p1: {left: Giant}, p2: {right: empty, life_left: [6]}}
  - name: "L66: not past the turn"
    given: {p1: {hand: [L66]}, p2: {right: Giant}}
    when: [p1 play L66, p1 choose p1 left, p1 end]
    then: {p1: {left: empty}, p2: {right: Giant}}
  - name: "L67: copies a face-up Soul, and not a face-down one"
    given: {p1: {hand: [L67]}, p2: {left: Giant, right: {card: Pawn, face: down}}}
    when: [p1 play L67 center]
    then: {p1: {center: {card: Giant, attack: 2000}}}
  - name: "L67: is itself again in the Abyss"
    given: {p1: {hand: [L67, Smite]}, p2: {left: Giant}}
    when: [p1 play L67 center, p1 play Smite, p1 choose p1 center]
    then: {p1: {abyss: [L67, Smite], life_left: [6]}}
  - name: "L68: copies a Wits for its own player, and the first still resolves"
    given: {p1: {hand: [Wish]}, p2: {hand: [L68]}}
    when: [p1 play Wish, p2 respond L68]
    then: {p1: {sp: 4}, p2: {sp: 4, life_left: [9]}}
  - name: "L69: Souls go to the Dust, and Wits do not"
    given: {p1: {left: L69, hand: [Smite]}, p2: {left: Pawn}}
    when: [p1 play Smite, p1 choose p2 left]
    then: {p1: {abyss: [Smite]}, p2: {abyss: 0, dust: [Pawn], life_left: [8]}}
  - name: "L70: is destroyed in its host's place"
    given: {p1: {left: {card: Pawn, attached: [L70]}, hand: [Smite]}}
    when: [p1 play Smite]
    then: {p1: {left: {card: Pawn, attached: 0}, abyss: [L70, Smite], life_left: [9]}}
  - name: "L70: not in another Soul's"
    given: {p1: {left: {card: Pawn, attached: [L70]}, right: Cub, hand: [Smite]}}
    when: [p1 play Smite, p1 choose p1 right]
    then: {p1: {left: {attached: [L70]}, right: empty}}
  - name: "L71: deals the Life Cost that the Soul last had"
    given: {p1: {hand: [L71], left: {card: Giant, lasting: {life_cost: 1}}}}
    when: [p1 play L71]
    then: {p1: {left: empty, life_left: [9]}, p2: {life_left: [5]}}
  - name: "L71: nothing with no Soul"
    given: {p1: {hand: [L71]}}
    when: [p1 play L71]
    then: {p2: {life_left: [9]}}
  - name: "L72: draws one more than it discards"
    given: {p1: {hand: [L72, Cub, Imp, Giant]}}
    when: [p1 play L72, p1 choose Cub, p1 choose Imp, p1 decline]
    then: {p1: {hand: [Giant, 3 Pawn]}}
  - name: "L72: just one for none"
    given: {p1: {hand: [L72, Cub]}}
    when: [p1 play L72, p1 decline]
    then: {p1: {hand: [Cub, Pawn]}}
  - name: "L73: wins with the fifth counter"
    given: {p2: {left: {card: L73, counters: {doom: 4}}}}
    when: [p1 end]
    then: {winner: p2}
  - name: "L73: not with the fourth"
    given: {p2: {left: {card: L73, counters: {doom: 3}}}}
    when: [p1 end]
    then: {winner: none, p2: {left: {counters: {doom: 4}}}}
  - name: "L74: the opponent's attacks cost 2"
    given: {p1: {left: Pawn, right: Pawn}, p2: {center: L74}}
    when: [p1 attack left]
    then: {p1: {sp: 1}}
    cannot: [p1 attack right]
  - name: "L74: not one's own"
    given: {p1: {left: Pawn, center: L74}}
    when: [p1 attack left]
    then: {p1: {sp: 2}}
  - name: "L75: the controller may pay"
    given: {p1: {hand: [L75]}, p2: {left: Pawn}}
    when: [p1 play L75, p2 accept]
    then: {p2: {left: Pawn, life_left: [6]}}
  - name: "L75: or lose the Soul"
    given: {p1: {hand: [L75]}, p2: {left: Pawn}}
    when: [p1 play L75, p2 decline]
    then: {p2: {left: empty, life_left: [8]}}
  - name: "L75: is not asked for Life that is not there"
    given: {p1: {hand: [L75]}, p2: {left: Pawn, life_left: [2]}}
    when: [p1 play L75]
    then: {p2: {left: empty}}
  - name: "L76: is READY again after milling a Wits"
    given: {p1: {left: L76, deck: [Wish, Pawn]}}
    when: [p1 attack left]
    then: {p1: {left: {position: ready}, abyss: [Wish]}}
  - name: "L76: not after a Soul"
    given: {p1: {left: L76, abyss: [Wish]}}
    when: [p1 attack left]
    then: {p1: {left: {position: used}}}
  - name: "L77: comes back from the Abyss"
    given: {p1: {abyss: [L77], hand: [2 Cub]}}
    when: [p1 use L77, p1 accept, p1 choose p1 left]
    then: {p1: {left: L77, abyss: [2 Cub]}}
  - name: "L77: is no ability in play"
    given: {p1: {left: L77, hand: [2 Cub]}}
    cannot: [p1 use left]
  - name: "L78: gives one more turn, and goes to the Dust"
    given: {p1: {hand: [L78]}}
    when: [p1 play L78, p1 end]
    then: {active: p1, turn: 4, p1: {dust: [L78], abyss: 0}}
  - name: "L78: not two"
    given: {p1: {hand: [L78]}}
    when: [p1 play L78, p1 end, p1 end]
    then: {active: p2}
  - name: "L79: its host draws as it attacks, and no other Soul does"
    given: {p1: {hand: [L79], left: Pawn, right: Pawn}}
    when: [p1 play L79, p1 choose p1 left, p1 attack left, p1 attack right]
    then: {p1: {hand: 1}}
  - name: "L80: doubles a Soul for the turn"
    given: {p1: {life: [L80], left: Giant}}
    when: [p1 use L80]
    then: {p1: {left: {attack: 4000}}}
  - name: "L80: destroys it at the end, and no other"
    given: {p1: {life: [L80], left: Giant, right: Pawn}}
    when: [p1 use L80, p1 choose p1 left, p1 end]
    then: {p1: {left: empty, right: Pawn, life_left: [6]}}
