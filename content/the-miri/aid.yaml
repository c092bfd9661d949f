format: 1
title: The Miri at a glance
sections:
  - heading: Goal
    lines:
      - 2 to 6 players tell one story, and win or lose together. You also need a twelve-sided die.
      - Turn all five Conflict Tiles to The Miri to win. You lose if all five show Ichor, or if a card is due and the deck is empty. Nothing is ever reshuffled.
      - A card is Ordered when its picture is upright, and Mirrored when it is upside down. Never turn a card as you deal it or pass it.
  - heading: Setup
    numbered: true
    lines:
      - Everyone picks one of the 18 gold-trimmed Aspects as their character.
      - Shuffle all the other cards, turning about half of them round. Deal 5 each.
      - Lay the tiles in a row, with 1 and 2 showing The Miri and the rest Ichor. Put the three tokens beside them.
      - Everyone lays one card from their hand as an Influence. It must be an Ordered card if they hold one.
      - Agree on a setting, introduce your characters and pick the first Teller.
  - heading: A spread
    numbered: true
    lines:
      - From the Teller clockwise, everyone adds one card face down. The deck makes the row up to 5.
      - The Teller turns up the next card and weaves it into the story, using the words that read upright.
      - From the Teller’s left, each other player may roll once for this card. If you passed, you may still act after someone else rolls.
      - If nobody rolls, the card is Darkened, even an Ordered one. Go on to the next card.
  - heading: A Narrative Action
    lines:
      - Say what you do, and name up to two of your cards that inspire it. The Teller says whether they fit. They are not spent.
      - Your Aspect adds 3. An Influence adds 1, or 2 if it has your Aspect’s colour.
  - heading: The roll
    lines:
      - "9 or more: the card is Ordered."
      - "8 or less: an Ordered card is Mirrored, and a Mirrored card is Darkened."
      - "The die shows 12: also set aside one unused token until the spread ends."
      - "The die shows 1: the card is Darkened, whatever you add."
      - A Darkened card takes a token, if one is left, and nobody can act on it again.
  - heading: Who triumphs
    lines:
      - "Ichor: at once, when all three tokens are on cards. The last Miri tile in the row turns over."
      - "The Miri: if the finished spread has an Ordered card of each of Mind, Body and Spirit. The first Ichor tile turns over."
      - "Neither: no tile turns."
  - heading: After a spread
    numbered: true
    lines:
      - The last Miri tile limits your Influences. If you have too many, discard. If you have room, you may add one of the spread’s Ordered cards, or any from your hand, from the Teller clockwise.
      - Darkened cards go to the Lost pile and the rest are discarded. All three tokens come back.
      - The player on the Teller’s left becomes the Teller.
      - Unless all five tiles agree, draw up to the hand on the first Ichor tile.
  - heading: The Epilogue
    lines:
      - The last spread is only told, and nobody rolls.
      - After a win, everyone who has an Influence gives one, Ordered.
      - After a loss, take up to 5 cards at random from the Lost pile, Mirrored.
