format: 1
title: Mysterion at a glance
sections:
  - heading: Goal
    lines:
      - You win as soon as you hold 8 of the 15 community spaces. Teammates add their spaces together and never fight each other.
      - If 8 black dots are ever on the board, everyone loses.
      - For 2 to 5 players. You also need a pawn and a d20 each, one more d20 for foes, and three six-sided dice.
  - heading: Setup
    numbered: true
    lines:
      - Take the 15 tokens of a colour, and put your pawn on a free sanctuary.
      - Turn your d20 to 20. It counts your Will Power (WP), and is never rolled. Nobody’s WP goes above 20, not even a foe’s.
      - Shuffle the four piles. Scripts and Creature Tomes together are the Mysterion pile. Nobody starts with a card.
      - Turn up 3 Quests as the Challenge Pool.
      - Roll for turn order, highest first. Those who tie roll again.
  - heading: Your turn
    numbered: true
    lines:
      - "Move: you may roll a die and go up to that many spaces. Nothing blocks you."
      - "Battle: you may start one, on the space where you stand."
      - "Trade: you may swap cards with anyone on your space, if you both agree."
      - "Refill: bring the Challenge Pool back to 3."
  - heading: Which battle
    lines:
      - "White dot: pick a Quest from the pool. If you lose, the space gets a black dot and the Quest stays."
      - "Black dot: draw an Enforcer. If you lose, the dot stays."
      - "A rival’s, owner there: you duel. If you lose, they keep it."
      - "A rival’s, owner away: they may come from anywhere to duel. If they do not, pick a Quest, and if you lose, their token gives way to a black dot."
      - "A sanctuary: none, ever."
  - heading: A battle
    numbered: true
    lines:
      - Players use the WP they have. For a Quest or an Enforcer, roll the d20 and add the number on its card, within 1 to 20.
      - The aggressor, who started it, may send one Creature forward. Then the defender may. Creatures left in hand do nothing.
      - Both sides roll a die. Cards that wait for a number happen now, once, for the dice as they first fell.
      - The aggressor may use Scripts and their Creature’s ability. Then the defender may. A die stays within 1 to 6.
      - The lower roll takes a hit, and loses the difference in WP. Roll again until one side is at 0. Nobody may leave.
  - heading: After a battle
    lines:
      - "The winner: keeps their wounds. An aggressor who wins puts their token on the space."
      - "Rewards: a beaten Quest or Enforcer gives what it says, and is discarded. Your Creature or the Event may give an extra reward. A duel gives none."
      - "The loser: goes to the nearest sanctuary with exactly 10 WP, and picks if there is a tie. So does anyone whom a card takes to 0."
      - If a card takes both sides to 0, the defender wins with 1 WP.
      - Used Scripts are discarded, as is the Enforcer. Creatures go back to hand.
  - heading: Cards
    lines:
      - "Draw: from the Mysterion pile, into a secret hand."
      - "You and it: a card speaks to a player. “It” is the Quest or Enforcer being fought."
      - "In a battle: the Event goes first, then the aggressor’s card, then the defender’s. Add all extra damage before taking any off."
      - "Events: from round two on, start each round by revealing one. “Each player” and “If you hold” happen at once, in turn order. The rest holds for that round."
      - "Most and fewest: count each player’s own spaces. All who tie do what the Event says."
      - "Next to: joined by one route. You pick among the spaces that a card allows, if there are any. No player holds a black dot, so a card may claim one."
      - "An empty pile: shuffle its discards to make a new one."
