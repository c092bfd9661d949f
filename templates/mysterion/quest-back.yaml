format: 1
extends: mysterion/mysterion-back
colors:
  accent: quest
elements:
  pattern: {path: M 7 0 L 12 24 L 7 48 L 2 24 Z M 7 0 L 7 48, repeat: {count: 8, turn: 22.5}}
  emblem: {icon: compass}
  pile: {text: Quest}
