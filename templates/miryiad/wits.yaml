format: 1
extends: miryiad/card
colors:
  frame: "#217a4b"
elements:
  cost-badge: {gradient: ["#3268b0", "#14284f"], shape: hexagon, box: [46.6, 75, 13, 10.2], stroke: gold, stroke_width: 0.35}
  cost-label: {text: LIFE COST, box: [48.1, 81.1, 10, 2.2], size: 4.3, bold: true, color: gold, align: center, valign: middle}
  cost:
    text: "{life_cost}"
    box: [48.1, 75.9, 10, 5.6]
    font: serif
    bold: true
    size: 13
    min_size: 5
    color: white
    align: center
    valign: middle
