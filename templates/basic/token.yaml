# The automatic layout of a small, round or hexagonal piece. All its words lie within a circle, to suit any of them.
format: 1
size: [40, 40]
make_room: {between: [15, 25], up_to: 12.5}

colors:
  ground: {by: tags}

elements:
  ground: {gradient: [ground + 8% white, ground + 45% black], radial: true}
  picture: {image: "{art}", when: art, shape: circle, box: [6, 4, 28, 15], stroke: white}
  figure: {icon: "{icon}", unless: art, box: [12, 5.5, 16, 13], color: white}
  rim: {shape: piece, box: [1.6, 1.6, 36.8, 36.8], stroke: ground + 60% white, stroke_width: 0.3}
  words:
    box: [8.5, 20, 23, 12]
    size: 8
    min_size: 4
    line_height: 1.05
    gap: 0.1
    color: white
    align: center
    valign: middle
    text:
      - {text: "{name}", font: serif, bold: true, scale: 1.3}
      - "{rules}"
      - "{text}"
      - "{other_fields}"
      - {text: "{flavor}", italic: true}
