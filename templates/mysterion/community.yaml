# A community space, as the board draws it. A token or a black dot covers the white dot.
format: 1
extends: mysterion/palette
size: [56, 56]
colors:
  accent: "#5c4026"
elements:
  ground: null
  shadow: {shape: circle, box: [9.8, 10.4, 38, 38], fill: ink, opacity: 0.22}
  disc: {shape: circle, box: [9, 9, 38, 38], gradient: [paper, paper + 25% gold], radial: true, stroke: accent, stroke_width: 0.9}
  rim: {shape: circle, box: [11, 11, 34, 34], stroke: accent + 35% paper, stroke_width: 0.3}
  ticks: {shape: diamond, box: [27.2, 12.6, 1.6, 3], fill: accent + 45% paper, repeat: {count: 24, turn: 15}}
  dot: {shape: circle, box: [17.5, 17.5, 21, 21], fill: white, stroke: accent, stroke_width: 0.4}
  crest: {shape: shield, box: [21.75, 1, 12.5, 14], fill: accent, stroke: paper, stroke_width: 0.5}
  symbol: {icon: "{icon}", box: [24.25, 3.2, 7.5, 7.5], color: paper}
  ribbon:
    path: M 0 0 L 44 0 L 41.5 4.25 L 44 8.5 L 0 8.5 L 2.5 4.25 Z
    box: [6, 41, 44, 8.5]
    fill: accent
    stroke: paper
    stroke_width: 0.5
  name:
    text: "{name}"
    box: [9.5, 41.2, 37, 8.1]
    font: serif
    bold: true
    size: 14
    color: paper
    align: center
    valign: middle
