# The back of a kind that names none. Kinds may share a deck, so nothing here depends on the card.
format: 1
extends: basic/token-back
size: [63, 88]
elements:
  petals: {box: [19, 19, 25, 25], stroke: line + 45% field, stroke_width: 0.15, repeat: {count: 36, turn: 10}}
  border: {shape: rectangle, box: [3.5, 3.5, 56, 81], radius: 2, stroke: line, stroke_width: 0.35}
  inner-border: {shape: rectangle, box: [4.7, 4.7, 53.6, 78.6], radius: 1, stroke: line + 45% field, stroke_width: 0.15}
  boss: {shape: rectangle, box: [10, 36.5, 43, 15], radius: 2}
  title:
    text: "{game}"
    box: [12, 37.5, 39, 13]
    font: serif
    bold: true
    size: 17
    min_size: 4
    line_height: 1.05
    color: line
    align: center
    valign: middle
