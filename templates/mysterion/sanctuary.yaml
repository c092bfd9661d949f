# A sanctuary, as the board draws it. It has no white dot, since it is never claimed.
format: 1
extends: mysterion/community
colors:
  accent: script + 25% black
elements:
  right_rays: {below: shadow, path: M 3.5 0 L 7 10 L 0 10 Z, box: [24.5, 2, 7, 10], fill: gold, stroke: ink, stroke_width: 0.25, repeat: {count: 6, turn: 22.5}}
  left_rays: {below: shadow, path: M 3.5 0 L 7 10 L 0 10 Z, box: [24.5, 2, 7, 10], fill: gold, stroke: ink, stroke_width: 0.25, repeat: {count: 6, turn: -22.5}}
  disc: {gradient: [script + 25% white, accent + 25% black], stroke: gold}
  rim: {stroke: gold}
  ticks: {fill: gold}
  dot: null
  crest: null
  symbol: {box: [19.5, 19, 17, 17], color: gold + 35% white}
  ribbon: {stroke: gold}
