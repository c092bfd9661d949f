# The Water cards: ambushes, responses and negation.
# Pebble has 8 Life and no effects. Nor have Cinder Pup (700 ATTACK, Life Cost 2) and Boulder Ox (2000, 3).
defaults:
  p1: {life: [Pebble the Tortoise], deck: [10 Boulder Ox]}
  p2: {life: [Pebble the Tortoise], deck: [10 Boulder Ox]}

scenarios:
  - name: Tidepool Lurker flips to defend and beats an Ox
    given: {p1: {left: Boulder Ox}, p2: {left: {card: Tidepool Lurker, face: down}}}
    when: [p1 attack left, p2 defend]
    then: {p1: {left: empty, life_left: [5]}, p2: {sp: 3, left: {face: up, position: ready, attack: 2100}}}

  - name: Tidepool Lurker may stay hidden and let the attack through
    given: {p1: {left: Boulder Ox}, p2: {left: {card: Tidepool Lurker, face: down}}}
    when: [p1 attack left, p2 decline]
    then: {p2: {left: {face: down}, life_left: [5]}}

  - name: Pearl Diver draws before it loses the fight
    given: {p1: {left: Boulder Ox}, p2: {left: {card: Pearl Diver, face: down}}}
    when: [p1 attack left, p2 defend]
    then: {p2: {left: empty, hand: 2, life_left: [7]}}

  - name: Undertow Siren sends the attacker home, and the attack ends
    given: {p1: {left: Boulder Ox}, p2: {left: {card: Undertow Siren, face: down}}}
    when: [p1 attack left, p2 defend]
    then: {p1: {left: empty, hand: [Boulder Ox], life_left: [8]}, p2: {left: Undertow Siren, life_left: [8]}}

  - name: Harbour Golem holds an Ox to a tie, and neither falls
    given: {p1: {left: Boulder Ox}, p2: {left: Harbour Golem}}
    when: [p1 attack left]
    then: {p1: {left: Boulder Ox}, p2: {left: {card: Harbour Golem, attack: 2000}, life_left: [8]}}

  - name: Mudskipper Spy makes the opponent pick a card to lose, then hides
    given: {p1: {left: Mudskipper Spy}, p2: {hand: [Wish, Scorch]}}
    when: [p1 attack left, p2 choose Wish, p1 ready left, p1 use left]
    then: {p1: {sp: 0, left: {face: down, position: ready}}, p2: {hand: [Scorch], life_left: [6]}}

  - name: Frostbite Eel numbs a defender so that the attack goes past it
    given: {p1: {left: Cinder Pup, hand: [Frostbite Eel]}, p2: {left: Boulder Ox}}
    when: [p1 play Frostbite Eel right, p1 attack left]
    then: {p1: {left: Cinder Pup}, p2: {left: {position: used}, life_left: [6]}}

  - name: Otter Apothecary heals, but cannot bring a Life card back
    given: {p1: {life: [Fuse the Firefly, Pebble the Tortoise], life_left: [0, 7], hand: [Otter Apothecary]}}
    when: [p1 play Otter Apothecary left]
    then: {p1: {life_left: [0, 8]}}

  - name: Lighthouse Keeper negates Scorch with SP kept from its own turn
    given: {p1: {hand: [Scorch]}, p2: {sp: 1, left: Lighthouse Keeper, hand: [Maelstrom]}}
    when: [p1 play Scorch, p2 respond left]
    then: {p1: {abyss: [Scorch], life_left: [8]}, p2: {sp: 0, left: Lighthouse Keeper, abyss: [Maelstrom]}}

  - name: Drowned Bellringer brings back a Wits
    given: {p1: {left: Boulder Ox}, p2: {left: Drowned Bellringer, abyss: [Maelstrom, Cinder Pup]}}
    when: [p1 attack left]
    then: {p2: {hand: [Maelstrom], abyss: [Cinder Pup, Drowned Bellringer]}}

  - name: The Patient Leviathan takes another Soul’s place in the water
    given: {p1: {left: Frostbite Eel, hand: [The Patient Leviathan]}}
    when: [p1 play The Patient Leviathan center]
    then: {p1: {left: empty, center: The Patient Leviathan, hand: [Frostbite Eel]}}

  - name: The Patient Leviathan, flipped to defend alone, goes to the Dust and ends the attack
    given: {p1: {left: Boulder Ox}, p2: {left: {card: The Patient Leviathan, face: down}}}
    when: [p1 attack left, p2 defend]
    then: {p1: {left: Boulder Ox}, p2: {left: empty, dust: [The Patient Leviathan], life_left: [8]}}

  - name: Fog Ferryman charges the attacker an extra SP
    given: {p1: {left: Boulder Ox}, p2: {left: Fog Ferryman}}
    when: [p1 attack left]
    then: {p1: {sp: 1}, p2: {left: empty}}

  - name: Riptide washes away a winning attack, and its ITEM, for no Life in Final Stand
    given: {p1: {left: {card: Boulder Ox, attached: [Crown of Noon]}}, p2: {life_left: [0], hand: [Riptide]}}
    when: [p1 attack left, p2 respond Riptide]
    then: {winner: none, p1: {left: empty, hand: [Boulder Ox], abyss: [Crown of Noon]}}

  - name: Cold Shoulder waits for a Wits to answer
    given: {p1: {hand: [Cold Shoulder]}}
    then: {p1: {hand: [Cold Shoulder]}}
    cannot: [p1 play Cold Shoulder]

  - name: one Cold Shoulder negates another, so the first Wits resolves
    given: {p1: {hand: [Message in a Bottle, Cold Shoulder]}, p2: {hand: [Cold Shoulder]}}
    when: [p1 play Message in a Bottle, p2 respond Cold Shoulder, p1 respond Cold Shoulder]
    then: {p1: {hand: [2 Boulder Ox], life_left: [6]}, p2: {abyss: [Cold Shoulder], life_left: [8]}}

  - name: Slip Under hides a Lurker in time for it to ambush again
    given: {p1: {left: Boulder Ox}, p2: {left: Tidepool Lurker, hand: [Slip Under]}}
    when: [p1 attack left, p2 respond Slip Under, p2 defend]
    then: {p1: {left: empty}, p2: {left: {face: up, attack: 2100}, hand: [Boulder Ox], life_left: [8]}}

  - name: Spring Tide flips every Soul for no SP
    given: {p1: {left: {card: Pearl Diver, face: down}, right: {card: Tidepool Lurker, face: down}, hand: [Spring Tide]}}
    when: [p1 play Spring Tide]
    then: {p1: {sp: 3, hand: 2, left: {face: up}, right: {attack: 2100}, life_left: [7]}}

  - name: Barnacle Curse lets an Imp win, and goes to its owner’s Abyss when its host falls
    given: {p1: {left: Pepper Imp, hand: [Barnacle Curse]}, p2: {left: Cinder Pup}}
    when: [p1 play Barnacle Curse, p1 choose p2 left, p1 attack left]
    then: {p1: {abyss: [Barnacle Curse]}, p2: {abyss: [Cinder Pup], life_left: [6]}}

  - name: Maelstrom spares what lies face-down
    given:
      p1: {left: Cinder Pup, right: {card: Pearl Diver, face: down}, hand: [Maelstrom]}
      p2: {left: Boulder Ox}
    when: [p1 play Maelstrom]
    then: {p1: {hand: [Cinder Pup], right: Pearl Diver, life_left: [5]}, p2: {hand: [Boulder Ox], life_left: [8]}}

  - name: Brine throws out the Soul that breaks it
    given: {p1: {left: Boulder Ox}, p2: {life: [Brine the Hermit Crab], life_left: [3]}}
    when: [p1 attack left]
    then: {winner: none, p1: {left: empty, hand: [Boulder Ox]}, p2: {life_left: [0]}}

  - name: Ripple weakens an attacker in the opponent’s turn
    given: {p1: {left: Boulder Ox}, p2: {life: [Ripple the Koi], left: Glacier Calf, hand: [Wish]}}
    when: [p1 attack left, p2 respond Ripple the Koi]
    then: {p1: {left: empty, life_left: [5]}, p2: {left: Glacier Calf, abyss: [Wish]}}

  - name: Drizzle flips a Soul for two cards in place of an SP
    given: {p1: {life: [Drizzle the Tree Frog], left: {card: Pearl Diver, face: down}, hand: [2 Wish]}}
    when: [p1 use Drizzle the Tree Frog]
    then: {p1: {sp: 3, left: {face: up}, hand: [2 Boulder Ox]}}
