# An Enforcer's black dot.
format: 1
extends: mysterion/token
colors:
  accent: night
  figure: paper
elements:
  ring: {stroke: enforcer + 20% red, stroke_width: 0.6}
