format: 1
extends: mysterion/mysterion-back
colors:
  accent: enforcer
elements:
  pattern: {path: M 9 0 Q 8 8 13 13 L 2 13 Q 3 5 9 0 Z, fill: night, repeat: {count: 14, turn: 25.714}}
  emblem: {icon: skull}
  pile: {text: Enforcer}
