format: 1
name: Wrecks
keywords:
  Guard: Enemies must attack this first.
  Scavenge {n}: Whenever another ship sinks, draw {n} cards.
kinds:
  ship: {fields: {hull: integer}}
