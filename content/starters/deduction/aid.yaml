format: 1
title: Night Express at a glance
sections:
  - heading: Goal
    lines:
      - Be the last one who is not caught, or hold the highest rank when the deck runs out. For 2 to 4 players.
  - heading: Setup
    numbered: true
    lines:
      - Shuffle the 16 cards. Set one aside face-down, as the spare.
      - With two players, also set 3 aside face-up.
      - Deal one card to each player. Keep yours secret.
  - heading: Your turn
    numbered: true
    lines:
      - Draw a card.
      - Play one of your two cards face-up to your discard pile, and do what it says.
      - If the deck is now empty, the train has arrived.
  - heading: Words on the cards
    lines:
      - "Your rank: the number on the card in your hand."
      - "Guess: name a number from 2 to 8."
      - "Compare: show your cards to each other, and to no one else."
      - "Caught: show your hand and put it on your discard pile. You are out."
      - "Draw: if the deck is empty, take the spare."
  - heading: Arrival
    lines:
      - Everyone who is still in shows their card, and the highest rank wins.
      - A tie goes to the highest total of ranks in the discard pile.
  - heading: Who is aboard
    lines:
      - "Five of: Sleuth (1)."
      - "Two each of: Porter (2), Cardsharp (3), Sleeper (4) and Conductor (5)."
      - "One each of: Conjuror (6), Forger (7) and Spy (8)."
