format: 1
extends: mysterion/mysterion-back
colors:
  accent: event
elements:
  pattern: {path: M 7 0 A 7 7 0 0 1 7 14 A 7 7 0 0 1 7 0 Z, repeat: {count: 24, turn: 15}}
  emblem: {icon: hourglass-half}
  pile: {text: Event}
