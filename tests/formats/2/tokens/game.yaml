format: 1
name: Embers
extends: miryiad
keywords:
  Scavenge {n}: Whenever another Soul is destroyed, draw {n} cards.
