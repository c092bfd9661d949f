# The back of Scripts and Creature Tomes. The other piles change its colour, pattern, emblem and name.
format: 1
extends: mysterion/palette
size: [63, 88]
elements:
  field: {gradient: [accent + 8% white, accent + 62% black], radial: true, shape: rectangle, box: [3.5, 3.5, 56, 81], radius: 2}
  border: {shape: rectangle, box: [3.5, 3.5, 56, 81], radius: 2, stroke: gold, stroke_width: 0.45}
  inner_border:
    path: M 4 0 L 48 0 Q 48 4 52 4 L 52 73 Q 48 73 48 77 L 4 77 Q 4 73 0 73 L 0 4 Q 4 4 4 0 Z
    box: [5.5, 5.5, 52, 77]
    stroke: gold + 35% accent
    stroke_width: 0.2
  pattern: {path: M 7 0 C 16 10 16 38 7 48 C -2 38 -2 10 7 0 Z, box: [24.5, 20, 14, 48], stroke: gold + 25% accent, stroke_width: 0.2, repeat: {count: 12, turn: 15}}
  ring: {shape: circle, box: [18, 30.5, 27, 27], fill: accent + 65% black, stroke: gold, stroke_width: 0.5}
  beads: {shape: circle, box: [31.15, 31.7, 0.7, 0.7], fill: gold, repeat: {count: 36, turn: 10}}
  emblem: {icon: book-open, box: [24.25, 36.75, 14.5, 14.5], color: gold + 30% white}
  pile:
    text: Mysterion
    box: [10, 9, 43, 8]
    font: serif
    bold: true
    caps: true
    size: 12
    spacing: 0.16
    color: gold + 35% white
    align: center
    valign: middle
    repeat: {count: 2, turn: 180}
