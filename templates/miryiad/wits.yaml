format: 1
extends: miryiad/card
colors:
  frame: "#217a4b"
elements:
  cost-badge: {gradient: ["#3268b0", "#14284f"], shape: hexagon, box: [45.2, 74.4, 14.6, 11], stroke: gold, stroke_width: 0.35}
  cost-label: {text: LIFE COST, box: [47.5, 81.1, 10, 2.4], size: 5, min_size: 4, bold: true, color: gold, align: center, valign: middle}
  cost:
    text: "{life_cost}"
    box: [47.4, 75.6, 10.2, 5.8]
    font: serif
    bold: true
    size: 12
    min_size: 5
    color: white
    align: center
    valign: middle
