format: 1
extends: mysterion/foe
colors:
  accent: quest
elements:
  emblem: {icon: compass}
  kind: {text: Quest}
