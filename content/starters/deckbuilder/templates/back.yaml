format: 1
size: [63, 88]
colors: {river: "#2b6b66", paper: "#fbf4e2", gold: "#e8b93c"}
elements:
  edge: {shape: rectangle, fill: river + 55% black}
  water: {gradient: [river + 10% white, river + 30% black], box: [2.8, 2.8, 57.4, 82.4], radius: 2, stroke: gold}
  waves:
    path: M 5.5 7.5 q 3.25 -3 6.5 0 t 6.5 0 t 6.5 0 t 6.5 0 t 6.5 0 t 6.5 0 t 6.5 0 t 6.5 0
    stroke: river + 35% white
    repeat: {count: 19, step: [0, 4.05]}
  coin: {gradient: [gold + 45% white, gold + 15% black], shape: circle, box: [12.5, 25, 38, 38], stroke: river + 55% black, stroke_width: 0.8}
  rim: {shape: circle, box: [14.5, 27, 34, 34], stroke: gold + 50% black, stroke_width: 0.5, dash: [0.5, 0.8]}
  boat: {icon: sailboat, box: [25, 31, 13, 13], color: river + 55% black}
  title: {text: "{game}", box: [20, 45, 23, 11], font: serif, bold: true, caps: true, size: 11, min_size: 5, line_height: 1, color: river + 55% black, align: center, valign: middle}
