# A spell's face, with tribes, Attack and Health.
format: 1
extends: spell
elements:
  type: {text: ["{token} {tribes} {kind}"], separator: " "}
  words: {box: [6.5, 55.5, 50, 19]}
  blade: {gradient: ["#ffd970", "#b8770f"], shape: circle, box: [3.4, 74.2, 10.5, 10.5], stroke: night, stroke_width: 0.5}
  attack: {text: "{attack}", box: [3.4, 74.2, 10.5, 10.5], font: serif, bold: true, size: 17, color: night, align: center, valign: middle}
  guard: {gradient: ["#e4574c", "#8c1512"], shape: shield, box: [49.6, 74.2, 10, 11], stroke: night, stroke_width: 0.5}
  health: {text: "{health}", box: [49.6, 74.2, 10, 10], font: serif, bold: true, size: 17, color: white, align: center, valign: middle}
