format: 1
size: [63.5, 88.9]
colors: {wine: "#8f1426", paper: "#fffdf7"}
elements:
  ground: {shape: rectangle, fill: paper}
  field: {gradient: [wine, wine + 35% black], radial: true, box: [4, 4, 55.5, 80.9], radius: 2.5}
  line: {shape: rectangle, box: [5.8, 5.8, 51.9, 77.3], radius: 1.2, stroke: paper, stroke_width: 0.3}
  lace: {shape: ellipse, box: [24.75, 20.45, 14, 48], stroke: paper, stroke_width: 0.13, repeat: {count: 18, turn: 10}}
  boss: {shape: circle, box: [21.25, 33.95, 21, 21], fill: wine + 30% black, stroke: paper, stroke_width: 0.4}
  rose: {icon: hearts, box: [28.25, 36.6, 7, 7], color: paper, repeat: {count: 4, turn: 90}}
  suits:
    box: [12, 10, 39.5, 5]
    layout: row
    align: center
    space: 4
    repeat: {count: 2, turn: 180}
    elements:
      clubs: {icon: clubs, box: [0, 0, 5, 5], color: paper}
      diamonds: {icon: diamonds, box: [0, 0, 5, 5], color: paper}
      spades: {icon: spades, box: [0, 0, 5, 5], color: paper}
      hearts: {icon: hearts, box: [0, 0, 5, 5], color: paper}
