format: 1
title: Hearts at a glance
sections:
  - heading: Goal
    lines:
      - Take the fewest points. Each Heart is 1 point, and the Queen of Spades is 13. For 4 players.
  - heading: Setup
    numbered: true
    lines:
      - Deal 13 cards to each player.
      - Pass 3 cards face-down to the next player. Pick up yours only when everyone has passed.
      - Whoever holds the 2 of Clubs leads it.
  - heading: A trick
    numbered: true
    lines:
      - Each player in turn plays a card. Follow the suit that was led if you can, and otherwise play any card.
      - The highest card of that suit takes the trick. Aces are high, and there are no trumps.
      - Whoever took it leads the next.
  - heading: Unless you have no other card
    lines:
      - Do not play a Heart or the Queen of Spades on the first trick.
      - Do not lead a Heart until a Heart or the Queen of Spades has been played.
  - heading: Scoring
    lines:
      - After 13 tricks, count the points that you took.
      - "Shooting the moon: if you took all 26, you score 0 and everyone else scores 26."
