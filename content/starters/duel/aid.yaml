format: 1
title: Duel at a glance
sections:
  - heading: Goal
    lines:
      - Bring your opponent from 20 life to 0. If you both get there at once, it is a draw.
      - You each need a deck of 30 cards, with at most 2 copies of a card, and some way to count life, mana and damage.
  - heading: Setup
    numbered: true
    lines:
      - Shuffle your deck, and draw 3 cards.
      - Toss a coin for who goes first. The other player draws 1 more card, and starts with 5 Armor.
  - heading: Your turn
    numbered: true
    lines:
      - Gain a Mana Crystal, up to 10. You have 1 mana to spend for each.
      - Draw a card.
      - Play cards, use abilities and attack, in any order.
  - heading: Cards
    lines:
      - "Minions: go to your board, which holds 7. Attack is on the left, and Health on the right."
      - "Spells: happen once, and go to your graveyard."
      - "Battlecry: happens when you play the minion."
      - "Deathrattle: happens when the minion dies."
      - "Spell Damage: is added to the damage that your spells deal."
      - A change to a minion lasts for as long as it is in play, unless the card says otherwise.
  - heading: Attacking
    lines:
      - Each minion may attack once a turn, but not in the turn that it came into play.
      - It attacks your opponent or one of their minions. Two minions deal their Attack to each other at the same time.
      - Damage stays. A minion dies when its damage reaches its Health.
      - "Armor: is lost before life."
      - "Frozen: a Frozen minion cannot attack. It thaws at the end of its owner's turn, if it did not attack in that turn."
  - heading: Running out
    lines:
      - If you must draw from an empty deck, lose 1 life. The next time lose 2, and so on.
      - If you draw with 10 cards in hand, the new card goes to your graveyard.
