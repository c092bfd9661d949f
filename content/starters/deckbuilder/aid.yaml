format: 1
title: River Market at a glance
sections:
  - heading: Goal
    lines:
      - Own the most points when the market closes. All of your cards count, wherever they are. For 2 to 4 players.
  - heading: Setup
    numbered: true
    lines:
      - Take 7 Pennies and 3 Cottages. Shuffle them as your deck, and draw 5.
      - Lay out the other cards face-up, in a pile for each name. This is the supply.
      - Keep 8 cards in each Victory pile for two players, 10 for three, and 12 for four. Put the rest away.
  - heading: Your turn
    numbered: true
    lines:
      - "Action: you may play one Action card. Each +1 Action lets you play another."
      - "Buy: play all your Treasures. You may spend your Coins on one card of the supply. Each +1 Buy lets you buy another."
      - "Clean up: discard your hand and all that you played, and draw 5 cards. Unspent Coins are lost."
  - heading: Words on the cards
    lines:
      - "+1 Card: draw a card. If your deck is empty, first shuffle your discard pile into a new one."
      - "Gain: take a card from the supply, and put it on your discard pile. A card that you buy is gained."
      - "Trash: put a card in the trash. It is no longer yours."
      - "Cost: the number on the coin. It is never below 0."
  - heading: Attacks
    lines:
      - Before an Attack does anything, each other player in turn may reveal one Reaction from their hand, and do what its Reaction line says.
  - heading: The end
    lines:
      - The game ends after a turn in which the last Lighthouse has gone, or a third pile of the supply is empty.
