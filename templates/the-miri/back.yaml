# The back must not tell how a card lies, so all that is on it comes round again after half a turn.
format: 1
extends: the-miri/palette
size: [63, 88]
elements:
  glow: {gradient: [ichor + 15% black, night], radial: true, shape: rectangle, radius: 2, box: [4, 4, 55, 80]}
  border: {shape: rectangle, box: [4, 4, 55, 80], radius: 2, stroke: gold, stroke_width: 0.4}
  inner_border: {shape: rectangle, box: [5.2, 5.2, 52.6, 77.6], radius: 1.2, stroke: gold + 50% night, stroke_width: 0.2}
  petals:
    path: M 4 0 C 9 6 8 11 4 15 C 0 11 -1 6 4 0 Z
    box: [27.5, 20, 8, 15]
    stroke: gold + 25% night
    stroke_width: 0.2
    repeat: {count: 24, turn: 15}
  halo: {shape: circle, box: [19.5, 32, 24, 24], fill: night, stroke: gold, stroke_width: 0.4}
  eye: {path: M 0 6 C 5 -1 15 -1 20 6 C 15 13 5 13 0 6 Z, box: [21.5, 38, 20, 12], fill: gold + 35% white}
  iris: {shape: circle, box: [27.1, 39.6, 8.8, 8.8], fill: ichor, stroke: night, stroke_width: 0.5}
  pupil: {shape: circle, box: [29.6, 42.1, 3.8, 3.8], fill: night}
  mind: {shape: diamond, box: [23, 11, 4, 6], fill: mind, stroke: gold, repeat: &both-ends {count: 2, turn: 180}}
  body: {shape: diamond, box: [29, 8.5, 5, 8], fill: body, stroke: gold, repeat: *both-ends}
  spirit: {shape: diamond, box: [36, 11, 4, 6], fill: spirit, stroke: gold, repeat: *both-ends}
  left_star: {path: &star M 2 0 Q 2 2 4 2 Q 2 2 2 4 Q 2 2 0 2 Q 2 2 2 0 Z, box: [7, 7, 4, 4], fill: gold, repeat: *both-ends}
  right_star: {path: *star, box: [52, 7, 4, 4], fill: gold, repeat: *both-ends}
