format: 1
extends: mysterion/card
colors:
  accent: creature
elements:
  emblem: {icon: paw}
  kind: {text: Creature Tome · kept}
