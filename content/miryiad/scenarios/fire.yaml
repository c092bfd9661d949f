# The Fire cards, with the rulebook's two.
# Pebble has 8 Life and no effects. Nor have Cinder Pup (700 ATTACK, Life Cost 2) and Boulder Ox (2000, 3).
defaults:
  p1: {life: [Pebble the Tortoise], deck: [10 Boulder Ox]}
  p2: {life: [Pebble the Tortoise], deck: [10 Boulder Ox]}

scenarios:
  - name: Feuflare Teso draws two, discards two, and then deals its Life Cost
    given: {p1: {left: Feuflare Teso, hand: [Scorch, Cinder Pup]}}
    when: [p1 attack left, p1 choose Scorch, p1 choose Boulder Ox]
    then:
      p1: {sp: 2, hand: [Cinder Pup, Boulder Ox], abyss: [Scorch, Boulder Ox], deck: 8}
      p2: {life_left: [7]}

  - name: Blaze lets a small Soul win a fight, once a turn and for no SP
    given: {p1: {life: [Blaze the Bearded Dragon], left: Cinder Pup}, p2: {left: Boulder Ox}}
    when: [p1 use Blaze the Bearded Dragon, p1 attack left]
    then: {p1: {sp: 2, left: {attack: 2700, life_cost: 3}}, p2: {left: empty, life_left: [5]}}
    cannot: [p1 use Blaze the Bearded Dragon]

  - name: Blaze trades a Fire Soul for a card, and its gift ends with the turn
    given: {p1: {life: [Blaze the Bearded Dragon], left: Cinder Pup, hand: [Pepper Imp, Scorch]}}
    when: [p1 use Blaze the Bearded Dragon, p1 accept, p1 end]
    then: {p1: {hand: [Scorch, Boulder Ox], abyss: [Pepper Imp], left: {attack: 700, life_cost: 2}}}

  - name: when Blaze is destroyed both players discard two, and its owner draws one
    given:
      p1: {left: Cinder Pup, hand: [3 Scorch]}
      p2: {life: [Blaze the Bearded Dragon, Pebble the Tortoise], life_left: [1, 8], hand: [2 Wish]}
    when: [p1 attack left]
    then: {p1: {hand: [Scorch]}, p2: {life_left: [0, 7], hand: [Boulder Ox], abyss: [2 Wish]}}

  - name: Matchstick Militia burns the player who breaks it
    given: {p1: {left: Boulder Ox}, p2: {left: Matchstick Militia}}
    when: [p1 attack left]
    then: {p1: {life_left: [6]}, p2: {left: empty, life_left: [7]}}

  - name: Kiln Salamander does not count itself, or a face-down Soul, as company
    given: {p1: {left: Kiln Salamander, center: {card: Cinder Pup, face: down}}}
    then: {p1: {left: {attack: 1300}}}

  - name: Kiln Salamander warms up beside another Fire Soul
    given: {p1: {left: Kiln Salamander, center: {card: Cinder Pup, face: down}}}
    when: [p1 flip center]
    then: {p1: {left: {attack: 1700}}}

  - name: Pepper Imp pays for itself
    given: {p1: {hand: [Pepper Imp]}}
    when: [p1 play Pepper Imp left]
    then: {p1: {sp: 3}}

  - name: Pepper Imp gives nothing when it is played face-down and flipped
    given: {p1: {hand: [Pepper Imp]}}
    when: [p1 play Pepper Imp left face-down, p1 flip left]
    then: {p1: {sp: 1}}

  - name: Wildfire Courser burns two Fire cards to attack twice for 2 SP
    given: {p1: {left: Wildfire Courser, hand: [Scorch, Cinder Pup]}}
    when: [p1 attack left, p1 accept, p1 attack left]
    then: {p1: {sp: 1, hand: 0, left: {position: used}}, p2: {life_left: [4]}}

  - name: Bellows Sergeant rouses the other Fire Souls on its own side only
    given: {p1: {left: Bellows Sergeant, center: Cinder Pup, right: Boulder Ox}, p2: {left: Cinder Pup}}
    then: {p1: {left: {attack: 1000}, center: {attack: 1200}, right: {attack: 2000}}, p2: {left: {attack: 700}}}

  - name: Ashwing Phoenix rises after a lost fight, but its Life Cost is still lost
    given: {p1: {left: Boulder Ox}, p2: {left: Ashwing Phoenix, hand: [2 Scorch]}}
    when: [p1 attack left, p2 accept]
    then: {p2: {left: {card: Ashwing Phoenix, position: ready}, hand: 0, abyss: [2 Scorch], life_left: [5]}}

  - name: Powder Monkey takes Ashwing Phoenix with it, and only combat lets a Phoenix rise
    given: {p1: {left: Powder Monkey}, p2: {center: Boulder Ox, right: Ashwing Phoenix, hand: [2 Scorch]}}
    when: [p1 use left]
    then:
      p1: {sp: 2, left: empty, life_left: [8]}
      p2: {center: Boulder Ox, right: empty, hand: 2, life_left: [5]}

  - name: Last-Ember Duelist beats an Ox in Final Stand
    given: {p1: {left: Last-Ember Duelist, life_left: [0]}, p2: {left: Boulder Ox}}
    when: [p1 attack left]
    then: {p1: {left: {attack: 2900}}, p2: {left: empty}}

  - name: Old Caldera buries the small Souls of both sides
    given: {p1: {left: Pepper Imp, hand: [Old Caldera, 2 Scorch]}, p2: {left: Cinder Pup, right: Boulder Ox}}
    when: [p1 play Old Caldera center]
    then:
      p1: {left: empty, center: Old Caldera, hand: 0, life_left: [7]}
      p2: {left: empty, right: Boulder Ox, life_left: [6]}

  - name: Old Caldera goes to the Dust with only one Fire card to burn
    given: {p1: {hand: [Old Caldera, Scorch, Wish]}, p2: {left: Cinder Pup}}
    when: [p1 play Old Caldera center]
    then:
      p1: {sp: 2, center: empty, dust: [Old Caldera], hand: [Scorch, Wish], life_left: [8]}
      p2: {left: Cinder Pup}

  - name: Furnace Drake burns through its own deck, even in a tied fight
    given: {p1: {left: Furnace Drake}, p2: {left: Boulder Ox}}
    when: [p1 attack left]
    then: {p1: {left: Furnace Drake, deck: 8, abyss: 2}, p2: {left: Boulder Ox, deck: 10}}

  - name: Flashpoint turns a defence into a kill
    given: {p1: {left: Harbour Golem}, p2: {left: Cinder Pup, hand: [Flashpoint]}}
    when: [p1 attack left, p2 respond Flashpoint]
    then: {p1: {left: empty, life_left: [6]}, p2: {left: {attack: 1900}, life_left: [7]}}

  - name: Scorch reads ATTACK as it stands, so it misses a Salamander that has company
    given: {p1: {hand: [Scorch]}, p2: {left: Kiln Salamander, right: Cinder Pup}}
    when: [p1 play Scorch]
    then: {p1: {sp: 3, life_left: [6]}, p2: {left: {attack: 1300}, right: empty, life_left: [6]}}

  - name: Second Wind and Stoke the Coals make three attacks out of one Soul
    given: {p1: {left: Cinder Pup, hand: [Second Wind, Stoke the Coals, 2 Scorch]}}
    when: [p1 attack left, p1 play Second Wind, p1 attack left, p1 play Stoke the Coals, p1 ready left, p1 attack left]
    then: {p1: {sp: 0, hand: [Boulder Ox], life_left: [6]}, p2: {life_left: [2]}}

  - name: Brand of Fury adds to a direct attack
    given: {p1: {left: Cinder Pup, hand: [Brand of Fury]}}
    when: [p1 play Brand of Fury, p1 attack left]
    then: {p1: {left: {attack: 1300, attached: [Brand of Fury]}, life_left: [7]}, p2: {life_left: [5]}}

  - name: Rain of Sparks counts face-up Fire Souls, and cannot win by itself
    given:
      p1: {left: Cinder Pup, center: Pepper Imp, right: {card: Cinder Pup, face: down}, hand: [Rain of Sparks]}
      p2: {life_left: [2]}
    when: [p1 play Rain of Sparks]
    then: {winner: none, p2: {life_left: [0]}}

  - name: Smoke Out springs an ambush early and opens the lane
    given: {p1: {left: Cinder Pup, hand: [Smoke Out]}, p2: {left: {card: Pearl Diver, face: down}}}
    when: [p1 play Smoke Out, p1 attack left]
    then: {p2: {left: {face: up, position: used}, hand: 2, life_left: [6]}}

  - name: Fuse goes off as it is destroyed, and its owner has 4 SP from then on
    given: {p1: {left: Boulder Ox}, p2: {life: [Fuse the Firefly, Pebble the Tortoise], life_left: [2, 8]}}
    when: [p1 attack left, p1 end]
    then: {p1: {life_left: [6]}, p2: {life_left: [0, 7], sp: 4}}

  - name: Tinder warms Fire Souls only until it is destroyed
    given:
      p1: {life: [Tinder the Hearth Cat], left: Cinder Pup}
      p2: {life: [Tinder the Hearth Cat], life_left: [0], left: Cinder Pup}
    when: [p1 attack left]
    then: {p1: {left: {attack: 900}}, p2: {left: empty}}
