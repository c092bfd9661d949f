# Minions and spells share a deck, so nothing here depends on the card.
format: 1
size: [63, 88]
colors: {sun: "#b4471f", moon: "#2f4a8c", night: "#17131b", gold: "#e6c878"}
elements:
  edge: {shape: rectangle, fill: night}
  sky: {gradient: [sun, night + 25% sun, moon], box: [2.5, 2.5, 58, 83], radius: 2.5, stroke: gold}
  line: {shape: rectangle, box: [4.5, 4.5, 54, 79], radius: 1.2, stroke: gold, stroke_width: 0.15}
  rays: {shape: diamond, box: [30.7, 20, 1.6, 11], fill: gold, opacity: 0.7, repeat: {count: 24, turn: 15}}
  ring: {shape: circle, box: [16.5, 29, 30, 30], fill: night, stroke: gold, stroke_width: 0.6}
  title: {text: "{game}", box: [19, 37, 25, 14], font: serif, bold: true, caps: true, size: 17, min_size: 5, color: gold, align: center, valign: middle}
  sun: {icon: sun, box: [27, 8, 9, 9], color: gold}
  moon: {icon: moon, box: [27, 71, 9, 9], color: gold}
