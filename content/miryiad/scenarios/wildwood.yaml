# The Wildwood cards.
# Pebble has 8 Life and no effects. Nor have Cinder Pup (700 ATTACK, Life Cost 2) and Boulder Ox (2000, 3).
defaults:
  p1: {life: [Pebble the Tortoise], deck: [10 Boulder Ox]}
  p2: {life: [Pebble the Tortoise], deck: [10 Boulder Ox]}

scenarios:
  - name: Seed Pedlar plants a Sapling in the lane of your choice
    given: {p1: {hand: [Seed Pedlar]}}
    when: [p1 play Seed Pedlar left, p1 choose p1 right]
    then: {p1: {sp: 2, center: empty, right: {card: Sapling, attack: 600, position: ready}}}

  - name: with no empty lane, no token is made
    given: {p1: {hand: [Seed Pedlar], center: Cinder Pup, right: Cinder Pup}}
    when: [p1 play Seed Pedlar left]
    then: {p1: {left: Seed Pedlar, center: Cinder Pup, right: Cinder Pup, hand: [], abyss: []}}

  - name: a Sapling costs no Life, and does not go to the Abyss
    given: {p1: {left: Boulder Ox}, p2: {left: Sapling}}
    when: [p1 attack left]
    then: {p2: {left: empty, abyss: [], life_left: [8]}}

  - name: Nurse Log leaves a Sapling where she fell
    given: {p1: {center: Boulder Ox}, p2: {center: Nurse Log}}
    when: [p1 attack center]
    then: {p2: {center: Sapling, abyss: [Nurse Log], life_left: [6]}}

  - name: Paper-Nest Queen hatches a Hornet as her own turn starts
    given: {p1: {left: Paper-Nest Queen}, p2: {left: Paper-Nest Queen}}
    when: [p1 end, p2 choose p2 center, p2 attack center]
    then: {p1: {center: empty, right: empty, life_left: [7]}, p2: {center: Hornet}}

  - name: Bristleback Boar rallies for a Soul and again for its token
    given: {p1: {left: Bristleback Boar, hand: [Seed Pedlar]}, p2: {left: Bristleback Boar}}
    when: [p1 play Seed Pedlar center]
    then: {p1: {left: {attack: 2300}, right: Sapling}, p2: {left: {attack: 1300}}}

  - name: Drumming Hare does not rally for itself
    given: {p1: {left: Drumming Hare, hand: [Drumming Hare]}}
    when: [p1 play Drumming Hare center]
    then: {p1: {left: {attack: 1500}, center: {attack: 700}}}

  - name: a Rally ends with the turn
    given: {p1: {left: Drumming Hare, hand: [Cinder Pup]}}
    when: [p1 play Cinder Pup center, p1 end]
    then: {p1: {left: {attack: 700}}}

  - name: Toadstool Friar gives back 1 of the Life that a neighbour cost
    given: {p1: {left: Boulder Ox}, p2: {left: Cinder Pup, right: Toadstool Friar}}
    when: [p1 attack left]
    then: {p2: {left: empty, life_left: [7]}}

  - name: Toadstool Friar does not compost himself
    given: {p1: {left: Boulder Ox}, p2: {left: Toadstool Friar}}
    when: [p1 attack left]
    then: {p2: {left: empty, life_left: [6]}}

  - name: The Eldest Yew feeds on a Sapling, and a sacrifice is not composted
    given: {p1: {life_left: [4], left: Sapling, hand: [The Eldest Yew, Cinder Pup]}}
    when: [p1 play The Eldest Yew center, p1 play Cinder Pup left]
    then: {p1: {center: {attack: 2600}, abyss: [], life_left: [4]}}

  - name: Blackthorn Hedge defends, and never attacks
    given: {p1: {left: Boulder Ox, right: Blackthorn Hedge}, p2: {left: Blackthorn Hedge}}
    when: [p1 attack left]
    then: {p1: {left: empty}}
    cannot: [p1 attack right]

  - name: Bindweed holds only the Soul that faces it
    given: {p1: {left: Boulder Ox, center: Boulder Ox}, p2: {left: Bindweed}}
    when: [p1 attack center]
    then: {p2: {life_left: [5]}}
    cannot: [p1 attack left]

  - name: Canopy Marten goes over a defender
    given: {p1: {left: Canopy Marten}, p2: {left: Boulder Ox}}
    when: [p1 attack left]
    then: {p1: {left: Canopy Marten}, p2: {life_left: [7]}}

  - name: Rutting Stag draws a card for a fight that it wins
    given: {p1: {left: Rutting Stag}, p2: {left: Cinder Pup}}
    when: [p1 attack left]
    then: {p1: {hand: 1}, p2: {left: empty}}

  - name: Rutting Stag lets an attack by
    given: {p1: {left: Cinder Pup}, p2: {left: Rutting Stag}}
    when: [p1 attack left]
    then: {p1: {left: Cinder Pup}, p2: {life_left: [6]}}

  - name: Heartwood Warden is stronger in the center
    given: {p1: {left: Heartwood Warden, center: Heartwood Warden}}
    then: {p1: {left: {attack: 1200}, center: {attack: 1800}}}

  - name: Spreading Chestnut shades the next lane, on its own side
    given: {p1: {left: Spreading Chestnut, center: Cinder Pup, right: Cinder Pup}, p2: {center: Cinder Pup}}
    then:
      p1: {left: {attack: 1000}, center: {attack: 1200}, right: {attack: 700}}
      p2: {center: {attack: 700}}

  - name: Wandering Willow walks round a defender
    given: {p1: {left: Wandering Willow}, p2: {left: Boulder Ox}}
    when: [p1 use left, p1 choose p1 right, p1 attack right]
    then: {p1: {sp: 1, left: empty}, p2: {life_left: [6]}}

  - name: Trapdoor Weaver brings down a bigger attacker
    given: {p1: {left: Wandering Willow, center: Cinder Pup}, p2: {left: {card: Trapdoor Weaver, face: down}}}
    when: [p1 attack left, p2 defend]
    then: {p1: {left: empty, center: {attack: 700}}, p2: {left: Trapdoor Weaver}}

  - name: Gossiping Jay draws for the opponent's Wits alone
    given: {p1: {left: Gossiping Jay, hand: [Harvest Dance]}, p2: {left: Gossiping Jay}}
    when: [p1 play Harvest Dance]
    then: {p1: {hand: 0}, p2: {hand: 1}}

  - name: Hedge Witch heals or harms
    given: {p1: {life_left: [4], hand: [2 Hedge Witch]}}
    when: [p1 play Hedge Witch left, p1 choose 1, p1 play Hedge Witch right, p1 choose 2]
    then: {p1: {life_left: [6]}, p2: {life_left: [7]}}

  - name: Sudden Spring fills two lanes for no SP
    given: {p1: {center: Cinder Pup, hand: [Sudden Spring]}}
    when: [p1 play Sudden Spring, p1 choose p1 left]
    then: {p1: {sp: 3, left: Sapling, right: Sapling, life_left: [7]}}

  - name: Kick the Nest puts a Hornet in an attacker's way
    given: {p1: {left: Boulder Ox}, p2: {hand: [Kick the Nest]}}
    when: [p1 attack left, p2 respond Kick the Nest, p2 choose p2 left]
    then: {p2: {left: empty, hand: 1, life_left: [6]}}

  - name: Fork in the Trail does only what is chosen
    given: {p1: {left: {card: Cinder Pup, position: used}, hand: [Fork in the Trail]}, p2: {left: Cinder Pup}}
    when: [p1 play Fork in the Trail, p1 choose 3]
    then: {p1: {hand: 0, left: {position: used}}, p2: {left: empty}}

  - name: Timber trades a Sapling for anything
    given: {p1: {left: Sapling, hand: [Timber]}, p2: {right: Boulder Ox}}
    when: [p1 play Timber]
    then: {p1: {left: empty, abyss: [Timber]}, p2: {right: empty, life_left: [5]}}

  - name: Tanglefoot keeps a Soul from defending
    given: {p1: {left: Cinder Pup, hand: [Tanglefoot]}, p2: {left: Boulder Ox}}
    when: [p1 play Tanglefoot, p1 attack left]
    then: {p1: {left: Cinder Pup}, p2: {life_left: [6]}}

  - name: Tanglefoot wears off with the turn
    given: {p1: {hand: [Tanglefoot]}, p2: {left: Boulder Ox}}
    when: [p1 play Tanglefoot, p1 end, p2 attack left]
    then: {p1: {life_left: [4]}}

  - name: Led Astray moves a Soul along its own side
    given: {p1: {hand: [Led Astray]}, p2: {left: Boulder Ox}}
    when: [p1 play Led Astray, p1 choose p2 right]
    then: {p1: {right: empty}, p2: {left: empty, right: Boulder Ox}}

  - name: Harvest Dance makes even Saplings hurt, for one turn
    given: {p1: {left: Sapling, center: Sapling, right: Sapling, hand: [Harvest Dance]}}
    when: [p1 play Harvest Dance, p1 attack left, p1 attack center, p1 end, p2 end, p1 attack right]
    then: {p2: {life_left: [6]}}

  - name: Antler Crown teaches a Soul to rally
    given: {p1: {left: Cinder Pup, hand: [Antler Crown, Boulder Ox]}}
    when: [p1 play Antler Crown, p1 play Boulder Ox right]
    then: {p1: {left: {attack: 1500, attached: [Antler Crown]}}}

  - name: Hazel the Dormouse leaves two Saplings, which Bramble the Badger strengthens
    given:
      p1: {left: Cinder Pup}
      p2: {life: [Hazel the Dormouse, Bramble the Badger], life_left: [1, 5], right: Cinder Pup}
    when: [p1 attack left, p2 choose p2 left]
    then: {p2: {left: {card: Sapling, attack: 1000}, center: Sapling, right: {attack: 700}}}

  - name: Thimble the Wren draws for a direct attack, and not for a fight
    given: {p1: {life: [Thimble the Wren], left: Cinder Pup, right: Boulder Ox}, p2: {right: Cinder Pup}}
    when: [p1 attack left, p1 attack right]
    then: {p1: {hand: 1}}
