# The Earth cards, which are in no starter deck.
# Pebble has 8 Life and no effects. Nor have Cinder Pup (700 ATTACK, Life Cost 2) and Boulder Ox (2000, 3).
defaults:
  p1: {life: [Pebble the Tortoise], deck: [10 Boulder Ox]}
  p2: {life: [Pebble the Tortoise], deck: [10 Boulder Ox]}

scenarios:
  - name: Mossback Sentry heals before the fight is settled
    given: {p1: {left: Boulder Ox}, p2: {left: Mossback Sentry, life_left: [2]}}
    when: [p1 attack left]
    then: {p2: {left: empty, life_left: [1]}}

  - name: Acorn Squire grows with every SP
    given: {p1: {left: Acorn Squire}}
    when: [p1 use left ability 1, p1 use left ability 1, p1 end]
    then: {p1: {left: {attack: 1800, position: ready}}}

  - name: Acorn Squire gives itself up for a bigger tree
    given: {p1: {left: Acorn Squire}}
    when: [p1 use left ability 2]
    then: {p1: {left: empty, hand: [Boulder Ox], life_left: [8]}}

  - name: Clockwork Locust eats the last of a deck, which loses no one the game
    given: {p1: {left: Clockwork Locust}, p2: {deck: [2 Boulder Ox]}}
    when: [p1 attack left, p1 end]
    then: {winner: none, active: p2, p2: {deck: 0, abyss: 2, hand: 0}}

  - name: Ironbark Graftling grows with the herd
    given: {p1: {left: Boulder Ox, center: Ironbark Graftling, right: Cinder Pup}}
    when: [p1 use center, p1 choose p1 right]
    then: {p1: {left: {attack: 2000}, right: {attack: 1700}}}

  - name: Pack Matriarch draws for each other Beast
    given: {p1: {left: Boulder Ox, right: Cinder Pup, hand: [Pack Matriarch]}}
    when: [p1 play Pack Matriarch center]
    then: {p1: {hand: 2}}

  - name: Grandmother Mountain takes a second SP and a READY Soul
    given: {p1: {left: Cinder Pup, hand: [Grandmother Mountain]}}
    when: [p1 play Grandmother Mountain center]
    then: {p1: {sp: 1, left: {position: used}, center: {card: Grandmother Mountain, position: ready}}}

  - name: Landslide buries the great on both sides
    given: {p1: {left: Boulder Ox, hand: [Landslide]}, p2: {left: Cinder Pup, right: Grandmother Mountain}}
    when: [p1 play Landslide]
    then: {p1: {left: empty, life_left: [2]}, p2: {left: Cinder Pup, right: empty, life_left: [4]}}

  - name: Stampede readies the Beasts alone
    given: {p1: {left: Boulder Ox, center: Cinder Pup, right: Acorn Squire, hand: [Stampede]}}
    when: [p1 attack left, p1 attack center, p1 attack right, p1 play Stampede]
    then:
      p1: {left: {position: ready}, center: {position: ready}, right: {position: used}}
      p2: {life_left: [2]}

  - name: Pitfall catches a Soul in mid-attack
    given: {p1: {left: Cinder Pup, right: Pepper Imp}, p2: {hand: [Pitfall]}}
    when: [p1 attack left, p2 respond Pitfall]
    then: {p1: {left: empty, right: Pepper Imp, life_left: [6]}, p2: {life_left: [6]}}

  - name: Tinker’s Gauntlet works on a face-down Soul
    given: {p1: {left: {card: Cinder Pup, face: down}, hand: [Tinker’s Gauntlet]}}
    when: [p1 play Tinker’s Gauntlet]
    then: {p1: {left: {face: down, attack: 1100}, life_left: [8]}}

  - name: Final Word clears the way for the winning attack
    given: {p1: {left: Pepper Imp, hand: [Final Word]}, p2: {left: Boulder Ox, life_left: [0]}}
    when: [p1 play Final Word, p1 attack left]
    then: {winner: p1}

  - name: Burrow trades one card a turn for one Life
    given: {p1: {life: [Burrow the Mole], life_left: [2], hand: [2 Wish]}}
    when: [p1 use Burrow the Mole]
    then: {p1: {life_left: [3], hand: 1}}
    cannot: [p1 use Burrow the Mole]
