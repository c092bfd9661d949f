format: 1
title: Miryiad at a glance
sections:
  - heading: Goal
    lines:
      - Land a direct attack on an opponent who is in Final Stand, with every Life card destroyed.
      - An empty deck is no loss. Once both decks are empty, more Life wins.
  - heading: Setup
    numbered: true
    lines:
      - Each of you brings 39 Souls and Wits, shuffled, and 3 Life cards, hidden and in the order you like.
      - Roll a die each. The higher roll picks who starts.
      - Draw 6 cards, then show your Life cards.
  - heading: Your turn
    numbered: true
    lines:
      - Draw 2 cards, unless this is the game’s first turn.
      - Set your SP to 3, plus 1 for each Life card that you have lost.
      - Act in any order. Nothing readies by itself. Spare SP can pay for QUICK abilities in your opponent’s turn.
  - heading: What it costs
    lines:
      - "1 SP: play a Soul to an empty lane, READY, face-up or face-down."
      - "1 SP: flip your Soul face-up, or ready it."
      - "1 SP: attack with a face-up READY Soul, or use its ABILITY."
      - "Free: the ABILITY of each Life card, once a turn."
      - "Life: play a Wits. You lose its Life Cost after its effect, unless it is negated."
  - heading: An attack
    numbered: true
    lines:
      - Turn the attacker sideways, to USED. It attacks down its own lane.
      - A face-up READY Soul there must defend. A face-down READY one may, and flips for free. A USED one cannot.
      - With a defender, the lower ATTACK is destroyed. In a tie, both stay.
      - With none, the attack is direct, and the damage is the attacker’s Life Cost. ATTACK plays no part.
  - heading: Life
    lines:
      - When your Soul is destroyed, it goes to your Abyss and you lose its Life Cost.
      - Loss comes off your top Life card and runs on to the next. Turn an empty one face-down.
      - In Final Stand you have no Life to lose, so Wits and fallen Souls cost you none.
  - heading: Triggers
    lines:
      - "ON PLAY: it is played face-up."
      - "ON FLIP: it turns face-up."
      - "ON ATTACK: it attacks."
      - "ON BLOCK: it defends."
      - "WHEN DESTROYED: by combat or by an effect, but not by a sacrifice."
      - "REGENERATE X: after it falls in combat, you may discard X cards to put it back. The Life is still lost."
  - heading: Other keywords
    lines:
      - "COST: pay all of it as the card is played face-up or flipped, or the card goes to your Dust."
      - "STATIC: holds while the card is face-up."
      - "GRAFT: holds while it is attached to a Soul."
      - "ITEM: a Wits that stays on a Soul, yours or theirs."
      - "QUICK: may also answer a move, an attack or the end of a turn. The latest answer resolves first."
      - Cards go to the Abyss when you mill them from your deck, discard them from your hand or sacrifice them from your lanes.
  - heading: Good to know
    lines:
      - A deck holds at most 3 copies of a card and 1 of a Life card, and never both ASTRAL and DARK.
      - Where the rulebook is silent, as on ties and timing, this page gives Cardwright’s reading.
