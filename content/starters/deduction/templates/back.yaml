format: 1
size: [63, 88]
colors: {coach: "#12302e", brass: "#dcb765"}
elements:
  ground: {gradient: [coach + 10% white, coach + 45% black], radial: true}
  line: {path: M 6 3 H 57 L 60 6 V 82 L 57 85 H 6 L 3 82 V 6 Z, stroke: brass, stroke_width: 0.35}
  inner-line: {path: M 7 5 H 56 L 58 7 V 81 L 56 83 H 7 L 5 81 V 7 Z, stroke: brass, stroke_width: 0.13}
  spokes: {path: M 31.5 21.5 V 30, stroke: brass, stroke_width: 0.25, repeat: {count: 36, turn: 10}}
  wheel: {shape: circle, box: [8, 20.5, 47, 47], stroke: brass, stroke_width: 0.8}
  hub: {shape: circle, box: [17.5, 30, 28, 28], fill: coach + 45% black, stroke: brass, stroke_width: 0.5}
  engine: {icon: train, box: [23.5, 36, 16, 16], color: brass}
  title:
    text: "{game}"
    box: [9, 9, 45, 8]
    font: serif
    bold: true
    caps: true
    spacing: 0.1
    size: 12
    min_size: 5
    color: brass
    align: center
    valign: middle
    repeat: {count: 2, turn: 180}
