# An Ichor's Clutch token, the same on both sides.
format: 1
extends: the-miri/palette
size: [32, 32]
colors:
  pale: ichor + 65% white
elements:
  glow: {gradient: [ichor + 25% white, ichor + 20% black, night], radial: true, shape: circle, box: [2, 2, 28, 28]}
  claws:
    path: M 0 0.3 Q 1.4 -0.1 2.8 0.3 Q 2.9 2.6 0.9 4.2 Q 1.3 2 0 0.3 Z
    box: [14.6, 1.9, 2.8, 4.2]
    fill: ichor + 15% white
    repeat: {count: 16, turn: 22.5}
  ring: {shape: circle, box: [2, 2, 28, 28], stroke: pale, stroke_width: 0.4}
  figure: {icon: "{icon}", box: [10.5, 6.8, 11, 11], color: pale}
  name:
    text: "{name}"
    box: [9.5, 18.3, 13, 7]
    font: serif
    bold: true
    size: 8.5
    line_height: 0.98
    color: paper
    align: center
    valign: middle
