# The back of a token whose kind names none.
format: 1
size: [40, 40]
colors:
  field: "#24406b"
  line: "#dfd2ae"
elements:
  ground: {gradient: [field + 10% white, field + 55% black], radial: true}
  petals: {shape: circle, box: [12.5, 5, 15, 15], stroke: line + 20% field, stroke_width: 0.2, repeat: {count: 18, turn: 20}}
  boss: {shape: circle, box: [16.5, 16.5, 7, 7], fill: field + 50% black, stroke: line, stroke_width: 0.4}
