format: 1
extends: mysterion/foe
colors:
  accent: enforcer
elements:
  emblem: {icon: skull}
  kind: {text: Enforcer}
