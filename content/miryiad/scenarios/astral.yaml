# The ASTRAL cards: grafts, ITEMs and the Dust.
# Pebble has 8 Life and no effects. Nor have Cinder Pup (700 ATTACK, Life Cost 2) and Boulder Ox (2000, 3).
defaults:
  p1: {life: [Pebble the Tortoise], deck: [10 Boulder Ox]}
  p2: {life: [Pebble the Tortoise], deck: [10 Boulder Ox]}

scenarios:
  - name: Comet Hatchling grafts itself as it is played
    given: {p1: {left: Cinder Pup, hand: [Comet Hatchling]}}
    when: [p1 play Comet Hatchling center, p1 accept, p1 attack left]
    then:
      p1: {center: empty, left: {attack: 1300, life_cost: 3, attached: [Comet Hatchling]}}
      p2: {life_left: [5]}

  - name: Comet Hatchling’s GRAFT does nothing while it stands in a lane
    given: {p1: {left: Cinder Pup, hand: [Comet Hatchling]}}
    when: [p1 play Comet Hatchling center, p1 decline]
    then: {p1: {left: {attack: 700}, center: {attack: 600, life_cost: 1}}}

  - name: Halo Wisp crowns a Soul and draws a card
    given: {p1: {left: Boulder Ox, right: Halo Wisp}}
    when: [p1 use right]
    then: {p1: {sp: 2, right: empty, left: {attack: 3200}, hand: 1}}

  - name: Orrery Knight keeps what each attack teaches it
    given: {p1: {left: Orrery Knight}}
    when: [p1 attack left, p1 ready left, p1 attack left, p1 end]
    then: {p1: {left: {attack: 1900}}, p2: {life_left: [4]}}

  - name: Stargazer Moth finds an ITEM and nothing else
    given: {p1: {hand: [Stargazer Moth], deck: [Wish, Crown of Noon, Starmetal Aegis, Boulder Ox]}}
    when: [p1 play Stargazer Moth left, p1 choose Starmetal Aegis]
    then: {p1: {hand: [Starmetal Aegis], deck: 3}}

  - name: Shepherd of Small Stars counts its own flock only
    given: {p1: {left: Shepherd of Small Stars, center: Halo Wisp, right: Orrery Knight}, p2: {left: Halo Wisp}}
    then: {p1: {left: {attack: 1800}}}

  - name: Dawn Herald wakes a Soul for a second attack
    given: {p1: {left: Boulder Ox, hand: [Dawn Herald]}}
    when: [p1 attack left, p1 play Dawn Herald right, p1 attack left]
    then: {p1: {sp: 0}, p2: {life_left: [2]}}

  - name: Moonlit Archivist fetches from both the Dust and the Abyss
    given: {p1: {hand: [Moonlit Archivist], dust: [The Great Bear], abyss: [Wish, Crown of Noon]}}
    when: [p1 play Moonlit Archivist left]
    then: {p1: {hand: [The Great Bear, Crown of Noon], dust: 0, abyss: [Wish]}}

  - name: Zenith Seraph earns back the Life that it cost
    given: {p1: {hand: [Zenith Seraph]}}
    when: [p1 play Zenith Seraph left, p1 attack left]
    then: {p1: {life_left: [8]}, p2: {life_left: [5]}}

  - name: Zenith Seraph cannot be paid for in Final Stand
    given: {p1: {life_left: [0], hand: [Zenith Seraph]}}
    when: [p1 play Zenith Seraph left]
    then: {p1: {left: empty, dust: [Zenith Seraph]}}

  - name: The Great Bear eats one Soul and banishes another, and no one loses Life
    given: {p1: {left: Kite Page, hand: [The Great Bear]}, p2: {left: Matchstick Militia, right: Boulder Ox}}
    when: [p1 play The Great Bear center]
    then:
      p1: {abyss: [Kite Page], hand: 0, life_left: [8]}
      p2: {dust: [Matchstick Militia], right: Boulder Ox, life_left: [8]}

  - name: Kite Page sends for help as it falls
    given: {p1: {left: Kite Page, deck: [Wish, Zenith Seraph, Boulder Ox]}, p2: {left: Boulder Ox}}
    when: [p1 attack left]
    then: {p1: {left: empty, hand: [Zenith Seraph], life_left: [7]}}

  - name: Gale Fencer spends two spare SP to beat an Ox
    given: {p1: {left: Boulder Ox}, p2: {sp: 2, left: Gale Fencer}}
    when: [p1 attack left, p2 respond left, p2 respond left]
    then: {p1: {left: empty}, p2: {sp: 0, left: {attack: 2700}}}

  - name: Thunderhead Ram scatters a small defender and runs past it
    given: {p1: {left: Thunderhead Ram}, p2: {left: Cinder Pup, right: Boulder Ox}}
    when: [p1 attack left]
    then: {p2: {left: {card: Cinder Pup, position: used}, right: {position: ready}, life_left: [5]}}

  - name: Crown of Noon needs a head to sit on
    given: {p1: {hand: [Crown of Noon]}}
    then: {p1: {hand: 1}}
    cannot: [p1 play Crown of Noon]

  - name: Starmetal Aegis arrives in the middle of an attack, and stays
    given: {p1: {left: Boulder Ox}, p2: {left: Orrery Knight, hand: [Starmetal Aegis]}}
    when: [p1 attack left, p2 respond Starmetal Aegis, p2 choose p2 left, p1 end]
    then: {p1: {left: empty}, p2: {left: {attack: 2200, attached: [Starmetal Aegis]}, life_left: [7]}}

  - name: Pilgrim’s Astrolabe draws once and raises Life Cost for good
    given: {p1: {left: Cinder Pup, hand: [Pilgrim’s Astrolabe]}}
    when: [p1 play Pilgrim’s Astrolabe, p1 attack left]
    then: {p1: {hand: [Boulder Ox]}, p2: {life_left: [5]}}

  - name: Eclipse is not destruction, so Widow Nocturne takes no one with her
    given: {p1: {left: Cinder Pup, hand: [Eclipse]}, p2: {left: Widow Nocturne}}
    when: [p1 play Eclipse]
    then: {p1: {left: Cinder Pup, life_left: [5]}, p2: {dust: [Widow Nocturne], life_left: [8]}}

  - name: Wish finds any card
    given: {p1: {hand: [Wish], deck: [3 Boulder Ox, Eclipse]}}
    when: [p1 play Wish, p1 choose Eclipse]
    then: {p1: {hand: [Eclipse], deck: 3, life_left: [7]}}

  - name: Alignment draws a card under one star, and gives SP under two
    given: {p1: {left: Halo Wisp, hand: [2 Alignment, Orrery Knight]}}
    when: [p1 play Alignment, p1 play Orrery Knight right, p1 play Alignment]
    then: {p1: {sp: 4, hand: [Boulder Ox], life_left: [6]}}

  - name: Morning Dew heals for each ASTRAL Soul
    given: {p1: {life_left: [3], left: Halo Wisp, center: Boulder Ox, right: Orrery Knight, hand: [Morning Dew]}}
    when: [p1 play Morning Dew]
    then: {p1: {life_left: [5]}}

  - name: Vesper’s blessing outlasts the turn
    given: {p1: {life: [Vesper the Moon Hare], left: Cinder Pup, hand: [2 Wish]}}
    when: [p1 use Vesper the Moon Hare, p1 end]
    then: {p1: {hand: 0, left: {attack: 900}}}

  - name: Lumen leaves two ITEMs behind
    given:
      p1: {left: Boulder Ox}
      p2: {life: [Lumen the Lantern Owl], life_left: [1], deck: [Wish, Crown of Noon, Starmetal Aegis]}
    when: [p1 attack left]
    then: {p2: {hand: [Crown of Noon, Starmetal Aegis], deck: [Wish]}}

  - name: Zephyr lifts every Soul once Life is down to 8
    given: {p1: {life: [Pebble the Tortoise, Zephyr the Swift], life_left: [4, 5], left: Cinder Pup, hand: [Message in a Bottle]}}
    when: [p1 play Message in a Bottle]
    then: {p1: {life_left: [3, 5], left: {attack: 1100}}}
