# A Soul has a Life Cost, as a Wits has, and an ATTACK too.
format: 1
extends: miryiad/wits
colors:
  frame: "#633a9b"
elements:
  attack-badge: {gradient: ["#bd3a2e", "#5c1414"], shape: hexagon, box: [3.4, 75, 13, 10.2], stroke: gold, stroke_width: 0.35}
  attack-label: {text: ATTACK, box: [4.9, 81.1, 10, 2.2], size: 4.3, bold: true, color: gold, align: center, valign: middle}
  attack:
    text: "{attack}"
    box: [5, 75.9, 9.8, 5.6]
    font: serif
    bold: true
    size: 13
    min_size: 5
    color: white
    align: center
    valign: middle
