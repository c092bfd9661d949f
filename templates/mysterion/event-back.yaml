format: 1
extends: mysterion/mysterion-back
colors:
  accent: event
elements:
  pattern: {path: M 7 1 A 6.5 6.5 0 0 1 7 14 A 6.5 6.5 0 0 1 7 1 Z, repeat: {count: 24, turn: 15}}
  emblem: {icon: hourglass-half}
  pile: {text: Event}
