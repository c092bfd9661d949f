format: 1
extends: miryiad/card
colors:
  frame: "#a8621a"
elements:
  life-badge: {gradient: ["#bd3a2e", "#5c1414"], shape: shield, box: [48, 74.4, 11, 11.4], stroke: gold, stroke_width: 0.35}
  life-label: {text: LIFE, box: [49.5, 81, 8, 2.4], size: 5, min_size: 4, bold: true, color: gold, align: center, valign: middle}
  life:
    text: "{life}"
    box: [49, 75.7, 9, 5.8]
    font: serif
    bold: true
    size: 14
    min_size: 5
    color: white
    align: center
    valign: middle
