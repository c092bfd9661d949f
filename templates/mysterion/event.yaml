format: 1
extends: mysterion/card
colors:
  accent: event
elements:
  emblem: {icon: hourglass-half}
  kind: {text: Event · one round}
