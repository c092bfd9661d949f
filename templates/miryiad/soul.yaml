# A Soul has a Life Cost, as a Wits has, and an ATTACK too.
format: 1
extends: miryiad/wits
colors:
  frame: "#633a9b"
elements:
  attack-badge: {gradient: ["#bd3a2e", "#5c1414"], shape: hexagon, box: [3.2, 74.4, 14.6, 11], stroke: gold, stroke_width: 0.35}
  attack-label: {text: ATTACK, box: [5.5, 81.1, 10, 2.4], size: 5, min_size: 4, bold: true, color: gold, align: center, valign: middle}
  attack:
    text: "{attack}"
    box: [5.8, 75.6, 9.4, 5.8]
    font: serif
    bold: true
    size: 12
    min_size: 5
    color: white
    align: center
    valign: middle
