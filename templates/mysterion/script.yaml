format: 1
extends: mysterion/card
colors:
  accent: script
elements:
  emblem: {icon: scroll}
  kind: {text: Script · use once}
