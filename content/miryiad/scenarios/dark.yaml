# The DARK cards: milling, sacrifice and the way back from the Abyss.
# Pebble has 8 Life and no effects. Nor have Cinder Pup (700 ATTACK, Life Cost 2) and Boulder Ox (2000, 3).
defaults:
  p1: {life: [Pebble the Tortoise], deck: [10 Boulder Ox]}
  p2: {life: [Pebble the Tortoise], deck: [10 Boulder Ox]}

scenarios:
  - name: Gravedigger’s Apprentice feeds Ossuary Colossus
    given: {p1: {left: Ossuary Colossus, hand: [Gravedigger’s Apprentice], deck: [Rattlejack, Exhume, Bog Mourner, Boulder Ox]}}
    when: [p1 play Gravedigger’s Apprentice right]
    then: {p1: {abyss: [Rattlejack, Exhume, Bog Mourner], left: {attack: 1400}}}

  - name: Rattlejack comes back USED from a lost attack
    given: {p1: {left: Rattlejack, hand: [Exhume]}, p2: {left: Boulder Ox}}
    when: [p1 attack left, p1 accept]
    then: {p1: {left: {card: Rattlejack, position: used}, abyss: [Exhume], life_left: [6]}}

  - name: Rattlejack stays down with no card to discard
    given: {p1: {left: Boulder Ox}, p2: {left: Rattlejack}}
    when: [p1 attack left]
    then: {p2: {left: empty, abyss: [Rattlejack]}}

  - name: Widow Nocturne cannot bite an Ox, and takes the Pup instead
    given: {p1: {left: Boulder Ox, right: Cinder Pup}, p2: {left: Widow Nocturne}}
    when: [p1 attack left]
    then: {p1: {left: Boulder Ox, right: empty, life_left: [6]}, p2: {life_left: [6]}}

  - name: Debt Collector takes the last Life, so that its own attack wins
    given: {p1: {left: Debt Collector, hand: [2 Exhume]}, p2: {life_left: [1]}}
    when: [p1 attack left, p1 accept]
    then: {winner: p1}

  - name: Coffin Worm moves into an enemy Soul, and goes back to its owner’s Abyss
    given: {p1: {left: Orrery Knight, hand: [Coffin Worm]}, p2: {left: Boulder Ox}}
    when: [p1 play Coffin Worm right, p1 accept, p1 attack left]
    then: {p1: {right: empty, abyss: [Coffin Worm], life_left: [8]}, p2: {abyss: [Boulder Ox]}}

  - name: Carrion Choir raises a Soul that it has just milled
    given: {p1: {left: Carrion Choir, deck: [Gravedigger’s Apprentice, 3 Boulder Ox]}, p2: {left: Boulder Ox}}
    when: [p1 attack left, p1 choose p1 center]
    then: {p1: {left: empty, center: {card: Gravedigger’s Apprentice, position: ready}, deck: 2, life_left: [6]}}

  - name: Mother Midnight calls only the small Undead
    given: {p1: {left: Cinder Pup, hand: [Mother Midnight], abyss: [The Hollow King, Rattlejack, Pepper Imp]}}
    when: [p1 play Mother Midnight center]
    then: {p1: {right: Rattlejack, abyss: [The Hollow King, Pepper Imp]}}

  - name: The Hollow King takes an Undead, which does not regenerate
    given: {p1: {left: Rattlejack, right: Cinder Pup, hand: [The Hollow King, Exhume]}, p2: {hand: [Wish]}}
    when: [p1 play The Hollow King center, p1 attack center]
    then: {p1: {left: empty, right: Cinder Pup, life_left: [8]}, p2: {hand: 0, life_left: [4]}}

  - name: Candle Snuffer drains Life once five Souls lie in the Abyss
    given: {p1: {life_left: [4], hand: [Candle Snuffer], abyss: [5 Rattlejack]}}
    when: [p1 play Candle Snuffer left]
    then: {p1: {life_left: [5]}, p2: {life_left: [7]}}

  - name: Candle Snuffer does not count Wits
    given: {p1: {life_left: [4], hand: [Candle Snuffer], abyss: [4 Rattlejack, Exhume]}}
    when: [p1 play Candle Snuffer left]
    then: {p1: {life_left: [4]}, p2: {life_left: [8]}}

  - name: Plague Doctor’s treatment lasts, and needs two cards to mill
    given: {p1: {left: Plague Doctor, deck: [3 Boulder Ox]}, p2: {left: Boulder Ox}}
    when: [p1 use left]
    then: {p1: {sp: 2, deck: 1}, p2: {left: {attack: 1500}}}
    cannot: [p1 use left]

  - name: Bog Mourner mills both decks out, and more Life wins
    given: {p1: {left: Cinder Pup, deck: [2 Boulder Ox]}, p2: {left: Bog Mourner, deck: [Boulder Ox]}}
    when: [p1 attack left]
    then: {winner: p2, p1: {life_left: [6], deck: 0}, p2: {deck: 0}}

  - name: Exhume raises The Hollow King without its COST
    given: {p1: {hand: [Exhume], abyss: [The Hollow King]}}
    when: [p1 play Exhume, p1 choose p1 right, p1 attack right]
    then: {p1: {sp: 2, right: The Hollow King, life_left: [6]}, p2: {life_left: [4]}}

  - name: a negated Last Rites costs its discard, but no Life
    given: {p1: {hand: [Last Rites, Rattlejack]}, p2: {left: Boulder Ox, hand: [Cold Shoulder]}}
    when: [p1 play Last Rites, p2 respond Cold Shoulder]
    then: {p1: {abyss: [Rattlejack, Last Rites], life_left: [8]}, p2: {left: Boulder Ox, life_left: [7]}}

  - name: Last Rites goes to the Dust with no Soul to discard
    given: {p1: {hand: [Last Rites, Exhume]}, p2: {left: Boulder Ox}}
    when: [p1 play Last Rites]
    then: {p1: {dust: [Last Rites], hand: [Exhume], life_left: [8]}, p2: {left: Boulder Ox}}

  - name: in a Bad Bargain each player picks their own loss
    given:
      p1: {left: Rattlejack, right: Coffin Worm, hand: [Bad Bargain]}
      p2: {left: Boulder Ox, center: Cinder Pup}
    when: [p1 play Bad Bargain, p1 choose p1 right, p2 choose p2 center]
    then: {p1: {abyss: [Coffin Worm, Bad Bargain], life_left: [7]}, p2: {abyss: [Cinder Pup], life_left: [8]}}

  - name: Whispers from Below digs up an Undead
    given: {p1: {hand: [Whispers from Below], deck: [Exhume, The Hollow King, 2 Boulder Ox]}}
    when: [p1 play Whispers from Below]
    then: {p1: {hand: [The Hollow King], deck: 1, life_left: [8]}}

  - name: Leaden Shroud and Wither make an Ox an easy and a costly kill
    given: {p1: {left: Cinder Pup, hand: [Leaden Shroud, Wither]}, p2: {left: Boulder Ox}}
    when: [p1 play Leaden Shroud, p1 choose p2 left, p1 attack left, p1 respond Wither]
    then: {p1: {life_left: [6]}, p2: {left: empty, life_left: [4]}}

  - name: Blood Price turns a spent Soul into SP
    given: {p1: {sp: 0, left: {card: Cinder Pup, position: used}, hand: [Blood Price]}}
    when: [p1 play Blood Price]
    then: {p1: {sp: 2, left: empty, hand: 1, life_left: [8]}}

  - name: Morrow mills a card a turn, and hands back two Souls as it dies
    given: {p1: {life: [Morrow the Raven], life_left: [2], left: Cinder Pup}, p2: {left: Boulder Ox}}
    when: [p1 use Morrow the Raven, p1 attack left]
    then: {p1: {life_left: [0], hand: [Boulder Ox, Cinder Pup], abyss: 0}}

  - name: Tatter raises the very Soul whose fall destroyed it, and Hush strengthens it
    given:
      p1: {left: Boulder Ox}
      p2: {life: [Tatter the Crypt Cat, Hush the Moth], life_left: [1, 5], left: Bog Mourner}
    when: [p1 attack left, p2 choose p2 right]
    then: {p2: {life_left: [0, 5], left: empty, right: {card: Bog Mourner, attack: 1300}}}
