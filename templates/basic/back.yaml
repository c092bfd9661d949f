# The back of a kind that names none. Kinds may share a deck, so nothing here depends on the card.
format: 1
size: [63, 88]
colors:
  field: "#24406b"
  line: "#dfd2ae"
elements:
  ground: {gradient: [field + 10% white, field + 55% black], radial: true}
  border: {shape: piece, box: [3.5, 3.5, 56, 81], radius: 2, stroke: line, stroke_width: 0.3}
  title: {text: "{game}", box: [12, 33, 39, 22], font: serif, bold: true, size: 18, min_size: 4, color: line, align: center, valign: middle}
