# The automatic layout of a round piece, which those of hexagons and small rectangles extend.
format: 1
size: [40, 40]
make_room: {between: [18, 26], up_to: 14.5}

colors:
  of-kind: {by: kind}
  ground: {by: tags, default: of-kind}

elements:
  ground: {gradient: [ground + 15% black, ground + 65% black]}
  picture: {image: "{art}", box: [0, 0, 40, 22], color: ground, scenery: plain}
  line: {shape: rectangle, box: [0, 21.8, 40, 0.4], fill: ground + 60% white}
  words:
    box: [8.5, 23, 23, 11]
    size: 10
    min_size: 4
    line_height: 1
    gap: 0.08
    color: ground + 85% white
    accent: white
    align: center
    valign: middle
    text:
      - {text: "{name}", font: serif, bold: true, scale: 1.4, color: white}
      - {text: "{tags}", caps: true, scale: 0.8}
      - {text: "{stat_1}", unless: stat_2, font: serif, bold: true, scale: 2.2, color: white}
      - {text: "{stat_1_label}", unless: stat_2, caps: true, scale: 0.7}
      - {text: "**{stat_1}**\u00a0{stat_1_label} \u00a0**{stat_2}**\u00a0{stat_2_label}", when: stat_2, scale: 1.1}
      - "{rules|reminders}"
      - "{text|reminders}"
      - "{other_fields}"
      - {text: "{flavor}", italic: true}
